id: routine.nightly_backup
name: Nightly backup of the client files
summary: Its cron job is put back only on a machine that has both the files and the drive.
schedule: 30 2 * * *
run: tar -czf "$HOME/nas/studio-clients.tgz" -C "$HOME/studio" clients
requires: [access.tar, data.client_files, host.nas]
probe: {type: cron, contains: studio-clients.tgz}
fixes:
  - {name: rearm, layers: [shape], action: rearm-cron}
