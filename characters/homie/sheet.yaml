format: 1
name: Homie
aliases: [gnome, thief, little guy, little man, burglar, little dude, lil dude, lil guy, little fellow, short guy, shorty, small man, little one]
pronouns: he
description: A gnome in a coat with more pockets than the tailor intended. He sits where he can see the door.
level: 5
abilities: { STR: 8, DEX: 16, CON: 10, INT: 14, WIS: 12, CHA: 15 }
proficient: [Stealth, Sleight of Hand, "Thieves' tools", Acrobatics, Deception]
coins: 22
carries: [wire]
wants:
  - { kind: acquire, item: gem, pays: 22, flees: true, from: 8, slack: 10 }
  - { kind: conceal }
secrets:
  - { name: real name, text: "[be] really called Homunculus, after an uncle" }
  - { name: licence, text: "failed the Thieves' Guild exam three times and [work] without a licence" }
  - { name: boots, text: "[wear] three-inch lifts in {who.their} boots" }
fear: "[be] terrified of small locked rooms, having spent a year in one"
price: { coins: 10, text: "would do almost anyone a favour for ten coins" }
