words: [sorcerer, sorceress, pyromancer, elementalist, stormcaller, spellslinger, thaumaturge]
icon: ↯
colour: magenta
abilities: { STR: 8, DEX: 13, CON: 14, INT: 10, WIS: 10, CHA: 17 }
proficient: [Arcana, Persuasion, Deception, Intimidation]
coins: 18
looks: "Fine clothes, scorched cuffs, and eyebrows of two different ages."
entrance: "{{name}} sneezes in the doorway, and every candle briefly burns green."
wants:
  - { kind: befriend, from: 3, slack: 3 }
  - { kind: errand, place: garden, rounds: 1, from: 10, slack: 4 }
  - { kind: frame, from: 18, slack: 3 }
secrets:
  - { name: bloodline, text: "[boast] of dragon blood, but [get] it all from a grandmother who ate a firework" }
  - { name: hiccups, text: "burnt down a bandstand with hiccups, and helped look for the culprit" }
  - { name: geranium, text: "spent {who.their} own wedding day as a geranium" }
price: { coins: 10, text: "would be devoted to anyone who put ten coins towards the damages" }
skill:
  id: wild_magic
  name: Magic, mostly on purpose
  description: Explains what it is like to be born with it, and where to stand.
  examples: ["Where does your magic come from?", "Is your sleeve meant to be smoking?"]
voice:
  hello:
    - "Hello, {name}. Touch something iron before we shake hands."
    - "Good evening. If you can smell toast, that's only me."
  chat:
    - "I try not to feel strongly about that. The curtains look expensive."
    - "Go on, {name}. Ignore the sparks, they mean I'm listening."
  about.self:
    - "I never studied magic. It just came, like an aunt, and stayed."
    - "It runs in the family. So do the neighbours."
  about.you:
    - "You make my fingers tingle, {name}. That's either friendship or lightning."
    - "You seem nice, and not especially flammable."
  no-news:
    - "Nothing has gone off. I'd like some credit for that."
    - "No news. If anyone mentions a purple hen, it was like that before."
  mull.stranger:
    - "Do something and see what happens, {name}. The ladle, say. It's my whole method."
    - "Try putting out that lantern. I would, but I tend to overshoot."
  saw.brawl:
    - "Damage, and it's nothing to do with me. What a strange feeling."
    - "Nobody jog my elbow. I mean that for the whole street."
  thanks.drink:
    - "Thank you. I'll be quick, before it boils."
    - "Your health, {name}. If I hiccup, lie flat."
  thanks.price:
    - "That's most of a barn paid off! I could glow. I am, sorry."
  about.gem:
    - "It glows all evening and nothing catches fire. I'd love to know how."
  about.wza:
    - "Fifty years of study, that wizard, to do what I do when startled."
  mull.late:
    - "Almost a whole day without an incident. Nobody say anything surprising."
  defiant:
    - "I don't know what I'll do to you, {name}. I never do."
  errand:
    - "I'm just going to {place}. Ignore any flash."
  serve:
    - "This is for you, {name}. I like to apologise in advance."
  accuse:
    - "For once it's somebody else's turn: {claim}!"
  tell.saw:
    - "{claim}, and I was nowhere near, before anybody asks."
