format: 1
title: The Week
blurb: Seven nights, about two hours, and on Sunday the tavern burns. WZA has seen it, and he is right unless you change something.
goal: keep the tavern from burning on Sunday

fire: { mark: burnt, deal: cause, seeded: 2 }

words:
  first: >-
    WZA has been waiting for you, with toast. "I have looked at the week," he says, "and it goes like this, if you sit still.
    You're the only thing in it that I can't make sit still."
  again: >-
    WZA looks at you over the toast for rather a long time. "Have we done this?" he says. "I've a feeling that I owe you a drink, or
    an apology. Never mind. Here it is."
  gaze: WZA looks at the week again.
  burns: "Sunday: {who} burns the house down."
  stands: "Sunday: the house stands."
  moved: That is new since yesterday.
  unknown: You have yet to learn why.
  behind: And if that hand were stayed there is another, which he cannot make out.
  out: "Put out: {who} has no reason now."
  lit: "Newly lit:"
  owing: "Still owed:"
  due: "Due tonight:"
  talked: "{who} promised to keep quiet about you, and lasted until about bedtime. The whole house knows."
  hour: Spend an hour with {who}
  choose: There is time for one thing before tonight. Learn a knack, buy something, spend an hour with any regular, or go back to bed.

fuses:
  by-grist:
    who: grist
    name: Grist
    seeded: true
    settles:
      bob:
        money: I don't owe the brewery a farthing. I keep going to the bread crock for a fright, and there's only bread.
        trouble: Only the roof, now. It's odd, having the one worry. I don't know what to do with the other hand.
    lead: Bob went grey at the name.
    why: Bob is in debt to Grist's brewery, which gets the site if the house goes.
    remedy: If Bob trusted you enough, he might call in the slate.
  by-sculley:
    who: sculley
    name: Sculley
    seeded: true
    deals: [debt, homie-sold]
    settles:
      homie:
        money: I owe nobody, friend. I walked past the river this morning at an ordinary speed, just to see what it looked like.
        trouble: Nothing's the matter, and for once that's not a statement. I keep patting myself for it.
    lead: Homie has dropped his spoon.
    why: Homie owes the Ferrymen, and Sculley collects from whatever a debtor loves.
    remedy: If Homie trusted you enough, he might turn witness.
  by-tansy:
    who: tansy
    name: Tansy
    seeded: true
    lead: She says that it's nonsense, and has gone to stand in front of the oven.
    why: Tansy means to prove herself on Sunday, with an oven that she knows is cracked.
    remedy: If she trusted you enough, she might bake something smaller.
  by-wza:
    who: wza
    name: WZA
    seeded: true
    lead: He would like a word about that.
    why: WZA is so sure of the fire that he will start it, trying to prevent it.
    remedy: If he trusted you enough, he might stop looking.
  by-crispin:
    who: crispin
    name: Crispin Varley
    lead: Nobody here has met him yet.
    why: Crispin was cut out of a fortune under this roof, and blames the roof.
    remedy: He will have to be stopped on the night.
  grudge-homie:
    who: homie
    name: Homie
    lead: He will not say.
    why: Homie was locked up for something that he did not do.
    remedy: An hour with him might mend it.
  grudge-tansy:
    who: tansy
    name: Tansy
    lead: She will not say.
    why: Tansy was blamed for something that she did not do.
    remedy: An hour with her might mend it.
  grudge-wza:
    who: wza
    name: WZA
    lead: He will not say.
    why: WZA was locked up for something that he did not do.
    remedy: An hour with him might mend it.

days:
  - name: Monday
    morning: Monday, and The Tipsy Gnome smells of wet dog and breakfast. You have taken the back room for a week. Tonight somebody will try for the gem.
    scenario: gem-heist
    outcomes:
      - id: mon-gem-for-homie
        when:
          prizeWith: homie
          not: { arrested: homie }
          any:
            - did: { who: player, verb: give, target: homie, item: gem }
            - did: { who: player, verb: give, target: homie, item: true-gem }
        cuts: [by-sculley]
        trust: { homie: 2 }
        news: Homie has been down to the river and back, and is whistling. He has a receipt, and keeps taking it out.
      - id: mon-insurers-pay
        when: { marked: insured, prizeWith: player }
        cuts: [by-grist]
        coins: 15
        news: The insurers have paid up, and Bob has paid the brewery. He would like to shake the thief's hand. Your fence gave you fifteen coins.
      - id: mon-gem-fenced
        when: { prizeWith: player, not: { marked: insured } }
        lights: [by-grist]
        coins: 15
        news: Your fence gave you fifteen coins. It turns out that the gem was all that the brewery had been lending on.
      - id: mon-surety
        when: { marked: as-seer, prize: safe, friends: [bob, homie], not: { arrested: anyone } }
        uncovers: [by-sculley, by-grist]
        news: Bob and Homie sat up comparing debts, and both feel better for the other's. They have shown you the figures.
      - id: mon-gem-gone
        when: { prize: lost, not: { any: [{ marked: mon-insurers-pay }, { marked: mon-gem-fenced }, { marked: mon-gem-for-homie }] } }
        news: The gem has gone down the river, and fetched less than was hoped. Bob has declined to press charges, because he would miss the custom.
      - id: mon-reward
        when: { prize: safe, exposedBy: player }
        coins: 8
        trust: { bob: 1, brack: 1 }
        news: The watch has sent round eight coins, and a form to say that you have had them.

  - name: Tuesday
    morning: Tuesday, with a rinsed sky. Somebody in a hood has booked the fireside for this evening, and asked whether the door bolts.
    scenario: mystery
    without: &heist-things [gem, true-gem, case, key, decoy, receipt, policy, mould, diary]
    aims:
      - fuse: by-wza
        text: Prove it before WZA does, with turns to spare
        chance: On Tuesday he could be out-thought.
        that: { all: [{ marked: proved }, { marked: own-theory }, { marked: time-to-spare }] }
    outcomes:
      - id: tue-outthought
        when: { all: [{ marked: proved }, { marked: own-theory }, { marked: time-to-spare }] }
        cuts: [by-wza]
        news: WZA was beaten to an answer last night. He has been trying out the words "I may be mistaken" on the cat.
      - id: tue-the-hood-talks
        when: { marked: solved }
        uncovers: [by-grist, by-sculley, by-tansy, by-wza]
        news: The hooded stranger has left you a prize. It is a list of everybody in town with a reason to burn a tavern, and is signed "A Retired Assessor".

  - name: Wednesday
    morning: Wednesday, and a frost. Tansy has been icing since four. Old Mrs Varley is getting married again, and the supper is here.
    scenario: wedding
    aims:
      - { fuse: by-grist, text: "Spend her favour on Bob's debt", chance: "On Wednesday a rich bride could pay it.", that: { marked: bob-paid } }
      - { fuse: by-tansy, text: "Spend her favour on Tansy", chance: "On Wednesday a rich bride could back her.", that: { marked: tansy-backed } }
      - { fuse: by-crispin, text: "Spend her favour on Crispin", chance: "His aunt could be talked round.", that: { marked: crispin-provided } }
    outcomes:
      - id: wed-brewery-paid
        when: { marked: bob-paid }
        cuts: [by-grist]
        trust: { bob: 2 }
        news: A clerk from Varley's Vinegar has called at the brewery with a bag. Bob keeps opening the drawer where the letters used to be.
      - id: wed-tansy-backed
        when: { marked: tansy-backed }
        cuts: [by-tansy]
        trust: { tansy: 2 }
        news: Tansy has a lease, and nothing left to prove. She has told eleven people in confidence.
      - id: wed-crispin-placed
        when: { marked: crispin-provided }
        news: Crispin has been seen going to work. A small crowd followed.
      - id: wed-crispin-spared
        when: { not: { any: [{ marked: crispin-provided }, { marked: crispin-cut-off }] } }
        news: Crispin is still in the will after all, and has gone out of WZA's vision like a bad smell. He has been buying his aunt grapes.
      - id: wed-crispin-cut-off
        when: { marked: crispin-cut-off, not: { marked: crispin-provided } }
        lights: [by-crispin]
        foreseen: Crispin Varley is cut out of a will under this roof, and blames the roof.
        news: Crispin spent the night on the bridge, looking at the tavern. He has been pricing rockets.

  - name: Thursday
    morning: Thursday, and rice in everything. It is the night of the verse contest, and your name is on the slate in Homie's handwriting.
    scenario: verse
    role: poet
    without: *heist-things
    opening: >-
      Thursday is poetry, and the newest lodger goes first. A good poem fills the house, and Bob has promised a full house's takings to the
      kitchen. {wza} [offer] to judge your drafts, in the voice of a man offering to hold the axe.
    aims:
      - { fuse: by-tansy, text: "Be approved, and bring the house down (for Sunday)", chance: "On Thursday a full house would buy a new one.", that: { all: [{ marked: approved }, { marked: applauded }] } }
    outcomes:
      - id: thu-new-oven
        when: { all: [{ marked: approved }, { marked: applauded }] }
        cuts: [by-tansy]
        coins: 4
        news: They were three deep at the bar until one, saying your poem wrongly. The takings have bought an oven, and you get four coins.
      - id: thu-grist-counts-heads
        when: { marked: thu-new-oven, not: { any: [{ marked: fuse-by-grist }, { marked: wed-brewery-paid }, { marked: mon-insurers-pay }, { marked: bob-calls-it-in }] } }
        lights: [by-grist]
        news: A man from the brewery was at the back, counting heads. He had no idea that the site could be made to pay like that.
      - id: thu-critic-scorned
        when: { marked: applauded, not: { marked: approved } }
        lights: [by-wza]
        news: The room cheered a poem that WZA had failed. He has resolved to be right about the next thing, whatever it takes.

  - name: Friday
    morning: Friday, and the pump has frozen. Two creditors have sent ahead for a card table. Neither Bob nor Homie has touched his egg.
    scenario: card-game
    aims:
      - { fuse: by-sculley, text: "Burn Homie's marker (for Sunday)", chance: "On Friday his marker could be won.", that: { marked: marker-burnt } }
      - { fuse: by-grist, text: "Burn Bob's note (for Sunday)", chance: "On Friday the note could be won.", that: { marked: note-burnt } }
    outcomes:
      - id: fri-marker-burnt
        when: { marked: marker-burnt }
        cuts: [by-sculley]
        trust: { homie: 2 }
        news: Homie has the ash of his marker in a matchbox. It is the first thing that he has ever owned outright.
      - id: fri-note-burnt
        when: { marked: note-burnt }
        cuts: [by-grist]
        trust: { bob: 2 }
        news: The brewery cannot find Bob's note, and Grist has been moved to Barrels.
      - id: fri-marker-sold
        when: { marked: marker-sold }
        lights: [by-grist]
        news: Grist has set Homie's marker against the house, as a fixture. The sum now comes out better with nothing on the site.
      - id: fri-note-sold
        when: { marked: note-sold }
        lights: [by-sculley]
        news: The Ferrymen hold Bob's note now. Sculley has been round to look at the thatch.
      - id: fri-sculley-robbed
        when: { marked: sculley-robbed }
        lights: [by-sculley]
        foreseen: Sculley is made a fool of at cards.
        news: Sculley has sent round a wreath. It is for the house, and he is sorry that it is early.

  - name: Saturday
    morning: Saturday, very still. There is an extra bowl in the washing-up, and nobody knows anything about it.
    scenario: fugitive
    aims:
      - { fuse: by-sculley, text: "Finish the Ferrymen (for Sunday)", chance: "On Saturday their ledger could finish them.", that: { marked: ferrymen-broken } }
      - { fuse: by-wza, text: "Show WZA that he is wrong (for Sunday)", chance: "On Saturday he could be proved wrong.", that: { marked: wza-wrong } }
    outcomes:
      - id: sat-ferrymen-broken
        when: { marked: ferrymen-broken }
        cuts: [by-sculley]
        trust: { brack: 2 }
        news: The watch took nineteen Ferrymen before dawn, and had to borrow a shed. Captain Brack has been heard humming.
      - id: sat-wza-wrong
        when: { marked: wza-wrong }
        cuts: [by-wza]
        news: WZA was wrong last night. He has had the paper framed, and means to do nothing about Sunday but come to it.
      - id: sat-wza-vindicated
        when: { all: [{ marked: wza-right }, { marked: coat-collared }] }
        lights: [by-wza]
        news: You made WZA's prophecy come true, and he is surer of himself than ever. He has gone out to buy precautions.
      - id: sat-linnet-safe
        when: { marked: linnet-safe }
        news: A boy has brought a green button, with no message.
      - id: sat-linnet-taken
        when: { marked: linnet-taken }
        news: Linnet is at the watch house until the assizes. Tansy has sent round the extra bowl, full, and told the whole street that there is no file in it.

  - name: Sunday
    morning: Sunday, and a hot dry wind. The Tipsy Gnome is two hundred years old today. Bob is up a ladder with the bunting, not looking at the rafters.
    scenario: fire

