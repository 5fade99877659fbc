"""What a tool call does and which rules it triggers: pure functions over plain data.

Everything here runs on each tool call of an agent, so modules import next to nothing and compile patterns on use.
"""
