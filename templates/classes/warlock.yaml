words: [warlock, witch, cultist, occultist, hexblade, diabolist, demonologist, summoner]
icon: ☾
colour: magenta
abilities: { STR: 9, DEX: 13, CON: 13, INT: 13, WIS: 10, CHA: 16 }
proficient: [Arcana, Deception, Intimidation, Religion]
coins: 13
looks: "A great deal of black, a contract in one pocket, and a shadow that seems to be supervising."
entrance: "{{name}} comes in alone, and holds the door a moment longer for something else."
wants:
  - { kind: errand, place: cellar, rounds: 2, from: 8, slack: 4 }
  - { kind: frame, from: 15, slack: 4 }
secrets:
  - { name: pact, text: "signed away {who.their} soul in the belief that it was a petition" }
  - { name: patron, text: "[have] not heard from {who.their} patron in years, and [do] the voice {who.themself}" }
  - { name: nightlight, text: "[serve] the Outer Dark, and [sleep] with a candle lit" }
price: { coins: 15, text: "would be bound to anyone who paid fifteen coins off the arrears on a soul" }
skill:
  id: pacts
  name: Pacts and small print
  description: Advises on dealings with nameless powers, from experience.
  examples: ["Who is your patron?", "Was it worth it?"]
voice:
  hello:
    - "Good evening, {name}, from both of us."
    - "Hello. This conversation may be overheard by the abyss."
  chat:
    - "My patron says the same, only backwards and through the plumbing."
    - "Sorry, {name}, say that again. Somebody was chanting in my other ear."
  about.self:
    - "I serve an ancient and nameless hunger. The hours are flexible."
    - "I was offered power beyond imagining. I should have imagined harder."
  about.you:
    - "One soul, one careful owner. Have you ever had it valued?"
    - "My patron has noticed you, {name}. I said you were nobody. You're welcome."
  no-news:
    - "The void is silent. It does that when it wants me to ask what's wrong."
    - "Only the end of all things, and that's been put back again."
  mull.stranger:
    - "Everybody here has a price, {name}. Study a face and you'll find it."
    - "Whisper something dreadful to somebody. It needn't be true. That's how I was recruited."
  saw.brawl:
    - "If anybody spills blood, please keep it out of any circles."
    - "All that wrath, and nobody has signed for it."
  thanks.drink:
    - "And what do you want for it? Nothing? Could I have that in writing?"
    - "Thank you. A tenth will vanish; that's the commission."
  thanks.price:
    - "That buys back my Sundays. I'm in your debt, and you're much the nicest creditor."
  about.gem:
    - "They call it an Eye, and it hasn't once followed me round the room. Restful."
  about.wza:
    - "The wizard owns that magic outright. Imagine. No instalments."
  mull.late:
    - "Midnight soon. If I start speaking in a lower voice, don't agree to anything."
  defiant:
    - "I'm somebody else's property, {name}, and it's very particular about scratches."
  errand:
    - "I'm being summoned. I'll take it in {place}."
  accuse:
    - "Somebody must be offered up, so: {claim}."
  tell.saw:
    - "{claim}. I'd swear on my soul, if I had it handy."
  about.cellar:
    - "Dark, dripping and underground. That cellar is just like head office."
