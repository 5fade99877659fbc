id: rule.publish_through_pipeline
name: Publish only through the pipeline
decision: deny
instead: Use cap.publish.
when: {side_effects: [publishes-public]}
unless: {ids: [cap.publish]}
