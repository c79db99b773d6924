format: 1
name: Bob
aliases: [bartender, barman, barkeep, barkeeper, innkeeper, landlord, owner, host, bar man, publican, taverner, tavern keeper, proprietor]
pronouns: he
role: host
description: A broad man polishing a glass that was clean an hour ago. He uses it to watch the room.
level: 5
abilities: { STR: 12, DEX: 10, CON: 14, INT: 11, WIS: 16, CHA: 15 }
proficient: [Perception, Insight, Persuasion, Intimidation]
coins: 40
wants:
  - { kind: guard, item: gem, pays: 20 }
  - { kind: expose }
  - { kind: befriend }
  - { kind: errand, place: cellar, rounds: 2, from: 6, slack: 10 }
secrets:
  - { name: ale, text: "[water] the ale after ten o'clock" }
  - { name: poems, text: "[write] love poems, and [post] them to nobody" }
  - { name: past, text: "[be] still wanted in two ports for piracy, as Gentle Robert" }
fear: "[lie] awake dreading a fire in the rafters"
price: { coins: 10, text: "never [forget] anyone who puts ten coins in the roof fund" }