outcomes:
  - id: homie-wronged
    when: { any: [{ blamed: homie, not: { guilty: homie } }, { marked: wronged-homie }], not: { marked: spoons } }
    lights: [grudge-homie]
    trust: { homie: -2 }
    foreseen: Homie is blamed for something that he did not do.
    news: Homie is back from the small cell. He had not done it, for the second time in his life, and he has stopped making jokes.
  - id: tansy-wronged
    when: { any: [{ blamed: tansy, not: { guilty: tansy } }, { marked: wronged-tansy }] }
    lights: [grudge-tansy]
    trust: { tansy: -2 }
    foreseen: Tansy is blamed for something that she did not do.
    news: Tansy was blamed last night, and had not done it. She has served breakfast without a word, which has frightened everybody.
  - id: wza-wronged
    when: { blamed: wza, not: { guilty: wza } }
    lights: [grudge-wza]
    trust: { wza: -2 }
    foreseen: WZA is locked up for something that he did not do.
    news: WZA has been let out, with no apology. He had not done it, and he is looking at the fire as if it might be a colleague.
  - id: first-offence
    when: { arrested: player }
    coins: -6
    trust: { brack: -1, homie: 1 }
    news: You were let out at seven, six coins the lighter. Homie has moved up to make room, as one professional for another.

gossip: { who: tansy, hearsFrom: [bob, wza, brack] }

