id: cap.publish
name: Publish through the pipeline
how: Commit the draft and run `make deploy` in the site's repository.
phrases: [put it live, update the portfolio]
requires: [prod.portfolio]
side_effects: [publishes-public]
risk: medium
