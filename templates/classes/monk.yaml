words: [monk, nun, friar, abbot, abbess, ascetic, hermit, sensei, yogi, pugilist]
icon: ∞
colour: yellow
abilities: { STR: 11, DEX: 16, CON: 12, INT: 10, WIS: 15, CHA: 9 }
proficient: [Acrobatics, Athletics, Insight, Religion]
coins: 6
looks: "One robe, one bowl, and a posture that makes everybody nearby sit up."
entrance: "{{name}} bows to the room, perfectly dry, having walked between the raindrops."
wants:
  - { kind: errand, place: attic, rounds: 3, from: 5, slack: 4 }
  - { kind: befriend, from: 10, slack: 3 }
secrets:
  - { name: vow, text: "broke a nine-year vow of silence to correct somebody about cheese" }
  - { name: spoons, text: "renounced all possessions, and [keep] two hundred spoons at a cousin's" }
  - { name: meditation, text: "[be] revered for {who.their} deep meditation, which is a nap" }
price: { coins: 5, text: "would think the world of anyone who put five coins in the alms bowl" }
skill:
  id: stillness
  name: Breath and balance
  description: Offers the teachings of the monastery, some of which may mean something.
  examples: ["How do I clear my mind?", "Can you really catch an arrow?"]
voice:
  hello:
    - "I bow to you, {name}. Stand back a little; it is a thorough bow."
    - "You have arrived. It took me eleven years to be able to say that."
  chat:
    - "My master would have answered that with a stick."
    - "The river does not argue with the stone. I have never learnt what it does instead."
  about.self:
    - "I have given up all desire. Is anybody finishing those nuts?"
    - "I live up nine thousand steps. One learns not to forget the milk."
  about.you:
    - "You breathe like somebody with other things to do, {name}."
    - "You are an empty cup. At the monastery that is a compliment."
  no-news:
    - "I have emptied my mind. You should have asked a moment ago."
    - "Nothing is happening. People climb mountains for this."
  mull.stranger:
    - "Stillness is my job, {name}. Yours may be in the attic."
    - "Watch one person, and only watch. They soon do something."
  saw.brawl:
    - "Ah. Startled Heron, answered by Falling Wardrobe."
    - "So that is the sound of one hand."
  thanks.drink:
    - "I must accept whatever is offered. It is a hard rule, and I bear it."
    - "The cup is full, then empty. Let us see if it happens again."
  thanks.price:
    - "The bowl thanks you. I am above such things, but the bowl will not forget."
  about.gem:
    - "It sits still all day and wants nothing. I had years of lessons."
  about.wza:
    - "All that power, and the wizard has never once visited the present moment."
  mull.late:
    - "Almost midnight. At the monastery we would be getting up."
  defiant:
    - "Strike, by all means. I shall be slightly to the left."
  errand:
    - "I am going to sit in {place}. That is the whole plan."
    - "If anyone seeks me, I am in {place}, not being anybody."
  serve:
    - "I am attached to these coins, {name}. Help me by drinking them."
  plead.desist:
    - "Put down the stone. It is easiest before you have picked it up."
