format: 1
title: The Night of the Fire
blurb: The Tipsy Gnome is two hundred years old tonight. WZA has seen it burn, and did not see who held the candle.
setting: tipsy-gnome
without: [gem, true-gem, case, key, decoy, receipt, policy, mould, diary, picks, wire]
unspoken: [rain, raining, rained]
rounds: 16
minutesPerRound: 15
playersStart: bar
cast:
  bob: { at: bar }
  homie: { at: bar }
  wza: { at: hearth }
  tansy: { at: bar }
  ember: { at: bar }
  grist: { at: bar, late: true }
  sculley: { at: bar, late: true }
  crispin: { at: bar, late: true }
  brack: { at: bar, late: true }

opening: >-
  Sunday, eight o'clock. A hot wind has blown since dawn, and The Tipsy Gnome, two hundred years old tonight, is as dry as a biscuit.
  There is bunting, a goose, and a hideous silver cup from the Duke. {wza}, who once saw this night end in ashes, [sit] with his boots on.
  {bob} [have] not liked to cancel the fire-eater.

places:
  bar:
    name: the bar
    aliases: [counter, taproom, tipsy gnome, main room, common room, inside, downstairs, feast]
    room: taproom
    within: at
    description: Every table in the house, pushed together under a quarter of a mile of bunting.
    scenery:
      chandelier, ceiling, beam, rafter, candle, bunting: Six candles on a cartwheel, and paper flags from there to everywhere. The rafters tick in the heat.
      window, shutter, curtain, weather, wind: The shutters stand open on a brown sky. The wind smells of hay, and would carry a spark to the coast.
      table, stool, chair, bench, furniture, seat: Four tables of different heights, under one cloth. The gravy runs to the east.
      bottle, shelf, mug, tankard, tap, menu, food, goose, cake: A goose, nine pies, and a cake in the shape of the tavern, with the leaks done in icing.
      patron, crowd, regular, customer, drunk: Half of Nether Sallow has come. They have heard about the vision, and want to be able to say that they were there.
      dartboard, darts, wall, painting, sign: Somebody has given the painted gnome a paper hat.
      floor, rug, trapdoor, stairs, exits: Steps go down to the cellar and up to the attic, and the way to the garden is through the kitchen.
  garden:
    name: the garden
    aliases: [kitchen, kitchen garden, yard, backyard, outside, out back]
    features: [wall]
    description: Limp beans, the kitchen step, a woodpile, and six empty buckets by the water butt.
    scenery:
      flowerpot, bean, plant, herb, wall, gate, woodpile: The beans have given up. The woodpile leans on the house like an old friend with a favour to ask.
      butt, bucket, water: The butt is full to the brim, and the buckets are not. It would take a quarter of an hour.
      stove, oven: The bread oven is as old as the house, and hot on the left.
  door:
    name: the door
    aliases: [exit, front door, street, home]
    room: taproom
    within: at
    features: [exit]
    description: Beyond it are the wind, and a good view of whatever happens.

items:
  cup:
    name: the cup
    aliases: [silver cup, loving cup, "duke's cup", trophy, silver]
    fixed: true
    description: Four pounds of silver cherubs, presented by the Duke, who has enclosed the bill. Bob would not miss it, but the watch would.
  # What each cause would be lit with. Finding it tells whose it is, and puts them to the trouble of a candle.
  oil:
    name: the lamp oil
    kind: clue
    aliases: [oil, firkin]
    description: A firkin chalked “Hogsbottom's Mild”, signed for by the brewery's agent. It is lamp oil, and slightly the better drink.
    evidence: { text: "the brewery's agent signed for the oil", against: grist, weight: 6 }
  pitch:
    name: the pitch
    kind: clue
    aliases: [tar, pitch pot]
    description: A pot of boat pitch with a rope wick. The label says “Final Reminder”.
    evidence: { text: "that is Ferrymen's pitch, tied with a collector's knot", against: sculley, weight: 6 }
  rockets:
    name: the rockets
    kind: clue
    aliases: [rocket, fireworks, firework]
    description: A dozen left over from a wedding, plaited to one fuse with a monogrammed cravat.
    evidence: { text: "he has tied the fuse with his own monogram", against: crispin, weight: 6 }
  coal:
    name: the forge coal
    kind: clue
    aliases: [coal, sack]
    description: Blacksmith's coal, and a recipe for a Two Hundred Egg Pudding. “Oven as hot as she will go. Never mind the crack.”
    evidence: { text: "it was a pudding, and no law forbids a pudding", excuses: true, weight: 4 }
  hoard:
    name: the hoard
    kind: clue
    aliases: [tinderboxes, tinderbox, heap]
    description: Every tinderbox and spare candle in the street, heaped safely out of the way beside the brandy. A note says “Check often. WZA.”
    evidence: { text: "it was a precaution, and no law forbids a precaution", excuses: true, weight: 4 }
  tinder:
    name: the tinder
    kind: clue
    aliases: [nest, lint]
    description: The lint of nineteen pockets, in a nest made from a charge sheet. “Didn't” is written across it.
    evidence: { text: "the kindling is his own charge sheet", against: homie, weight: 6 }
  dripping:
    name: the dripping
    kind: clue
    aliases: [crock, fat, lard]
    description: Eleven years' dripping, with an apron for a wick. The cook's notice is pinned to it, and runs to both sides.
    evidence: { text: "the wick is the cook's apron", against: tansy, weight: 6 }
  scroll:
    name: the scroll
    kind: clue
    aliases: [spell, fireball]
    description: A fireball, forty feet across. In the margin WZA has paced out the room, and put “Yes.”
    evidence: { text: "the wizard has measured the room for it", against: wza, weight: 6 }
  drawing:
    name: the drawing
    kind: clue
    aliases: [diagram, "maren's drawing"]
    description: A lead tank in the roof, and a chain behind the clock. “For when he is right about the rafters. Do not tell him, he will only polish it. M.”
  silks:
    name: the silks
    kind: clue
    aliases: [silk, silk flames]
    description: Flames, in orange silk, on a spring. Beside them is a real torch with a year's dust on it.
    evidence: { text: "nobody ever burnt a house down with a handkerchief", excuses: true, weight: 3 }
  speech:
    name: the speech
    kind: clue
    aliases: ["bob's speech"]
    description: “Having no children, I find I have a thief, a cook and a wizard. The house is theirs after me.” It is crossed out, as too forward.

facts:
  foreclosure:
    name: foreclosure
    text: "{grist} [mean] to fire the cellar, since the brewery would rather have the site than the debt"
    about: [grist, oil, cellar]
    guarded: 3
  reminder:
    name: reminder
    text: "{sculley} [mean] to fire the woodpile, so that the town may see what comes of sheltering a debtor"
    about: [sculley, pitch, garden]
    guarded: 3
  spite:
    name: spite
    text: "{crispin} [mean] to let off rockets in the attic of the house where a fortune got away"
    about: [crispin, rockets, attic]
    guarded: 3
  pudding:
    name: pudding
    text: "{tansy} [mean] to fire the cracked oven white hot, and show them all what she can bake"
    about: [tansy, coal, garden]
    guarded: 3
  precaution:
    name: precaution
    text: "{wza} [have] heaped all that could start a fire in the cellar, and [mean] to check on it with a taper"
    about: [wza, hoard, cellar]
    guarded: 3
  twice-wronged:
    name: charge sheet
    text: "{homie} [mean] to fire the rafters, having been locked up again for nothing while the house looked on"
    about: [homie, tinder, attic]
    guarded: 3
  giving-notice:
    name: notice
    text: "{tansy} [mean] to burn her kitchen, since nobody that she has fed spoke up when she was taken"
    about: [tansy, dripping, garden]
    guarded: 3
  last-word:
    name: last word
    text: "{wza} [mean] to make his vision come true, having been called a liar and locked up"
    about: [wza, scroll, hearth]
    guarded: 3
  tank:
    name: tank
    text: Maren hid a water tank in the roof, and a chain behind the clock will empty it over a fire
    about: [drawing, attic]
    guarded: 3
  lost-nerve:
    name: lost nerve
    text: "{ember} [have] not dared to light a torch for a year, and [do] the whole act with silk"
    about: [ember, silks]
    guarded: 2
  heirs:
    name: heirs
    text: "{bob} [mean] to leave the house to Homie, Tansy and WZA, and [be] too shy to say so"
    about: [bob, speech]
    guarded: 3

