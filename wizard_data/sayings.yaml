# The sayings of The Tipsy Gnome. The gloss is the plain meaning; the words are what a poem on it might say instead.
sayings:
  - id: full-purse
    speaker: Bob
    theme: greed
    text: "The fuller the purse, the emptier the table."
    gloss: "people who hoard their money end up with no friends"
    words: [greed, greedy, gold, coin, coins, money, wealth, rich, miser, hoard, spend, wallet, alone, lonely, stingy]
  - id: second-spoon
    speaker: Homie
    theme: greed
    text: "One spoon says nothing, friend. It's the second that clinks in the pocket."
    gloss: "wanting a little more is what gets you caught"
    words: [greed, greedy, steal, stolen, silver, cutlery, fork, rattle, jingle, caught, enough, loot, grab, pinch]
  - id: taxed-bees
    speaker: the old king
    theme: greed
    text: "We taxed the bees for all their honey, and were paid in stings."
    gloss: "demand too much and you will get nothing but pain"
    words: [greed, greedy, tax, hive, swarm, stung, buzz, comb, nectar, demand, grasp, squeeze, pain, tribute]

  - id: tall-hat
    speaker: WZA
    theme: pride
    text: "The taller the hat, the sooner it will have met the beam."
    gloss: "those who think themselves grand are the first brought low"
    words: [pride, proud, vain, vanity, lofty, tall, grand, cap, brim, rafter, ceiling, stoop, humble, fall, bump]
  - id: polished-medal
    speaker: Captain Brack
    theme: pride
    text: "Subject was admiring his medal. Subject was recovered from the ditch."
    gloss: "people busy with their own glory miss the danger ahead"
    words: [pride, proud, vain, vanity, badge, ribbon, glory, honour, strut, preen, trip, stumble, fall, gutter, boast]
  - id: puffed-pudding
    speaker: Tansy
    theme: pride
    text: "The pudding that's grandest in the oven, duck, is flattest on the plate."
    gloss: "the biggest boasters collapse when they are put to the test"
    words: [pride, proud, vain, boast, brag, puffed, swell, rise, sink, flat, air, cake, bake, dish, collapse]

  - id: shared-onion
    speaker: Tansy
    theme: secrets
    text: "Share an onion with one neighbour, duck, and the whole street smells it."
    gloss: "tell one person in confidence and soon everybody knows"
    words: [secret, secrets, whisper, gossip, rumour, rumor, neighbor, tell, told, spread, scent, whiff, town, news, confide]
  - id: muddy-boots
    speaker: Captain Brack
    theme: secrets
    text: "The mouth declined to comment. The mud on the boots made a full statement."
    gloss: "the evidence gives you away even when you keep quiet"
    words: [secret, secrets, silent, silence, lips, tongue, shoes, tracks, footprints, dirt, muddy, clue, evidence, confess, betray, guilt]
  - id: new-padlock
    speaker: WZA
    theme: secrets
    text: "Nobody will have noticed the cupboard until you buy the padlock."
    gloss: "guarding a secret too hard tells everyone that you have one"
    words: [secret, secrets, lock, locked, bolt, hide, hidden, conceal, closet, cabinet, pry, peek, snoop, curious, suspicion]

  - id: wrong-coat
    speaker: Bob
    theme: drink
    text: "One mug warms you like a coat. Six go home in somebody else's."
    gloss: "a little drink is a comfort, and a lot is a muddle"
    words: [drink, drunk, ale, beer, pint, cup, tankard, sip, cloak, jacket, warmth, muddle, sober, excess]
  - id: fought-pump
    speaker: Captain Brack
    theme: drink
    text: "Three pints: a lion. Four pints: arrested, fighting a pump."
    gloss: "drink makes people brave first and ridiculous soon after"
    words: [drink, drunk, ale, beer, mug, tankard, brave, bold, courage, hero, roar, brawl, punch, jail, sober]
  - id: heavy-crown
    speaker: the old king
    theme: drink
    text: "Over wine we conquered nine kingdoms. At breakfast we could not lift the crown."
    gloss: "drunken glory is gone by morning, and leaves a sore head"
    words: [drink, drunk, bottle, goblet, king, throne, realm, rule, glory, morning, dawn, headache, hangover, ache, sober]

  - id: handy-ladder
    speaker: Homie
    theme: luck
    text: "Luck is an open window, friend. I just happened to have a ladder."
    gloss: "good fortune only helps those who come prepared"
    words: [lucky, fortune, chance, fate, ready, prepare, prepared, plan, climb, rung, rope, sill, shutter, opportunity]
  - id: limping-horse
    speaker: WZA
    theme: luck
    text: "Every lucky horseshoe leaves a horse limping. I am about to meet the horse."
    gloss: "one person's good fortune comes at another's expense"
    words: [luck, fortune, chance, charm, hoof, shoe, mare, pony, steed, lame, hobble, gain, loss, cost, expense]
  - id: royal-arrow
    speaker: the old king
    theme: luck
    text: "Our arrow hit the target by skill. The other forty met some wind."
    gloss: "we take credit for our successes and blame chance for the rest"
    words: [luck, lucky, fortune, chance, fluke, bow, archer, aim, shot, shoot, breeze, gust, blame, credit, excuse]

  - id: leaking-roof
    speaker: Bob
    theme: love
    text: "Anyone can bring roses. Love brings a bucket when the roof goes."
    gloss: "real affection shows in practical help more than in grand gestures"
    words: [heart, sweetheart, darling, romance, care, devotion, flowers, bouquet, petals, pail, leak, drip, storm, mend, help]
  - id: burnt-toast
    speaker: Tansy
    theme: love
    text: "Love takes the burnt toast, duck, and passes you the jam."
    gloss: "caring for someone means quietly giving them the better share"
    words: [heart, sweetheart, darling, care, devotion, bread, crust, slice, butter, charred, scorched, breakfast, share, sacrifice, selfless]
  - id: saved-chair
    speaker: Homie
    theme: love
    text: "No chain ever held me, friend. Then somebody saved me a chair."
    gloss: "kindness holds a person more firmly than force can"
    words: [love, heart, kindness, care, belong, seat, stool, shackles, fetters, rope, bind, bound, escape, stay, prison]
