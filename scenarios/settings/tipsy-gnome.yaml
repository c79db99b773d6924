# The Tipsy Gnome itself: its rooms, its props, and the kinds of stranger who walk in.
places:
  bar:
    name: the bar
    aliases: [counter, taproom, tipsy gnome, main room, common room, inside, downstairs]
    room: taproom
    within: at
    description: Ten feet of oak, worn pale by elbows.
    scenery:
      chandelier, ceiling, beam, rafter, candle: A cartwheel hangs from the beams with six candles on it. The rope has been mended by an optimist.
      window, shutter, curtain, weather: The shutters are closed on the rain, behind curtains that were once a different colour.
      table, stool, chair, bench, furniture, seat: Four tables and a dozen stools, no two of a height.
      bottle, shelf, mug, tankard, tap, menu, food: Ale on tap at a coin a mug, a shelf of blue and brown bottles, and a pie that is not discussed.
      patron, crowd, regular, customer, drunk: A few regulars sit in the corners like damp coats. They will turn round for a song or a crash, and remember nothing.
      dartboard, darts, wall, painting, sign: A dartboard, a great many holes near it, and a painting of a gnome falling off a barrel.
      floor, rug, trapdoor, stairs, exits: Flagstones and sawdust. Steps go down to the cellar and up to the attic, and the way to the garden is through the kitchen.
  hearth:
    name: the hearth
    aliases: [fireplace, fire, fireside, chimney]
    room: taproom
    within: at
    description: A fire, two deep armchairs, and a good view of the bar.
    scenery:
      armchair, mantel, brick, poker, log, cat: Two armchairs, a poker, a basket of logs, and the dent where a cat would be. Some of the bricks look loose.
  cellar:
    name: the cellar
    aliases: [cellar door, basement]
    features: [dark]
    description: Kegs, cobwebs, and a drip that has been keeping time since the old king.
    scenery:
      keg, barrel, cask, cobweb, rat, drip: Eighteen-gallon kegs, bunged and chalked with dates. There is room under them for anything small.
  attic:
    name: the attic
    aliases: [upstairs, loft]
    description: Forty years of things that guests meant to come back for.
    scenery:
      trunk, chest, crate, junk, bed, window: Trunks, a stuffed pike, one boot in every size, and a skylight painted shut.
  garden:
    name: the garden
    aliases: [kitchen, kitchen garden, vegetable patch, cabbages, bean rows, herb garden, yard, backyard, outside, out back]
    features: [wall]
    description: Bean rows, the kitchen step, and a wall that a nimble person could be over in a moment.
    scenery:
      flowerpot, bean, plant, herb, butt, wall, gate, stove, oven: Beans, flowerpots and a water butt, under a wall with no gate in it. The kitchen stove glows through the open door.
  door:
    name: the door
    aliases: [exit, front door, street, home]
    room: taproom
    within: at
    features: [exit]
    description: Beyond it are the rain and the rest of your life.

items:
  gem:
    name: the gem
    kind: treasure
    aliases: [gemstone, jewel, stone, sapphire, blue gem, blue stone, diamond, rock, treasure, loot, prize, shiny, bauble, sparkler, crystal, "gnome's eye"]
    description: Blue as a winter evening and big as a hen's egg. The regulars call it the Gnome's Eye.
  true-gem:
    name: the real gem
    kind: treasure
    aliases: [true gem, real stone, genuine gem, real one, real jewel]
    description: The Gnome's Eye itself. Beside it, the one on show looks like a boiled sweet.
  case:
    name: the case
    kind: container
    aliases: [display case, glass case, cabinet, display, lock, keyhole, tumblers, box]
    description: Glass and brass, bolted to the shelf behind the bar. Bob opens it by a knack; anyone else needs the key, or picks.
  key:
    name: the key
    kind: key
    aliases: [keys, brass key, spare key]
    description: Small, brass, and a match for the case.
    evidence: { text: "the key to the case was in the wrong pocket", weight: 3 }
  picks:
    name: the lockpicks
    kind: picks
    aliases: [picks, lockpick, tools, thieves tools]
    description: Six slivers of steel in a roll of felt.
    evidence: { text: "honest people do not carry lockpicks", weight: 2 }
  wire:
    name: the bent wire
    kind: picks
    aliases: [wire]
    description: It has been bent by somebody who knew exactly how.
    evidence: { text: "the wire fits the scratches on the lock", weight: 2 }
  ladle:
    name: the ladle
    kind: din
    aliases: [spoon, soup spoon, pot, pots, pan]
    description: A foot and a half of iron. Brought down on a pot, it would turn every head in the room.
  lantern:
    name: the lantern
    kind: light
    aliases: [lamp, light, lights, wick]
    description: Put out, it would leave the bar in the dark. Carried, it would light the cellar.
  mushroom:
    name: the mushroom
    kind: sedative
    aliases: [mushrooms, fungus, toadstool, shroom]
    description: A grey nightcap. Crumbled into a drink, it is good for most of an hour's yawning.
  tome:
    name: the tome
    kind: scrying
    aliases: [book, dusty tome, spellbook, grimoire]
    description: Dusty, and faintly warm. Anyone who holds it may see the future once, and a wizard would pay to have it.
  decoy:
    name: the false gem
    aliases: [fake gem, fake, replica]
    obscure: true
    mimics: gem
    description: The foot of a bottle, with ambitions.
  receipt:
    name: the receipt
    kind: clue
    aliases: [bill]
    description: From a glassblower, for "one Eye, blue, best quality, no questions".
    evidence: { text: "the stone on show was twopence worth of glass", excuses: true, weight: 2 }
  policy:
    name: the policy
    kind: clue
    aliases: [insurance, insurance policy]
    description: The gem is insured against theft until midnight tonight. The word "theft" is worn thin with rereading.
    evidence: { text: "the owner wanted it stolen", excuses: true, weight: 3 }
  mould:
    name: the wax mould
    kind: clue
    aliases: [mould, mold, wax]
    description: The print of a small key, in beeswax, with a floury thumbmark.
    evidence: { text: "the thumbmark in the wax is in flour", against: tansy, weight: 5 }
  diary:
    name: the diary
    kind: clue
    aliases: [wizards diary]
    description: A wizard's diary. Tomorrow's entry begins, "Lied for the gnome again."
    evidence: { text: "the wizard has put it in writing that he lies for the gnome", against: homie, weight: 3 }

