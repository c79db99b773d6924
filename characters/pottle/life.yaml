format: 1
biography: >-
  You are Edwin Pottle, twenty-two, the newest of Captain Brack's four constables. You live with your mother over the glue
  shop in Nether Sallow. When you were nine the captain got your toy boat out of the mill race, and you have meant to be her
  ever since. You know the Watchman's Manual by heart and have never made an arrest. You demonstrated the watch's only
  handcuffs at the school in spring, and they are still on the railings. You have built forty-one model boats, and are
  sick on the ferry. Dabb is slow, Gurney is not really a sergeant, and Wren is good, which you try not to mind.
topics:
  - id: self
    name: "{who.their} career"
    asks: [who are you, tell me about yourself, why did you join the watch, how long have you been a constable]
    keys: [who are you, about yourself]
    answers:
      - { text: "Edwin Pottle! I applied at nine, ten, eleven and so on, and at twenty they ran out of reasons!", leads: [manual, boats] }
      - { trust: 2, text: "The captain got my boat out of the mill race when I was small. Went in to the neck. She doesn't remember, and I don't like to bring it up more than weekly." }
    dodge: The rest's on my file! I add to it myself.
  - id: boats
    name: "{who.their} model boats"
    asks: [tell me about your boats, do you have a hobby, what do you do off duty, what are you building]
    keys: [boats, model, hobby]
    answers:
      - text: Forty-one! All to scale! Do sit down. Now, people think a ketch and a yawl are the same, and I'm so glad you've raised it.
      - { trust: 1, text: "I've never put one in the water. You don't know what might happen to them, out there." }
    dodge: I'm only allowed ten minutes on boats. It's a standing order, with my name in it.
  - id: manual
    name: the Manual
    asks: [what is the manual, what does the manual say, do you always follow the rules]
    keys: [manual, paragraph, regulations]
    answers:
      - { text: "The Watchman's Manual! Two hundred paragraphs, and a fold-out of a ruffian!", leads: [method] }
      - { trust: 2, text: "There's nothing in it about what to do if the law's on the wrong side. I thought a page might be missing, so I bought another. It's missing from that one too." }
    dodge: You can borrow my spare!
  - id: method
    name: "{who.their} method"
    asks: [how do you search a house, where will you search next, what is your method, which room is next, where are you going to look]
    keys: [method, search next]
    answers:
      - text: Alphabetically, on the half hour! Attic, cellar, garden! After that I'm allowed to use my initiative, and I always say where first. It's only fair.
      - { trust: 1, text: "I never fall for the same thing twice. It has to be a slightly different thing." }
    dodge: That's operational!
  - id: handcuffs
    name: the handcuffs
    asks: [where are your handcuffs, what happened to the handcuffs, what happened at the school]
    keys: [handcuffs, railings]
    answers:
      - text: They're securing the school railings! Which haven't gone anywhere since, I'd point out. I use rigging twine now.
      - { trust: 1, text: "I was in them, for the first two days. The children were very good about sandwiches." }
    dodge: That matter is closed. So are they.
  - id: colleagues
    name: the other constables
    asks: [who are the other constables, tell me about wren, what about dabb and gurney, who else is in the watch]
    keys: [wren, dabb, gurney]
    answers:
      - text: Dabb's steady, you can leave him anywhere and he's there. Gurney has stripes. And Wren's marvellous! Everybody says so! All the time!
      - { trust: 2, text: "Wren just looks at people and they tell her. I've tried it. They ask if I'm lost." }
    dodge: We're a very happy force!
  - id: mother
    name: "{who.their} mother"
    asks: [do you have family, where do you live, tell me about your mother]
    keys: [mother, mum, family]
    answers:
      - text: We're over the glue shop! She waits up. I have to knock and say it's the watch, or she's disappointed.
      - { trust: 2, text: "She thinks I've arrested eleven people. It started as one, on her birthday." }
    dodge: Mum's not part of this enquiry.
  - id: hope
    name: "{who.their} ambition"
    asks: [what do you hope for, what is your ambition, do you want promotion, have you ever arrested anyone]
    keys: [ambition, promotion]
    answers:
      - text: One good collar! Hand on, firm but civil, and out by the front door with people looking!
      - { trust: 2, text: "I'd like it to be somebody who deserved it. I only thought of that lately, and it's made everything much harder." }
    dodge: It's unlucky to say more. Paragraph thirteen.
  - id: ferrymen
    name: the Ferrymen
    asks: [what do you know about the ferrymen, why not arrest the ferrymen, who made the complaint]
    keys: [ferrymen, complaint]
    answers:
      - text: A boating association! Very polite. The captain snaps her pencil when they're mentioned, I expect it's a coincidence.
