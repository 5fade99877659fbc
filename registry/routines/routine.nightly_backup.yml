id: routine.nightly_backup
name: Nightly backup of the notes
schedule: 30 2 * * *
run: tar -czf "$HOME/studio-notes.tgz" -C "$HOME/studio" notes
requires: [access.tar]
probe: {type: cron, contains: studio-notes.tgz}
