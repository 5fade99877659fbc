id: sub.api
name: API
where: /srv/api
probe:
  type: http
  url: https://web.invalid/health
  status: [200]
  contains: ok
  runner: edge
