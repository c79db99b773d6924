format: 1
name: WZA
aliases: [wizard, mage, sorcerer, magician, old man, wiz, sage, seer, conjurer, warlock, magus, magic man, old guy, old one, old timer, old gentleman, old fellow, greybeard, graybeard]
pronouns: he
fee: 3
description: A wizard with his feet to the fire and the look of a man rereading a book. He will read a mind, or the future, for three coins.
level: 12
abilities: { STR: 8, DEX: 10, CON: 12, INT: 18, WIS: 16, CHA: 14 }
proficient: [Arcana, Insight, Perception, History]
coins: 26
charges: { read_minds: 3, see_future: 2 }
wants:
  - { kind: learn, from: 3, slack: 6 }
  - { kind: avert }
  - { kind: acquire, item: tome, pays: 8 }
secrets:
  - {
      name: wagers,
      text: "[pay] {who.their} bar bill by betting on races that {who.they} [have] already seen",
    }
  - { name: beard, text: "lost {who.their} real beard to a fireball, and [wear] a borrowed one" }
  - { name: degree, text: "never graduated, having foreseen that {who.they} would fail" }
fear: "[dread] the one night that {who.they} cannot see past"
price: { item: tome, text: "would give a good deal for the dusty tome in the attic" }
