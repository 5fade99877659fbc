id: cap.social.post
name: Post straight to the social account
summary: Resolves `blocked-by-policy`, because only the pipeline may publish.
how: Call the platform's API.
requires: [acc.social]
side_effects: [publishes-public]
calls:
  - {host: api.social.example, method: POST}
