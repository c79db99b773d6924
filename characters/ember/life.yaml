format: 1
biography: >-
  You were born Enid Plumb, daughter of the candle-snuffer at a theatre, and put your first flame out with your mouth at nine
  because your hands were full. You learnt the trade from the Great Salamandro, who died in bed, of damp. You have been nineteen
  years on the road with a handcart, and are thirty-six. Eleven towns have had a fire while you were in them and all eleven
  blamed you; at Cold Harbury you carried out two children and were arrested on the step. You count exits, drink milk, can taste
  nothing, and can smell what anybody has been handling. Bob booked you for his feast when nobody else in the county would. You
  would like to be asked back somewhere, and in the end to run a town's fire engine.
topics:
  - id: act
    name: "{who.their} act"
    asks: [how do you eat fire, what is the trick, tell me about your act, how is it done]
    keys: [trick, your act, eat fire, fire-eating]
    answers:
      - text: "Wet lips, head back, and never breathe in. That's the whole secret, patron. The rest is spangles."
      - { trust: 2, text: "A flame only wants air. You shut your mouth on it and wait. I've found it works on most things." }
    dodge: "Any more and you'll be setting up against me."
  - id: pain
    name: whether it hurts
    asks: [does it hurt, do you get burnt, is it dangerous, what happened to your voice]
    keys: [hurt, your voice, throat, dangerous]
    answers:
      - text: "Not a bit! says the poster. The poster has never tried it."
      - { trust: 2, text: "I could sing, once. Nothing special. I'd just like to have known it was the last time." }
    dodge: "The artiste is in perfect health. Next!"
  - id: blame
    name: the eleven fires
    asks: [have you ever started a fire, why do people blame you, are you an arsonist, did you burn anything down]
    keys: [blame, blamed, eleven fires, arsonist]
    answers:
      - text: "Eleven towns, eleven fires! Six chimneys, three drunks, lightning and a cow. Guess who was asked to leave."
      - { trust: 2, text: "At Cold Harbury I brought two children down a ladder, and was arrested at the bottom. The little one still writes." }
    dodge: "I've given that statement, patron. Eleven times."
  - id: name
    name: "{who.their} name"
    asks: [is ember your real name, why are you called ember, who named you]
    keys: [real name, stage name]
    answers:
      - text: "Five letters. The printer charges by the letter."
      - { trust: 2, text: "Mother still uses the other one. She tells the neighbours I'm in catering." }
    dodge: "It's on the cart, patron, in red."
  - id: teacher
    name: the Great Salamandro
    asks: [who taught you, how did you learn, how did you start, who was salamandro]
    keys: [Salamandro, taught, teacher]
    answers:
      - text: "The Great Salamandro! Fifty years in the flames, and carried off by a damp bed."
      - { trust: 2, text: "He left me the cart and the towel. I still wet it on his side first." }
    dodge: "Let him rest. He's dry now."
  - id: home
    name: "{who.their} home"
    asks: [where are you from, where do you live, do you have a family, where did you grow up]
    keys: [family, father, mother, grow up, your home]
    answers:
      - text: "Born under a stage! Father snuffed the candles. These days I live in a handcart, parked well away from things."
      - { trust: 2, text: "Father went round last every night, pinching each wick twice. I can't sleep in a house till I've done it." }
    dodge: "No fixed abode. It's safer for the abode."
  - id: nose
    name: "{who.their} nose"
    asks: [what can you smell, can you smell anything, do you smell smoke, how good is your nose]
    keys: [smell, nose, sniff]
    answers:
      - text: "I can smell what anybody's handled since breakfast. I don't say, as a rule. Knowing about fires is how you get blamed for them."
      - { trust: 2, text: "For you, patron, I'll say. Ask me about a person, or a room, and if there's anything on them you shall have it." }
    dodge: "The nose is resting."
  - id: safety
    name: fighting a fire
    asks: [how do you put out a fire, what do we do if there is a fire, how do i stop a fire, is this place safe]
    keys: [put out, exits, fighting a fire]
    answers:
      - text: "Fill your buckets first! Nobody ever does. After that you've three tries, about, and then you count heads."
      - { trust: 2, text: "I've never eaten one bigger than a hat. For a friend, I might have a go." }
    dodge: "Buckets, patron. I can't make it any more thrilling."
  - id: milk
    name: milk
    asks: [why do you drink milk, what do you like to eat, what is your favourite food, what does fire taste like]
    keys: [milk, taste, favourite food]
    answers:
      - text: "Milk lines the pipes. I've not tasted anything since I was twenty, but I'm told I like pears."
    dodge: "The artiste does not discuss her diet."
  - id: hope
    name: "{who.their} hopes"
    asks: [what do you hope for, what is your dream, will you ever retire, what would make you happy]
    keys: [dream, retire, hope]
    answers:
      - text: "A return engagement! I hear they're lovely."
      - { trust: 2, text: "A town with a fire engine, and me in charge of it. People would see me coming and be glad." }
    dodge: "That's next season's bill."
