id: access.python
name: Python 3
requires: [host.local]
probe: {type: executable, name: python3}
