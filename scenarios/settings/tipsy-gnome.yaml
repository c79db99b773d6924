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
