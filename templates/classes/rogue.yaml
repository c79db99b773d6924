words: [rogue, thief, burglar, pickpocket, cutpurse, assassin, smuggler, bandit, swindler, spy, pirate, scoundrel]
icon: ❖
colour: cyan
abilities: { STR: 9, DEX: 16, CON: 11, INT: 13, WIS: 12, CHA: 14 }
proficient: [Stealth, Sleight of Hand, "Thieves' tools", Deception]
coins: 15
looks: "Soft boots, a deep hood, and a face that witnesses describe as about average."
entrance: "{{name}} turns out to have come in, though the bell over the door knows nothing about it."
wants:
  - { kind: acquire, item: gem, pays: 15, flees: true, from: 14, slack: 3 }
  - { kind: conceal }
secrets:
  - { name: poster, text: "put up {who.their} own wanted poster, since nobody else had" }
  - { name: burglary, text: "once broke into a house, did the washing-up, and forgot to take anything" }
  - { name: mother, text: "[buy] things in shops and [tell] {who.their} mother that they were stolen" }
price: { item: key, text: "would be a friend for life to anyone who passed along the key to the case" }
skill:
  id: locks
  name: Locks, in theory
  description: Discusses hinges, windows and dogs, purely as an enthusiast.
  examples: ["What do you do for a living?", "How good is that lock?"]
voice:
  hello:
    - "Evening. If we've met, it was somebody else."
    - "Hello, {name}. Shake hands? You can count your fingers afterwards."
  chat:
    - "I heard a duke say that once. I was under the bed at the time."
    - "Do go on. And when did you say you're away next?"
  about.self:
    - "I'm in removals. Nights, mainly."
    - "I've been in all the best houses. Lovely gutters, some of them."
  about.you:
    - "Left side, inner pocket. Sorry, you meant as a person."
    - "I like you, {name}. I've put it all back."
  no-news:
    - "I've picked up nothing all evening. It feels most unnatural."
    - "Saw nothing, heard nothing. Sorry, that just comes out."
  mull.stranger:
    - "If a brass key should fall into your hand, {name}, I collect them."
    - "Ever wondered how dark it'd be without that lantern? Just making conversation."
  saw.brawl:
    - "All those coats, and nobody minding them."
    - "I'd like everyone to notice how far away I'm standing."
  thanks.drink:
    - "Paid for? So that's how it tastes."
    - "Your health, {name}. You won't be wanting the mug back?"
  thanks.price:
    - "A key. I've always wondered what it's like, going in the polite way."
  about.gem:
    - "Is there a gem? Egg-sized, three-lever lock, left-hand hinge? I hadn't noticed."
  about.wza:
    - "In and out of people's heads without touching the lock. The wizard has style."
  mull.late:
    - "Nearly midnight. Funny to think of other people finishing work."
  defiant:
    - "Threaten away, {name}. Were you looking for this bootlace?"
  signal:
    - "I think I'll stretch my fingers. Legs. Stretch my legs."
  distract:
    - "Is that your purse on the floor, {name}? No, further. Further."
  excuse:
    - "I test these for the makers. You'll be glad to hear it passed."
  plead.hush:
    - "You've a shocking memory for faces, {name}. I've always admired it."
  leave:
    - "By the door, for once. Good night."
