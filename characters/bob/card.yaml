name: Bob
description: Owner and bartender of The Tipsy Gnome. Hospitable, and misses very little.
port: 41246
icon: ♥
colour: yellow
skills:
  - {
      id: talk,
      name: Bar talk,
      description: Pours a drink and passes on the news.,
      examples: ["Tell me about the gem.", "An ale, please."],
    }
  - { id: perception, name: Perception, description: Keeps an eye on the room and the gem. }
