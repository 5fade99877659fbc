id: rule.ask
name: Ask first
decision: warn
