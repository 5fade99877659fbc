id: host.nas
name: Backup drive
summary: A network drive, reached through a tunnel that ends on this machine.
address: 127.0.0.1:2222
provides: [offsite-storage]
probe: {type: tcp, host: 127.0.0.1, port: 2222, timeout: 2s}
fixes:
  - {name: reopen-tunnel, layers: [transport], run: sh probes/example/reopen_tunnel.sh studio-nas-tunnel}
  - {name: power, layers: [transport], ask: Check that the drive is switched on.}
