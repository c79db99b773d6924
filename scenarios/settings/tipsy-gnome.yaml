# The Tipsy Gnome itself: its rooms, its props, and the kinds of stranger who walk in.
places:
  bar:
    name: the bar
    aliases: [counter, taproom, main room, common room, inside, downstairs]
    room: taproom
    within: at
    description: Ten feet of oak, worn pale by elbows.
  hearth:
    name: the hearth
    aliases: [fireplace, fire, fireside, chimney]
    room: taproom
    within: at
    description: A fire, two deep armchairs, and a good view of the bar.
  cellar:
    name: the cellar
    aliases: [basement]
    features: [dark]
    description: Kegs, cobwebs, and a drip that has been keeping time since the old king.
  attic:
    name: the attic
    aliases: [upstairs, loft]
    description: Forty years of things that guests meant to come back for.
  garden:
    name: the garden
    aliases: [kitchen, kitchen garden, yard, backyard, outside, out back]
    features: [wall]
    description: Bean rows, the kitchen step, and a wall that a nimble person could be over in a moment.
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
    aliases: [gemstone, jewel, stone, sapphire, blue gem, blue stone, diamond, rock, treasure, loot]
    description: Blue as a winter evening and big as a hen's egg. The regulars call it the Gnome's Eye.
  true-gem:
    name: the real gem
    kind: treasure
    aliases: [true gem, real stone, genuine gem, real one, real jewel]
    description: The Gnome's Eye itself. Beside it, the one on show looks like a boiled sweet.
  case:
    name: the case
    kind: container
    aliases: [display case, glass case, cabinet, display, lock, box]
    description: Glass and brass, bolted to the shelf behind the bar. Bob opens it by a knack; anyone else needs the key, or picks.
  key:
    name: the key
    kind: key
    aliases: [keys, brass key, spare key]
    description: Small, brass, and a match for the case.
  picks:
    name: the lockpicks
    kind: picks
    aliases: [picks, lockpick, tools, thieves tools]
    description: Six slivers of steel in a roll of felt.
  wire:
    name: the bent wire
    kind: picks
    aliases: [wire]
    description: It has been bent by somebody who knew exactly how.
  ladle:
    name: the ladle
    kind: din
    aliases: [spoon, pot, pots, pan]
    description: A foot and a half of iron. Brought down on a pot, it would turn every head in the room.
  lantern:
    name: the lantern
    kind: light
    aliases: [lamp, light, lights]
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
  receipt:
    name: the receipt
    kind: clue
    aliases: [bill]
    description: From a glassblower, for "one Eye, blue, best quality, no questions".
  policy:
    name: the policy
    kind: clue
    aliases: [insurance, insurance policy]
    description: The gem is insured against theft until midnight tonight. The word "theft" is worn thin with rereading.
  mould:
    name: the wax mould
    kind: clue
    aliases: [mould, mold, wax]
    description: The print of a small key, in beeswax, with a floury thumbmark.
  diary:
    name: the diary
    kind: clue
    aliases: [wizards diary]
    description: A wizard's diary. Tomorrow's entry begins, "Lied for the gnome again."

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

setup:
  - put: { item: case, at: bar }
  - put: { item: gem, at: case }
  - put: { item: ladle, at: bar }
  - put: { item: lantern, at: bar }
  - put: { item: mushroom, at: cellar }
  - put: { item: tome, at: attic }

prize: gem

words:
  premise:
    - a fantasy tavern called The Tipsy Gnome
  guest.entrance:
    - "{who} comes in, shaking off the rain."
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
    - "A move takes ten minutes, and everyone else moves too. Looking is free, and so are three lines of talk a round."
    - "Preparation is the game. A distraction, the dark, the key, a drink or a secret each change the odds."
    - "People know only what they saw or were told. At midnight the captain judges by what she has heard, true or not."
  help.examples:
    - 'ask bob about the gem · "Lovely evening!" · tell bob that homie took the gem'
    - "go to the cellar · search the room · watch homie · size up bob · hide"
    - "distract bob · pick the lock · steal the gem · persuade homie to give up"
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
    - "{actor} [flex] {actor.their} fingers, one at a time, and [glance] at the case."
    - "{actor} [be] a foot nearer the case than {actor.they} [was]."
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
