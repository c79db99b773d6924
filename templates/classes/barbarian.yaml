words: [barbarian, berserker, marauder, reaver, viking, raider, chieftain, warlord]
icon: ⋈
colour: red
abilities: { STR: 17, DEX: 13, CON: 16, INT: 8, WIS: 11, CHA: 10 }
proficient: [Athletics, Intimidation, Survival, Animal Handling]
coins: 12
looks: "Furs, scars, and the careful movements of somebody who has had to pay for furniture before."
entrance: "{{name}} pushes the door marked Pull, and it opens anyway."
wants:
  - { kind: befriend, from: 2, slack: 2 }
  - { kind: errand, place: garden, rounds: 2, from: 7, slack: 3 }
  - { kind: guard, item: gem, from: 13, slack: 4 }
secrets:
  - { name: furs, text: "[wear] a knitted vest under {who.their} furs" }
  - { name: scar, text: "got {who.their} finest scar from a jar of beetroot" }
  - { name: upbringing, text: "[claim] to have been raised by wolves, but it was two dentists" }
price: { item: ladle, text: "would swear lifelong kinship for the iron ladle, a spoon of sensible weight" }
skill:
  id: feats
  name: Feats and feasts
  description: Tells of the wild country, and of what was eaten there.
  examples: ["What is the biggest thing you have wrestled?", "What makes you angry?"]
voice:
  hello:
    - "I greet you, {name}. At home we would now knock heads."
    - "May your herds be fat. If you have no herds, may you be."
  chat:
    - "My people have one word for all that. It is mostly shouted."
    - "A bear once gave me much the same look. This is the bear."
  about.self:
    - "I come from beyond the mountains. We think of it as in front."
    - "I fly into rages. Between them I whittle."
  about.you:
    - "You would last until February, {name}. That is praise."
    - "I would share a yak with you. You would get the back."
  no-news:
    - "No smoke, no drums. How does anybody here find things out?"
    - "Nothing has been sacked since I sat down."
  mull.stranger:
    - "Strike a pot with that ladle, {name}. It is how we open weddings."
    - "Bring me the iron ladle and we are kin. The spoons here bend."
  saw.brawl:
    - "Nobody told me there would be dancing."
    - "Use the bench! Why does nobody use the bench?"
  thanks.drink:
    - "A cup with a flat bottom. So you people put them down?"
    - "I drink to your ancestors, {name}. Were there many? We may need more."
  thanks.price:
    - "A true spoon! We are kin now. You will be expected at midwinter."
  about.gem:
    - "Too small to throw, too big to swallow. Still, nobody robs my host."
  about.wza:
    - "The wizard sees what is coming. We use a hill."
  mull.late:
    - "Nearly midnight, and the roof still on. Is it a day of mourning?"
  defiant:
    - "I was told to count to ten first. I know as far as four."
  serve:
    - "Drink, {name}. To refuse is a feud, and I have so many on."
  errand:
    - "I go to {place}. I have had enough ceiling."
  plead.give:
    - "Give me {item}. I will take the arm too, if it is attached."
  frisk:
    - "At home we do this by the ankles."
