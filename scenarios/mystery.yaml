format: 1
title: The Hooded Stranger
blurb: A small crime, three suspects and one liar. Find the clues, and reason it out with WZA and Homie.
story: mystery
setting: tipsy-gnome
rounds: 8
playersStart: bar
cast:
  wza: { at: bar }
  homie: { at: bar }
  bob: { at: bar }
  tansy: { at: bar }
  brack: { at: bar }
  hood: { at: hearth }
roles:
  teller: { who: hood, temperature: 0.9 }
  detective: { who: wza, temperature: 0.7 }
  partner: { who: homie, temperature: 0.6 }

withheld: [
  whisper, tell, move, take, drop, give, use, order, steal, hide, unlock, distract, acrobatics, attack, detect, search,
  insight, accuse, deceive, persuade, intimidate, read_minds, see_future, change_future,
]

opening: A hooded stranger bolts the door, and draws a slip from the jar of sayings.

goals:
  anyone:
    goal: help WZA and Homie to the truth
    briefing: All three are witnesses too, and one will lie. WZA has theories, Homie has doubts, and the legwork is yours.
    wins: { marked: solved }
  detective:
    goal: find the truth, and convince Homie
    briefing: All three are witnesses too, and one will lie. Your Sight is clouded, and Homie will want proof.
    wins: { marked: solved }
  partner:
    goal: let no theory pass but the true one
    briefing: All three are witnesses too, and one will lie. WZA will have theories. Find the facts that spoil them.
    wins: { marked: solved }

endings:
  - id: elementary
    title: Before the Ale Was Warm
    when: { all: [{ marked: proved }, { marked: own-theory }, { marked: time-to-spare }] }
    text: The stranger had a whole speech ready for when you got stuck, and asks whether anybody would like to hear it anyway.
  - id: deduced
    title: Quite Simple, Really
    when: { all: [{ marked: proved }, { marked: own-theory }] }
    text: The stranger unbolts the door and bows. Everybody says that they had thought so all along, and you let them.
  - id: seconded
    title: The Wizard's Casebook
    when: { marked: proved }
    text: It is the truth, and it is the wizard who said it. In his memoirs you will appear on page ninety, holding a lamp.
  - id: lucky
    title: A Shot in the Dark
    when: { marked: solved }
    text: It was not proved, but it was true. The stranger, who had hidden some very good clues, leaves without finishing their drink.
  - id: miscarriage
    title: Unanimous, and Wrong
    when: { marked: agreed }
    text: It is a fine thing when great minds agree. The stranger lets you enjoy it for a moment, and then reads out the answer.
  - id: unsolved
    title: The Hood Keeps Its Secret
    text: The candle gutters with nothing agreed. On the stranger's chair there is only a note, and it is insufferably smug.

