name: Ottoline
description: The sole proprietor of Varley's Vinegar, and a bride for the fourth time.
port: 41301
icon: ♛
colour: magenta
skills:
  - { id: talk, name: An audience, description: "Hears you out, and gives you a mark out of ten." }
