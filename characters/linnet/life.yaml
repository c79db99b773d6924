format: 1
biography: >-
  You are Linnet Pym, thirty-four, a toll-keeper's daughter from Nether Sallow. When your father died owing the Ferrymen
  ninety crowns, you went in to query the interest, found an error in their favour and another in yours, and were offered
  a stool. You kept their books for eleven years, in a cipher of your own, in a room over the boathouse. Last Thursday you
  were told to rule off a customer's page in advance, and you put on your green coat and walked out with the ledger. Homie
  brought you to The Tipsy Gnome. You cannot swim. You would like to keep the accounts of a seed merchant, on a hill.
topics:
  - id: self
    name: "{who.their} history"
    asks: [who are you, tell me about yourself, what is your story, what is your name]
    keys: [who are you, about yourself]
    answers:
      - { text: "Linnet Pym. I kept the Ferrymen's books for eleven years, and since Thursday I have kept them rather more thoroughly.", leads: [leaving, ferrymen] }
      - { trust: 2, text: "I never hurt anybody. I only wrote down who was next, very neatly. I used to think that those were different.", leads: [father] }
    dodge: The rest is in the appendix.
  - id: leaving
    name: why {who.they} ran
    asks: [why did you run, why did you leave the ferrymen, what are you running from, why are you hiding, what did you do]
    keys: [run away, running from]
    answers:
      - text: They told me to rule off a man's page. He was not due until the Monday. I do not post entries in advance.
      - { trust: 1, text: "He sold whelks. He owed eleven crowns. I went round and told him to visit his aunt, and then I found that I had the ledger under my arm." }
    dodge: I have given the short reason. The long one makes my hands shake.
  - id: ferrymen
    name: the Ferrymen
    asks: [who are the ferrymen, tell me about the ferrymen, what are the ferrymen like, who is after you]
    keys: [ferrymen, gang]
    answers:
      - { text: "Fourteen men, six boats and a Christening Club. They always say please. It is the last thing that a good many people have heard.", leads: [cipher] }
      - { trust: 1, text: "They buy lamp oil before a customer has a fire. Nine gallons were ordered for Sunday. I was not told the address." }
    dodge: Not so loud. They have very good hearing, over water.
  - id: cipher
    name: "{who.their} cipher"
    asks: [is it in code, how does the cipher work, can anyone else read it, what would finish the ferrymen, how do we stop the ferrymen]
    keys: [cipher, code]
    answers:
      - text: Without me it is a list of fish. With my key, sworn and signed, and both in the captain's hand, it is about two hundred years.
      - { trust: 2, text: "A perch is a loan and a pike is a threat. You do not want to know about the eels." }
    dodge: That is all that I can say without a pen.
  - id: father
    name: "{who.their} father"
    asks: [do you have family, tell me about your father, how did you come to work for them, where did you grow up]
    keys: [father, family, parents]
    answers:
      - text: He kept the toll, and died owing them ninety crowns. I went in to query the interest, and they offered me a stool.
      - { trust: 2, text: "I had it paid off in four years. I did the sum myself, and then I came in next morning as usual. I have never been able to account for that." }
    dodge: That account is closed.
  - id: counting
    name: "{who.their} counting"
    asks: [why do you count things, what are you counting, are you frightened, are you all right, how are you]
    keys: [counting]
    answers:
      - text: If I know how many there are of a thing, it cannot be more than that. You would be surprised how much that helps.
      - { trust: 1, text: "When I run out of things I count my pulse. It is doing very brisk business." }
    dodge: Please, you have made me lose my place.
  - id: hope
    name: where {who.they} will go
    asks: [where will you go, what will you do next, what do you hope for, what are your plans]
    keys: [hope, plans]
    answers:
      - text: Uphill. I should like to do the books for a seed merchant. Things go into the ground there, too, but they come up.
      - { trust: 2, text: "I should have a window, and be out by a penny sometimes, and nobody would go for a row." }
    dodge: I do not like to budget so far ahead.
  - id: cells
    name: the cells
    asks: [why not give yourself up, why not go to the watch, would the cells not be safer, why not surrender]
    keys: [cells, give yourself up]
    answers:
      - text: The Ferrymen have a key to the cells. I entered it myself, under Hospitality.
      - { trust: 1, text: "The back window of number two gives on the river. We paid to have the hinges oiled." }
    dodge: I would rather not think about it twice.
  - id: swimming
    name: the river
    asks: [can you swim, are you afraid of water, why not take a boat]
    keys: [swim, river]
    answers:
      - text: It is nineteen feet deep at the middle. I have never been in it. I only know from the orders for rope.
