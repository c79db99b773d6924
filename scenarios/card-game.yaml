format: 1
title: The Friday Game
blurb: Two creditors, one card table, and everything that Bob and Homie owe lying in the middle of it.
setting: tipsy-gnome
without: [gem, true-gem, case, key, picks, wire, decoy, receipt, policy, mould, diary]
unspoken: [rain, raining, rained]
rounds: 15
opensAt: "21:30"
playersStart: hearth
cast:
  sculley: { at: hearth }
  grist: { at: hearth }
  bob: { at: bar }
  homie: { at: bar }
  wza: { at: bar }
  tansy: { at: garden }
  brack: { at: bar, late: true }

opening: >-
  Half past nine, and freezing hard. There is a card table by the fire, and two papers on it. {sculley} of the Ferrymen
  [have] put down Homie's marker, and {grist} of the brewery has covered it with Bob's note. The last hand will settle which
  of them gets first go at the house. The game is brag, and there is a third chair.

places:
  bar:
    name: the bar
    aliases: [counter, taproom, tipsy gnome, main room, common room, inside, downstairs]
    room: taproom
    within: at
    description: Ten feet of oak, and everybody along it facing the other way.
    scenery:
      chandelier, ceiling, beam, rafter, candle: Six candles on a cartwheel. There is a chalk cross on the main beam, with a price.
      window, shutter, curtain, weather, frost: Frost has drawn ferns on the inside of the glass.
      stool, bench, furniture: A dozen stools, all turned towards the game.
      bottle, shelf, mug, tankard, tap, menu, food, till: Ale at a coin a mug, and a till that Bob has counted more often than it deserves.
      patron, crowd, regular, customer, drunk: The regulars are following the play, and sucking their teeth in the wrong places.
      dartboard, darts, wall, painting, sign: A dartboard, and a painting of a gnome falling off a barrel. He too had a system.
      floor, rug, trapdoor, stairs, exits: Steps go down to the cellar and up to the attic, and the way to the garden is through the kitchen.
  hearth:
    name: the hearth
    aliases: [fireplace, fire, fireside, chimney, card table]
    room: taproom
    within: at
    description: A green cloth, three chairs, and a fire that would take a piece of paper in no time.
    scenery:
      table, cloth, chair, seat, game, brag, rules, stakes: Brag is three cards each and a straight face. Take a hand off a player, and they will play you for their paper.
      armchair, mantel, brick, poker, log, cat: WZA's armchair has Grist in it. Alderman is under the table, seeing everybody's cards.
  door:
    name: the door
    aliases: [exit, front door, street, home]
    room: taproom
    within: at
    features: [exit]
    description: Beyond it are the frost, and a boy holding Grist's horse.

items:
  # The papers are fixed, so that they change hands only by the actions below.
  marker:
    name: the marker
    aliases: ["homie's marker", "homie's debt", iou]
    fixed: true
    description: Three hundred crowns, over Homie's thumbprint. There is no copy. Grist would give twenty coins for it, and the fire would give nothing.
  note:
    name: the note
    aliases: ["bob's note", "bob's debt", mortgage]
    fixed: true
    description: Three quarters' ale, secured on the house and signed Bob. There is no copy. Sculley would give twenty coins for it, and it would burn nicely.
  pack:
    name: the stacked pack
    aliases: [stacked deck, cold deck, spare pack, "homie's pack"]
    notable: true
    description: Homie's, and the reason that nobody will play him. It deals three kings to whoever is holding it.
    evidence: { text: "an honest pack has only four kings", weight: 3 }
  tin: { name: the lozenge tin, fixed: true, description: "Sculley's. Aniseed, for a throat that he has never been known to use." }
  tape: { name: the tape measure, fixed: true, description: "Grist's. It has been round everything in the house but the cat." }
  queen:
    name: the queen of spades
    kind: clue
    aliases: [queen, dropped card, pricked card]
    description: Held to the light, she has three pinpricks in one corner, and smells of lozenge.
    evidence: { text: "the cards were pricked, and they are Sculley's cards", against: sculley, weight: 5 }
  mat:
    name: the beer mat
    kind: clue
    aliases: [mat, beermat, coaster]
    description: "Hogsbottom's: It's Brown! It comes apart like a sandwich, and the filling is the ace of hearts."
    evidence: { text: "the brewery's beer mats have aces in them", against: grist, weight: 5 }
  letter:
    name: the letter
    kind: clue
    aliases: [envelope, contract]
    description: "“Dear Mr Sculley, Thrilled! I signal, you fold, we skin whoever sits down, and halves on the site. Grist.”"
    evidence: { text: "Grist put the whole swindle on headed paper", against: grist, weight: 5 }

facts:
  sculley-tell:
    name: lozenge
    text: "{sculley} [stop] sucking his lozenge whenever he is bluffing"
    about: [sculley]
    guarded: 3
    knownTo: [homie]
  grist-tell:
    name: marvellous
    text: "{grist} [say] marvellous only when she is holding rubbish"
    about: [grist]
    guarded: 3
    knownTo: [bob]
  pinpricks:
    name: pinpricks
    text: "{sculley} [have] pricked the cards with a pin, and [read] them as he deals"
    about: [sculley]
    guarded: 4
  aces:
    name: aces
    text: "{grist} [keep] spare aces inside her beer mats"
    about: [grist]
    guarded: 4
  league:
    name: league
    text: "{sculley} and {grist} are in league, and she signals her cards to him"
    about: [sculley, grist]
    guarded: 4