actions:
  # Starting it. Each cause has a plan, and a last resort that needs no means, no place and no luck.
  kindle-oil:
    label: Light the lamp oil
    by: [grist]
    needs: { knows: { who: actor, fact: foreclosure }, at: { who: oil, place: cellar }, near: { who: actor, thing: cellar }, not: &busy { marked: alight } }
    check: &slyly { skill: Stealth, dc: 4, furtive: true }
    deed: { text: "{actor} [put] a light to the lamp oil", failed: "{actor} [strike] a light by the lamp oil, and [drop] it", crime: grave }
    success: [{ mark: alight }, { mark: lit-by-grist }, { mark: flame-of-grist }, { remove: oil }]
  kindle-ledger:
    label: Light a page of the ledger
    by: [grist]
    needs: { knows: { who: actor, fact: foreclosure }, round: 11, not: *busy }
    deed: { text: "{actor} [light] a page of Bob's account, and [file] it in the woodwork", past: "{actor} set fire to the house with a page of Bob's account", crime: grave }
    success: [{ mark: alight }, { mark: lit-by-grist }, { mark: flame-of-grist }]
  kindle-pitch:
    label: Light the pitch
    by: [sculley]
    needs: { knows: { who: actor, fact: reminder }, at: { who: pitch, place: garden }, near: { who: actor, thing: garden }, not: *busy }
    check: *slyly
    deed: { text: "{actor} [light] the pitch under the woodpile", failed: "{actor} [hold] a flame to the pitch, and the wind takes it", crime: grave }
    success: [{ mark: alight }, { mark: lit-by-sculley }, { mark: flame-of-sculley }, { remove: pitch }]
  kindle-lamp:
    label: Drop a lit lamp
    by: [sculley]
    needs: { knows: { who: actor, fact: reminder }, round: 11, not: *busy }
    deed: { text: "{actor} [hold] a lit lamp at arm's length, and [let] go", past: "{actor} set fire to the house with a lamp", crime: grave }
    success: [{ mark: alight }, { mark: lit-by-sculley }, { mark: flame-of-sculley }]
  kindle-rockets:
    label: Light the rockets
    by: [crispin]
    needs: { knows: { who: actor, fact: spite }, at: { who: rockets, place: attic }, near: { who: actor, thing: attic }, not: *busy }
    check: *slyly
    deed: { text: "{actor} [light] the rockets", failed: "{actor} [try] to light the rockets at the wrong end", crime: grave }
    success: [{ mark: alight }, { mark: lit-by-crispin }, { mark: flame-of-crispin }, { remove: rockets }]
  kindle-brandy:
    label: Fling burning brandy
    by: [crispin]
    needs: { knows: { who: actor, fact: spite }, round: 11, not: *busy }
    deed: { text: "{actor} [light] a glass of brandy, [toast] absent money, and [throw] it at the wall", past: "{actor} set fire to the house with a glass of brandy", crime: grave }
    success: [{ mark: alight }, { mark: lit-by-crispin }, { mark: flame-of-crispin }]
  overfire:
    label: Overfire the oven
    by: [tansy]
    needs: { knows: { who: actor, fact: pudding }, at: { who: coal, place: garden }, near: { who: actor, thing: garden }, not: *busy }
    deed: { text: "{actor} [tip] the whole sack of forge coal into the cracked oven" }
    success: [{ mark: alight }, { mark: lit-by-tansy }, { mark: flame-of-tansy }, { remove: coal }]
  kindle-pudding:
    label: Flame the pudding
    by: [tansy]
    needs: { knows: { who: actor, fact: pudding }, round: 11, not: *busy }
    deed: { text: "{actor} [decide] to cook the pudding from the outside, with a gallon of rum", past: "{actor} set fire to the house with a pudding" }
    success: [{ mark: alight }, { mark: lit-by-tansy }, { mark: flame-of-tansy }]
  kindle-hoard:
    label: Inspect the hoard by taper
    by: [wza]
    needs: { knows: { who: actor, fact: precaution }, at: { who: hoard, place: cellar }, near: { who: actor, thing: cellar }, not: *busy }
    deed: { text: "{actor} [lean] over the hoard with a taper, to be sure that nothing is burning", past: "{actor} set fire to the cellar by checking on it" }
    success: [{ mark: alight }, { mark: lit-by-wza }, { mark: flame-of-wza }, { remove: hoard }]
  kindle-ward:
    label: Cast a quenching in advance
    by: [wza]
    needs: { knows: { who: actor, fact: precaution }, round: 11, not: *busy }
    deed: { text: "{actor} [cast] a spell to put the fire out in advance. Finding none, it supplies one", past: "{actor} set fire to the house with a spell against fire" }
    success: [{ mark: alight }, { mark: lit-by-wza }, { mark: flame-of-wza }]
  kindle-tinder:
    label: Light the tinder
    by: [homie]
    needs: { knows: { who: actor, fact: twice-wronged }, at: { who: tinder, place: attic }, near: { who: actor, thing: attic }, not: *busy }
    check: *slyly
    deed: { text: "{actor} [light] the tinder under the rafters", failed: "{actor} [strike] at the tinder with a shaking hand, and [miss]", crime: grave }
    success: [{ mark: alight }, { mark: lit-by-homie }, { mark: flame-of-homie }, { remove: tinder }]
  kindle-coat:
    label: Set light to a coat
    by: [homie]
    needs: { knows: { who: actor, fact: twice-wronged }, round: 11, not: *busy }
    deed: { text: "{actor} [take] off his coat, [light] the hem, and [hang] it tidily on a beam", past: "{actor} set fire to the house with his own coat", crime: grave }
    success: [{ mark: alight }, { mark: lit-by-homie }, { mark: flame-of-homie }]
  kindle-dripping:
    label: Light the dripping
    by: [tansy]
    needs: { knows: { who: actor, fact: giving-notice }, at: { who: dripping, place: garden }, near: { who: actor, thing: garden }, not: *busy }
    check: *slyly
    deed: { text: "{actor} [light] the crock of dripping", failed: "{actor} [try] to light the dripping, and [cry] on the wick", crime: grave }
    success: [{ mark: alight }, { mark: lit-by-tansy }, { mark: flame-of-tansy }, { remove: dripping }]
  kindle-flour:
    label: Throw flour at a candle
    by: [tansy]
    needs: { knows: { who: actor, fact: giving-notice }, round: 11, not: *busy }
    deed: { text: "{actor} [shake] a bag of flour over a candle, without a word to anybody", past: "{actor} set fire to the house with a bag of flour", crime: grave }
    success: [{ mark: alight }, { mark: lit-by-tansy }, { mark: flame-of-tansy }]
  kindle-scroll:
    label: Recite the scroll
    by: [wza]
    needs: { knows: { who: actor, fact: last-word }, at: { who: scroll, place: hearth }, near: { who: actor, thing: hearth }, not: *busy }
    check: { skill: Arcana, dc: 4, furtive: true }
    deed: { text: "{actor} [murmur] a fireball up the chimney", failed: "{actor} [begin] a fireball, and [lose] his place", crime: grave }
    success: [{ mark: alight }, { mark: lit-by-wza }, { mark: flame-of-wza }, { remove: scroll }]
  kindle-word:
    label: Pronounce the burning word
    by: [wza]
    needs: { knows: { who: actor, fact: last-word }, round: 11, not: *busy }
    deed: { text: "{actor} [say] one short word, with all its vowels, and the wall catches", past: "{actor} set fire to the house with a word", crime: grave }
    success: [{ mark: alight }, { mark: lit-by-wza }, { mark: flame-of-wza }]
  small-fire:
    label: Start a small fire
    group: Mischief
    pastime: true
    needs: { round: 99 }
    lacking: There are no small fires tonight.
    deed: { text: "{actor} [think] better of it" }

  # Stopping it. A calling's own way is good for about one try on each person. After that there is talk, money or water.
  collar:
    label: Collar {target}
    group: Stop it
    target: person
    by: [guard]
    examples: [arrest them for arson, take him into custody, grab her by the collar, you are under arrest, seize the arsonist, I clap a hand on his shoulder, restrain them, tie him up]
    needs: &informed
      any:
        - knows: { who: actor, fact: foreclosure }
        - knows: { who: actor, fact: reminder }
        - knows: { who: actor, fact: spite }
        - knows: { who: actor, fact: pudding }
        - knows: { who: actor, fact: precaution }
        - knows: { who: actor, fact: twice-wronged }
        - knows: { who: actor, fact: giving-notice }
        - knows: { who: actor, fact: last-word }
        - foresaw: actor
    lacking: &guessing You would only be guessing. Search wherever something seems amiss, see the future, or win Ember over and ask her about people.
    retry: 6
    check: { skill: Athletics, dc: 15, wear: 2 }
    deed:
      text: "{actor} [take] {target.object} by the collar, and [tie] {target.their} thumbs together with bunting"
      failed: "{actor} [reach] for {target.object}, and a conga goes between them"
      past: "{actor} collared {target.object}"
    success: [&gives-up { unwant: { who: target, kind: achieve } }, { report: { of: target, matter: being collared, weight: 4 } }]
  plant-dud:
    label: Slip {target} a dud flint
    group: Stop it
    target: person
    by: [rogue]
    examples: [swap his flint for a dud, switch their tinderbox, steal her matches, I lift his flint and leave a pebble, take away the means, plant a dud on them, sabotage his tinderbox, pinch her flint]
    needs: *informed
    lacking: *guessing
    retry: 6
    check: { skill: Sleight of Hand, dc: 14, wear: 1 }
    deed:
      text: "{actor} [brush] past {target.object}. All in {target.their} pockets that could make a spark is now cheese rind, of the same weight"
      failed: "{actor} [get] two fingers into {target's} pocket, and [have] to pretend to be dancing"
      past: "{actor} bumped into {target.object}, and smelt of cheese"
    success: [*gives-up]
  false-note:
    label: Buy {target} off with a false note
    group: Stop it
    target: person
    by: [charlatan]
    examples: [write him a forged banknote, pay her with a bad cheque, offer them a fortune I do not have, give him a promissory note, fob him off with a fake draft, promise her a thousand crowns]
    needs: *informed
    lacking: *guessing
    retry: 6
    check: { skill: Deception, dc: 21, wear: 3 }
    deed:
      text: "{actor} [write] {target.object} a note for a thousand crowns, payable at this address, if it is there"
      failed: "{target} [hold] {actor's} banknote to the light, and the Duke's face runs"
      past: "{actor} bought {target.object} off with a banknote"
    success: [*gives-up]
  foretell:
    label: Show {target} the ashes
    group: Stop it
    target: person
    by: [seer]
    examples: [show him tomorrow morning, let her see the ruins, share the vision of the ashes, make them see what the fire will do, I take his hand and show him the morning after, give her a glimpse of the ashes]
    needs: *informed
    lacking: *guessing
    retry: 6
    check: { skill: Arcana, dc: 16, wear: 1 }
    deed:
      text: "{actor} [take] {target's} wrist, and for one breath it is tomorrow: wet ash, and Bob looking for something to polish"
      failed: "{actor} [take] {target's} wrist, and [show] {target.them} some Tuesday or other"
      past: "{actor} showed {target.object} the ashes"
    success: [*gives-up]
  talk-down:
    label: Talk {target} down
    group: Stop it
    target: person
    examples: [talk him out of it, talk her out of the fire, reason with them, please do not burn the tavern, "I know what you mean to do, and it is not worth it", beg him to spare the house, "don't light it"]
    needs: *informed
    lacking: *guessing
    retry: 3
    check: { skill: Persuasion, dc: 19, wear: 4 }
    deed:
      text: "{actor} [take] {target.object} aside, and [go] through who sleeps here, and where"
      failed: "{actor} [speak] movingly of the old house. {target} [agree] that it is old"
      past: "{actor} talked {target.object} down"
    success: [*gives-up]
  pay-off:
    label: Pay {target} off
    group: Stop it
    target: person
    examples: [buy him off, pay her not to do it, make it worth their while to leave the house alone, settle the debt, pay them off with twenty coins]
    needs: { all: [*informed, { coins: { who: actor, atLeast: 20 } }] }
    lacking: That takes twenty coins, and knowing who needs paying.
    check: { skill: Persuasion, dc: 13, wear: 4 }
    deed:
      text: "{actor} [count] twenty coins into {target's} hand, and [close] the fingers on them"
      failed: "{target} [look] at {actor's} twenty coins, and [push] them back one at a time"
      past: "{actor} paid {target.object} off"
    success: [{ pay: { who: actor, to: target, coins: 20 } }, *gives-up]
  read-speech:
    label: Read out Bob's speech
    group: Stop it
    by: &callings [rogue, guard, seer, charlatan]
    examples: [read the speech aloud, give the speech for bob, tell everyone what bob wrote, deliver the speech, I stand on a chair and read the speech]
    needs: { holds: { who: actor, item: speech }, near: { who: actor, thing: bar } }
    lacking: That takes a speech, and the taproom to read it to.
    once: true
    check: { skill: Performance, dc: 11 }
    deed:
      text: "{actor} [read] out Bob's speech, crossings-out and all. It carries to every room. A thief, a cook and a wizard each find something in one eye"
      failed: "{actor} [get] as far as “Having no children”, and Bob starts up the band"
      past: "{actor} read out Bob's speech"
      loud: true
    success:
      - mark: heirs-named
      - unwant: { who: homie, kind: achieve }
      - unwant: { who: tansy, kind: achieve }
      - unwant: { who: wza, kind: achieve }
      - trust: { who: bob, in: actor, by: -1 }

  # Fighting it.
  fill-buckets:
    label: Fill the buckets
    group: Fight it
    by: *callings
    examples: [fetch water, get the buckets ready, draw water from the butt, fill some pails just in case, I line up buckets of water]
    needs: { near: { who: actor, thing: garden }, not: { marked: water } }
    lacking: The buckets are in the garden, and want filling only when they are empty.
    deed: { text: "{actor} [fill] six buckets, and [stand] them where people will fall over them", past: "{actor} filled the buckets" }
    success: [{ mark: water }]
  bucket-chain:
    label: Form a bucket chain
    group: Fight it
    by: *callings
    examples: [everybody grab a bucket, organise a bucket line, rally the crowd, get everyone passing water, form a line]
    needs: { marked: alight, not: { marked: water } }
    lacking: That is for when there is a fire, and no water to hand.
    retry: 1
    check: { skill: Persuasion, dc: 13 }
    deed:
      text: "{actor} [bawl] the feast into a line. Water starts arriving, in buckets, mugs and a tureen"
      failed: "{actor} [call] for a line, and [get] two, passing the same bucket back and forth"
      past: "{actor} formed a bucket chain"
      loud: true
    success: [{ mark: water }]
  douse:
    label: Douse the fire
    group: Fight it
    by: *callings
    examples: [put out the fire, throw water on the flames, fight the fire, extinguish the blaze, I hurl a bucket at it, put it out]
    needs: { all: [{ marked: alight }, { marked: water }] }
    lacking: That takes a fire, and water. Fill the buckets in the garden, or form a bucket chain once it is alight.
    retry: 1
    check: { skill: Survival, dc: 18 }
    deed:
      text: "{actor} [go] in low with the water, and [aim] for the root. There is a hiss like the end of the world, and then only dripping"
      failed: "{actor} [throw] a bucketful into the heart of the fire, which seems refreshed"
      past: "{actor} put out the fire"
      loud: true
    success: &out
      - { unmark: alight, mark: doused }
      - unmark: water
      - please: { who: room }
      - unmark: flame-of-grist
      - unmark: flame-of-sculley
      - unmark: flame-of-crispin
      - unmark: flame-of-homie
      - unmark: flame-of-tansy
      - unmark: flame-of-wza
  smother:
    label: Smother the flames
    group: Fight it
    by: *callings
    examples: [beat out the flames, stamp it out, throw my cloak over the fire, tear down whatever is burning, beat at it with a blanket]
    needs: { marked: alight }
    lacking: Nothing is burning.
    retry: 1
    check: { skill: Acrobatics, dc: 20 }
    deed:
      text: "{actor} [fall] on the fire with the feast-day tablecloth, gravy side down, and [stay] there until it stops moving"
      failed: "{actor} [beat] at the flames with a cloth, and now there is a burning cloth"
      past: "{actor} smothered the fire"
      loud: true
    success: *out
  ember-eats:
    label: Ask Ember to eat the fire
    group: Fight it
    by: *callings
    examples: [ember eat it, get the fire-eater to swallow the blaze, beg ember to put it out, "ember, this is your moment", have ember swallow the flames]
    needs: { marked: alight, trusts: { who: ember, in: actor, atLeast: 2 }, not: { marked: ember-ate } }
    lacking: That takes a fire, and Ember at your side, thinking you a friend. She can do it only once.
    check: { skill: Persuasion, dc: 14 }
    deed:
      text: "{actor} [ask]. Ember wets her lips, walks into the fire with her head back, and takes it in like a yard of ale"
      failed: "{actor} [ask]. Ember gets within a yard of it, and her feet will not go on"
      past: "{actor} got Ember to eat the fire"
      loud: true
    success:
      - { unmark: alight, mark: doused }
      - mark: ember-ate
      - mark: ember-cleared
      - unmark: flame-of-grist
      - unmark: flame-of-sculley
      - unmark: flame-of-crispin
      - unmark: flame-of-homie
      - unmark: flame-of-tansy
      - unmark: flame-of-wza
  pull-chain:
    label: Pull the chain behind the clock
    group: Fight it
    by: *callings
    examples: [pull the chain, empty the tank, "open maren's tank", let the water out of the roof, haul on the chain]
    needs: { marked: alight, knows: { who: actor, fact: tank }, near: { who: actor, thing: bar } }
    lacking: That takes a fire, the taproom, and knowing of something to pull.
    once: true
    retry: 1
    check: { skill: Athletics, dc: 14 }
    deed:
      text: "{actor} [haul] on the chain. Overhead something clears its throat, and nine winters come down through the house at once"
      failed: "{actor} [swing] from the chain. It gives an inch, and a flake of rust"
      past: "{actor} emptied Maren's tank over the fire"
      loud: true
    success:
      - { unmark: alight, mark: doused }
      - mark: tank-emptied
      - unmark: flame-of-grist
      - unmark: flame-of-sculley
      - unmark: flame-of-crispin
      - unmark: flame-of-homie
      - unmark: flame-of-tansy
      - unmark: flame-of-wza
  clear-ember:
    label: Show the room Ember's silks
    examples: [prove that ember is harmless, show everyone the silk flames, "clear ember's name", tell the room her fire is fake]
    by: *callings
    needs: { holds: { who: actor, item: silks }, near: { who: actor, thing: ember } }
    lacking: That takes something of Ember's to show, and Ember.
    once: true
    deed:
      text: "{actor} [blow] {actor.their} nose on one of Ember's flames. Nobody will suspect her now, and she finds that she can bear it"
      past: "{actor} showed that Ember's flames are silk"
    success: [{ mark: ember-cleared }, { trust: { who: ember, in: actor, by: 2 } }, { clear: { who: room, of: ember } }]

  # What each calling came for.
  polish-cup:
    label: Offer to have the cup engraved
    by: [rogue]
    examples: [tell bob the cup needs engraving, offer to take the cup for polishing, say that the cup is misspelt, I offer to get the cup cleaned]
    needs: { all: [{ near: { who: actor, thing: cup } }, { near: { who: actor, thing: bob } }], not: &has-cup { holds: { who: actor, item: cup } } }
    lacking: That takes the cup on the bar, and Bob behind it.
    retry: 1
    check: { skill: Deception, dc: 12, wear: 2 }
    deed:
      text: "{actor} [point] out that it says “Tipsy Gnone”, and [know] a man. Bob wraps it up himself"
      failed: "{actor} [know] a man who does engraving. Bob knows him too, and when he gets out"
      past: "{actor} took the cup away to be engraved"
    success: [{ put: { item: cup, at: actor } }]
  lift-cup:
    label: Steal the cup
    by: [rogue]
    examples: [take the cup, pocket the silver cup, swipe the trophy, nick the cup, "I slip the duke's cup under my coat", lift the cup]
    needs: { near: { who: actor, thing: cup }, not: *has-cup }
    check: { skill: Sleight of Hand, dc: 13, furtive: true }
    deed: { text: "{actor} [slide] the cup under {actor.their} coat", failed: "{actor} [lift] the cup, and a cherub catches in the bunting", past: "{actor} stole the cup", crime: grave }
    success: [{ put: { item: cup, at: actor } }]
  inspect-flues:
    label: Inspect the flues
    by: [guard]
    examples: [check the chimney, look up the flue, do a fire inspection of the hearth, examine the chimney for soot]
    needs: { near: { who: actor, thing: hearth } }
    lacking: The flues start at the hearth.
    once: true
    retry: 1
    check: { skill: Perception, dc: 12 }
    deed: { text: "{actor} [put] {actor.their} head up the chimney, and [pass] it as sound", failed: "{actor} [look] up the chimney just as some of it is coming down" }
    success: [{ mark: flues-passed }]
  inspect-rafters:
    label: Inspect the rafters
    by: [guard]
    examples: [check the roof beams, do a fire inspection of the attic, sound the timbers, go over the rafters]
    needs: { near: { who: actor, thing: attic } }
    lacking: The rafters are got at from the attic.
    once: true
    retry: 1
    check: { skill: Perception, dc: 12 }
    deed: { text: "{actor} [knock] on forty rafters, and [pass] them all", failed: "{actor} [find] the lowest rafter, and [lose] count" }
    success: [{ mark: rafters-passed }]
  toss-coin:
    label: Surprise WZA by tossing a coin
    by: [seer]
    examples: [surprise wza, let a coin decide what I do, do something the wizard cannot foresee, flip a coin and obey it, act at random, catch my master off guard]
    needs: { near: { who: actor, thing: wza }, not: { marked: surprised } }
    lacking: That takes WZA, unsurprised.
    check: { skill: Arcana, dc: 14 }
    deed:
      text: "{actor} [empty] {actor.their} mind, [toss] a coin, and [do] as it says, which is to put a pie on WZA's head. “Oh!” he says. He asks to be left alone with it"
      failed: "“Tails,” says WZA, “and then the thing with the spoon.” {actor} [put] down the spoon"
      past: "{actor} surprised WZA"
    success: [{ mark: surprised }, { please: { who: wza } }]
  take-lesson:
    label: Take a lesson from Ember
    by: *callings
    examples: [teach me to eat fire, I ask ember to teach me to eat fire, will you teach me your trade ember, ask ember to show me how it is done, learn fire-eating, volunteer for the act, hold the towel for ember]
    needs: { near: { who: actor, thing: ember } }
    once: true
    deed: { text: "{actor} [spend] a quarter of an hour with Ember, learning not to breathe in. Nobody has ever asked her before", past: "{actor} took a lesson from Ember" }
    success: [{ mark: taught }, { trust: { who: ember, in: actor, by: 1 } }]
  eat-flame:
    label: Eat a candle flame in front of WZA
    by: [seer]
    examples: [swallow a flame, do the fire-eating trick, show wza what ember taught me, eat the candle]
    needs: { marked: taught, near: { who: actor, thing: wza }, not: { marked: surprised } }
    lacking: That takes a lesson from Ember, and WZA to watch.
    retry: 1
    check: { skill: Performance, dc: 9 }
    deed:
      text: "{actor} [eat] the flame off WZA's reading candle. He had foreseen every way in which a flame might leave this room but that one. His mouth stays open"
      failed: "{actor} [breathe] in. WZA already has the milk poured"
      past: "{actor} surprised WZA by eating a flame"
    success: [{ mark: surprised }, { please: { who: wza } }]
  sell-cover:
    label: Sell {target} fire insurance
    target: person
    by: [charlatan]
    examples: [sell him a policy, offer her fire cover, insure them against fire, "are you covered against fire, madam", flog some insurance, sign him up for a policy]
    # A deed is on record before its needs are tested. The mark holds, but nobody knows it, so only the seller's memory bars a second sale.
    needs: { any: [{ marked: cover-on-sale }, { not: { did: { who: actor, action: sell-cover, target: target, success: true } } }] }
    lacking: Nobody buys it twice.
    check: { skill: Deception, dc: 10 }
    deed:
      text: "{actor} [sniff] the air, and [ask] if {target} can smell anything. {target} [sign] in three places"
      failed: "{target} [read] the small print, which is a recipe for chutney"
      past: "{actor} sold {target.object} fire insurance"
    success: [{ mark: sold }, { pay: { who: target, to: actor, coins: 3 } }]
  wager:
    label: Bet WZA that the house stands
    by: [charlatan]
    examples: [wager against the vision, bet the wizard it will not burn, lay odds against the prophecy, I bet you that you are wrong, make a bet with wza]
    needs: { near: { who: actor, thing: wza }, not: { marked: alight } }
    lacking: That takes WZA, and a house that is not yet burning.
    once: true
    retry: 4
    check: { skill: Persuasion, dc: 17 }
    deed:
      text: "{actor} [get] a hundred to one from WZA that the house will see midnight. He has never so wanted to lose"
      failed: "WZA will not take {actor's} money. It would be like betting on yesterday"
      past: "{actor} bet WZA that the house would stand"
    success: [{ mark: wagered }]

  # The feast.
  perform:
    label: Give the performance
    by: [ember]
    pastime: true
    needs: { near: { who: actor, thing: bar } }
    deed: { text: "{actor} [swallow] three torches and [bring] one back. The whole room leans away, like barley" }
  carve:
    label: Carve the goose
    by: [tansy]
    pastime: true
    needs: { near: { who: actor, thing: bar } }
    deed: { text: "{actor} [carve] the goose, and [give] out the slices according to what she has heard about people" }
  pocket-pie:
    label: Put by a pie
    by: [homie]
    pastime: true
    needs: { near: { who: actor, thing: bar } }
    deed: { text: "{actor} [admire] the nine pies, and then the eight" }
  snuff:
    label: Snuff a candle
    by: [wza]
    pastime: true
    needs: { near: { who: actor, thing: hearth } }
    deed: { text: "{actor} [move] a candle four inches to the left, [shut] his eyes to consult, and [move] it back" }
  name-landlords:
    label: Toast the old landlords
    by: [bob]
    pastime: true
    needs: { near: { who: actor, thing: bar } }
    deed: { text: "{actor} [toast] the eleven landlords before him, in tea, and then one more person, without saying who" }

