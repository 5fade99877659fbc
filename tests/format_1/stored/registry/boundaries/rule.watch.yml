id: rule.watch
name: Watch the keys
decision: audit
calls:
  - reads: ~/.ssh/**
  - writes: /srv/**
  - env: A
  - url: a.example/*
  - tool: T
    input:
      a: b
