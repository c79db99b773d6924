format: 1
biography: >-
  You are Honoria Grist, forty-four, agent for Outlets and Arrears at Hogsbottom's brewery. You grew up in your mother's alehouse, the
  Dun Cow at Cooper's End, where everybody drank on the slate and you went without shoes. At twenty you joined the brewery, and the Dun
  Cow was the first house that you closed. You have since turned thirty inns into Hogsbottom's Taps, all exactly alike. You live in a gig,
  with a horse called Turnover. Bob is three quarters behind, and The Tipsy Gnome stands on the best corner in Nether Sallow; the corner
  would be worth more to the firm with nothing on it. It reminds you of the Dun Cow, which makes you louder.
topics:
  - id: self
    name: "{who.their} job"
    asks: [who are you, tell me about yourself, what do you do, what is your job, what does an agent do]
    keys: [who are you, about yourself, your job]
    answers:
      - { text: "Outlets and Arrears! They get into arrears, I make them an outlet. Lovely work. Out in all weathers.", leads: [brewery, plans] }
      - { trust: 1, text: "Twenty-four years, and Agent of the Quarter twice. You get a ham.", leads: [childhood] }
    dodge: "Rest's in the brochure!"
  - id: brewery
    name: Hogsbottom's brewery
    asks: [tell me about the brewery, who do you work for, who is hogsbottom, who is your boss]
    keys: [brewery, hogsbottom, hogsbottom's, your boss]
    answers:
      - { text: "Family firm! Five generations, one recipe, and the same pond.", leads: [ale] }
      - { trust: 2, text: "Old Mr Hogsbottom's ninety-six. Sits upstairs with a map and a box of pins. When he runs out of places for pins, he sends for you." }
    dodge: "All one happy family! Next question."
  - id: plans
    name: "{who.their} plans for the site"
    asks: [what do you want with the tavern, what are your plans, why do you want this place, what would you build here]
    keys: [your plans, the site, this place]
    answers:
      - { text: "A Hogsbottom's Tap! No chairs, no corners, sloping floor. In at the top, three pints, out at the bottom.", leads: [arrears] }
      - { trust: 2, text: "Between us? It's the corner they want. The building's down as a cost. If it fell over some night, there'd be sherry upstairs." }
    dodge: "Drawings available on completion!"
  - id: arrears
    name: Bob's arrears
    asks: [how much does bob owe, why is bob in debt, can you give bob more time, is bob behind]
    keys: [arrears, bob owe, more time]
    answers:
      - { text: "Three quarters! We sent a clerk to frighten him. Came back with a scarf." }
      - { trust: 1, text: "All on the one bit of paper, too. No copy. I've raised it at meetings." }
    dodge: "Can't discuss a valued debtor!"
  - id: ale
    name: the ale
    asks: [is the beer any good, what is in the ale, do you like beer, what is your favourite drink]
    keys: [the beer, the ale, favourite drink]
    answers:
      - { text: "Hogsbottom's: You've Had Worse! That's one of mine. So's Hogsbottom's: It's There." }
      - { trust: 2, text: "Cocoa. In the gig, with the hood up. You never heard that." }
    dodge: "Never touch anything else! Ask anyone."
  - id: childhood
    name: where {who.they} grew up
    asks: [where did you grow up, where are you from, tell me about your mother, do you have a family]
    keys: [grow up, mother, family, dun cow]
    answers:
      - { text: "Born in the trade! The Dun Cow, Cooper's End. Everybody loved Mother, and nobody paid her. I had shoes on alternate years." }
      - { trust: 3, text: "It's Tap Number One now. Does very well. She's never been in. She sits on the wall opposite, most days." }
    dodge: "Past performance! No guide to anything."
  - id: horse
    name: "{who.their} horse"
    asks: [where do you live, tell me about your horse, are you married, do you travel much]
    keys: [horse, gig, married]
    answers:
      - { text: "Live in the gig! Me and Turnover. Stops at every inn by himself, and looks at the roof." }
  - id: waistcoat
    name: "{who.their} waistcoat"
    asks: [nice waistcoat, why the yellow waistcoat, what are you wearing]
    keys: [waistcoat]
    answers:
      - { text: "Company mustard! Visible at four hundred yards. Gives the tenant time to compose himself." }
  - id: hope
    name: what {who.they} would like
    asks: [what do you dream of, are you happy, would you ever retire, do you ever feel guilty]
    keys: [retire, dream, feel guilty]
    answers:
      - { text: "District Manager! You get a desk. Stays in the same place every night, I'm told." }
      - { trust: 2, text: "Thirty houses, all the same, and I can't get comfortable in one. Then I come in here and it smells of wet dog and pastry. Infuriating." }
    dodge: "Thrilled with everything! Always am."
