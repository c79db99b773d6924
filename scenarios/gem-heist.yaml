format: 1
title: The Gem Heist
blurb: An open night. Everyone wants something, and you have until midnight.
story: heist
setting: tipsy-gnome
rounds: 24
playersStart: bar
cast:
  bob: { at: bar }
  homie: { at: bar }
  wza: { at: hearth }
  tansy: { at: garden }
  brack: { at: bar, late: true }

opening: >-
  Eight o'clock, and rain on the shutters of The Tipsy Gnome. Behind the bar a blue gem glows in a locked case.
  {bob} [polish] a glass beside it. {homie} [dangle] a gnome's short legs from a stool, and [study] the ceiling. By the fire, {wza} [look] as if
  all this has happened before.

goals:
  rogue:
    goal: leave with the real gem, unblamed
    briefing: You came for the gem. The watch calls at eleven, and at midnight somebody will be blamed. See that it is somebody else.
    wins: { prizeWith: player, not: { blamed: player } }
    lines:
      - { text: Have the real gem, when: { prizeWith: player } }
      - { text: Escape the blame, when: { not: { blamed: player } } }
    wants:
      - { kind: acquire, item: gem }
      - { kind: conceal }
      - { kind: frame, from: 19 }
      - { kind: learn }
  guard:
    goal: keep the gem safe, expose the thief
    briefing: >-
      Word is that somebody will try for the gem tonight. Catch them at it, keep it safe, and accuse them when
      the captain of the watch calls at eleven. She will want evidence.
    wins: { prize: safe, exposedBy: player }
    lines:
      - { text: Keep the gem safe, when: { prize: safe } }
      - { text: Convict a real thief by your word, when: { exposedBy: player } }
    wants:
      - { kind: guard, item: gem }
      - { kind: expose }
  seer:
    goal: gem safe, no arrests, Bob and Homie friends
    briefing: >-
      Your master has set you an exercise. By midnight the gem must still be here, nobody must be in irons, and
      Bob and Homie must be friends. "Begin," he said, "by finding out what Homie needs."
    wins: { prize: safe, friends: [bob, homie], not: { arrested: anyone } }
    lines:
      - { text: Keep the gem safe, when: { prize: safe } }
      - { text: Make Bob and Homie friends, when: { friends: [bob, homie] } }
      - { text: Have nobody arrested, when: { not: { arrested: anyone } } }
    wants:
      - { kind: befriend, between: [homie, bob] }
      - { kind: learn }
      - { kind: guard, item: gem }
  charlatan:
    goal: get 40 coins, let another take the blame
    briefing: >-
      You have ten coins and would like forty. Everyone here has a purse and a weakness. When the watch calls at
      eleven there should be a crime, and a culprit, and neither should be yours.
    wins: { coins: { who: player, atLeast: 40 }, blamed: another, not: { blamed: player } }
    lines:
      - { text: Have 40 coins, when: { coins: { who: player, atLeast: 40 } } }
      - { text: See another blamed, when: { blamed: another } }
      - { text: Escape the blame, when: { not: { blamed: player } } }
    wants:
      - { kind: profit, coins: 40 }
      - { kind: frame, from: 21 }
  homie:
    goal: leave with the real gem, unblamed
    briefing: You need that gem by dawn. Bob is sharp, the wizard is worse, and the watch calls at eleven.
    wins: { prizeWith: player, not: { blamed: player } }
    lines:
      - { text: Have the real gem, when: { prizeWith: player } }
      - { text: Escape the blame, when: { not: { blamed: player } } }
    wants:
      - { kind: acquire, item: gem }
      - { kind: conceal }
      - { kind: frame, from: 19 }
      - { kind: learn }
  bob:
    goal: gem safe, and three guests won over
    briefing: A good night is one when the gem stays put and three people go home fond of you. Drinks help. The watch calls at eleven.
    wins: { prize: safe, liked: { who: player, by: 3 } }
    lines:
      - { text: Keep the gem safe, when: { prize: safe } }
      - { text: Win three guests over, when: { liked: { who: player, by: 3 } } }
  wza:
    goal: talk the thief out of it, with no arrests
    briefing: Somebody is about to ruin their life over a stone. Talk them out of it, keep the gem here, and let the watch go home empty-handed.
    wins:
      prize: safe
      did: { who: player, verb: persuade, plea: desist, success: true }
      not: { arrested: anyone }
    lines:
      - { text: Talk a thief out of it, when: { did: { who: player, verb: persuade, plea: desist, success: true } } }
      - { text: Keep the gem safe, when: { prize: safe } }
      - { text: Have nobody arrested, when: { not: { arrested: anyone } } }
    wants:
      - { kind: learn }
      - { kind: befriend, between: [homie, bob] }
      - { kind: guard, item: gem }

