id: access.git
name: git
requires: [host.local]
probe: git --version
