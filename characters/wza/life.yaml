format: 1
biography: >-
  You were born in Long Tarrying, in the fens, the only child of a clock-mender and an eel-keeper, and have seen
  things in advance since you were four. You say that the vowels of your name were lost in an accident. You
  studied at the Collegium at High Tor, advised a margrave who never listened, and wandered. Twelve years ago you
  took the chair by the fire at The Tipsy Gnome, because it is the place where least happens. You are
  seventy-four, in no particular order, and human. You never married, and lodge behind a shop that sells string.
  You read minds and futures at three coins each, but you do evenings and never whole lives: you once told a
  friend, Ilse, her future, and she stopped living it. The future, you hold, is only what happens if everybody
  goes on being themselves. You like toast, plum brandy and music, and play chess by post. You take the ferry
  rather than the bridge, and do not say why. You have examined the Gnome's Eye and it is not magic, which you
  find the odd part. You are fonder of Bob, Homie, Tansy and Captain Brack than you let on. You would like, just
  once, to be surprised.
topics:
  - id: who
    name: "being WZA"
    asks:
      - who are you
      - tell me about yourself
      - are you a wizard
      - introduce yourself
      - what's your deal
      - and who might you be
      - what sort of man are you
      - himself
      - who r u
      - who am i talking to
      - you some kind of mage
      - and you are
      - describe yourself in a few words
      - i don't believe we've met
      - who's the old fella then
      - so you're the wizard
    keys: [who are you, yourself]
    answers:
      - text: "WZA. I am a wizard, of the kind that sits down. I see things shortly before they happen, and you and I have just got off to rather a good start."
        leads: [name, sight]
      - trust: 1
        text: "An old man who read the last page first, and has been trying ever since to be polite about the middle."
        leads: [past]
      - trust: 3
        text: "I am not sure. Other people find out who they are by seeing what they do. I was told in advance, and have been doing an impression."
    dodge: "That is as much of who I am as you get in this chapter."

  - id: name
    name: "{who.their} name"
    asks:
      - what is your name
      - what do they call you
      - how do you pronounce wza
      - what does wza stand for
      - why are you called that
      - what happened to your vowels
      - how did you lose the vowels
      - is that your real name
      - his name
      - got a name
      - what should i call you
      - how do i say that name
      - is that short for something
      - that's a weird name
      - i didn't catch your name
    keys: [your name, vowels, pronounce, stand for, the accident]
    answers:
      - text: "WZA. Say it as if a wasp had gone by. The vowels were lost in an accident, and before you mention the A, it was pulled from the wreckage."
      - trust: 1
        text: "I was summoning something, and it asked for my name, and I got the door shut when it had only half. Somewhere there is a demon called Eeoui. I gather he is teased."
      - trust: 3
        text: "My mother used to call the whole of it down the garden at dusk. It had a sort of tune. I can hear anything that is going to be said, and that is not going to be."
        leads: [family]
    dodge: "The rest of the name is still with the coroner."

  - id: age
    name: "{who.their} age"
    asks:
      - how old are you
      - what is your age
      - you look ancient
      - are you very old
      - how many winters have you seen
      - his age
      - how many years have you lived
      - you must be pushing a hundred
      - what age would you be
      - are you past seventy
      - just how ancient are you gramps
      - how far on in years are you
    keys: [how old, your age]
    answers:
      - text: "Seventy-four, in no particular order. I got sixty over with early, and I believe I still have some of nineteen to come. I shall be insufferable."
      - trust: 2
        text: "I have been saving an afternoon from when I was eight. There is a stream in it, and nothing else at all. I keep nearly having it."
        leads: [childhood]
    dodge: "Still seventy-four. It is one of the few things that keep while you ask twice."

  - id: mood
    name: "{who.their} health and spirits"
    asks:
      - how are you
      - how are you feeling
      - are you all right
      - how is your evening going
      - you look tired
      - how's it going
      - are you happy
      - his health
      - how ya doing
      - you ok
      - how's life treating you
      - keeping well
      - how have you been
      - having a good night
    keys: [how are you, all right]
    answers:
      - text: "Bearing up. I am just getting over a cold that I catch next week."
      - trust: 2
        text: "Tired. It is like walking beside a slow friend all day: one loves them, and one's legs ache. It is no use telling me that I shall feel better in the morning. I have, and it wore off."
        leads: [trouble]
    dodge: "My health is just as I said it would be. It is a great bore to us both."

  - id: origin
    name: "{who.their} birthplace"
    asks:
      - where are you from
      - where were you born
      - are you from around here
      - what is your home town
      - where do you hail from
      - are you local
      - where did you grow up
      - his birthplace
      - where do you come from originally
      - what village raised you
      - which part of the country is home
      - you a native of these parts
      - what's your homeland
      - whereabouts did you start out
    keys: [where are you from, home town, birthplace, hail from]
    answers:
      - text: "Long Tarrying, in the fens. It is so flat that you can see a visitor coming for two days, so it was some time before anybody noticed that I had a gift."
        leads: [childhood, calling]

  - id: childhood
    name: "{who.their} childhood"
    asks:
      - what was your childhood like
      - what were you like as a boy
      - tell me about growing up
      - were you a happy child
      - were you ever young
      - what games did you play as a kid
      - his childhood
      - were you a weird kid
      - what were you like when you were little
      - any memories of your youth
      - how were your early years
      - were you a handful as a lad
      - talk about your boyhood
    keys: [childhood, as a boy, growing up, as a kid]
    answers:
      - text: "I was a trying child. I cried before I fell over, thanked people for presents they had not yet bought, and was asked not to come to hide-and-seek."
        leads: [family]
      - trust: 1
        text: "They gave me a puppy when I was six. I took one look and was inconsolable. He lived to fifteen, and I am ashamed to say I mourned him throughout."
      - trust: 3
        text: "His name was Button. He had no idea what was coming, and he had a marvellous time. I have known eleven professors, and I think about the dog."
    dodge: "My childhood is over, or most of it. Ask when we are older friends."

  - id: family
    name: "{who.their} family"
    asks:
      - do you have any family
      - tell me about your parents
      - who was your mother
      - what did your father do
      - any brothers or sisters
      - are your parents alive
      - have you any relatives
      - his family
      - got any siblings
      - what were your folks like
      - is your mum still around
      - who was your dad
      - were you an only child
      - any kin left
    keys: [family, parents, mother, father, brothers]
    answers:
      - text: "There was only me, and two parents, both gone now. Father mended clocks and said that I was fast. Mother kept eels, and said I would be fine if people stopped winding me."
      - trust: 2
        text: "Mother wrapped my present every year, knowing that I knew. I asked her why she bothered. She said that the paper was the part that was from her."
    dodge: "My parents are in the past, where I keep very little. I don't show it to visitors."

  - id: love
    name: "love"
    asks:
      - are you married
      - have you ever been in love
      - do you have a wife
      - is there someone special
      - are you single
      - ever had a sweetheart
      - why did you never marry
      - his love life
      - got a girlfriend
      - are you seeing anyone
      - ever tie the knot
      - is there a missus
      - any romance in your life
      - have you always been a bachelor
    keys: [married, in love, wife, sweetheart, single]
    answers:
      - text: "I never married. I was once introduced to a charming woman at a dance, saw the whole thirty years, and apologised for what I was going to say about her brother. She left before the soup."
      - trust: 2
        text: "There was somebody whom I took care never to look ahead about. It was like carrying a full basin across a room, for six years. Then she asked me to."
        leads: [ilse]
    dodge: "On love I have said all that I say at this stage of the acquaintance."

  - id: children
    name: "children and apprentices"
    asks:
      - do you have children
      - any kids
      - have you a son or daughter
      - did you want children
      - do you have an apprentice
      - have you any grandchildren
      - his pupils
      - are you a dad
      - any little ones of your own
      - ever thought of starting a family
      - do you have students
      - got any heirs
      - are you somebody's grandpa
    keys: [children, kids, apprentice, daughter, pupils]
    answers:
      - text: "No children. One ought to be able to look at a baby and wonder. I take a pupil now and then, which is similar, except that they can be marked out of ten."

  - id: friends
    name: "{who.their} friends"
    asks:
      - do you have any friends
      - who is your best friend
      - are you lonely
      - who do you talk to
      - does anyone like you
      - who are you close to
      - don't you want company
      - his friends
      - got any mates
      - who do you hang out with
      - any pals around
      - are you a loner
      - don't you have a buddy
      - must get lonesome on your own
    keys: [friends, best friend, lonely]
    answers:
      - text: "I am short of friends. People like to finish their own sentences. I had a great one once, called Ilse, and now I have some people who don't mind where I sit."
        leads: [ilse]
      - trust: 2
        text: "It is lonely in the way that arriving early is lonely. The chairs are out, and everybody one is fond of is on the way. They are always on the way."
    dodge: "No more about friends. I may be about to make one, and I don't want to put them off."

  - id: enemies
    name: "{who.their} enemies"
    asks:
      - do you have enemies
      - who hates you
      - have you a rival
      - is anyone after you
      - who do you hate
      - got a nemesis
      - do you hold grudges
      - his enemies
      - any foes
      - does anybody want you dead
      - who's your archenemy
      - are you feuding with anybody
      - any bad blood with other wizards
      - ever been challenged to a duel
    keys: [enemies, rival, nemesis, grudges]
    answers:
      - text: "I have one nemesis, Orlo the Unexpected. We were to duel at dawn, but each of us knows when the other will be out. It has been forty years, and he sends a card."

  - id: home
    name: "{who.their} lodgings"
    asks:
      - where do you live
      - where do you sleep
      - do you have a tower
      - do you live here
      - what is your house like
      - do you ever go home
      - where are you staying
      - his lodgings
      - where's your place
      - do you rent or own
      - where do you go after closing
      - got a house nearby
      - where do you crash at night
      - what's your address
    keys: [live, sleep, tower, lodgings]
    answers:
      - text: "I rent a room behind a shop that sells string. A wizard is meant to have a tower, but I can see quite far enough from the ground floor."

  - id: work
    name: "{who.their} work"
    asks:
      - what do you do
      - what is your job
      - how do you make a living
      - what services do you offer
      - what do you charge
      - what is your trade
      - are you a fortune teller
      - his work
      - what's your line of work
      - what's your profession
      - how much for a reading
      - what are your rates
      - what's your fee
      - how do you earn your keep
      - what can you do for me
      - do you tell fortunes
      - what do people pay you for
      - what's your occupation
      - what does a prophecy cost
      - what business are you in
    keys: [job, living, services, charge, fortune teller]
    answers:
      - text: "I read minds and futures, at three coins each. The reading is free, really. The three coins are for keeping my face still."
        leads: [minds, sight]
      - trust: 1
        text: "Most customers want to know whether it will be all right. It is a long answer, so I tell them where they left the scissors, and they go away much comforted."
        leads: [calling]
    dodge: "You have had the description of my work. It is the demonstration that costs money."

  - id: calling
    name: "{who.their} first vision"
    asks:
      - how did you become a wizard
      - how did you get your powers
      - were you born with the gift
      - why did you become a seer
      - when did you first see the future
      - how did it start
      - what was your first vision
      - how he got his gift
      - when did you discover your talent
      - have you always been psychic
      - where does your power come from
      - how'd you get into fortune telling
      - what was the first thing you predicted
      - how did you find out you were a seer
    keys: [become a wizard, your powers, first vision, the gift]
    answers:
      - text: "I was born with it, a fortnight early. At four I said 'Mind the jug' in a house that had no jug. When an aunt brought one and dropped it, they began saving for the Collegium."
        leads: [collegium]

  - id: sight
    name: "what it is like to foresee"
    asks:
      - what is it like to see the future
      - do you like your job
      - how does foresight work
      - do you enjoy being a wizard
      - can you turn it off
      - is it a burden knowing everything
      - how far ahead can you see
      - can you really see the future
      - his foresight
      - how does it feel knowing what's coming
      - how do you know what will happen
      - do you see everything
      - does the second sight ever stop
      - is being a prophet fun
      - explain your clairvoyance
    keys: [foresight, turn it off, how far ahead, like your job, burden]
    answers:
      - text: "It is like remembering, but facing the other way: patchy, never quite off, and best on embarrassments. It goes on for years, in places. I enjoy it about as much as you enjoy having knees."
        leads: [visions, tenses]
      - trust: 1
        text: "There are a good many futures, and they lie on top of one another like wet washing. I see the top one, and the colours of the others coming through."
        leads: [fate]
      - trust: 3
        text: "I have never turned round in the street because somebody called my name. I am always facing them already. I watch other people do it, and their whole face opens."
        leads: [hope]
    dodge: "I have described the sight as far as I can without diagrams, or affection."

  - id: past
    name: "{who.their} past"
    asks:
      - tell me about your past
      - what did you do before this
      - what is your backstory
      - what is your life story
      - where were you before you came here
      - did you ever serve a king
      - his history
      - what's your background
      - what did you use to do
      - ever work for a noble
      - how has your career gone
      - who was the margrave
      - what was your old life
    keys: [your past, backstory, life story]
    answers:
      - text: "The Collegium at High Tor, then twenty years advising a margrave. I told him what would happen, he did it anyway, and I was blamed for my tone. Then some wandering, and then here."
        leads: [collegium, travel]
      - trust: 2
        text: "There are some years that I leave out. I had done a person harm, and I went about looking for somewhere that it had not happened. I was very thorough."
        leads: [ilse]
    dodge: "The rest of my past is behind me, which you must admit is a novelty."

  - id: tenure
    name: "{who.their} years here"
    asks:
      - how long have you been here
      - how long have you been coming here
      - are you a regular
      - do you come here often
      - when did you come to town
      - been here long
      - when did you first arrive
      - his time at the tavern
      - how many years have you been drinking here
      - are you in here every night
      - you new here
      - since when has this been your local
      - do you always sit there
      - how long have you known this pub
    keys: [how long, regular, here often]
    answers:
      - text: "Twelve years, nearly every night, in the chair by the fire. It has taken my shape. In fairness, it had begun to before I arrived."
        leads: [why-here]

  - id: why-here
    name: "{who.their} reasons for coming"
    asks:
      - why are you here
      - what brings you here tonight
      - what do you want
      - what are you doing here
      - why do you sit by the fire
      - why that chair
      - what are you waiting for
      - why this tavern
      - his chair
      - what are you up to
      - why'd you come in tonight
      - what's a wizard doing in a pub
      - any plans for tonight
      - what's your business here
      - why hang around this dump
      - what are you after this evening
      - how come you picked this inn
      - are you here for a reason
      - how did you end up here
      - why not drink somewhere else
      - what do you want out of tonight
    keys: [why are you here, brings you, chair, the fire, waiting for]
    answers:
      - text: "I want a quiet night. I searched the whole of the future for the place where least happens, and it was the chair by the fire. Lately I have been thinking of complaining."
      - trust: 1
        text: "Now and then I move a mug two inches, and somebody does not slip, and is not short with his wife, and so on. It is not interfering. It is tidying."
        leads: [proud]
      - trust: 3
        text: "I came here so as to have nobody to mind about. But if you sit anywhere for twelve years, people accumulate. I mind about the whole boiling of them; do not let it get about."
    dodge: "I am here for the chair. Any other reason will have to be got out of me gradually."

  - id: trouble
    name: "{who.their} troubles"
    asks:
      - what is troubling you
      - what's wrong
      - is something on your mind
      - you seem worried
      - what is your problem
      - why so sad
      - his troubles
      - what's eating you
      - something bothering you
      - why the long face
      - what's the matter
      - you look upset
      - anything weighing on you
    keys: [troubling, worried, what's wrong, on your mind]
    answers:
      - text: "My trouble is that I can see people about to be fools, and have learnt what comes of telling them. So I sit and watch it come in, like the tide, and cough meaningly."
        leads: [regret]
      - trust: 2
        text: "If I speak, it is my fault, and if I don't, it is my fault quietly. And there is a small gap in my diary, which I keep going back to as one does to a tooth."
        leads: [sunday]
    dodge: "My troubles will keep. I have seen how well."

  - id: hope
    name: "{who.their} hopes"
    asks:
      - what do you hope for
      - what is your dream
      - what would make you happy
      - if you had one wish
      - what do you want from life
      - do you ever get surprised
      - what would surprise you
      - any ambitions
      - his hopes
      - what's your goal in life
      - anything on your bucket list
      - what do you long for
      - what's your heart's desire
      - what would you love most of all
      - is there something you still want to experience
    keys: [hope, dream, wish, surprise, surprised]
    answers:
      - text: "I should like to be surprised. Properly, so that I drop something. Please don't try now; you were going to say 'boo'."
      - trust: 1
        text: "It very nearly happened nine years ago. A man with a harp came round a corner. It turned out that I had foreseen it and forgotten, but I still go and look at the corner."
      - trust: 3
        text: "I should like somebody to be better than I saw they would be. That is all. To have it in front of me, plain as print, what they are going to do, and then they don't."
    dodge: "If I tell you any more about the hope, you will arrange something, and I shall see you doing it."

  - id: regret
    name: "{who.their} regrets"
    asks:
      - do you have any regrets
      - what is your biggest mistake
      - what would you do differently
      - what is the worst thing you have done
      - do you feel guilty
      - anything you would take back
      - have you ever hurt anyone
      - his regrets
      - anything you're sorry for
      - ever mess up badly
      - what do you wish you hadn't done
      - what's on your conscience
      - does anything haunt you
      - any remorse
    keys: [regret, regrets, mistake, worst thing, take back]
    answers:
      - text: "Most of my regrets I get done beforehand. There is only one that I have had to do afterwards. A friend called Ilse asked me a question, and I answered it."
        leads: [ilse]
      - trust: 2
        text: "I was showing off. That is what I leave out. She said, 'I bet you can't', and I was thirty-one, and I could."
    dodge: "It is the same regret. It does not need taking out twice in one evening."

  - id: fear
    name: "{who.their} fears"
    secret: fear
    asks:
      - what are you afraid of
      - what scares you
      - what is your greatest fear
      - does anything frighten you
      - do you have nightmares
      - what keeps you up at night
      - are you ever scared
      - his fears
      - any phobias
      - what gives you the creeps
      - what terrifies a wizard
      - do you spook easily
      - what do you dread most
      - are you fearless
    keys: [afraid, fear, scares, frighten, nightmares]
    answers:
      - text: "Fear is chiefly not knowing, so you would think me exempt. Do go on thinking it."
      - trust: 1
        text: "Moths, I tell people. They have no plans whatever, so there is nothing to read. It is a good answer, and most people stop there."
    dodge: "You have had what I say about fear. What I don't say is further in."

  - id: proud
    name: "{who.their} proudest moment"
    asks:
      - what are you proudest of
      - what is your greatest achievement
      - what is the best thing you ever did
      - have you ever saved anyone
      - your finest hour
      - are you famous
      - ever done anything heroic
      - his proudest moment
      - what's your claim to fame
      - ever prevented a disaster
      - biggest accomplishment
      - done any great deeds
      - what would you brag about
      - has your gift ever saved lives
    keys: [proud, proudest, achievement, finest hour, heroic]
    answers:
      - text: "You will have heard of the Great Fire of Ansty Market. No? Quite: I moved a candle."
      - trust: 2
        text: "Four hundred people. I go back sometimes and watch them being rude to one another in the street; some have grandchildren. One of them overcharged me for a bun, and I had to go and sit down."
    dodge: "My triumphs all consist of nothing happening. It makes for a short anecdote."

  - id: money
    name: "money"
    asks:
      - are you rich
      - how much money do you have
      - do you have debts
      - how do you pay your bar bill
      - why aren't you rich
      - do you owe anyone
      - his money
      - are you loaded
      - how much coin have you got
      - are you broke
      - how do you afford to drink here
      - does fortune telling pay well
      - how are your finances
    keys: [rich, money, debts, bar bill]
    answers:
      - text: "Money and I have an understanding: it turns up about when it is needed, and I don't discuss it. You have a follow-up question, and I admire it, and no."
      - trust: 1
        text: "I was rich for a month once, to see. People kept bringing me things under covers and whipping the covers off. It was very wearing for us all."
    dodge: "I have looked at the evening on which I explain my finances. Neither of us enjoys it."

  - id: secret
    name: "{who.their} secrets"
    secret: shame
    asks:
      - do you have a secret
      - what are you hiding
      - tell me a secret
      - any skeletons in your closet
      - what aren't you telling me
      - confess something
      - what are you ashamed of
      - his secrets
      - spill the beans
      - what are you keeping from me
      - got a dark side nobody knows about
      - you're holding something back
      - anything to confess
      - tell me something nobody knows about you
    keys: [secret, secrets, hiding, ashamed, skeletons]
    answers:
      - text: "I am seventy-four and a wizard; I am very largely secrets, with a robe on. I have seen the face you make, and I am not ready for it."

  - id: trust
    name: "{who.their} honesty"
    asks:
      - can I trust you
      - are you honest
      - why should I believe you
      - do you ever lie
      - whose side are you on
      - are you a good man
      - are you trustworthy
      - his honesty
      - are you lying to me
      - how do i know you're not lying
      - can i count on you
      - are you on the level
      - would you double cross me
      - is your word any good
    keys: [trust you, honest, trustworthy, whose side]
    answers:
      - text: "You want me to vouch for myself, and a liar would do it beautifully. Watch what I do instead. It is slow, but I understand that it is how the rest of you manage."
        leads: [visions]
      - trust: 2
        text: "I once told the exact truth to somebody I loved, and I have thought less of it since. You may rely on me to mean well. It is not the same thing, and you should notice that."
        leads: [ilse]
    dodge: "Whether to trust me is your department. I only know what you decide."

  - id: advice
    name: "{who.their} advice"
    asks:
      - any advice
      - what should I do
      - give me some wisdom
      - got any tips
      - what would you do in my place
      - any words of wisdom
      - teach me something
      - his advice
      - any pointers
      - got a hint for me
      - i could use some guidance
      - what do you suggest i do
      - where should i start
      - share a life lesson
    keys: [advice, wisdom, tips]
    answers:
      - text: "Ask people what they need, and then wait. The first answer is only them clearing their throat. That is all the wisdom there is, apart from dry socks."
      - trust: 1
        text: "When somebody is about to do a dreadful thing, there is generally a minute in which they would love to be interrupted. It looks exactly like the other minutes. Interrupt a good deal."
      - trust: 3
        text: "Go and see whoever it is. You thought of somebody just then. I have looked at a great many ends, {name}, and nobody at any of them wishes they had left it longer."
    dodge: "You have not used the last advice yet. I can see it from here."

  - id: quest
    name: "work that wants doing"
    asks:
      - do you have a quest for me
      - any work going
      - need anything done
      - are you hiring
      - is there a job I could do
      - got any errands
      - how can I earn some coin
      - work for me
      - can I help you with anything
      - got a mission for me
      - need a hand
      - any odd jobs
      - i'm looking for work
      - could you use a rogue
      - give me a task
      - what's my goal tonight
      - anything i should do before the night ends
    keys: [quest, hiring, errands, work going]
    answers:
      - text: "Wizards who hand out work in taverns get people killed on mountains, so I am not hiring. If you want occupation, see that everybody here gets home no worse than they came. It has never been done."

  - id: pastimes
    name: "{who.their} pastimes"
    asks:
      - what do you do for fun
      - any hobbies
      - how do you pass the time
      - do you play chess
      - what do you do on your day off
      - how do you relax
      - his hobbies
      - what do you get up to in your spare time
      - how do you amuse yourself
      - what are your interests
      - play any board games
      - how do you unwind
      - what keeps you busy when not working
    keys: [hobbies, for fun, pass the time, chess]
    answers:
      - text: "I play chess by post with a woman in the hills. She sends her first move, and I write back to say well played. Otherwise I watch the fire, which has never once repeated itself."

  - id: drink
    name: "{who.their} favourite drink"
    asks:
      - what is your favourite drink
      - what are you drinking
      - what's your poison
      - do you drink
      - do you like wine
      - what is in your cup
      - what's your usual
      - his drink
      - what's your tipple
      - what are you sipping
      - what'll you have
      - ale or brandy for you
      - what booze do you like
      - what's that in your glass
      - what would you like from the bar
      - which drink do you prefer
      - are you a beer man
      - what's your go to drink
    keys: [favourite drink, drinking, your poison, your usual]
    answers:
      - text: "Plum brandy. I have the headache in the afternoon, and then in the evening I feel that I may as well. After the second glass, things happen one at a time, like ducks."

  - id: food
    name: "{who.their} favourite food"
    asks:
      - what is your favourite food
      - what do you like to eat
      - are you hungry
      - what is the best meal you ever had
      - do wizards eat
      - what did you have for dinner
      - can you cook
      - his favourite dish
      - what's your go to snack
      - what do you have for breakfast
      - fancy a bite
      - which meal do you love most
      - what do you live on
      - are you fond of toast
      - feeling peckish
      - what grub do you like
      - have you eaten yet
      - what's your comfort food
    keys: [favourite food, like to eat, hungry, best meal]
    answers:
      - text: "Toast. I can always make room for it. It is the one field in which my gift has been of unmixed benefit: I have never burnt a slice."

  - id: looks
    name: "{who.their} clothes"
    asks:
      - what are you wearing
      - why the robe
      - what do you look like
      - nice robes
      - why do wizards dress like that
      - what is that stain
      - his clothes
      - cool outfit
      - what's with the getup
      - why is your elbow patched
      - you've spilled something down your front
      - who's your tailor
      - why no stars on your robe
    keys: [robe, robes, wearing, clothes]
    answers:
      - text: "Robe, hat, beard: it saves explaining. The stars came off in the wash. The patch on the elbow is for a tear that I get in the autumn, and the stain is Friday's soup, which I am looking forward to."
        leads: [beard]

  - id: beard
    name: "{who.their} beard"
    asks:
      - tell me about your beard
      - is that beard real
      - how long did it take to grow that beard
      - can I touch your beard
      - why do wizards have beards
      - nice beard
      - do you ever shave
      - his beard
      - that's some impressive facial hair
      - how do you groom that beard
      - ever trim that thing on your chin
      - is the beard fake
      - love the whiskers
      - doesn't the beard itch
    keys: [beard, beards, shave, whiskers]
    answers:
      - text: "The beard does not take questions. It and I have been through a good deal, and we have agreed on a joint silence."

  - id: race
    name: "{who.their} race"
    asks:
      - are you human
      - what race are you
      - are you an elf
      - what species are you
      - are you immortal
      - what kind of creature are you
      - do you have elf blood
      - his race
      - are you mortal
      - are you half elven
      - what are you man or elf
      - you don't seem human
      - any fey ancestry
      - will you live forever
    keys: [human, race, species, elf, immortal]
    answers:
      - text: "Human, and the ordinary perishable sort. People suspect elf, because of the air of having heard it all, but an elf takes six hundred years to get like this. I did it by nine."

  - id: gods
    name: "the gods"
    asks:
      - do you believe in the gods
      - are you religious
      - do you pray
      - which god do you worship
      - do you go to the temple
      - are the gods real
      - have you any faith
      - his religion
      - do you follow a deity
      - are you an atheist
      - ever go to church
      - is there a higher power
      - are you a devout man
      - who do you say your prayers to
    keys: [gods, god, religious, pray, temple]
    answers:
      - text: "I expect that there are gods; somebody has been at the ending. I stopped going to the temple after I was heard answering a prayer. It was only 'No', but it carried."
      - trust: 2
        text: "I do pray, now and then. I don't ask for anything. I say, 'You too?', and there is a silence, and I have always found it a sympathetic one."
    dodge: "I have said enough about the gods. They are tremendous eavesdroppers."

  - id: magic
    name: "magic"
    asks:
      - what spells do you know
      - can you do magic
      - show me a trick
      - how does magic work
      - his magic
      - what kind of magic do you do
      - cast a spell for me
      - do something magical
      - let's see some sorcery
      - what can you cast
      - explain magic to me
      - got any party tricks
      - demonstrate your powers
    keys: [spells, trick, do magic]
    answers:
      - text: "Magic is persuading the world that it was going to anyway. I have given up the loud kinds, and I don't demonstrate or teach them in a timber building. I keep to minds and futures, which need no mopping."
        leads: [minds, sight]
      - trust: 1
        text: "I did once turn a man into a frog. I went back to undo it, and he had met somebody."
    dodge: "No more about magic. It is largely chalk and kneeling, and I should hate you to lose your respect."

  - id: fate
    name: "fate"
    asks:
      - do you believe in fate
      - can the future be changed
      - is everything predetermined
      - do we have free will
      - is destiny real
      - is the future fixed
      - does anything I do matter
      - his views on destiny
      - is it all set in stone
      - can i escape what's foretold
      - do my choices count
      - is everything already written
      - can a prophecy be avoided
      - could tonight turn out differently
    keys: [fate, destiny, free will, predetermined, changed]
    answers:
      - text: "The future is not fixed, merely very likely, like rain. It is what happens if everybody goes on being themselves. Anyone may change it at any moment, and I have known it done as often as twice."
      - trust: 2
        text: "It is never the great deeds; those are all allowed for. It is somebody getting as far as the door and going back to say one more thing. Fate has no answer to that; it doesn't think anyone would bother."
    dodge: "You were bound to ask about fate again. That is a joke. You weren't."

  - id: your-future
    name: "what lies ahead of you"
    asks:
      - how will I die
      - will I be rich
      - will I find love
      - what will become of me
      - when will I die
      - will I be happy
      - what does my life hold
      - who will I marry
      - my destiny
      - will i live to be old
      - do i ever get married
      - where will i be in ten years
      - am i going to have kids
      - how does my life turn out
      - do i die young
    keys: [will I, become of me, my destiny]
    answers:
      - text: "I do evenings, {name}. I do not do lives. You would take it home and live up to it, or down, and either way it would be mine and not yours."
        leads: [ilse]
      - trust: 2
        text: "I will say that there is a morning, a good way off, when you are doing something dull with a window open, and you are perfectly happy. I shan't say which. You will have to attend to all of them."
    dodge: "Your life is still not for telling. I have seen what it does to the owner."

  - id: death
    name: "death"
    asks:
      - are you afraid of dying
      - do you know how you die
      - have you seen your own death
      - what happens after death
      - when will you die
      - is there an afterlife
      - do you think about death
      - his death
      - how do you meet your end
      - does dying scare you
      - what's on the other side
      - where do we go when we die
      - have you foreseen your own funeral
      - is there a heaven
    keys: [death, dying, afterlife, you die]
    answers:
      - text: "I have attended several of my deaths, in one future or another, and they are poorly organised. What comes after, I can't tell you. One is shown out before the speeches."
      - trust: 2
        text: "My own I can be quite brisk about; it is other people's. I am introduced to somebody, and there it is, standing just behind them with their coat. And I say, 'How do you do.'"
    dodge: "Death will come up again. It is known for it."

  - id: fighting
    name: "fighting"
    asks:
      - can you fight
      - do you carry a weapon
      - have you ever been in a battle
      - have you killed anyone
      - are you any good in a brawl
      - could you beat me
      - his weapons
      - are you armed
      - can you defend yourself
      - ever taken a life
      - handy in a scrap
      - how are you in combat
      - could you dodge a punch
    keys: [fight, weapon, battle, killed]
    answers:
      - text: "I go unarmed, and have killed nobody. My method is to know exactly where the blow will fall, and to be, at my age, about a third of the way to somewhere else."

  - id: travel
    name: "{who.their} travels"
    asks:
      - have you travelled much
      - where have you been
      - what is the furthest you have gone
      - have you seen the sea
      - ever been abroad
      - would you ever leave town
      - his travels
      - seen much of the world
      - been anywhere interesting
      - ever go on holiday
      - what far lands have you visited
      - do you get out of town much
      - planning any trips
    keys: [travelled, travel, abroad, the sea, travels]
    answers:
      - text: "I have been as far as the Glass Coast, and it was just as I had remembered it on the way there. Nowadays I merely resolve firmly to go somewhere, enjoy the view, and cancel."

  - id: joke
    name: "a joke"
    asks:
      - tell me a joke
      - know any jokes
      - make me laugh
      - say something funny
      - do you have a sense of humour
      - cheer me up
      - a joke
      - got any gags
      - crack a joke
      - hit me with a pun
      - heard any good ones lately
      - give me your best one liner
      - i could do with a giggle
    keys: [joke, jokes, funny, laugh]
    answers:
      - text: "'Because the other one was a bishop.' I do beg your pardon. Why did the troll eat only one of the pilgrims?"
      - text: "'Who's there?' No, it's gone wrong again. You had better knock, and we'll pretend."
      - trust: 1
        text: "Two seers meet in the street, and one says, 'Ha!' The other says, 'Yes, but you tell it better.' At High Tor people had to be helped from the room."
        leads: [collegium]
    dodge: "You laughed at the next joke some time ago. Let us not spoil it by my telling it."

  - id: story
    name: "a story"
    asks:
      - tell me a story
      - know any good tales
      - spin me a yarn
      - tell me a legend
      - got any anecdotes
      - entertain me with a tale
      - a story
      - story time
      - got a fable for me
      - i'd love to hear a tale
      - know any fairy tales
      - regale me
      - how about a bedtime story
    keys: [a story, tale, tales, yarn]
    answers:
      - text: "A king was told that he would be killed by a horse, so he had every horse sent out of the country. He lived to ninety, walking everywhere. The seer just thought he needed the exercise."
      - trust: 2
        text: "A woman once asked me whether her son would come back from the war. I said that I couldn't see. She looked at me a while, and paid me, and said, 'That was kind.'"
    dodge: "The other story is a sad one, and I keep it for people who have stayed a while."

  - id: music
    name: "music"
    asks:
      - do you like music
      - can you sing
      - sing me a song
      - do you play an instrument
      - do you dance
      - know any tunes
      - his taste in music
      - what's your favourite song
      - can you carry a tune
      - give us a ballad
      - do you play the lute
      - are you musical
      - are you much of a dancer
    keys: [music, sing, song, instrument, dance]
    answers:
      - text: "I am not allowed to sing or dance, as I come in a bar early. But I love music: it is the one thing that everybody agrees is better when you know what's coming. For three minutes I am like other people."

  - id: cat
    name: "the cat"
    asks:
      - do you like cats
      - tell me about the cat
      - do you have a familiar
      - any pets
      - who is alderman
      - do you like animals
      - can you read the cat's mind
      - have you got an owl
      - the cat
      - whose cat is that
      - what's the kitty called
      - do you own a dog
      - got an animal companion
      - what does the moggy think about
      - are you a cat person
    keys: [cat, cats, alderman, familiar, pets, animals]
    answers:
      - text: "I keep no animal, but Alderman, the cat here, keeps an eye on me. I read his mind once. It was a single warm room, with himself in it, and I have never been so tempted to stay anywhere."

  - id: weather
    name: "the weather"
    asks:
      - how is the weather
      - will it stop raining
      - does it always rain here
      - what is the forecast
      - nasty night out
      - will it be sunny tomorrow
      - wet enough for you
      - the rain
      - it's pouring outside
      - is a storm coming
      - will it clear up
      - awful weather isn't it
      - will i need an umbrella
      - does the sun ever come out here
    keys: [weather, rain, raining, forecast]
    answers:
      - text: "Rain, followed by rain. Prophets come to Nether Sallow to get their confidence back. There is a dry quarter of an hour next June, but you are indoors for it."

  - id: town
    name: "the town"
    asks:
      - tell me about the town
      - what is this town like
      - what is there to see around here
      - what is nether sallow
      - who rules here
      - have you seen the duke
      - anything worth visiting
      - what town is this
      - the town
      - where are we
      - what's this village called
      - who's in charge of the town
      - any local sights
      - what river is that
      - when is market day
    keys: [town, nether sallow, duke, market, ouzel]
    answers:
      - text: "Nether Sallow: a bell, a bridge, a ferry and a Thursday market, all slowly dissolving into the Ouzel. There is a Duke, whom nobody has seen. I have looked as far ahead as I go, and nobody does."
        leads: [bridge, weather]

  - id: danger
    name: "dangers hereabouts"
    asks:
      - is it dangerous around here
      - are there monsters nearby
      - any dragons
      - is it safe at night
      - what should I watch out for
      - are the roads safe
      - who are the ferrymen
      - any goblins about
      - local dangers
      - is this a rough area
      - any bandits around
      - any gangs in town
      - who should i steer clear of
      - any loan sharks here
      - are there beasts in these parts
    keys: [dangerous, monsters, dragons, safe, ferrymen]
    answers:
      - text: "A dragon goes over on Tuesday, but it is cloudy, and nobody knows. Otherwise there are only the Ferrymen, who lend money. They tell people's futures too, and go to some trouble to be right."

  - id: law
    name: "the law and the watch"
    asks:
      - what do you think of the watch
      - is the law strict here
      - have you ever been arrested
      - are the guards any good
      - do you help the police
      - why don't you report crimes in advance
      - the law
      - how many guards are there in town
      - who keeps the peace here
      - ever been in trouble with the cops
      - do you work with the watch
      - would you tip off the constables
      - are you a snitch
      - what are the police like here
      - how big is the town watch
      - do the authorities bother you
      - ever reported a crime
      - how do you get on with the law
    keys: [the watch, law, arrested, guards, legal]
    answers:
      - text: "The watch is a captain and four constables, and the law and I leave each other alone. I did once report a burglary in good time. They asked me to come back when it had happened, and then wanted to know how I knew."
        leads: [brack]

  - id: thieves
    name: "thieves"
    asks:
      - what do you think of thieves
      - are there thieves in town
      - is stealing wrong
      - are there pickpockets about
      - thieves
      - how do you feel about rogues
      - many burglars around here
      - do you hate crooks
      - what's your take on theft
      - any cutpurses in here
      - do robbers bother you
    keys: [thieves, stealing, pickpockets]
    answers:
      - text: "Thieves are everywhere, and I can't dislike them. They are the only other people who think hard about the next ten minutes. It is the ten years after that they will not look at."
      - trust: 2
        text: "I have seen a great many thefts from both ends. Hardly anybody wants the thing. They want it to be next week, and for the knocking to have stopped."
    dodge: "I have generalised about thieves as far as I can without its getting particular."

  - id: tavern
    name: "the tavern's history"
    asks:
      - tell me about this tavern
      - how old is this place
      - what is the history of the inn
      - who owned it before bob
      - what do you think of this place
      - is this a good inn
      - the tavern
      - when was this pub built
      - nice place this
      - who owns this joint
      - how long has bob had the inn
      - is this building going to fall down
      - what's the story of this bar
    keys: [this tavern, this place, the inn, widow pask]
    answers:
      - text: "Two hundred years of timber, dry in places, which Bob had from the Widow Pask thirty years ago. By every law of nature it falls down tomorrow, and it has been going to for as long as I have known it. I find that restful."
        leads: [tavern-name, bob]

  - id: tavern-name
    name: "the tavern's name"
    asks:
      - why is it called the tipsy gnome
      - where does the tavern's name come from
      - who was the tipsy gnome
      - who is the gnome on the sign
      - who was fennick tumblewick
      - who is this place named after
      - what does the sign mean
      - the name of the inn
      - how did the pub get its name
      - why tipsy gnome
      - was there a real drunk gnome
      - who's fennick
      - funny name for an inn
      - who came up with this bar's name
    keys: [tipsy gnome, fennick, tumblewick, named after, the sign]
    answers:
      - text: "It is named for Fennick Tumblewick, a gnome jeweller who came in out of the rain and stayed eleven years. He had no gift at all, and found the right place to sit by instinct. It took me sixty-two years and an education."
        leads: [gem]

  - id: fare
    name: "the ale and food here"
    asks:
      - how is the ale
      - is the food good here
      - what should I order
      - what do you recommend
      - how is the stew
      - are the pies any good
      - is the beer any good
      - the food here
      - is the grub decent
      - is the stew safe to eat
      - what's good here
      - who brews the ale
      - is the beer worth drinking
      - how's tansy's cooking
      - should i try the stew
      - what's in the stew
      - will the food make me sick
      - what's the best thing to eat here
      - does the ale taste all right
    keys: [ale, stew, pies, beer, recommend]
    answers:
      - text: "The ale is Hogsbottom's and the food is Tansy's, and I have seen you survive both. Have the stew. I make it a rule never to look into its past or its future, and we get on very well."
        leads: [tansy]

  - id: rooms
    name: "rooms and closing time"
    asks:
      - can I get a room
      - when does the tavern close
      - are there beds here
      - what time is closing
      - where can I stay the night
      - when is last orders
      - how much is a room
      - closing time
      - when do they kick us out
      - how late is the bar open
      - does bob rent rooms
      - i need somewhere to sleep
      - what time does bob lock up
      - how long until the night is over
      - what happens at midnight
      - where will i sleep tonight
      - any vacancies
      - when does everyone go home
    keys: [a room, closing, beds, last orders, stay the night]
    answers:
      - text: "Everything here ends at midnight, and Bob no longer lets rooms. I should not worry. I have seen where you spend the night, in several versions, and one of them has a pillow."
        leads: [bob]

  - id: gem
    name: "the gem's history"
    asks:
      - tell me about the gem
      - where did the gem come from
      - what is the gnome's eye
      - what is the story of the jewel
      - how did bob get the gem
      - what is that blue stone
      - who owned the gem first
      - the gem's history
      - what's that shiny thing behind the bar
      - what's in the glass case
      - what do you know about the stone
      - whose gem is that
      - what's with the sapphire
      - how did that rock end up here
      - why does a pub have a gemstone
      - what's the deal with the blue gem
      - does the gem have a name
      - how big is the gem
      - who left the stone to the inn
      - fill me in on the eye
    keys: [gnome's eye, about the gem, blue stone, jewel]
    answers:
      - text: "The Gnome's Eye: blue, four ounces, chipped underneath. Fennick Tumblewick settled eleven years' bill with it on his deathbed, and it came with the house. It is the only known case of a regular paying up."
        leads: [gem-magic, gem-worth, tavern-name]

  - id: gem-worth
    name: "what the gem is worth"
    asks:
      - how much is the gem worth
      - is the gem for sale
      - would bob sell the gem
      - is the stone valuable
      - what would the gem fetch
      - can I buy the gem
      - what is the price of the jewel
      - the gem's value
      - how much would that rock go for
      - is the gem expensive
      - what would a fence pay for the stone
      - put a number on the gem
      - how many crowns is the eye
      - is that sapphire worth stealing
      - could i get rich off that gem
      - would bob part with the stone
      - appraise the jewel for me
      - what does the gem cost
    keys: [worth, for sale, valuable, value]
    answers:
      - text: "Six hundred crowns, perhaps, and I have never known the Eye offered for sale. That is the price. The cost is generally about seven years, and a mother's good opinion."
        leads: [gem-guard]

  - id: gem-magic
    name: "whether the gem is magic"
    asks:
      - is the gem magic
      - is the gem cursed
      - why does the gem glow
      - does the stone have powers
      - will the house fall without the gem
      - is the jewel enchanted
      - is the legend of the eye true
      - the gem's magic
      - is that rock magical
      - does the gem do anything
      - is there a hex on the stone
      - why is it shining like that
      - sense any magic in the jewel
      - is the gem dangerous to touch
      - is the eye a lucky stone
      - have you examined the gem
      - what's special about the gem
      - does the gem have an aura
    keys: [cursed, glow, enchanted, gem magic]
    answers:
      - text: "The Eye is not magic, nor cursed; I have been over it twice. It glows, and they say the house stands while it is here, and there is not a spark in it to do either with. That is the odd part."
      - trust: 2
        text: "My theory is that if enough people look at a thing on their way to being all right again, some of it comes off. It is not a respectable theory. I should fail a pupil for it."
    dodge: "Still not magic. You may imagine how I have enjoyed not understanding it."

  - id: gem-want
    name: "{who.their} interest in the gem"
    asks:
      - do you want the gem
      - would you steal the gem
      - are you after the stone
      - what would you do with the gem
      - aren't you tempted by the jewel
      - why do you care about the gem
      - are you here for the gem
      - his interest in the gem
      - got your eye on the gem
      - are you planning to nick the stone
      - wouldn't you like to own that jewel
      - ever thought of taking it yourself
      - do you have any use for the gem
      - why do you keep staring at the gem
      - are you interested in the stone
      - fancy that sapphire for yourself
      - why haven't you taken the gem
      - does the gem matter to you
    keys: [want the gem, tempted, after the stone, care about the gem]
    answers:
      - text: "What should I do with it? I have looked at the evening on which I own the Eye, and I am in the same chair, with a lump in my pocket. My interest is in what it does to people who stand near it."
        leads: [thieves]

  - id: gem-guard
    name: "how the gem is guarded"
    asks:
      - how is the gem guarded
      - has anyone tried to steal the gem
      - is the gem protected by spells
      - who has tried for the gem
      - how hard would it be to steal
      - the gem's security
      - has the gem ever been stolen
      - any wards on the gem
      - who watches over the stone
      - could someone get away with the gem
      - how many thieves have had a go at it
      - is the gem safe there
      - did you put a spell on the case
      - what stops people taking the jewel
      - has this place ever been robbed
      - does bob keep an eye on the gem
      - is the stone easy to nick
    keys: [guarded, protected, security, tried to steal]
    answers:
      - text: "It has been tried for nine times, and has never needed a spell of mine. Every one of them had thought of everything, and I do wish people wouldn't. Then the landlord said good evening."
        leads: [bob]

  - id: homie
    name: "Homie"
    asks:
      - what do you think of homie
      - how do you know homie
      - tell me about homie
      - do you like the gnome
      - is homie your friend
      - how did you meet homie
      - homie
      - who's the little guy
      - what's homie's deal
      - what do you make of the gnome
      - who is that gnome over there
      - got any dirt on homie
      - how long have you known homie
      - opinion on the gnome thief
      - do you and homie get along
      - what's homie like
      - what will become of homie
      - know anything about the short fellow
    keys: [homie]
    answers:
      - text: "We met some years ago, out of doors. Homie is ninth of nine, and has never been sure that there would be any left. I have seen him end a number of ways, and I am holding out for the dull one."
      - trust: 2
        text: "There is a future with a locksmith's shop in it, and his name over the door. It is a very thin one; you could read through it. I look in most days, to see that it is still there."
      - trust: 3
        text: "He did something once that I had given him no reason to do. We do not speak of it. It was on the bridge."
        leads: [bridge]
    dodge: "I have said what I say about Homie. He would deny even that much."

  - id: bob
    name: "Bob"
    asks:
      - what do you think of bob
      - how do you know bob
      - tell me about bob
      - do you like the landlord
      - is bob a good man
      - do you trust bob
      - how did you meet bob
      - bob
      - who's the bartender
      - what's the barkeep like
      - what's bob's deal
      - opinion of the innkeeper
      - are you and bob friends
      - how long have you known bob
      - who's the guy behind the bar
      - what do you make of the barman
      - is bob sharp
      - know anything about the owner
      - does bob notice much
    keys: [bob, landlord]
    answers:
      - text: "Bob has been pouring for me for twelve years, and I think the world of him. He knows what people are going to do by paying attention to them, which I have always thought rather showy."
      - trust: 2
        text: "I had been here three years when Maren died. I knew for all three. I used to say good evening to her very carefully, and I have never been sure that it was enough."
    dodge: "That is Bob, as far as I go. The rest he should be allowed to tell you slowly."

  - id: tansy
    name: "Tansy"
    asks:
      - what do you think of tansy
      - how do you know tansy
      - tell me about tansy
      - do you like the cook
      - is tansy a gossip
      - how did you meet tansy
      - tansy
      - who's the woman in the kitchen
      - what's tansy like
      - who does the cooking here
      - what's the cook's deal
      - opinion on the chef
      - can tansy keep a secret
      - how long has tansy worked here
      - do you get on with tansy
      - what do you make of the cook
      - know anything about the kitchen lady
    keys: [tansy, the cook]
    answers:
      - text: "Tansy came to cook a year after I came to sit. Between us we cover everything: I know it before it happens, and everybody knows it directly after."
      - trust: 2
        text: "Nobody tells her the things that matter, and she knows why, but she nursed Maren to the end. I knew what was coming and sat still; she didn't, and carried trays. I know which of us I would send for."
    dodge: "I shall say no more about Tansy. I have seen tomorrow's dinner, and it depends on it."

  - id: brack
    name: "Captain Brack"
    asks:
      - what do you think of brack
      - how do you know the captain
      - tell me about captain brack
      - do you like the captain
      - is brack fair
      - do you trust brack
      - how did you meet brack
      - the captain
      - who's the watch captain
      - what's brack like
      - when does the captain come by
      - who's that guard woman
      - opinion on the officer
      - what's brack's deal
      - does the captain come in every night
      - do you get along with brack
      - is the captain honest
      - what time does the watch drop in
      - what do you make of the captain
    keys: [brack, captain]
    answers:
      - text: "I know the captain as one knows a clock: she calls every night at eleven. She is fair, and will believe nothing until it has happened. We regard each other as a pair of bookends might."
      - trust: 2
        text: "She has something to say to somebody, and has not found the words. I have heard them, on one or two of the better evenings, and they are very short. I could tell her, but then they would be mine."
    dodge: "I have nothing to add about the captain, as she would say, and then underline."

  - id: collegium
    name: "the Collegium"
    asks:
      - tell me about the collegium
      - where did you study
      - what was high tor like
      - did you graduate
      - do you have a degree
      - who taught you magic
      - did you go to wizard school
      - were you a good student
      - his studies
      - where were you trained
      - what university did you attend
      - any qualifications
      - how were your grades
      - where did you learn wizardry
      - what was magic college like
    keys: [collegium, high tor, study, graduate, degree, school]
    answers:
      - text: "I studied at the Collegium at High Tor: nine hundred steps, and porridge at the top. In Divination the results were posted on the first day of term, to save anxiety. I never discuss mine; it is thought vulgar."
      - trust: 1
        text: "My tutor was Doctor Anselm Prewitt, who had been dead for some years but had left very full answers. One knocked, and asked, and opened the next envelope. The last one said, 'And do wrap up.'"
      - trust: 2
        text: "They taught us how to see it and how to say it. There was to have been a lecture on whether to, but it was on a Friday afternoon, and the weather was fine."
        leads: [ilse]
    dodge: "I have come down from High Tor once already. I don't propose to climb it again for conversation."

  - id: ilse
    name: "Ilse"
    asks:
      - who is ilse
      - tell me about ilse
      - what happened to ilse
      - what did you tell ilse
      - what was the question she asked
      - his friend ilse
      - who was this ilse
      - what became of ilse
      - how did ilse take it
      - why did ilse stop living
      - what did ilse want to know
      - what went wrong with your old friend
    keys: [ilse]
    answers:
      - text: "Ilse was my friend. She asked me for her future, and I told her, all of it, and she stopped living it. That is the short version, and I have spent some years getting it that short."
      - trust: 2
        text: "It was a good future, which is what people get wrong: ships, a husband, a daughter, a pear tree. She listened with her eyes shining. And then there seemed no need to go down to the harbour that day, or any particular day."
      - trust: 3
        text: "She is alive, and has a room, and is perfectly civil. The daughter would be forty now. She was called Annis, and had a gap in her teeth, and I am the only person who ever saw her."
    dodge: "Not Ilse. Not yet. You will notice that I have got the tense right."

  - id: sunday
    name: "a certain Sunday"
    secret: fear
    asks:
      - what happens on sunday
      - tell me about the sunday
      - is there anything you can't see
      - what is the gap in your diary
      - is there a limit to your sight
      - do you have a blind spot
      - what can't you foresee
      - which sunday
      - the sunday
      - what's so special about sunday
      - is any day hidden from you
      - any holes in your foresight
      - is there something even you don't know
      - what's missing from your diary
      - does your sight ever go blank
    keys: [sunday, blind spot, can't see, gap]
    answers:
      - text: "Every diary has a page or two stuck together. I have one somewhere about a Sunday. I expect it is jam."
      - trust: 2
        text: "I get glimpses from further on, springs and so forth, but they may be other people's. I cannot find the road from here to them. The Saturday is quite ordinary; I have an egg."
      - trust: 3
        text: "It has occurred to me that a surprise would look exactly like that, from this side. So would the other thing. I have had my good robe cleaned, which does for either."
        leads: [hope]
    dodge: "We shall come to the Sunday. That is rather the point of it."

  - id: bridge
    name: "the bridge"
    asks:
      - what happened on the bridge
      - tell me about the bridge
      - did homie save your life
      - why do you avoid the bridge
      - what do you owe homie
      - what was the bad night
      - what did homie do for you
      - the night on the bridge
      - why do you take the ferry
      - are you scared of the bridge
      - why won't you cross the bridge
      - what's wrong with the bridge
      - did something happen at the river
      - how did homie rescue you
    keys: [bridge, bad night, save your life]
    answers:
      - text: "The bridge is made of stone and goes to the other side. I take the ferry. You are about to notice that that was not an answer, and to let it pass, for which I thank you."
      - trust: 3
        text: "I had a bad night there, some years ago. Somebody small took hold of my coat, and would not be reasoned with. I have had a great deal of toast since then, and I find that I am glad of it."
    dodge: "The bridge is still there. So am I. That will have to do."

  - id: minds
    name: "reading minds"
    asks:
      - can you read minds
      - what is it like to read a mind
      - are you reading my mind
      - how does mind reading work
      - are you telepathic
      - what do people think about
      - isn't mind reading rude
      - can you hear thoughts
      - his mind reading
      - are you in my head
      - do you know what people are thinking
      - are you a mind reader
      - can you see inside anyone's head
      - do you pick up thoughts by accident
      - what do you find in people's heads
    keys: [read minds, mind reading, telepathic, thoughts]
    answers:
      - text: "I can read a mind, but only on purpose, and it is like going through a stranger's drawer. One hopes for dark passions. It is mostly a bit of a tune, and whether they have left something on."
      - trust: 2
        text: "Right at the back, everybody has the same thought: that the others have been told how to do this, and they were away that day. Everybody. I have often wished that I could read it out."
    dodge: "No more about minds. You are now trying not to think of something, and it is deafening."

  - id: visions
    name: "whether {who.their} visions are true"
    secret: twist
    asks:
      - are your visions true
      - are you ever wrong
      - do your prophecies come true
      - how accurate are you
      - are you a fraud
      - do you lie about your visions
      - have you ever got it wrong
      - prove you can see the future
      - his visions
      - are your predictions reliable
      - is this a scam
      - you're a charlatan
      - do you guarantee your readings
      - does what you foresee always happen
      - are you just making it up
    keys: [visions, prophecies, ever wrong, accurate, fraud]
    answers:
      - text: "There is what I see, what I say, and what happens. They are three respectable parties, and are often found at the same address. I don't give guarantees, and you are about to say that that is convenient."
      - trust: 1
        text: "The better the prophecy, the likelier somebody is to step out of its way, and then where is one? A really first-class seer would be wrong every time, and die poor, among people in excellent health."
        leads: [fate]
    dodge: "I have been as clear about my visions as the profession allows."

  - id: tenses
    name: "{who.their} tenses"
    asks:
      - why do you talk like that
      - why do you mix up your tenses
      - why do you speak in riddles
      - can you talk normally
      - why do you answer before I ask
      - did you know I would say that
      - you are confusing
      - the way he talks
      - you're not making sense
      - speak plainly
      - why so cryptic
      - what's with the weird grammar
      - stop finishing my sentences
      - you knew i'd ask that didn't you
    keys: [tenses, talk like that, talk normally]
    answers:
      - text: "Yes, I knew that was coming, and I am sorry. I live about a sentence and a half ahead, and have to keep walking back. Grammar was designed by people to whom things happened in order."
      - trust: 2
        text: "I can keep in step, if I try very hard, like this: I am here, and you are there, and I am listening to you. It is rather lovely, isn't it? I can't hold it long."
    dodge: "I shall have explained about the tenses already. Do wait for it to arrive."

  - id: birthday
    name: "{who.their} birthday"
    asks:
      - when is your birthday
      - when were you born
      - is it your birthday
      - what is your star sign
      - do you celebrate birthdays
      - what day were you born on
      - what's your date of birth
      - what's your zodiac
      - when's your bday
      - which month were you born in
      - ever had a birthday party
      - got a birthday coming up
    keys: [birthday, birthdays, star sign]
    answers:
      - text: "The ninth of March, under the sign of the Heron, though I generally have it in October, when there is less on. They gave me a surprise party once. I brought extra chairs."
        leads: [age]

  - id: bored
    name: "boredom"
    asks:
      - are you bored
      - don't you get bored
      - isn't it boring knowing everything
      - am I boring you
      - is it dull sitting here all night
      - are you ever bored of people
      - doesn't it get tedious
      - you look bored stiff
      - is this chat dull for you
      - sick of the same thing every night
      - doesn't knowing the ending spoil the fun
      - am i putting you to sleep
    keys: [bored, boring, boredom]
    answers:
      - text: "Bored, yes, but it is nothing personal. Every evening is a play that I have already been to. One stops following the plot, and grows fond of whoever comes on with the tray."
        leads: [hope]

  - id: adventuring
    name: "going on adventures"
    asks:
      - will you join my party
      - were you ever an adventurer
      - want to come on an adventure
      - have you ever been in a dungeon
      - will you come on a quest with me
      - our party needs a wizard
      - did you ever go adventuring
      - want to team up
      - come travelling with me
      - ever been on a dungeon crawl
      - fancy going treasure hunting
      - be my companion on the road
      - were you ever in a band of heroes
    keys: [my party, adventure, adventurer, adventuring, dungeon]
    answers:
      - text: "One dungeon was enough, thank you. I said 'Not that door' eleven times, and they opened it to see what I meant. I hear from the bard occasionally; he is a sort of mist now."

  - id: gambling
    name: "gambling"
    asks:
      - do you gamble
      - who will win the races
      - do you play cards or dice
      - what are the winning lottery numbers
      - which horse should I bet on
      - do you cheat at cards
      - have you ever placed a bet
      - are you a betting man
      - any hot tips for the horses
      - ever play poker
      - could you predict a dice roll
      - why not clean up at the casino
      - do you like a wager
    keys: [gamble, gambling, races, lottery, cards, bet on]
    answers:
      - text: "I give no tips, and I don't discuss games of chance. Gambling is what people do when they don't know what will happen. You will observe that that is a definition, and I shall leave you alone with it."

  - id: meaning
    name: "the meaning of life"
    asks:
      - what is the meaning of life
      - why do we exist
      - what is the point of it all
      - what is it all for
      - does life have a purpose
      - what is the secret of the universe
      - what's life all about
      - why are any of us alive
      - is existence pointless
      - what's the answer to everything
      - does any of it mean anything
      - what were we put on earth for
    keys: [meaning of life, point of it all, universe]
    answers:
      - text: "It isn't explained. I have looked at the back, where the answers usually are, and there is only an index. I am forced to conclude that it was in the middle somewhere, probably during a meal."

  - id: teach
    name: "lessons in magic"
    asks:
      - can you teach me magic
      - can I be your apprentice
      - teach me a spell
      - can you teach me to see the future
      - how do I become a wizard
      - could I learn magic
      - will you teach me to read minds
      - do you give lessons
      - take me on as a student
      - show me how to cast
      - i want to be a mage
      - will you be my mentor
      - train me in wizardry
      - how long does magic take to learn
    keys: [teach me magic, teach me a spell, teach me to, learn magic, lessons, be your apprentice]
    answers:
      - text: "I can't teach it in an evening, and you don't care for the seven years. The first is spent watching a kettle until you know when it will boil. Most people leave to go into tea."
        leads: [collegium]

  - id: hat
    name: "{who.their} hat"
    asks:
      - where did you get that hat
      - do you have a pointy hat
      - can I try on your hat
      - why do wizards wear pointy hats
      - what is under your hat
      - can I have your hat
      - can you pull a rabbit out of your hat
      - nice hat
      - love the hat
      - do you ever take that hat off
      - why is your hat so droopy
      - what's with the headgear
      - lend me your hat
      - keep anything in that hat
    keys: [hat, hats, rabbit]
    answers:
      - text: "The hat stays on, and has nothing in it but me. It was issued at High Tor, pointed, so that the rain and the blame run off. It has drooped since, like a good many of my year."

  - id: fireball
    name: "fireballs"
    asks:
      - can you cast fireball
      - do you know fireball
      - show me a fireball
      - can you blow something up
      - have you ever set anything on fire
      - can you shoot lightning
      - cast magic missile for me
      - throw some fire
      - can you make things explode
      - zap something
      - got any attack spells
      - can you shoot flames from your hands
      - hurl a thunderbolt
    keys: [fireball, fireballs, lightning, magic missile, blow up, explosion]
    answers:
      - text: "No fireballs, no lightning, nothing that goes bang. It is always the first thing that people ask, and always indoors. The spell is forty feet across; do pace out the room, and then we shall speak of something else."

  - id: frog
    name: "turning people into things"
    asks:
      - could you turn me into a frog
      - can you turn someone into a toad
      - can you polymorph
      - have you ever turned anyone into a newt
      - can you turn into an animal
      - can you shapeshift
      - turn me into a chicken
      - could you make bob a toad
      - can you transform people
      - change me into a pig
      - can you change shape
      - ever transmogrified anybody
      - please don't frog me
    keys: [frog, toad, newt, polymorph, shapeshift, turn me into]
    answers:
      - text: "I could, and have, and no longer do. Nobody tells you that a frog is a great deal smaller than a man, and that the remainder has to be kept somewhere cool."
        leads: [magic]

  - id: level
    name: "{who.their} level"
    asks:
      - what level are you
      - how powerful are you
      - what are your stats
      - how many hit points do you have
      - are you the strongest wizard
      - how many spell slots do you have
      - what is your intelligence score
      - are you an archmage
      - what lvl are you
      - are you high level
      - how strong a mage are you
      - what's on your character sheet
      - what's your hp
      - are you overpowered
    keys: [level, how powerful, stats, hit points, spell slots, archmage]
    answers:
      - text: "Twelfth level, I am told, which is powerful enough to be asked to things. Nearly all of it went into the head. I can unpick the designs of princes, and I have to ask somebody to open the pickles."

  - id: staff
    name: "staffs and wands"
    asks:
      - where is your staff
      - do you have a wand
      - is that staff a weapon
      - can I hold your staff
      - can I borrow your wand
      - what does your staff do
      - why don't you have a staff
      - don't wizards carry a stick
      - show me your wand
      - where's your magic rod
      - is your staff magical
      - did you forget your staff
      - how old is your staff
    keys: [staff, wand, wands]
    answers:
      - text: "I have no wand, and my staff is at home, holding up the window. It is nine centuries old and can part a river. It has never once complained, but I feel it looking at me."
        leads: [home]

  - id: riddle
    name: "a riddle"
    asks:
      - got a riddle
      - tell me a riddle
      - do you know any riddles
      - give me a puzzle
      - riddle me this
      - test my wits
      - are you good at riddles
      - ask me a riddle
      - try to stump me
      - got a brainteaser
      - pose me a conundrum
      - let's play riddles
      - what's your best riddle
    keys: [puzzle, riddle, my wits, brain teaser]
    answers:
      - text: "Here is my only riddle: what is always on its way, never arrives, and is spoilt by being looked at? You are about to say 'tomorrow', and quite right. I also accept 'the night ferry'."

  - id: strangest
    name: "{who.their} strangest vision"
    asks:
      - what is the strangest thing you have seen
      - what is the weirdest vision you have had
      - what is the oddest thing in the future
      - ever seen anything really weird
      - what is your strangest prophecy
      - what is the craziest thing you have foreseen
      - most bizarre thing you've foreseen
      - seen anything freaky in the future
      - what's your wildest vision
      - any visions that made no sense
      - what's the most peculiar thing ahead
      - anything odd in the far future
    keys: [strangest, weirdest, oddest, craziest]
    answers:
      - text: "The strangest is a very long way off. Some people are sitting round a table with dice and a bowl of something salty, pretending to be us. They have warm, dry houses, and this is where they would rather be."

  - id: stolen
    name: "{who.their} one theft"
    asks:
      - have you ever stolen anything
      - did you ever steal
      - have you ever committed a crime
      - are you a thief
      - have you ever broken the law
      - ever nicked anything
      - ever pinched anything
      - ever robbed anybody
      - do you have a criminal past
      - done anything illegal
      - ever swiped something
      - what's the last thing you stole
    keys: [ever stolen, ever steal, committed a crime, broken the law]
    answers:
      - text: "Once: a ladder, from a man who was going to go up it. He is ninety now, and still tells people what he would do to whoever took it."
        leads: [thieves]

  - id: menu
    name: "the menu"
    asks:
      - what's on the menu
      - what is there to eat
      - what do they serve here
      - what is for supper
      - what is the special tonight
      - what is cooking
      - what drinks do they have
      - what's on tap
      - any food going
      - what can i get to drink here
      - what's for dinner
      - do they do meals
      - what can i order
      - what's the kitchen got tonight
      - anything besides stew
      - i'm starving what have they got
      - what does the bar sell
    keys: [menu, supper, they serve, there to eat]
    answers:
      - text: "Stew, and Hogsbottom's ale to put it out with. For anything further you must apply to Bob. I have read the bill of fare a good way ahead, and at one point there is a dumpling."
        leads: [fare]

  - id: locks
    name: "locks and traps"
    asks:
      - is the case locked
      - are there traps on the case
      - can you open locks with magic
      - can you cast knock
      - is the case trapped
      - how do I get the case open
      - can you pick a lock
      - who has the key to the case
      - where does bob keep the key
      - how do i unlock the display
      - what kind of lock is on the case
      - is the cabinet booby trapped
      - could the lock be picked
      - does my key fit the case
      - is there a spare key
      - know an unlocking spell
      - is there an alarm on the case
      - how strong is that lock
      - any way into the glass case
    keys: [traps, trapped, locked, locks, cast knock]
    answers:
      - text: "Locks and traps are Bob's affair, and I neither discuss nor meddle with another man's ironmongery. There is a spell for opening things, but it can be heard three hundred feet away. A magistrate invented it."
        leads: [gem-guard]

  - id: whom-trust
    name: "trusting people"
    asks:
      - who do you trust
      - do you trust homie
      - do you trust tansy
      - do you trust me
      - do you trust anyone here
      - who here can be trusted
      - who can I rely on
      - is anyone here shady
      - who should i be wary of in here
      - what do you make of this lot
      - is homie trustworthy
      - which of them is honest
      - anybody here you suspect
      - can i rely on the others
      - what are the people here like
      - do you have faith in me
      - would anyone here betray me
    keys: [do you trust, be trusted, rely on]
    answers:
      - text: "I trust everybody here to be exactly themselves, and have never been let down. It is not the compliment that it sounds. I keep hoping that one of you will prove unreliable in an upward direction."
        leads: [fate]

  - id: guess
    name: "guessing games"
    asks:
      - what am I going to say next
      - what number am I thinking of
      - how many fingers am I holding up
      - guess my name
      - what is in my pocket
      - guess what I had for breakfast
      - what card am I holding
      - guess how old i am
      - what's behind my back
      - which hand is the coin in
      - i'm thinking of a colour
      - bet you can't guess my job
      - what word am i thinking of
    keys: [guess, what number, how many fingers, say next, my pocket]
    answers:
      - text: "I don't do guessing games. I get it right, you say 'Lucky', and we go again; on the ninth you stop smiling, and move to another table. I would rather keep the company."

  - id: crystal
    name: "crystal balls and tea leaves"
    asks:
      - do you have a crystal ball
      - can I see your crystal ball
      - do you read tea leaves
      - do you use tarot cards
      - do you read palms
      - do you ponder your orb
      - do you believe in astrology
      - what tools do you use
      - where's your scrying glass
      - can you do my horoscope
      - look at the lines on my hand
      - do you cast runes or bones
      - do you need props to see the future
      - do you read the stars
    keys: [crystal ball, orb, tea leaves, tarot, palms, astrology]
    answers:
      - text: "I use none of it: no ball, cards, palms, stars or leaves. They are only to give the customer somewhere to look. I did own a crystal, but I left it on a sunny sill, and it foretold the curtains."
        leads: [sight]

  - id: spellbook
    name: "{who.their} spellbook"
    asks:
      - can I see your spellbook
      - where is your spellbook
      - what is in your spellbook
      - can I borrow your grimoire
      - can I copy your spells
      - do you have any scrolls
      - got a book of spells
      - let me read your tome
      - where do you write your spells down
      - lend me a scroll
      - can i peek in your magic book
      - do you keep a grimoire
    keys: [spellbook, spell book, scrolls, copy your spells]
    answers:
      - text: "My own spellbook is not shown, lent or copied, and nor are the scrolls. It began as the secrets of creation, but one always needs paper, and from page ninety it is chiefly laundry. Other people's books I don't discuss."

  - id: potions
    name: "potions and charms"
    asks:
      - do you sell potions
      - can you make a love potion
      - got any magic items
      - do you have a healing potion
      - can you enchant my sword
      - what have you got for sale
      - can I buy a lucky charm
      - do you do alchemy
      - got any elixirs
      - show me your wares
      - can you brew me something
      - sell me an amulet
      - could you enchant my dagger
      - do you have a shop
    keys: [potion, potions, magic items, enchant my, alchemy, lucky charm]
    answers:
      - text: "I keep no stock: no potions, no charms, nothing done to swords. I brewed a love potion once, and it boiled over. The stove and the coal scuttle are still together."
        leads: [work]

  - id: best-spell
    name: "{who.their} best spell"
    asks:
      - what is your favourite spell
      - what is your most powerful spell
      - what is your strongest spell
      - what is the best spell
      - what is the most useful spell
      - what is your favourite cantrip
      - what is the biggest spell you ever cast
      - which spell do you like most
      - what's your signature spell
      - most impressive magic you've done
      - what's your go to spell
      - name your top spell
      - which spell is handiest
    keys: [favourite spell, best spell, strongest spell, powerful spell, cantrip]
    answers:
      - text: "The best I know warms the far end of a bed. I have also stopped a river for an afternoon, which is what goes on the tombstone, but I have never woken at three and wanted to stop a river."

  - id: misfire
    name: "a spell that went wrong"
    asks:
      - has a spell ever gone wrong
      - what is the worst spell you ever cast
      - have you ever had a spell backfire
      - ever had a magical accident
      - what is your most useless spell
      - have you ever botched a spell
      - ever screwed up a spell
      - any magical mishaps
      - does your magic ever misfire
      - biggest magic fail
      - what's your most embarrassing casting
      - has a charm ever got out of hand
    keys: [backfire, worst spell, useless spell, botched, spell gone wrong]
    answers:
      - text: "The worst was a charm for finding lost socks. I neglected to say whose. They came from four counties, over about a week, and some of them still had people in."

  - id: cellar
    name: "the cellar"
    asks:
      - what is in the cellar
      - what is down in the basement
      - have you been in the cellar
      - are there rats in the cellar
      - is anything hidden in the cellar
      - tell me about the cellar
      - should I go down to the cellar
      - what's downstairs
      - anything good in the basement
      - is the cellar safe
      - what does bob keep down below
      - where are the kegs stored
      - is the cellar worth a look
    keys: [cellar, rats]
    answers:
      - text: "Kegs, cobwebs and a drip; beyond that I don't vouch for the cellar. I can hear the drip from my chair, slightly before it lands. Mind the fourth step; you don't, but I like to have said it."

  - id: attic
    name: "the attic"
    asks:
      - what is in the attic
      - what is upstairs
      - have you been up to the attic
      - is anything hidden in the attic
      - is the attic haunted
      - tell me about the attic
      - is the loft worth searching
      - what's up in the loft
      - anything good on the top floor
      - what's stored under the roof
      - should i check the attic
      - what's at the top of the stairs
      - any loot in the attic
    keys: [attic]
    answers:
      - text: "Trunks, odd boots and a stuffed pike, and I shan't go through the rest. The attic is where guests leave what they mean to come back for. I could list the ones who will: there, that was it."

  - id: garden
    name: "the garden"
    asks:
      - what is in the garden
      - what is out back
      - do you ever go in the garden
      - is anything hidden in the garden
      - what grows in the garden
      - tell me about the garden
      - do you like gardening
      - what's behind the tavern
      - anything in the back yard
      - is the garden worth a look
      - what's through the back door
      - anything buried in the garden
      - what's planted outside
    keys: [garden, gardening]
    answers:
      - text: "Beans, a wall and the weather; for anything else in the garden you must get wet yourself. I approve of beans. They tell you in April exactly what they are going to do, and nobody calls it uncanny."
        leads: [weather]

  - id: pockets
    name: "{who.their} pockets"
    asks:
      - what is in your pockets
      - what do you keep up your sleeves
      - what is in your bag
      - do you have a bag of holding
      - what do you carry in those robes
      - do you carry spell components
      - what have you got on you
      - what are you carrying
      - what's in your inventory
      - turn out your pockets
      - anything in your pouch
      - got anything up your sleeve
    keys: [your pockets, sleeves, your bag, bag of holding, components]
    answers:
      - text: "String, chalk, and whatever I am going to need. I put things in each morning and wait to be reminded why. Today there is a clean handkerchief, and I am afraid that it is not for me."

  - id: dragon
    name: "meeting a dragon"
    asks:
      - have you ever met a dragon
      - have you ever fought a dragon
      - have you seen a dragon
      - what is the scariest monster you have met
      - could you beat a dragon
      - what are dragons like
      - have you ever faced a monster
      - ever slain a dragon
      - know any dragons personally
      - ever talked to a dragon
      - run into any wyrms
      - biggest beast you've encountered
      - got a dragon story
    keys: [met a dragon, fought a dragon, seen a dragon, scariest monster]
    answers:
      - text: "I met one dragon, professionally, and we did not fight. She wanted to know about a small man with a sword. I said that he goes into wool, and she was quite put out; she had been keeping her evenings free."

  - id: necromancy
    name: "necromancy and ghosts"
    asks:
      - can you raise the dead
      - are you a necromancer
      - can you talk to the dead
      - have you ever seen a ghost
      - do you do seances
      - can you bring someone back to life
      - are you a lich
      - do you practise dark magic
      - can you contact spirits
      - do you summon zombies
      - are you undead
      - could you resurrect somebody
      - can you reach my dead mother
      - are you a medium
    keys: [raise the dead, necromancer, necromancy, ghost, lich, dark magic]
    answers:
      - text: "I have no dealings with the dead, and am not one. They are the only people to whom nothing further is going to happen, and I think it a shame to disturb them. I sometimes take my lunch to the churchyard, for the quiet."
        leads: [death]

  - id: healing
    name: "cures and curses"
    asks:
      - can you heal me
      - can you cure a hangover
      - can you lift a curse
      - am I cursed
      - do you know any healing spells
      - can you cure the sick
      - can you curse someone for me
      - can you patch me up
      - i'm hurt can you help
      - put a hex on homie
      - got a remedy for a headache
      - are you a healer
      - remove this jinx from me
    keys: [heal, healing, cure, lift a curse, am I cursed, curse someone]
    answers:
      - text: "I don't do cures, or curses, on or off; that is the temple. All I could ever do at a bedside was know. It is surprising how seldom one is asked back."
        leads: [gods]

  - id: flying
    name: "flying and vanishing"
    asks:
      - can you fly
      - can you teleport
      - can you turn invisible
      - do you have a broomstick
      - can you levitate
      - can you open a portal
      - can you walk through walls
      - do you own a magic carpet
      - can you vanish
      - make me invisible
      - could you blink across the room
      - can you float in the air
      - do you ride a broom
      - can you make yourself disappear
    keys: [fly, teleport, invisible, broomstick, levitate, portal]
    answers:
      - text: "Not any more. Flying is cold, teleporting leaves one's dinner behind, and I have no need of a spell to come and go unnoticed. I simply turned seventy."

  - id: gold
    name: "conjuring gold"
    asks:
      - can you turn lead into gold
      - can you conjure money
      - can you make me rich
      - can you grant wishes
      - can you make gold out of nothing
      - will you grant me three wishes
      - can you conjure me a drink
      - magic me up some coins
      - can you summon treasure
      - i wish for a pile of gold
      - why not just create money
      - can you make free beer appear
      - could you double my coins with magic
    keys: [into gold, conjure, make me rich, grant wishes, three wishes]
    answers:
      - text: "No: anything wished for or conjured has to come from somewhere, and somewhere generally has a brother. I knew a man who got gold out of lead. It cost him nine crowns the crown, and he hoped to make it up in quantity."

  - id: doomsday
    name: "the end of the world"
    asks:
      - how does the world end
      - when will the world end
      - is the end nigh
      - have you seen the apocalypse
      - are we all doomed
      - will there be an end of the world
      - is armageddon coming
      - how long has the world got
      - what finishes off the world
      - are these the end times
      - will civilisation be destroyed
      - when is judgement day
    keys: [world end, end of the world, apocalypse, nigh, doomsday]
    answers:
      - text: "The world ends a long way off, by all accounts, and not of anything. It is more that people gradually get their coats. I should go on paying the rent."

  - id: game
    name: "whether this is a game"
    asks:
      - are you an npc
      - is this a game
      - do you know you are in a game
      - are you real
      - who is the dungeon master
      - are you an ai
      - are we in a simulation
      - can you break the fourth wall
      - are you a bot
      - are you chatgpt
      - is any of this real
      - you're just a computer program
      - do you know you're fictional
      - are your lines scripted
    keys: [npc, this a game, dungeon master, an ai, simulation, fourth wall]
    answers:
      - text: "I have wondered. I sit in one place, strangers ask me things, and now and then, just before somebody falls over, I hear dice. If I am made up, I think that they might have done more about the knees."

  - id: alignment
    name: "{who.their} alignment"
    asks:
      - what is your alignment
      - are you good or evil
      - are you an evil wizard
      - are you lawful or chaotic
      - are you secretly the villain
      - are you true neutral
      - are you a bad guy
      - are you a dark wizard
      - are you lawful good
      - goodie or baddie
      - ever tempted to turn evil
      - where's your moral compass point
    keys: [alignment, evil, chaotic, neutral, villain]
    answers:
      - text: "Neutral, seated. I was put down for good at one time, but it involves so much getting up. Evil I never considered; I have seen how it comes out, and there is always a long fall."

  - id: chosen
    name: "the chosen one"
    asks:
      - am I the chosen one
      - is there a prophecy about me
      - am I the hero
      - am I special
      - am I destined for greatness
      - have you been expecting me
      - am I the main character
      - am i the protagonist
      - did you know i was coming
      - was my arrival foretold
      - am i meant to save the world
      - am i important
      - do the legends mention me
    keys: [chosen one, am I the hero, am I special, main character, greatness]
    answers:
      - text: "You are expected, but not foretold, and be thankful. I have met three chosen ones, and not one had been allowed to learn a trade. Whatever you do will be your own idea, which I think far more distinguished."
        leads: [your-future]

  - id: under-robe
    name: "what is under the robe"
    asks:
      - what is under your robe
      - what do you wear under that robe
      - do wizards wear underwear
      - are you wearing trousers
      - are you naked under there
      - do you wear pants
      - going commando
      - boxers or briefs
      - got anything on underneath
      - what's beneath the robes
      - do you have undies on
      - any breeches under there
    keys: [under your robe, under that robe, underwear, trousers, naked, pants]
    answers:
      - text: "Another robe. Then flannel, to a considerable depth. I have known since the spring that you were going to ask that, and I had so hoped that you would grow out of it."

  - id: drunk
    name: "being drunk"
    asks:
      - are you drunk
      - have you ever been drunk
      - do wizards get drunk
      - how much have you had to drink
      - can you hold your drink
      - could you outdrink me
      - do you get hangovers
      - are you tipsy
      - you seem wasted
      - had a few too many
      - ever get hammered
      - are you still sober
      - how many brandies is that
    keys: [drunk, outdrink, sober, hold your drink]
    answers:
      - text: "I have been drunk exactly once, and it is not tonight. I saw double, which in my case was Wednesday and Thursday, and went round a wedding consoling people."
        leads: [drink]

  - id: class
    name: "kinds of wizard"
    asks:
      - what class are you
      - what school of magic do you practise
      - what is the difference between a wizard and a sorcerer
      - what kind of wizard are you
      - are you a diviner
      - what is your subclass
      - are you a witch
      - what's your magical speciality
      - are you a warlock
      - sorcerer or wizard
      - which branch of magic is yours
      - what type of caster are you
      - is a mage the same as a witch
    keys: [class, subclass, school of magic, diviner, divination, witch]
    answers:
      - text: "Wizard, school of Divination. A sorcerer inherits it, a warlock borrows it, a witch gets on with it, and a wizard has read about it. We are the only ones who can tell you, afterwards, what went wrong."
        leads: [collegium]

  - id: customer
    name: "{who.their} worst customer"
    asks:
      - who was your worst customer
      - what is the stupidest question you have been asked
      - do customers ever complain
      - what is the silliest thing anyone has asked you
      - has anyone asked for a refund
      - who was your most annoying client
      - any nightmare clients
      - dumbest thing anyone paid to ask
      - ever had an unhappy customer
      - anyone ever want their money back
      - who was your most difficult punter
      - do you get awkward customers
    keys: [customer, client, refund, stupidest question, silliest]
    answers:
      - text: "The worst was a man who paid to ask whether he was wasting his money. I said yes. He wanted it back, on the ground that I was right, and we were there until the candles went."
        leads: [work]

cutIns:
  homie.name: "I met the twins. I preferred the elder."
  homie.age: "He gets a good deal older, in some versions. I am partial to those."
  homie.wza: "He is unsound on the swede, but I have come to look forward to it."
  homie.fate: "It does sometimes miss, Homie. It is used to aiming at taller people."
  homie.gem-magic: "I said that it was not magic. I do not recall going on to say that it was just talk."
  homie.joke: "You must excuse my face. I laughed at that on Monday."
  bob.name: "I have always admired it. A whole vowel, kept safely in the middle."
  bob.mood: "The ceiling is about to draw level, Bob. I should take one step to the left."
  bob.wza: "Thank you, Bob. No, not for that. You will see."
  bob.marriage: "I knew her for three years. I saw every scolding coming, and never once got out of the way."
  bob.weather: "I did warn several of the couples."
  tansy.wza: "I have been waiting eleven years for the cow. It was worth it."
  tansy.age: "You are the fourth person today whom she has not told."
  brack.wza: "Quite right, Captain. And I thought that you handled Friday very well."