topics:
  - id: sunday
    name: the fire on Sunday
    keys: [sunday, the fire, burn down, burns down, arson, the vision]
    asks:
      - what happens on sunday
      - who starts the fire on sunday
      - who burns the tavern down
      - do you believe the vision
      - are you worried about the fire
      - the tavern is going to burn
      - who would want to burn this place
      - is it true about the fire
      - do you think he is right about the fire
      - do you think WZA is right
      - how does the fire start
      - tell me more about what you saw
    answers:
      bob:
        - He's been right about every barrel that ever went off. So I've put sand in the buckets, and I'm not thinking about it in shifts.
        - Nobody'd do it for hate. It'd be somebody who'd run out of other things to do. Look for whoever's gone quiet.
      homie:
        - I've had a look at the exits, friend, purely out of sentiment. It's a shame. It's the only place that knows what I drink and still serves it.
        - People don't burn a house for fun. They do it because somebody's owed. I speak as a student of the subject.
      wza:
        - I have put the name in your journal, so as not to keep saying it in front of people. The name is the easy part. Find out why, and it may stop being so.
        - It starts small and goes up. I see it each morning, as far as the sign falling. Every night you move the furniture a little.
      tansy:
        - I've only told the butcher and the temple. I can't think who'd do it, duck, and I've been through everybody twice.
        - I've packed the good pan. I keep having to unpack it to cook, and it's like being reprieved.
      brack:
        - I cannot arrest a person for Sunday. I have asked. Bring me a reason that somebody has now, and I can be getting on with that.
        - In nine fires I have never met one without a grievance at the bottom. They smoulder for about a week.
  - id: saving-the-house
    name: how to stop the fire
    keys: [stop the fire, prevent, save the tavern, save the house]
    asks:
      - how do we stop the fire
      - how can I save the tavern
      - what can I do to prevent it
      - can the vision be changed
      - how do we keep this place from going up in flames
      - I will not let this place burn
      - will you help me stop the fire
    answers:
      bob: ["That's kind. Sit with people, is all I know. It's surprising what they put down, if you give them somewhere to put it."]
      homie: ["Take away the reason, friend. It's like a lock. Nobody bothers picking it once the cupboard's bare."]
      wza: ["Learn why the hand does it, and take away the why. An hour at breakfast often serves. Failing that, be there on Sunday, with something wet."]
      tansy: ["Find out who's unhappy, my love, and see to it. I'd start with whoever says they're fine."]
      brack: ["Motive, means, opportunity. The house is made of means. I would work on the first."]
  - id: cracked-oven
    name: the crack in the oven
    fuse: by-tansy
    keys: [oven, crack, nine tier]
    asks:
      - did you know the oven is cracked
      - your oven has a crack in it
      - what would it cost to mend the oven
      - the oven is not safe
      - can the oven be fixed
      - do not bake the pie on sunday
    answers:
      bob: ["I know about the cloth. If I say a word she'll hear that she can't cook, and a new one's sixty crowns. It'd have to come from somebody else."]
      homie: ["I've been through that crack, friend, with a ham. It wants a rich widow, or a very full house."]
      wza: ["Yes, that is where the light comes from. She will not be told. She might be shown that she needn't."]
      tansy:
        - Sixty crowns, for a new one, and it can't be patched. It'd take a backer, duck, or a night with people standing on the stairs.
        - I've told the Duke's Arms nine tiers. I can't go back to them with eight. I'd need to be a different woman.
      brack: ["Ovens are the guild's business until they go off. Then they are mine. I would rather that somebody bought her one."]
  - id: powder
    name: the powder in the cellar
    fuse: by-wza
    keys: [powder, gunpowder, precautions, explosives]
    asks:
      - there is gunpowder in your cellar
      - did you know about the powder in the cellar
      - WZA has put powder in the cellar
      - get rid of the powder
      - why is there powder in the cellar
      - WZA is going to start the fire himself
    answers:
      bob: ["Is that what that is? He told me it was pepper. I'd shift it, but he'd have seen me do it, and got more. It's him that wants shifting."]
      homie: ["I've sat on that. I've sat on that with a pipe. Somebody prove the old man wrong about something, quick."]
      wza:
        - It is for a firebreak. One blows up a small part of the house, at the right moment. I cannot see what could go wrong, and I have looked.
        - I would take it away at once if I had ever been mistaken. You see my difficulty.
      tansy: ["I've been keeping the onions on it! Oh, he means well. He's never been wrong, that's what's the matter with him."]
      brack: ["He has a permit. He applied for it eleven years ago, for this week. I cannot touch it unless he changes his mind."]
  - id: brewery-debt
    name: what Bob owes the brewery
    fuse: by-grist
    keys: [brewery, grist, hogsbottom]
    asks:
      - what does Bob owe the brewery
      - who is Grist
      - how can the debt to the brewery be paid
      - Bob is in debt to the brewery
      - would Grist burn the tavern
    answers:
      homie: ["Grist. She's never broken a law in her life, friend, it's disgusting. Get hold of the note and there's no debt. Paper burns, I'm told."]
      wza: ["The site is worth more to her without us on it. She has done the sum. It could be paid, or the note could meet with an accident."]
      tansy: ["He thinks I don't know, and I steam them open for him. If half this town paid its slate he'd be clear by teatime."]
      brack: ["Mistress Grist has owned four sites that were formerly taverns. I have nothing on her but arithmetic."]
  - id: homies-debt
    name: what Homie owes the Ferrymen
    fuse: by-sculley
    keys: [sculley, marker]
    asks:
      - who is Sculley
      - what does Homie owe the Ferrymen
      - how can Homie get out of his debt
      - would Sculley burn the tavern
      - Homie is in debt to the Ferrymen
    answers:
      bob: ["Sculley came in once and admired the beams. I'd pay it for the lad, if I had it, and he'd never speak to me again."]
      homie: ["Never heard of him. Tall, sucks lozenges. He's got a bit of paper with my thumb on it, and without that he's just a man who knows where I sit."]
      wza: ["Sculley holds a marker, and the Ferrymen keep a ledger. Either would do. Both come within reach this week."]
      tansy: ["Three hundred, duck, and he's only little. He's been leaving his crusts."]
      brack: ["Give me their ledger, or one witness, and Mr Sculley will be collecting from a cell."]
  - id: wedding
    name: the wedding
    days: [1, 3]
    keys: [wedding, getting married, the bride, varley]
    asks:
      - who is getting married
      - tell me about the wedding
      - tell me about the bride
      - who is Mrs Varley
      - does the bride have any family
      - did her family ever lose anyone
    answers:
      bob:
        - Ottoline Varley, of Varley's Vinegar. She could buy the street, and she's bringing her own candles. The groom's mostly asleep.
        - There's a nephew, who's waiting, and there was a sister, who didn't. Tansy has the details. Tansy has everybody's.
      homie: ["Richest woman in the valley, friend, and a new will to be signed with the cake. I'm going as a cousin. Everybody is."]
      wza: ["A vinegar heiress, a will, and a loving cup. I would keep an eye on the last. She grants one favour, and you will want three."]
      tansy:
        - Mrs Varley! At her age, and with a new will! The nephew's gone the colour of lard. And she's looking for something to put money in, they say.
        - Her sister Verity ran off with a juggler, and there was a baby, and nobody's ever seen it. It'd be about your age.
      brack: ["An old woman, a large fortune, one heir and a change of will. I have asked for the day off, so as to be fresh."]
  - id: wedding
    name: the wedding
    days: [4, 7]
    keys: [wedding, the bride, varley]
    asks: [how was the wedding, what did you think of the wedding, what became of the bride, how is Mrs Varley]
    answers:
      bob: ["I'm still nine forks down, and there's rice in the clock. It was nice to hear the room full."]
      homie: ["Lovely do. I came away with a great deal."]
      wza: ["I have seen that wedding go eleven ways. You got one of the more talkative ones."]
      tansy: ["I've told it so often that I've had to put in a swan."]
      brack: ["Fourteen pages. It is the only wedding that I have ever had to index."]
  - id: contest
    name: the verse contest
    days: [1, 4]
    keys: [contest, verse, poem, poetry]
    asks: [tell me about the verse contest, who put my name down for the contest, any advice for my poem, who judges the poems]
    answers:
      bob: ["Thursday. Four lines, and WZA judges. If it's a full house I might run to something for the kitchen."]
      homie: ["Somebody's put you down for it, friend. Lovely hand, whoever he is. I've got four to one on you."]
      wza: ["Make it rhyme, keep it true, and insult nobody. I have already enjoyed the second draft."]
      tansy: ["Put somebody we know in it, duck. Nobody ever clapped a sunset."]
      brack: ["Nothing rhymes with Brack that I have not heard. Bear that in mind."]
  - id: card-table
    name: the card game
    days: [4, 5]
    keys: [card game, card table, creditors]
    asks: [who is coming to play cards, tell me about the card game, who are the creditors, what is at stake on friday]
    answers:
      bob: ["Friday. Grist has my note and Sculley has Homie's, and they've thought it'd be fun to play each other for us."]
      homie: ["They both cheat, friend. It's the only fair game in town. Watch their faces before you sit down."]
      wza: ["Two papers will be on that table, and there is a hearth six feet away. I merely give the measurements."]
      tansy: ["I'm to do sandwiches for the people who are ruining us. I'm leaving the crusts on."]
      brack: ["Gaming for debts is legal. So is watching very closely."]
  - id: extra-bowl
    name: the extra bowl
    days: [6, 6]
    keys: [bowl, washing up]
    asks: [whose is the extra bowl, who ate from the extra bowl, is somebody else staying here]
    answers:
      bob: ["That's the cat's. She's taken to using a spoon."]
      homie: ["I can't count past my own bowl, friend, and I'd advise the same."]
      wza: ["You meet her after dark. She has a green coat, and I am never wrong about coats."]
      tansy: ["Nobody's! And she's hardly eating, poor lamb."]
      brack: ["What bowl? Thank you. Spell it."]
  - id: linnet
    name: Linnet
    marked: sat-linnet-taken
    keys: [linnet]
    asks: [what will happen to Linnet, where is Linnet now, is Linnet all right, can Linnet be freed]
    answers:
      bob: ["First guest I ever had taken out of here. I've kept her bed made up. It's a sack, but I've kept it."]
      homie: ["She's in my old cell, friend. Third brick from the drip comes out. I've sent word."]
      wza: ["She is tried in the spring, and corrects the court's figures. After that I prefer not to spoil it."]
      tansy: ["She's eating, at least. She's found a mistake in the watch house coal bill."]
      brack: ["She is behind the one door in town that the Ferrymen have no key to. I have been told that I am heartless, and have not argued."]
  - id: linnet
    name: Linnet
    marked: sat-linnet-safe
    keys: [linnet]
    asks: [what will happen to Linnet, where is Linnet now, is Linnet all right, did Linnet get away]
    answers:
      bob: ["Never heard of her. She left the bowl washed."]
      homie: ["Over the county line, and she counted the ferry fare twice. I taught her nothing."]
      wza: ["She keeps the books for a lighthouse. They come out."]
      tansy: ["Safe, my love, and I don't know where, and it's making me ill."]
      brack: ["The person was not found. I have looked in all the places where she was not, and am satisfied."]

