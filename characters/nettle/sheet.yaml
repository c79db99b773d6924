format: 1
name: Nettle
aliases: [mother nettle, fortune teller, old woman, witch]
pronouns: she
fee: 2
description: A heap of shawls with two bright eyes in it, and a goose. She reads the river for twopence, and prefers a sad ending.
level: 4
abilities: { STR: 7, DEX: 9, CON: 12, INT: 15, WIS: 15, CHA: 13 }
proficient: [Arcana, Perception, Nature]
coins: 6
wants:
  - { kind: gossip }
secrets:
  - { name: remedy, text: "[make] {who.their} famous remedy out of gin and more gin" }
  - { name: fare, text: "[have] not paid a fare since the old skipper died" }
fear: "[worry] that the goose will outlive {who.them}, and be glad"
