id: prod.newsletter
name: Monthly newsletter
requires: [chan.mail, data.notes]
