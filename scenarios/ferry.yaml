# A whole story in one file, with its own places, props, facts and actions. Copy it to start your own.
format: 1
title: The Three O'Clock Ferry
blurb: An hour on a river in fog. One rope holds the ferry off the weir, and somebody aboard has other plans for it.
rounds: 12
opensAt: "15:00"
minutesPerRound: 5
playersStart: deck
cast:
  maud: { at: wheelhouse }
  osk: { at: deck }
  quill: { at: deck }
  nettle: { at: stern }

opening: >-
  Three o'clock, and the ferry Patience noses off the bank into fog. One rope runs through her winch to the far
  side. Somewhere downstream, the weir is clearing its throat. {osk} [sit] in his wedding coat, looking ill.
  {quill} [measure] the rail. At the stern, {nettle} [tell] a goose how all this turns out.

places:
  deck:
    name: the deck
    aliases: [foredeck, bow, benches, amidships]
    within: "on"
    description: Wet benches, a winch, and fog on all four sides.
  stern:
    name: the stern
    aliases: [aft, back]
    room: deck
    within: at
    description: A skiff bumps along behind, like a foal. The anchor is here, and the best of the draught.
  wheelhouse:
    name: the wheelhouse
    aliases: [helm, wheel, cabin]
    description: A wheel that does nothing, since the rope does the steering, and a stove that does less.
  hold:
    name: the hold
    aliases: [below, below deck, bilge, downstairs]
    description: Turnips, tar, and a tea chest full of things that passengers have cried about losing.

items:
  rope:
    name: the rope
    aliases: [cable, tow rope, hawser, winch]
    fixed: true
    description: Thick as a wrist, and humming. It is all that the ferry has instead of opinions.
  anchor: { name: the anchor, fixed: true, description: It would hold her off the weir. Nobody has ever got it up again in under a day. }
  skiff: { name: the skiff, aliases: [boat, rowing boat, dinghy], fixed: true, description: "Room for one, and no oars." }
  bell: { name: the bell, aliases: [fog bell], fixed: true, description: "For emergencies. The skipper comes running, and had better find one." }
  hatchet: { name: the hatchet, aliases: [axe], notable: true, description: For kindling. It is a good deal sharper than kindling calls for. }
  coil: { name: the spare line, aliases: [line, coil, spare rope], notable: true, description: Enough to splice a cable. }
  oars: { name: the oars, aliases: [oar, paddles], notable: true, description: "A pair, or at any rate two." }
  flask: { name: the flask, aliases: [cordial, bottle], description: "Mother Nettle's Remedy for the Crossing. One swallow, and you miss it." }
  note: { name: the note, kind: clue, aliases: [letter], description: "It begins, “Dear Marigold, it is not you, it is the whole idea.”" }
  prospectus: { name: the prospectus, kind: clue, aliases: [pamphlet], description: "“The Sull Bridge Company. After any ferry mishap, shares may be expected to double.”" }

facts:
  cold-feet:
    name: cold feet
    text: "{osk} [be] to be married at four, and would do anything to miss it"
    about: [osk]
    guarded: 2
  shares:
    name: shares
    text: "{quill} [have] put every penny into a bridge, and [need] the ferry to fail"
    about: [quill]
    guarded: 2
  weir:
    name: weir
    text: with the rope gone, only a splice or the anchor would keep the ferry off the weir
    about: [rope, anchor]
    knownTo: [maud, nettle]

