format: 1
name: Grist
aliases: [agent, brewery agent, brewer, mistress grist, mrs grist, miss grist]
pronouns: she
description: The agent of Hogsbottom's brewery, in a mustard waistcoat. She looks at a room as if it had already been knocked through.
entrance: Grist comes in hand first, shakes everybody with it, and raps the wall to hear what it would fetch.
level: 4
abilities: { STR: 12, DEX: 10, CON: 15, INT: 14, WIS: 11, CHA: 14 }
proficient: [Persuasion, Investigation, History]
coins: 40
secrets:
  - { name: beer, text: "cannot abide beer, and [tip] every sample into the nearest plant" }
  - { name: figures, text: "[have] missed {who.their} figures three quarters running, and [be] on a last warning" }
  - { name: first sale, text: "began {who.their} career by closing {who.their} own mother's alehouse" }
fear: "[dread] being called upstairs to see old Mr Hogsbottom"
price: { coins: 12, text: "will call twelve coins a consultancy fee, and be very understanding" }
