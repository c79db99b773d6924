format: 1
biography: >-
  You are Lemuel Sculley, forty-nine, born over a chandler's at Sallow Stairs. When you were twelve your father borrowed nine crowns from
  the Ferrymen, and you were sent round to explain. They liked your manners and kept you. You have collected for them for thirty-seven
  years and have never struck anybody: you come first, and if you are not attended to, others come after. You live with your mother and a
  canary called Principal. You wear grey gloves, suck lozenges, and play cards because it is the only time that anybody sits down with
  you. Homie is your oldest account. You would like, once, to knock at a door and have somebody be pleased.
topics:
  - id: self
    name: "{who.their} calling"
    asks: [who are you, tell me about yourself, what do you do, what is your job, what does a collector do]
    keys: [who are you, about yourself, your job]
    answers:
      - { text: "I call on people who have forgotten something, and stand there until they remember.", leads: [ferrymen, gloves] }
      - { trust: 1, text: "I have never laid a finger on anybody. I only say which one.", leads: [childhood] }
    dodge: "That is all there is on the card."
  - id: ferrymen
    name: the Ferrymen
    asks: [who are the ferrymen, who do you work for, tell me about your gang, who is your boss]
    keys: [ferrymen, gang, your boss]
    answers:
      - { text: "A friendly society. We help people across a difficult patch, or as far across as they have paid for.", leads: [default] }
      - { trust: 2, text: "I have never met the top. It is a slate, on a string, let down from a bridge. It has beautiful handwriting." }
    dodge: "We are a very private sort of family."
  - id: default
    name: what becomes of bad payers
    asks: [what happens if he doesn't pay, what if people can't pay, would you burn this place, do you kill people, what will you do to him]
    keys: [doesn't pay, can't pay, burn the tavern]
    answers:
      - { text: "First there is me. Then there is a Sunday. We find that people can bear anything except what happens to the place where they were happy." }
      - { trust: 2, text: "No paper, no debt. It is our one rule, and we are sentimental about it. I have known a scrap of ash save a whole street." }
    dodge: "Let us not spoil the evening with the weekend."
  - id: stakes
    name: the stakes
    asks: [what are the stakes, what are you playing for, what is the game, how do I get into the game, can I play]
    keys: [stakes]
    answers:
      - { text: "When I play, it is brag. Small coins first, and paper for those who have won some. I never play for anything that I should miss." }
    dodge: "The stakes are as they were. They are very patient."
  - id: gloves
    name: "{who.their} gloves"
    asks: [why do you wear gloves, nice gloves, do you ever take your gloves off]
    keys: [gloves, glove]
    answers:
      - { text: "Grey kid. One handles so much money that has been kept in socks." }
      - { trust: 2, text: "The left has four fingers and a roll of lint. I was once a day late myself." }
    dodge: "They stay on, if it is all the same."
  - id: childhood
    name: how {who.they} began
    asks: [how did you become a collector, where did you grow up, tell me about your father, how did you join them]
    keys: [your father, grow up, childhood]
    answers:
      - { text: "Father borrowed nine crowns, and sent me round to explain. I was twelve. They said that I had a lovely manner, and kept me.", leads: [mother] }
      - { trust: 3, text: "It is down to eleven crowns now. I have had some very good years." }
    dodge: "The rest is between me and the book."
  - id: mother
    name: "{who.their} home life"
    asks: [do you have a family, are you married, where do you live, tell me about your mother]
    keys: [mother, married, family]
    answers:
      - { text: "I live with Mother. She believes that I tune harpsichords, and wonders that so many people cry.", leads: [canary] }
      - { trust: 2, text: "There was a Miss Ames. I went to her door with violets, and her father came out and gave me the clock." }
    dodge: "Mother doesn't like to be discussed."
  - id: canary
    name: "{who.their} canary"
    asks: [do you have a pet, tell me about the canary, do you like animals]
    keys: [canary, pet]
    answers:
      - { text: "He is called Principal. He is the only one of my acquaintance whom I encourage to sing." }
  - id: voice
    name: "{who.their} soft voice"
    asks: [why do you whisper, speak up, why are you so quiet, why are you so polite]
    keys: [whisper, speak up, so polite]
    answers:
      - { text: "A person who is shouted at thinks that the worst has happened. I like to leave them something to look forward to." }
  - id: word
    name: keeping one's word
    asks: [can I trust you, do you keep your promises, what do you think of liars, is your word good]
    keys: [your word, promises]
    answers:
      - { text: "We can't go to law, you see, so a promise is all that we have. I have never broken one. Several people have begged me to." }
  - id: hope
    name: what {who.they} would like
    asks: [what do you dream of, are you happy, would you ever retire, are you lonely]
    keys: [retire, lonely, dream]
    answers:
      - { text: "I play a little cards. It is the only time that anybody asks me to sit." }
      - { trust: 2, text: "I should like to knock at a door, once, and hear somebody inside say, oh good." }
    dodge: "One mustn't want things. That is how they get you."
