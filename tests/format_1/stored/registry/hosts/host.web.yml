id: host.web
name: Web server
probe:
  type: ssh
  host: web.invalid
  runner: edge
  timeout: 5s
  retries: 0