actions:
  cut-rope:
    label: Cut the rope
    examples: [chop the rope, hack through the cable, sever the rope, swing the hatchet at the rope]
    needs: { holds: { who: actor, item: hatchet }, near: { who: actor, thing: rope }, not: { marked: adrift } }
    once: true
    check: { skill: Sleight of Hand, dc: 10, furtive: true }
    deed:
      text: "{actor} [cut] the rope"
      failed: "{actor} [nick] the rope with the hatchet, and it holds"
      crime: grave
    success: [{ mark: cut }]
  slip-winch:
    label: Knock the pin out of the winch
    examples: [pull the pin, sabotage the winch, loosen the winch]
    # The second string, for whoever has been done out of the hatchet.
    needs: { round: 7, near: { who: actor, thing: rope }, not: { marked: cut } }
    check: { skill: Athletics, dc: 12, furtive: true }
    deed:
      text: "{actor} [knock] the pin out of the winch"
      failed: "{actor} [kick] the winch, and it kicks back"
      crime: grave
    success: [{ mark: cut }]
  splice:
    label: Splice the rope
    examples: [mend the rope, fix the rope, repair the cable, tie the rope]
    needs: { marked: adrift, holds: { who: actor, item: coil }, near: { who: actor, thing: rope }, not: { marked: anchored } }
    lacking: That takes a broken rope, a spare line, and a ferry that is not at anchor.
    check: { skill: Survival, dc: 16 }
    retry: 1
    deed:
      text: "{actor} [splice] the rope"
      failed: "{actor} [tie] a handsome knot, and the river unties it"
      loud: true
    success:
      - unmark: adrift
      - mark: spliced
      - remove: coil
      - narrate: { text: "The rope lifts, dripping, and takes the strain. The weir is left talking to itself." }
      - trust: { who: maud, in: actor, by: 2 }
      - pay: { who: maud, to: actor, coins: 5 }
  drop-anchor:
    label: Drop the anchor
    examples: [let go the anchor, throw the anchor over, lower the anchor]
    needs: { marked: adrift, near: { who: actor, thing: anchor } }
    lacking: The anchor is at the stern, and is for when the ferry is adrift.
    once: true
    check: { skill: Athletics, dc: 15 }
    retry: 1
    deed:
      text: "{actor} [heave] the anchor over"
      failed: "{actor} [lift] the anchor an inch, and [think] about life"
      loud: true
    success:
      - mark: anchored
      - narrate: { text: "The ferry stops with a jerk that seats everybody. She is safe, and she is going nowhere." }
  ring-bell:
    label: Ring the bell
    examples: [sound the bell, raise the alarm, call the skipper]
    needs: { near: { who: actor, thing: bell }, not: { near: { who: maud, thing: bell } } }
    lacking: The bell is on deck, and is for fetching the skipper when she is not.
    deed: { text: "{actor} [ring] the bell", loud: true }
    success:
      - move: { who: maud, to: deck }
      - speak: { who: maud, text: "Well? Somebody had better be drowning." }
  jettison:
    label: Throw the hatchet overboard
    examples: [drop the hatchet in the river, get rid of the hatchet, toss the axe over the side]
    needs: { holds: { who: actor, item: hatchet }, near: { who: actor, thing: deck } }
    deed: { text: "{actor} [throw] the hatchet overboard" }
    success: [{ remove: hatchet }]
  dose:
    label: Offer {target} the flask
    target: person
    examples: [give a swig from the flask, share the cordial, pour some remedy]
    needs: { holds: { who: actor, item: flask } }
    check: { skill: Persuasion, dc: 10, against: Insight }
    deed:
      text: "{actor} [talk] {target.object} into a swallow from the flask"
      failed: "{actor} [hold] out the flask, and {target} [smell] it in time"
      crime: petty
    success: [{ remove: flask }, { senseless: { who: target, rounds: 3 } }]
  row-away:
    label: Row away in the skiff
    examples: [take the skiff, launch the skiff, escape in the boat, row off]
    # While the rope runs, the skiff is towed too fast to be boarded.
    needs: { marked: adrift, holds: { who: actor, item: oars }, near: { who: actor, thing: skiff } }
    lacking: The skiff needs oars, and cannot be boarded while the ferry is under way.
    once: true
    check: { skill: Stealth, dc: 10 }
    retry: 1
    deed:
      text: "{actor} [slip] into the skiff"
      failed: "{actor} [put] one foot in the skiff and one in the river"
    success: [{ leave: actor }]

callings:
  courier:
    name: Courier
    description: Good legs, good knots, and a parcel that is ticking towards four o'clock.
    level: 3
    abilities: { STR: 12, DEX: 14, CON: 13, INT: 11, WIS: 14, CHA: 12 }
    proficient: [Survival, Investigation, Persuasion]
  constable:
    name: Constable
    description: Off duty, and unable to stop.
    level: 3
    abilities: { STR: 15, DEX: 12, CON: 14, INT: 11, WIS: 15, CHA: 12 }
    proficient: [Perception, Insight, Athletics, Stealth, Intimidation]
  debtor:
    name: Debtor
    description: Charming, and expected on the far bank by three large men.
    level: 3
    abilities: { STR: 13, DEX: 15, CON: 10, INT: 12, WIS: 10, CHA: 16 }
    proficient: [Deception, Persuasion, Stealth, Sleight of Hand, Investigation]

