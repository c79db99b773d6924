format: 1
title: A Duel of Verse
blurb: Bob is a secret poet, and WZA is no secret critic. Write four lines, or tear them up.
story: verse
setting: tipsy-gnome
rounds: 5
playersStart: bar
cast:
  bob: { at: bar }
  wza: { at: bar }
  homie: { at: bar }
  tansy: { at: bar }
roles:
  poet: { who: bob }
  critic: { who: wza }
callings:
  audience:
    name: Audience
    description: A stool, a drink, and no responsibility for any of it.
    level: 1
    abilities: { STR: 10, DEX: 10, CON: 12, INT: 10, WIS: 12, CHA: 10 }
watchAs: audience

withheld: [
  whisper, tell, move, take, drop, give, use, order, steal, hide, unlock, distract, acrobatics, attack, detect, search,
  insight, accuse, deceive, persuade, intimidate, read_minds, see_future, change_future,
]

opening: >-
  A notebook has fallen out of {bob's} apron, and the whole bar has seen that it rhymes. There will have to be a
  recital. {wza} [offer] to judge the drafts, in the voice of a man offering to hold the axe.

goals:
  poet:
    goal: write four lines that WZA approves
    briefing: Type four rhyming lines on the saying, one at a time. Be true to the tavern, and civil to its customers.
    wins: { marked: approved }
  critic:
    goal: pass no poem but a faultless one
    briefing: A poem has four lines that rhyme, keeps to the saying, is true to the tavern, and insults nobody. Name one fault a round.
    wins: { all: [{ marked: approved }, { marked: faultless }] }
  audience:
    goal: hear a poem worth clapping
    wins: { marked: applauded }

endings:
  - id: laureate
    title: Laureate of the Gnome
    when: { all: [{ marked: approved }, { marked: faultless }, { marked: applauded }] }
    text: By closing time it has been chalked over the bar, and by Sunday it is being sung, wrongly, in three other taverns.
  - id: tough-crowd
    title: Ahead of Its Time
    when: { all: [{ marked: approved }, { marked: faultless }] }
    text: It was a good poem, and it died on its feet. Poet and critic share a bottle, and agree that the public is not ready.
  - id: soft-touch
    title: A Soft Touch
    when: { marked: approved }
    text: It went out with a fault in it and the critic's name on it. Homie has already learnt the bad bit by heart.
  - id: popular
    title: What the Public Wants
    when: { marked: applauded }
    text: The critic never passed it, and the room wants it again. There will be a letter about this, and it will be long.
  - id: drawer
    title: Back in the Apron
    when: { marked: performed }
    text: The notebook goes back where it came from. Nobody mentions it again, with a tact that can be heard in the street.
  - id: blank-page
    title: The Blank Page
    text: The room waits, and the page waits, and at last somebody orders a pie. Some say that it was the finest work of the evening.

verse:
  onSayings:
    full-purse:
      - first: "The more your purse is stuffed with gold,"
        second: "The more your table's bare and cold."
        lame: "The more your table's bare and chilly."
      - first: "The man whose purse will never spend"
        second: "Has lots of chairs, and not one friend."
        lame: "Has lots of chairs, and not one chum."
    second-spoon:
      - first: "One spoon may vanish in a blink,"
        second: "But help yourself to two: they clink."
        lame: "But help yourself to two: they rattle."
      - first: "A pocket hides one spoon quite well,"
        second: "But two will ring out like a bell."
        lame: "But two will ring out like a gong."
    taxed-bees:
      - first: "To tax the bees may tempt some kings,"
        second: "But bees will pay the bill in stings."
        lame: "But bees will pay the bill in person."
      - first: "Demand the honey, every drop,"
        second: "And you'll be stung until you hop."
        lame: "And you'll be stung until you dance."
    tall-hat:
      - first: "The man who wears his hat too tall"
        second: "Will meet a beam, and have a fall."
        lame: "Will meet a beam, and have a bump."
      - first: "A lofty hat looks grand, it's said,"
        second: "Until the beam has found your head."
        lame: "Until the beam has found your scalp."
    polished-medal:
      - first: "His medal shone so bright and rich,"
        second: "He marched, chin up, into a ditch."
        lame: "He marched, chin up, into a pond."
      - first: "Admire your medal down the street,"
        second: "And there's a ditch to greet your feet."
        lame: "And there's a ditch to greet your ankles."
    puffed-pudding:
      - first: "The pudding most puffed up with pride"
        second: "Has nothing but hot air inside."
        lame: "Has nothing but hot air for filling."
      - first: "It left the oven proud and fat,"
        second: "But on the plate it fell down flat."
        lame: "But on the plate it fell down level."
    shared-onion:
      - first: "One onion, shared, however small,"
        second: "By noon is smelt by one and all."
        lame: "By noon is smelt by everybody."
      - first: "You tell one neighbour, soft and low,"
        second: "And all the street, by lunch, will know."
        lame: "And all the street, by lunch, has heard."
    muddy-boots:
      - first: "You shut your mouth and let them guess,"
        second: "But both your muddy boots confess."
        lame: "But both your muddy boots own up."
      - first: "Keep mum: the mud will tell the tale,"
        second: "And march you, boots and all, to jail."
        lame: "And march you, boots and all, to prison."
    new-padlock:
      - first: "A cupboard no one cared about,"
        second: "Once locked, will bring the neighbours out."
        lame: "Once locked, will bring the neighbours running."
      - first: "Each shiny padlock that you buy"
        second: "Invites the world to come and pry."
        lame: "Invites the world to come and rummage."
    wrong-coat:
      - first: "One mug will warm you, chest and throat,"
        second: "With six, you wear a stranger's coat."
        lame: "With six, you wear a stranger's trousers."
      - first: "One mug, like wool, keeps out the rain,"
        second: "But six will quite undress the brain."
        lame: "But six will quite undress the skull."
    fought-pump:
      - first: "Three pints will make your courage jump,"
        second: "But four, and you will fight a pump."
        lame: "But four, and you will fight a hedge."
      - first: "Three pints, and hear the lion roar,"
        second: "One more, and hear the lion snore."
        lame: "One more, and hear the lion hiccup."
    heavy-crown:
      - first: "On wine, he conquered every town,"
        second: "At dawn, he couldn't lift his crown."
        lame: "At dawn, he couldn't lift his hat."
      - first: "With wine, you rule the land and sea,"
        second: "At breakfast, you can't face your tea."
        lame: "At breakfast, you can't face your egg."
    handy-ladder:
      - first: "A window may swing wide by chance,"
        second: "But bring the ladder in advance."
        lame: "But bring the ladder nice and early."
      - first: "I take a ladder every time,"
        second: "So when luck opens, I can climb."
        lame: "So when luck opens, I go up."
    limping-horse:
      - first: "The lucky horseshoe that you found"
        second: "Has left some horse to limp around."
        lame: "Has left some horse to limp to work."
      - first: "A horseshoe brings good luck, of course,"
        second: "To everyone except the horse."
        lame: "To everyone except the pony."
    royal-arrow:
      - first: "If once my arrow hits, that's aim,"
        second: "And when it won't, the wind's to blame."
        lame: "And when it won't, the wind's at fault."
      - first: "I hit the target through sheer pluck,"
        second: "The forty misses were bad luck."
        lame: "The forty misses were bad weather."
    leaking-roof:
      - first: "Your roses last, at best, two weeks,"
        second: "Love brings a bucket for the leaks."
        lame: "Love brings a bucket for the damp."
      - first: "When rain comes dripping through the roof,"
        second: "Love brings a pail, and there's your proof."
        lame: "Love brings a pail, and there's your answer."
    burnt-toast:
      - first: "Love eats the blackest bit of toast,"
        second: "And leaves the slice that you like most."
        lame: "And leaves the slice that you like better."
      - first: "Who gives you jam, and eats the crust,"
        second: "Has got a heart that you can trust."
        lame: "Has got a heart you can believe."
    saved-chair:
      - first: "I slipped each chain without a care,"
        second: "Then stayed, for someone saved my chair."
        lame: "Then stayed, for someone saved my stool."
      - first: "A chain will make me run away,"
        second: "But save my chair, and I shall stay."
        lame: "But save my chair, and I won't budge."

  onAnything:
    - first: "Whoever thought of {word} was wise,"
      second: "It brought the water to my eyes."
      lame: "It brought the water to my chin."
    - first: "That bit with {word} goes rather deep,"
      second: "It's cost me half a night of sleep."
      lame: "It's cost me half a night of snoring."
    - first: "I've chalked up {word} upon my slate,"
      second: "For it's a word that carries weight."
      lame: "For it's a word that's rather heavy."
    - first: "There's more to {word} than you'd suppose,"
      second: "And all of it beneath your nose."
      lame: "And all of it beneath your nostril."

  offTopic:
    - first: "A turnip has no legs at all,"
      second: "And so is wasted at a ball."
      lame: "And so is wasted at a dance."
    - first: "I used to own a pair of socks,"
      second: "The left is living with a fox."
      lame: "The left is living with a badger."
    - first: "A goose once chased me round a shed,"
      second: "I think of him at times, in bed."
      lame: "I think of him at times, while shaving."
    - first: "My aunt has knitted me a vest,"
      second: "It has five sleeves. She did her best."
      lame: "It has five sleeves. She had a go."
    - first: "A snail is very like a slug,"
      second: "But owns a cottage and a rug."
      lame: "But owns a cottage and a carpet."

  onTheHouse:
    - first: "And while the gem is blue and bright,"
      second: "I'm fond of all of you tonight."
      untrue: "And while the gem is pink and bright,"
      sour: "I hate the lot of you tonight."
    - first: "And Tansy is our cook, so you"
      second: "May have that moral with your stew."
      untrue: "And Tansy is our troll, so you"
      sour: "Are just the swine to eat her stew."
    - first: "And Homie is a gnome, in short,"
      second: "Who'll swear to all of this in court."
      untrue: "And Homie is an elf, in short,"
      sour: "Who robs you idiots for sport."
    - first: "And WZA the wizard read this verse"
      second: "Next week, and says it could be worse."
      untrue: "And WZA the plumber read this verse"
      sour: "Next week, and says you fools are worse."
    - first: "And Captain Brack the dwarf agrees,"
      second: "So nod, and move along now, please."
      untrue: "And Captain Brack the elf agrees,"
      sour: "So move along, you morons, please."
    - first: "Our deep, dark cellar taught me this,"
      second: "Just by the step I always miss."
      untrue: "Our sunny cellar taught me this,"
      sour: "And you are scum I shall not miss."
    - first: "So bang our iron ladle loud"
      second: "For such a fine and thoughtful crowd."
      untrue: "So bang our wooden ladle loud"
      sour: "For such a dim and ugly crowd."
    - first: "Now turn the old brass key, and then"
      second: "That thought will not get out again."
      untrue: "Now turn the old tin key, and then"
      sour: "You fools will not get in again."
    - first: "So carve that on our old oak bar,"
      second: "Fine scholars that you plainly are."
      untrue: "So carve that on our old pine bar,"
      sour: "Great herd of swine that you all are."
    - first: "The Tipsy Gnome gives this advice"
      second: "For free, and it's worth half the price."
      untrue: "The Tipsy Goat gives this advice"
      sour: "To idiots, who need it twice."

  extras:
    - "P.S. The privy door still sticks."
    - "And that's the end. Or this bit is."
    - "Please bring your empties to the bar."
    - "I also do a range of nuts."
    - "Will someone kindly move their mule?"
    - "The End. By Bob. (The one you know.)"
