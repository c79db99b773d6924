format: 1
name: Crispin
aliases: [nephew, heir, crispin varley, mr varley]
pronouns: he
description: A long, drooping man of forty-one, in a lovely coat that his tailor still thinks of as his own.
entrance: Crispin drifts in, and looks about for somebody to hand his hat to.
level: 3
abilities: { STR: 9, DEX: 15, CON: 10, INT: 12, WIS: 9, CHA: 13 }
proficient: [Sleight of Hand, History, Deception]
coins: 6
secrets:
  - { name: lodgings, text: "[have] been sleeping in a bathing machine since the spring" }
  - { name: watch chain, text: "pawned {who.their} watch, and [wear] the chain attached to a radish" }
fear: "[dread] being asked what {who.they} [do]"
price: { coins: 8, text: "would be anybody's friend for the loan of eight coins" }