goals:
  courier:
    goal: land on the far bank at four
    briefing: Your parcel is due at four. If that rope goes, you will want something to mend it with, and soon.
    wins: { not: { any: [{ marked: adrift }, { arrested: player }] } }
    wants:
      - { kind: achieve, that: { any: [{ holds: { who: player, item: coil } }, { marked: spliced }] } }
      - { kind: achieve, that: { not: { marked: adrift } }, urgent: true }
  constable:
    goal: keep her off the weir, convict the wrecker
    briefing: Somebody here has the look of a plan. Catch them at it, tell the skipper, and do not let everybody drown meanwhile.
    wins: { exposedBy: player, not: { marked: wrecked } }
    wants:
      - { kind: achieve, that: { any: [{ not: { marked: adrift } }, { marked: anchored }] }, urgent: true }
      - { kind: expose }
  debtor:
    goal: get away in the skiff, drowning nobody
    briefing: The bailiffs are on the far bank. If the ferry should happen to stop, there is a skiff. You would not like anybody hurt.
    wins: { left: player, marked: anchored }
    wants:
      - { kind: achieve, that: { all: [{ holds: { who: player, item: oars } }, { marked: anchored }, { left: player }] } }

setup:
  - put: { item: rope, at: deck }
  - put: { item: bell, at: deck }
  - put: { item: anchor, at: stern }
  - put: { item: skiff, at: stern }
  - put: { item: flask, at: stern }
  - put: { item: hatchet, at: hold }
  # Whichever of them does it will blame the other.
  - trust: { who: quill, in: osk, by: -1 }
  - trust: { who: osk, in: quill, by: -1 }

deals:
  wrecker:
    - id: groom
      truth: "{osk} could think of only one way to miss the wedding, and had not thought about the weir."
      effects:
        - put: { item: note, at: stern, hidden: true }
        - learn: { fact: cold-feet, who: [osk, nettle], clues: [note] }
        - want: { who: osk, to: { kind: achieve, that: { marked: cut }, why: so as never to reach the altar, yields: true, from: 2, slack: 2 } }
    - id: bridge
      truth: "{quill} stood to double his money on the first ferry to go over the weir, and can swim."
      effects:
        - put: { item: prospectus, at: deck, hidden: true }
        - learn: { fact: shares, who: [quill, nettle], clues: [prospectus] }
        - want: { who: quill, to: { kind: achieve, that: { marked: cut }, why: for the sake of the bridge, yields: true, from: 2, slack: 2 } }
        - want: { who: quill, to: { kind: conceal } }
  stores:
    - id: line-below
      effects:
        - put: { item: coil, at: hold, hidden: true, knownTo: [maud] }
        - put: { item: oars, at: wheelhouse, hidden: true, knownTo: [maud, nettle] }
    - id: line-above
      effects:
        - put: { item: coil, at: wheelhouse, hidden: true, knownTo: [maud] }
        - put: { item: oars, at: hold, hidden: true, knownTo: [maud, nettle] }

beats:
  - when: { holds: { who: osk, item: hatchet }, at: { who: osk, place: deck } }
    effects: [{ narrate: { text: "{osk's} coat has begun to hang oddly on one side.", at: deck } }]
  - when: { holds: { who: quill, item: hatchet }, at: { who: quill, place: deck } }
    effects: [{ narrate: { text: "{quill} [sit] down, clanks, and [stand] up again.", at: deck } }]
  - when: { marked: cut }
    effects:
      - narrate: { text: "The humming stops. The end of the rope slides over the side, and the ferry turns, quite gently, to face the weir." }
      - mark: adrift
      - move: { who: maud, to: deck, stay: true }
      - speak: { who: maud, text: "Splice it or anchor her, I don't mind which! I've a bad back and a list of suspects." }
  - when: { round: 4, not: { marked: cut } }
    effects: [{ narrate: { text: "The near bank has gone. The far one is a matter of faith." } }]
  - when: { round: 9, marked: adrift, not: { marked: anchored } }
    effects: [{ narrate: { text: "You can hear the weir properly now. It sounds like applause, and is not." } }]
  - when: { round: 10, not: { marked: adrift } }
    effects: [{ narrate: { text: "A smell of chimneys comes over the water, and somebody's band, tuning up." } }]
  - when: { round: 12, marked: adrift, not: { marked: anchored } }
    effects:
      - narrate: { text: "The fog parts, just in time to show everybody the edge." }
      - mark: wrecked