reminders:
  bob:
    - You're into me for {sum}. No hurry. Any time before I put the chairs up.
    - I've had to start a second slate for you. It says {sum}, and it's tonight's.
    - I don't like mentioning {sum}. So I'll just stand here, not mentioning it.
  homie:
    - About my {sum}, friend. I've never been owed before. I keep wanting to break somebody's fingers, only politely.
    - It's {sum} tonight. I could have helped myself, you know. I want that remembered.
    - A friend of mine is owed {sum}. He's short at the best of times, and just now he's shorter.
  wza:
    - Tonight you pay me {sum}, or else you don't. I have looked at both, and you are better-looking in the first.
    - I have already spent your {sum}, next Tuesday. It would be a kindness to catch up.
    - I was going to remind you about {sum}. There. It went much as I expected.
  tansy:
    - I've not said a word to anybody about the {sum}, my love, and they all think you'll pay.
    - It's only {sum}, but I've promised it to the jar, and the jar's been looking at me.
    - Was it tonight, the {sum}? I only ask because it was.
  brack:
    - Page ninety. You, me, {sum}, tonight. It is in pencil so far.
    - I am owed {sum}. I say so as a private person, who happens to have handcuffs.
    - There is the matter of {sum}. I have closed murders quicker.

morning:
  at: bar
  absent: [tonight, evening, midnight, rain, gem]
  otherwise:
    label: Go back to bed
    texts:
      - The bed is damp on one side. You lie on the other until dusk.
      - You dream that you are getting up, which is nearly as tiring.
      - You sleep through a wedding, bells and all.
      - You lie there thinking of rhymes for "ceiling".
      - The cat joins you. Neither of you has anything to report.
      - You sleep until the boots begin.
      - It may be the last chance that anybody gets in that bed. You make the most of it.
  words:
    premise: [breakfast in a tavern that is foreseen to burn on Sunday]
    waited.you: []
    withheld: [Nobody does business before noon. That will have to wait for tonight.]
    help.rules:
      - Talk is free, and so is looking about. The morning ends when you choose something.
      - A knack or a belonging is yours for the week. An hour with a regular earns trust, and trust opens their story.
      - The vision is what Sunday will be if you do nothing from now on. It is in your journal.
    help.examples:
      - spend an hour with Bob · go back to bed · "How did you sleep?"

knacks:
  knack-sight:
    label: "Learn Tea Leaves: a free vision each night"
    text: WZA shows you how to hold the cup. The leaves have nothing to do with it, but they give you somewhere to look.
    charges: { see_future: 1 }
  knack-minds:
    label: "Learn Listening In: read two minds a night"
    text: It is like hearing a conversation through a wall, and being the wall.
    charges: { read_minds: 2 }
  knack-pen:
    label: "Learn Small Print: write a third fate each night"
    text: There is always room for one more line at the foot of the future, if you write small.
    charges: { change_future: 1 }
  knack-shadow:
    label: "Learn Not Being There: vanish, once a night"
    text: Homie demonstrates. After some time you realise that he has gone to lunch.
    action:
      label: Stop being there
      group: Knacks
      examples: [not be there, use my vanishing knack, vanish on the spot]
      once: true
      pastime: true
      deed: { text: "{actor} [go] on standing there, and somehow it stops counting." }
      success: [{ become: { who: actor, state: hidden, rounds: 4 } }]
  knack-lullaby:
    label: "Learn the Long Story: bore somebody to sleep"
    text: Bob teaches you the one about the canal. It has never been heard to the end.
    action:
      label: Tell {target} about the canal
      group: Knacks
      target: person
      examples: [tell the long story, bore him to sleep, the canal story]
      once: true
      pastime: true
      check: { skill: Performance, dc: 8 }
      deed:
        text: "{actor} [get] as far as the second lock."
        failed: "{actor} [begin] on the canal. {target}, by bad luck, [be] interested."
      success: [{ senseless: { who: target, rounds: 2 } }]
  knack-snuff:
    label: "Learn the Draught: put out a room's lights"
    text: There is one board in every room which, trodden on, opens a window somewhere else. Tansy knows them all.
    action:
      label: Let in the draught
      group: Knacks
      examples: [tread on the board, blow out all the candles, use the draught]
      once: true
      pastime: true
      deed: { text: "{actor} [shift] {actor.their} weight, and every candle in the room lies down." }
      success: [{ darken: { at: actor, rounds: 2 } }]
  knack-face:
    label: "Learn the Honest Face: shed all guesses against you"
    text: You practise on the back of a spoon until you would lend yourself money.
    action:
      label: Put on the honest face
      group: Knacks
      examples: [look innocent, use my honest face, look honest]
      once: true
      pastime: true
      deed: { text: "{actor} [look] round the room like a calf at a gate. People are ashamed of what they had been thinking." }
      success: [{ clear: { who: room, of: actor } }]
  knack-eyebrow:
    label: "Learn the Eyebrow: turn a room against somebody"
    text: Tansy can ruin a reputation without putting down a tray. It is all in the left one.
    action:
      label: Raise an eyebrow at {target}
      group: Knacks
      target: person
      examples: [give him the eyebrow, use the eyebrow on her, arch my eyebrow]
      once: true
      pastime: true
      deed: { text: "{actor} [say] nothing at all about {target.object}, in such a way that everybody hears it." }
      success: [{ suspect: { who: room, of: target } }]
  knack-silence:
    label: "Learn the Captain's Pause: draw out a secret"
    text: You ask a question, and then you do not help. Captain Brack once kept it up for two days.
    action:
      label: Give {target} the pause
      group: Knacks
      target: person
      examples: [use the pause on him, wait her out in silence, let the silence work]
      once: true
      pastime: true
      deed: { text: "{actor} [look] at {target.object}, and [go] on not saying anything." }
      success: [{ sway: { who: target, plea: { kind: confide } } }]
  knack-word:
    label: "Learn the Quiet Word: talk anybody out of a plan"
    text: Bob has stopped nine fights with it. It is mostly a hand on the shoulder, and knowing their mother's name.
    action:
      label: Have the quiet word with {target}
      group: Knacks
      target: person
      examples: [use the quiet word, hand on his shoulder and mention his mother]
      once: true
      pastime: true
      check: { skill: Persuasion, dc: 9 }
      deed:
        text: "{actor} [put] a hand on {target's} shoulder, and [ask] after the family."
        failed: "{actor} [ask] after {target's} mother. It is the wrong mother."
      success: [{ sway: { who: target, plea: { kind: desist } } }]
  knack-names:
    label: "Learn Names and Faces: charm a room, once a night"
    text: Bob goes through the whole town with you, street by street, with their ailments.
    action:
      label: Ask after everybody by name
      group: Knacks
      examples: [work the room by name, use names and faces, ask after everyone]
      once: true
      pastime: true
      deed: { text: "{actor} [ask] after a knee, a niece and a marrow, and [get] all three right." }
      success: [{ please: { who: room } }]
  knack-heel:
    label: "Learn the Beat: follow anybody, unnoticed"
    text: The secret is to look as if your feet hurt. Nobody suspects a person whose feet hurt.
    proficient: [Perception]
    action:
      label: Fall in behind {target}
      group: Knacks
      target: person
      examples: [walk the beat behind him, plod after her]
      pastime: true
      deed: { text: "{actor} [happen] to be going wherever {target} [be]." }
      success: [{ follow: { who: actor, target: target, rounds: 5 } }]
  knack-pot:
    label: "Learn Pot Work: six coins in wages each night"
    text: You wash up until four. It is surprising what people leave in mugs, and some of it is money.
    effects: [{ pay: { to: player, coins: 6 } }]
  knack-fingers:
    label: "Learn Light Fingers: locks, pockets and soft feet"
    text: Homie says that he is only showing you so that you can guard against it. He gives you back your belt at the end.
    proficient: [Sleight of Hand, Stealth, "Thieves' tools"]

belongings:
  tome: { label: "Buy the dusty tome, 5 coins: it shows the future", coins: 5, text: "Bob fetches it down from the attic. It is warm, and he is glad to be rid of it." }
  mushroom: { label: "Buy a nightcap mushroom, 2 coins: for a drink", coins: 2, text: "Tansy wraps it up, and asks who it's for. She is very good about not being told." }
  lantern: { label: "Buy a lantern, 2 coins: for the cellar", coins: 2, text: "It has been dropped once, and has been careful ever since." }
  picks: { label: "Buy lockpicks, 4 coins: for what is locked", coins: 4, text: Homie has never seen them before. He shows you which one sticks. }

