id: agent.researcher
name: Research sub-agent
summary: Reads and reports. It proposes rows through the inbox.
requires: [agent.main, data.notes]