mystery:
  suspects:
    bob:
      alibis:
        - "{suspect} cannot have done it, being pinned down at the time by a customer explaining canals"
        - "{suspect} [was] wedged behind a barrel at the time, before nine helpful onlookers, and cannot have done it"
      traces:
        - "the culprit's thumbprint, in candle grease, quite unscarred. Both Bob's thumbs have met the corkscrew. It was not Bob."
        - "a ring left by the culprit's mug, one inch from a coaster. That rules out Bob."
      herrings:
        - found: "a cloth of Bob's, stuffed out of sight and stained a dreadful red."
          explained: "The red on Bob's cloth was beetroot, from a jar that fought back."
        - found: "a list in Bob's writing, headed 'To Be Dealt With', with three names crossed out."
          explained: "Bob's list was of mice, whom he names, walks to the corner, and lets back in when it rains."
      fib: "{bob} lied to the inquiry because the truth seemed an inhospitable thing to give a guest."
    tansy:
      alibis:
        - "{suspect} cannot have done it, being an hour into saying goodbye to the egg man at the time"
        - "{suspect} [was] telling six carters a secret at the time, one by one, and cannot have done it"
      traces:
        - "the culprit's handprint, without one speck of flour in it. That rules out Tansy."
        - "the culprit's list of things to do, with 'Tell nobody' ticked off. It cannot have been Tansy."
      herrings:
        - found: "a note in Tansy's writing: 'Beat him till he stops moving, then cover with a cloth.'"
          explained: "Tansy's note was a recipe for batter, which she has always called 'him'."
        - found: "a bag of Tansy's, packed for a quick getaway, with a false moustache on top."
          explained: "Tansy's bag and moustache are for visiting other people's pie shops, where she is greeted by name."
      fib: "{tansy} lied to the inquiry because the truth was rather plain, and {tansy.they} cannot send anything out without a garnish."
    brack:
      alibis:
        - "{suspect} [was] cautioning a parked cart at the time, before a large crowd, and cannot have done it"
        - "{suspect} cannot have done it, being halfway out of a wet boot at the time, with four people pulling"
      traces:
        - "the cushion on which the culprit lay in wait, bone dry. Brack is still dripping from the rain, so it was not Brack."
        - "the culprit's footprint, without a single regulation hobnail. That rules out Captain Brack."
      herrings:
        - found: "a page torn from Brack's notebook: 'Did it again tonight. Nobody saw. Officer is not sorry.'"
          explained: "What Brack did again tonight, unseen and unrepentant, was call the cat 'Sergeant Biscuit'."
        - found: "a black mask with Brack's name tape sewn inside, still warm."
          explained: "Brack's mask has no eyeholes, and is worn for what her reports call 'listening duty'."
      fib: "{brack} lied to the inquiry because {brack.they} had misread {brack.their} own notebook, and preferred perjury to spectacles."

  cases:
    - theme: greed
      title: "The Roof Fund"
      tale: "Which brings me, darkly, to grasping hands. At dusk the roof fund held ninety iron pennies, in a jar too narrow for fingers. Now it holds an echo. And it is coming on to rain."
      deed: "emptied the roof fund"
      means:
        magnet:
          name: "the magnet"
          aliases: ["lodestone"]
          found: "the magnet, with the fund's last penny still clinging to it. This is how it was done."
          cleared: "the magnet, stuck fast to a girder since spring and cobwebbed over. It was not used."
          heard: "it was done with the magnet, for every nail near that jar is still leaning the same way"
          only: "nobody but {suspect.object} could have used the magnet, there being a knack to getting it off the stove"
          never: "{suspect} could not have used the magnet, since it makes all {suspect.their} fillings hum"
        treacle:
          name: "the treacle"
          aliases: ["syrup", "molasses"]
          found: "a stick dipped in treacle, with roof-fund pennies all down it. So that is how it was done."
          cleared: "the only treacle in the house, its lid welded on by the years. It was not used."
          heard: "it was done with the treacle, for the inside of that jar has caught eleven wasps"
          only: "nobody but {suspect.object} could have used the treacle, as nobody else can shift the lid"
          never: "{suspect} could not have used the treacle, since one sniff of it brings {suspect.object} out in lumps"
        ferret:
          name: "the ferret"
          aliases: ["weasel", "polecat"]
          found: "the ferret, lying on the last of the pennies like a very long dragon. It was used, all right."
          cleared: "the ferret, far too fat to get into any jar, and at peace with it. It was not used."
          heard: "it was done with the ferret, for there are tiny pawprints on the inside of the jar"
          only: "the ferret takes orders from nobody but {suspect.object}, so nobody else could have used it"
          never: "{suspect} could not have used the ferret, which has not forgiven {suspect.object} for the bath"
      motives:
        hat:
          name: "a new hat"
          aliases: ["bonnet", "millinery"]
          found: "a hatter's advertisement, with the culprit's sums on it: 'One roof fund = one hat.' That was the motive."
          cleared: "a hatter's notice: hats are free all week, owing to a misprint. Nobody did this for a hat."
          heard: "it was done for a new hat, as the hatter has had the very pennies pushed under his shutter"
          only: "nobody but {suspect.object} would do it for a new hat, the rest having given up on their heads"
          never: "{suspect} would never do it for a new hat, being loyal unto death to the old one"
        debt:
          name: "a debt"
          aliases: ["debts", "loan", "moneylender"]
          found: "a moneylender's chit, name torn off: 'Paid, with one roof fund.' It was done for a debt."
          cleared: "a card from the moneylender, who has turned monk and forgiven everybody. It was not done for a debt."
          heard: "it was done for a debt, as the moneylender has been seen counting those very pennies and almost smiling"
          only: "nobody but {suspect.object} would do it for a debt, as nobody else can get credit"
          never: "{suspect} would never do it for a debt, having borrowed nothing since an egg, once"
        holiday:
          name: "a holiday"
          aliases: ["seaside", "vacation", "trip"]
          found: "a coach ticket to the seaside, stamped 'Paid from roof fund'. It was done for a holiday."
          cleared: "a much-thumbed notice that every road out of town is shut till spring. Nobody did this for a holiday."
          heard: "it was done for a holiday, as those very pennies have just booked an unnamed person a deckchair"
          only: "nobody but {suspect.object} would do it for a holiday, the others having tried one"
          never: "{suspect} would never do it for a holiday, having seen the sea and thought it overdone"

    - theme: pride
      title: "The Prize Marrow"
      tale: "Speaking of swollen things. The alderman left his prize marrow here, on a cushion, to be admired. He had given it a middle name. This evening it was brought low, and over a wide area."
      deed: "ruined the prize marrow"
      means:
        anvil:
          name: "the anvil"
          aliases: ["weight"]
          found: "the anvil, with a first-prize rosette pressed flat on its underside. This is how it was done."
          cleared: "the anvil, with a wren sitting on four eggs on top of it. It was not used."
          heard: "it was done with the anvil, for what is left of the marrow has the foundry's name on, backwards"
          only: "nobody but {suspect.object} could have used the anvil, as nobody else knows to lift with the knees"
          never: "{suspect} could not have used the anvil, not with {suspect.their} back"
        goat:
          name: "the goat"
          aliases: ["nanny", "billy"]
          found: "the goat, with marrow on both horns and the look of a job well done. It was used."
          cleared: "a note from the vet, who has had the goat in bed since Monday. It was not used."
          heard: "it was done with the goat, for there are hoofprints through the marrow, and then back through it"
          only: "the goat will not budge for anyone but {suspect.object}, so nobody else could have used it"
          never: "{suspect} could not have used the goat, which faints at the sight of {suspect.object}"
        rocket:
          name: "the rocket"
          aliases: ["firework", "skyrocket"]
          found: "the rocket, spent, wearing the last three inches of the marrow. This is how it was done."
          cleared: "the only rocket in the house, unlit and growing cress. It was not used."
          heard: "it was done with the rocket, for bits of the marrow came down in green stars"
          only: "nobody but {suspect.object} could have used the rocket, as nobody else can read the instructions, which are in Goblin"
          never: "{suspect} could not have used the rocket, as {suspect.they} [need] both hands for {suspect.their} ears"
      motives:
        spite:
          name: "spite"
          aliases: ["malice", "grudge"]
          found: "the marrow's prize card, on which the culprit has written 'HA', and later another 'HA'. It was spite."
          cleared: "a wreath from the culprit, 'With real affection for you both', and still tear-stained. It was not spite."
          heard: "it was done for spite, as the alderman has been sent the stalk, gift-wrapped"
          only: "nobody but {suspect.object} would do it for spite, as nobody else can keep a grudge warm that long"
          never: "{suspect} would never do it for spite, as {suspect.they} [lose] track of a grudge by lunchtime"
        science:
          name: "science"
          aliases: ["experiment", "research"]
          found: "the culprit's notes: 'Theory: marrow will not survive. Result: confirmed.' It was done for science."
          cleared: "a plea from the Academy, marked 'Seen' by the culprit: nothing more is wanted on marrows. It was not science."
          heard: "it was done for science, as every piece of the marrow has been measured and given a little label"
          only: "nobody but {suspect.object} would do it for science, as nobody else stayed awake at the lecture"
          never: "{suspect} would never do it for science, which {suspect.they} [regard] as a passing fad"
        peace:
          name: "peace and quiet"
          aliases: ["quiet", "silence"]
          found: "the culprit's tally of speeches about the marrow, ending '214. NO MORE.' It was done for peace and quiet."
          cleared: "an unsigned card from the culprit, looking forward to months of uproar. It was not done for peace and quiet."
          heard: "it was done for peace and quiet, as the remains were left under a sign saying 'Now hush'"
          only: "nobody but {suspect.object} would do it for peace and quiet, as nobody else would know what to do with any"
          never: "{suspect} would never do it for peace and quiet, which {suspect.they} [find] sinister"

    - theme: secrets
      title: "The Sealed Letter"
      tale: "So much for things kept hidden. A letter lay here, marked 'Private', 'Secret' and 'I Mean It'. This evening somebody opened it. It was mine. I had been saving it to look mysterious with."
      deed: "opened the sealed letter"
      means:
        kettle:
          name: "the kettle"
          aliases: ["steam"]
          found: "the kettle, with the letter's stamp stuck to its spout. This is how it was done."
          cleared: "the kettle, with no bottom, and a tinker's ticket dated last week. It was not used."
          heard: "it was done with the kettle, for the letter has gone limp and is furred with limescale"
          only: "nobody but {suspect.object} could have used the kettle, which will not boil for anyone else, watched or not"
          never: "{suspect} could not have used the kettle, as {suspect.they} [have] never yet found which end pours"
        sabre:
          name: "the sabre"
          aliases: ["sword", "saber", "blade"]
          found: "the sabre, with a sliver of envelope on its edge, reading 'Priv'. This is how it was done."
          cleared: "the sabre, rusted into its scabbard since a war that nobody can place. It was not used."
          heard: "it was done with the sabre, for the envelope is very neatly slit, and so is the table"
          only: "nobody but {suspect.object} could have used the sabre, as nobody else knows the catch on the scabbard"
          never: "{suspect} could not have used the sabre, which is enchanted, and screams when {suspect.they} [touch] it"
        snail:
          name: "the snail"
          aliases: ["slug", "mollusc"]
          found: "the snail, full of envelope gum and unable to open its mouth. This is how it was done."
          cleared: "the snail, at the end of an unbroken three-day trail that goes nowhere near the letter. It was not used."
          heard: "it was done with the snail, for the gum has been grazed off the flap, leaving a silver trail"
          only: "nobody but {suspect.object} could have used the snail, as nobody else can steer it"
          never: "{suspect} could not have used the snail, which goes indoors whenever {suspect.they} [come] near"
      motives:
        dare:
          name: "a dare"
          aliases: ["challenge"]
          found: "a beer mat: 'Dare you to open that letter.' Beneath, the culprit has put 'Done.' It was a dare."
          cleared: "the house Register of Dares, scrupulously kept, and blank since the business with the eel. It was no dare."
          heard: "it was done for a dare, as the envelope now says 'Who is a chicken NOW?'"
          only: "nobody but {suspect.object} would do it for a dare, the rest having grown up"
          never: "{suspect} would never do it for a dare, having sworn off them when {suspect.their} eyebrows grew back"
        fear:
          name: "fear"
          aliases: ["fright", "dread", "panic"]
          found: "the culprit's jotting, very shaky: 'What if it is about ME? Must look.' It was done for fear."
          cleared: "the culprit's doodle, made while reading: a smiling daisy, in a perfectly steady hand. It was not done for fear."
          heard: "it was done for fear, as the letter is damp with cold sweat and marked 'Phew'"
          only: "nobody but {suspect.object} would do it for fear, as nobody else is frightened of post"
          never: "{suspect} would never do it for fear, as nothing in an envelope has ever frightened {suspect.object}"
        novel:
          name: "a novel"
          aliases: ["fiction", "manuscript", "plot"]
          found: "the culprit's Chapter Nine, which is the letter, word for word, plus a duke. It was done for a novel."
          cleared: "the culprit's resolution, sworn before reading: 'Not one word to go in any novel.' That was not the motive."
          heard: "it was done for a novel, as the margin now says 'Use for Chapter Nine, add duke'"
          only: "nobody but {suspect.object} would do it for a novel, as nobody else thinks they have one in them"
          never: "{suspect} would never do it for a novel, having once met a novelist"

    - theme: drink
      title: "The Hundred-Year Brandy"
      tale: "And so, dreadfully, to drink. A cask of brandy has slept in this house for a hundred years, to be opened tomorrow. I knocked on it just now. It has never sounded so wide awake."
      deed: "drained the hundred-year brandy"
      means:
        drill:
          name: "the drill"
          aliases: ["gimlet", "auger"]
          found: "the drill, with a curl of hundred-year-old cask still on it, reeking. This is how it was done."
          cleared: "the drill, or its handle. A ticket says the sharp part has been on loan since harvest. Not used, then."
          heard: "it was done with the drill, for the cask has one neat hole and five for practice"
          only: "nobody but {suspect.object} could have used the drill, as nobody else knows that it turns backwards"
          never: "{suspect} could not have used the drill, as watching it go round makes {suspect.object} fall over"
        sponge:
          name: "the sponge"
          aliases: ["loofah"]
          found: "the sponge, sodden with hundred-year brandy and now worth more than the building. This is how it was done."
          cleared: "the sponge, dry as a sermon and still in its Midwinter wrapping. It was not used."
          heard: "it was done with the sponge, for the cask is full of sponge crumbs and has never been so clean"
          only: "nobody but {suspect.object} could have used the sponge, as nobody else was told where it lives"
          never: "{suspect} could not have used the sponge, having been unable to touch one since learning they are animals"
        bagpipe:
          name: "the bagpipe"
          aliases: ["bagpipes", "pipes"]
          found: "the bagpipe, dripping old brandy and hiccuping in B flat. This is how it was done."
          cleared: "the bagpipe, punctured last year by public subscription. It could not siphon a thing, and was not used."
          heard: "it was siphoned off with the bagpipe, for there is tartan fluff all round the bunghole"
          only: "nobody but {suspect.object} could have used the bagpipe, as nobody else has the lungs"
          never: "{suspect} could not have used the bagpipe, having barely the puff for a birthday cake"
      motives:
        courage:
          name: "courage"
          aliases: ["nerve", "bravery"]
          found: "the culprit's tally: 'One, not brave. Two, not brave. Nineteen, bring me a bear.' It was done for courage."
          cleared: "the cask's label, ticked by the culprit: 'Warning: makes the drinker timid.' It was not done for courage."
          heard: "it was done for courage, as the cask has been chalked 'Needed it to face the dentist'"
          only: "nobody but {suspect.object} would do it for courage, as nobody else believes it comes in casks"
          never: "{suspect} would never do it for courage, since brandy only makes {suspect.object} afraid of moths"
        cough:
          name: "a cough"
          aliases: ["medicine", "throat"]
          found: "a cough remedy, 'one spoonful of brandy', with 'spoonful' altered by the culprit to 'cask'. That was the motive."
          cleared: "a doctor's leaflet, underlined by the culprit: 'Old brandy is useless for coughs.' It was not for a cough."
          heard: "it was done for a cough, as the cask has been relabelled 'Linctus, take as required'"
          only: "nobody but {suspect.object} would do it for a cough, as everyone else swears by goose grease"
          never: "{suspect} would never do it for a cough, as {suspect.they} [treat] all illness by ignoring it"
        toast:
          name: "a toast"
          aliases: ["toasts", "cheers"]
          found: "the culprit's brandy-stained speech, 'To absent friends', naming all three hundred. It was done for a toast."
          cleared: "the culprit's brandy-stained beer mat: 'Here's to nobody. This is not a toast.' That seems to settle that."
          heard: "it was done for a toast, as the cask has been chalked 'To the Queen, and each of her horses'"
          only: "nobody but {suspect.object} would do it for a toast, as nobody else stands on ceremony, or chairs"
          never: "{suspect} would never do it for a toast, having sworn off them after a certain wedding"

    - theme: luck
      title: "The Lucky Horseshoe"
      tale: "Fortune, you see, hangs by a nail. For sixty years a horseshoe hung from the highest rafter, and this house prospered, roughly. This evening it was stolen. I have since sat in two separate puddings."
      deed: "stole the lucky horseshoe"
      means:
        stilts:
          name: "the stilts"
          aliases: ["stilt", "poles"]
          found: "the stilts, with the horseshoe's nail freshly trodden into one foot. This is how it was done."
          cleared: "the stilts, so far gone with woodworm that they sigh when looked at. They were not used."
          heard: "it was done with the stilts, for the prints under that rafter are round, tiny and two yards apart"
          only: "nobody but {suspect.object} could have used the stilts, as nobody else spent a summer with the circus"
          never: "{suspect} could not have used the stilts, as {suspect.they} [get] giddy on a thick rug"
        lasso:
          name: "the lasso"
          aliases: ["rope", "lariat"]
          found: "the lasso, with a horseshoe-shaped rust mark in its loop. This is how it was done."
          cleared: "the lasso, in a knot that has defeated three sailors since June. It was not used."
          heard: "it was done with the lasso, for that rafter has rope burns, and so has everything near it"
          only: "nobody but {suspect.object} could have used the lasso, as nobody else finished the correspondence course"
          never: "{suspect} could not have used the lasso, having never caught anything with it but {suspect.themself}"
        magpie:
          name: "the magpie"
          aliases: ["bird"]
          found: "the magpie, with horseshoe rust on its beak and its wages in bacon rind. This is how it was done."
          cleared: "the magpie, deep in moult, grounded, and wearing a small knitted vest. It was not used."
          heard: "it was done with the magpie, for the empty nail has a black and white feather on it"
          only: "the magpie will work for nobody but {suspect.object}, so nobody else could have used it"
          never: "{suspect} could not have used the magpie, having once failed to say good morning to it"
      motives:
        donkey:
          name: "a donkey"
          aliases: ["mule", "neddy"]
          found: "the culprit's sketch of a donkey, with three shoes and an arrow marked 'Soon, Gerald'. That was the motive."
          cleared: "the farrier's poster, ticked by the culprit: that shoe fits no donkey living. It was not for a donkey."
          heard: "it was done for a donkey, as the one outside has stopped limping and started finding money"
          only: "nobody but {suspect.object} would do it for a donkey, as nobody else can abide them"
          never: "{suspect} would never do it for a donkey, having been sat on by one at an impressionable age"
        quoits:
          name: "quoits"
          aliases: ["quoit", "sport"]
          found: "the culprit's unsigned entry for the quoits final: 'Equipment: lucky horseshoe, as of tonight.' It was done for quoits."
          cleared: "the quoits league's rules, with 'NO HORSESHOES' ringed by the culprit beforehand. It was not done for quoits."
          heard: "it was done for quoits, as a tag on the empty nail says 'Needed for the quoits final'"
          only: "nobody but {suspect.object} would do it for quoits, as nobody else understands the scoring"
          never: "{suspect} would never do it for quoits, having been banned for life, for language"
        revenge:
          name: "revenge"
          aliases: ["vengeance", "payback"]
          found: "the culprit's note to the horseshoe: 'You fell on me once. Now we are even.' It was done for revenge."
          cleared: "the culprit's note to the house: 'No hard feelings, and no scores to settle.' It was not done for revenge."
          heard: "it was done for revenge, as the rafter has been freshly carved with 'NOW WE ARE EVEN'"
          only: "nobody but {suspect.object} would do it for revenge, as nobody else takes ironmongery personally"
          never: "{suspect} would never do it for revenge, which {suspect.they} [consider] too much like exercise"

    - theme: love
      title: "The Serenade"
      tale: "Ah, the heart. This evening a young baker stood here and sang to his beloved, eyes shut. There were forty verses. Somebody stopped him at six, and he is too upset to discuss it."
      deed: "wrecked the baker's serenade"
      means:
        goose:
          name: "the goose"
          aliases: ["gander"]
          found: "the goose, with verse seven in its beak and a scrap of baker's trouser. This is how it was done."
          cleared: "a chit from the town pound, where the goose has been held since noon. It was not used."
          heard: "it was done with the goose, for the baker has beak marks and will not sit down"
          only: "nobody but {suspect.object} could have used the goose, as nobody else can aim it"
          never: "{suspect} could not have used the goose, which has not let {suspect.object} within ten feet since the stuffing remark"
        toffee:
          name: "the toffee"
          aliases: ["caramel", "sweet"]
          found: "the toffee, bearing a perfect cast of the baker's teeth in mid-vowel. This is how it was done."
          cleared: "the toffee, all one slab, without a toothmark on it or any prospect of one. It was not used."
          heard: "it was done with the toffee, for it took two people and a chisel to reopen the baker"
          only: "nobody but {suspect.object} could have used the toffee, as nobody else can get the paper off"
          never: "{suspect} could not have used the toffee, having never carried one three steps without eating it"
        bucket:
          name: "the bucket"
          aliases: ["pail"]
          found: "the bucket, with the baker's cap wedged inside and verse six still echoing. This is how it was done."
          cleared: "the bucket, full of kittens, none of whom has been disturbed all day. It was not used."
          heard: "it was done with the bucket, for the baker's hair has set in the shape of it"
          only: "nobody but {suspect.object} could have used the bucket, as nobody else can undo the knot that it hangs by"
          never: "{suspect} could not have used the bucket, as {suspect.they} cannot go near it without getting a foot stuck"
      motives:
        sleep:
          name: "sleep"
          aliases: ["nap", "snooze"]
          found: "the culprit's note to the baker: 'Some of us are trying to have a nap.' It was done for sleep."
          cleared: "the culprit's note: 'Must stay awake tonight at all costs.' So it was not done for sleep."
          heard: "it was done for sleep, as the baker was left wearing a sign saying 'Do Not Disturb, Napping'"
          only: "nobody but {suspect.object} would do it for sleep, as the others could doze through a siege"
          never: "{suspect} would never do it for sleep, as {suspect.they} [drop] off best to bad singing"
        envy:
          name: "envy"
          aliases: ["jealousy"]
          found: "the song sheet, across which the culprit has scrawled 'Nobody ever sings to ME.' It was done for envy."
          cleared: "the culprit's note: 'Would not swap places with either of you for a pension.' It was not done for envy."
          heard: "it was done for envy, as the baker's bouquet now has a card saying 'Why never me?'"
          only: "nobody but {suspect.object} would do it for envy, as the others have been serenaded and know better"
          never: "{suspect} would never do it for envy, having been serenaded once and had to move house"
        bribe:
          name: "a bribe"
          aliases: ["bribery", "money", "payment"]
          found: "an emptied purse, labelled by the beloved: 'To whoever stopped him, as agreed.' It was done for a bribe."
          cleared: "the neighbours' collection for stopping him, untouched, marked by the culprit 'I did it free.' There was no bribe."
          heard: "it was done for a bribe, as the beloved admits paying, but will not say whom"
          only: "nobody but {suspect.object} would do it for a bribe, as nobody else can take a hint"
          never: "{suspect} would never do it for a bribe, having always mistaken them for lost property"