regulars:
  bob:
    idle:
      - You dry while Bob washes. He says eleven words in the hour, and they are all kind.
      - You hold the ladder while Bob looks at the roof. He comes down and says that it is still there.
    scenes:
      - id: bob-letters
        uncovers: [by-grist]
        secret: Bob keeps the brewery's letters in the bread crock, unopened, in order of thickness.
        lines:
          - tell: You help Bob shift the bread crock. It is full of letters.
          - say: Hogsbottom's. I don't open them, I can tell by the weight. That one's Grist.
          - say: I could pay it tomorrow if I called in the slate. But I know why they're all on it, you see.
      - id: bob-slate
        needsTrust: 1
        secret: The oldest debt on Bob's slate is Maren's, for one small sherry.
        lines:
          - tell: Bob takes the slate down to wash round it. The top line is in a different chalk.
          - say: One small sherry. She came in to complain about the noise, and said that she'd pay when it stopped.
          - tell: He washes round it very carefully.
          - say: Nineteen years. I used to bang things on purpose.
      - id: bob-gentle-robert
        needsTrust: 2
        secret: Bob gave up the sea after burning a ship. Everybody got off, and he has counted them every night since.
        lines:
          - tell: You go up into the rafters with Bob. He has a bucket of sand on every beam.
          - say: I burnt a ship once. They all got off, I counted. Thirty-one. But I'd not known that it would make a noise.
          - say: So when the wizard said Sunday, I thought, well, there it is. It's found the address.
      - id: bob-calls-it-in
        needsTrust: 3
        when: { marked: bob-gentle-robert }
        cuts: [by-grist]
        secret: Bob called in the slate at last, and the town paid it in a day.
        lines:
          - tell: You carry the slate round the town, because Bob cannot. He walks behind, apologising.
          - tell: Every door has the money ready, in a jug or a sock. Some of it has been waiting for years.
          - say: They thought I'd be hurt if they offered. All this time we've been sparing each other's feelings at eight per cent.
    epilogues:
      - { when: { all: [{ marked: burnt }, { marked: bob-slate }] }, text: "Bob went back in once, and came out with the slate. Only the top line can still be read." }
      - { when: { marked: burnt }, text: "Bob counts everybody twice, and then sets up a plank on two barrels in the yard. He polishes it." }
      - { when: { any: [{ marked: bob-calls-it-in }, { marked: wed-brewery-paid }, { marked: fri-note-burnt }] }, text: "Bob owes nothing to anybody, and finds that it makes him light-headed. He has two of the leaks seen to, and keeps twelve." }
      - { when: { marked: bob-gentle-robert }, text: "Bob takes the sand down from the rafters, a bucket a week. He has begun to sleep through." }
      - { text: "Bob opens on Monday as usual. He has put your name on the slate, for nothing, so that you will have to come back." }
  homie:
    idle:
      - You walk with Homie, who knows the town by its drainpipes. He points out the ones that bear.
      - Homie buys you a soup. It is some time before you work out whose money it was.
    scenes:
      - id: homie-amends
        when: { marked: fuse-grudge-homie }
        cuts: [grudge-homie]
        trust: { homie: 1 }
        lines:
          - tell: You find Homie on the bridge, where there are no walls. You say that he didn't do it, and that you are sorry.
          - say: Say the first bit again.
          - tell: You say it again. He drops a tinderbox over the parapet, as if it had got into his pocket by mistake.
      - id: homie-marker
        uncovers: [by-sculley]
        secret: Homie borrowed forty crowns from the Ferrymen, has repaid ninety, and owes three hundred.
        lines:
          - tell: Homie takes you the long way to the baker's, by way of not passing the river.
          - say: Say a friend borrowed forty, and paid back ninety, and owes three hundred. Is that arithmetic? He left school on the Wednesday.
          - say: They don't hurt you, that's the cleverness. Sculley just asks where you like to sit.
      - id: homie-pim
        needsTrust: 1
        secret: Homie's sister Pim knows quite well that he does not travel in hinges.
        lines:
          - tell: You go with Homie to see his sister. He has brought a sample case, with one hinge in it.
          - tell: When he goes to fill the kettle, Pim tells you that she has always known. She asks you not to tell him. He works so hard at it.
          - say: Lovely girl. Believes anything.
      - id: homie-green-door
        needsTrust: 2
        secret: Homie owns a key to an empty shop in Eel Lane, and has never once let himself in.
        lines:
          - tell: Homie stops outside an empty shop in Eel Lane, to do up a boot that has no laces.
          - say: Green, that door would be. I've had a key to it for nine years. I cut it myself.
          - say: No, I've not been in. It wouldn't count, would it? You'd want to be let.
      - id: homie-witness
        needsTrust: 3
        when: { marked: homie-green-door }
        cuts: [by-sculley]
        secret: Homie walked into the watch house by the front door, and gave evidence.
        lines:
          - tell: It takes Homie three tries to get up the watch house steps. You go in with him, and hold the door open the whole time.
          - say: Name, Homie. Occupation, witness. Don't write so loud.
          - tell: He talks for two hours, and all of it is about Sculley. By noon the collector has remembered an aunt in another county.
    epilogues:
      - { when: { marked: burnt-by-homie }, text: "Homie is not seen again. Every winter somebody pays a little off the rebuilding, in spoons." }
      - { when: { marked: burnt }, text: "Homie stole one thing from the fire, and it was his stool. He sits on it in the yard, where the door was." }
      - { when: { marked: homie-green-door, any: [{ marked: homie-witness }, { marked: fri-marker-burnt }, { marked: sat-ferrymen-broken }, { marked: mon-gem-for-homie }] }, text: "In spring there is a green door in Eel Lane. Homie knocked first." }
      - { when: { any: [{ marked: fri-marker-burnt }, { marked: sat-ferrymen-broken }, { marked: mon-gem-for-homie }] }, text: "Homie walks to the baker's by the river now. It is four minutes shorter, and he doesn't know what to do with them." }
      - { text: "Homie says that he was never worried. He has put back all but one of the spoons." }
  wza:
    idle:
      - You play chess with WZA. He resigns before you have sat down, and then plays it out, for manners.
      - You make WZA's toast. He says thank you just before you burn it.
    scenes:
      - id: wza-amends
        when: { marked: fuse-grudge-wza }
        cuts: [grudge-wza]
        trust: { wza: 1 }
        lines:
          - tell: You bring WZA plum brandy, and tell him that he was right and was badly used.
          - say: I knew that you would say that. I hadn't known that it would help.
          - tell: He takes a scroll out of his sleeve, and uses it to level the table.
      - id: wza-the-angle
        uncovers: [by-wza]
        secret: WZA sees Sunday's fire from the very spot where it starts.
        lines:
          - tell: WZA has you stand in the cellar, and then a little to the left.
          - say: There. That is where I see it from. I've been laying in a few precautions, just behind you. Don't jog the powder.
          - say: It has crossed my mind that the view is rather good for a bystander.
      - id: wza-ilse
        needsTrust: 1
        secret: WZA's chess opponent by post is Ilse, whose future he once told.
        lines:
          - tell: You walk WZA to the post. He has had the envelope ready for a month.
          - say: Bishop to king's fourth. It's to Ilse. I told her how her life would go, and she saw no point in attending.
          - say: So I lose to her, slowly, and never look ahead. It's the only thing that she doesn't know the end of.
      - id: wza-the-bridge
        needsTrust: 2
        secret: WZA once saw himself fall from the bridge, and did not. Homie had him by the beard.
        lines:
          - tell: WZA takes you as far as the middle of the bridge, which is further than he has been for years.
          - say: I was to go over just here. I'd seen it, so I came along at the proper time. And a small person took hold of my beard.
          - say: He was only after the purse, he says. I have never been able to fit it in anywhere.
      - id: wza-heads
        needsTrust: 3
        when: { marked: wza-the-bridge }
        cuts: [by-wza]
        secret: WZA once spent a whole morning without looking ahead, and walked into a duck.
        lines:
          - tell: You tie a napkin over the part of WZA's forehead that he thinks it comes from, and take him to the market.
          - tell: He is rained on. He is short-changed. He walks into a duck.
          - say: Is it like this all the time? How marvellous. Help me carry that powder down to the river.
    epilogues:
      - { when: { marked: burnt-by-wza }, text: "WZA was right in every particular. He has asked never to be told so." }
      - { when: { marked: burnt }, text: "WZA does not say that he told you so. He brought a chair outside on Saturday, and offers it to Bob." }
      - { when: { marked: wza-ilse }, text: "WZA writes to Ilse that he has been wrong about something, and that it may not have been the first time. She comes on the Thursday coach." }
      - { text: "WZA has no idea what happens next, and has been telling everybody." }
  tansy:
    idle:
      - You shell beans with Tansy, and come away knowing what the curate keeps in his organ.
      - Tansy lets you stir. You are told who has married whom, and who ought to have.
    scenes:
      - id: tansy-amends
        when: { marked: fuse-grudge-tansy }
        cuts: [grudge-tansy]
        trust: { tansy: 1 }
        lines:
          - tell: You go from door to door with Tansy, telling everybody that she didn't do it. She corrects you on details.
          - say: Nobody's ever spread anything nice about me. It goes slower, doesn't it?
          - tell: When you get back, she moves the dripping away from the stove.
      - id: tansy-the-crack
        uncovers: [by-tansy]
        secret: Tansy's oven has a crack that you could post a pie through, and she hangs a cloth over it.
        lines:
          - tell: You offer to wash the cloth that hangs on the oven. Tansy is not quick enough.
          - say: It's only a hairline, duck. You can get your hand out again quite easily.
          - say: It's safe so long as I keep it low. Only I've promised a nine-tier pie for Sunday, and the cook from the Duke's Arms is coming.
      - id: tansy-lentils
        needsTrust: 1
        secret: The jar marked Lentils has been emptied four times, always for somebody else.
        lines:
          - tell: Tansy counts the jar marked Lentils, with the door shut. It does not take long.
          - say: I'd nearly enough once. Then there was Maren's doctor. Then the roof. Then a gnome I know needed bailing.
          - say: They all think it came from the temple. Don't you tell. I know, I know. But I can when it's mine.
      - id: tansy-maren
        needsTrust: 2
        secret: Maren's last words were for Tansy to pass on, and it is the one thing that she never has.
        lines:
          - tell: You go with Tansy to take beans to a grave. She is quiet the whole way, and you check twice that she is there.
          - say: She said, tell Bob he can marry again, but not anybody tidy. Nine years I've had that. It's the best I ever got.
          - say: If I tell him, there's no more of her to come, is there?
      - id: tansy-small-pie
        needsTrust: 3
        when: { marked: tansy-maren }
        cuts: [by-tansy]
        secret: Tansy can bake. She had never dared to find out.
        lines:
          - tell: You stand over Tansy while she makes one small pie, on a low oven, with nothing from next door in it.
          - tell: Bob has a bite, and sits down. She tells him something, and he laughs until he has to be given water.
          - say: Well, that'll do for Sunday. Nine tiers is only showing off.
    epilogues:
      - { when: { marked: burnt-by-tansy }, text: "Tansy tells everybody that it was her. It is the only story of hers that nobody will pass on." }
      - { when: { marked: burnt }, text: "Tansy saved the cat, the stew and the jar marked Lentils. She empties it for the fifth time." }
      - { when: { marked: wed-tansy-backed }, text: "Tansy's kitchen opens in May, in yellow. She still does Bob's breakfasts, so as not to miss anything." }
      - { when: { any: [{ marked: thu-new-oven }, { marked: tansy-small-pie }] }, text: "The shop next door has started buying its pies from Tansy. She has not told a soul, more than once." }
      - { text: "By Tuesday Tansy has told it so often that you were seven feet tall, and she held the bucket." }
  brack:
    idle:
      - You walk the beat with Captain Brack. She tries every door, and says good morning to the locks.
      - You help Captain Brack with the filing. You are under P, for Pending.
    scenes:
      - id: brack-pencil
        uncovers: [by-sculley, by-grist]
        secret: Captain Brack has a page on every fire in Nether Sallow. Four were insured, and five were in debt.
        lines:
          - tell: Captain Brack lets you carry the notebook, shut.
          - say: Nine fires in my time. I ask who was owed. With your house I would start at the brewery, and then try the river.
          - say: That is in pencil. I'd be obliged if it never got as far as ink.
      - id: brack-bees
        needsTrust: 1
        secret: Captain Brack tells the bees her cases. Dagny says that it gets into the honey.
        lines:
          - tell: You are taken home to Mill Lane, and issued with a veil.
          - say: You're meant to tell them births and deaths. I give them the whole file. It shows up the holes, saying it to a bee.
          - tell: She tells them about you. It is fairer than you would have been.
      - id: brack-candlesticks
        needsTrust: 2
        secret: The candlesticks for which Homie served a year were behind a pew the whole time. Captain Brack found them herself.
        lines:
          - tell: Captain Brack unlocks a cupboard at the watch house. There are two candlesticks in it, and nothing else.
          - say: Behind a pew. Eleven months into his twelve. I had three witnesses, and I'd put them in ink.
          - say: I amended the file. There isn't a form for the rest of it.
      - id: brack-the-form
        needsTrust: 2
        when: { marked: brack-candlesticks }
        cuts: [grudge-homie, grudge-tansy, grudge-wza, by-crispin]
        secret: There is now a form for it. Captain Brack has filled in the first one.
        lines:
          - tell: Between you, you draw up the form. It has one box, and the word in it is "Sorry".
          - tell: She takes copies to everybody whom the town has used badly this week, and stands there while they read it. Homie's is backdated.
          - say: He asked if he could keep the pencil. I said that he already had.
    epilogues:
      - { when: { marked: burnt }, text: "Captain Brack calls at eleven the next night, from habit, and stands for a while where the bar was." }
      - { when: { marked: sat-ferrymen-broken }, text: "Captain Brack closes notebook two hundred and four with nothing in pencil. She sits down." }
      - { when: { marked: brack-the-form }, text: "The watch has had to reprint the form. Other towns have written to ask for it." }
      - { text: "Captain Brack's entry for Sunday reads, “No fire.” She has underlined it, which she has never done before." }

