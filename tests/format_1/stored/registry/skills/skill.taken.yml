id: skill.taken
name: A skill
