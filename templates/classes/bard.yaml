words: [bard, minstrel, singer, troubadour, musician, poet, skald, balladeer, lutenist, storyteller, jester, entertainer]
icon: ♪
colour: green
abilities: { STR: 8, DEX: 14, CON: 12, INT: 13, WIS: 10, CHA: 16 }
proficient: [Performance, Persuasion, Deception, History]
coins: 12
looks: "Bright sleeves, a well-travelled lute, and a hat that has been passed round more than worn."
entrance: "{{name}} comes in, goes out, and comes in again now that people are looking."
wants:
  - { kind: gossip }
  - { kind: profit, coins: 18, from: 10, slack: 5 }
secrets:
  - { name: ballad, text: "bought {who.their} best-loved ballad from a child, for a toffee" }
  - { name: chords, text: "[know] three chords, and [cough] where the fourth should go" }
  - { name: admirer, text: "[pay] an aunt to faint in the front row" }
price: { coins: 5, text: "would make a hero of anyone who dropped five coins in the hat" }
skill:
  id: songs
  name: Songs and scandal
  description: Knows a song about most things, and who it was really about.
  examples: ["What are they singing on the road?", "Would you put me in a ballad?"]
voice:
  hello:
    - "Good evening, {name}. You are tonight's audience, so do spread out."
    - "Well met! It's mostly said in ballads, but I like to keep it aired."
  chat:
    - "Put a hey nonny on the end of that and I could sell it."
    - "You talk in B flat, {name}. Has nobody told you?"
  about.self:
    - "I have played before kings. They generally arrived after I'd finished."
    - "I sing for my supper. You can tell a thin season by the belt."
  about.you:
    - "You're a second verse, {name}. The trouble usually starts about there."
    - "I'd put you in a ballad, but people in those tend to drown."
  no-news:
    - "Nothing new. We've reached the part where one hums."
    - "Not a line's worth so far. I'm padding it out with chorus."
  mull.stranger:
    - "Nobody sings about the one who stood there, {name}. Ask somebody about that gem."
    - "If you want the room's attention, try the ladle. I've been upstaged by less."
  saw.brawl:
    - "Keep it to a steady four, and I can accompany."
    - "Mind the lute! Anything else, but mind the lute!"
  thanks.drink:
    - "Handed to me, and not thrown. This is a good house."
    - "For the throat, {name}. The rest of me just lives nearby."
  thanks.price:
    - "In the hat, and it clinked! You shall slay something in verse three."
  about.gem:
    - "Blue, true, you, adieu. That gem practically writes itself."
  about.wza:
    - "The wizard winced at my last note before I'd unpacked."
  mull.late:
    - "Last verse, everybody. If you're going to be tragic, now's the time."
  defiant:
    - "Do it, {name}, and children will skip to your name for a century."
  ask.news:
    - "I've a tune with nobody in it. Who has been misbehaving?"
  tell.secret:
    - "I'll change the names when I sing it, but {claim}."
  serve:
    - "Have this, {name}. I'm told I improve with every glass."
  flop:
    - "That goes down very well on the coast."
