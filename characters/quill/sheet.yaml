format: 1
name: Quill
aliases: [surveyor, mr quill, erasmus]
pronouns: he
description: A narrow man with a folding rule. He has measured the ferry twice, and she has disappointed him both times.
level: 2
abilities: { STR: 12, DEX: 15, CON: 10, INT: 16, WIS: 10, CHA: 10 }
proficient: [Investigation, History, Sleight of Hand, Deception]
coins: 18
secrets:
  - { name: sums, text: "once built a bridge that met in the middle, nearly" }
  - { name: diploma, text: "drew {who.their} own diploma, beautifully" }
fear: "[live] in fear of being shown to be wrong"
