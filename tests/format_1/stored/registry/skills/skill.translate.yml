id: skill.translate
name: Translate
needs: [notes, translator]
