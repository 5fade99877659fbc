id: rule.message_only_owner
name: Message only the owner
decision: deny
instead: Draft the message and send it to the owner.
calls:
  - {tool: "mcp__whatsapp__send*"}
except:
  - {input: {to: "+15550100"}}