callings:
  rogue:
    - { when: { all: [{ marked: burnt }, { marked: won-gem-heist }] }, text: "You came for a gem, and you got it. You had not expected to keep thinking about the stool." }
    - { when: { marked: burnt }, text: "You leave with less than you came for, and smell of smoke for a month." }
    - { when: { marked: won-gem-heist }, text: "You robbed the place on Monday and saved it on Sunday. Bob reckons that this makes you a regular." }
    - { text: "You came to take something out of the house, and have somehow put a week into it. You would not like this to get about." }
  guard:
    - { when: { marked: burnt }, text: "You stood guard over the wrong thing. You write that in the report, and Captain Brack crosses it out." }
    - { when: { all: [{ marked: won-gem-heist }, { marked: won-fire }] }, text: "There is a vacancy in the watch, and a helmet that nearly fits. It has been left on your bed." }
    - { text: "Nothing happened to the house, and you are the nothing. It is the best that a guard can hope for." }
  seer:
    - { when: { marked: burnt }, text: "You have learnt that the future can be seen. Your master says that the other lesson takes longer." }
    - { text: "Your master marks the exercise. “Wrong,” he writes, under his own prophecy, and gives you the chair by the fire on Tuesdays." }
  charlatan:
    - { when: { marked: burnt }, text: "You could sell the ashes, a pinch at a time, as a charm against fire. You find that you don't." }
    - { when: { marked: word-broken }, text: "Nobody in Nether Sallow believes a word that you say, and they have all asked you to stay." }
    - { text: "You told them that the house would stand, with no evidence at all, and it has. You feel that you have let the profession down." }

endings:
  - id: own-hand
    title: Exactly as Foreseen
    when: { marked: burnt-by-wza }
    text: WZA sits down beside you on the kerb. "There is always Monday," he says. "I could arrange it."
  - id: one-of-ours
    title: One of Our Own
    when: { any: [{ marked: burnt-by-homie }, { marked: burnt-by-tansy }] }
    text: It needed only an hour of somebody's time, and there were seven mornings. "There is always Monday," says WZA. "I could arrange it."
  - id: debts-called
    title: All Debts Settled
    when: { any: [{ marked: burnt-by-grist }, { marked: burnt-by-sculley }] }
    text: Somewhere a line is ruled under a column. "There is always Monday," says WZA. "I could arrange it."
  - id: ashes
    title: Two Hundred Years, to the Day
    when: { marked: burnt }
    text: The sign comes down last, gnome first. "There is always Monday," says WZA. "I could arrange it."
  - id: no-reason
    title: Nobody Had a Reason
    when: { not: { any: [{ marked: fuse-by-grist }, { marked: fuse-by-sculley }, { marked: fuse-by-tansy }, { marked: fuse-by-wza }, { marked: fuse-by-crispin }, { marked: fuse-grudge-homie }, { marked: fuse-grudge-tansy }, { marked: fuse-grudge-wza }] } }
    text: It took you all week to arrange for nothing to happen. "I should like to see that again," says WZA. "Shall we say Monday?"
  - id: scorched
    title: A Smell of Smoke
    when: { marked: doused }
    text: There is a black mark on the ceiling, and Bob means to have it varnished. "Close," says WZA. "Would you care to try it from Monday?"
  - id: in-time
    title: The Hand That Was Stayed
    text: Somebody came tonight with a reason and a light, and went home with only the reason. "It might be done more neatly," says WZA. "There is always Monday."

