id: cap.newsletter.send
name: Send the newsletter
how: Render the issue, send a proof to the owner, then send it to the list.
requires: [prod.newsletter]
side_effects: [sends-message, irreversible]
risk: high
idempotency: non-idempotent
approval_required: true