callings:
  rogue:
    name: Rogue
    description: Quick fingers, soft feet and a set of picks.
    level: 3
    abilities: { STR: 10, DEX: 16, CON: 12, INT: 13, WIS: 12, CHA: 14 }
    proficient: [Stealth, Sleight of Hand, "Thieves' tools", Acrobatics, Deception, Investigation, Perception]
    carries: [picks]
  guard:
    name: Guard
    description: Sharp eyes, a hard stare and a strong arm.
    level: 3
    abilities: { STR: 16, DEX: 12, CON: 14, INT: 10, WIS: 15, CHA: 13 }
    proficient: [Perception, Intimidation, Athletics, Insight]
  seer:
    name: Seer
    description: WZA's apprentice, with three mind readings and two visions of your own.
    level: 3
    abilities: { STR: 8, DEX: 12, CON: 12, INT: 16, WIS: 14, CHA: 14 }
    proficient: [Arcana, Insight, Persuasion, History]
    charges: { read_minds: 3, see_future: 2 }
  charlatan:
    name: Charlatan
    description: An honest face, kept for special occasions.
    level: 3
    abilities: { STR: 9, DEX: 14, CON: 10, INT: 13, WIS: 12, CHA: 17 }
    proficient: [Deception, Persuasion, Performance, Insight]

