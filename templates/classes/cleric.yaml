words: [cleric, priest, priestess, healer, acolyte, chaplain, vicar, preacher, bishop, curate, parson, deacon]
icon: ✚
colour: white
abilities: { STR: 12, DEX: 9, CON: 13, INT: 11, WIS: 16, CHA: 14 }
proficient: [Religion, Medicine, Insight, Persuasion]
coins: 10
looks: "Vestments worn thin at the knee, a holy symbol, and a collecting tin carried well to the fore."
entrance: "{{name}} blesses the house, and after a look at the floor blesses it again."
wants:
  - { kind: befriend, from: 2, slack: 3 }
  - { kind: errand, place: cellar, rounds: 1, from: 6, slack: 4 }
  - { kind: profit, coins: 16, from: 15, slack: 3 }
secrets:
  - { name: sermon, text: "once fell asleep during {who.their} own sermon" }
  - { name: relic, text: "lost the finger of a saint, and replaced it from a chicken" }
  - { name: prayers, text: "[pray] to a second god on Thursdays, just in case" }
price: { coins: 10, text: "would forgive nearly anything for ten coins towards the temple bell" }
skill:
  id: counsel
  name: Blessings and bandages
  description: Hears troubles, and advises on wounds of either kind.
  examples: ["Is it a sin if nobody notices?", "Would you look at this elbow?"]
voice:
  hello:
    - "Blessings on you, {name}. That one's free."
    - "Good evening. Don't hide the drink; we have both already seen it."
  chat:
    - "There's a sermon in that. Don't be alarmed, I haven't it with me."
    - "The scriptures are silent on the point. They also say the opposite."
  about.self:
    - "I follow heroes about, saying don't, and then I sew them up."
    - "I speak to my god daily. One couldn't ask for fewer interruptions."
  about.you:
    - "A sound soul, {name}, with a little damp in the corners."
    - "I've buried worse, and found something nice to say."
  no-news:
    - "No signs, no wonders. One candle went out, but it was a short candle."
    - "Nobody has confessed to a thing. I may as well have stayed in the vestry."
  mull.stranger:
    - "Stand somebody a drink, {name}. It gets more confessions than I do."
    - "Someone here has a trouble; someone always has. Win them over, and ask."
  saw.brawl:
    - "I have healing enough for one. Bear that in mind, both of you."
    - "That is not what we mean by the laying on of hands."
  thanks.drink:
    - "I'll bless it first. Then it counts as work."
    - "We're forbidden strong drink, {name}. Happily, I see no risk of that here."
  thanks.price:
    - "For the bell! You are forgiven, with one small sin left over on account."
  about.gem:
    - "Temptation, in a glass box, at eye level. I could preach till spring."
  about.wza:
    - "The wizard charges three coins for the hereafter. We only suggest a donation."
  mull.late:
    - "Nearly midnight. Anyone repenting today should make a start."
  defiant:
    - "I do the funerals, {name}. Think who'll be choosing your hymns."
  errand:
    - "I'm off to bless {place}. It looks as if it was missed."
  serve:
    - "Take this, {name}. I can't do loaves."
  plead.desist:
    - "Leave the stone. Forgiveness is so much quicker beforehand."
  flop:
    - "Stony ground. We get a good deal of it."