actions:
  # This comes first, so that it is what a charge of cheating is taken to mean.
  crooked:
    label: Doctor the pack
    by: [sculley, grist]
    examples: [cheat]
    # It is done upstairs, so that the cheat can be followed, and leaves a paper unguarded.
    needs: { near: { who: actor, thing: attic } }
    deed:
      text: "{actor} [spread] the next pack on a trunk, and [do] things to it that no honest pack needs."
      past: "{actor} cheated at cards"
      crime: petty
    success: [{ move: { who: actor, to: hearth } }]

  # A small hand earns the right to play for a paper.
  hand:
    label: Play a hand with {target}
    group: The game
    target: person
    pastime: true
    examples:
      - play cards with sculley
      - play grist
      - play grist for five coins
      - play brag against sculley
      - I sit down opposite Sculley and ask for cards
      - I take the empty chair and ask Grist to deal me in
      - deal me in, sculley
      - challenge grist to a hand
      - bet three coins against sculley
      - take on the collector at cards
      - join the game
      - deal me in
      - play cards
      - play a hand
      - play another hand
      - I pull up the third chair and sit in
    stake: 6
    needs: { not: { marked: game-over } }
    lacking: The cards have been put away.
    check: { skill: Insight, dc: 7, wear: 1 }
    retry: 1
    deed:
      text: "{actor} [see] {target's} bet, and [have] the better cards."
      failed: "{actor} [see] {target's} bet, and then, unhappily, {target.their} cards."
    success: [{ pay: { who: target, to: actor, coins: 3 } }]
    failure: [{ pay: { who: actor, to: target, coins: 3 } }]
  pay-down:
    label: Put ten coins down in advance
    group: The game
    examples: [pay the stake in advance, pay the deposit, put down my stake, buy in, pay up front, I count ten coins onto the cloth]
    needs: { marked: cash-only, coins: { who: actor, atLeast: 10 }, near: { who: actor, thing: sculley }, not: { marked: staked } }
    lacking: That is for somebody whose word is no good at the table, and it takes ten coins.
    deed:
      text: "{actor} [count] ten coins onto the cloth. Sculley counts them again, and they go into his glove for good."
      past: "{actor} had to pay in advance, having broken a promise"
    success: [{ pay: { who: actor, to: sculley, coins: 10 } }, { mark: staked }]

  study:
    label: Study {target} for a tell
    group: The game
    target: person
    pastime: true
    examples:
      - look for sculley's tell
      - find grist's tell
      - learn sculley's tell
      - watch sculley for a tell
      - work out when grist is bluffing
      - I watch Sculley's face as he bets
      - I keep an eye on Grist, looking for her tell
      - study how grist plays
      - study sculley
      - look for tells
    check: { skill: Insight, dc: 12 }
    retry: 1
    deed:
      text: "{actor} [watch] {target.object} through three hands, and the same small thing happens twice."
      failed: "{actor} [study] {target's} face. It is like studying a plate."

  # These are aimed at either player, who is told from the other by the tin or the tape. Beats hand over the winnings.
  # Each test is negated twice, so that no planner sets out to make it true.
  call:
    label: Call {target's} bluff
    group: The game
    target: person
    examples: [call sculley, call grist, use sculley's tell, I wait for Sculley's lozenge to stop and call, call his bluff, call her bluff, I think Grist is bluffing so I call, see sculley's bet, use her tell against grist]
    needs:
      all:
        - &big-hand
          marked: staked
          did: { who: actor, action: hand, target: target, success: true }
          not: { marked: game-over }
        - any:
            - all: [&is-sculley { not: { not: { holds: { who: target, item: tin } } } }]
              any: &sculley-known [{ marked: sculley-read }, { not: { not: { knows: { who: actor, fact: sculley-tell } } } }]
              not: &marker-played { any: [{ marked: marker-won }, { marked: marker-back }] }
            - all: [&is-grist { not: { not: { holds: { who: target, item: tape } } } }]
              any: &grist-known [{ marked: grist-read }, { not: { not: { knows: { who: actor, fact: grist-tell } } } }]
              not: &note-played { any: [{ marked: note-won }, { marked: note-back }] }
    lacking: You need their tell, a small hand already taken off them, a stake that the table accepts, and a paper that they have not yet lost.
    check: { skill: Insight, dc: 10 }
    deed:
      text: "{target} [push] the paper into the middle, and there is the tell, plain as a bell. {actor} [call]."
      failed: "{actor} [see] the tell, and [call]. It was only wind. That costs five coins."
      past: "{actor} called {target's} bluff"
    failure: &lost-hand [{ pay: { who: actor, to: target, coins: 5 } }]
  bluff:
    label: Bluff {target}
    group: The game
    target: person
    examples: [bluff grist for the note, bluff grist out of the note, pretend to grist that I have a great hand, I smile at my rubbish and raise Grist, make grist fold, raise grist, go all in against grist]
    needs: { all: [*big-hand, *is-grist], not: *note-played }
    lacking: Only Grist can be bluffed, and only once. First take a small hand off her, and have a stake that the table accepts.
    check: { skill: Deception, dc: 14, wear: 2 }
    deed:
      text: "{actor} [look] at three bad cards, and [ask] what Hogsbottom's would take for the brewery. Grist folds."
      failed: "{actor} [beam] at three bad cards. Grist has sold worse with a wider smile. That costs five coins."
      past: "{actor} bluffed Grist out of Bob's note"
    failure: *lost-hand
  cheat:
    label: Cheat {target} with the stacked pack
    group: The game
    target: person
    # A player's name beside the bare verb would capture "accuse Grist of cheating".
    examples: [cheat tansy, cheat tansy at cards, use the stacked pack on sculley, switch the deck on grist, I deal Sculley a hand from the stacked pack, deal from the bottom against grist]
    needs:
      holds: { who: actor, item: pack }
      all: [*big-hand]
      any: [{ all: [*is-sculley], not: *marker-played }, { all: [*is-grist], not: *note-played }]
    lacking: You need the stacked pack from the attic, a small hand already taken off them, a stake that the table accepts, and a paper that they have not yet lost.
    check: { skill: Sleight of Hand, dc: 10, furtive: true }
    deed:
      text: "{actor} [change] packs under cover of a cough, and [show] {target.object} three kings."
      failed: "{actor} [change] packs, and for a moment there are a hundred and four cards. Five coins go to smooth it over."
      past: "{actor} used a stacked pack on {target.object}"
      crime: grave
    failure: *lost-hand

  # Other ways to the marker.
  read-backs:
    label: Read the backs of the cards
    group: The marker
    examples: [feel for the pinpricks, use the marked cards against him, read the pinpricks, I run my thumb over the corners and play him at his own game]
    needs:
      all:
        - knows: { who: actor, fact: pinpricks }
        - &marker-up
          marked: staked
          did: { who: actor, action: hand, target: sculley, success: true }
          near: { who: actor, thing: sculley }
          not: { any: [{ marked: marker-won }, { marked: game-over }] }
    lacking: You would have to know how the cards are marked, and have Sculley ready to play you for the marker.
    check: { skill: Investigation, dc: 9 }
    deed:
      text: "{actor} [deal], by thumb, and [play] for the marker. Sculley knows just how he has lost it, and bows, as to a colleague."
      failed: "{actor} [mistake] a crumb for a king. It costs five coins."
      past: "{actor} won Homie's marker from Sculley"
    success: &marker-taken [{ put: { item: marker, at: actor } }, { mark: marker-won }]
    failure: &lost-to-sculley [{ pay: { who: actor, to: sculley, coins: 5 } }]
  play-marker:
    label: Play Sculley for the marker
    group: The marker
    examples:
      - play for the marker
      - bet for the marker
      - wager everything on the marker
      - go all in for the marker
      - try to win the marker
      - I challenge Sculley to put up Homie's marker
    needs: *marker-up
    lacking: Sculley plays for the marker only while it is on the table, with somebody who has taken a hand off him and whose stake he accepts.
    check: { skill: Insight, dc: 19 }
    deed:
      text: "{actor} [play] for the marker on nothing but nerve, and [turn] up three threes. Sculley passes it across with both hands."
      failed: "{actor} [play] for the marker, blind, against a man who has never been lucky because he has never needed to be. Five coins."
      past: "{actor} won Homie's marker from Sculley"
    success: *marker-taken
    failure: *lost-to-sculley
  rematch-marker:
    label: Demand a rematch for the marker
    group: The marker
    examples: [win back the marker, ask for a rematch for the marker, get the marker back]
    needs: { all: [{ not: { not: { marked: marker-back } } }, *marker-up] }
    lacking: That is for somebody who has won the marker, and had it taken back.
    check: { skill: Insight, dc: 12 }
    deed:
      text: "{actor} [win] the marker all over again. Sculley has run out of cousins."
      failed: "{actor} [play] for the marker again, crossly, and it shows. Five coins."
      past: "{actor} won the marker twice over"
    success: *marker-taken
    failure: *lost-to-sculley
  palm-marker:
    label: Palm the marker
    group: The marker
    examples: [steal the marker, pocket the marker, swipe the marker off the table, I slide Homie's marker up my sleeve, snatch the marker, nick the marker]
    needs:
      near: { who: actor, thing: marker }
      not: { any: [{ marked: marker-won }, { marked: game-over }, { near: { who: sculley, thing: hearth } }] }
    lacking: Sculley keeps one finger on it while it is his. He would have to be out of the room.
    check: { skill: Sleight of Hand, dc: 14, furtive: true }
    deed:
      text: "{actor} [straighten] the cloth, and the marker is no longer on it."
      failed: "{actor} [reach] for the marker, and [upset] the nuts."
      past: "{actor} stole Homie's marker from the table"
      crime: grave
    success: [{ put: { item: marker, at: actor } }, { mark: marker-won }, { mark: sculley-robbed }]

  # And to the note.
  swap-mats:
    label: Swap beer mats with Grist
    group: The note
    examples: [switch the beer mats, swap her mat for mine, use her own aces against her, I put my mug down on Grist's beer mat, take her aces]
    needs:
      all:
        - knows: { who: actor, fact: aces }
        - &note-up
          marked: staked
          did: { who: actor, action: hand, target: grist, success: true }
          near: { who: actor, thing: grist }
          not: { any: [{ marked: note-won }, { marked: game-over }] }
    lacking: You would have to know what is in them, and have Grist ready to play you for the note.
    check: { skill: Sleight of Hand, dc: 8 }
    deed:
      text: "{actor} [tidy] the beer mats. Grist bets the note, reaches underneath, and plays a small picture of a pig."
      failed: "{actor} [tidy] the beer mats, but she has brought two hundred. Five coins."
      past: "{actor} won Bob's note from Grist"
    success: &note-taken [{ put: { item: note, at: actor } }, { mark: note-won }]
    failure: &lost-to-grist [{ pay: { who: actor, to: grist, coins: 5 } }]
  play-note:
    label: Play Grist for the note
    group: The note
    examples:
      - play for the note
      - bet for the note
      - wager everything on the note
      - go all in for the note
      - try to win the note
      - I challenge Grist to put up Bob's note
    needs: *note-up
    lacking: Grist plays for the note only while it is on the table, with somebody who has taken a hand off her and whose stake is accepted.
    check: { skill: Insight, dc: 18 }
    deed:
      text: "{actor} [play] for the note on luck alone, and it comes: five, six, seven. Grist asks to see them in writing."
      failed: "{actor} [play] for the note on luck alone, and Grist turns out to have the agency for that too. Five coins."
      past: "{actor} won Bob's note from Grist"
    success: *note-taken
    failure: *lost-to-grist
  rematch-note:
    label: Demand a rematch for the note
    group: The note
    examples: [win back the note, ask for a rematch for the note, get the note back]
    needs: { all: [{ not: { not: { marked: note-back } } }, *note-up] }
    lacking: That is for somebody who has won the note, and had it taken back.
    check: { skill: Insight, dc: 12 }
    deed:
      text: "{actor} [win] the note all over again, and [have] the lawyer witness it."
      failed: "{actor} [play] for the note again, and Grist has been taking advice. Five coins."
      past: "{actor} won the note twice over"
    success: *note-taken
    failure: *lost-to-grist
  palm-note:
    label: Palm the note
    group: The note
    examples: [steal the note, pocket the note, swipe the note off the table, I slide Bob's note up my sleeve, snatch the note, nick the note]
    needs:
      near: { who: actor, thing: note }
      not: { any: [{ marked: note-won }, { marked: game-over }, { near: { who: grist, thing: hearth } }] }
    lacking: Grist has her elbow on it while it is hers. She would have to be out of the room.
    check: { skill: Sleight of Hand, dc: 14, furtive: true }
    deed:
      text: "{actor} [put] a plate down on the note, and [pick] up both."
      failed: "{actor} [tug] at the note, and the cloth comes too."
      past: "{actor} stole Bob's note from the table"
      crime: grave
    success: [{ put: { item: note, at: actor } }, { mark: note-won }, { mark: grist-robbed }]

  # What a paper is good for.
  burn-marker:
    label: Burn the marker
    group: The marker
    examples: [throw the marker on the fire, drop the marker into the fire, put the marker in the fire, tear up the marker, destroy the marker, I feed Homie's marker to the flames, set fire to the marker, forgive homie's debt]
    needs: { holds: { who: actor, item: marker }, near: { who: actor, thing: hearth } }
    lacking: You would have to win the marker first, and bring it to the fire.
    deed:
      text: "{actor} [lay] the marker on the fire. Three hundred crowns give just enough light to see Homie's face by."
      past: "{actor} burnt Homie's marker"
      loud: true
    success: &marker-ash [{ remove: marker }, { mark: marker-burnt }, { trust: { who: homie, in: actor, by: 3 } }]
  burn-note:
    label: Burn the note
    group: The note
    examples: [throw the note on the fire, drop the note into the fire, put the note in the fire, tear up the note, destroy the note, I feed Bob's note to the flames, set fire to the note, forgive bob's debt]
    needs: { holds: { who: actor, item: note }, near: { who: actor, thing: hearth } }
    lacking: You would have to win the note first, and bring it to the fire.
    deed:
      text: "{actor} [post] the note between two logs. The brewery's seal runs, spits, and smells briefly of pig."
      past: "{actor} burnt Bob's note"
      loud: true
    success: &note-ash [{ remove: note }, { mark: note-burnt }, { trust: { who: bob, in: actor, by: 3 } }]
  give-marker:
    label: Give the marker to Homie
    group: The marker
    examples: [hand homie the marker, give homie his marker back, return the marker to homie, let homie have the marker]
    needs: { holds: { who: actor, item: marker }, near: { who: actor, thing: homie } }
    lacking: That takes the marker in your hand, and Homie.
    deed:
      text: "{actor} [hand] Homie the marker. He reads it through once, lights it at a candle, and eats the ash to be sure."
      past: "{actor} gave Homie his marker to burn"
    success: *marker-ash
  give-note:
    label: Give the note to Bob
    group: The note
    examples: [hand bob the note, give bob his note back, return the note to bob, let bob have the note]
    needs: { holds: { who: actor, item: note }, near: { who: actor, thing: bob } }
    lacking: That takes the note in your hand, and Bob.
    deed:
      text: "{actor} [hand] Bob the note. He folds it into a spill, lights it, and does the candles with it."
      past: "{actor} gave Bob his note to burn"
    success: *note-ash
  sell-marker:
    label: Sell the marker to Grist
    group: The marker
    examples: [sell the marker, cash in the marker, sell homie's debt, I let Grist have the marker for twenty]
    needs: { holds: { who: actor, item: marker }, near: { who: actor, thing: grist } }
    lacking: That takes the marker in your hand, and Grist to buy it.
    deed:
      text: "{actor} [sell] Grist the marker for twenty coins. She will sell it back to the Ferrymen for thirty, and Homie knows it."
      past: "{actor} sold Homie's marker to Grist"
    success:
      - remove: marker
      - pay: { to: actor, coins: 20 }
      - mark: marker-sold
      - mark: paid-by-grist
      - trust: { who: homie, in: actor, by: -2 }
  sell-note:
    label: Sell the note to Sculley
    group: The note
    examples: [sell the note, cash in the note, sell bob's debt, I let Sculley have the note for twenty]
    needs: { holds: { who: actor, item: note }, near: { who: actor, thing: sculley } }
    lacking: That takes the note in your hand, and Sculley to buy it.
    deed:
      text: "{actor} [sell] Sculley the note for twenty coins. The brewery will have it back by morning, at a price. Bob goes on polishing."
      past: "{actor} sold Bob's note to Sculley"
    success:
      - remove: note
      - pay: { to: actor, coins: 20 }
      - mark: note-sold
      - mark: paid-by-sculley
      - trust: { who: bob, in: actor, by: -2 }

  # What a tell is good for, besides playing.
  tip:
    label: Sell {target's} tell
    group: The game
    target: person
    examples: [sell grist's tell to sculley, sell sculley's tell to grist, sell her tell, sell his tell, offer grist's tell for money, I sell what I know about Sculley to the other side]
    needs:
      not: { marked: game-over }
      any:
        - all: [*is-grist]
          any: *grist-known
          did: { who: actor, action: hand, target: sculley, success: true }
          near: { who: actor, thing: sculley }
          not: { marked: paid-by-sculley }
        - all: [*is-sculley]
          any: *sculley-known
          did: { who: actor, action: hand, target: grist, success: true }
          near: { who: actor, thing: grist }
          not: { marked: paid-by-grist }
    lacking: Each will buy the other's tell, once. You must know it, and have taken a hand off the buyer.
    check: { skill: Deception, dc: 13 }
    deed:
      text: "While {target} [shuffle], {actor} [lean] the other way, as a friend. Six coins arrive under the table."
      failed: "While {target} [shuffle], {actor} [lean] the other way and [name] a price. It is thought high."
      past: "{actor} sold {target's} tell"
    success: [{ pay: { to: actor, coins: 6 } }]
  smooth:
    label: Talk your way back in
    group: The game
    examples: [smooth things over, win back their trust, explain it away, make it up with the table]
    needs: { marked: rumbled, near: { who: actor, thing: hearth } }
    lacking: Nobody has found you out yet.
    check: { skill: Deception, dc: 16 }
    deed:
      text: "{actor} [explain] to each of them, in turn, that being found out was the clever part."
      failed: "{actor} [begin] to explain. They listen together, which spoils it."
      past: "{actor} talked both players round"
    success: [{ unmark: rumbled }]
  spoil:
    label: Announce both tells
    group: The game
    examples: [reveal both tells, tell the room both their tells, say their tells out loud, spoil the last hand, stop the last hand, I explain the lozenge and the marvellous to everybody]
    needs:
      round: 11
      all: [{ any: *sculley-known }, { any: *grist-known }]
      near: { who: actor, thing: hearth }
      not: { marked: game-over }
    lacking: That takes both tells, and must wait until the last hand is called, at ten past eleven. Any sooner, and they would grow new ones.
    check: { skill: Persuasion, dc: 15 }
    deed:
      text: "{actor} [explain] about the lozenge, and about marvellous. Neither player now dares to bet a button, and that is the end of the game."
      failed: "{actor} [begin] to explain about tells, and Grist talks over it, as she would over a landslide."
      past: "{actor} spoilt the last hand by giving away both tells"
    success: [{ mark: spoilt }, { mark: game-over }]

  # What a cheat's secret is good for.
  sow-doubt:
    label: Set the partners at odds
    group: The game
    examples: [turn them against each other, split up the partners, make them quarrel, break up their league, I ask which of them gets the bigger half]
    needs: { knows: { who: actor, fact: league }, near: { who: actor, thing: hearth }, not: { marked: game-over } }
    lacking: You would have to know that they are partners.
    once: true
    check: { skill: Persuasion, dc: 9 }
    deed:
      text: "{actor} [wonder] aloud which half of the site has the door in it. In the frank exchange that follows, each describes how the other plays cards."
      failed: "{actor} [hint] at a falling-out. They deny knowing each other, in unison."
      past: "{actor} set Sculley and Grist quarrelling"
    success: [{ learn: { fact: sculley-tell, who: [actor] } }, { learn: { fact: grist-tell, who: [actor] } }]
  unmask:
    label: Catch {target} in the act
    group: The game
    target: person
    examples: [catch sculley cheating, expose grist, unmask sculley, grab grist's wrist, I seize Sculley's hand as he deals, show everyone how grist does it]
    needs:
      any:
        - { all: [*is-grist], any: [{ knows: { who: actor, fact: aces } }, { knows: { who: actor, fact: league } }] }
        - { all: [*is-sculley], any: [{ knows: { who: actor, fact: pinpricks } }, { knows: { who: actor, fact: league } }] }
      did: { who: actor, action: hand, target: target, success: true }
      not: { any: [{ marked: cheat-shown }, { marked: game-over }] }
    lacking: You would have to know how they cheat, and take a hand off them so that they need to.
    check: { skill: Perception, dc: 14 }
    retry: 3
    deed:
      text: "{actor} [pin] {target's} wrist to the cloth, half way through the trick, and [show] the room how it goes. Somebody laughs, and then everybody."
      failed: "{actor} [seize] {target's} wrist, and there is only a wrist in it. {target} will be careful for a while."
      past: "{actor} showed {target.object} up as a card sharp"
    success: [{ mark: cheat-shown }, { please: { who: bob } }]
    failure: [{ trust: { who: target, in: actor, by: -1 } }]

  # A promise buys a tell at once. Beats give the tell, and call the promise in.
  promise-homie:
    label: Promise Homie that the marker will burn
    group: The marker
    examples: [promise homie, give homie my word, I give Homie my word, I promise Homie, I swear it to Homie, homie I promise I will burn that marker, homie you have my word, swear to homie that I will burn his marker, I vow to get Homie out of debt tonight, promise to burn the marker]
    needs: { marked: word-good, near: { who: actor, thing: homie }, not: { any: [{ marked: marker-won }, { marked: game-over }] } }
    lacking: That takes Homie, a marker still on the table, and a word that Sculley has said is good.
    once: true
    deed:
      text: "{actor} [give] Homie {actor.their} word that the marker will be ash by midnight. He looks for the catch, and then beckons."
      past: "{actor} promised Homie that his marker would burn"
    success: [{ mark: promised-homie }, { please: { who: homie } }]
  promise-bob:
    label: Promise Bob that the note will burn
    group: The note
    examples: [promise bob, give bob my word, bob I promise I will burn that note, swear to bob that I will burn his note, I vow to get Bob out of debt tonight, promise to burn the note]
    needs: { marked: word-good, near: { who: actor, thing: bob }, not: { any: [{ marked: note-won }, { marked: game-over }] } }
    lacking: That takes Bob, a note still on the table, and a word that Sculley has said is good.
    once: true
    deed:
      text: "{actor} [give] Bob {actor.their} word that the note will be ash by midnight. He puts down the glass, and leans over."
      past: "{actor} promised Bob that his note would burn"
    success: [{ mark: promised-bob }, { please: { who: bob } }]

  # What the cast gets up to.
  chalk:
    label: Chalk the beams
    by: [grist]
    pastime: true
    deed: { text: "{actor} [sit] out a hand, to chalk a cross on everything that is coming down." }
  size-coat:
    label: Estimate a gnome
    by: [sculley]
    pastime: true
    needs: { all: [{ near: { who: actor, thing: homie } }], not: { marked: marker-won } }
    deed: { text: "{actor} [look] at Homie, and then at a flour sack, and then at Homie." }
  kibitz:
    label: Hover behind the players
    by: [homie]
    pastime: true
    needs: { near: { who: actor, thing: sculley }, not: { marked: marker-won } }
    deed: { text: "{actor} [stand] on the log basket to see Sculley's cards, and [age] visibly." }
  count-till:
    label: Recount the takings
    by: [bob]
    pastime: true
    needs: { near: { who: actor, thing: bar } }
    deed: { text: "{actor} [count] the till, and then [count] it from the other end." }
  sandwiches:
    label: Bring sandwiches
    by: [tansy]
    pastime: true
    needs: { near: { who: actor, thing: hearth } }
    deed: { text: "{actor} [take] sandwiches round the table, by way of the back of each chair." }
  wince:
    label: Wince early
    by: [wza]
    pastime: true
    deed: { text: "{actor} [wince], a full minute before the card is turned." }

goals:
  rogue:
    goal: end the night with both papers, unblamed
    briefing: >-
      A buyer upriver wants that marker and that note, unburnt. Take a hand off each player, and they will play you for their paper.
      Learn their tells or bring your own kings, but the watch calls at eleven.
    wins: { all: [{ holds: { who: player, item: marker } }, { holds: { who: player, item: note } }], not: { blamed: player } }
    lines:
      - { text: Have Homie's marker, when: { holds: { who: player, item: marker } } }
      - { text: Have Bob's note, when: { holds: { who: player, item: note } } }
      - { text: Escape the blame, when: { not: { blamed: player } } }
    wants:
      - { kind: achieve, that: { any: [{ not: { not: *marker-played } }, { did: { who: actor, action: call, target: sculley, success: true } }] } }
      - { kind: achieve, that: { any: [{ not: { not: *note-played } }, { did: { who: actor, action: bluff, target: grist, success: true } }] } }
      - { kind: achieve, that: { marked: note-won } }
      - { kind: achieve, that: { marked: marker-won } }
      # With an eye to profit, a bot does not leave the table to chase a clue.
      - { kind: profit, coins: 1 }
  guard:
    goal: show up the cheat, and stay clean
    briefing: >-
      Somebody at that table is cheating. Find out how. Then take a hand off them and catch them in the act, or else lay your proof before
      the captain of the watch at midnight.
    wins: { any: [{ marked: cheat-shown }, { exposedBy: player }], not: { any: [{ guilty: player }, { blamed: player }] } }
    lines:
      - { text: "Catch the cheat, or convict them", when: { any: [{ marked: cheat-shown }, { exposedBy: player }] } }
      - { text: Do nothing crooked yourself, when: { not: { guilty: player } } }
      - { text: Escape the blame, when: { not: { blamed: player } } }
    wants:
      - kind: achieve
        from: 3
        that:
          any:
            - did: { who: actor, action: unmask, target: grist, success: true }
            - did: { who: actor, action: unmask, target: sculley, success: true }
      - { kind: achieve, that: { marked: cheat-shown }, from: 9 }
  seer:
    goal: learn both tells, and stop the last hand
    briefing: >-
      Your master has seen the last hand, and did not care for it. "Learn how each of them lies," he said. "Then win a paper off the table,
      or announce both tells when the hand is called. And promise nothing that you won't do."
    wins:
      all: [{ knows: { who: player, fact: sculley-tell } }, { knows: { who: player, fact: grist-tell } }]
      marked: hand-stopped
      not: { marked: promise-broken }
    lines:
      - { text: Learn Sculley's tell, when: { knows: { who: player, fact: sculley-tell } } }
      - { text: Learn Grist's tell, when: { knows: { who: player, fact: grist-tell } } }
      - { text: Stop the last hand, when: { marked: hand-stopped } }
      - { text: Break no promise, when: { not: { marked: promise-broken } } }
    wants:
      - { kind: achieve, that: { marked: spoilt } }
  charlatan:
    goal: get paid by both sides, unblamed
    briefing: >-
      Why gamble, when you can sell to gamblers? Each would buy the other's tell, or the other's paper, from somebody who has taken a hand
      off them. Be in the pay of both by midnight.
    wins: { all: [{ marked: paid-by-sculley }, { marked: paid-by-grist }], not: { any: [{ marked: rumbled }, { blamed: player }] } }
    lines:
      - { text: Sell Sculley her tell or the note, when: { marked: paid-by-sculley } }
      - { text: Sell Grist his tell or the marker, when: { marked: paid-by-grist } }
      - { text: Keep each from finding out, when: { not: { marked: rumbled } } }
      - { text: Escape the blame, when: { not: { blamed: player } } }
    wants:
      - { kind: achieve, that: { not: { marked: rumbled } } }
      - { kind: achieve, that: { did: { who: actor, action: tip, target: grist, success: true } } }
      - { kind: achieve, that: { did: { who: actor, action: tip, target: sculley, success: true } } }
      - { kind: profit, coins: 1 }

setup:
  - put: { item: marker, at: hearth }
  - put: { item: note, at: hearth }
  - put: { item: tin, at: sculley }
  - put: { item: tape, at: grist }
  - put: { item: pack, at: attic, hidden: true, knownTo: [homie, tansy] }
  # Bob is in no position to go looking for cheats among his creditors.
  - unwant: { who: bob, kind: expose }
  # Questioned, the cheat blames the other player, and the captain takes neither at their word.
  - trust: { who: grist, in: sculley, by: -2 }
  - trust: { who: sculley, in: grist, by: -2 }
  - trust: { who: brack, in: sculley, by: -2 }
  - trust: { who: brack, in: grist, by: -1 }
  - trust: { who: homie, in: sculley, by: -2 }
  - trust: { who: tansy, in: grist, by: -2 }
  - want: { who: grist, to: { kind: achieve, that: { did: { who: actor, action: chalk } }, why: with a view to knocking through, from: 2, slack: 2 } }
  - want: { who: homie, to: { kind: achieve, that: { did: { who: actor, action: kibitz } }, why: to see what he is worth, from: 4, slack: 2 } }
  - want: { who: tansy, to: { kind: achieve, that: { did: { who: actor, action: sandwiches } }, why: to get a look at the cards, from: 5, slack: 2 } }
  - want: { who: wza, to: { kind: achieve, that: { did: { who: actor, action: wince } }, why: having seen this hand already, from: 7, slack: 2 } }
  - want: { who: sculley, to: { kind: achieve, that: { did: { who: actor, action: size-coat } }, why: so as to order the right size, from: 9, slack: 2 } }
  - want: { who: bob, to: { kind: achieve, that: { did: { who: actor, action: count-till } }, why: in the hope of a mistake, from: 11, slack: 2 } }

deals:
  twist:
    - id: pricked
      truth: "{sculley} had been over the pack with a pin, and knew every card that he dealt."
      effects:
        - put: { item: queen, at: bar, hidden: true }
        - learn: { fact: pinpricks, who: [sculley], clues: [queen] }
        - want: { who: sculley, to: &cheating { kind: achieve, that: { did: { who: actor, action: crooked } }, why: to be sure of the last hand, from: 5, slack: 2 } }
    - id: beer-mats
      truth: "{grist} had an ace in every other beer mat. The brewery prints them specially."
      effects:
        - put: { item: mat, at: cellar, hidden: true }
        - learn: { fact: aces, who: [grist], clues: [mat] }
        - want: { who: grist, to: *cheating }
    - id: partners
      truth: "{sculley} and {grist} had agreed to go halves on the house. The game was for skinning whoever took the third chair."
      effects:
        - put: { item: letter, at: garden, hidden: true }
        - learn: { fact: league, who: [sculley, grist], clues: [letter] }
        - want: { who: grist, to: *cheating }

hearing: { turns: 3 }

turn:
  round: 8
  cards:
    # These four come for whoever is doing too well.
    - id: cousin
      names: [cousin, big man]
      urgent: true
      when: { holds: { who: player, item: marker } }
      text: >-
        The doorway fills with Sculley's cousin. He has been told that it is a custom of the river to cut the cards once more for a marker,
        and he has been practising saying so.
      lapsed: The cousin looks for the marker, finds that you have not got it, and has nothing else prepared.
      options:
        - id: cut
          label: Cut the cards, with care
          examples: [cut the deck, accept the cut, rig the cut, take the bet]
          check: { skill: Sleight of Hand, dc: 12 }
          suits: [rogue, charlatan]
          text: You cut a king. He cuts the pack, in half, and goes home.
          failed: You cut a three. He puts the marker back on the table, and you will have to demand a rematch.
          failure: &marker-back [{ put: { item: marker, at: hearth } }, { unmark: marker-won }, { mark: marker-back }]
        - id: custom
          label: Ask him to spell custom
          examples: [stand up to him, refuse, stare him down, threaten the cousin]
          check: { skill: Intimidation, dc: 12 }
          suits: [guard]
          text: He gets as far as the K. The room roars, and Sculley, who sent for him, goes white to the gloves.
          failed: He spells it, to general surprise, and puts the marker back on the table.
          success: [{ mark: sculley-robbed }]
          failure: *marker-back
        - id: fare
          label: Pay him eight coins to go away
          examples: [pay the cousin, bribe him, buy him off]
          needs: { coins: { who: actor, atLeast: 8 } }
          suits: [seer]
          text: That turns out to be a custom of the river too.
          success: [{ pay: { who: actor, coins: 8 } }]
      otherwise:
        label: Let him have it
        text: He lifts you by the collar until the marker drops out, and puts it back on the table. You will have to demand a rematch.
        success: *marker-back
    - id: lawyer
      names: [lawyer, solicitor]
      urgent: true
      when: { holds: { who: player, item: note } }
      text: >-
        One of the brewery's eleven lawyers has been sitting in Grist's gig, in case. He comes in blue with cold, and submits that a note
        cannot pass at cards on a Friday.
      lapsed: The lawyer finds that you no longer have the note, and charges somebody for finding it.
      options:
        - id: precedent
          label: Invent a precedent
          examples: [lie to the lawyer, bluff the lawyer, quote a made-up law]
          check: { skill: Deception, dc: 12 }
          suits: [rogue, charlatan]
          text: You cite the Duke against Some Geese. He is too proud not to have heard of it.
          failed: He appeared for the geese. The note goes back on the table, and you will have to demand a rematch.
          failure: &note-back [{ put: { item: note, at: hearth } }, { unmark: note-won }, { mark: note-back }]
        - id: thaw
          label: Sit him by the fire with some stew
          examples: [be kind to the lawyer, feed the lawyer, warm him up, buy him supper]
          check: { skill: Persuasion, dc: 9 }
          suits: [guard, seer]
          text: It costs three coins. As the feeling comes back into his feet, he recalls that it is only Thursdays.
          failed: He eats three coins' worth, and objects with his mouth full. The note goes back on the table.
          success: [{ pay: { who: actor, coins: 3 } }]
          failure: [{ pay: { who: actor, coins: 3 } }, { put: { item: note, at: hearth } }, { unmark: note-won }, { mark: note-back }]
      otherwise:
        label: Bow to the law
        text: He takes the note in a pair of tongs, and puts it back on the table. You will have to demand a rematch.
        success: *note-back
    - id: retraction
      names: [retraction, statement]
      urgent: true
      when: { marked: cheat-shown, all: [{ marked: as-guard }] }
      text: >-
        The table has closed ranks. Sculley has drafted a short statement that you were mistaken, Grist has pinned ten coins to it, and
        both are asking the regulars what they really saw. The regulars are remembering what they owe.
      options:
        - id: stand
          label: Stand by what you saw
          examples: [refuse to sign, tear up the statement, rally the regulars, stand firm]
          check: { skill: Intimidation, dc: 13 }
          suits: [guard]
          text: You look at each regular in turn until he remembers. The statement is used to light a pipe.
          failed: One by one, they find that they were looking at the dartboard. You will have to catch the cheat again.
          failure: &unsaid [{ unmark: cheat-shown }]
        - id: sign
          label: Sign, and take the ten coins
          examples: [sign it, take the money, take it back]
          text: It is now on record that nobody cheated. They are very clean coins, and you would have to catch the cheat all over again.
          success: [{ unmark: cheat-shown }, { pay: { to: actor, coins: 10 } }, { trust: { who: bob, in: actor, by: -1 } }]
      otherwise:
        label: Let them talk
        text: In ten minutes it is well known that nothing happened. You will have to catch the cheat again.
        success: *unsaid
    - id: receipts
      names: [receipt, expenses]
      urgent: true
      when: { marked: as-charlatan, any: [{ marked: paid-by-sculley }, { marked: paid-by-grist }] }
      text: >-
        Between hands, the players do their expenses, side by side. Sculley's eye strays to her column, and Grist's to his. Your name is
        about to come up.
      options:
        - id: double
          label: Wink at each of them separately
          examples: [wink, lie to them both, say it is part of the plan, bluff it out]
          check: { skill: Deception, dc: 12 }
          suits: [charlatan]
          text: Each understands that you are only pretending to work for the other, and covers the page.
          failed: You run out of eyes. They take back six coins, and you will have to talk your way back in.
          failure: &rumbled [{ mark: rumbled }, { pay: { who: actor, coins: 6 } }]
        - id: ink
          label: Upset the ink over Sculley
          examples: [spill the ink, knock over the ink, ruin the book]
          text: It takes the page, the book and both grey gloves. The whole room laughs. Your secret is safe, and he will remember where it happened.
          success: [{ mark: sculley-robbed }]
      otherwise:
        label: Look at the ceiling
        text: They get to you at the same moment. They take back six coins, and you will have to talk your way back in.
        success: *rumbled
    - id: finger
      names: [finger]
      when: { here: homie, all: [{ here: sculley }], not: { marked: marker-won } }
      text: >-
        Homie has climbed into the third chair. He has a system, he says, and having nothing else to bet, he has put his left hand on the
        cloth. Sculley is asking which finger he would miss least.
      options:
        - id: cover
          label: Cover his bet with six coins
          examples: [pay for homie, stake homie, lend him the money]
          needs: { coins: { who: actor, atLeast: 6 } }
          suits: [seer]
          text: The system takes eleven seconds. Homie counts his fingers, and then, very low, tells you something about a lozenge.
          success: [{ pay: { who: actor, to: sculley, coins: 6 } }, { trust: { who: homie, in: actor, by: 2 } }, { learn: { fact: sculley-tell, who: [actor] } }]
        - id: lift
          label: Lift him out of the chair
          examples: [drag homie away, pull homie out, stop homie, pick him up]
          check: { skill: Athletics, dc: 10 }
          suits: [guard, rogue, charlatan]
          text: He comes away still holding the cards. They were dreadful. Bob gives you a nod that he does not give often.
          failed: He has hooked his feet round the rungs. You both go over, and the hand is void, and so is your head.
          success: [{ trust: { who: bob, in: actor, by: 1 } }]
          failure: [{ become: { who: actor, state: drowsy, rounds: 2 } }]
      otherwise:
        label: Let him play
        text: He loses. Sculley ties a bit of thread round the finger, and says that there is no hurry. Homie saw you watching.
        success: [{ mark: finger-lost }, { trust: { who: homie, in: actor, by: -1 } }]
    - id: ring
      names: [ring]
      when: { here: bob, all: [{ here: grist }], not: { marked: note-won } }
      text: >-
        Bob has come out from behind the bar, with something in his fist. It is Maren's ring. He wonders what Grist would put up against it.
        He has never won a hand of cards in his life.
      options:
        - id: dissuade
          label: Talk Bob out of it
          examples: [stop bob, tell bob to put it away, persuade bob not to, remind him of maren]
          check: { skill: Persuasion, dc: 11 }
          suits: [seer, charlatan, rogue]
          text: You ask what Maren would have said. He tells you, and it takes a while. Then he mentions something that he has noticed about Grist.
          failed: He thanks you, and plays. Grist drops the ring in with the beer mats.
          success: [{ trust: { who: bob, in: actor, by: 1 } }, { learn: { fact: grist-tell, who: [actor] } }]
          failure: &ring-lost [{ mark: ring-lost }]
        - id: deputise
          label: Play the hand for him
          examples: [take his place, play for bob, play it myself]
          check: { skill: Insight, dc: 12 }
          suits: [guard]
          text: You win eight coins on a pair of jacks, and never take your other hand off the ring. Bob will only have the ring.
          failed: You lose it. Bob says that it is quite all right, and goes to see to something in the corner.
          success: [{ pay: { who: grist, to: actor, coins: 8 } }, { trust: { who: bob, in: actor, by: 2 } }]
          failure: [{ mark: ring-lost }, { trust: { who: bob, in: actor, by: -2 } }]
      otherwise:
        label: Leave him to it
        text: It takes one hand. Grist holds the ring to the light, and says that it is nearly gold.
        success: *ring-lost
    - id: alderman
      names: [cat, alderman]
      when: { here: sculley, all: [{ here: grist }] }
      text: >-
        Alderman gets up on the table, walks through the pot, and lies down on the deal. Cards are sliding off on every side, and both
        players have dived after their own.
      options:
        - id: peek
          label: Help pick up, and look
          examples: [look at their cards, peek at the cards, pick up the cards]
          check: { skill: Perception, dc: 11 }
          suits: [rogue, seer, charlatan]
          text: Sculley had been raising on nothing at all. You think back to what his mouth was doing.
          failed: You meet Sculley under the table. He asks if you have lost something, or would like to.
          success: [{ learn: { fact: sculley-tell, who: [actor] } }]
          failure: [{ trust: { who: sculley, in: actor, by: -1 } }]
        - id: remove
          label: Remove the cat
          examples: [pick up the cat, shoo the cat, stroke the cat]
          check: { skill: Animal Handling, dc: 11 }
          suits: [guard]
          text: He comes up like warm dough, with four coins stuck to him. Nobody cares to claim them.
          failed: He stays. Some of your sleeve stays with him, and it is a while before you can hold cards.
          success: [{ pay: { to: actor, coins: 4 } }]
          failure: [{ become: { who: actor, state: drowsy, rounds: 1 } }]
      otherwise:
        label: Wait for him to finish
        text: He leaves in his own time, and two of your coins are never seen again.
        success: [{ pay: { who: actor, coins: 2 } }]

beats:
  # The terms of the table.
  - when: { round: 1, not: { marked: word-broken } }
    effects:
      - mark: staked
      - mark: word-good
      - speak: { who: sculley, to: player, text: "Take a small hand off either of us, and you may play for the paper. Your word will do for a stake." }
  - when: { round: 1, marked: word-broken }
    effects:
      # Only a week sets this mark first. Setting it again tells the room, and lets conditions name it.
      - mark: word-broken
      - mark: cash-only
      - speak:
          who: sculley
          to: player
          text: "We hear that you broke your word this week. So no credit, I am afraid. Ten coins down, in advance, before you play for any paper."
  - when: { round: 3, marked: word-good, not: { any: [{ marked: marker-won }, { marked: promised-homie }] } }
    effects:
      - speak: { who: homie, to: player, text: "Promise me that marker burns tonight, and I'll tell you how he bluffs. Bob's got the same offer on Grist, only he's too proud." }
  - when: { round: 3, marked: cash-only }
    effects:
      - speak: { who: homie, to: player, text: "I'd swap you his tell for a promise, only I've heard what yours go for. So's Bob." }

  # Each twist has a sign.
  - when: { round: 2, marked: pricked }
    effects:
      - narrate: { text: "The thumb of Sculley's glove is worn through, and he deals very slowly. A card skates off the table and under the bar, and he would rather like it back." }
      - notice: { who: player, item: queen }
  - when: { round: 2, marked: beer-mats }
    effects:
      - narrate: { text: "Grist gives beer mats to everybody, but will not let a mug touch her own. One rolls away down the cellar steps, and she stops talking for a whole second." }
      - notice: { who: player, item: mat }
  - when: { round: 2, marked: partners }
    effects:
      - narrate: { text: "Grist tugs her ear, and Sculley folds three queens. They have never met, and he knows how she takes her tea. His overcoat is airing in the garden, with a mustard envelope in the pocket." }
      - notice: { who: player, item: letter }

  - when: { at: { who: sculley, place: attic }, not: { marked: marker-won } }
    effects: [{ narrate: { text: "Sculley has taken the next pack upstairs with him. For once, there is no finger on the marker.", at: hearth } }]
  - when: { at: { who: grist, place: attic }, not: { marked: note-won } }
    effects: [{ narrate: { text: "Grist has gone up to value the rafters, and taken the next pack with her. For once, there is no elbow on the note.", at: hearth } }]

  # Whoever sits down can tell the players apart.
  - when: { did: { who: player, action: hand } }
    effects: [{ put: { item: tin, at: sculley, knownTo: [player] } }, { put: { item: tape, at: grist, knownTo: [player] } }]
  - when: { holds: { who: player, item: tin } }
    effects: [{ narrate: { text: "Sculley lets you have one lozenge, and takes back the tin." } }, { put: { item: tin, at: sculley, knownTo: [player] } }]
  - when: { holds: { who: player, item: tape } }
    effects: [{ narrate: { text: "Grist has kept hold of the other end of the tape, and reels it in." } }, { put: { item: tape, at: grist, knownTo: [player] } }]

  # Tells.
  - when: { did: { who: player, action: study, target: sculley, success: true } }
    effects: [{ learn: { fact: sculley-tell, who: [player] } }, { mark: sculley-read }]
  - when: { did: { who: player, action: study, target: grist, success: true } }
    effects: [{ learn: { fact: grist-tell, who: [player] } }, { mark: grist-read }]
  - when: { did: { who: player, action: promise-homie } }
    effects: [{ learn: { fact: sculley-tell, who: [player] } }]
  - when: { did: { who: player, action: promise-bob } }
    effects: [{ learn: { fact: grist-tell, who: [player] } }]
  - when: { knows: { who: player, fact: sculley-tell }, not: { any: [{ marked: marker-won }, { marked: game-over }] } }
    effects: [{ narrate: { text: "With a small hand taken off him, you could call Sculley's bluff for the marker." } }]
  - when: { knows: { who: player, fact: grist-tell }, not: { any: [{ marked: note-won }, { marked: game-over }] } }
    effects: [{ narrate: { text: "With a small hand taken off her, you could call Grist's bluff for the note." } }]
  - when: { did: { who: player, action: study, target: homie, success: true } }
    effects: [{ narrate: { text: "When Homie is lying, his lips move." } }]
  - when: { did: { who: player, action: study, target: bob, success: true } }
    effects: [{ narrate: { text: "When Bob is frightened, he asks whether anybody is hungry. He has asked four times." } }]
  - when: { did: { who: player, action: tip, target: grist, success: true } }
    effects: [{ mark: paid-by-sculley }]
  - when: { did: { who: player, action: tip, target: sculley, success: true } }
    effects: [{ mark: paid-by-grist }]

  # The winnings.
  - when: { did: { who: player, action: call, target: sculley, success: true } }
    effects:
      - narrate: { text: "Sculley has a four. He hands over the marker like a hat at a funeral." }
      - put: { item: marker, at: player }
      - mark: marker-won
  - when: { did: { who: player, action: call, target: grist, success: true } }
    effects:
      - narrate: { text: "Grist has a two, a five and the rules of brag. The note changes hands." }
      - put: { item: note, at: player }
      - mark: note-won
  - when: { did: { who: player, action: bluff, target: grist, success: true } }
    effects:
      - narrate: { text: "The note changes hands. Grist had three tens, and must never know." }
      - put: { item: note, at: player }
      - mark: note-won
  - when: { did: { who: player, action: cheat, target: sculley, success: true } }
    effects:
      - narrate: { text: "Sculley parts with the marker. He had thrown two kings away, and is starting to think about that." }
      - put: { item: marker, at: player }
      - mark: marker-won
      - mark: sculley-robbed
  - when: { did: { who: player, action: cheat, target: grist, success: true } }
    effects:
      - narrate: { text: "Grist parts with the note, and blames the market." }
      - put: { item: note, at: player }
      - mark: note-won
      - mark: grist-robbed
  - when: { did: { who: player, action: unmask, target: sculley, success: true } }
    effects: [{ mark: sculley-robbed }]
  - when: { did: { who: player, action: unmask, target: grist, success: true } }
    effects: [{ mark: grist-shamed }, { speak: { who: grist, text: "It's a promotion! One in every pack! Stop laughing!" } }]
  - when: { holds: { who: player, item: marker } }
    effects:
      - speak: { who: sculley, to: player, text: "While that paper exists, we shall regard it as only out on loan. Do keep it away from the fire." }
  - when: { holds: { who: player, item: note } }
    effects:
      - speak: { who: grist, to: player, text: "Temporary setback! We can always buy it back. Just don't stand so near the fire with it." }
  - when: { marked: marker-burnt }
    effects:
      - speak: { who: homie, text: "That was worth money. You do know that was worth money? I've got something in my eye. It's the debt." }
      - speak: { who: sculley, text: "No paper, no debt. The account is closed. I shall quite miss him." }
  - when: { marked: note-burnt }
    effects:
      - speak: { who: bob, text: "Well. That's the first time that I've been glad to see anything burn in here." }
      - speak: { who: grist, text: "That was the only copy! I raised it at meetings! Well, that's us out of it." }
  - when: { marked: sculley-robbed }
    effects:
      - narrate: { text: "Sculley has taken out his little book. He looks at the beams, the stairs and the doors, and writes down the name of the house." }

  # The clock.
  - when: { round: 4, not: { any: [{ marked: marker-won }, { marked: note-won }] } }
    effects: [{ narrate: { text: "Sculley takes a pot with a pair of twos, and condoles. Grist has lost the scullery and won the stairs, in principle.", at: hearth } }]
  - when: { round: 7 }
    effects: [{ narrate: { text: "Far off, iron boots are slipping on the ice. Anybody with a spare king has until eleven." } }]
  - when: { round: 9 }
    effects: [{ enter: brack }]
  - when: { round: 10, not: { any: [{ marked: marker-won }, { marked: note-won }] } }
    effects: [{ narrate: { text: "Ten past eleven, and the last hand is called. It will be dealt at ten to midnight, if both papers are still on the table and both players still dare." } }]
  - when: { round: 10, any: [{ marked: marker-won }, { marked: note-won }] }
    effects: [{ narrate: { text: "Ten past eleven. With a paper gone there can be no last hand, but the table stays open until ten to midnight." } }]
  - when: { round: 9, any: [{ marked: marker-won }, { marked: note-won }, { marked: spoilt }] }
    effects: [{ mark: hand-stopped }]
  - when: { round: 14, not: { marked: hand-stopped }, all: [{ not: { any: [{ arrested: sculley }, { arrested: grist }] } }] }
    effects:
      - narrate: { text: "The last hand is dealt, and it is three jacks against three jacks. Nobody likes to mention it. They agree that they will both call on Sunday." }
      - mark: last-hand
  - when: { round: 14 }
    effects: [{ mark: game-over }]
  - when: { round: 15, marked: promised-homie, not: { marked: marker-burnt } }
    effects:
      - speak: { who: homie, to: player, text: "Ash by midnight, you said. No, it's fine. I'd have lied to me too." }
      - mark: promise-broken
      - trust: { who: homie, in: player, by: -4 }
  - when: { round: 15, marked: promised-bob, not: { marked: note-burnt } }
    effects:
      - speak: { who: bob, to: player, text: "That's midnight, and you gave me your word. I'll put it on the slate with the rest." }
      - mark: promise-broken
      - trust: { who: bob, in: player, by: -4 }

endings:
  - id: sharper
    title: Five Kings
    when: { blamed: player }
    text: The charge is sharp practice. The watch house is very cold, and Constable Dabb, who has heard that you play, brings a pack to the bars.
  - id: two-fires
    title: A Good Blaze
    when: { all: [{ marked: marker-burnt }, { marked: note-burnt }] }
    text: You had a gnome in one hand and a tavern in the other, and you have warmed the room with them. Nobody in the house owes anything. They sit about, not knowing what to do with their shoulders.
  - id: forsworn
    title: Ash by Midnight
    when: { marked: promise-broken }
    text: Nobody says another word about it. Your mug is washed, dried, and put on the shelf with the ones for strangers.
  - id: both-papers
    title: A Person of Property
    when: { all: [{ holds: { who: player, item: marker } }, { holds: { who: player, item: note } }] }
    text: You walk out with Homie in one pocket and Bob in the other. Your buyer will sell them back to their owners by Sunday. Bob holds the door for you, which is the worst of it.
  - id: both-sides
    title: An Honest Broker
    when: { all: [{ marked: paid-by-sculley }, { marked: paid-by-grist }], not: { marked: rumbled } }
    text: Each of them presses your hand on leaving, and pities the other. It is the only game in which you have ever held all the cards, and you hardly looked at them.
  - id: marker-ash
    title: A Gnome in the Clear
    when: { marked: marker-burnt }
    text: No paper, no debt. Homie walks home along the river, on the side nearest the water, just to see what it is like.
  - id: note-ash
    title: Free House
    when: { marked: note-burnt }
    text: Bob goes round with a wet cloth, taking off the chalk crosses. He leaves one, low down by the door, to look at on bad days.
  - id: witness
    title: A Witness at Last
    when: { arrested: sculley }
    text: The captain has waited nine years to take a Ferryman, and gets him for cards. He will be out by breakfast. She walks him there the long way round.
  - id: recalled
    title: No Connection with the Firm
    when: { arrested: grist }
    text: Grist goes off between two constables, asking what they pay for their beer. The lawyers will have her out by morning, and then she must go upstairs and explain.
  - id: shown-up
    title: A Straight Game
    when: { marked: cheat-shown }
    text: By morning all Nether Sallow knows how it was done, and small boys are doing it. Nobody will sit down with that player again. The debts, unhappily, were honest.
  - id: no-game
    title: Nobody Dares
    when: { marked: spoilt }
    text: Sculley goes home without his lozenge, and Grist without an adjective. WZA looks for the last hand where he left it, and it is not there. He is almost surprised.
  - id: sold-on
    title: Twenty Coins
    when: { any: [{ marked: marker-sold }, { marked: note-sold }] }
    text: It was a fair price, and the debt is no bigger for having been through your hands. You explain this to yourself as far as the bridge.
  - id: one-paper
    title: Out on Loan
    when: { any: [{ holds: { who: player, item: marker } }, { holds: { who: player, item: note } }] }
    text: You take somebody's whole life home in your coat, and put it under the candlestick. In the morning the window is open, and there is a receipt.
  - id: last-hand
    title: Six Jacks
    when: { marked: last-hand, not: { left: player } }
    text: The papers go back into two warm pockets, and the cloth is folded. Bob asks whether Sunday would be morning or afternoon, so that he can get something in.
  - id: folded
    title: Folded
    text: Whatever was settled at that table, you did not settle it. WZA gets his chair back, and finds a king down the side of it, where he knew it would be.

hints:
  - id: card-game-sit
    when: { round: 1, not: { did: { who: player, action: hand } } }
    text: Try "play a hand with Sculley", or "study Grist for a tell". The menu lists the rest under The game.
  - id: card-game-promise
    when: { round: 4, marked: word-good, not: { any: [{ marked: promised-homie }, { marked: marker-won }] } }
    text: Type "promise Homie" or "promise Bob" to be given a tell at once. They will hold you to it at midnight.
  - id: card-game-sculley
    when: { did: { who: player, action: hand, target: sculley, success: true }, not: { marked: marker-won } }
    text: Sculley will now play you for the marker. The odds are long, unless you know his tell and can "call Sculley's bluff".
  - id: card-game-grist
    when: { did: { who: player, action: hand, target: grist, success: true }, not: { marked: note-won } }
    text: Grist will now play you for the note. You can "bluff Grist", or learn her tell and "call Grist's bluff".
  - id: card-game-marker
    when: { holds: { who: player, item: marker } }
    text: Keep the marker, sell it to Grist for twenty coins, or "burn the marker". Only burning ends the Ferrymen's claim.
  - id: card-game-note
    when: { holds: { who: player, item: note } }
    text: Keep the note, sell it to Sculley for twenty coins, or "burn the note". Only burning ends the brewery's claim.
  - id: card-game-pinpricks
    when: { knows: { who: player, fact: pinpricks } }
    text: Once you have taken a hand off him, you can "read the backs of the cards" for the marker, or "catch Sculley in the act". He will not forgive the second.
  - id: card-game-aces
    when: { knows: { who: player, fact: aces } }
    text: Once you have taken a hand off her, you can "swap beer mats with Grist" for the note, or "catch Grist in the act".
  - id: card-game-league
    when: { knows: { who: player, fact: league } }
    text: You can "set the partners at odds" to learn both tells, or take a hand off Grist and "catch Grist in the act".
  - id: card-game-pack
    when: { holds: { who: player, item: pack } }
    text: The pack will win either paper, from somebody whom you have taken a hand off. Sculley, if cheated, will take it out on the house.

words:
  premise: ["a fantasy tavern called The Tipsy Gnome, on a frosty night when two creditors are playing cards for its debts"]
  guest.entrance: ["{who} comes in, stamping off the frost."]
  entered: ["The door opens on a slab of cold, and {actor} [come] in behind it."]
  left: ["{actor} [button] up, and [step] out on to the ice."]
  rewind: ["The cards fly back into the pack, which shuffles itself the other way, and it is {clock} again."]
  vision.empty: ["Cards, going round. Nobody gets the one that they want."]
  plea.desist: [give up the scheme]
  example.claim: ['"Grist cheated at cards"']
  example.fates: ['"Sculley goes to the garden", "Grist goes to the cellar" or "Grist confesses"']
  help.rules:
    - A move takes ten minutes, and everyone else moves too. Looking, gestures, questions and small talk are free.
    - Take a small hand off a player, and they will play you for their paper. A tell, a secret or a stacked pack shortens the odds.
    - A paper can be kept, sold or burnt. Cheating is a crime, and at midnight the captain judges by what she has heard.
  help.examples:
    - play a hand with sculley · study grist for a tell · call grist's bluff · play for the marker
    - promise homie · burn the marker · sell the note · sell grist's tell · announce both tells
    - search the bar · go to the attic · cheat grist · catch sculley in the act · ask bob about the note
    - read sculley's mind · see the future · look · inventory · who · journal · wait until eleven
  waited.you:
    - You let a hand go by.
    - You listen to the cards being shuffled.
    - You work out what you would have done, and it would have lost.
    - You practise having no expression.
    - You watch the frost climb the window.
    - You keep your hands in your pockets, where the money is.
  waited.poised:
    - "{actor} [square] a pack that was square already."
    - "{actor} [glance] round to see who is watching the deal."
  hearing: ["Midnight. {actor} [impound] the cloth, [count] the pack, and [ask] who would like to go first."]
  judged.nobody: ["{actor} [read] over {actor.their} notes. It is legal to lose at cards, and nothing else has been proved."]

voices:
  sculley:
    done.hand:
      - "How nice it is to be sat down with."
      - "It is only money. I so often have to say that."
      - "You hold your cards like somebody with no dependants."
      - "Shall we go again? I have nobody to see until dawn."
      - "Thank you. That was most informative."
    done.call: ["You were listening. So few people do, until later.", "Are you quite sure? They generally say that they were."]
    done.study: ["Is there something on my face? There isn't usually.", "Do look. People like to, so that they can describe me.", "You are staring, {name}. I don't mind. It is better than running."]
    done.tip: ["What a lot of whispering. I feel quite at home.", "Do share it with the table, {name}."]
    done.unmask: ["That is my wrist. I shall be wanting it.", "Nobody has touched me since I was twelve."]
    do.size-coat: ["Don't mind me, Homie. Do you take a small, or a medium?"]
    about.marker:
      - "Three hundred crowns, and such a little thumb. Take a hand off me, and you may play for it."
      - "No paper, no debt. That is why I sit with my back to the fire."
    about.note: ["I would give twenty coins for that, to anybody who happened to win it."]
    about.pack: ["I always bring my own cards. It saves unpleasantness."]
    chat: ["I don't play to win, {name}. I play to see how people take it."]
    mull.stranger: ["The third chair is free, {name}. The last gentleman has no further use for it."]
  grist:
    done.hand:
      - "Turnover! That's the main thing."
      - "Early days! It's a long-term position."
      - "Brisk trading! Same again?"
      - "I'll put that down as entertaining."
      - "Good hand! Somebody's, anyway."
    done.call: ["Calling? Nobody calls! I was being confident!", "You want to see them? They're not really for the public."]
    done.bluff: ["Don't like that smile. That's my smile.", "What have you got? Roughly? To the nearest king?", "I shall have to consult the figures."]
    done.study: ["Admiring the waistcoat? Everybody does!", "Open book, me! Marvellous. What?", "Look all you like! First look's free."]
    done.tip: ["No side deals! Unless I'm the side.", "What's that? Is it about me? Is it good?"]
    done.unmask: ["Hands off the management!", "Mind the cuff! It's company issue!"]
    do.chalk: ["That's coming out. That's coming out. Sorry, madam, thought you were a pillar."]
    about.note:
      - "Bob's whole future, on one side of the paper! Beat me once and I'll put it up."
      - "Only copy! Mind it with that candle."
    about.marker: ["A gnome, freehold! Twenty coins to whoever brings it me."]
    chat: ["Cards! It's just business with the pictures left in."]
    mull.stranger: ["Sit in, {name}! First hand's full price."]
  bob:
    done.hand: ["Is this one good? It's got a lady on it.", "Don't mind me, {name}. I only like the shuffling."]
    do.count-till: ["Eleven and a button. It was eleven and two buttons at ten."]
    hello:
      - "Evening, {name}. Make yourself at home, while it's mine to offer."
      - "Come in out of the frost. Don't lean on anything with a cross on it."
      - "{name}. If you've come for a quiet drink, you can hear a pin drop."
    chat:
      - "I lent them the table. It seemed rude not to."
      - "Thirty years I've had this house, and I never knew it would go in a waistcoat."
      - "They've both had supper on the slate. I couldn't think how to bring it up."
      - "I don't play, myself. Maren said that I smiled at the picture cards."
    about.note:
      - "That's my signature. I remember thinking what a nice pen it was."
      - "There's only the one. If it fell in the fire, I'd be a free man with a leaking roof."
    about.marker: ["I didn't know it was three hundred. He told me it was a misunderstanding."]
    about.sculley: ["Wipes his feet, says thank you, and the cat won't stay in the room with his hat.", "Beat him fairly and he'll bow. Make a fool of him, and it's my rafters he'll remember."]
    about.grist: ["She's measured my bed. I was told it's a formality.", "I've watched her in this glass all night. There's a word she's too fond of."]
    about.homie: ["He's not touched the nuts. I've put them right on the edge, too."]
    about.pack: ["I took a pack off Homie once, and put it in the attic. It had a very royal family."]
    mull.stranger: ["There's a chair going at that table, {name}. I'd take it kindly if it had a friend in it.", "Watch a few hands first. People tell you a lot, when they're keeping quiet."]
    mull.late: ["I'd call time, but I'm not sure that it's mine to call.", "Nearly done. I'll wash the glasses anyway. Somebody will want them."]
    saw.judge: ["Evening, Captain. It's a friendly game. I'm what they're being friendly about."]
    no-news: ["I've been won twice and lost three times. Otherwise, quiet."]
  homie:
    done.hand: ["You're playing me? On purpose? Nobody's done that in years.", "Those are my cards. I'm as surprised as you."]
    do.kibitz: ["Don't bet me on that. Mr Sculley. Not on that."]
    hello:
      - "{name}! Good at cards? Say yes. I'll know if you're lying, and that's good too."
      - "Can't stop, I'm being played for."
      - "Evening. If anybody asks, I'm worth much less than it says."
    chat:
      - "I've been a lot of things, but never small change."
      - "It started as forty crowns and a boat. I never even saw the boat."
      - "I'm not shaking. It's the frost. It's got into this one stool."
      - "They won't let me play. One time you have five kings, and it's all anyone remembers."
    about.marker:
      - "That's not my thumb. It's a very common thumb."
      - "Ever so dry, that paper. And the fire's just there. I'm only describing the room."
    about.note: ["Bob's is on nicer paper. You get that, with a legal one."]
    about.sculley: ["He's never hurt a fly. He has the fly's address, and he sends somebody.", "I've sat across from him every month since spring. You get to know a man's mouth."]
    about.grist: ["She asked what I was for. I've been thinking about it ever since."]
    about.pack: ["What pack? In the attic? I wouldn't know, and don't shuffle it."]
    about.bob: ["He keeps asking if I'm all right. Him. With a chalk cross on his apron."]
    mull.stranger: ["If a person wanted kings, a person might try the attic. I'm thinking aloud.", "Go on, sit in. I'd do it for you. I'd say I would."]
    mull.late: ["Does anyone know if you can learn to swim by Sunday?", "I've been giving away my pockets. Do you want one?"]
    saw.judge: ["Captain! Arrest me. Anything. Till about Tuesday."]
    no-news: ["I went up to three hundred and ten, and then she folded."]
  wza:
    do.wince: ["Oh, not the nine. No, do carry on. You haven't yet."]
    hello:
      - "Good evening. I am on a stool. I foresaw it, and it has not helped."
      - "Ah, {name}. You are going to ask about the cards, and I am going to look wise."
    chat:
      - "I am barred from the table. I once said bad luck before the deal."
      - "Fifty-two cards, and people are astonished every time that one of them turns up."
      - "She has moved my cushion. I mention it for the record."
    about.marker: ["A small paper, and I can see a great deal of smoke behind it. Better a little tonight."]
    about.note: ["It burns either by itself or with the house round it. I know which I would choose."]
    about.sculley: ["He forgives losing. It is being laughed at that he brings back, in a can."]
    about.grist: ["In every future she is talking. It is how I find my place."]
    mull.stranger: ["Everybody has a tell, {name}. Mine is answering first.", "You take the third chair, in the versions that I like."]
    mull.late: ["It was always going to be jacks, unless somebody interfered.", "I shall have my chair back shortly. It will be warm, which is horrible."]
    no-news: ["The next card is a six. There, I have spoilt it."]
  tansy:
    do.sandwiches: ["Egg or ham? Ooh, what a lot of hearts. I never said whose!"]
    hello:
      - "Oh, {name}, they're playing for us! Like a goose at a fair!"
      - "Come in, you're perished! Don't tread on the tape, it's hers."
    chat:
      - "She says my kitchen's going to be a hatch. A hatch!"
      - "I can't do cards. I get a good one and my ears go like jam."
      - "I've given them both the crusts. It's all that I can do, but I've done it."
    about.marker: ["Three hundred! And he's never had a square meal out of it."]
    about.note: ["I offered Bob my lentils jar, and he had to go and look at the barrels."]
    about.sculley: ["Like a blancmange with a knife in it. Lovely manners."]
    about.grist: ["She priced my stew! By the gallon! With me stood there!"]
    about.pack: ["Homie's naughty cards? In the attic, and I've not told a soul since teatime."]
    mull.stranger: ["My elbows say somebody's cheating, {name}. Both elbows!"]
    mull.late: ["I've packed the big pan. I don't know where we're going, but there'll be onions."]
    no-news: ["Nobody's said a word but raise and fold. It's like listening to pastry."]
  brack:
    hello: ["Evening. Gaming on licensed premises. Legal. I checked twice.", "{name}. Hands where I can count them."]
    chat: ["Fell over four times between here and the bridge. The ice has been cautioned.", "One table, two creditors. I have seen fairer things done with a sandbag."]
    about.marker: ["Not enforceable in law. They do not use law."]
    about.note: ["Enforceable in law. I would have to hold the door. I would rather it got lost."]
    about.sculley: ["Sculley, L. Forty pages, all pencil. Bring me one thing in ink."]
    about.grist: ["No record. It is all perfectly legal. I have a separate notebook for that."]
    about.pack: ["A pack has four kings. Over that, it is my business."]
    mull.stranger: ["If you saw a card go astray, {name}, say so. With the card, for preference."]
    mull.late: ["Midnight shortly. Then I count the pack."]
