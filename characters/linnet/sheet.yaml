format: 1
name: Linnet
aliases: [fugitive, book-keeper, bookkeeper, clerk, miss pym, linnet pym]
pronouns: she
description: A narrow woman with ink on her cuff, lately book-keeper to the Ferrymen. When she is frightened she counts things, and she has counted everything here.
entrance: Linnet comes in sideways, and counts the ways out.
level: 2
abilities: { STR: 8, DEX: 11, CON: 10, INT: 17, WIS: 13, CHA: 10 }
proficient: [Investigation, History, Insight]
coins: 7
secrets:
  - { name: errors, text: "let thirty-one debtors off, by making the only mistakes of {who.their} life on purpose" }
  - { name: enjoyment, text: "loved the work, and [miss] the desk" }
fear: "[be] afraid of deep water, having entered what it costs to put somebody in it"
price: { coins: 6, text: "[be] six coins short of the fare to somewhere with no river" }