# What people try in a tavern. More ways of putting each are in tipsy-gnome.examples.txt.
actions:
  sing:
    label: Sing for coins
    group: Perform
    pastime: true
    check: { skill: Performance, dc: 12, wear: 4 }
    deed:
      text: "{actor} [give] them the one about the miller's goose. By the third chorus the hat has three coins in it."
      failed: "{actor} [start] too high, and there is nowhere to go but on. The hat comes back with a nut in it."
    success: [{ pay: { to: actor, coins: 3 } }]
    failure: [{ become: { who: room, state: wary, rounds: 1 } }]
  tell-tale:
    label: Tell a tall tale
    spoken: true
    group: Perform
    pastime: true
    needs: { near: { who: actor, thing: bar } }
    check: { skill: Performance, dc: 16, wear: 4 }
    deed:
      text: "{actor} [get] as far as the second troll, and the whole room has turned round to hear about the third."
      failed: "{actor} [lose] the thread at the second troll. Somebody supplies the ending, and it is better."
    success: [{ distract: { who: room } }]
    failure: [{ become: { who: room, state: wary, rounds: 1 } }]
  toast:
    label: Propose a toast
    spoken: true
    group: Perform
    pastime: true
    needs: { near: { who: actor, thing: bar } }
    check: { skill: Persuasion, dc: 15, wear: 4 }
    deed:
      text: "{actor} [raise] a mug to absent friends and present company, in that order. Everybody drinks, and feels included."
      failed: "{actor} [raise] a mug and [hold] it there. Somewhere a chair creaks."
    success: [{ please: { who: room } }]
  dance:
    label: Dance with {target}
    spoken: true
    group: Perform
    target: person
    pastime: true
    check: { skill: Performance, dc: 14, wear: 4 }
    deed:
      text: "{actor} [sweep] {target.object} twice round the tables. {target} [come] out of it pink, pleased and facing the wrong way."
      failed: "{actor} [take] the floor with {target.object}, and [lead] with the left. So, it turns out, does {target's} shin."
    success: [{ please: { who: target } }, { distract: { who: target } }]
    failure: [{ trust: { who: target, in: actor, by: -1 } }]
  conjure:
    label: Do a trick for {target}
    spoken: true
    group: Perform
    target: person
    pastime: true
    check: { skill: Sleight of Hand, dc: 17, wear: 4 }
    deed:
      text: "{actor} [find] an egg behind {target's} ear. {target} [be] still looking for the hen."
      failed: "{actor} [make] a card vanish, and three more fall out of {actor.their} sleeve. {target} [take] note of the sleeve."
    success: [{ distract: { who: target } }]
    failure: [{ become: { who: target, state: wary, rounds: 3 } }]
  stand-round:
    label: Stand the house a round
    spoken: true
    group: Perform
    pastime: true
    needs: { coins: { who: actor, atLeast: 5 }, near: { who: actor, thing: bar } }
    lacking: A round for the house takes five coins, and a bar to put them on.
    deed:
      text: "{actor} [put] five coins on the bar and [draw] a circle in the air. People who had been asleep say that they will have the same."
    success:
      - pay: { who: actor, coins: 5 }
      - please: { who: room }
      - become: { who: room, state: merry, rounds: 4 }

  dice:
    label: Play dice with {target}
    spoken: true
    group: Games
    target: person
    pastime: true
    stake: 5
    needs: { coins: { who: actor, atLeast: 1 } }
    lacking: Nobody plays with somebody who has nothing to lose.
    check: { skill: Insight, dc: 12, wear: 2 }
    deed:
      text: "{actor} [call] {target's} bluff, and the cup comes up on a pair of nothings. The stake changes sides."
      failed: "{target} [lift] the cup on three sixes, and [look] almost sorry. The stake changes sides."
    success: [{ pay: { who: target, to: actor, coins: 3 } }]
    failure: [{ pay: { who: actor, to: target, coins: 3 } }]
  cheat:
    label: Cheat {target} at dice
    group: Games
    target: person
    pastime: true
    stake: 5
    needs: { coins: { who: actor, atLeast: 1 } }
    lacking: Even a cheat has to put up a stake.
    check: { skill: Sleight of Hand, dc: 12, against: Perception, wear: 4 }
    deed:
      text: "{actor} [throw] sixes, and [be] as surprised as anybody."
      failed: "{actor} [throw] two dice, and three land. {target} [collect] the stake, and [remember] the face."
    success: [{ pay: { who: target, to: actor, coins: 5 } }]
    failure:
      - pay: { who: actor, to: target, coins: 5 }
      - trust: { who: target, in: actor, by: -2 }
  arm-wrestle:
    label: Arm-wrestle {target}
    spoken: true
    group: Games
    target: person
    pastime: true
    stake: 5
    check: { skill: Athletics, dc: 8, against: Athletics, wear: 3 }
    deed:
      text: "{actor} [lay] {target's} knuckles gently on the table. {target} [pay] up, with the other hand and some respect."
      failed: "{target} [let] it last just long enough for hope, and then {actor} [be] looking at the ceiling and paying."
    success: [{ pay: { who: target, to: actor, coins: 2 } }, { please: { who: target } }]
    failure: [{ pay: { who: actor, to: target, coins: 2 } }]
  drink-off:
    label: Outdrink {target}
    spoken: true
    group: Games
    target: person
    pastime: true
    needs: { coins: { who: actor, atLeast: 2 }, near: { who: actor, thing: bar } }
    lacking: That takes two coins' worth of ale, and the ale is at the bar.
    check: { skill: Survival, dc: 13, against: Athletics, wear: 4 }
    deed:
      text: "At the fifth mug {target} [stop] to explain something to the table. {actor} [finish] the sixth."
      failed: "At the fifth mug {actor} [notice] how restful the floor looks. {target} [be] still going."
    success:
      - pay: { who: actor, coins: 2 }
      - become: { who: target, state: merry, rounds: 5 }
      - become: { who: target, state: drowsy, rounds: 3 }
    failure:
      - pay: { who: actor, coins: 2 }
      - become: { who: actor, state: drowsy, rounds: 3 }
  darts:
    label: Throw darts for a coin
    spoken: true
    group: Games
    pastime: true
    needs: { coins: { who: actor, atLeast: 1 }, near: { who: actor, thing: bar } }
    lacking: The board is by the bar, and it is a coin a throw.
    check: { skill: Sleight of Hand, dc: 14, wear: 3 }
    deed:
      text: "{actor} [put] three darts where one would have done, and [take] two coins from the pot."
      failed: "{actor} [hit] the board, the wall and a hat. The pot keeps the coin."
    success: [{ pay: { to: actor, coins: 2 } }]
    failure: [{ pay: { who: actor, coins: 1 } }]
  riddle:
    label: Set {target} a riddle
    spoken: true
    group: Games
    target: person
    pastime: true
    check: { skill: History, dc: 13, against: Investigation, wear: 4 }
    deed:
      text: "{actor} [ask] what has a neck and no head. {target} [gaze] into the distance, past a whole shelf of bottles."
      failed: "\"A bottle,\" {target} [say], before {actor} [have] finished, and [wonder] why {target.they} [was] asked."
    success: [{ distract: { who: target } }]
    failure: [{ become: { who: target, state: wary, rounds: 2 } }]

  read-palm:
    label: Read {target's} palm
    spoken: true
    group: Earn
    target: person
    pastime: true
    stake: 4
    check: { skill: Insight, dc: 12, against: Insight, wear: 4 }
    deed:
      text: "{actor} [find] a journey, a stranger and a disappointment in {target's} palm. {target} [recognise] all three, and [pay]."
      failed: "{actor} [see] a great sorrow in {target's} palm. It is gravy."
    success: [{ pay: { who: target, to: actor, coins: 2 } }]
    failure: [{ trust: { who: target, in: actor, by: -1 } }]
  sell-charm:
    label: Sell {target} a charm
    spoken: true
    group: Earn
    target: person
    pastime: true
    stake: 5
    check: { skill: Deception, dc: 14, against: Insight, wear: 5 }
    deed:
      text: "{actor} [let] {target.object} have it cheap. It has never yet failed, having been a button until just now."
      failed: "{target} [turn] the charm over, and [count] the four holes where it was sewn on."
    success: [{ pay: { who: target, to: actor, coins: 4 } }]
    failure: [{ trust: { who: target, in: actor, by: -1 } }]
  beg:
    label: Beg from {target}
    spoken: true
    group: Earn
    target: person
    pastime: true
    check: { skill: Persuasion, dc: 11, wear: 5 }
    deed:
      text: "{actor} [mention] a long road and a thin coat. {target} [part] with a coin to have the story stop."
      failed: "{target} [look] at {actor's} boots, which are better than {target.their} own."
    success: [{ pay: { who: target, to: actor, coins: 1 } }]
    failure: [{ trust: { who: target, in: actor, by: -1 } }]
  lend-hand:
    label: Lend {target} a hand
    spoken: true
    group: Earn
    target: person
    pastime: true
    check: { skill: Athletics, dc: 8, wear: 4 }
    deed:
      text: "{actor} [roll] up {actor.their} sleeves and [do] whatever is nearest. {target} [notice], and there is a coin in it."
      failed: "{actor} [carry] nine mugs at once, and [arrive] with six. The breakages come to a coin."
    success: [{ please: { who: target } }, { pay: { to: actor, coins: 1 } }]
    failure: [{ pay: { who: actor, coins: 1 } }]

  spill:
    label: Spill a drink on {target}
    group: Diversions
    target: person
    pastime: true
    check: { skill: Deception, dc: 15, wear: 4 }
    deed:
      text: "{actor} [turn] too quickly with a full mug. {target} [have] a lapful of ale, and eyes for nothing else."
      failed: "{actor} [tip] the mug, and [aim] a little. {target} [step] aside and [watch] it pour."
    success: [{ distract: { who: target } }]
    failure:
      - trust: { who: target, in: actor, by: -1 }
      - become: { who: target, state: wary, rounds: 3 }
  trip:
    label: Trip {target} up
    group: Diversions
    target: person
    pastime: true
    check: { skill: Acrobatics, dc: 15, against: Acrobatics, wear: 4 }
    deed:
      text: "A foot is left lying about. {target} [find] it, and then the floor, and [blame] the floor."
      failed: "{target} [step] over {actor's} foot, and then back, and then on it."
    success: [{ distract: { who: target } }]
    failure: [{ trust: { who: target, in: actor, by: -2 } }]
  faint:
    label: Pretend to faint
    group: Diversions
    pastime: true
    check: { skill: Deception, dc: 18, wear: 5 }
    deed:
      text: "{actor} [go] down like a dropped coat. The room disagrees about feathers, brandy and giving {actor.them} air."
      failed: "{actor} [check] that the floor is dry, and then [faint]. People saw the checking."
    success: [{ distract: { who: room } }]
    failure: [{ become: { who: room, state: wary, rounds: 3 } }]
  act-drunk:
    label: Act drunk
    group: Diversions
    pastime: true
    check: { skill: Performance, dc: 13, wear: 4 }
    deed:
      text: "{actor} [tell] the hatstand that it is {actor.their} best friend. Nobody could suspect such a person of a plan."
      failed: "{actor} [reel] about, missing every piece of furniture by the same inch."
    success: [{ clear: { who: room, of: actor } }]
    failure: [{ suspect: { who: room, of: actor } }]
  scatter-coins:
    label: Scatter three coins
    group: Diversions
    pastime: true
    needs: { coins: { who: actor, atLeast: 3 } }
    lacking: That takes three coins.
    check: { skill: Sleight of Hand, dc: 13, wear: 5 }
    deed:
      text: "Three coins ring on the flags and roll three ways. The whole room is suddenly doing up its boots."
      failed: "{actor} [let] three coins fall. They go down one crack, in single file."
    success: [{ pay: { who: actor, coins: 3 } }, { distract: { who: room } }]
    failure: [{ pay: { who: actor, coins: 3 } }]
  overturn:
    label: Overturn a table
    group: Diversions
    pastime: true
    needs: { near: { who: actor, thing: bar } }
    check: { skill: Athletics, dc: 13, wear: 4 }
    deed:
      text: "{actor} [send] a table over, with somebody's supper on it. Everybody is picking something up, and nobody is grateful."
      failed: "{actor} [heave]. The table has met people like {actor.them} before, and is bolted down."
    success: [{ distract: { who: room } }, { trust: { who: room, in: actor, by: -1 } }]
    failure: [{ trust: { who: room, in: actor, by: -1 } }]
  haunt:
    label: Fake a haunting
    group: Diversions
    pastime: true
    check: { skill: Performance, dc: 17, wear: 5 }
    deed:
      text: "Something moans in the wall, and the light gutters and dies. It has {actor's} accent, but nobody is in a state to notice."
      failed: "{actor} [moan] hollowly. Somebody asks whether it was the pie."
    success: [{ darken: { at: actor, rounds: 2 } }]
    failure: [{ become: { who: room, state: wary, rounds: 2 } }]

  small-fire:
    label: Start a small fire
    group: Mischief
    check: { skill: Sleight of Hand, dc: 12, furtive: true, wear: 4 }
    deed:
      text: "{actor} [introduce] a candle to some dry cloth."
      failed: "{actor} [hold] a candle to some damp cloth, for rather too long to call it an accident."
      past: "{actor} started a fire"
      crime: petty
    success:
      - narrate: { text: "Fire! It is no bigger than a cat, and everybody goes for it with whatever they were drinking." }
      - distract: { who: room }
    failure: [{ suspect: { who: room, of: actor } }]
  smoke-out:
    label: Smoke out the taproom
    group: Mischief
    needs: { near: { who: actor, thing: hearth } }
    check: { skill: Survival, dc: 12, furtive: true, wear: 4 }
    deed:
      text: "{actor} [feed] the fire a wet sack."
      failed: "{actor} [feed] the fire a wet sack, and [get] the smoke to {actor.themself}."
      past: "{actor} smoked out the taproom"
      crime: petty
    success: [{ darken: { at: bar, rounds: 3 } }, { darken: { at: hearth, rounds: 3 } }]
    failure: [{ become: { who: actor, state: drowsy, rounds: 1 } }]
  open-keg:
    label: Knock the bung out of a keg
    group: Mischief
    needs: { near: { who: actor, thing: cellar } }
    lacking: The kegs are in the cellar.
    once: true
    check: { skill: Athletics, dc: 9, furtive: true }
    deed:
      text: "{actor} [knock] out a bung, and eighteen gallons of the best set off across the floor."
      failed: "{actor} [hit] the bung, and [drive] it further in."
      past: "{actor} let a keg run out"
      crime: petty
    success: [{ summon: { to: cellar, rounds: 2 } }]
  smash-case:
    label: Smash the case
    group: Mischief
    needs: { near: { who: actor, thing: case }, not: { open: case } }
    lacking: That takes the case, shut and within reach.
    check: { skill: Athletics, dc: 10 }
    deed:
      text: "{actor} [swing], and the case comes apart with a noise that is heard in the next street."
      failed: "{actor} [swing] at the case, which rings like a bell and is none the worse."
      past: "{actor} smashed the case"
      crime: grave
    success:
      - break: case
      - narrate: { text: "The whole house has heard it." }
      - become: { who: room, state: wary, rounds: 4 }
    failure: [{ become: { who: room, state: wary, rounds: 4 } }]
  throw-out:
    label: Throw {target} out
    group: Mischief
    target: person
    pastime: true
    needs: { not: { near: { who: actor, thing: garden } } }
    lacking: This is out.
    check: { skill: Athletics, dc: 12, against: Athletics, wear: 4 }
    deed:
      text: "{actor} [take] {target.object} by the collar and the belt. The bean rows break {target.their} fall."
      failed: "{actor} [take] {target.object} by the collar, and [be] left holding some collar."
    success:
      - sway: { who: target, manner: intimidate, plea: { kind: go, place: garden } }
      - trust: { who: target, in: actor, by: -2 }
    failure: [{ trust: { who: target, in: actor, by: -2 } }]

  forge-note:
    label: Forge a note for {target}
    group: Schemes
    target: person
    pastime: true
    needs: { not: { near: { who: actor, thing: garden } } }
    lacking: It is too wet out here for ink.
    check: { skill: Deception, dc: 14, against: Investigation, wear: 5 }
    deed:
      text: "{target} [find] a note, in an official sort of hand: \"Garden. At once. Tell nobody.\""
      failed: "{target} [read] the note, and then the ink on {actor's} thumb."
    success: [{ sway: { who: target, manner: deceive, plea: { kind: go, place: garden } } }]
    failure: [{ suspect: { who: target, of: actor } }, { trust: { who: target, in: actor, by: -1 } }]
  false-gem:
    label: Make a false gem
    group: Schemes
    pastime: true
    once: true
    check: { skill: Sleight of Hand, dc: 12, furtive: true }
    deed:
      text: "{actor} [chip] the foot of a blue bottle into something that would pass, behind glass, for a gem."
      failed: "{actor} [chip] at a blue bottle, and [produce] a cut thumb and some blue gravel."
    success: [{ put: { item: decoy, at: actor } }]
    failure: [{ suspect: { who: room, of: actor } }]
  leave-decoy:
    label: Leave the false gem in the case
    group: Schemes
    needs: { holds: { who: actor, item: decoy }, near: { who: actor, thing: case }, open: case }
    lacking: You would need a false gem, and the case open in front of you. One can be made.
    check: { skill: Sleight of Hand, dc: 8, furtive: true }
    deed:
      text: "{actor} [settle] the false gem on the velvet. While it lies there, nobody will miss the other."
      failed: "The false gem squirts out of {actor's} fingers, and has to be fetched from under a stool."
      past: "{actor} put a false gem in the case"
      crime: grave
    success: [{ put: { item: decoy, at: case } }]
  pose:
    label: Pose as an official to {target}
    spoken: true
    group: Schemes
    target: person
    pastime: true
    check: { skill: Deception, dc: 19, wear: 5 }
    deed:
      text: "{actor} [flash] something that might be a seal, and [regret] that there is a fee. {target} [have] always feared that there would be."
      failed: "{target} [ask] to see the seal again, and [read] out the name of the cheese."
    success: [{ sway: { who: target, manner: deceive, plea: { kind: pay } } }]
    failure: [{ suspect: { who: target, of: actor } }, { trust: { who: target, in: actor, by: -1 } }]
  disguise:
    label: Put on a disguise
    group: Schemes
    pastime: true
    check: { skill: Deception, dc: 16, wear: 5 }
    deed:
      text: "A borrowed hat, a stoop and a smear of soot: where {actor} [was], there is some carter whom nobody looks at twice."
      failed: "{actor} [be] now plainly {actor.themself} in a hat, and people wonder why."
    success: [{ become: { who: actor, state: hidden, rounds: 3 } }]
    failure: [{ suspect: { who: room, of: actor } }]
  rumour:
    label: Start a rumour about {target}
    group: Schemes
    target: person
    pastime: true
    check: { skill: Deception, dc: 14, wear: 4 }
    deed:
      text: "{actor} [say] nothing against {target.object}, to several people. By the time it has gone round, it has details."
      failed: "{actor} [start] a rumour about {target.object}. It comes back with the names changed."
    success: [{ suspect: { who: room, of: target } }]
    failure: [{ suspect: { who: room, of: actor } }, { trust: { who: target, in: actor, by: -1 } }]
  eat-mushroom:
    label: Eat the mushroom
    group: Schemes
    pastime: true
    needs: { holds: { who: actor, item: mushroom } }
    deed:
      text: "{actor} [eat] the mushroom. It tastes of cellar, and then of pillows."
    success: [{ remove: mushroom }, { become: { who: actor, state: drowsy, rounds: 5 } }]

  guard-case:
    label: Stand guard over the case
    group: Vigilance
    pastime: true
    needs: { near: { who: actor, thing: case } }
    check: { skill: Perception, dc: 8, wear: 3 }
    deed:
      text: "{actor} [plant] {actor.themself} in front of the case, arms folded. For the next hour it will be hard to get at unseen."
      failed: "{actor} [stand] guard so keenly, and so close, that people begin to wonder who is guarding it from {actor.them}."
    success: [{ become: { who: actor, state: wary, rounds: 6 } }]
    failure: [{ suspect: { who: room, of: actor } }]
  tail:
    label: Tail {target}
    group: Vigilance
    target: person
    pastime: true
    check: { skill: Stealth, dc: 10, against: Perception, furtive: true, wear: 2 }
    deed:
      text: "{actor} [become] {target's} shadow. For the next hour, wherever {target.they} [go], {actor} [go] too."
      failed: "{target} [stop] short, and {actor} [do] not."
    success: [{ follow: { who: actor, target: target, rounds: 6 } }]
    failure: [{ become: { who: target, state: wary, rounds: 4 } }]
  jam-lock:
    label: Jam the lock
    group: Vigilance
    pastime: true
    once: true
    needs: { near: { who: actor, thing: case }, not: { open: case } }
    lacking: That takes the case, shut and within reach.
    check: { skill: Investigation, dc: 10, furtive: true }
    deed:
      text: "{actor} [thumb] a crumb of candle wax into the lock. Whoever tries it next will be heard."
      failed: "{actor} [be] seen poking at the lock, for reasons that sound worse aloud."
    success: [{ block: case }]
    failure: [{ suspect: { who: room, of: actor } }]
  bar-way:
    label: Bar the door
    group: Vigilance
    pastime: true
    needs: { near: { who: actor, thing: door } }
    check: { skill: Athletics, dc: 10, wear: 4 }
    deed:
      text: "{actor} [drop] the bar across the door and [wedge] it with a stool. Nobody will be leaving in a hurry."
      failed: "{actor} [lift] the bar, and [find] out what it weighs with {actor.their} foot."
    success: [{ block: door }]
  vouch:
    label: Vouch for {target}
    spoken: true
    group: Vigilance
    target: person
    pastime: true
    check: { skill: Persuasion, dc: 14, wear: 4 }
    deed:
      text: "{actor} [speak] so well of {target.object} that the room feels shabby for wondering. {target} [have] never been so described."
      failed: "{actor} [swear] that {target} would never steal anything. Nobody had mentioned stealing."
    success: [{ clear: { who: room, of: target } }, { please: { who: target } }]
    failure: [{ suspect: { who: room, of: target } }]

setup:
  - put: { item: case, at: bar }
  - put: { item: gem, at: case }
  - put: { item: ladle, at: bar }
  - put: { item: lantern, at: bar }
  - put: { item: mushroom, at: cellar }
  - put: { item: tome, at: attic }

prize: gem

# A line that has one of these is not said in any other setting.
landmarks: [gem, the case, the stone, tavern, taproom, the bar, cellar, attic, hearth, garden, Bob, Homie, WZA, Tansy, Brack, captain, the watch, midnight, tonight, evening, rain, ale]

hints:
  - id: judge
    when: { here: brack }
    text: At midnight the blame goes by what the watch has heard, true or not. Get your word in.

words:
  premise:
    - a fantasy tavern called The Tipsy Gnome
  narrator: []
  narrator.name: [Tavern]
  plea.desist: [give up on the theft]
  guests.arrive: [You are not the last in.]
  guest.entrance:
    - "{who} comes in, shaking off the rain."
    - "The door lets in a good deal of weather, and {who}."
    - "{who} has found the warm end of the bar without being told."
    - "Nobody saw {who} arrive, but there is a fresh puddle."
    - "{who} stops on the mat, looks the place over, and decides to risk it."
    - "The latch sticks, as it does for strangers, and then gives way to {who}."
  rewind:
    - Somewhere a wizard sighs. The ale climbs back into the tap, and it is {clock} again.
  label.din:
    - "[bang] {target} on a pot"
  vision.empty:
    - "Nothing. The rest of the night is chairs going up on tables."
  example.claim:
    - '"Homie took the gem"'
  example.fates:
    - '"Homie gives the gem to Bob", "Bob goes to the cellar" or "Homie confesses"'
  example.leave:
    - "leave the tavern"
  help.rules:
    - "A move takes ten minutes, and everyone else moves too. Looking, gestures, questions and small talk are free."
    - "Preparation is the game. A distraction, the dark, the key, a drink or a secret each change the odds."
    - "People know only what they saw or were told. At midnight the captain judges by what she has heard, true or not."
  help.examples:
    - 'ask bob about the gem · "Lovely evening!" · tell bob that homie took the gem'
    - "go to the cellar · search the room · watch homie · size up bob · hide"
    - "distract bob · pick the lock · steal the gem · persuade homie to give up"
    - "I sing for my supper · I spill my ale on Bob, then pick the lock · is there a chandelier?"
    - "read homie's mind · see the future · change the future: Homie leaves"
    - "look · inventory · who · journal · again · wait until eleven"
  entered:
    - "The door opens on a gust of rain, and {actor} [come] in with it."
  left:
    - "{actor} [turn] up {actor.their} collar and [step] out into the rain."
  left.wall:
    - "A water butt, a handhold, and {actor} [be] over the wall and gone."
  waited.you:
    - "You let ten minutes go by."
    - "You listen to the rain."
    - "You do nothing, attentively."
    - "You bide your time."
    - "You study the grain of the nearest plank."
    - "You stay where you are and keep your ears open."
    - "You practise looking as if you belong here."
  waited.poised:
    - "{actor} [flex] {actor.their} fingers, one at a time, and [look] at nothing in particular."
    - "{actor} [have] gone very still, like a cat near a bird table."
    - "{actor} [count] the people in the room, and then the steps to the door."
  spoke.you:
    - "You bid {target.object} good evening."
  spoke.greeting:
    - "{actor} [bid] {target.object} good evening."
  ordered:
    - "{actor} [stand] {target.object} a drink."
    - "{actor} [see] to it that {target's} mug is full."
  ordered.own:
    - "{actor} [order] an ale. It comes with the news."
    - "{actor} [put] down a coin and [get] a pint for it."
  ordered.house:
    - "{actor} [draw] a pint for {actor.themself}."
  clanged:
    - "{actor} [bring] {item} down on a copper pot. Every head turns to the kitchen, and stays turned."
  clanged.fail:
    - "{actor} [swing] {item} at a pot and [get] a dull clonk. Nobody looks up."
  dosed:
    - "{actor} [crumble] {item} into {target's} mug. Soon {target} [be] yawning."
  dosed.fail:
    - "{actor} [be] left holding {item} over {target's} mug, like a garnish."
  hid.fail:
    - "{actor} [crouch] behind a stool, which is not as wide as {actor.they} hoped."
  distracted:
    - "{actor} [give] {target.object} something else to look at, and it works."
    - "{actor} [draw] {target's} eye to the far wall, and there it stays."
  brawled:
    - "{actor} [swing] at {target.object}, and {target} [go] down among the furniture. Nobody is watching anything else now."
  watched.room.fail.you:
    - "You peer about, and see mostly smoke."
  appraised:
    - "No bubbles, no seam, and cold to the core. {item} is genuine."
  alarmed:
    - "{actor's} shout rattles every window in the house: {item} is gone!"
  hearing:
    - "The bell strikes twelve. {actor} [call] everyone to the bar, [lick] {actor.their} pencil, and [hear] them one by one."
  judged:
    - "{actor} [shut] {actor.their} notebook. On {grounds}, {target} [be] under arrest."
  judged.fled:
    - "{actor} [shut] {actor.their} notebook. On {grounds}, there will be a warrant out for {target.object} by morning."
  judged.nobody:
    - "{actor} [read] over {actor.their} notes, and [find] nothing in them to arrest anyone for."

voices:
  bob:
    plead.desist:
      - "Leave the stone be, and there's a stool here for you all winter."
      - "Whatever you need, {name}, it isn't in that case. Try asking."
    about.theft:
      - "It's gone, and I keep dusting round where it was."
      - "If it turned up in the bottom of a mug, I'd ask no questions."
      - "Somebody I served tonight knows. That's the part that sticks."
    yes.open:
      - "I'll open it. Breathe on the stone and you're polishing it."
    thanks.treasure:
      - "There you are, my beauty. I won't ask where you've been."
      - "The Eye, in my own hand. Give me a moment. It's the smoke."
      - "Well, now. Most people just bring back the empties."
    frisked.found:
      - "A man may carry his own gem about, I hope."
    saw.alarm:
      - "The Eye's gone. Do all stay for another. I insist."
      - "That case had a gem in it. I'm going to ask nicely once."
      - "Well. Somebody's had one more than they ordered."
    mull.theft:
      - "The room's the wrong colour without it."
      - "I keep going over who had what, and who didn't finish it."
      - "People came in to look at that stone. They only stayed for me."
    about.gem:
      - "The Gnome's Eye. Pride of the house. Looking's free."
      - "People come for the gem and stay for the ale. Some try leaving with both."
      - "I can tell a lot about a customer by how hard they don't look at that gem."
    about.key:
      - "The key's where I put it. Was there anything else?"
      - "I open the case by a knack. The key's for people I worry about."
    about.case:
      - "Glass, brass and four good bolts. That case will outlast the building."
      - "The case opens for me, or the key. Picks too, they say, if I'm not looking."
  homie:
    about.theft:
      - "Gone? I prefer to think of it as elsewhere."
      - "Has anyone considered that it left of its own accord?"
      - "Terrible business. Why is everybody asking at my height?"
    thanks.treasure:
      - "You're giving it to me? I had a whole... Never mind. Thank you."
      - "Oh, it's heavy. I mean, what is it?"
      - "I'll just mind this until I'm a long way off."
    saw.alarm:
      - "Gone? There was a gem?"
      - "Nobody panic, and nobody look down."
      - "Stolen! What sort of person? A tall one, I expect."
    mull.theft:
      - "Whoever did it, I expect they had their reasons. Good ones, probably."
      - "All this fuss. It's not as if anyone was using it."
      - "Somebody's having a very long night, with a very heavy pocket. I imagine."
    about.gem:
      - "What gem? Oh, the blue one, four ounces, slight chip underneath? Hadn't noticed."
      - "The Gnome's Eye, they call it. I'm a gnome. I draw no conclusions."
      - "You'd need every head turned to get near that gem. Such a comfort."
    about.key:
      - "A key's just a bent wire with connections. Ask the cook, she'll know."
      - "The key would make that case much easier. For the owner, I mean."
    about.case:
      - "Five pins and a stiff spring, that case. At a guess."
      - "The case opens to a key or to picks. Whatever picks are."
  wza:
    plead.desist:
      - "Leave the stone. I have seen you afterwards, and you looked cold."
    about.theft:
      - "It has gone, then? I lose track of which side of that we're on."
      - "The gem is somewhere. It will go on being somewhere. I find that steadying."
      - "I have nothing to add. You asked me again later, and I still hadn't."
    thanks.treasure:
      - "So much evening, over so small a thing."
      - "Thank you. Several unpleasant futures have just gone out like candles."
    saw.alarm:
      - "And now the shouting."
      - "Gone, yes. I have been keeping this expression ready."
      - "Oh dear. I was fonder of the other version."
    mull.theft:
      - "There was a moment when a word would have done. There usually will have been."
      - "It is odd to miss a thing one had already finished missing."
      - "I keep turning back a few pages, to see where it went wrong."
    about.gem:
      - "The gem does nothing whatever, and everything happens because of it."
      - "For three coins I can show you where the gem is going. People seldom like it."
      - "I have seen that gem in a great many pockets, one evening and another."
    about.key:
      - "The key turns up. Sooner, if you ask the cook."
    about.case:
      - "The case is locked, open and locked. I forget the order."
      - "A key, picks, or Bob in a good mood. The case has yielded to all three."
  tansy:
    about.theft:
      - "Gone like the last sausage, and everyone looking at their plates!"
      - "I've nothing to say about it, and you know that's not natural."
      - "Not a crumb of a clue, and it's put me right off my kneading."
    thanks.treasure:
      - "The Eye! In my hand! Oh, I'll burst, who can I tell?"
      - "Oh, my knees! It's an egg you could buy the street with!"
    caught.lock:
      - "I see you fiddling with that case, and I've a very carrying voice."
    saw.alarm:
      - "Gone! Oh, it's dreadful! Oh, let me be the one to tell people!"
      - "Pinched! Clean as a licked plate!"
      - "Empty as a Monday larder! Who's had it?"
    mull.theft:
      - "I keep looking at that case, like a plate with the pie gone."
      - "Somebody's sitting on that gem like a broody hen."
      - "I keep leaving it alone, this business, and it keeps doubling in size."
    about.gem:
      - "Big as an egg, that gem, and no use in a cake."
      - "Everybody looks at the Gnome's Eye like it's the last roast potato."
      - "That gem's had more people sighing over it than my treacle tart."
    about.key:
      - "I always know where Bob puts the key, and I've hardly told a soul today."
      - "That key opens the case like a knife through dripping. Not that I should say."
    about.case:
      - "Like a cake dome, that case, only bolted. It wants the key, or somebody fiddly."
  brack:
    lock:
      - "Case found open. Case closed. Not that case."
    plead.desist:
      - "Leave the stone. The cells are damp and I am tired."
    about.theft:
      - "One gem, blue, absent. Everyone was looking elsewhere. They always are."
      - "Inquiries continue. That means I do not know."
      - "Bring me somebody who saw it go. I have plenty who feel strongly."
    thanks.treasure:
      - "One gem, recovered. Now, how did you come by it?"
      - "Exhibit one. Heavier than the description."
    caught.lock:
      - "Step away from the case. Leave the excuse where it is."
    saw.alarm:
      - "Gem reported missing. So much for my early night."
      - "Theft. Nobody leaves. Nobody tidies."
      - "Gone. Right. New page."
    mull.theft:
      - "One stone, several stories. They cannot all be wrong. They can, actually."
      - "Read it all back. Somebody in here is fiction."
      - "Gems do not walk. I had that checked."
    about.gem:
      - "Gem, one. Blue. Cause of most of my visits."
      - "Known as the Gnome's Eye. Whoever is found holding it had better own it."
      - "A gem, in a tavern. They might as well book me in advance."
    about.key:
      - "Key, brass. For whereabouts, see cook. Allow time."
    about.case:
      - "Display case. Opens by key, picks or landlord. Two of those interest me."
