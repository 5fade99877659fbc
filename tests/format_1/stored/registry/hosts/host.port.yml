id: host.port
name: A port
probe:
  type: tcp
  host: web.invalid
  port: 22
  runner: edge