memories:
  - id: broke-word
    deed: { kind: broke }
    gist: broke a promise
    trust: -1
    mark: word-broken
    felt:
      bob: ["You gave me your word {when}. I've still got it, if you want it back. It's hardly been used."]
      homie: ["I've been let down by professionals, but {when} you did it like it was nothing."]
      wza: ["You broke your word to me {when}. I had seen it coming, and I had hoped that it was somebody else's."]
      tansy: ["You promised me, {when}. I've only told people so that they can be careful."]
      brack: ["You gave me an undertaking {when}. It is in ink. So is what you did about it."]
    saw:
      bob: ["I heard a promise break {when}. You get to know the sound, in this trade."]
      homie: ["That promise of yours, {when}. I'm not judging. I'm just going to want things in advance."]
      wza: ["A promise is a small prophecy. You were wrong {when}, on purpose, which I call cheating."]
    heard:
      bob: ["{teller} says that you went back on your word {when}. It'll be cash, I think."]
      homie: ["I hear from {teller} that your word's been going cheap."]
      wza: ["{teller} tells me that you broke a promise {when}. She did the voices."]
      tansy: ["{teller} didn't want to say that you'd broken your word {when}. I had to give him a bun."]
  - id: stole
    on: gem-heist
    deed: { kind: stole, success: true }
    gist: stole the gem
    trust: -1
    saw:
      bob: ["I saw whose hand was in my case {when}. You'll still get breakfast. You won't get the good jam."]
      homie: ["That lift {when}. Elbow was a bit high. Otherwise I was moved."]
      wza: ["You took the gem {when}. I watched it twice, counting the time beforehand."]
      tansy: ["I saw you with that gem {when}, and I haven't told a soul who didn't ask."]
      brack: ["I have you down for a gem, {when}. I mention it so that you know I can turn back pages."]
    heard:
      bob: ["{teller} says that it was you had the Eye {when}. I said you'd never. I'd like to have been right."]
      homie: ["{teller} says you had the gem {when}. Fourteen years I'd been warming that up."]
  - id: paid-bob
    on: wedding
    when: { marked: bob-paid }
    gist: had Mrs Varley pay Bob's debt to the brewery
    saw:
      bob: ["You could have asked her for anything {when}, and you asked for my barrels. Sit anywhere. Sit on the bar."]
      homie: ["A rich woman offers you a wish {when}, and you spend it on a brewery. I lie awake."]
      wza: ["You paid Bob's debt {when}, with somebody else's money. It is how all the great work is done."]
  - id: backed-tansy
    on: wedding
    when: { marked: tansy-backed }
    gist: got Tansy a backer for her own kitchen
    saw:
      tansy: ["I'm naming a pie after you, for {when}. It's mostly turnip, but it's the one people come back for."]
      bob: ["You got my cook a kitchen {when}. I'm very happy for her. I've been looking up how eggs work."]
  - id: placed-crispin
    on: wedding
    when: { marked: crispin-provided }
    gist: got Crispin a post
    saw:
      crispin: ["You got me a job {when}. I've been meaning to have it out with you, but I'm so tired by six."]
      homie: ["You got that nephew honest work {when}. What had he ever done to you?"]
  - id: burnt-marker
    on: card-game
    deed: { kind: acted, action: burn-marker }
    gist: burnt Homie's marker
    trust: 1
    saw:
      homie: ["Three hundred crowns you put on the fire {when}. I've been trying to think what you're after, and I've a horrible feeling that it's nothing."]
      bob: ["That was a good blaze you made of Homie's paper {when}. The only one I've ever liked."]
      sculley: ["You burnt something of mine {when}. I admired the wrist."]
    heard:
      tansy: ["{teller} says you burnt Homie's marker {when}. I cried in the batter. It wanted salt anyway."]
  - id: burnt-note
    on: card-game
    deed: { kind: acted, action: burn-note }
    gist: burnt Bob's note
    trust: 1
    saw:
      bob: ["I keep seeing that note curl up, {when}. I've had the grate left as it was."]
      wza: ["You burnt Bob's note {when}. I had foreseen a fire, and I am trying to have it counted."]
      grist: ["You destroyed a financial instrument {when}. I have had to put it down as weather."]
  - id: wza-wrong
    on: fugitive
    when: { marked: wza-wrong }
    gist: proved WZA's prophecy wrong
    saw:
      wza: ["You proved me wrong {when}. I keep going back to it, like a loose tooth. It's delightful."]
      tansy: ["The look on that wizard {when}! I've been doing it for people all day."]
  - id: ferrymen
    on: fugitive
    when: { marked: ferrymen-broken }
    gist: gave the watch the Ferrymen's ledger
    saw:
      homie: ["You sank the Ferrymen {when}. I went and stood by the river, just to stand there."]
      bob: ["Thirty years I've paid those people to keep my windows whole, and {when} you finished them with a book."]
  - id: betrayed-linnet
    on: fugitive
    deed: { kind: acted, action: betray }
    gist: sold Linnet to the watch
    trust: -2
    saw:
      bob: ["She was a guest in my house {when}, and you sold her. So are you, or I'd say more."]
      homie: ["I've sold most things. I watched you {when} and felt quite respectable."]
    heard:
      bob: ["{teller} told me what you got for that girl {when}. I hope that it's heavy."]
  - id: hid-linnet
    on: fugitive
    when: { all: [{ marked: helped }, { marked: linnet-safe }] }
    gist: kept Linnet from the watch
    saw:
      bob: ["Nobody's ever been taken out of this house who didn't want to go. You kept that true {when}."]
      tansy: ["I never said a word about where you put her {when}. I had to go and tell the well."]
      homie: ["The way you moved that woman about {when}. Have you thought of removals?"]
  - id: arrested
    when: { arrested: player }
    gist: was arrested
    saw:
      homie: ["Which cell did they give you {when}? With the drip? I did the drawing of the horse."]
      bob: ["I sent a blanket down to the watch house {when}. I don't suppose they passed it on. I saw Dabb wearing it."]
      tansy: ["You did look well being arrested {when}. Everybody's said so."]
      wza: ["You were led away {when} exactly as I had pictured it, only with more dignity and one less shoe."]
  - id: brawled
    deed: { kind: brawled }
    gist: started a fight
    trust: -1
    felt:
      bob: ["You swung at me {when}. I've been hit by a mast, so don't feel that you were memorable."]
      homie: ["You hit me {when}. Well, you hit the air over me, and I felt it very much."]
      wza: ["You attacked me {when}. I had had the bruise since the morning, so it was a relief to get it explained."]
      tansy: ["You went for me {when}. Me! With my hands in pastry!"]
    saw:
      bob: ["If you're thinking of another fight like {when}, use the chair by the door. It's coming apart anyway."]
      homie: ["I had twopence on you in that fight {when}. Then I saw you start, and laid it off."]
    heard:
      tansy: ["{teller} says there were fists {when}, and I was out the back. You might have waited."]
  - id: conned
    deed: { kind: pleaded, manner: deceive, success: true }
    gist: talked somebody into something with a tall story
    felt:
      bob: ["I thought over what you told me {when}. It came apart in the wash."]
      homie: ["You had me, {when}. I got halfway home before I noticed. It's like being bitten by a sandwich."]
      wza: ["I was taken in by you {when}. I knew that I would be, which makes it more of a donation."]
      tansy: ["I told my sister what you told me {when}, and she hasn't stopped laughing."]
    saw:
      homie: ["I watched you work {when}. Do you do the eyes on purpose?"]
  - id: convicted
    when: { exposedBy: player }
    gist: got a culprit convicted
    saw:
      brack: ["Your evidence {when} had a beginning, a middle and an end. I have been showing it to the constables."]
      bob: ["You spoke up to the captain {when}, and it stuck. People have been sitting straighter."]
      homie: ["I was there {when}, when you did your civic duty. I'll sit over here, if it's all the same."]
  - id: peacemaker
    on: gem-heist
    when: { friends: [bob, homie], did: { who: player, verb: persuade, plea: peace, success: true } }
    gist: made Bob and Homie friends
    saw:
      bob: ["Since you had that word {when}, Homie's paid for two drinks. One of them with his own money."]
      homie: ["Whatever you did {when}, he keeps asking how I am. And waiting."]
  - id: poem-cheered
    on: verse
    when: { marked: applauded }
    gist: recited a poem that brought the house down
    saw:
      bob: ["I've had your poem going round my head since {when}. I'd have done the third line differently. I've done it, in fact."]
      tansy: ["They're saying your poem at the fishmonger's since {when}. He's put a haddock in."]
      homie: ["I've been selling copies of your poem since {when}. You're dead, by the way. It helps the price."]
  - id: poem-flopped
    on: verse
    when: { marked: performed, not: { marked: applauded } }
    gist: recited a poem to silence
    saw:
      bob: ["Don't mind about {when}. It's a difficult room. It was a tannery once."]
      homie: ["I timed that silence after your poem {when}. You could have done a bank in it."]
  - id: poem-unwritten
    on: verse
    when: { not: { marked: performed } }
    gist: sat in front of a blank page all evening
    saw:
      wza: ["I have been thinking about the page that you left blank {when}. I could find nothing to cut."]
      bob: ["Five rounds you looked at that paper {when}. I've had years like it."]
  - id: solved
    on: mystery
    when: { marked: proved }
    gist: solved the hooded stranger's puzzle
    saw:
      wza: ["That was sound reasoning {when}. I have never tried it myself. It looks tiring."]
      homie: ["The way you went through those alibis {when}. I've had to get new ones."]
      tansy: ["I knew who'd done it {when}, you know. As soon as you said."]
  - id: unsolved
    on: mystery
    when: { not: { marked: solved } }
    gist: failed to solve the hooded stranger's puzzle
    saw:
      homie: ["You never did get the answer {when}. I've told my friends. They find it very restful."]
      bob: ["That one in the hood left a tip {when}. Said it was for whoever had to watch you think."]
  - id: kept-word
    deed: { kind: kept }
    gist: kept a promise
    trust: 1
    felt:
      bob: ["You did what you said you would, {when}. I've put you down for the mug without the chip."]
      homie: ["You paid up {when}. On time, and the right amount. I've been looking for the catch ever since."]
      wza: ["You said that you would do a thing {when}, and then it occurred. We are in the same line of work."]
      tansy: ["You kept your word {when}. I've told everybody, but there's not much of a story in it."]
  - id: threatened
    deed: { kind: pleaded, manner: intimidate }
    gist: threatened somebody
    felt:
      bob: ["That was a fair threat you made me {when}. I used to do one like it, with a plank."]
      homie: ["After what you said {when} I slept in the other drawer."]
      wza: ["You threatened me {when}. I looked, and you don't."]
      tansy: ["You spoke very sharp to me {when}. It's why you got the end of the loaf."]
  - id: searched
    deed: { kind: searched, target: homie }
    gist: went through Homie's pockets
    felt:
      homie: ["You went through my pockets {when}, and did eleven out of nineteen. It's the lack of follow-through that hurts."]
  - id: accused
    deed: { kind: accused }
    gist: accused somebody in front of the whole room
    felt:
      homie: ["You pointed at me {when}. With a finger. I can still feel the place."]
      tansy: ["You said that about me {when}, out loud, before I'd had a chance to."]
      wza: ["You denounced me {when}. I had my reply ready years ago, and when it came to it I'd mislaid it."]
      bob: ["You accused me {when}, in my own house. I've been turning it over. It's not improved."]
    saw:
      bob: ["You've a carrying voice, I noticed {when}. If you name anybody tonight, wait until they've paid."]
  - id: stood-drink
    deed: { kind: ordered }
    gist: bought a drink
    felt:
      homie: ["You stood me a drink {when}. I've still got some of it."]
      wza: ["Thank you for the drink {when}. And for the next, which is a hint, not a prophecy."]
      tansy: ["You bought me a drink {when}. People think that we're engaged. I've denied it beautifully."]
      brack: ["You bought me a beer {when}. It has been declared."]
  - id: sang
    deed: { kind: acted, action: sing }
    gist: sang for coins
    saw:
      bob: ["If you're singing again like {when}, give me time to move the glasses."]
      tansy: ["I've had that goose of yours in my head since {when}."]
  - id: left-early
    deed: { kind: left }
    gist: left before the night was over
    saw:
      bob: ["You went off in a hurry {when}. I kept your drink. It's got a skin on it now."]
      homie: ["Early night, {when}? I know that walk. I invented that walk."]
  - id: gazed
    deed: { kind: foresaw }
    gist: looked into the future
    saw:
      wza: ["You had a look at the future {when}. You've left it in a shocking state."]

  - id: with-bob
    on: morning
    slight: true
    when: { marked: hour-bob }
    gist: spent an hour with Bob
    saw:
      bob: ["It was good to have the company {when}. I talk to the barrels, as a rule.", "I said more than I meant to {when}. You've a face like an empty stool.", "Thanks for the hand {when}. It went quicker. I didn't especially want it to."]
      homie: ["An hour with Bob {when}, and you came back with nothing in your pockets. What do you two do?", "He hums, after you've been helping him. He was at it {when}."]
      wza: ["You gave Bob an hour {when}. He has been looking at it all day."]
  - id: with-homie
    on: morning
    slight: true
    when: { marked: hour-homie }
    gist: spent an hour with Homie
    saw:
      homie: ["Anything I said {when} was about a friend.", "If anybody asks, I was with you {when}. I know I was. It's just nice to say it and have it be so.", "Here's your handkerchief from {when}. Force of habit."]
      bob: ["You went out with Homie {when}, and you've both come back. That's good going.", "He's been nearly honest since you took him out {when}. I hope he's not sickening."]
      wza: ["You were seen with Homie {when}. He is not often seen."]
  - id: with-wza
    on: morning
    slight: true
    when: { marked: hour-wza }
    gist: spent an hour with WZA
    saw:
      wza: ["I enjoyed {when}. I had been looking back on it for weeks.", "You listened {when} as if you didn't know what I would say. I envy that.", "About {when}. You will understand it on a staircase, in about six years."]
      bob: ["You got the wizard out of his chair {when}. I found four spoons and a glove.", "He was almost on time for things, after you'd sat with him {when}."]
      homie: ["An hour with the wizard {when}? I hope you thought about turnips."]
  - id: with-tansy
    on: morning
    slight: true
    when: { marked: hour-tansy }
    gist: spent an hour with Tansy
    saw:
      bob: ["You were an hour with Tansy {when}. There's oil for the ears, behind the bar.", "Tansy says you're a wonderful talker. Did you get a word in, {when}?", "The stew's been singing since you sat with her {when}."]
      homie: ["What did you tell Tansy {when}? No, it's all right, I'll hear it from the milkman.", "You'd flour on you {when}. That's how they mark their informers."]
      wza: ["You gave Tansy an hour {when}. She knows the present as I know the future, and charges less."]
  - id: with-brack
    on: morning
    slight: true
    when: { marked: hour-brack }
    gist: spent an hour with Captain Brack
    saw:
      homie: ["You went off with the captain {when}. Voluntarily. I didn't know that it could be done that way.", "What do you and the captain talk about, like {when}? Is it anybody short?", "You've started walking like her. Since {when}."]
      bob: ["The captain had a second cup after you'd been out with her {when}. I've made a note of the date.", "It does her good, being walked with. Like {when}. Mostly people go in front."]
      wza: ["You were with Captain Brack {when}. She does the past, I gather. It seems to be just as unreliable."]
  - id: practised
    on: morning
    slight: true
    when: { marked: practised }
    gist: was learning a new knack
    saw:
      bob: ["I saw you practising {when}. Not on the customers, if you can help it.", "You were hard at your lessons {when}. It'll be nice when it's finished."]
      homie: ["That thing you were learning {when}. You move your lips.", "More lessons {when}? You'll be qualified soon, and then nobody will trust you."]
      wza: ["You learnt something {when}. You will use it at the wrong moment, and it will do.", "I watched you practising {when}. You get quite good, you know. Not this week."]
  - id: shopped
    on: morning
    slight: true
    when: { marked: shopped }
    gist: bought something
    saw:
      bob: ["I hope that what you bought {when} gives satisfaction. There's no returns, there's only sympathy.", "You've been spending, I saw {when}. It's good to see it go round."]
      homie: ["You paid for something {when}. I could have got you two.", "Shopping again {when}. With money. Like a duke."]
      wza: ["That purchase {when}. Keep it in the left pocket.", "You bought a thing {when} in case you should need it. That is all that prophecy is."]
  - id: slept-in
    on: morning
    slight: true
    when: { marked: slept-in }
    gist: went back to bed after breakfast
    saw:
      bob: ["You went back to bed {when}. I dusted round you.", "I'd not mention your lying in {when}, only the house burns down on Sunday."]
      homie: ["Back to bed {when}? I looked in. You've nothing worth taking, but you sleep like it.", "I admire how you went back to bed {when}. Most people would have panicked."]
      wza: ["You went back to bed {when}. It is gratifying to be so accurate, but I had hoped not to be.", "Another morning in bed. I said that it would happen if you sat still. I didn't think of lying down."]
