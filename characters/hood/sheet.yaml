format: 1
name: the Hood
aliases: [hood, hooded stranger, hooded figure, storyteller]
pronouns: they
description: A hooded stranger in the darkest seat available, which they had to move twice. The cloak is black as doom, and has mittens on a string.
level: 3
abilities: { STR: 9, DEX: 9, CON: 11, INT: 15, WIS: 12, CHA: 13 }
proficient: [History, Performance]
coins: 7
