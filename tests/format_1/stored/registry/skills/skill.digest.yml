id: skill.digest
name: Write a digest
how: Summarise.
needs: [notes, shell]
