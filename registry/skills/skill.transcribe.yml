id: skill.transcribe
name: Transcribe a recording
how: Run the speech model on the file, and save the text among the notes.
needs: [notes, speech-to-text]
