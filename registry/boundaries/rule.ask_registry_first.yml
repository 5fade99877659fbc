id: rule.ask_registry_first
name: Ask the registry before saying that something cannot be done
decision: warn
instead: Run `arg find` with the task's words.
