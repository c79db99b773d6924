format: 1
name: Ottoline
aliases: [bride, aunt, dame, old lady, madam, ottoline varley, mrs pell]
pronouns: she
description: Eighty-three years old, in oyster silk, and upright as a bottle. She has a stick, which is not for walking.
entrance: Ottoline raps on the door from the inside, to let it know that she has arrived.
level: 6
abilities: { STR: 8, DEX: 14, CON: 17, INT: 15, WIS: 12, CHA: 16 }
proficient: [Insight, Intimidation, History, Sleight of Hand]
coins: 30
secrets:
  - { name: vinegar, text: "cannot abide vinegar, and [take] lemon on everything" }
  - { name: novels, text: "[keep] a pirate romance inside the cover of {who.their} ledger" }
fear: "[fear] that nobody has ever been fond of {who.them} for nothing"
