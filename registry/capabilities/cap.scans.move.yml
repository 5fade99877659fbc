id: cap.scans.move
name: Move scans to the laptop
summary: Resolves `yes-after-probe`, because nobody has verified the laptop.
how: Run `rsync -a ~/scans/ laptop:scans/`, or pipe `tar` over ssh.
phrases: [copy files to the laptop, send the scans over]
requires:
  - host.laptop
  - any_of: [access.rsync, access.tar]
side_effects: [writes-external]
