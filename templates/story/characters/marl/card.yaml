name: Marl
description: The keeper of Gannet Rock.
port: 41290
icon: ¡
colour: cyan
skills:
  - { id: talk, name: Sea lore, description: Says what the weather is about to do. }
