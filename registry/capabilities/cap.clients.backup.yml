id: cap.clients.backup
name: Back up the client files
how: Run `rsync -a ~/studio/clients/ nas:clients/`.
requires: [data.client_files, host.nas, access.rsync]
side_effects: [reads-private, writes-external]
idempotency: idempotent
