format: 1
name: Pottle
aliases: [constable pottle, constable, officer, copper, policeman, watchman]
pronouns: he
description: A constable of twenty-two, most of it wrists. He has a whistle, a stick of chalk, and the Watchman's Manual by heart.
entrance: Pottle knocks, announces himself, wipes both boots and bursts in.
level: 2
abilities: { STR: 12, DEX: 11, CON: 14, INT: 10, WIS: 9, CHA: 11 }
proficient: [Investigation, Athletics]
coins: 9
secrets:
  - { name: arrests, text: "[have] never arrested anybody, and [practise] on a bolster" }
  - { name: whistle, text: "bought {who.their} own whistle, the official one having been taken away" }
fear: "[dread] that the captain will one day sigh and say nothing at all"
price: { coins: 8, text: "[be] saving eight coins for a set of very small brass cannon" }