setup:
  # Bob starts the night fresh, so the first hour is for finding things out.
  - alert: { who: bob, until: 6 }

deals:
  key:
    - id: key-in-apron
      truth: The key was in {bob's} apron.
      effects: [{ put: { item: key, at: bob, knownTo: [tansy] } }]
    - id: key-at-hearth
      truth: The key began the night behind a loose brick in the hearth.
      effects: [{ put: { item: key, at: hearth, hidden: true, knownTo: [bob, tansy] } }]
    - id: key-in-cellar
      truth: The key began the night under a keg in the cellar.
      effects: [{ put: { item: key, at: cellar, hidden: true, knownTo: [bob, tansy] } }]
    - id: key-in-garden
      truth: The key began the night under a flowerpot in the garden.
      effects: [{ put: { item: key, at: garden, hidden: true, knownTo: [bob, tansy] } }]

  motive:
    - id: debt
      truth: "{homie} owed the Ferrymen three hundred crowns, due at dawn."
      effects:
        - secret:
            { who: homie, sort: need, name: debt, text: "[owe] the Ferrymen three hundred crowns by dawn" }
    - id: sister
      truth: "{homie} needed a healer's fee for {homie.their} sister."
      effects:
        - secret:
            {
              who: homie,
              sort: need,
              name: sister,
              text: "[need] a healer's fee for {who.their} sister, and soon",
            }
    - id: heirloom
      truth: The gem was {homie's} grandmother's, and {homie.they} had promised to bring it home.
      effects:
        - secret:
            {
              who: homie,
              sort: need,
              name: promise,
              text: "promised {who.their} dying grandmother that the family gem would come home",
            }

  twist:
    - id: glass
      truth: The gem on show was glass. {bob} kept the real one in the attic.
      effects:
        - put: { item: true-gem, at: attic, hidden: true, knownTo: [bob] }
        - put: { item: receipt, at: bar, hidden: true }
        - secret:
            who: bob
            sort: twist
            name: glass gem
            text: "[keep] the real gem in the attic, and the one on show is glass"
            swap: { fake: gem, real: true-gem, place: attic }
            clues: [receipt, gem]
        - want: { who: bob, to: { kind: errand, place: attic, rounds: 1, from: 4, slack: 2 } }
    - id: insured
      truth: "{bob} needed the gem stolen. It was insured until midnight, and the brewery wanted paying."
      unlessPlaying: [bob]
      effects:
        - put: { item: policy, at: cellar, hidden: true }
        - secret:
            who: bob
            sort: need
            name: insurance
            text: "[need] the gem stolen tonight, for the insurance"
            knownTo: [tansy]
            clues: [policy]
        - unwant: { who: bob, kind: guard }
        - want: { who: bob, to: { kind: errand, place: garden, rounds: 3, from: 14, slack: 4 } }
    - id: second-thief
      truth: There was a second thief. Tansy meant to buy a kitchen of her own.
      effects:
        - put: { item: mould, at: garden, hidden: true }
        - secret:
            who: tansy
            sort: twist
            name: plan
            text: "[mean] to steal the gem and buy a kitchen of {who.their} own"
            covets: gem
            clues: [mould]
        - want: { who: tansy, to: { kind: acquire, item: gem, pays: 14, from: 6, slack: 6 } }
        - want: { who: tansy, to: { kind: conceal } }
    - id: false-prophet
      truth: "{wza} lied about what he saw. He has owed {homie} his life since a bad night on a bridge."
      unlessPlaying: [wza]
      effects:
        - put: { item: diary, at: hearth, hidden: true }
        - secret:
            who: wza
            sort: twist
            name: false visions
            text: "[lie] to Bob about {who.their} visions, to shield Homie"
            knownTo: [homie]
            clues: [diary]
        - want: { who: wza, to: { kind: shield, who: homie } }

hearing: { turns: 3 }

turn:
  round: 13
  cards:
    # These three come for whoever is doing too well.
    - id: spoons
      names: [spoons, constable]
      urgent: true
      when: { marked: as-seer, any: [{ trusts: { who: bob, in: homie, atLeast: 2 } }, { trusts: { who: homie, in: bob, atLeast: 2 } }] }
      text: >-
        Homie reaches up for the nuts, and eleven spoons slide out of his sleeve, one after another, like a slow peal of bells.
        They were a wedding present. Bob has stopped polishing, and at the window a constable has started writing.
      effects: [{ mark: spoons }]
      options:
        - id: mending
          label: Say that he was having them mended
          examples: [lie for homie, cover for homie, he was going to polish them]
          check: { skill: Deception, dc: 12 }
          text: You explain about the surprise, and the silversmith. Bob decides to believe it, which is not the same as being fooled.
          failed: Bob picks one up and looks for the crack. He looks for a long time.
          success: [{ report: { of: homie, matter: the spoons, weight: 7 } }]
          failure: &fallen-out
            - report: { of: homie, matter: the spoons, weight: 9 }
            - trust: { who: bob, in: homie, by: -3 }
            - trust: { who: homie, in: bob, by: -1 }
        - id: own-up
          label: Get Homie to own up
          examples: [tell homie to apologise, make homie say sorry, homie tell him the truth]
          check: { skill: Persuasion, dc: 8 }
          suits: [seer]
          text: '"I took them," says Homie, and has to sit down. It is the first thing he has ever admitted. Bob gives him one back.'
          failed: '"What spoons?" says Homie, standing in them.'
          success: [{ report: { of: homie, matter: the spoons, weight: 9 } }, { trust: { who: bob, in: homie, by: 1 } }]
          failure: *fallen-out
        - id: take-blame
          label: Say that you put them there
          examples: [take the blame, it was me, i did it]
          text: Bob looks at you as at something on a glass. Homie looks at you as at a sunrise.
          success:
            - trust: { who: bob, in: actor, by: -3 }
            - report: { of: actor, matter: the spoons, weight: 7 }
            - trust: { who: homie, in: actor, by: 2 }
      otherwise:
        label: Keep out of it
        text: Bob gathers up the spoons, and counts them aloud. Homie moves one stool further off.
        success: *fallen-out
    - id: assessor
      names: [dog, insurers, little man]
      urgent: true
      when: { prizeWith: player }
      text: >-
        A dry little man has come from the insurers, with a dog. The dog is trained to find gemstones, he explains, and is never
        wrong. It is coming towards you with its tail going.
      lapsed: The dog examines your empty pocket at length, and gives you a look of deep disappointment.
      options:
        - id: stash
          label: Nudge the gem down the trapdoor
          examples: [get rid of the gem, ditch the gem, kick it into the cellar]
          suits: [rogue, homie]
          text: The dog sits down on the trapdoor and is told not to be silly. The gem is somewhere in the cellar now, and you will have to fetch it.
          success: [{ surrender: { who: actor, to: cellar, hidden: true } }]
        - id: sausage
          label: Win the dog over
          examples: [pet the dog, feed the dog, bribe the dog, distract the dog, good boy, scratch its ears, befriend the dog]
          check: { skill: Animal Handling, dc: 10 }
          text: You find the place behind the ear. The dog has been right all its life and never once been thanked, and it takes your side.
          failed: The dog accepts the scratch, and then, with real regret, points.
          failure: &found-out
            - surrender: { who: actor, to: case, seen: true }
        - id: pass
          label: Slip the gem to Homie
          examples: [plant it on homie, palm it off on homie]
          needs: { near: { who: actor, thing: homie } }
          check: { skill: Sleight of Hand, dc: 13 }
          text: The dog swerves. Homie, who has no idea why, is already up on the bar. He has it now, and everybody wonders.
          failed: It misses his pocket, and rolls the length of the room.
          success: [{ surrender: { who: actor, to: homie } }, { suspect: { who: room, of: homie } }]
          failure: *found-out
      otherwise:
        label: Stand very still
        text: The dog sits on your foot and gazes at your pocket. The gem goes back in the case, and nobody meets your eye.
        success: *found-out
    - id: widow
      names: [widow, woman, sons, madam]
      urgent: true
      when: { marked: as-charlatan, coins: { who: player, atLeast: 25 } }
      text: >-
        A large woman in black has come in out of the rain, with two larger sons. You once sold her a silver mine. She has been to see it.
      options:
        - id: twin
          label: Blame your twin brother
          examples: [deny it, lie to the widow, she has the wrong person, bluff, that was my brother, never seen her before]
          check: { skill: Deception, dc: 8 }
          suits: [charlatan]
          text: You have been hunting him yourself for years. By the end she has put nine coins towards the search.
          success: [{ pay: { to: actor, coins: 9 } }]
          failed: She has brought the portrait that you signed. The sons hold you by the ankles until the coins stop.
          failure: &repaid [{ pay: { who: actor, coins: 10 } }]
        - id: shaft
          label: Sell her a second mine
          examples: [con the widow, sell her another]
          check: { skill: Deception, dc: 19 }
          text: The first was dry because the silver is all in the one next to it. She can see that. She pays fifteen coins down.
          failed: There is a silence in which you can hear the sons getting ready. It costs you, and the room has learnt your trade.
          success: [{ pay: { to: actor, coins: 15 } }]
          failure: [{ pay: { who: actor, coins: 18 } }, { trust: { who: room, in: actor, by: -1 } }]
        - id: settle
          label: Settle for five coins
          examples: [pay the widow, pay her off, pay her back, give her a refund, apologise to her]
          text: She bites each one. It is the most honest thing that you have done all year, and it feels like a cold.
          success: [{ pay: { who: actor, coins: 5 } }]
      otherwise:
        label: Hope that she has not seen you
        text: She has seen you. The sons take ten coins, and apologise to Bob for the noise.
        success: *repaid
    - id: collector
      names: [ferryman, boathook, finger]
      when: { here: homie, not: { marked: as-homie } }
      text: >-
        A Ferryman has come in, with lovely manners and a boathook. He would like eight coins from Homie by way of interest, or else one finger.
        Homie is trying to choose.
      options:
        - id: pay
          label: Pay the eight coins
          examples: [pay for homie, pay the ferryman, pay him, give him the money, cover the debt]
          needs: { coins: { who: actor, atLeast: 8 } }
          suits: [seer, wza]
          text: The Ferryman gives you a receipt. Homie opens his mouth, and for once nothing is in it.
          success: [{ pay: { who: actor, coins: 8 } }, { trust: { who: homie, in: actor, by: 3 } }]
        - id: face
          label: Face the Ferryman down
          examples: [threaten the ferryman, stand up to him, tell him to leave, scare him off, protect homie, fight the ferryman, step between them]
          check: { skill: Intimidation, dc: 14 }
          suits: [bob]
          text: You mention how far it is to the river, with a boathook in that position. He finds that he is wanted elsewhere.
          failed: He listens politely, and then hits you with the blunt end.
          success: [{ trust: { who: room, in: actor, by: 1 } }]
          failure: [{ become: { who: actor, state: drowsy, rounds: 3 } }]
      otherwise:
        label: Study your drink
        text: The Ferryman gives him until midnight, and measures the finger. Homie has stopped looking at the ceiling. He is looking at the case.
        success:
          - want: { who: homie, to: { kind: acquire, item: gem, flees: true, from: 14 } }
          - trust: { who: homie, in: actor, by: -1 }
    - id: flood
      names: [flood, river, casks, water]
      when: { here: bob, not: { marked: as-bob } }
      text: >-
        There is a noise under the floor like a cow in a bath. The river has come into the cellar, and the winter's ale is starting to
        float. Bob looks at the trapdoor, and at the case, and at you.
      options:
        - id: bail
          label: Go down and save the ale
          examples: [help bob, bail out the cellar, go to the cellar and help]
          check: { skill: Athletics, dc: 10 }
          suits: [seer, charlatan]
          text: You come up wet to the armpits, behind the last cask. Bob never left his post, and he will not forget who made that possible.
          failed: You save one cask, and another saves itself on your shin. Bob goes down to do it properly.
          success: [{ trust: { who: bob, in: actor, by: 2 } }]
          failure: &bob-goes-down [{ summon: { to: cellar, rounds: 3 } }]
        - id: mind
          label: Offer to mind the bar
          examples: [i will watch the bar, look after the bar, keep an eye on the case for him]
          check: { skill: Persuasion, dc: 14 }
          suits: [rogue, guard, homie]
          text: He hands you the cloth, which is more than he has done for anybody in nine years, and goes down.
          failed: '"That is very kind," says Bob, and lets the ale float. He is watching you now.'
          success: [{ summon: { to: cellar, rounds: 4 } }, { become: { who: actor, state: wary, rounds: 5 } }, { please: { who: bob } }]
          failure: [{ become: { who: bob, state: wary, rounds: 4 } }, { suspect: { who: bob, of: actor } }]
      otherwise:
        label: Lift your feet
        text: Bob says a word from his seafaring days, and goes for the trapdoor. The case will be on its own for a while.
        success: *bob-goes-down
    - id: rival
      names: [woman, lady]
      when: { prize: safe, not: { marked: as-bob } }
      text: >-
        A woman in grey sits down beside you without having crossed the room. She has given up on the gem, she murmurs, but she has a copy
        of the key, at five coins. If you are not buying, she will need somebody to be remembered instead of her.
      options:
        - id: buy
          label: Buy the key
          examples: [pay her five coins, pay the woman, take her offer]
          needs: { coins: { who: actor, atLeast: 5 } }
          suits: [rogue, homie]
          text: It is not a copy. She is gone before you can ask how she got it.
          success: [{ pay: { who: actor, coins: 5 } }, { put: { item: key, at: actor } }]
        - id: denounce
          label: Denounce her
          examples: [accuse the woman, grab her, call her out, stop thief]
          check: { skill: Perception, dc: 12 }
          suits: [guard, seer, charlatan, wza]
          text: You name the sleeve that it is in. She leaves by the window, and the room revises its view of you.
          failed: You point, and it is at a hatstand. People look at the finger, and then at whose it is.
          success: [{ clear: { who: room, of: actor } }, { please: { who: room } }]
          failure: &remembered [{ suspect: { who: room, of: actor } }]
      otherwise:
        label: Say nothing
        text: She has a word with one or two people on her way out. They all look at you, and then carefully away.
        success: *remembered
    - id: mummers
      names: [mummers, hobby horse, dragon]
      text: >-
        The door bangs open on the Nether Sallow Mummers, nine of them and a hobby horse, who have been thrown out of the Duke's Arms.
        Nobody can see across the room, and somebody's hand is near your purse.
      effects: [{ distract: { who: room } }]
      options:
        - id: join
          label: Play the dragon
          examples: [join the mummers, join in, dance with them]
          check: { skill: Performance, dc: 12 }
          suits: [seer, bob, wza]
          text: You take four minutes to die. They will be talking about it at midwinter.
          failed: Saint George has been drinking, and means it.
          success: [{ please: { who: room } }]
          failure: [{ become: { who: actor, state: drowsy, rounds: 2 } }]
        - id: hat
          label: Take their hat round
          examples: [work the crowd, pick their pockets, collect money]
          check: { skill: Sleight of Hand, dc: 12 }
          suits: [charlatan, rogue, homie]
          text: The hat goes round twice, and only comes back to them once.
          failed: The hobby horse saw. It has a very carrying voice.
          success: [{ pay: { to: actor, coins: 7 } }]
          failure: [{ trust: { who: room, in: actor, by: -1 } }]
        - id: stand
          label: Put your back to the case
          examples: [guard the case, watch the case, protect the gem]
          suits: [guard]
          text: They break round you like water round a post. Nothing will get by you for a while.
          success: [{ become: { who: actor, state: wary, rounds: 5 } }]
      otherwise:
        label: Let it wash over you
        text: When they have gone there is a ribbon in your drink, and four coins fewer in your purse.
        success: [{ pay: { who: actor, coins: 4 } }]
    - id: constable
      names: [constable, pottle]
      when: { here: homie, not: { any: [{ marked: as-homie }, { marked: as-bob }] } }
      text: >-
        Constable Pottle has been sent on ahead to take names, and is keen. He draws you aside, as a stranger with no loyalties. Has anybody
        here been acting suspiciously? He has to put somebody.
      options:
        - id: homie
          label: Name Homie
          examples: [tell him about homie, the gnome, point at homie]
          suits: [guard, charlatan, rogue]
          text: He spells it three ways to be safe. Across the room, Homie has seen where you were looking.
          success: [{ suspect: { who: brack, of: homie } }, { trust: { who: homie, in: actor, by: -2 } }]
        - id: invent
          label: Invent a one-eyed sailor
          examples: [make somebody up, lie to the constable, send him off]
          check: { skill: Deception, dc: 11 }
          suits: [seer, wza]
          text: You give the sailor a limp and a parrot. Pottle sets off for the docks at a run, and Homie raises his mug an inch.
          failed: The parrot was too much. He writes down your name, and underlines it.
          success: [{ trust: { who: homie, in: actor, by: 1 } }]
          failure: &listed [{ suspect: { who: brack, of: actor } }]
      otherwise:
        label: Decline to say
        text: '"Declined to say," he writes, beside your description.'
        success: *listed
    - id: gust
      names: [lantern, shutter, storm]
      text: >-
        A shutter gives way, and the storm comes in to look round. The lantern is swinging wildly, and will be out in a moment.
      options:
        - id: save
          label: Catch the lantern
          examples: [grab the lantern, save the light, hold the lantern, close the shutter]
          check: { skill: Acrobatics, dc: 10 }
          suits: [guard, seer, bob, wza]
          text: You hold it high. Several people who had begun to move are discovered standing in odd places.
          failed: You catch it by the hot part.
          success: [{ become: { who: actor, state: wary, rounds: 3 } }, { please: { who: bob } }]
          failure: &blackout [{ darken: { at: bar, rounds: 3 } }]
        - id: melt
          label: Step back into the dark
          examples: [use the darkness, slip into the shadows]
          suits: [rogue, homie]
          text: The light goes, and as far as anybody knows, so do you.
          success: [{ darken: { at: bar, rounds: 3 } }, { become: { who: actor, state: hidden, rounds: 4 } }]
      otherwise:
        label: Hold on to your hat
        text: Out it goes. In the dark, a stool scrapes.
        success: *blackout

beats:
  # Each twist has a sign.
  - when: { round: 3, near: { who: player, thing: bar }, marked: glass, not: { marked: as-bob } }
    effects:
      - narrate: { text: "A moth lands on the case, and Bob does not trouble to flick it off. He is more careful about a slip of paper, which he keeps pushing back under the till." }
      - notice: { who: player, item: receipt }
  - when: { round: 3, near: { who: player, thing: bar }, marked: insured }
    effects:
      - narrate: { text: "Bob looks at the clock, and then at Homie, almost hopefully. There is a cobweb on his cuff and ink on his thumb: he has been reading something in the cellar." }
      - notice: { who: player, item: policy }
  - when: { round: 3, near: { who: player, thing: bar }, marked: second-thief }
    effects:
      - narrate: { text: "There is a crumb of beeswax in the keyhole of the case, and a floury footprint under it. The prints go out to the garden." }
      - notice: { who: player, item: mould }
  - when: { round: 3, near: { who: player, thing: bar }, marked: false-prophet }
    effects:
      - narrate: { text: "WZA writes something in a small book, looks at Homie, and sits on it. It is still down the side of the chair, by the hearth." }
      - notice: { who: player, item: diary }
  - when: { trusts: { who: bob, in: homie, atLeast: 2 }, not: { friends: [bob, homie] }, marked: as-seer }
    effects: [{ narrate: { text: "Bob has taken to leaving the nuts where Homie can reach them. Homie has yet to come round." } }]
  - when: { trusts: { who: homie, in: bob, atLeast: 2 }, not: { friends: [bob, homie] }, marked: as-seer }
    effects: [{ narrate: { text: "Homie has put back one of Bob's spoons, unasked. Bob has yet to come round." } }]
  - when: { friends: [bob, homie], marked: as-seer, all: [{ here: bob }, { here: homie }] }
    effects:
      - narrate:
          text: >-
            Bob and Homie are laughing at the same joke. That is two friends made. Now it has only to last until
            midnight, and the night is long.
  - when: { coins: { who: player, atLeast: 40 }, marked: as-charlatan }
    effects: [{ narrate: { text: "Your purse has stopped jingling and started to sag. Now somebody must take the blame for something." } }]
  - when: { holds: { who: player, item: gem }, guilty: player }
    effects: [{ narrate: { text: "Run now, and the watch will hold it against you. Stay, and the chief suspect gets searched." } }]
  - when: { round: 6 }
    effects:
      [{ narrate: { text: "The temple bell strikes nine. The rain settles in, and so does the room." } }]
  - when: { round: 12 }
    effects: [{ narrate: { text: "Ten o'clock. The fire has burned down to the part that does the work." } }]
  - when: { round: 16 }
    effects: [{ narrate: { text: "Far up the street a whistle blows. The watch is working its way here." } }]
  - when: { round: 18 }
    effects: [{ enter: brack }]
  - when: { round: 22 }
    effects:
      [
        {
          narrate:
            {
              text: "Last orders. Whatever anyone means to do or say, there are twenty minutes left for it.",
            },
        },
      ]

endings:
  - id: red-handed
    title: The Long Walk
    when: { arrested: player, guilty: player }
    text: The watch house is half a mile off, and it rains on you for all of it. You work out, at about the quarter mile, exactly what you should have done.
  - id: scapegoat
    title: The Nearest Stranger
    when: { blamed: player, not: { guilty: player } }
    text: You never touched the gem. You will be explaining this for some time, to people who have heard it before.
  - id: wanted
    title: A Face on a Poster
    when: { blamed: player }
    text: By morning your face is on every wall in town. They have got the nose wrong, but not wrong enough.
  - id: perfect-frame
    title: The Perfect Frame
    when: { prizeWith: player, blamed: another }
    text: The gem is warm in your pocket, and the name in the captain's notebook is {blamed}. You feel terrible about it for nearly a street.
  - id: clean-getaway
    title: Into the Rain
    when: { prizeWith: player }
    text: The rain closes behind you like a curtain. For years they will argue about who took the Gnome's Eye, and nobody will remember your face.
  - id: fools-glass
    title: Best Quality, No Questions
    when: { marked: glass, holds: { who: player, item: gem } }
    text: The fence holds it to the light, taps it on a tooth, and offers you twopence. It makes a very good paperweight.
  - id: gilded-tongue
    title: A Gilded Tongue
    when: { marked: as-charlatan, coins: { who: player, atLeast: 40 }, blamed: another }
    text: You leave a good deal heavier than you came. It is a shame about {blamed}, as you tell everyone, with a catch in your voice.
  - id: full-house
    title: The Best House in Town
    when: { prize: safe, liked: { who: player, by: 3 } }
    text: The gem is in its case and nobody wants to go home. Somebody starts a song about you. It has a great many verses, and only one is rude.
  - id: case-closed
    title: Case Closed
    when: { prize: safe, exposedBy: player, not: { any: [{ marked: as-rogue }, { marked: as-homie }] } }
    text: The gem is safe, and it was your word that told against {blamed}. The captain nods to you on her way out. People have had medals that meant less.
  - id: old-friends
    title: One for the Road
    when: { prize: safe, friends: [bob, homie], not: { arrested: anyone } }
    text: Long after closing there is a light in the taproom, where {bob} and {homie} are going over some figures. The gem sits between them. Neither is looking at it.
  - id: spoons
    title: Eleven Spoons
    when: { marked: spoons, arrested: homie, not: { guilty: homie } }
    text: He kept his hands off the finest gem in the county, and goes down for cutlery. Bob lays a place for him anyway, and then has to take it up again.
  - id: wrong-one
    title: Rough Justice
    when: { blamed: innocent }
    text: The captain has her name, and it is {blamed}. It is the wrong one. Somebody who knows better sleeps very well.
  - id: paste
    title: The Glassblower's Joke
    when: { marked: glass, prize: safe, holds: { who: homie, item: gem } }
    text: Somewhere across town, {homie} [be] about to learn a lot about glass. Up in the attic the real gem sleeps on in its sock.
  - id: so-near
    title: So Near
    when: { arrested: homie, prize: safe, did: { who: homie, verb: steal, success: true } }
    text: He had it in his hand. He will tell them so in the cells, how it was warm, and lighter than it looked, and how for a little while everything was going to be all right.
  - id: thief-taken
    title: A Fair Cop
    when: { blamed: culprit, arrested: anyone, prize: safe }
    text: The door shuts behind the captain and {blamed}. The gem is safe. It is odd how little anyone feels like another drink.
  - id: insured
    title: Full Cover
    when: { marked: insured, prize: lost }
    text: The gem is gone, and {bob} [bear] it wonderfully. The claim form is in the post by one, in handwriting that had clearly been practised.
  - id: cooks-portion
    title: The Cook's Portion
    when: { prizeWith: tansy }
    text: The gem leaves next morning inside a pork pie. In spring a new kitchen opens across the river. It is the only secret that Tansy ever kept.
  - id: one-step-ahead
    title: One Step Ahead
    when: { prizeWith: homie, blamed: homie }
    text: The captain has the right name and no gnome to put it on. The gem is on the night ferry, in one of nineteen pockets.
  - id: vanished
    title: The Empty Case
    when: { prize: lost }
    text: The gem is gone and nobody can prove a thing. The case stays where it is, and in time the empty cushion draws a bigger crowd than the stone did.
  - id: quiet-night
    title: A Quiet Night
    text: The chairs go up on the tables and the gem glows on. Nothing happened at The Tipsy Gnome tonight, and it took several people all evening.

voices:
  bob:
    about.mould: ["That's my key. That's my key, in my own beeswax. And I know one person who leaves flour on everything."]
    about.policy: ["Ah. Keep your voice down. A man can hope to be robbed, can't he, without being a criminal?"]
    about.receipt: ["Twopence, and it's fooled nine burglars. I'd be obliged if it could go on to ten."]
    about.diary: ["Twelve years I've asked that man whether to worry. And he's been telling me no, has he?"]
  homie:
    about.mould: ["Beeswax. Amateurs. And she's left a thumb in it, look, like signing a cheque."]
    about.policy: ["He wants it stolen? Fourteen years I've been sneaking up on an open door."]
    about.receipt: ["Glass. I've been in love with a bottle. Don't look at me for a minute."]
    about.diary: ["I never asked him to. I held on to a beard once, that's all, and he will keep paying for it."]
  wza:
    about.mould: ["A key, in the negative. Somebody here has a future that I had taken for pastry."]
    about.policy: ["Until midnight. So that is why he keeps leaving the room in such a marked manner."]
    about.receipt: ["I did say that it wasn't magic. Nobody asked me whether it was a gem."]
    about.diary: ["You have read tomorrow's entry, then. I do not defend it. I would only point out that I am going to."]
  tansy:
    about.mould: ["That's for a very small jelly. A key-shaped one. Who have you shown?"]
    about.policy: ["I never told you about that. Did I? I've been trying so hard."]
    about.receipt: ["Glass! And I've been dusting it with a feather!"]
    about.diary: ["Does it say anything about me? Look under T. Look under Cook."]
