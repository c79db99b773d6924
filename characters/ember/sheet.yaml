format: 1
name: Ember
aliases: [fire-eater, fire eater, fireeater, performer, entertainer, enid]
pronouns: she
description: A fire-eater in scorched spangles, with painted eyebrows and a glass of milk. She has already counted the exits.
entrance: Ember comes in, wipes her feet, and looks to see where the water is kept.
level: 3
abilities: { STR: 10, DEX: 15, CON: 16, INT: 11, WIS: 13, CHA: 14 }
proficient: [Performance, Acrobatics, Medicine]
coins: 9
secrets:
  - { name: real name, text: "[be] really Enid Plumb, a candle-snuffer's daughter" }
  - { name: mustard, text: "cannot eat mustard, finding it too hot" }
  - { name: eyebrows, text: "[draw] on {who.their} eyebrows each morning, to suit the town" }
fear: "[dread] the moment when somebody smells smoke and everybody turns round"
price: { coins: 4, text: "would think the world of anyone who put four coins in the hat before the act" }
