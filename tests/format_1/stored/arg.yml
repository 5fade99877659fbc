format: 1
owner: Sam
writer: main
freshness: 24h
timezone: Europe/Lisbon
side_effects: [files-report]
notify: [FORMAT_1_LOGS]
sweep: critical
nudges:
  prompt: false
forge:
  kind: gitea
