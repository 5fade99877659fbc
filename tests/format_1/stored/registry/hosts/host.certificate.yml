id: host.certificate
name: A certificate
probe:
  type: tls
  host: web.invalid
  min_days: 14
  runner: edge
