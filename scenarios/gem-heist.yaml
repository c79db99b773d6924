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
    wants:
      - { kind: guard, item: gem }
      - { kind: expose }
  seer:
    goal: gem safe, no arrests, Bob and Homie friends
    briefing: >-
      Your master has set you an exercise. By midnight the gem must still be here, nobody must be in irons, and
      Bob and Homie must be friends. "Begin," he said, "by finding out what Homie needs."
    wins: { prize: safe, friends: [bob, homie], not: { arrested: anyone } }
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
    wants:
      - { kind: profit, coins: 40 }
      - { kind: frame, from: 12 }
  homie:
    goal: leave with the real gem, unblamed
    briefing: You need that gem by dawn. Bob is sharp, the wizard is worse, and the watch calls at eleven.
    wins: { prizeWith: player, not: { blamed: player } }
    wants:
      - { kind: acquire, item: gem }
      - { kind: conceal }
      - { kind: frame, from: 19 }
      - { kind: learn }
  bob:
    goal: gem safe, and three guests won over
    briefing: A good night is one when the gem stays put and three people go home fond of you. Drinks help. The watch calls at eleven.
    wins: { prize: safe, liked: { who: player, by: 3 } }
  wza:
    goal: talk the thief out of it, with no arrests
    briefing: Somebody is about to ruin their life over a stone. Talk them out of it, keep the gem here, and let the watch go home empty-handed.
    wins:
      prize: safe
      did: { who: player, verb: persuade, plea: desist, success: true }
      not: { arrested: anyone }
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

beats:
  - when: { trusts: { who: bob, in: homie, atLeast: 2 }, not: { friends: [bob, homie] }, marked: as-seer }
    effects: [{ narrate: { text: "Bob has taken to leaving the nuts where Homie can reach them. Homie has yet to come round." } }]
  - when: { trusts: { who: homie, in: bob, atLeast: 2 }, not: { friends: [bob, homie] }, marked: as-seer }
    effects: [{ narrate: { text: "Homie has put back one of Bob's spoons, unasked. Bob has yet to come round." } }]
  - when: { friends: [bob, homie], marked: as-seer }
    effects:
      - narrate:
          text: >-
            Bob and Homie are laughing at the same joke. That is two friends made. If the gem stays and nobody is
            arrested, you have only to wait until midnight.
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
    when: { prize: safe, exposedBy: player }
    text: The gem is safe, and it was your word that told against {blamed}. The captain nods to you on her way out. People have had medals that meant less.
  - id: old-friends
    title: One for the Road
    when: { prize: safe, friends: [bob, homie], not: { arrested: anyone } }
    text: Long after closing there is a light in the taproom, where {bob} and {homie} are going over some figures. The gem sits between them. Neither is looking at it.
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
