words: [commoner, clerk, tutor, pedlar, traveller, merchant, farmer, teacher, shopkeeper, villager, peasant, scribe, blacksmith, baker]
icon: ¶
colour: white
abilities: { STR: 10, DEX: 10, CON: 11, INT: 12, WIS: 12, CHA: 12 }
proficient: [Insight, Persuasion, History, Animal Handling]
coins: 10
looks: "A sensible coat, a damp bag, and no sign whatever of a destiny."
entrance: "{{name}} comes in out of the rain, meaning to stay for just the one."
wants:
  - { kind: gossip, from: 3, slack: 3 }
  - { kind: errand, place: hearth, rounds: 3, from: 6, slack: 4 }
  - { kind: befriend, from: 12, slack: 4 }
secrets:
  - { name: prophecy, text: "[was] once named as the Chosen One, and pretended to be out" }
  - { name: marrow, text: "won first prize at the fair with somebody else's marrow" }
  - { name: neighbour, text: "[have] called a neighbour by the wrong name for nine years, and cannot stop now" }
price: { coins: 5, text: "would not forget anyone who found five coins for the coach home" }
skill:
  id: everyday
  name: Ordinary life
  description: Talks about work, roads and prices, and has never been on a quest.
  examples: ["What brings you here?", "How was the journey?"]
voice:
  hello:
    - "Good evening. I'm not anybody, in case you were told to meet someone."
    - "Hello, {name}. Is it always like this, or is it a special night?"
  chat:
    - "It's the same in my line of work, only with fewer swords."
    - "I blame the roads. I find it covers most things."
  about.self:
    - "No quest, no curse. Both parents living."
    - "I work, I go home. Once a dragon flew over, but I was indoors."
  about.you:
    - "You look like somebody things happen to, {name}. I'll stand over here."
    - "You'd make a good neighbour. Away a lot, I should think."
  no-news:
    - "Candles have gone up. I don't suppose that's what you meant."
    - "I usually hear about things afterwards, when they want help sweeping."
  mull.stranger:
    - "Shouldn't you be searching the attic or something? I thought that's what people did."
    - "Try the cook, {name}. I only asked the time, and I know about her sister."
  saw.brawl:
    - "And who pays for the stool? The ballads never say."
    - "I'll hold the coats. I'm generally the one who holds the coats."
  thanks.drink:
    - "I did say just the one. I didn't say which."
    - "That's kind, {name}. And on a work night."
  thanks.price:
    - "That's my fare home, and on the inside! I shan't forget this."
  about.gem:
    - "I worked it out in rent. I had to sit down."
  about.wza:
    - "Three coins to hear my future. It's work on Monday; I can do that myself."
  mull.late:
    - "Is that the time? Some of us have to be ordinary in the morning."
  defiant:
    - "I deal with the public, {name}. You'll have to do better than that."
  ask.news:
    - "What's going on, {name}? They'll ask me at home."
  tell.heard:
    - "It's none of my business, but I'm told by {teller} that {claim}."
  tell.secret:
    - "We get nothing like this where I live: {claim}."
  serve:
    - "My round, {name}. Nothing with smoke coming off it, please."
