id: sub.unit
name: A service
probe:
  type: systemd
  unit: a.service
  runner: edge
fixes:
  - name: restart
    action: restart-service
