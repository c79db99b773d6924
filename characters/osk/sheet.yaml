format: 1
name: Osk
aliases: [groom, bridegroom, osk pellow]
pronouns: he
description: A large young man in a wedding coat, wringing a pair of gloves that have done nothing to deserve it.
level: 2
abilities: { STR: 16, DEX: 14, CON: 13, INT: 9, WIS: 9, CHA: 11 }
proficient: [Athletics, Sleight of Hand]
coins: 12
secrets:
  - { name: ring, text: "[have] lost the ring, and [be] carrying a washer" }
  - { name: proposal, text: "only meant to ask Marigold the time" }
fear: "[be] terrified of Marigold's mother"
