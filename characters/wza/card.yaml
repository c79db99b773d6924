name: WZA
description: A wizard by the fire, always slightly ahead of the conversation.
port: 41248
icon: ✶
colour: magenta
skills:
  - id: talk
    name: Dry remarks
    description: Answers questions, sometimes before they are asked.
    examples: ["What do you make of Homie?"]
  - id: mind_reading
    name: Mind reading
    description: Finds who is present by their agent cards and asks for their thoughts.
    examples: ["Read everyone's minds.", "What is Homie thinking?"]
  - id: future_sight
    name: Future Sight
    description: Reads and rewrites future.txt through an MCP server.
    examples: ["What does the future hold?", "Rewrite the future: Homie gives the gem to Bob"]
tools: ["*"]
