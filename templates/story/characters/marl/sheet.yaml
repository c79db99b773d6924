format: 1
name: Marl
aliases: [keeper, lighthouse keeper]
pronouns: she
description: The keeper, in three jerseys.
level: 3
abilities: { STR: 12, DEX: 11, CON: 14, INT: 11, WIS: 12, CHA: 9 }
secrets:
  - { name: heights, text: "[be] afraid of heights, and [do] the lamp by feel" }
