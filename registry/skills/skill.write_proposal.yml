id: skill.write_proposal
name: Write a client proposal
how: Start from the last accepted proposal, and keep it to two pages.
requires: [data.notes]
