format: 1
name: Maud
aliases: [skipper, captain, ferrywoman, maud orrow]
pronouns: she
role: judge
description: The skipper, built like a mooring post and about as easy to talk round.
level: 4
abilities: { STR: 13, DEX: 9, CON: 15, INT: 11, WIS: 14, CHA: 11 }
proficient: [Insight, Survival, Intimidation]
coins: 20
secrets:
  - { name: swimming, text: "[have] never learnt to swim" }
  - { name: wheel, text: "[steer] all day with a wheel that is not connected to anything" }
fear: "[dread] the day that somebody builds a bridge"
