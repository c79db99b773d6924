name: Sculley
description: Collector for the Ferrymen, and so sorry to trouble you.
port: 41303
icon: ≈
colour: cyan
skills:
  - { id: talk, name: Accounts, description: "Explains, very gently, what is owed and by when." }
