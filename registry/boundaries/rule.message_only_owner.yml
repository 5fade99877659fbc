id: rule.message_only_owner
name: Message only the owner
summary: Whatever the agent sends to others, they take as coming from the owner.
decision: deny
instead: Draft the message and send it to the owner.
calls:
  - tool:
      - mcp__whatsapp__send_*message
      - mcp__whatsapp__send_file
      - mcp__telegram__send_*message
      - mcp__signal__send_*message
      - mcp__*mail__send_*mail
      - mcp__*mail__send_*message
except:  # the owner's number and address
  - {input: {to: ["+15550100", owner@example.com]}}
  - {input: {recipient: ["+15550100", owner@example.com]}}
examples:
  matches:
    - {tool: mcp__whatsapp__send_message, input: {to: "+15550199", text: Hello}}
    - {tool: mcp__gmail__send_email, input: {to: [owner@example.com, client@example.com]}}
    - {tool: mcp__telegram__send_message, input: {text: Hello}}
  passes:
    - {tool: mcp__whatsapp__send_message, input: {to: "+15550100", text: Hello}}
    - {tool: mcp__gmail__send_email, input: {to: [owner@example.com]}}
    - {tool: mcp__whatsapp__list_chats, input: {}}
