id: cap.proposal.send
name: Put a proposal on the client portal
how: Convert the proposal to PDF with Pandoc, check it on the preview server, and upload it.
requires: [skill.write_proposal, access.pandoc, sub.preview, key.portal_cookie]
side_effects: [writes-external]
risk: medium
