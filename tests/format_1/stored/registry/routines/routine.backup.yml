id: routine.backup
name: Backup
schedule: 30 2 * * *
run: backup
probe:
  type: cron
  contains: backup
  runner: edge
fixes:
  - name: rearm
    action: rearm-cron
