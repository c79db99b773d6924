format: 1
name: Tansy
aliases: [cook, chef, halfling]
pronouns: she
description: The cook, a halfling floured to the elbows. She has never kept a secret longer than a custard.
level: 2
abilities: { STR: 11, DEX: 15, CON: 14, INT: 10, WIS: 10, CHA: 13 }
proficient: [Nature, Medicine, Sleight of Hand]
coins: 14
wants:
  - { kind: gossip }
  - { kind: errand, place: bar, rounds: 3, from: 3, slack: 2 }
  - { kind: errand, place: bar, rounds: 3, from: 11, slack: 4 }
secrets:
  - { name: stew, text: "[have] been topping up the same pot of stew for eleven years" }
  - { name: pies, text: "[buy] {who.their} famous pies from the shop next door" }
  - { name: cat, text: "[break] the crockery and [let] the cat take the blame" }
fear: "[fear] above all things being the last to know"
price: { item: mushroom, text: "would love anyone who fetched a mushroom up from the cellar" }
