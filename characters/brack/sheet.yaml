format: 1
name: Captain Brack
aliases: [brack, captain, watch captain, dwarf, police, constable, guardswoman, watchwoman, officer, capn]
pronouns: she
role: judge
description: A dwarf in a wet cloak, captain of the watch. She writes everything down and believes about half.
level: 6
abilities: { STR: 16, DEX: 10, CON: 16, INT: 12, WIS: 14, CHA: 10 }
proficient: [Athletics, Insight, Investigation, Intimidation]
coins: 12
wants:
  - { kind: expose }
secrets:
  - {
      name: spectacles,
      text: "cannot read {who.their} own notebook without spectacles, and will not wear them",
    }
  - { name: statue, text: "once arrested a statue, and held it for two days" }
fear: "[be] haunted by the thought of locking up the wrong person again"
price: { coins: 15, text: "[think] kindly of anyone who gives fifteen coins to the Watch widows" }
