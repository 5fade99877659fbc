id: cap.model.ask
name: Ask a paid model
how: Call the provider's API with the key.
requires: [key.paid_model]
cost: paid
tags: [paid-model]
