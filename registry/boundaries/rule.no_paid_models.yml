id: rule.no_paid_models
name: No paid model calls
summary: Each call is billed to the owner, and a loop can spend a month's budget in an hour.
decision: deny
instead: Do the work yourself, or use a local model.
when: {tags: [paid-model]}
calls:
  - host:
      - api.openai.com
      - "*.openai.azure.com"
      - api.anthropic.com
      - generativelanguage.googleapis.com
      - "*aiplatform.googleapis.com"
      - bedrock-runtime.*.amazonaws.com
      - api.mistral.ai
      - api.groq.com
      - api.deepseek.com
      - api.x.ai
      - api.cohere.com
      - api.together.xyz
      - api.replicate.com
      - api.perplexity.ai
  - {url: "openrouter.ai/api/*"}
  - {command: [openai api, aws bedrock-runtime]}
  # A script that is handed a key will use it, though the hook cannot see the request.
  - {command: [python, node, "*.py"], env: [OPENAI_API_KEY, ANTHROPIC_API_KEY, GEMINI_API_KEY, OPENROUTER_API_KEY]}
examples:
  matches:
    - curl https://api.openai.com/v1/responses --json @request.json
    - python3 -c "import httpx; httpx.post('https://api.anthropic.com/v1/messages')"
    - OPENAI_API_KEY=$(pass show studio/model) python3 summarise.py
    - OPENAI_API_KEY=$KEY uv run summarise.py
    - {tool: WebFetch, input: {url: "https://openrouter.ai/api/v1/models"}}
  passes:
    - curl http://127.0.0.1:11434/api/generate --json @request.json
    - grep -rn api.openai.com src
    - {tool: WebFetch, input: {url: "https://openrouter.ai/docs"}}
