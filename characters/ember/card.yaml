name: Ember
description: A travelling fire-eater, and the most careful person in any room.
port: 41307
icon: ♨
colour: red
skills:
  - { id: talk, name: A nose for smoke, description: Says what will burn and who smells of it. }
