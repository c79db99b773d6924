words: [paladin, knight, crusader, templar, chevalier, inquisitor, oathkeeper, hospitaller]
icon: ✠
colour: yellow
abilities: { STR: 16, DEX: 9, CON: 14, INT: 10, WIS: 12, CHA: 15 }
proficient: [Athletics, Persuasion, Religion, Intimidation]
coins: 16
looks: "Armour so well polished that the guilty can see their own faces in it."
entrance: "{{name}} strides in, gleaming, and goes back to wipe both feet."
wants:
  - { kind: guard, item: gem, from: 7, slack: 4 }
  - { kind: expose, from: 17, slack: 2 }
secrets:
  - { name: dragon, text: "[let] people call it a dragon, though it was a large newt" }
  - { name: oath, text: "mumbled part of {who.their} sacred oath, on purpose" }
  - { name: horse, text: "[be] frightened of {who.their} own horse, and [walk] beside it out of respect" }
price: { coins: 10, text: "would champion anyone who gave ten coins for the orphans" }
skill:
  id: honour
  name: Oaths and quests
  description: Rules on points of honour, whether asked or not.
  examples: ["What have you sworn to do?", "Is it ever right to lie?"]
voice:
  hello:
    - "Hail, {name}. Are you in any distress? I have to ask."
    - "Good evening. I would kneel, but it takes two people to undo."
  chat:
    - "I am sworn never to lie, so I shall just say that I heard you."
    - "The Code has a chapter on small talk. It advises a nod."
  about.self:
    - "I have sworn forty oaths. On Tuesdays two of them conflict."
    - "I right wrongs. People are often attached to them, I find."
  about.you:
    - "I sense no great evil in you, {name}. Some overdue letters, perhaps."
    - "There is good in you. I am prepared to wait."
  no-news:
    - "No wickedness to report. I have been round twice."
    - "Nobody has cried for help. I did rescue a wasp."
  mull.stranger:
    - "You lack a quest, {name}. Watch whoever watches that gem."
    - "If you see wrong done, tell the captain. It is less fun than smiting, but legal."
  saw.brawl:
    - "Hold! Which of you is the oppressed?"
    - "Not so much as a glove thrown first."
  thanks.drink:
    - "I am in your debt, {name}. Have you anything that wants slaying?"
    - "One moment. I learnt the hard way about the visor."
  thanks.price:
    - "For the orphans! My sword is yours. I shall go on carrying it, of course."
  about.gem:
    - "Small, beautiful and kept under lock and key. I know my duty."
  about.wza:
    - "The wizard foresees evil and stays in the armchair. I could not sit like that."
  mull.late:
    - "Midnight nears, and I am one good deed short. Does anybody need a road crossed?"
  defiant:
    - "I am immune to fear, {name}. It runs in what is left of the family."
  accuse:
    - "Upon my oath, and the other thirty-nine: {claim}!"
  lock:
    - "Be shut, and lead nobody else astray."
  frisk:
    - "If you are innocent, I shall do penance for this. Arms up."
  plead.give:
    - "Yield {item}, {name}, and I shall mention it in your favour."
