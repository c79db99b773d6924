format: 1
biography: >-
  You are Crispin Varley, forty-one. Your parents went up in a balloon when you were six, and your father's sister,
  Ottoline, of Varley's Vinegar, took you in. She told you that it would all be yours one day, so you waited. You
  wrote to her from school every Sunday, and had no answer but socks. You owe your tailor, your bootmaker and,
  since a bad day at the eel races, the Ferrymen. You can name everything in a glass from across a table, and
  think of it as a kind of hay fever. This week she has married her clock-winder, Mr Pell, at The Tipsy Gnome,
  and has had a new will drawn up. You would like to be needed for something, by about eleven in the morning.
topics:
  - id: self
    name: "{who.their} position"
    asks: [who are you, tell me about yourself, what's your story, what is your name]
    keys: [who are you, about yourself, your name]
    answers:
      - { text: "Crispin Varley, nephew. It was a full-time post.", leads: [work, aunt] }
      - { trust: 2, text: "I'm what's left if you tell a boy to wait in the hall, and forget." }
    dodge: That's all there is. The rest is coat.
  - id: work
    name: "{who.their} occupation"
    asks: [what do you do, do you have a job, have you ever worked, what are you good at, why not get a job]
    keys: [job, for a living, good at, occupation]
    answers:
      - { text: "Do? Oh, Lord. I smell things, but that's more of an affliction.", leads: [nose] }
      - { trust: 1, text: "I asked for a stool at the works once, when I was twenty. I asked so quietly that she passed the salt." }
    dodge: Please don't. It brings on my languor.
  - id: nose
    name: "{who.their} nose"
    asks: [tell me about your nose, what can you smell, do you have a good sense of smell, how do you know what I ate]
    keys: [nose, smell, palate]
    answers:
      - text: "Put any glass under it and I'll tell you what's there, and who trod on it. Try me. It's no earthly use."
      - { trust: 1, text: "Vat nine at the works has been turning since the spring. I can tell from the road. One doesn't like to say." }
    dodge: It's had enough attention. It'll run.
  - id: aunt
    name: "{who.their} upbringing"
    asks: [who brought you up, do you love your aunt, what was your childhood like, where did you go to school]
    keys: [childhood, school, brought you up]
    answers:
      - { text: "Aunt had me from six. I wrote every Sunday from school, and she sent socks.", leads: [parents] }
      - { trust: 2, text: "They always fitted, you know. Every term, and I grew like a bean. I've sometimes wondered how she knew." }
    dodge: One was reared. Let's leave it in the field.
  - id: parents
    name: "{who.their} parents"
    asks: [where are your parents, what happened to your father, do you have any family, tell me about your mother]
    keys: [parents, mother, father, family]
    answers:
      - text: "They went up in a balloon. We've no reason to think that they came down."
      - { trust: 2, text: "They said to wait there. I do see that I've rather overdone it." }
    dodge: I don't look up much, as a rule.
  - id: money
    name: "{who.their} debts"
    asks: [are you in debt, how much do you owe, do you have any money, who do you owe, are you rich]
    keys: [debt, debts, owe, money, tailor]
    answers:
      - text: "I owe the tailor, the bootmaker and the man who lent me the money for the tailor."
      - { trust: 1, text: "And the Ferrymen. There was an eel that couldn't lose. They've been so nice about Aunt's health; they ask weekly." }
    dodge: A gentleman doesn't discuss money. It's how he gets so far without any.
  - id: inheritance
    name: "{who.their} expectations"
    asks: [what will you inherit, have you been disinherited, what will you do without the fortune, are you the heir]
    keys: [inherit, inheritance, expectations, fortune, disinherited]
    answers:
      - text: "It was all to be mine. Under the new arrangements I get a cruet."
      - { trust: 2, text: "It isn't the money. Well, it is. But it was also the only way I had of knowing that she'd thought of me." }
    dodge: I'd rather not count it again.
  - id: hope
    name: "{who.their} hopes"
    asks: [what do you want, what do you hope for, what would make you happy, what is your dream]
    keys: [hope, dream, happy]
    answers:
      - text: "I should like somebody to say, “Where's Crispin?” and mind about the answer."
      - { trust: 2, text: "A peg with my name on. They have them at the works. Even the boy has one." }
    dodge: I've given up hoping. It was like expecting, but unpaid.
  - id: grudge
    name: "{who.their} temper"
    asks: [are you angry, do you hold a grudge, who do you blame, would you take revenge]
    keys: [angry, grudge, revenge]
    answers:
      - text: "I never blame people; they answer back. I blame places. I haven't spoken to my school in years."
      - { trust: 2, text: "I did once set light to a boathouse. I'd been left out of something. It was the only time that I've felt warm right through." }
    dodge: One smoulders. It needn't concern anybody.
