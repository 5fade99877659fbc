id: cap.post
name: Post in public
requires: [host.local]
side_effects: [publishes-public]