endings:
  - id: irons
    title: In the Hold
    when: { arrested: player }
    text: You finish the crossing among the turnips. They are better listeners than the skipper, and about as likely to change their minds.
  - id: rowed-off
    title: Gone to Sea
    when: { left: player, marked: anchored }
    text: Behind you the ferry rides safe at anchor, and ahead is a bank with nobody on it who knows your name. You owe somebody a pair of oars. It hardly seems worth adding to the list.
  - id: left-them
    title: The Sound of the Weir
    when: { left: player }
    text: You get clean away. It is only later, in quiet rooms, that you find you can hear water.
  - id: over-the-weir
    title: Over the Weir
    when: { marked: wrecked }
    text: The weir turns out to be four feet high. Everybody wades ashore, one county lower than they had paid for, and the goose never lets them forget it.
  - id: collared
    title: A Fair Cop, Afloat
    when: { exposedBy: player }
    text: The skipper ties {blamed} to a bench with a knot that has no known answer. She asks if you have ever thought of working on the river. It is the highest praise that she has.
  - id: at-anchor
    title: A Night on the River
    when: { marked: anchored }
    text: They get the anchor up at noon next day. By then you know all the words to everybody's songs, and what they did wrong in life.
  - id: spliced
    title: By a Thread
    when: { marked: spliced }
    text: The ferry bumps the landing on the stroke of four, with a lump in her rope like a snake's dinner. The skipper means to keep it, and to tell it wrongly for years.
  - id: dull-crossing
    title: A Dull Crossing
    text: The ferry lands, and everybody says what a dull trip it was. One of them says it through his teeth.

hints:
  - id: ferry-skipper
    when: { marked: adrift }
    text: The skipper is the law here, and blames by what she hears. First, though, there is the weir.

words:
  premise: ["a small rope ferry, crossing a wide river in fog"]
  rewind: ["The river runs uphill for a moment, which only the goose notices, and it is {clock} again."]
  vision.empty: [Fog. A good deal of fog.]
  example.claim: ['"Osk cut the rope"']
  example.fates: ['"Quill drops the anchor", "Maud goes to the hold" or "Osk confesses"']
  help.rules:
    - A move takes five minutes, and everyone else moves too. Looking is free, and so are three lines of talk a round.
    - What you can do depends on where you stand and what you hold. The menu lists it under Try.
    - People know only what they saw or were told. At four the skipper judges by what she has heard, true or not.
  help.examples:
    - ask nettle about osk · "Thick today!" · tell maud that quill cut the rope
    - go to the hold · search the hold · take the hatchet · watch osk · ring the bell
    - see the future · read quill's mind · change the future · undo
  waited.you:
    - You watch the fog go by. It may be the same fog.
    - You listen to the rope.
    - You and the goose look at one another.
    - You shift along the bench to a drier wet patch.
  waited.poised:
    - "{actor} [glance] at the rope, and then, much too hard, at nothing."
    - "{actor} [wipe] {actor.their} palms down {actor.their} coat."
  foresaw: ["{actor} [spit] over the rail, [study] the ripples, and [tell] you what will be, unless somebody interferes."]
  hearing: ["Four o'clock, by the skipper's watch. {actor} [line] everybody up on deck, and [ask] who has anything to say."]
  judged: ["{actor} [put] the watch away. On {grounds}, {target} [be] under arrest."]

voices:
  osk:
    do.cut-rope: ["Oh, look, a heron. No, further off. Keep looking."]
  quill:
    do.cut-rope: ["If everybody would face the bow a moment? It is for a measurement."]