goals:
  rogue:
    goal: save the house, and leave with its cup
    briefing: >-
      You came for the Duke's cup, and nobody fences a puddle. Steal it, or offer to have it engraved. And if anybody means to burn the place,
      search out what with, and slip them a dud flint.
    wins: { holds: { who: player, item: cup }, not: { any: [{ marked: burnt }, { blamed: player }] } }
    lines:
      - &stands { text: Keep the tavern standing, when: { round: 16, not: { marked: burnt } } }
      - { text: Have the Duke's cup, when: { holds: { who: player, item: cup } } }
      - { text: Escape the blame, when: { not: { blamed: player } } }
    wants:
      - &fights { kind: achieve, urgent: true, that: { not: { marked: alight } } }
      - &stops
        kind: achieve
        urgent: true
        that:
          all:
            - any: [{ not: { knows: { who: actor, fact: foreclosure } } }, { marked: tackled-grist }]
            - any: [{ not: { knows: { who: actor, fact: reminder } } }, { marked: tackled-sculley }]
            - any: [{ not: { knows: { who: actor, fact: spite } } }, { marked: tackled-crispin }]
            - any: [{ not: { knows: { who: actor, fact: twice-wronged } } }, { marked: tackled-homie }]
            - any: [{ not: { any: [{ knows: { who: actor, fact: pudding } }, { knows: { who: actor, fact: giving-notice } }] } }, { marked: tackled-tansy }]
            - any: [{ not: { any: [{ knows: { who: actor, fact: precaution } }, { knows: { who: actor, fact: last-word } }] } }, { marked: tackled-wza }]
      - &searches
        kind: achieve
        urgent: true
        that:
          all:
            - any: [{ not: { at: { who: oil, place: cellar } } }, { holds: { who: actor, item: oil } }]
            - any: [{ not: { at: { who: pitch, place: garden } } }, { holds: { who: actor, item: pitch } }]
            - any: [{ not: { at: { who: rockets, place: attic } } }, { holds: { who: actor, item: rockets } }]
            - any: [{ not: { at: { who: coal, place: garden } } }, { holds: { who: actor, item: coal } }]
            - any: [{ not: { at: { who: hoard, place: cellar } } }, { holds: { who: actor, item: hoard } }]
            - any: [{ not: { at: { who: tinder, place: attic } } }, { holds: { who: actor, item: tinder } }]
            - any: [{ not: { at: { who: dripping, place: garden } } }, { holds: { who: actor, item: dripping } }]
            - any: [{ not: { at: { who: scroll, place: hearth } } }, { holds: { who: actor, item: scroll } }]
      - { kind: achieve, that: *has-cup }
  guard:
    goal: save the house, and see justice done
    briefing: >-
      You are fire warden tonight. If anybody means to burn the place, search out what with, and collar them. Failing that, the captain will want
      the flues and the rafters inspected. Everybody suspects Ember, which is a reason not to.
    wins:
      any: &reported [{ marked: caught }, { all: [{ marked: flues-passed }, { marked: rafters-passed }] }]
      not: { any: [{ marked: burnt }, { blamed: ember }, { blamed: player }] }
    lines:
      - *stands
      - { text: "Collar a culprit, or inspect flues and rafters", when: { any: *reported } }
      - { text: Keep the blame off Ember and yourself, when: { not: { any: [{ blamed: ember }, { blamed: player }] } } }
    wants:
      - *fights
      - *stops
      - *searches
      # Twice negated, it is tested and never planned for. Otherwise everybody would be collared in turn.
      - { kind: achieve, that: { any: [&has-caught { not: { not: { marked: caught } } }, { marked: flues-passed }] } }
      - { kind: achieve, from: 11, that: { any: [*has-caught, { marked: rafters-passed }] } }
  seer:
    goal: save the house, surprise WZA, no arrests
    briefing: >-
      "Prove me wrong," said your master, "and for once in my life, surprise me." Toss a coin, or take a lesson from Ember. If anybody means to burn
      the place, search out what with, and show them the ashes. Nobody is to end in irons.
    wins: { marked: surprised, not: { any: [{ marked: burnt }, { arrested: anyone }] } }
    lines:
      - *stands
      - { text: Surprise WZA, when: { marked: surprised } }
      - { text: Have nobody arrested, when: { not: { arrested: anyone } } }
    wants:
      - *fights
      - *stops
      - *searches
      - { kind: achieve, that: { marked: surprised } }
  charlatan:
    goal: bet on the house, and see that it stands
    briefing: >-
      Everybody expects a fire, so there will never be a better night to sell fire insurance. Sell it to three, or bet WZA that the house stands.
      Then it had better. If anybody means to burn it, search out what with, and buy them off with a false note.
    wins: { any: &staked [{ marked: three-sold }, { marked: wagered }], not: { any: [{ marked: burnt }, { blamed: player }] } }
    lines:
      - *stands
      - { text: "Insure three people, or bet with WZA", when: { any: *staked } }
      - { text: Escape the blame, when: { not: { blamed: player } } }
    wants:
      - *fights
      - *stops
      - *searches
      - { kind: achieve, that: { any: *staked } }

setup:
  - put: { item: cup, at: bar }
  - mark: cover-on-sale
  # WZA has done all the warning that he can, and would rather not look again.
  - unwant: { who: wza, kind: avert }
  - unwant: { who: wza, kind: learn }
  - unwant: { who: wza, kind: acquire }
  - want: { who: tansy, to: { kind: achieve, that: { did: { who: actor, action: carve } }, why: before it gets cold, from: 1, slack: 1 } }
  - want: { who: homie, to: { kind: achieve, that: { did: { who: actor, action: pocket-pie } }, why: for his sister, from: 3, slack: 2 } }
  - want: { who: ember, to: { kind: achieve, that: { did: { who: actor, action: perform } }, why: in the hope of being asked back, from: 4, slack: 1 } }
  - want: { who: wza, to: { kind: achieve, that: { did: { who: actor, action: snuff } }, why: in case that is the one, from: 3, slack: 3 } }
  - want: { who: bob, to: { kind: achieve, that: { did: { who: actor, action: name-landlords } }, why: because somebody should, from: 6, slack: 1 } }
  - want: { who: tansy, to: { kind: errand, place: garden, rounds: 2, from: 4, slack: 1 } }

deals:
  # Any number of these may be applied together. Stopping a person stops every plan of theirs.
  cause:
    - id: by-grist
      truth: "{grist} had done the sum. Hogsbottom's was owed more than Bob could ever pay, and would get the site if there were nothing on it."
      effects:
        - put: { item: oil, at: cellar, hidden: true, knownTo: [grist] }
        - learn: { fact: foreclosure, who: [grist, ember], clues: [oil] }
        - want:
            who: grist
            to: { kind: achieve, urgent: true, yields: true, from: 9, why: "to close the account",
              that: { any: [{ did: { who: actor, action: kindle-ledger, success: true } }, { did: { who: actor, action: kindle-oil, success: true } }] } }
    - id: by-sculley
      truth: "{sculley} had orders. Homie had not paid, and owned nothing that he cared about except a stool in this house."
      effects:
        - put: { item: pitch, at: garden, hidden: true, knownTo: [sculley] }
        - learn: { fact: reminder, who: [sculley, ember], clues: [pitch] }
        - want:
            who: sculley
            to: { kind: achieve, urgent: true, yields: true, from: 9, why: "as a reminder to other debtors",
              that: { any: [{ did: { who: actor, action: kindle-lamp, success: true } }, { did: { who: actor, action: kindle-pitch, success: true } }] } }
    - id: by-crispin
      truth: "{crispin} had lost a fortune under this roof, and it was easier to blame the roof."
      effects:
        - put: { item: rockets, at: attic, hidden: true, knownTo: [crispin] }
        - learn: { fact: spite, who: [crispin, ember], clues: [rockets] }
        - want:
            who: crispin
            to: { kind: achieve, urgent: true, yields: true, from: 9, why: "so that somebody else may lose everything",
              that: { any: [{ did: { who: actor, action: kindle-brandy, success: true } }, { did: { who: actor, action: kindle-rockets, success: true } }] } }
    - id: by-tansy
      truth: "{tansy} meant no harm. She wanted to bake one thing that nobody could say came from next door, and she knew about the crack."
      effects:
        - put: { item: coal, at: garden, hidden: true, knownTo: [tansy] }
        - learn: { fact: pudding, who: [tansy, ember], clues: [coal] }
        - want:
            who: tansy
            to: { kind: achieve, urgent: true, yields: true, from: 9, why: "to show them that she can cook",
              that: { any: [{ did: { who: actor, action: kindle-pudding, success: true } }, { did: { who: actor, action: overfire, success: true } }] } }
    - id: by-wza
      truth: "{wza} never saw who started the fire, because in the vision he was standing where they stood. He was only trying to prevent it."
      effects:
        - put: { item: hoard, at: cellar, hidden: true, knownTo: [wza] }
        - learn: { fact: precaution, who: [wza, ember], clues: [hoard] }
        - want:
            who: wza
            to: { kind: achieve, urgent: true, yields: true, from: 9, why: "to make quite sure that there is no fire",
              that: { any: [{ did: { who: actor, action: kindle-ward, success: true } }, { did: { who: actor, action: kindle-hoard, success: true } }] } }
    - id: grudge-homie
      truth: "{homie} had been put back in the small cell for something that he had not done, and could hear the singing from there."
      effects:
        - put: { item: tinder, at: attic, hidden: true, knownTo: [homie] }
        - learn: { fact: twice-wronged, who: [homie, ember], clues: [tinder] }
        - want:
            who: homie
            to: { kind: achieve, urgent: true, yields: true, from: 9, why: "to have done something, since he has paid for it",
              that: { any: [{ did: { who: actor, action: kindle-coat, success: true } }, { did: { who: actor, action: kindle-tinder, success: true } }] } }
    - id: grudge-tansy
      truth: "{tansy} had been marched off for something that she had not done, past people with her dinner inside them. They had finished it."
      effects:
        - put: { item: dripping, at: garden, hidden: true, knownTo: [tansy] }
        - learn: { fact: giving-notice, who: [tansy, ember], clues: [dripping] }
        - want:
            who: tansy
            to: { kind: achieve, urgent: true, yields: true, from: 9, why: "because not one of them spoke up",
              that: { any: [{ did: { who: actor, action: kindle-flour, success: true } }, { did: { who: actor, action: kindle-dripping, success: true } }] } }
    - id: grudge-wza
      truth: "{wza} had warned them, and they had locked him up for something that he had not done. He decided to be right."
      effects:
        - put: { item: scroll, at: hearth, hidden: true, knownTo: [wza] }
        - learn: { fact: last-word, who: [wza, ember], clues: [scroll] }
        - want:
            who: wza
            to: { kind: achieve, urgent: true, yields: true, from: 9, why: "to be believed",
              that: { any: [{ did: { who: actor, action: kindle-word, success: true } }, { did: { who: actor, action: kindle-scroll, success: true } }] } }

  twist:
    - id: marens-tank
      truth: The roof's fourteen leaks were a water tank, which Maren had put there against a night like this.
      effects:
        - put: { item: drawing, at: attic, hidden: true }
        - learn: { fact: tank, who: [tansy], clues: [drawing] }
    - id: silk-flames
      truth: "{ember} had lost her nerve a year ago, and carried nothing hotter than silk."
      effects:
        - put: { item: silks, at: garden, hidden: true }
        - learn: { fact: lost-nerve, who: [ember], clues: [silks] }
    - id: unread-speech
      truth: "{bob} had written a speech leaving the house to Homie, Tansy and WZA, and had crossed it out."
      effects:
        - put: { item: speech, at: bar, hidden: true }
        - learn: { fact: heirs, who: [bob], clues: [speech] }

  # One of them comes whether or not they have a reason, so that coming proves nothing.
  caller:
    - { id: grist-calls, effects: [] }
    - { id: sculley-calls, effects: [] }
    - { id: crispin-calls, effects: [] }

hearing: { turns: 2 }

turn:
  round: 6
  cards:
    # These two come for whoever is doing too well.
    - id: steward
      names: [steward, duke]
      urgent: true
      when: { holds: { who: player, item: cup } }
      text: >-
        The Duke's steward has come to see the cup drunk from. He is going round the house asking after it, and you have just clanked.
      options:
        - id: armour
          label: Say that it is your hip
          examples: [lie to the steward, blame an old war wound, bluff, deny it, it is my wooden leg]
          check: { skill: Deception, dc: 10 }
          suits: [rogue]
          text: You lost the original in the Duke's service. He salutes it, and goes away ashamed.
          failed: He asks why your hip has cherubs. The cup goes back on the bar.
          failure: &cup-back [{ put: { item: cup, at: bar } }]
        - id: present
          label: Bring it out with a flourish
          examples: [hand over the cup, give it back, fill the cup and pass it round]
          text: You were only warming it. It goes round the house and back on the bar, and you are thought a very good sort.
          success: [{ put: { item: cup, at: bar } }, { please: { who: room } }]
      otherwise:
        label: Stand very still
        text: He taps you with his staff, and you ring. The cup goes back on the bar, and your name into his glove.
        success: [{ put: { item: cup, at: bar } }, { report: { of: actor, matter: the cup, weight: 4 } }]
    - id: claim
      names: [carter, claim, eyebrow]
      urgent: true
      when: { marked: as-charlatan, any: *staked }
      text: >-
        A carter has heard that you are good for money in case of fire. He has singed his thumb on a chestnut, and brought it to show you, with friends.
      options:
        - id: clause
          label: Find the chestnut clause
          examples: [read him the small print, refuse the claim, it is not covered, lie to the carter]
          check: { skill: Deception, dc: 12 }
          suits: [charlatan]
          text: It is an Act of Nut. He apologises for troubling you.
          failed: One of the friends can read. It costs five coins, and the watch will be hearing of it.
          failure: &complaint [{ pay: { who: actor, coins: 5 } }, { report: { of: actor, matter: the chestnut, weight: 4 } }]
        - id: honour
          label: Pay the claim
          examples: [pay the carter, give him the money, settle up, honour the policy]
          text: You pay for the thumb as new, as far as your purse goes. The room has never seen an insurer do that, and is moved.
          success: [{ pay: { who: actor, coins: 6 } }, { please: { who: room } }]
      otherwise:
        label: Hide behind the menu
        text: The friends assess the damage themselves, from your purse, and go to find a constable.
        success: *complaint
    - id: pump
      names: [mob, crowd, pump, neighbours]
      text: >-
        The neighbours have thought of a way to prevent the fire, which is to put Ember under the pump. She has taken off her shoes, so as to save time.
      options:
        - id: stand
          label: Stand in their way
          examples: [protect ember, defend ember, stop the mob, leave her alone, face them down]
          check: { skill: Intimidation, dc: 12 }
          suits: [guard]
          text: You ask who is first. It turns out that they were all second. Ember looks at you as if you were a good review.
          failed: They put you under it as well. Ember shows you how to breathe.
          success: &stood-by [{ trust: { who: ember, in: actor, by: 2 } }, { mark: ember-cleared }]
          failure: [{ trust: { who: ember, in: actor, by: 1 } }]
        - id: buckets
          label: Set them to filling buckets
          examples: [give them something useful to do, tell them to fetch water instead, get them pumping]
          check: { skill: Persuasion, dc: 13 }
          suits: [seer, charlatan, rogue]
          text: They only wanted to pump something. Six full buckets now stand in the passage.
          failed: They fill one, and you can guess who gets it.
          success: [{ mark: water }]
      otherwise:
        label: Let them
        text: She comes back dripping, and does not look at you. Whatever her nose knows, it will keep to itself.
        success: [{ trust: { who: ember, in: actor, by: -2 } }]
    - id: cake
      names: [cake, candles, aldermen]
      text: >-
        The Guild of Chandlers has sent a surprise, and four men are carrying it in under the bunting. It is a cake with two hundred candles, all lit.
        WZA has made a small noise.
      options:
        - id: blow
          label: Blow them all out
          examples: [blow out the candles, take a deep breath and blow, make a wish]
          check: { skill: Athletics, dc: 12 }
          suits: [guard]
          text: You see stars, and then two hundred threads of smoke. The house stands and cheers.
          failed: You manage ninety, and lie down. The wind sees to the rest.
          success: [{ please: { who: room } }]
          failure: [{ become: { who: actor, state: drowsy, rounds: 1 } }]
        - id: cue
          label: Give Ember her cue
          examples: [let ember deal with it, call the fire-eater, ask ember to snuff the candles]
          check: { skill: Performance, dc: 11 }
          suits: [seer, charlatan, rogue]
          text: You announce her, and she goes through them with a wet towel like a reaper. It is the first time that a town has seen her put something out.
          failed: You announce her, and the four men drop the cake and run. That does it too.
          success: *stood-by
      otherwise:
        label: Stand well back
        text: Somebody empties every jug and bucket in the house over it. The cake is out, and so is the water.
        success: [{ unmark: water }, { distract: { who: room } }]
    - id: cat
      names: [cat, alderman]
      text: >-
        Alderman, the cat, is carrying his belongings out of the house one at a time: a cork, a sock, most of a mouse. People have noticed, and are
        reaching for their coats. Bob watches his feast start to leave.
      options:
        - id: coax
          label: Coax the cat back in
          examples: [fetch the cat, here puss, offer alderman some goose, pick up the cat]
          check: { skill: Animal Handling, dc: 10 }
          suits: [guard, seer]
          text: He comes in for a leg of goose, without prejudice. The coats go back on the pegs, and Bob breathes.
          failed: He signs your wrist in four places, and goes on with the move.
          success: [{ trust: { who: bob, in: actor, by: 2 } }]
        - id: book
          label: Sell seats across the street
          examples: [charge for the view, sell tickets, make some money from it]
          check: { skill: Deception, dc: 11 }
          suits: [charlatan, rogue]
          text: The wall opposite fills at a coin a yard. Bob sees whose hat it goes into.
          failed: It is their own wall, as one of them points out. Bob heard you ask.
          success: [{ pay: { to: actor, coins: 10 } }, { trust: { who: bob, in: actor, by: -1 } }]
          failure: [{ trust: { who: bob, in: actor, by: -1 } }]
      otherwise:
        label: Let them go
        text: Thirty people slip away, and take the buckets with them, having roofs of their own.
        success: [{ unmark: water }, { trust: { who: bob, in: actor, by: -1 } }]
    - id: engine
      names: [engine, brigade, firemen, foreman]
      text: >-
        The Sallow Mutual Fire Brigade has drawn up outside, with a full tank and folded arms. Bob is not a subscriber. For six coins, the foreman says,
        they could forget a hose here. Otherwise they have only come to watch.
      options:
        - id: subscribe
          label: Pay the six coins
          examples: [pay the foreman, subscribe, buy the hose, pay the brigade]
          needs: { coins: { who: actor, atLeast: 6 } }
          suits: [guard, rogue]
          text: A hose comes in at the window, looking the other way. If it comes to a fire, you have water.
          success: [{ pay: { who: actor, coins: 6 } }, { mark: water }]
        - id: shame
          label: Remind them of their slates
          examples: [shame them, they all owe bob money, persuade the foreman, appeal to their better nature]
          check: { skill: Persuasion, dc: 14 }
          suits: [seer, charlatan, guard, rogue]
          text: You begin reading out what each of them owes Bob. The hose is through the window before you reach the foreman.
          failed: The foreman observes that the slate is kept indoors, and is made of wood.
          success: [{ mark: water }]
      otherwise:
        label: Let them watch
        text: They get out sandwiches. One of them asks which window the fire-eater will be coming out of.
        success: [{ report: { of: ember, matter: her reputation, weight: 1 } }]

beats:
  - { when: { any: [{ marked: by-grist }, { marked: grist-calls }] }, effects: [{ enter: grist }] }
  - { when: { any: [{ marked: by-sculley }, { marked: sculley-calls }] }, effects: [{ enter: sculley }] }
  - { when: { any: [{ marked: by-crispin }, { marked: crispin-calls }] }, effects: [{ enter: crispin }] }

  # Each cause has a sign.
  - when: { round: 2, marked: by-grist }
    effects:
      - narrate: { text: "The brewery's note says twelve kegs for the feast, and Bob has counted thirteen. The cellar steps smell like the inside of a lamp." }
      - notice: { who: player, item: oil }
  - when: { round: 2, marked: by-sculley }
    effects:
      - narrate: { text: "The cat comes in from the garden with black, sticky feet. He smells of boats, and has never been near one." }
      - notice: { who: player, item: pitch }
  - when: { round: 2, marked: by-crispin }
    effects:
      - narrate: { text: "There is confetti on the attic stairs, and a thin trail of something that is not pepper." }
      - notice: { who: player, item: rockets }
  - when: { round: 2, marked: by-tansy }
    effects:
      - narrate: { text: "The blacksmith asks whether his coal came. It went round to the garden, he says, with a cartload of eggs." }
      - notice: { who: player, item: coal }
  - when: { round: 2, marked: by-wza }
    effects:
      - narrate: { text: "Nobody can light a pipe, for every tinderbox in the house has gone. Drips of candle wax lead down to the cellar." }
      - notice: { who: player, item: hoard }
  - when: { round: 2, marked: grudge-homie }
    effects:
      - narrate: { text: "Somebody has returned all of Bob's spoons, as people do when they are settling up. Small footprints go up to the attic." }
      - notice: { who: player, item: tinder }
  - when: { round: 2, marked: grudge-tansy }
    effects:
      - narrate: { text: "The potatoes are boiled. In eleven years of feasts they have always been roast, and something heavy and greasy has been dragged into the garden." }
      - notice: { who: player, item: dripping }
  - when: { round: 2, marked: grudge-wza }
    effects:
      - narrate: { text: "Somebody has chalked a circle round the taproom, forty feet across. At its centre, something in the log basket by the hearth is humming." }
      - notice: { who: player, item: scroll }
  - when:
      round: 2
      not: &any-cause
        any: [{ marked: by-grist }, { marked: by-sculley }, { marked: by-crispin }, { marked: by-tansy }, { marked: by-wza }, { marked: grudge-homie }, { marked: grudge-tansy }, { marked: grudge-wza }]
    effects:
      - mark: no-cause
      - narrate: { text: "Ember goes round the house with her nose up, and then round again. She can smell goose, she says, and nothing else at all." }

  # So has each twist.
  - when: { round: 4, marked: marens-tank }
    effects: [{ narrate: { text: "A drip lands in the gravy. It has been bone dry all day, and something in the attic is still leaking." } }]
  - when: { round: 4, marked: silk-flames }
    effects: [{ narrate: { text: "One of Ember's lit torches rolls against the bunting, and the bunting takes no notice. She hurries a bag out to her cart in the garden." } }]
  - when: { round: 4, marked: unread-speech }
    effects: [{ narrate: { text: "Bob taps a glass, unfolds a paper, and announces that there is more goose. The paper goes under the bar." } }]

  - when:
      not: { any: [{ marked: alight }, { round: 11 }] }
      any:
        - knows: { who: player, fact: foreclosure }
        - knows: { who: player, fact: reminder }
        - knows: { who: player, fact: spite }
        - knows: { who: player, fact: pudding }
        - knows: { who: player, fact: precaution }
        - knows: { who: player, fact: twice-wronged }
        - knows: { who: player, fact: giving-notice }
        - knows: { who: player, fact: last-word }
    effects: [{ narrate: { text: "Now you know who, and taking their kindling only buys time. Stop them by half past ten: your own way, or by talking them down, or paying them off." } }]

  # Whoever has been got at, guilty or not. A stand-in for a player tries the ways in this order. Paying is left out, or it would sing for the money.
  - when:
      any:
        - &collared-grist { did: { who: anyone, action: collar, target: grist, success: true } }
        - &foiled-grist { did: { who: anyone, action: plant-dud, target: grist, success: true } }
        - &fooled-grist { did: { who: anyone, action: false-note, target: grist, success: true } }
        - &moved-grist
          any:
            - { did: { who: anyone, action: foretell, target: grist, success: true } }
            - { did: { who: anyone, action: talk-down, target: grist, success: true } }
    effects: [{ mark: tackled-grist }]
  - when:
      any:
        - &collared-sculley { did: { who: anyone, action: collar, target: sculley, success: true } }
        - &foiled-sculley { did: { who: anyone, action: plant-dud, target: sculley, success: true } }
        - &fooled-sculley { did: { who: anyone, action: false-note, target: sculley, success: true } }
        - &moved-sculley
          any:
            - { did: { who: anyone, action: foretell, target: sculley, success: true } }
            - { did: { who: anyone, action: talk-down, target: sculley, success: true } }
    effects: [{ mark: tackled-sculley }]
  - when:
      any:
        - &collared-crispin { did: { who: anyone, action: collar, target: crispin, success: true } }
        - &foiled-crispin { did: { who: anyone, action: plant-dud, target: crispin, success: true } }
        - &fooled-crispin { did: { who: anyone, action: false-note, target: crispin, success: true } }
        - &moved-crispin
          any:
            - { did: { who: anyone, action: foretell, target: crispin, success: true } }
            - { did: { who: anyone, action: talk-down, target: crispin, success: true } }
    effects: [{ mark: tackled-crispin }]
  - when:
      any:
        - &collared-homie { did: { who: anyone, action: collar, target: homie, success: true } }
        - &foiled-homie { did: { who: anyone, action: plant-dud, target: homie, success: true } }
        - &fooled-homie { did: { who: anyone, action: false-note, target: homie, success: true } }
        - &moved-homie
          any:
            - { did: { who: anyone, action: foretell, target: homie, success: true } }
            - { did: { who: anyone, action: talk-down, target: homie, success: true } }
    effects: [{ mark: tackled-homie }]
  - when:
      any:
        - &collared-tansy { did: { who: anyone, action: collar, target: tansy, success: true } }
        - &foiled-tansy { did: { who: anyone, action: plant-dud, target: tansy, success: true } }
        - &fooled-tansy { did: { who: anyone, action: false-note, target: tansy, success: true } }
        - &moved-tansy
          any:
            - { did: { who: anyone, action: foretell, target: tansy, success: true } }
            - { did: { who: anyone, action: talk-down, target: tansy, success: true } }
    effects: [{ mark: tackled-tansy }]
  - when:
      any:
        - &collared-wza { did: { who: anyone, action: collar, target: wza, success: true } }
        - &foiled-wza { did: { who: anyone, action: plant-dud, target: wza, success: true } }
        - &fooled-wza { did: { who: anyone, action: false-note, target: wza, success: true } }
        - &moved-wza
          any:
            - { did: { who: anyone, action: foretell, target: wza, success: true } }
            - { did: { who: anyone, action: talk-down, target: wza, success: true } }
    effects: [{ mark: tackled-wza }]

  # How each culprit takes it.
  - when: { marked: by-grist, all: [*collared-grist] }
    effects: [{ mark: caught }]
  - when: { marked: by-grist, not: { marked: lit-by-grist }, all: [*collared-grist] }
    effects: [{ narrate: { text: "“Let's call this an opportunity!” says Grist, to her thumbs. For once nobody does." } }]
  - when: { marked: by-grist, not: { marked: lit-by-grist }, all: [*foiled-grist] }
    effects: [{ narrate: { text: "{grist} [pat] a pocket, and [go] on looking like somebody with a flint. That account will stay open." } }]
  - when: { marked: by-grist, not: { marked: lit-by-grist }, any: [*fooled-grist, &paid-grist { did: { who: anyone, action: pay-off, target: grist, success: true } }] }
    effects: [{ narrate: { text: "Money is money. {grist} [write] a receipt, and [put] the site down as not worth clearing." } }]
  - when: { marked: by-grist, not: { marked: lit-by-grist }, all: [*moved-grist] }
    effects: [{ narrate: { text: "Grist opens her mouth for a slogan, and none comes. Her mother's house had a dip behind the taps, too." } }]
  - when: { marked: by-sculley, all: [*collared-sculley] }
    effects: [{ mark: caught }]
  - when: { marked: by-sculley, not: { marked: lit-by-sculley }, all: [*collared-sculley] }
    effects: [{ narrate: { text: "“One quite understands,” says Sculley, and asks if he may keep the gloves on." } }]
  - when: { marked: by-sculley, not: { marked: lit-by-sculley }, all: [*foiled-sculley] }
    effects: [{ narrate: { text: "{sculley} [check] by touch that all is ready. The Ferrymen's final reminder will smell faintly of cheddar." } }]
  - when: { marked: by-sculley, not: { marked: lit-by-sculley }, any: [*fooled-sculley, &paid-sculley { did: { who: anyone, action: pay-off, target: sculley, success: true } }] }
    effects: [{ narrate: { text: "{sculley} [weigh] it, and [allow] that the river can wait. Homie's stool is reprieved." } }]
  - when: { marked: by-sculley, not: { marked: lit-by-sculley }, all: [*moved-sculley] }
    effects: [{ narrate: { text: "{sculley} [take] a long look at the house, and [decide] to report that it was too damp." } }]
  - when: { marked: by-crispin, all: [*collared-crispin] }
    effects: [{ mark: caught }]
  - when: { marked: by-crispin, not: { marked: lit-by-crispin }, all: [*collared-crispin] }
    effects: [{ narrate: { text: "{crispin} [demand] to know if you know who he nearly was." } }]
  - when: { marked: by-crispin, not: { marked: lit-by-crispin }, all: [*foiled-crispin] }
    effects: [{ narrate: { text: "{crispin} [smile] darkly at the ceiling. He has never lit his own fire, and will not know why it is not working." } }]
  - when: { marked: by-crispin, not: { marked: lit-by-crispin }, any: [*fooled-crispin, &paid-crispin { did: { who: anyone, action: pay-off, target: crispin, success: true } }] }
    effects: [{ narrate: { text: "It is the first thing that anybody has left {crispin.object}. He goes off to tell somebody about it." } }]
  - when: { marked: by-crispin, not: { marked: lit-by-crispin }, all: [*moved-crispin] }
    effects: [{ narrate: { text: "{crispin} had pictured the blaze, and everybody sorry. He had not pictured anybody in it. He asks if there is any goose." } }]
  - when: { marked: grudge-homie, all: [*collared-homie] }
    effects: [{ mark: caught }]
  - when: { marked: grudge-homie, not: { marked: lit-by-homie }, all: [*collared-homie] }
    effects: [{ narrate: { text: "“I hadn't done it yet,” says Homie. “That's the nearest you lot have ever been.” He sounds relieved." } }]
  - when: { marked: grudge-homie, not: { marked: lit-by-homie }, all: [*foiled-homie] }
    effects: [{ narrate: { text: "Homie knows a dip when he feels one. He finds the cheese rind, and could go and get another flint, and does not." } }]
  - when: { marked: grudge-homie, not: { marked: lit-by-homie }, any: [*fooled-homie, &paid-homie { did: { who: anyone, action: pay-off, target: homie, success: true } }] }
    effects: [{ narrate: { text: "“Compensation,” says Homie, trying the word. Nobody has ever admitted that he was owed any." } }]
  - when: { marked: grudge-homie, not: { marked: lit-by-homie }, all: [*moved-homie] }
    effects: [{ narrate: { text: "“He kept my stool,” says Homie at last. “The whole time. He dusted it.” He goes and sits on it." } }]
  - when: { marked: by-tansy, all: [*collared-tansy] }
    effects: [{ mark: caught }]
  - when: { marked: by-tansy, not: { marked: lit-by-tansy }, all: [*collared-tansy] }
    effects: [{ narrate: { text: "“It was only a pudding!” says Tansy. Behind her, in the kitchen, a brick drops out of the cold oven." } }]
  - when: { marked: by-tansy, not: { marked: lit-by-tansy }, all: [*foiled-tansy] }
    effects: [{ narrate: { text: "Tansy's great oven will not light, and she blames the cat. Two hundred eggs are going to be an omelette." } }]
  - when: { marked: by-tansy, not: { marked: lit-by-tansy }, any: [*fooled-tansy, &paid-tansy { did: { who: anyone, action: pay-off, target: tansy, success: true } }] }
    effects: [{ narrate: { text: "That is a new oven, with no crack in it. Tansy decides that the pudding can wait for it." } }]
  - when: { marked: by-tansy, not: { marked: lit-by-tansy }, all: [*moved-tansy] }
    effects: [{ narrate: { text: "“I only wanted one thing to be mine,” says Tansy. She makes a small pudding, in a low oven. It is very good." } }]
  - when: { marked: grudge-tansy, all: [*collared-tansy] }
    effects: [{ mark: caught }]
  - when: { marked: grudge-tansy, not: { marked: lit-by-tansy }, all: [*collared-tansy] }
    effects: [{ narrate: { text: "“Twice in a week,” says Tansy, “and this time I'd have earned it.” Then she howls, and is the better for it." } }]
  - when: { marked: grudge-tansy, not: { marked: lit-by-tansy }, all: [*foiled-tansy] }
    effects: [{ narrate: { text: "Tansy's apron will never light now. By the time she finds out she will have told somebody, and it will have gone off the boil." } }]
  - when: { marked: grudge-tansy, not: { marked: lit-by-tansy }, any: [*fooled-tansy, *paid-tansy] }
    effects: [{ narrate: { text: "Tansy puts it in the jar marked Lentils. It is not an apology, she says, but it will keep longer." } }]
  - when: { marked: grudge-tansy, not: { marked: lit-by-tansy }, all: [*moved-tansy] }
    effects: [{ narrate: { text: "“Somebody might have said,” says Tansy. You say it. She blows her nose, and puts the potatoes in to roast." } }]
  - when: { marked: by-wza, all: [*collared-wza] }
    effects: [{ mark: caught }]
  - when: { marked: by-wza, not: { marked: lit-by-wza }, all: [*collared-wza] }
    effects: [{ narrate: { text: "WZA looks at his tied thumbs, and then into the future. “Oh,” he says. “That has helped enormously.”" } }]
  - when: { marked: by-wza, not: { marked: lit-by-wza }, all: [*foiled-wza] }
    effects: [{ narrate: { text: "Finding himself unable to take any more precautions, WZA sits down. At once the future smells less of smoke." } }]
  - when: { marked: by-wza, not: { marked: lit-by-wza }, any: [*fooled-wza, &paid-wza { did: { who: anyone, action: pay-off, target: wza, success: true } }] }
    effects: [{ narrate: { text: "WZA has never before been paid to do nothing. He tries it, and the vision goes out like a lamp." } }]
  - when: { marked: by-wza, not: { marked: lit-by-wza }, all: [*moved-wza] }
    effects: [{ narrate: { text: "“I wondered why I had such a good view,” says WZA. He sits on his hands, and asks you to tell him when it is Monday." } }]
  - when: { marked: grudge-wza, all: [*collared-wza] }
    effects: [{ mark: caught }]
  - when: { marked: grudge-wza, not: { marked: lit-by-wza }, all: [*collared-wza] }
    effects: [{ narrate: { text: "One cannot cast without thumbs. “I did not see that coming,” says WZA, and is too interested to go on being bitter." } }]
  - when: { marked: grudge-wza, not: { marked: lit-by-wza }, all: [*foiled-wza] }
    effects: [{ narrate: { text: "WZA feels for the pinch of sulphur that the spell needs. He considers what he finds for some time, and eats it." } }]
  - when: { marked: grudge-wza, not: { marked: lit-by-wza }, any: [*fooled-wza, *paid-wza] }
    effects: [{ narrate: { text: "“A fee,” says WZA. “Then somebody believes me.” It was all that he had been going to burn it for." } }]
  - when: { marked: grudge-wza, not: { marked: lit-by-wza }, all: [*moved-wza] }
    effects: [{ narrate: { text: "“I would have been right,” says WZA, “and had nowhere to sit.” He takes off his boots." } }]

  # And each innocent.
  - when: { any: [{ marked: tackled-grist }, *paid-grist], not: { marked: by-grist } }
    effects: [{ narrate: { text: "{grist} had only come to count the spoons, and [add] this to the account." } }, { trust: { who: grist, in: player, by: -1 } }]
  - when: { any: [{ marked: tackled-sculley }, *paid-sculley], not: { marked: by-sculley } }
    effects: [{ narrate: { text: "{sculley} had the night off, as it happens, and [be] rather hurt." } }, { trust: { who: sculley, in: player, by: -1 } }]
  - when: { any: [{ marked: tackled-crispin }, *paid-crispin], not: { marked: by-crispin } }
    effects: [{ narrate: { text: "{crispin} had only come because the food was free. You have given him ideas, but not the energy." } }, { trust: { who: crispin, in: player, by: -1 } }]
  - when: { any: [{ marked: tackled-homie }, *paid-homie], not: { marked: grudge-homie } }
    effects: [{ narrate: { text: "Homie had no such thing in mind. It is a new feeling for him, and he wants witnesses." } }, { trust: { who: homie, in: player, by: -1 } }]
  - when: { any: [{ marked: tackled-tansy }, *paid-tansy], not: { any: [{ marked: by-tansy }, { marked: grudge-tansy }] } }
    effects: [{ narrate: { text: "Tansy was not going to burn anything, and cannot wait to tell everybody that you thought so." } }, { trust: { who: tansy, in: player, by: -1 } }]
  - when: { any: [{ marked: tackled-wza }, *paid-wza], not: { any: [{ marked: by-wza }, { marked: grudge-wza }] } }
    effects: [{ narrate: { text: "“Not I,” says WZA. “But do keep trying people.”" } }, { trust: { who: wza, in: player, by: -1 } }]
  - when: { any: [{ did: { who: anyone, action: collar, target: ember, success: true } }, { did: { who: anyone, action: talk-down, target: ember, success: true } }] }
    effects: [{ speak: { who: ember, text: "Twelve. And I had hopes of you, patron." } }, { trust: { who: ember, in: player, by: -2 } }]

  # The charlatan's book. Later counts come first, so that one sale moves it by one.
  - when: { all: [{ marked: sold }, { marked: two-sold }] }
    effects: [{ mark: three-sold }, { narrate: { text: "That is three policies. You now stand to lose more by this building than Bob does." } }]
  - when: { all: [{ marked: sold }, { marked: one-sold }] }
    effects: [{ unmark: sold }, { mark: two-sold }]
  - when: { marked: sold }
    effects: [{ unmark: sold }, { mark: one-sold }]

  # The fire. Later stages come first, so that it grows by one a round. A second fire is quicker, and a third is the end.
  - when: { marked: doused }
    effects:
      - { unmark: doused, mark: first-out }
      - unwant: { who: bob, kind: errand }
      - unwant: { who: homie, kind: errand }
      - unwant: { who: wza, kind: errand }
      - unwant: { who: tansy, kind: errand }
      - unwant: { who: ember, kind: errand }
      - unwant: { who: grist, kind: errand }
      - unwant: { who: sculley, kind: errand }
      - unwant: { who: crispin, kind: errand }
  - when: { all: [{ marked: alight }, { marked: in-the-roof }], not: { marked: first-out } }
    effects: [{ mark: lost }]
  - when: { all: [{ marked: alight }, { marked: spreading }], not: { marked: first-out } }
    effects: [{ mark: in-the-roof }, { narrate: { text: "It is in the rafters. Bob has stopped shouting, and is counting people out of the door. There is time for one more try." } }]
  - when: { all: [{ marked: alight }, { marked: fire }], not: { marked: first-out } }
    effects:
      - mark: spreading
      - narrate: { text: "The fire finds the bunting, and is shown round the whole house." }
      - speak: { who: bob, text: "Leave the bottles. Leave the till. Has anybody got the cat?" }
  - when: { did: { who: anyone, action: kindle-oil, success: true } }
    effects: [{ narrate: { text: "There is a soft thump from the cellar, and every crack in the floor lights up." } }]
  - when: { did: { who: anyone, action: kindle-pitch, success: true } }
    effects: [{ narrate: { text: "Black smoke leans in from the garden. The woodpile has caught, and is passing it on." } }]
  - when: { did: { who: anyone, action: kindle-rockets, success: true } }
    effects: [{ narrate: { text: "Twelve rockets go off in the attic. Through the ceiling, briefly, you can read CONGRATULATIONS." } }]
  - when: { did: { who: anyone, action: overfire, success: true } }
    effects: [{ narrate: { text: "In the kitchen, the old oven opens along its crack like a loaf." } }]
  - when: { did: { who: anyone, action: kindle-hoard, success: true } }
    effects: [{ narrate: { text: "From the cellar comes the sound of ninety tinderboxes, and a dry voice saying “Ah.”" } }]
  - when: { did: { who: anyone, action: kindle-tinder, success: true } }
    effects: [{ narrate: { text: "There is a small, busy crackle in the attic, like somebody unwrapping a present." } }]
  - when: { did: { who: anyone, action: kindle-dripping, success: true } }
    effects: [{ narrate: { text: "The kitchen goes up with a roar, and the best smell that it has ever made." } }]
  - when: { did: { who: anyone, action: kindle-scroll, success: true } }
    effects: [{ narrate: { text: "The chimney coughs, and the wall above it turns the colour of a peach." } }]
  - when: { marked: alight }
    effects:
      - mark: fire
      - narrate: { text: "Fire! It is just as WZA described it. Douse it if you have water, form a bucket chain if you have none, or try to smother it. You have three tries at most." }
      - speak: { who: ember, text: "I was here! Everybody look at where I am!" }
      # Nobody has time for small talk until it is out.
      - unwant: { who: tansy, kind: gossip }
      - want: { who: bob, to: &muster { kind: errand, place: bar, rounds: 16 } }
      - want: { who: homie, to: *muster }
      - want: { who: wza, to: *muster }
      - want: { who: tansy, to: *muster }
      - want: { who: ember, to: *muster }
      - want: { who: grist, to: *muster }
      - want: { who: sculley, to: *muster }
      - want: { who: crispin, to: *muster }
  - when: { marked: fire, not: { marked: ember-cleared } }
    effects: [{ report: { of: ember, matter: her trade, weight: 4 } }]
  - when: { all: [{ marked: alight }, { marked: first-out }], any: [{ marked: doused }, { marked: second-spreading }] }
    effects: [{ mark: lost }]
  - when: { all: [{ marked: alight }, { marked: second-fire }] }
    effects: [{ mark: second-spreading }, { narrate: { text: "The timbers are already hot, and know the way. It is now or not at all." } }]
  - when: { all: [{ marked: alight }, { marked: first-out }], not: { marked: lost } }
    effects: [{ mark: second-fire }, { mark: alight }, { narrate: { text: "The cheering falters. There is a second fire, and it is nothing to do with the first." } }]
  - when: { round: 16, marked: alight }
    effects: [{ mark: lost }]
  # The house is burnt by whoever lit the fire that is burning now.
  - { when: { all: [{ marked: lost }, { marked: flame-of-grist }] }, effects: [{ mark: burnt-by-grist }] }
  - { when: { all: [{ marked: lost }, { marked: flame-of-sculley }] }, effects: [{ mark: burnt-by-sculley }] }
  - { when: { all: [{ marked: lost }, { marked: flame-of-crispin }] }, effects: [{ mark: burnt-by-crispin }] }
  - { when: { all: [{ marked: lost }, { marked: flame-of-homie }] }, effects: [{ mark: burnt-by-homie }] }
  - { when: { all: [{ marked: lost }, { marked: flame-of-tansy }] }, effects: [{ mark: burnt-by-tansy }] }
  - { when: { all: [{ marked: lost }, { marked: flame-of-wza }] }, effects: [{ mark: burnt-by-wza }] }
  - when: { marked: lost }
    effects:
      - mark: burnt
      - narrate: { text: "Everybody is out, and the cat. The roof of The Tipsy Gnome lifts a little, like a hat, and goes in." }
      - end: true

  - when: { round: 8, not: { marked: fire } }
    effects: [{ narrate: { text: "Ten o'clock. The band has got through both its tunes, and the wind is trying the shutters one by one." } }]
  - when: { round: 10, marked: no-cause }
    effects: [{ narrate: { text: "A spark jumps from the hearth. Sixty people watch it land on the flags, and think, and go out." } }]
  - when: { round: 11, not: { marked: fire } }
    effects: [{ narrate: { text: "The hour of the vision comes, and stands about, and goes. WZA shakes his watch." } }]
  - when: { round: 12, not: { marked: alight } }
    effects: [{ enter: brack }]
  - when: { round: 13, not: { marked: alight } }
    effects: [{ narrate: { text: "The cake is cut. Bob gets the piece with the roof on, and eats it before anything can happen to it." } }]
  - when: { round: 14, not: { marked: alight } }
    effects: [{ narrate: { text: "Half an hour to midnight. Somebody starts the old song, and Tansy takes the high part, uninvited." } }]
  - when: { round: 15, not: { marked: alight } }
    effects: [{ narrate: { text: "Last orders. The wind drops, and in the quiet you can hear the old house creak, like somebody getting comfortable." } }]

endings:
  - id: ashes-brewery
    title: Vacant Possession
    when: { marked: burnt-by-grist }
    text: By noon there is a Hogsbottom's board on the ashes. Bob finds one glass unbroken, and stands in the dip where the taps were, polishing it.
  - id: ashes-river
    title: Paid in Full
    when: { marked: burnt-by-sculley }
    text: Every debtor in Nether Sallow pays up on Monday. Homie digs out three legs of his stool. Bob tells him that it was nobody's fault, which is the worst thing that he could have said.
  - id: ashes-rockets
    title: A Lovely Send-Off
    when: { marked: burnt-by-crispin }
    text: They see it in three counties. Crispin waits all night to feel better, and towards dawn is handed a blanket and a cup of tea, by Bob.
  - id: ashes-pudding
    title: The Proof of the Pudding
    when: { marked: burnt-by-tansy, not: { marked: grudge-tansy } }
    text: In the morning they find the pudding, in the middle of where the house was. It is perfect. Tansy never mentions it to anybody.
  - id: ashes-foreseen
    title: Exactly as Foreseen
    when: { marked: burnt-by-wza, not: { marked: grudge-wza } }
    text: WZA stands in the street with a scorched sleeve, in just the spot from which he saw it all. "I did wonder whose hand that was," he says.
  - id: ashes-grudge
    title: One of Our Own
    when: { marked: burnt }
    text: It was lit by somebody who knew where everything was kept. Bob does not ask who. He only says, watching the sign go, that he ought to have spoken up when they were taken.
  - id: in-irons
    title: A View of the Party
    when: { blamed: player }
    text: The house stands, and you can see it from the cell, all lit up in the ordinary way. Somebody sends over a slice of cake. There is no file in it.
  - id: ember-taken
    title: The Usual Suspect
    when: { blamed: ember }
    text: The house is saved, and the town shows its gratitude by arresting the fire-eater. Bob pays her fee through the bars, and cannot look at the rafters.
  - id: return-engagement
    title: A Return Engagement
    when: { marked: ember-ate }
    text: Ember hiccups smoke until Wednesday. Bob books her for the three hundredth, and she has him write it down, and then sits looking at it.
  - id: marens-rain
    title: What Maren Left
    when: { marked: tank-emptied }
    text: Bob stands in the wet with his face turned up, long after it has stopped. "She said it was the slates," he says. The roof never leaks again, and he rather misses it.
  - id: heirs
    title: A Thief, a Cook and a Wizard
    when: { marked: heirs-named }
    text: Nobody refers to the speech. But at closing three people stay behind to put up the chairs, and argue about what colour to paint the door.
  - id: singed
    title: Slightly Foxed
    when: { marked: fire }
    text: It burnt, just as WZA said, and then it stopped, which he had not stayed to see. Bob leaves the scorch mark, and in time puts a frame round it.
  - id: cherubs
    title: Four Pounds of Cherubs
    when: { holds: { who: player, item: cup } }
    text: You leave the house as you found it, less one cup. At the corner you look inside, and there is a note in Bob's writing. It says, "Thank you for both."
  - id: all-in-order
    title: Nothing to Report
    when: { marked: as-guard, any: *reported }
    text: The captain reads your report twice. "Fires, none," she writes, in ink, and then she does a thing that nobody has seen before, and has a second small beer.
  - id: surprised
    title: Monday, Unread
    when: { marked: surprised }
    text: Midnight strikes on a house with a roof. WZA has no idea what happens next, and keeps going to the door to look at it.
  - id: underwriter
    title: An Honest Profit
    when: { any: *staked }
    text: You took their money to keep them from fire, and kept them from fire. It is some days before you realise that you have run a legitimate business.
  - id: two-hundred
    title: Two Hundred and One
    text: The chairs go up, the candles are pinched out twice, and The Tipsy Gnome begins its third century by leaking. Bob lays the fire for tomorrow.

hints:
  - id: fire-signs
    when: { round: 3, not: { any: [{ marked: no-cause }, { marked: fire }] } }
    text: Whatever is odd points to a room. Go there and search it. Ember has smelt it too, and tells her friends.
  - id: fire-buckets
    when: { round: 7, not: { any: [{ marked: no-cause }, { marked: water }, { marked: fire }] } }
    text: If your own way of stopping somebody fails, talk them down or pay them off. Full buckets, from the garden, would save a round in a fire.
  - id: judge
    when: { here: brack }
    text: At midnight the captain blames by what she has heard. Show her whatever you found, or keep it in your pocket.

words:
  premise: ["a fantasy tavern called The Tipsy Gnome, at its two hundredth anniversary feast, on the dry and windy night when it was foreseen to burn"]
  plea.desist: [leave the house unburnt]
  guest.entrance: ["{who} comes in, with hay in their hair."]
  entered:
    - "The door bangs back on the wind, every candle ducks, and {actor} [come] in."
    - "Everybody turns at the sound of the latch. It is {actor.object}."
    - "A gust of hay and warm dust comes in, with {actor.object} in it."
  left: ["{actor} [take] hold of {actor.their} hat and [step] out into the wind."]
  vision.empty: ["Cake, singing and a roof. You look twice, and it is still there."]
  example.claim: ['"Crispin lit the rockets"']
  example.fates: ['"Grist confesses", "Tansy goes to the attic" or "Sculley leaves"']
  help.rules:
    - A move takes a quarter of an hour, and everyone else moves too. Looking, gestures, questions and small talk are free.
    - Find out who means to start a fire, and stop them by half past ten. There may be more than one, or nobody.
    - A fire can be fought for three rounds, and best with water ready. At midnight the captain judges by what she has heard.
  help.examples:
    - ask ember about tansy · "Many happy returns!" · take a lesson from ember
    - go to the cellar · search the cellar · watch grist · fill the buckets
    - talk crispin down · pay sculley off · form a bucket chain · douse the fire
    - read homie's mind · see the future · look · inventory · who · journal · undo
  waited.you:
    - You let a quarter of an hour go by, sniffing.
    - You listen to the wind in the chimney.
    - You are passed a plate, and pass it on.
    - You count the candles, and get a different answer.
    - You keep an eye on the rafters.
    - You work out how far it is to the door.
    - You stay where you are, and try not to be flammable.
    - You pick a paper flag out of your collar.
  waited.poised:
    - "{actor} [wet] a finger, and [test] the draught."
    - "{actor} [turn] something over in a pocket. It clicks."
    - "{actor} [look] round the house like somebody saying goodbye to it."
  watched.room.fail.you: ["You peer about, and see mostly bunting."]
  hearing: ["{actor} [get] everybody into one place, [count] them twice, and [ask] who has anything to say."]

voices:
  bob:
    hello:
      - "Two hundred years, {name}, and you've caught us on a good one."
      - "There's goose, {name}, and a seat near the door. They've been going fast."
      - "Come in out of the wind. No pipes tonight, if it's all the same."
    chat:
      - "I've had three people tell me how much they always liked the place. I wish they'd not say liked."
      - "Thirty years I've prayed for that roof to dry out."
      - "Eat something. If it's the last night, I'll not have leftovers."
    no-news: ["Still here. I go and check now and then.", "The goose is holding out. I don't look further ahead than that."]
    mull.stranger:
      - "If you smell anything that isn't goose, {name}, follow it."
      - "Have a word with Ember, would you? Nobody's sat by her."
      - "I've put Maren's picture by the door. It's only for the light."
    mull.late: ["I've started thinking about tomorrow's bread. Is that tempting it?", "I never knew how much of this place I had by heart."]
    about.ember: ["I booked Ember in the spring. She wrote such a grateful letter.", "Ember's checked my chimney twice. I've had sweeps do less."]
    about.grist: ["Grist keeps pacing out the yard. I don't think it's for the exercise."]
    about.sculley: ["I serve Sculley like anybody else. I just don't turn my back to do it."]
    about.crispin: ["Crispin thinks the house took his money. It only held the coats."]
    about.cup: ["The Duke's very kind. It's forty crowns, and it frightens the cat.", "If that cup went missing, I'd have to be seen to mind."]
    about.attic: ["Two hundred years of dry timber up there. I lie under it and listen."]
    about.drawing: ["That's her hand. “He will only polish it.” Give me a minute. I would have, too."]
    do.name-landlords: ["Absent friends. They'd all have had something to say about the bunting."]
  homie:
    hello:
      - "Happy birthday to the building. I didn't get it anything. I put something back."
      - "Evening, {name}. I'm sitting by the door out of habit, not information."
      - "Is it hot, or am I being looked at?"
    chat:
      - "Two hundred years, and never a decent lock. It's a kind of innocence."
      - "If it does go up, I'm good at carrying things out of houses."
      - "I've been in a lot of buildings. This is the only one I've used the front of."
    no-news: ["Nothing's missing. I'm as unsettled as you are.", "No news. There were always eight pies."]
    mull.stranger: ["People hide things in the room they keep not looking at. So I've read.", "Taking somebody's kindling's no good, {name}. There's always a candle."]
    mull.late: ["Fourteen years I've had that stool. It's the longest I've kept anything."]
    about.ember: ["Everybody's looking at Ember. It's like a holiday.", "Ember didn't do it, whatever it's going to be. I know the walk."]
    about.grist: ["Grist takes people's houses with a pen. And I'm the one who needs a licence."]
    about.sculley: ["Who? Don't point. Is Sculley looking? Tell me when I'm taller."]
    about.crispin: ["Crispin's never had anything taken off him before. It goes hard, the first time."]
    about.cup: ["Four pounds two ounces, and I wouldn't be seen dead with it."]
    enquire.origin: ["You're not from here, you've still got your hat. Where are you from?"]
    do.pocket-pie: ["Is that one cracked? I'll take it out of the way."]
    do.kindle-coat: ["There. Now you've got the right gnome."]
    do.kindle-tinder: ["Paid for it already, haven't I?"]
    done.collar: ["Mind the coat, it's load-bearing."]
    done.talk-down: ["Are you appealing to my better nature? It's not in."]
    done.foretell: ["That's my working wrist."]
    done.false-note: ["I've seen a lot of paper, and that's certainly some."]
    done.plant-dud: ["You lead with the elbow, you know."]
    done.pay-off: ["People don't usually hand it to me."]
  wza:
    hello:
      - "Good evening. I have been dreading it for so long that it feels like an old friend."
      - "Ah, {name}. You are less sooty than I remember."
      - "Many happy returns. I say it as a matter of form."
    chat:
      - "I have brought my own toast. It seemed a pity to waste the occasion."
      - "I cannot see past tonight. It is like a stair that isn't there."
      - "Do go on. I am enjoying things while they have ceilings."
    no-news: ["Nothing yet. I have never liked that word less.", "I have given out my news. I should like it back."]
    mull.stranger: ["In the vision you were standing about, {name}. I only mention it.", "I saw the flames and never the hand. You might try looking under things."]
    mull.late: ["I have not read this far. Is it always so draughty?"]
    about.ember: ["Ember is in the vision, holding a bucket. Nobody ever asks what she is holding.", "It is never the fire-eater. It would be such a saving if it were."]
    about.grist: ["Grist also sees the future, but only at four per cent."]
    about.sculley: ["I have looked into Sculley's mind. It is very tidy, and has a tide."]
    about.crispin: ["Crispin had expectations. I could have told him what those are worth."]
    about.cup: ["That cup survives in every future. There is no justice in these things."]
    do.snuff: ["It worked at Ansty Market."]
    do.kindle-ward: ["Stand back. I am going to be careful."]
    do.kindle-hoard: ["All perfectly safe. I shall just look closer."]
    do.kindle-word: ["I did tell you."]
    done.collar: ["Gently. Some of that is beard."]
    done.talk-down: ["I have heard this speech, but never aloud."]
    done.foretell: ["I taught you that. I did not teach you to point it at me."]
    done.false-note: ["That is a great many noughts. I have always liked noughts."]
    done.plant-dud: ["That pocket is mostly Thursday."]
    done.pay-off: ["My fee is three. What is the rest for?"]
  tansy:
    hello:
      - "Two hundred years, duck, and I've been on my feet for all of them!"
      - "There you are, {name}! Take a plate, take two, they'll only want rescuing."
      - "Mind the bunting, my love, it's mostly my petticoats."
    chat:
      - "My elbows have been going since breakfast, I could grate cheese on them."
      - "The cook from the Duke's Arms is out there on a camp stool, with a toasting fork!"
      - "This wind! I put a loaf on the sill and it came back rusks."
    no-news: ["Nothing, and on such a night! It's like a pie with the lid on."]
    mull.stranger: ["That Ember's nose is wasted on her, she knows something about everybody and doesn't say!", "Those buckets won't fill themselves, duck, I've been watching them."]
    mull.late: ["If we're spared, there's all this washing-up. I can see both sides."]
    about.ember: ["Ember sent back my mustard! Eats live coals, and sent back my mustard!", "She's a nice clean girl, Ember, under the char."]
    about.grist: ["Grist asked what the kitchen would fetch as rubble, and then had seconds."]
    about.sculley: ["Sculley wiped both feet, and I've never been so frightened in my life."]
    about.crispin: ["Crispin's been living on wedding cake since Wednesday, it's turning him."]
    about.cup: ["Nineteen cherubs and not a vest between them, and who's to clean it?"]
    do.carve: ["Leg for you, wing for you, and you know why you're getting the neck."]
    do.overfire: ["Next door's pies, is it? We'll see about next door's pies."]
    do.kindle-pudding: ["Stand back, everybody, and remember who made it!"]
    done.collar: ["Hands! I've a pan on!"]
    done.talk-down: ["Don't you be kind to me, I've onions to do."]
    done.foretell: ["Ooh, that's gone right up my elbow."]
    done.false-note: ["A thousand! What's that in lentils?"]
    done.plant-dud: ["If it's crackling you're after, ask!"]
    done.pay-off: ["Not on the board, duck, you don't know where it's been."]
  brack:
    hello: ["Evening. Two hundred years. I have a file for most of them.", "{name}. Present, and not alight. Noted.", "Here for one small beer and a conflagration. In either order."]
    chat: ["Wind, south. Timber, dry. Public, excited.", "Dagny has taken the bees to her sister's. As a precaution."]
    no-news: ["Nine reports of smoke so far. Eight were Pottle's pipe."]
    mull.late: ["I wrote tonight's page in advance. In pencil.", "Boot has dried out. First time since spring. I do not trust it."]
    thanks.drink: ["Received. Dust, laid.", "I shall keep half back. For the curtains."]
    about.ember: ["Eleven towns have written to me about Ember. None enclosed evidence.", "Fire-eater, one. Too obvious. I shall probably have to anyway."]
    about.grist: ["Grist has never broken a law. Has had several made."]
    about.sculley: ["Sculley. Forty complaints, all withdrawn. Some by next of kin."]
    about.crispin: ["Nephew. It is not an offence, but it is often a start."]
    about.cup: ["Cup, ducal. If stolen, I am obliged to look for it. And to describe it."]
  ember:
    do.perform: ["Ladies and gentlemen, the exits are there and there! Thank you! And now the act."]
    about.grist: ["Grist asked if I was insured, and seemed let down."]
    about.sculley: ["Sculley complimented my work. As one professional to another, I didn't care for it."]
    about.crispin: ["Crispin asked me how long a fuse should be. They all ask something."]
    about.cup: ["I could do a lovely finish out of that cup, if the cherubs would keep their heads down."]
  grist:
    do.kindle-ledger: ["Exciting news! The site is being refreshed!"]
    about.ember: ["A fire-eater, on the premises, in writing! Couldn't have planned it better!"]
    done.collar: ["Watch the waistcoat! Company property!"]
    done.talk-down: ["Love the passion! Is there a figure attached?"]
    done.foretell: ["What's this? A projection?"]
    done.false-note: ["Now that's a number! Who do you bank with?"]
    done.plant-dud: ["Bit of a crush! That's footfall!"]
    done.pay-off: ["Cash! How quaint!"]
  sculley:
    do.kindle-lamp: ["Oh dear. And one was being so careful."]
    about.ember: ["We feel for the young lady. It is so convenient of her to be here."]
    done.collar: ["One is not often touched."]
    done.talk-down: ["We do always like to hear the other side."]
    done.foretell: ["Over the glove, if you would."]
    done.false-note: ["We are very particular about paper."]
    done.plant-dud: ["So sorry. One seems to be in your way."]
    done.pay-off: ["You will want a receipt. People's families do."]
  crispin:
    do.kindle-brandy: ["They did say one would never set the world alight."]
    about.ember: ["She has a trade, you know. One tries not to stare."]
    done.collar: ["I say, that collar isn't paid for."]
    done.talk-down: ["Is this a talking-to, old thing? One's had so many."]
    done.foretell: ["If it's my prospects, I'd rather not look."]
    done.false-note: ["For me? Nobody's even died."]
    done.plant-dud: ["Do help yourself, it's all bills."]
    done.pay-off: ["One couldn't possibly. How much is it?"]
