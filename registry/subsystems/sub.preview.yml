id: sub.preview
name: Preview server
summary: Serves drafts to clients before they go live.
where: http://127.0.0.1:8787
requires: [host.local]
probe: {type: systemd, unit: studio-preview.service, user: true}
fixes:
  - {name: restart, layers: [runtime], action: restart-service}
