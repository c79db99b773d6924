format: 1
name: Sculley
aliases: [collector, ferryman, mr sculley, mister sculley, man in grey]
pronouns: he
description: The Ferrymen's collector, a narrow man in grey gloves. He speaks so softly that people lean in, and then wish that they had not.
entrance: Sculley wipes his feet, twice each, and asks whether this is a convenient time.
level: 6
abilities: { STR: 11, DEX: 14, CON: 12, INT: 14, WIS: 14, CHA: 13 }
proficient: [Insight, Intimidation, Sleight of Hand]
coins: 36
secrets:
  - { name: seasick, text: "[be] sick in any boat, even a moored one" }
  - { name: blood, text: "[faint] at the sight of blood, and [have] always sent somebody else" }
  - { name: own account, text: "[be] still working off {who.their} own father's debt to the Ferrymen" }
fear: "[dread] being laughed at, since nobody pays a man they have laughed at"
price: { coins: 12, text: "will lose a page of {who.their} book for twelve coins, if asked nicely" }
