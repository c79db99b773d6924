format: 1
title: The Vinegar Wedding
blurb: A bride of eighty-three, a loving cup at eleven, and a new will at twenty to twelve. Somebody prefers the old one.
setting: tipsy-gnome
without: [gem, true-gem, case, key, picks, wire, decoy, receipt, policy, mould, diary, tome]
unspoken: [rain, raining, rained]
rounds: 16
opensAt: "21:20"
playersStart: bar
cast:
  ottoline: { at: hearth }
  crispin: { at: bar }
  bob: { at: bar }
  homie: { at: bar }
  wza: { at: bar }
  tansy: { at: garden }
  brack: { at: bar, late: true }

opening: >-
  A hard frost, and rice all over the step of The Tipsy Gnome. {ottoline}, of Varley's Vinegar, has married for the fourth time, and
  sits by the fire with a sleeping groom on one side and a new will on the other. At eleven she drinks the loving cup, now warming in
  the kitchen. At twenty to twelve she signs. Her nephew {crispin}, who had everything under the old will, is eating the decorations.

places:
  bar:
    name: the bar
    aliases: [counter, taproom, tipsy gnome, main room, common room, inside, downstairs]
    room: taproom
    within: at
    description: Ten feet of oak, got up in white ribbon and looking embarrassed.
    scenery:
      chandelier, ceiling, beam, rafter, candle, decorations: Paper bells hang from the cartwheel. There were sugared almonds on them, as high as a tall man can reach.
      window, shutter, curtain, weather, frost: Frost has grown ferns all over the panes. It is the only bouquet that the bride has not criticised.
      table, stool, chair, bench, furniture, seat: Four tables have been pushed together, to make one table with steps in it.
      bottle, shelf, mug, tankard, tap, menu, food, presents: Ale, cold ham, and eleven toast racks with cards on.
      patron, crowd, regular, customer, guest, cousin: Two dozen cousins, laughing whenever the bride looks as though she may have made a joke.
      floor, rug, trapdoor, stairs, exits: Flagstones and rice. Steps go down to the cellar and up to the attic, and the kitchen gives on the garden.
  attic:
    name: the attic
    aliases: [upstairs, loft, bridal suite, trunk]
    description: Tonight it is the bridal suite. The stuffed pike has been turned to the wall, and the bride's trunk stands open.
    scenery:
      chest, crate, junk, bed, window, pike: One bed, one warming pan, and a smaller bed for the account books.
  garden:
    name: the kitchen
    aliases: [garden, kitchen garden, yard, backyard, outside, out back]
    features: [wall]
    description: Steam, stacked plates, and the back door open on white bean rows. Anybody might pop in, and everybody has.
    scenery:
      stove, oven: The oven is hot on the left and cracked up the back. It ticks like something thinking.
      flowerpot, bean, plant, herb, butt, wall, gate: The beans are stiff with frost, and the water butt has a lid of its own making.
  door:
    name: the door
    aliases: [exit, front door, street, home]
    room: taproom
    within: at
    features: [exit]
    description: Beyond it are the stars, and a carriage with a boot tied to it.

items:
  cup:
    name: the loving cup
    aliases: [cup, goblet, posset, chalice, wedding cup, poison]
    fixed: true
    description: Two handles, and a quart of honeyed wine. By custom the bride drinks first, and this bride does not leave things.
  will:
    name: the new will
    aliases: [testament, last will, document, parchment]
    fixed: true
    description: Everything to Mr Pell and a home for retired dray horses. To Crispin, a cruet. There is a gap where one more name would go.
  groom:
    name: the groom
    aliases: [mr pell, pell, bridegroom, husband]
    fixed: true
    description: Mr Pell winds clocks, and ran down during the soup. He promised her one dance. It would take something fierce under the nose.
  mustard:
    name: the mustard
    aliases: [mustard pot, antidote, remedy]
    notable: true
    description: Tansy's own. One spoonful would rouse a sleeper or empty a poisoned stomach, and one spoonful is what is left.
  tart:
    name: the quince tart
    aliases: [tart, quince]
    notable: true
    description: The one thing tonight that Tansy made to please herself. She has not dared to send it in to the bride.
  demand:
    name: the brewery's demand
    aliases: [demand, final demand, brewery bill, hogsbottom's bill]
    notable: true
    description: From Hogsbottom's, in red. Three quarters owing, and due on Sunday. The bride spends more on corks.
  letters:
    name: the school letters
    aliases: [letters, bundle, old letters]
    notable: true
    description: Four hundred Sundays of “Dear Aunt”, read soft as flannel. Crispin has no idea that she kept them.
  draft:
    name: the blank draft
    aliases: [draft, cheque, bank draft, blank cheque]
    notable: true
    description: On Varley's bank. It wants only her signature, or the seal that she wears on her thumb.
    evidence: { text: "guests do not commonly carry the bride's bank drafts", weight: 3 }
  label:
    name: the chemist's label
    kind: clue
    aliases: [label, scorched label]
    description: "“Widow's Patience. One drop for sleep, ten for a long one. To Mr C. Varley, on account.”"
    evidence: { text: "only one man would buy poison on credit", against: crispin, weight: 8 }
  orders:
    name: the Ferrymen's note
    kind: clue
    aliases: [note, damp note]
    description: "“Dear Homie, the nephew owes us, so the aunt must not sign. Ten drops. It is only a nap. Love to Pim.”"
    evidence: { text: "the gnome had his orders in writing", against: homie, weight: 8 }
  scorecard:
    name: the scorecard
    kind: clue
    aliases: [score card, dance card]
    description: "Every guest, in the bride's hand, under the heading “Conduct When I Am Poisoned”. The marks are still to be filled in."
    evidence: { text: "the victim had ruled the columns beforehand", excuses: true, weight: 6 }

facts:
  bought:
    name: purchase
    text: "{crispin} bought a bottle of Widow's Patience, to keep his aunt from signing"
    about: [crispin]
    guarded: 4
  hired:
    name: errand
    text: the Ferrymen, who hold Crispin's debts, have ordered {homie.object} to see that the bride sleeps through the signing
    about: [homie]
    guarded: 4
  examination:
    name: examination
    text: "{ottoline} [mean] to poison her own cup, a little, and see who cares"
    about: [ottoline]
    guarded: 4
  verity:
    name: lost sister
    text: the bride's sister Verity ran off with a juggler, and is thought to have left a child whom nobody has ever seen
    about: [ottoline, will]
    guarded: 1
    knownTo: [tansy, crispin]

actions:
  # The cup. `laced` is whether there is anything in it now, and `emptied` that the bride will not be drinking it.
  poison-cup:
    label: Poison the loving cup
    group: The toast
    by: [crispin, homie]
    examples: [put ten drops in the cup, tip the bottle into the wine]
    needs: &cup-unguarded { near: { who: actor, thing: cup }, not: { any: [{ marked: toasted }, { marked: emptied }, { marked: owned-up }] } }
    once: true
    retry: 1
    check: { skill: Sleight of Hand, dc: 5, furtive: true }
    deed:
      text: "{actor} [count] ten drops into the loving cup"
      failed: "{actor} [hover] over the loving cup with a little bottle, and [fumble] the cork"
      past: "{actor} poisoned the loving cup"
      crime: grave
    success: [{ mark: dosed }, { mark: laced }]
  # It is her own cup, so it is no crime, and she has no cause to lie about it.
  season-cup:
    label: Season the loving cup
    group: The toast
    by: [ottoline]
    examples: [add three drops to my own cup]
    needs: *cup-unguarded
    once: true
    retry: 1
    check: { skill: Sleight of Hand, dc: 5, furtive: true }
    deed:
      text: "{actor} [measure] three drops of something into the loving cup, and [check] the figure"
      failed: "{actor} [rap] a little bottle on the table. The cork has not been told who she is."
      past: "{actor} put something in the loving cup"
    success: [{ mark: dosed }, { mark: laced }]
  drug-cup:
    label: Drug the loving cup
    group: The toast
    examples: [crumble the mushroom into the cup, spike the wine, I poison the toast myself, doctor the bride's drink, slip something in the loving cup, poison the cup]
    needs: { holds: { who: actor, item: mushroom }, near: { who: actor, thing: cup }, not: { any: [{ marked: toasted }, { marked: emptied }] } }
    lacking: That takes the mushroom from the cellar, and the cup in front of you, still full.
    check: { skill: Sleight of Hand, dc: 10, furtive: true }
    deed:
      text: "{actor} [crumble] the mushroom into the loving cup, where it passes for nutmeg"
      failed: "{actor} [dangle] a mushroom over the loving cup, and [think] better of it"
      past: "{actor} drugged the loving cup"
      crime: grave
    success: [{ remove: mushroom }, { mark: laced }, { mark: drugged }]
  sniff-cup:
    label: Sniff the loving cup
    group: The toast
    examples: [smell the wine, have a good sniff of the wine, check the cup for poison, is the cup poisoned, I take a careful sniff of the posset, test the drink, see if the cup has been tampered with]
    needs: { near: { who: actor, thing: cup }, not: { any: [{ marked: toasted }, { marked: emptied }, { marked: sniffed }] } }
    lacking: One good sniff is enough, while the cup is full and in front of you. It is in the kitchen until twenty to eleven.
    pastime: true
    deed: { text: "{actor} [bend] over the loving cup, and [breathe] in" }
    success: [{ mark: sniffed }]
  refill-cup:
    label: Rinse and refill the cup
    group: The toast
    examples: [pour out the poison and refill it, swap the wine for fresh, wash the cup, replace the drink, tip it away and mull some more, switch the cups]
    needs: { marked: smelt, near: { who: actor, thing: cup }, not: { any: [{ marked: served }, { marked: rinsed }] } }
    lacking: That can only be done in the kitchen, before the cup goes in, and once you have smelt something wrong with it.
    deed:
      text: "{actor} [empty] the loving cup over the beans, and [fill] it afresh. One of the beans lies down."
      past: "{actor} poured poison out of the loving cup"
    success: [{ unmark: laced }, { mark: rinsed }]
  dash-cup:
    label: Knock the cup from her hand
    group: The toast
    examples: [knock the cup over, dash the cup to the floor, spill the loving cup, stop her drinking, I dive across the table and swat the goblet away, "put that cup down, madam!", stop the toast, slap the cup out of her hands]
    needs: &cup-is-up
      all: [{ round: 9 }, { near: { who: actor, thing: ottoline } }]
      not: { any: [{ marked: toasted }, { marked: emptied }] }
    lacking: The cup is in her hands from twenty to eleven until the toast, and you must be in the room.
    retry: 1
    check: { skill: Athletics, dc: 13 }
    deed:
      text: "{actor} [go] over the top table like a salmon, and the loving cup goes into the fender"
      failed: "{actor} [lunge] for the cup. The bride moves it four inches, and {actor} [arrive] in the ham."
      past: "{actor} knocked the loving cup out of the bride's hand"
    success: [{ mark: emptied }, { mark: spilt }]
  taste-cup:
    label: Offer to be her taster
    group: The toast
    examples: [drink the cup myself, let me taste it first, I drink the poison for her, taste the wine, "allow me to try that first, madam", drain the loving cup]
    needs: *cup-is-up
    lacking: She has the cup from twenty to eleven until the toast. Ask her then.
    retry: 1
    check: { skill: Persuasion, dc: 13 }
    deed:
      text: "{actor} [plead] an old custom, just invented, and [drain] the loving cup on the bride's behalf"
      failed: "{actor} [offer] to taste the cup. The bride says that she has heard it called many things, but never an offer."
      past: "{actor} drank the loving cup in the bride's place"
    success: [{ mark: emptied }, { mark: tasted }]
  revive:
    label: Bring her round with the mustard
    group: The toast
    examples: [give ottoline the antidote, revive the bride, spoon mustard into her, cure ottoline, save her with the mustard, wake ottoline up, treat the poison]
    needs: { holds: { who: actor, item: mustard }, not: { not: { marked: down } }, near: { who: actor, thing: ottoline } }
    lacking: That takes the mustard from the kitchen, and a bride who needs it.
    retry: 1
    check: { skill: Medicine, dc: 10 }
    deed:
      text: "{actor} [get] the spoon in. After an interval involving the coal scuttle, the bride sits up, announces that she will live, and takes ten minutes to herself."
      failed: "{actor} [try] the spoon, but even senseless she is not a woman who swallows things"
      past: "{actor} brought the bride round with mustard"
    success: [{ remove: mustard }, { senseless: { who: ottoline, rounds: 1 } }, { mark: revived }, { mark: obliged }]

  # A clue, put to its owner in private, stops the plot without the law.
  confront-crispin:
    label: Confront Crispin with the label
    group: The poisoner
    examples: [I know what you bought crispin, make crispin explain the label, "explain this label, crispin", get crispin to confess, wave the chemist's label at the nephew]
    needs: { holds: { who: actor, item: label }, near: { who: actor, thing: crispin }, not: { marked: owned-up } }
    lacking: You would need something in writing, and Crispin in front of you.
    retry: 3
    check: { skill: Insight, dc: 14 }
    deed:
      text: "{actor} [lay] the label on {crispin's} knee, and [wait]"
      failed: "{actor} [produce] the label. {crispin} says that it is for a horse, and hopes not to be asked which."
      past: "{actor} got the truth out of Crispin"
    success:
      - speak: { who: crispin, text: "It was only to make her sleep past the signing. I asked the man twice. Oh, Lord, I even said please." }
      - mark: owned-up
      - mark: softened
      - unwant: { who: crispin, kind: achieve }
  confront-homie:
    label: Confront Homie with the note
    group: The poisoner
    examples: [I know who sent you homie, make homie explain the note, "explain this note, homie", get homie to confess, wave the ferrymen's note at the gnome]
    needs: { holds: { who: actor, item: orders }, near: { who: actor, thing: homie }, not: { marked: owned-up } }
    lacking: You would need something in writing, and Homie in front of you.
    retry: 3
    check: { skill: Insight, dc: 14 }
    deed:
      text: "{actor} [show] {homie.object} the note, and [ask] what ten drops would do to somebody of eighty-three"
      failed: "{actor} [produce] the note. {homie} says that it is a very common name."
      past: "{actor} got the truth out of Homie"
    success:
      - speak: { who: homie, text: "They said a nap. I admit nothing, but if I had, I'd be feeling sick about now. Don't let her drink anything." }
      - mark: owned-up
      - unwant: { who: homie, kind: achieve }
      - trust: { who: homie, in: actor, by: 1 }
  confront-ottoline:
    label: Confront Ottoline with the scorecard
    group: The poisoner
    examples: [I know this is a test, make ottoline explain the scorecard, "you mean to poison yourself, madam", get ottoline to confess, wave the scorecard at the bride]
    needs: { holds: { who: actor, item: scorecard }, near: { who: actor, thing: ottoline }, not: { any: [{ marked: owned-up }, { senseless: ottoline }] } }
    lacking: You would need something in writing, and the bride in front of you, conscious.
    retry: 3
    check: { skill: Insight, dc: 14 }
    deed:
      text: "{actor} [hand] the bride her scorecard, and [ask] whether there is a prize"
      failed: "{actor} [produce] the scorecard. The bride says that it is a seating plan, and outstares {actor.them}."
      past: "{actor} got the truth out of the bride"
    success:
      - speak: { who: ottoline, text: "One cannot attend one's own funeral, so I arranged a rehearsal. You have read ahead. Seven." }
      - mark: owned-up
      - mark: obliged
      - unwant: { who: ottoline, kind: achieve }

  # The family.
  wake-groom:
    label: Wake the groom for his dance
    group: The family
    examples: [hold the mustard under the groom's nose, wake mr pell, rouse the groom, wake up the husband, get the groom to dance with her, use the mustard on the groom]
    needs:
      holds: { who: actor, item: mustard }
      near: { who: actor, thing: groom }
      not: { senseless: ottoline }
    lacking: Shaking has been tried. It will take the mustard from the kitchen, and a bride who is fit to dance.
    once: true
    retry: 1
    check: { skill: Medicine, dc: 7 }
    deed:
      text: "{actor} [give] Mr Pell the last of the mustard. He strikes twelve, rises, waltzes his wife once round the room, and runs down again."
      failed: "{actor} [wave] the mustard at Mr Pell, who smiles, and dreams of ham"
      past: "{actor} woke the groom for his one dance"
    success: [{ remove: mustard }, { mark: danced }, { mark: obliged }]
  test-nose:
    label: Put Crispin's nose to the test
    group: The family
    examples: [test crispin's sense of smell, test crispin's nose, see what that nose can do, have crispin name what is in my glass, "what can you smell, crispin", try out his nose, give crispin a blind tasting, find out what crispin is good at]
    needs: { near: { who: actor, thing: crispin } }
    once: true
    check: { skill: Persuasion, dc: 7 }
    deed:
      text: "{actor} [line] up six glasses. {crispin} names them with his eyes shut, and then who washed them. A vinegar works would kill for that nose."
      failed: "{actor} [line] up six glasses. {crispin} misunderstands, and drinks them."
      past: "{actor} found out that Crispin has a nose"
    success: [{ mark: nose }, { please: { who: crispin } }]
  prompt-crispin:
    label: Send Crispin to smell her cup
    group: The family
    examples: [have crispin sniff the cup, let crispin save her, "crispin, go and smell your aunt's wine", get crispin to check the toast, nudge crispin towards the cup]
    needs:
      marked: nose
      all: [*cup-is-up, { near: { who: actor, thing: crispin } }]
    lacking: He must first be shown that he has a nose, and the cup must be in her hands. That is from twenty to eleven.
    once: true
    retry: 1
    check: { skill: Persuasion, dc: 17 }
    deed:
      text: "{actor} [steer] {crispin.object} up to the top table, and [point] his nose at the cup"
      failed: "{actor} [give] {crispin.object} a push. He gets as far as the ham, and loses his nerve."
      past: "{actor} sent Crispin to smell the loving cup"
    success: [{ mark: prompted }]
  show-letters:
    label: Show Crispin that she kept his letters
    group: The family
    examples: [show crispin the letters, give crispin the school letters, she kept every one crispin, read the letters to the nephew, prove that his aunt loves him]
    needs: { holds: { who: actor, item: letters }, near: { who: actor, thing: crispin } }
    lacking: That takes his letters, from her trunk in the attic, and Crispin himself.
    once: true
    deed:
      text: "{actor} [put] the letters in {crispin's} lap. On each she has pencilled his height, worked out from the handwriting. “The socks,” he says."
      past: "{actor} showed Crispin that his aunt had kept his letters"
    success: [{ mark: softened }, { trust: { who: crispin, in: actor, by: 1 } }]
  coach-speech:
    label: Coach Crispin through a speech
    group: The family
    examples: [get crispin to make a speech, help crispin tell her he loves her, "go on crispin, say it to her", reconcile crispin and ottoline, make peace between aunt and nephew, have crispin apologise to his aunt]
    needs:
      # Showing a thing takes no time, so the beat that answers it may not have come yet.
      any: [{ marked: softened }, { not: { not: { did: { who: actor, verb: show, target: crispin, item: letters } } } }]
      all: [{ near: { who: actor, thing: crispin } }, { near: { who: actor, thing: ottoline } }]
      not: { any: [{ senseless: ottoline }, { marked: reconciled }] }
    lacking: He has nothing to say to her yet; the letters in her trunk might change that. Then both must be here, and awake.
    retry: 3
    check: { skill: Persuasion, dc: 13 }
    deed:
      text: "{actor} [haul] {crispin.object} upright. “Aunt,” he says, “never mind the money. Thank you for the socks.” She has to be handed a napkin."
      failed: "{actor} [haul] {crispin.object} upright. He gets as far as “Aunt”, panics, and asks for twenty crowns. Give him half an hour."
      past: "{actor} made peace between Crispin and his aunt"
    success: [{ mark: reconciled }]
  call-off:
    label: Send the captain home with some cake
    group: The family
    examples: [tell brack it is a family matter, call off the watch, persuade the captain to drop it, there is no case here captain, get brack to go home, ask brack not to arrest anybody]
    needs:
      near: { who: actor, thing: brack }
      not: { any: [{ marked: down }, { not: { marked: reconciled } }] }
    lacking: She will go only if the bride is on her feet, and the family has made it up.
    once: true
    retry: 2
    check: { skill: Persuasion, dc: 11 }
    deed:
      text: "{actor} [point] out a victim in good health, holding hands with the chief suspect. The captain sighs, and accepts a slice for Dagny."
      failed: "{actor} [offer] the captain some cake to take home. She writes down “cake”."
      past: "{actor} talked the captain out of an inquiry"
    success: [{ mark: hushed-up }, { leave: brack }]

  # The papers.
  claim-kin:
    label: Claim to be Verity's child
    group: The papers
    examples: [pose as her long lost relative, "auntie, don't you know me", pretend to be the sister's child, I am verity's son, I am your lost niece, claim to be family]
    needs:
      knows: { who: actor, fact: verity }
      near: { who: actor, thing: ottoline }
      not: { any: [{ senseless: ottoline }, { marked: signed }, { marked: named }, { marked: burnt }] }
    lacking: You would need to know whom the family has mislaid. Ask Tansy or Crispin about the bride, and catch her awake before she signs.
    retry: 3
    check: { skill: Deception, dc: 16 }
    deed:
      text: "{actor} [mention] a mother called Verity, and absently [juggle] three rolls. The bride looks for a long time, and writes a name in the will."
      failed: "{actor} [mention] a mother called Verity. The bride asks which eye had the squint. It was neither, but she may hear an appeal."
      past: "{actor} turned out to be the bride's long-lost kin"
    success: [{ mark: named }, { mark: false-kin }, { trust: { who: crispin, in: actor, by: -2 } }]
  slip-draft:
    label: Slip the draft under the will
    group: The papers
    examples: [hide the cheque among the pages, tuck the draft into the will, get her to sign the draft by mistake, slide the draft in with the papers, put the draft where she will sign it]
    needs: { holds: { who: actor, item: draft }, near: { who: actor, thing: will }, not: { any: [{ marked: signed }, { marked: burnt }] } }
    lacking: That takes a blank draft from her trunk in the attic, and the will, not yet signed.
    check: { skill: Sleight of Hand, dc: 12, furtive: true }
    deed:
      text: "{actor} [ease] the draft in under the last page, with just the dotted line showing"
      failed: "{actor} [try] to feed the draft into the will, which will not have it"
      past: "{actor} slipped a bank draft into the will"
      crime: grave
    success: [{ remove: draft }, { mark: slipped }]
  seal-draft:
    label: Seal the draft with her ring
    group: The papers
    examples: [press her ring on the draft, use her signet while she is out, stamp the cheque with her seal, borrow her thumb, I pretend to take her pulse and seal the draft]
    needs: { holds: { who: actor, item: draft }, any: [{ senseless: ottoline }, { not: { not: { marked: down } } }], near: { who: actor, thing: ottoline } }
    lacking: That takes a blank draft from her trunk in the attic, and a bride in no state to object.
    once: true
    check: { skill: Sleight of Hand, dc: 14, furtive: true }
    deed:
      text: "{actor} [take] the bride's pulse, with her thumb resting on some warm wax and a bank draft"
      failed: "{actor} [tug] at the bride's ring. Even senseless, she has made a fist."
      past: "{actor} sealed a bank draft with the bride's ring"
      crime: grave
    success: [{ mark: draft-good }]
  burn-will:
    label: Burn the new will
    group: The papers
    examples: [throw the will on the fire, destroy the will, tear up the will, I feed the testament to the flames, get rid of the new will]
    needs: { near: { who: actor, thing: will }, not: { marked: signed } }
    lacking: The will is by the hearth, and once signed it goes down the bride's bodice.
    once: true
    check: { skill: Sleight of Hand, dc: 16, furtive: true }
    deed:
      text: "{actor} [let] the new will slide off the table and into the fire"
      failed: "{actor} [nudge] the new will towards the fire. A stick comes down on it."
      past: "{actor} burnt the new will"
      crime: grave
    success: [{ remove: will }, { mark: burnt }]

  # One service buys one favour.
  plead-crispin:
    label: Ask her to give Crispin a post
    group: Her one favour
    examples: [give crispin a job, "would you find crispin a place at the works", make crispin your taster, provide for your nephew, ask ottoline to employ crispin, my favour is a future for crispin, tell her about his nose]
    needs:
      marked: nose
      all:
        - &favour-due
          marked: obliged
          near: { who: actor, thing: ottoline }
          not: { any: [{ marked: favour-spent }, { senseless: ottoline }, { round: 17 }] }
    lacking: She grants one favour, to somebody who has done her a service. And she will want proof of a talent, so try his nose.
    deed:
      text: "{actor} [spend] the favour on {crispin.object}, and [describe] the six glasses"
      past: "{actor} got Crispin a post at the vinegar works"
    success:
      - speak: { who: ottoline, text: "A nose? All this time, in the middle of that face? Taster, Crispin. Monday, at seven. There will be a peg." }
      - mark: favour-spent
      - mark: crispin-provided
      - trust: { who: crispin, in: actor, by: 3 }
  plead-bob:
    label: Ask her to pay Bob's debt
    group: Her one favour
    examples: [pay off the brewery, "would you settle bob's bill with the brewery", please pay what bob owes, settle the landlord's account, ask ottoline to settle with hogsbottom's, clear bob's debt, show ottoline the demand, my favour is for bob, save the tavern from the brewery]
    needs: { any: [{ holds: { who: actor, item: demand } }, { not: { not: { holds: { who: ottoline, item: demand } } } }], all: [*favour-due] }
    lacking: She grants one favour, to somebody who has done her a service. And she will want to see the bill, which Bob keeps at the bar.
    deed:
      text: "{actor} [spend] the favour on {bob.object}, and [unfold] the brewery's demand"
      past: "{actor} got the bride to pay off the brewery"
    success:
      - speak: { who: ottoline, text: "Is that all? I scoured pots under this roof, and I will not have it sold to a Hogsbottom. Paid. Landlord, stop leaking." }
      - remove: demand
      - mark: favour-spent
      - mark: bob-paid
      - trust: { who: bob, in: actor, by: 2 }
      - trust: { who: crispin, in: actor, by: -1 }
  plead-tansy:
    label: Ask her to back Tansy's kitchen
    group: Her one favour
    examples: [invest in tansy, "would you back tansy", please give the cook her own kitchen, give ottoline the tart, ask ottoline to buy tansy a kitchen, set the cook up on her own, my favour is for tansy, have the bride taste the tart]
    needs: { any: [{ holds: { who: actor, item: tart } }, { not: { not: { holds: { who: ottoline, item: tart } } } }], all: [*favour-due] }
    lacking: She grants one favour, to somebody who has done her a service. And she will want to taste the goods, so bring Tansy's quince tart.
    deed:
      text: "{actor} [spend] the favour on {tansy.object}, and [hand] the bride a fork"
      past: "{actor} got the bride to back Tansy's kitchen"
    success:
      - speak: { who: ottoline, text: "Out of that oven? Eight. Yes, I heard myself. She shall have a kitchen of her own, and any colour of sign that she likes." }
      - remove: tart
      - mark: favour-spent
      - mark: tansy-backed
      - trust: { who: tansy, in: actor, by: 3 }
      - trust: { who: crispin, in: actor, by: -1 }
  plead-legacy:
    label: Ask to be remembered in the will
    group: Her one favour
    examples: [put me in the will, ask ottoline for a legacy, leave me something, add my name to the will, make me your heir]
    needs: { all: [*favour-due], not: { any: [{ marked: signed }, { marked: named }, { marked: burnt }] } }
    lacking: She grants one favour, to somebody who has done her a service, and this one only until she signs.
    retry: 2
    check: { skill: Persuasion, dc: 14 }
    deed:
      text: "{actor} [want] nothing at all, except perhaps to be remembered. The bride knows exactly what that costs, and writes it in."
      failed: "{actor} [begin] on the subject of legacies a little too soon after the word “death”. She says to try again with less teeth."
      past: "{actor} got into the bride's will"
    success: [{ mark: favour-spent }, { mark: named }, { trust: { who: crispin, in: actor, by: -2 } }]
  plead-purse:
    label: Take her favour in cash
    group: Her one favour
    examples: [ask ottoline for my reward, I would like the money, take the twenty coins, claim a cash reward, just pay me madam]
    needs: *favour-due
    lacking: She grants one favour, to somebody who has done her a service.
    deed:
      text: "{actor} [ask] for it in coin. The bride counts out twenty, and looks as one does on being right about somebody."
      past: "{actor} took the bride's favour in cash"
    success: [{ mark: favour-spent }, { mark: paid-off }, { pay: { to: actor, coins: 20 } }]

# Here and in the beats, a mark under two `not`s is one that a bot should wait for, and not try to bring about.
goals:
  rogue:
    goal: get her name on a bank draft, unblamed
    briefing: >-
      There are blank drafts in the bride's trunk, in the attic. Slip one under the will, and she will sign it with the rest, if she is
      still upright. If she is not, there is a seal ring on her thumb. The watch calls at eleven.
    wins: { marked: draft-good, not: { blamed: player } }
    lines:
      - { text: Get a blank draft, when: { any: [{ holds: { who: player, item: draft } }, { marked: slipped }, { marked: draft-good }] } }
      - { text: Have it signed or sealed, when: { marked: draft-good } }
      - { text: Escape the blame, when: { not: { blamed: player } } }
    wants:
      - { kind: achieve, that: { any: [{ not: { not: { marked: slipped } } }, { not: { not: { marked: draft-good } } }, { holds: { who: actor, item: draft } }] } }
      - { kind: achieve, that: { any: [{ not: { not: { marked: slipped } } }, { not: { not: { marked: draft-good } } }, { not: { not: { marked: down } } }, { did: { who: actor, action: slip-draft, success: true } }] } }
      - { kind: achieve, that: { any: [{ not: { marked: down } }, { not: { not: { marked: slipped } } }, { did: { who: actor, action: seal-draft, success: true } }] } }
      - { kind: achieve, that: { any: [{ not: { marked: served } }, { not: { marked: slipped } }, { not: { not: { marked: emptied } } }, { not: { not: { marked: toasted } } }, { did: { who: actor, action: dash-cup, success: true } }] } }
      - { kind: achieve, that: { any: [{ not: { marked: down } }, { not: { marked: slipped } }, { did: { who: actor, action: revive, success: true } }] } }
      - { kind: conceal, from: 15 }
  guard:
    goal: keep the poison from the bride, unmask the poisoner
    briefing: >-
      The chemist is short of one bottle. Keep it out of the bride at eleven: sniff the cup and refill it, or stop her when she lifts
      it. Then find something in writing, and put it to the poisoner, or to the captain at midnight.
    wins: { marked: spared, any: [{ marked: owned-up }, { exposedBy: player }] }
    lines:
      - { text: Get the bride safely past the toast, when: { marked: spared } }
      - { text: Get a confession or a conviction, when: { any: [{ marked: owned-up }, { exposedBy: player }] } }
    wants:
      - { kind: achieve, that: { any: [{ not: { marked: served } }, { not: { not: { marked: emptied } } }, { not: { not: { marked: toasted } } }, { not: { not: { marked: rinsed } } }, { did: { who: actor, action: dash-cup, success: true } }] }, urgent: true }
      - { kind: achieve, that: { any: [{ not: { not: { marked: served } } }, { did: { who: actor, action: sniff-cup, success: true } }] } }
      - { kind: achieve, that: { any: [{ not: { marked: smelt } }, { not: { not: { marked: served } } }, { did: { who: actor, action: refill-cup, success: true } }] } }
      - { kind: achieve, that: { any: [{ not: { marked: saw-label } }, { did: { who: actor, action: confront-crispin, success: true } }] } }
      - { kind: achieve, that: { any: [{ not: { marked: saw-note } }, { did: { who: actor, action: confront-homie, success: true } }] } }
      - { kind: achieve, that: { any: [{ not: { marked: saw-card } }, { did: { who: actor, action: confront-ottoline, success: true } }] } }
      - { kind: expose, from: 17 }
  seer:
    goal: reconcile aunt and nephew, with her well and nobody arrested
    briefing: >-
      Your master has seen the bride on the floor and the nephew out in the frost, and would enjoy being wrong. "She keeps something
      of his in her trunk," he said. "Or he might save her life. He has the nose for it, if anybody tested it."
    wins: { marked: reconciled, not: { any: [{ marked: down }, { arrested: anyone }] } }
    lines:
      - { text: Reconcile Ottoline and Crispin, when: { marked: reconciled } }
      - { text: Have her on her feet at midnight, when: { marked: toasted, not: { marked: down } } }
      - { text: Have nobody arrested, when: { not: { arrested: anyone } } }
    wants:
      - { kind: achieve, that: { any: [{ not: { marked: served } }, { not: { not: { marked: emptied } } }, { not: { not: { marked: toasted } } }, { not: { not: { marked: rinsed } } }, { did: { who: actor, action: taste-cup, success: true } }] }, urgent: true }
      - { kind: achieve, that: { any: [{ not: { marked: down } }, { did: { who: actor, action: revive, success: true } }] } }
      - { kind: achieve, that: { any: [{ not: { not: { marked: softened } } }, { did: { who: actor, action: show-letters, success: true } }] } }
      - { kind: achieve, that: { any: [{ not: { not: { marked: reconciled } } }, { not: { marked: softened } }, { did: { who: actor, action: coach-speech, success: true } }] } }
      - { kind: achieve, that: { any: [{ not: { marked: toasted } }, { did: { who: actor, action: call-off, success: true } }] } }
      - { kind: befriend, between: [crispin, ottoline], from: 17 }
  charlatan:
    goal: get into the will, and see it signed
    briefing: >-
      There is room in that will for one more. Every rich family has mislaid somebody, so ask about the bride; or do her a service, and
      name your reward. Then keep her alive until twenty to twelve. You have never wished anybody so well.
    wins: { all: [{ marked: named }, { marked: signed }], not: { blamed: player } }
    lines:
      - { text: Be named in the will, when: { marked: named } }
      - { text: See it signed, when: { marked: signed } }
      - { text: Escape any blame, when: { not: { blamed: player } } }
    wants:
      - { kind: achieve, that: { any: [{ not: { marked: served } }, { not: { not: { marked: emptied } } }, { not: { not: { marked: toasted } } }, { not: { not: { marked: rinsed } } }, { did: { who: actor, action: taste-cup, success: true } }] }, urgent: true }
      - { kind: achieve, that: { any: [{ not: { marked: down } }, { did: { who: actor, action: revive, success: true } }] } }
      - { kind: achieve, that: { marked: named } }

setup:
  - put: { item: cup, at: garden, knownTo: [bob, tansy, ottoline] }
  - put: { item: will, at: hearth, knownTo: [bob, tansy, ottoline] }
  - put: { item: groom, at: hearth, knownTo: [bob, tansy, ottoline] }
  - put: { item: mustard, at: garden, knownTo: [bob, tansy, ottoline] }
  - put: { item: tart, at: garden, knownTo: [bob, tansy, ottoline] }
  - put: { item: demand, at: bar, knownTo: [bob, tansy, ottoline] }
  - put: { item: letters, at: attic, knownTo: [bob, tansy, ottoline] }
  - put: { item: draft, at: attic, knownTo: [bob, tansy, ottoline] }
  - trust: { who: ottoline, in: crispin, by: -1 }
  # Whichever of these two does it will blame the other.
  - trust: { who: crispin, in: homie, by: -2 }
  - trust: { who: homie, in: crispin, by: -2 }
  # The innocent, too, find reasons to visit the kitchen, so that a visit proves nothing.
  - want: { who: crispin, to: { kind: errand, place: garden, rounds: 1, from: 2, slack: 3 } }
  - want: { who: homie, to: { kind: errand, place: garden, rounds: 1, from: 2, slack: 4 } }
  - want: { who: crispin, to: { kind: profit, coins: 9, from: 11, slack: 2 } }
  - want: { who: homie, to: { kind: achieve, that: { did: { who: actor, action: conjure, target: ottoline } }, why: to get a closer look at the rings, from: 7, slack: 2 } }
  - want: { who: bob, to: { kind: errand, place: garden, rounds: 1, from: 7 } }

deals:
  twist:
    - id: nephew
      truth: "{crispin} bought the poison, on credit. He only meant her to sleep until the lawyer had gone home."
      effects:
        - put: { item: label, at: hearth, hidden: true }
        - learn: { fact: bought, who: [crispin], clues: [label] }
        - want: { who: crispin, to: { kind: achieve, that: { marked: dosed }, why: so that his aunt will sleep through the signing, yields: true, from: 3, slack: 2 } }
        - want: { who: crispin, to: { kind: conceal } }
    - id: hired-hand
      truth: The Ferrymen had lent on Crispin's expectations, and sent {homie.object} to protect them. They told him that it was only a nap.
      effects:
        - put: { item: orders, at: cellar, hidden: true }
        - learn: { fact: hired, who: [homie], clues: [orders] }
        - want: { who: homie, to: { kind: achieve, that: { marked: dosed }, why: because the Ferrymen asked so nicely, yields: true, from: 3, slack: 2 } }
        - want: { who: homie, to: { kind: conceal } }
    - id: rehearsal
      truth: "{ottoline} brought the poison herself, to find out who would run for a doctor and who would run for the will."
      effects:
        - put: { item: scorecard, at: attic, hidden: true }
        - learn: { fact: examination, who: [ottoline], clues: [scorecard] }
        - want: { who: ottoline, to: { kind: achieve, that: { marked: dosed }, why: to see who cares, yields: true, from: 3, slack: 2 } }

hearing: { turns: 3 }

turn:
  round: 6
  cards:
    # These four come for whoever is doing too well.
    - id: claimant
      names: [juggler, claimant, young man]
      urgent: true
      when: { marked: named }
      text: >-
        A young man has come in out of the frost with the bride's own chin, and three clubs under his arm. He is looking for an aunt. She
        has not seen him yet, and the ink on your name is still wet.
      options:
        - id: misdirect
          label: Send him to the Duke's Arms
          examples: [tell him he has the wrong wedding, lie to the juggler, give him false directions, get rid of him]
          check: { skill: Deception, dc: 9 }
          suits: [charlatan]
          text: Wrong wedding, you tell him. He thanks you warmly, and goes off to be somebody else's nephew.
          failed: He drops a club, and she looks up at her own chin. She strikes out your name until the matter is clearer.
          failure: &struck-out [{ unmark: named }]
        - id: buy-off
          label: Book him elsewhere for six coins
          examples: [pay him off, bribe the juggler, give him money]
          needs: { coins: { who: actor, atLeast: 6 } }
          text: It is the first fee that he has ever been offered. He forgets all about having a family.
          success: [{ pay: { who: actor, coins: 6 } }]
      otherwise:
        label: Let him come in
        text: She gives him a ham sandwich and a three, and strikes out your name. One surprise in a will is enough. You must begin again.
        success: *struck-out
    - id: lawyer
      names: [lawyer, solicitor, mr tench]
      urgent: true
      when: { marked: slipped }
      text: Mr Tench, the lawyer, has woken under the coats with a feeling that he ought to count the pages. He is licking his thumb.
      options:
        - id: count
          label: Count them for him
          examples: [offer to help him count, miscount the pages, lie to the lawyer]
          check: { skill: Deception, dc: 12 }
          suits: [rogue]
          text: You make it nine, twice, with a thumb over the tenth. He goes back under the coats.
          failed: He makes it ten, and has the extra one sent back up to the trunk. He looks at you over his spectacles.
          failure: &returned [{ unmark: slipped }, { put: { item: draft, at: attic } }]
        - id: palm
          label: Whisk the draft out again
          examples: [take the draft back, pull it out, retrieve the cheque]
          text: It is back in your sleeve by page three. All that work is to do again.
          success: [{ unmark: slipped }, { put: { item: draft, at: actor } }]
      otherwise:
        label: Let him count
        text: He finds a bank draft among the dray horses, tuts, and has it sent back up to the trunk.
        success: *returned
    - id: bailiff
      names: [bailiff, tailor, writ]
      urgent: true
      when: { marked: reconciled }
      text: >-
        A bailiff has come for Crispin's coat, with a writ that lists everything he has borrowed against his aunt's death, by date. He is
        clearing his throat to read it out. She was just beginning to look fond.
      options:
        - id: flaw
          label: Find a flaw in the writ
          examples: [argue the law, read the writ, talk the bailiff out of it, dispute it]
          check: { skill: History, dc: 13 }
          suits: [seer]
          text: No writ runs at a wedding, by a statute of the old king's that you very nearly remember. He stays for ham.
          failed: It is a beautiful writ. He reads all of it, and she takes her hand off Crispin's sleeve. There is another speech to make.
          failure: &estranged [{ unmark: reconciled }]
        - id: settle
          label: Pay him seven coins to go
          examples: [pay the bailiff, pay for the coat, bribe him]
          needs: { coins: { who: actor, atLeast: 7 } }
          text: That covers the sleeves. He will call again about the rest.
          success: [{ pay: { who: actor, coins: 7 } }, { trust: { who: crispin, in: actor, by: 2 } }]
      otherwise:
        label: Let him read
        text: It takes some time. “So you had me down for last spring,” she says. There is another speech to make.
        success: *estranged
    - id: chemist
      names: [chemist, apothecary]
      urgent: true
      when: { marked: as-guard, any: [{ marked: owned-up }, { marked: rinsed }] }
      text: >-
        The chemist is at the door in his nightcap. He has counted again, and it is two bottles. Some cousin bought the other, and the
        cousins are all filing out to the kitchen to admire the cup.
      options:
        - id: line-up
          label: Turn out the cousins' pockets
          examples: [search the cousins, line them up, stop the cousins, find the second bottle]
          check: { skill: Intimidation, dc: 12 }
          suits: [guard]
          text: You get nine spoons, a toast rack and the second bottle. Its owner says that it is for her husband, and is believed.
          failed: They scatter like hens. When they come back from the kitchen, one of them is humming. That cup must not be drunk.
          failure: &second-dose [{ mark: laced }]
        - id: warn
          label: Warn the bride to her face
          examples: [tell ottoline, shout a warning, tell her about the second bottle]
          text: She says that she has never yet sent back a drink, and that you may try to stop her when it comes. She seems pleased to be asked.
          success: [{ mark: laced }, { trust: { who: ottoline, in: actor, by: 2 } }]
      otherwise:
        label: Send him home to bed
        text: The cousins come back from the kitchen, and one of them is humming. That cup must not be drunk.
        success: *second-dose
    - id: cake
      names: [cake, cat, alderman]
      text: >-
        The cake is going by on a tea trolley, five storeys high, and Alderman the cat has just stepped on to the roof. It leans. It is
        going to land on either the bride or the nephew.
      options:
        - id: catch
          label: Catch the cake
          examples: [grab the cake, steady it, save the cake, hold it up]
          check: { skill: Acrobatics, dc: 13 }
          suits: [rogue, guard]
          text: You get four storeys and the cat. The bride is seen to put down her stick and clap, once.
          failed: You do stop it, in the sense that a wall stops a snowball.
          success: [{ mark: obliged }, { trust: { who: tansy, in: actor, by: 1 } }]
          failure: [{ become: { who: actor, state: drowsy, rounds: 1 } }]
        - id: steer
          label: Tip it towards Crispin
          examples: [push it at the nephew, protect the bride, let it hit crispin]
          suits: [charlatan]
          text: He takes it like a man who has always known. The bride has not laughed since the old king's funeral, and it hurts her.
          success: [{ trust: { who: ottoline, in: actor, by: 2 } }, { trust: { who: crispin, in: actor, by: -2 } }]
      otherwise:
        label: Stand clear
        text: It takes both. Aunt and nephew look at one another through the icing, and then at the person who was nearest.
        success: [{ trust: { who: ottoline, in: actor, by: -1 } }, { trust: { who: crispin, in: actor, by: -1 } }]
    - id: drayman
      names: [drayman, brewer, barrels]
      text: >-
        Hogsbottom's drayman has come to take back the wedding ale, unless he has five coins on account. Bob is smiling very hard, and
        standing between him and the bride.
      options:
        - id: pay
          label: Pay the five coins
          examples: [pay the drayman, pay him, cover it for bob]
          needs: { coins: { who: actor, atLeast: 5 } }
          suits: [seer]
          text: That holds him until Sunday. The whole figure is under the pickled eggs, Bob says, and it would take a vinegar works to pay it.
          success: [{ pay: { who: actor, coins: 5 } }, { trust: { who: bob, in: actor, by: 2 } }]
        - id: cousin
          label: Pass him off as a cousin
          examples: [sit him down to supper, invite him in, tell them he is family, give him some ham]
          check: { skill: Deception, dc: 12 }
          suits: [charlatan, rogue]
          text: Within five minutes he has a paper hat and a view on the will.
          failed: He says who he is, and how much, in a voice used for horses. Bob goes down to be alone with the barrels.
          success: [{ please: { who: room } }]
          failure: &barrels [{ summon: { to: cellar, rounds: 2 } }, { trust: { who: bob, in: actor, by: -1 } }]
      otherwise:
        label: Admire the bunting
        text: Bob takes him down to the cellar, to show him how little there is to take.
        success: *barrels
    - id: bouquet
      names: [bouquet, flowers]
      text: The bride has thrown her bouquet, overarm, to get it done with. It is mostly holly, and it is coming straight at you.
      options:
        - id: catch
          label: Catch the bouquet
          examples: [grab the flowers, catch it, take it in both hands]
          check: { skill: Athletics, dc: 11 }
          suits: [guard, charlatan]
          text: You take it without a sound. She has wired five coins into the middle, for whoever did not flinch.
          failed: You catch it with your face. A cousin asks if you have named the day.
          success: [{ pay: { to: actor, coins: 5 } }, { please: { who: ottoline } }]
          failure: [{ become: { who: actor, state: drowsy, rounds: 1 } }]
        - id: tansy
          label: Knock it on to Tansy
          examples: [pass it to tansy, let the cook have it, bat it towards the kitchen]
          suits: [seer]
          text: She has waited twenty-two years for one. She is so moved that she tells you something about the bride's sister.
          success: [{ trust: { who: tansy, in: actor, by: 2 } }, { learn: { fact: verity, who: [actor] } }]
        - id: vanish
          label: Dive under the table
          examples: [duck, dodge it, hide under the cloth]
          suits: [rogue]
          text: Nine cousins meet where you were standing. Nobody sees where you come up.
          success: [{ become: { who: actor, state: hidden, rounds: 3 } }, { distract: { who: room } }]
      otherwise:
        label: Let it fall
        text: It sticks in the floor, quivering. “Two,” says the bride.
        success: [{ trust: { who: ottoline, in: actor, by: -1 } }]
    - id: best-man
      names: [best man, speech]
      text: >-
        The best man, who is ninety, has been found to have gone home. Somebody must speak, and the bride's stick has come to rest
        pointing at you.
      options:
        - id: praise
          label: Praise the bride
          examples: [make a speech, flatter ottoline, give a toast to the bride, say something nice]
          check: { skill: Performance, dc: 14 }
          suits: [charlatan, rogue]
          text: You say that some things sweeten with age, and that she has risen above it. She asks for a copy.
          failed: You call her well preserved. It is the eleventh time tonight.
          success: [{ mark: obliged }]
          failure: [{ trust: { who: ottoline, in: actor, by: -1 } }]
        - id: nephew
          label: Speak up for Crispin
          examples: [praise the nephew, talk about crispin, defend crispin]
          suits: [seer]
          text: It does not take long. Nobody has ever done it before, and he looks ready to say something himself, with a push.
          success: [{ mark: softened }, { trust: { who: ottoline, in: actor, by: -1 } }]
        - id: faces
          label: Mention poison, and watch the faces
          examples: [warn the room, say that somebody here is a poisoner, watch their reactions]
          suits: [guard]
          text: Everybody looks guilty, being family. But the party is spoilt, and nothing will get past you now.
          success: [{ become: { who: actor, state: wary, rounds: 4 } }, { trust: { who: bob, in: actor, by: -1 } }]
      otherwise:
        label: Look behind you
        text: The silence goes on for about as long as a speech, and is entered against your name.
        success: [{ trust: { who: ottoline, in: actor, by: -1 } }]

beats:
  - when: { round: 1 }
    effects:
      - notice: { who: player, item: cup }
      - notice: { who: player, item: mustard }
      - notice: { who: player, item: tart }
      - notice: { who: player, item: demand }
      - notice: { who: player, item: letters }
      - notice: { who: player, item: draft }
  # Each twist has a sign.
  - when: { round: 2, marked: nephew }
    effects:
      - narrate: { text: "Crispin, who has never tidied anything, has been seen to peel something off a bottle and flick it at the hearth. He missed the fire." }
      - notice: { who: player, item: label }
      - mark: saw-label
  - when: { round: 2, marked: hired-hand }
    effects:
      - narrate: { text: "Homie has not touched the free ham. There is river mud on the cellar steps, where somebody with a boathook has been leaving him post." }
      - notice: { who: player, item: orders }
      - mark: saw-note
  - when: { round: 2, marked: rehearsal }
    effects:
      - narrate: { text: "The bride has asked for a cushion to be put on the floor, just there. Her fingers are inky: she has been ruling columns in the attic." }
      - notice: { who: player, item: scorecard }
      - mark: saw-card
  - when: { round: 4 }
    effects:
      - narrate: { text: "Ten o'clock. The bride looks at her sleeping husband, and at the space cleared for dancing. Bob looks at her purse, and goes back to his glass." }

  # The cup, before the toast.
  - when: { all: [{ marked: sniffed }, { near: { who: player, thing: cup } }], not: { marked: laced } }
    effects: [{ narrate: { text: "Honey, cloves and wine, so far. You will know at once if that changes, whenever you are near it." } }]
  - when:
      all: [{ marked: sniffed }, { not: { not: { marked: laced } } }, { near: { who: player, thing: cup } }]
      not: { any: [{ marked: toasted }, { marked: emptied }] }
    effects: [{ narrate: { text: "The loving cup smells of honey, cloves, and something like a damp vault. It has been got at." } }, { mark: smelt }]
  - when: { all: [{ marked: owned-up }, { not: { not: { marked: laced } } }], not: { any: [{ marked: toasted }, { marked: emptied }, { marked: smelt }] } }
    effects: [{ narrate: { text: "It is a little late for remorse. The stuff is already in the cup." } }, { mark: smelt }]
  - when: { not: { not: { marked: rinsed } } }
    effects: [{ narrate: { text: "Word reaches the bride of what became of the beans." } }, { mark: obliged }]
  - when: { round: 8 }
    effects:
      - put: { item: cup, at: hearth }
      - mark: served
      - unwant: { who: crispin, kind: errand }
      - move: { who: ottoline, to: hearth, stay: true }
      - move: { who: crispin, to: bar, stay: true }
      - narrate: { text: "The loving cup is carried in to the hearth, steaming, and the bride takes it by both handles. She drinks in twenty minutes, after the speeches." }
  - when: { round: 9, at: { who: tart, place: garden } }
    effects:
      - put: { item: tart, at: bar }
      - narrate: { text: "A quince tart has got as far as the end of the bar, where the cook's nerve failed." }
  - when: { did: { who: player, verb: persuade, plea: desist, target: ottoline, success: true }, marked: served, not: { any: [{ marked: emptied }, { marked: toasted }] } }
    effects:
      - narrate: { text: "The bride looks at you, and at the cup, and gives it to the aspidistra. She sends for a fresh bottle, and has it opened where she can see." }
      - mark: emptied
  - when: { round: 9, not: { marked: emptied } }
    effects: [{ narrate: { text: "The last cousin has reached “and finally”. The cup is on its way up." } }]
  - when: { all: [{ not: { not: { marked: prompted } } }, { not: { not: { marked: laced } } }], not: { any: [{ marked: emptied }, { marked: toasted }] } }
    effects:
      - narrate: { text: "Crispin goes white. He has only to say nothing, which he has practised all his life. Instead he takes the cup from his aunt, and pours it into his own hat." }
      - speak: { who: ottoline, text: "That has cost you a fortune, Crispin, and a hat. Come and sit by me." }
      - mark: emptied
      - mark: reconciled
      - mark: obliged
      - mark: crispin-saved-her
  - when: { all: [{ marked: prompted }], not: { marked: laced } }
    effects: [{ speak: { who: crispin, text: "Nothing wrong with it but the cloves. Was that all? I thought for a moment that I was going to matter." } }]
  - when: { all: [{ marked: spilt }, { not: { not: { marked: laced } } }] }
    effects:
      - narrate: { text: "Where the wine has splashed, the blacking is coming off the fender. The bride watches it go." }
      - mark: obliged
  - when: { all: [{ marked: tasted }, { not: { not: { marked: laced } } }], did: { who: player, action: taste-cup, success: true } }
    effects:
      - narrate: { text: "It tastes of honey, cloves and floor." }
      - senseless: { who: player, rounds: 2 }
      - mark: obliged
  - when: { any: [{ marked: spilt }, { marked: tasted }], not: { marked: laced } }
    effects:
      - speak: { who: ottoline, text: "There was nothing whatever wrong with that. It was nine crowns a bottle." }
      - trust: { who: ottoline, in: player, by: -1 }

  # The toast.
  - when: { round: 10, any: [{ marked: emptied }, { not: { marked: laced } }] }
    effects:
      - narrate: { text: "Eleven o'clock. “Absent husbands,” says the bride, and drinks something that has been carefully looked at. She remains standing. Several cousins sit down." }
      - mark: toasted
      - mark: spared
  - when: { round: 10, all: [{ marked: laced }], not: { marked: spared } }
    effects:
      - narrate: { text: "Eleven o'clock. “Absent husbands,” says the bride, and drains the cup. “Corked,” she adds, and looks about for somewhere to fall." }
      - mark: toasted
      - mark: down
      - mark: drank
      - distract: { who: bob }
      - distract: { who: wza }
  - when: { all: [{ marked: drank }, { marked: rehearsal }], not: { marked: drugged } }
    effects:
      - senseless: { who: ottoline, rounds: 2 }
      - narrate: { text: "She has landed exactly on the cushion. Somebody shouts for mustard." }
  - when: { marked: drank, any: [{ marked: drugged }, { not: { marked: rehearsal } }] }
    effects:
      - senseless: { who: ottoline, rounds: 6 }
      - narrate: { text: "She is breathing, and it sounds like a complaint. Somebody shouts for mustard." }
  - when: { round: 10 }
    effects: [{ enter: brack }]
  - when: { round: 10, all: [{ marked: laced }], not: { marked: crispin-saved-her } }
    effects: [{ report: { of: crispin, matter: what he stood to inherit, weight: 2 } }]
  - when: { marked: revived }
    effects: [{ unmark: down }, { mark: revived }]
  - when: { round: 12, all: [{ marked: rehearsal }, { marked: down }], not: { marked: drugged } }
    effects:
      - narrate: { text: "The bride, it turns out, has heard every word, and marked it out of ten. Crispin, who only stood there saying “Aunt”, gets a two." }
      - unmark: down
  - when: { round: 16, marked: down }
    effects:
      - narrate: { text: "Midnight, and that was the door. The lawyer has gone home with nothing signed." }
      - report: { of: crispin, matter: how well it has turned out for him, weight: 2 }

  # What comes of it.
  - when:
      all: [{ not: { not: { any: [{ did: { who: anyone, verb: show, target: crispin, item: letters } }, { holds: { who: crispin, item: letters } }] } } }]
      not: { any: [{ marked: softened }, { marked: reconciled }] }
    effects:
      - narrate: { text: "On every letter his aunt has pencilled his height, worked out from the handwriting. “The socks,” says Crispin. He might make a speech now, with coaching." }
      - mark: softened
  - when: { marked: obliged, not: { any: [{ senseless: ottoline }, { marked: favour-spent }] } }
    effects:
      - narrate: { text: "The bride sends word that she owes you one favour. One. A post for Crispin, Bob's debt, a kitchen for Tansy, or something for yourself." }
      - trust: { who: ottoline, in: player, by: 1 }
  - when: { marked: reconciled }
    effects: [{ trust: { who: ottoline, in: crispin, by: 4 } }, { trust: { who: crispin, in: ottoline, by: 3 } }, { unwant: { who: crispin, kind: achieve } }]
  - when: { marked: crispin-provided }
    effects: [{ unwant: { who: crispin, kind: achieve } }, { unwant: { who: crispin, kind: profit } }]
  - when: { marked: burnt }
    effects: [{ narrate: { text: "The fire burns up brightly, and smells of lawyer. There will be nothing to sign tonight." } }]
  - when: { round: 12, not: { marked: burnt } }
    effects: [{ narrate: { text: "The lawyer has been got out from under the coats, and is warming the ink. Twenty minutes." } }]
  - when: { round: 14, not: { any: [{ senseless: ottoline }, { marked: down }, { marked: burnt }] } }
    effects:
      - narrate: { text: "The bride signs the will, wherever there is a dotted line, and puts it where nobody would dare to look." }
      - mark: signed
  - when: { all: [{ marked: signed }, { marked: slipped }] }
    effects: [{ narrate: { text: "A slip of paper has been left on the blotter, signed. Shortly afterwards it has not." } }, { mark: draft-good }]
  - when:
      round: 16
      not: { any: [{ marked: reconciled }, { marked: crispin-provided }, { marked: burnt }] }
    effects:
      - narrate: { text: "The bride hands Crispin a cruet, and says that it is all he need ever expect. He looks slowly round at the beams. “It's this place,” he says. “Everything was all right until this place.”" }
      - mark: crispin-cut-off
  - when: { round: 16, any: [{ marked: owned-up }, { marked: crispin-provided }], not: { any: [{ marked: down }, { left: brack }] } }
    effects:
      - speak: { who: ottoline, text: "There has been no crime, Captain. There has been a family. Good night." }
      - mark: hushed-up
      - leave: brack
  - when: { round: 16, did: { who: anyone, verb: show, target: brack, item: label } }
    effects:
      - narrate: { text: "The captain reads the label again, and then everything that Crispin has told her. It adds up to a good deal more." }
      - report: { of: crispin, matter: his own story, weight: 5 }
  - when: { round: 16, did: { who: anyone, verb: show, target: brack, item: orders } }
    effects:
      - narrate: { text: "The captain knows the handwriting. She had hoped, on the whole, that it would be the nephew." }
      - report: { of: homie, matter: the company that he keeps, weight: 6 }

endings:
  - id: in-irons
    title: Something Borrowed
    when: { blamed: player }
    text: You leave under an arch of constables. Somebody, from habit, throws rice.
  - id: pay-the-bearer
    title: Pay the Bearer
    when: { all: [{ marked: as-rogue }, { marked: draft-good }] }
    text: You fill in a sum that is large, but not rude. It is honoured. A week later comes a card with no message, only a seven.
  - id: residuary
    title: A Dear Friend of the Family
    when: { all: [{ marked: named }, { marked: signed }] }
    text: You come after the dray horses, and are worth a small street. She shakes your hand with a grip like a mangle, and mentions that her mother reached a hundred and nine.
  - id: a-peg
    title: A Peg with His Name On
    when: { marked: crispin-provided }
    text: Crispin asks three people how one gets to seven in the morning, and whether it is the same one as at night. He leaves his matches on the bar. He will not be needing them; they spoil the nose.
  - id: paid-in-full
    title: Paid in Full
    when: { marked: bob-paid }
    text: Bob reads the receipt twice, and goes down to the cellar to see about a barrel. He is there for some time, and no barrel comes up.
  - id: in-yellow
    title: A Sign in Yellow
    when: { marked: tansy-backed }
    text: Tansy is sworn to secrecy until the lease is drawn, and by one o'clock it is known in three parishes. She lets the old oven go out, and pats it.
  - id: nephew-taken
    title: Board and Lodging
    when: { arrested: crispin, guilty: crispin }
    text: It is the first thing that he ever did by himself, and he is almost sorry when his aunt declines to press it. He is out by Friday, with a cruet and a good deal to think about.
  - id: wrong-nephew
    title: It Is Generally the Nephew
    when: { arrested: crispin }
    text: He has done nothing, as usual, and this time it is not a defence. From the watch house window he can just see the tavern's roof. He looks at it all night.
  - id: gnome-taken
    title: Only a Nap
    when: { arrested: homie }
    text: Homie asks if it could be the larger cell. Down on the river, somebody with lovely manners adds the bottle to his account.
  - id: socks
    title: Dear Aunt
    when: { marked: reconciled, not: { marked: down } }
    text: He is not to have the money, but he is to come on Sundays. She does up his top button on the step, hard. It is the nearest thing to an embrace that either could survive.
  - id: a-quiet-word
    title: A Quiet Word
    when: { all: [{ marked: spared }, { marked: owned-up }] }
    text: The bride goes up to bed on her own feet, carrying the groom. One person here knows what you know, and will be good for weeks. The captain writes “Wedding”, and underlines it suspiciously.
  - id: ashes
    title: Where There Was a Will
    when: { marked: burnt }
    text: The old will stands, and Crispin goes back to waiting. It is only on the way home that he notices how little he wanted to.
  - id: full-marks
    title: The Results
    when: { all: [{ marked: rehearsal }, { marked: drank }], not: { marked: down } }
    text: The marks are pinned up by the door. Nobody has passed. She reads them over by herself, after the cousins have gone, and does not look like a woman who has been proved right.
  - id: unsigned
    title: The Bride Wore Carpet
    when: { marked: down }
    text: Sixty years of vinegar have left nothing in her for poison to get hold of. She goes upstairs with a headache and an unsigned will, and gives the house a one.
  - id: cruet
    title: The Cruet
    text: The groom is carried up, and the cousins take back their toast racks. Across the street a long figure stands in the frost, holding a cruet, and looking at the lit windows.

hints:
  - id: wedding-cup
    when: { round: 2, not: { marked: served } }
    text: The loving cup is in the kitchen until twenty to eleven. Sniff it, or hide there and see who calls.
  - id: wedding-clue
    when: { round: 3 }
    text: Somebody has left something in writing. Search where the signs point, and confront its owner, or keep it for the captain.
  - id: wedding-favour
    when: { round: 5, not: { marked: obliged } }
    text: Ottoline repays a service with one favour, and could set up Crispin, Bob or Tansy for life. Save her, or wake the groom with the mustard.
  - id: wedding-toast
    when: { marked: served, not: { any: [{ marked: emptied }, { marked: toasted }] } }
    text: You can knock the cup from her hand, offer to taste it, or send Crispin to smell it, if you have tested his nose.
  - id: wedding-down
    when: { marked: down }
    text: The mustard from the kitchen will bring her round. Until then she can sign nothing, and notice nothing.
  - id: wedding-captain
    when: { here: brack, marked: reconciled }
    text: The captain will want somebody at midnight. With the family at peace, she might be sent home with some cake.
  - id: wedding-proof
    when: { marked: obliged, not: { marked: favour-spent } }
    text: She backs nothing unproved. For Crispin, test his nose. For Bob, take the demand from the bar. For Tansy, bring the tart. Then ask her.

words:
  premise: ["a wedding supper on a frosty night, in a fantasy tavern called The Tipsy Gnome"]
  plea.desist: [leave the cup alone]
  guest.entrance: ["{who} comes in, stamping off the frost, and is taken for a cousin."]
  rewind: ["Somewhere a wizard sighs. The rice flies back into the bag, and it is {clock} again."]
  vision.empty: ["Nothing. The rest of the night is people looking for their own hats."]
  example.claim: ['"Crispin poisoned the cup"']
  example.fates: ['"Crispin goes to the attic", "Ottoline goes to the kitchen" or "Homie confesses"']
  help.rules:
    - A move takes ten minutes, and everyone else moves too. Looking, gestures, questions and small talk are free.
    - The cup is carried in at twenty to eleven and drunk at eleven. The will is signed at twenty to twelve, if the bride is awake.
    - She repays a service with one favour, and only one. At midnight the captain judges by what she has heard, true or not.
  help.examples:
    - 'ask tansy about ottoline · "Congratulations!" · tell brack that crispin poisoned the cup'
    - go to the kitchen · sniff the cup · take the mustard · search the room · hide
    - knock the cup from her hand · wake the groom · test crispin's nose
    - ask her to pay bob's debt · ask her to give crispin a post · ask her to back tansy's kitchen
    - read crispin's mind · see the future · look · inventory · journal · wait until eleven
  entered: ["The door opens on a slab of cold, and {actor} [come] in behind it."]
  left: ["{actor} [crunch] away over the rice and the frost."]
  waited.you:
    - You get a grain of rice out of your ear.
    - A cousin asks which side you are on. You say that it is too soon to tell.
    - You read the cards on the toast racks.
    - You listen to the groom, who ticks slightly.
    - You are handed a plate, and later relieved of it.
    - You smile at somebody's aunt until it hurts.
    - You watch the frost get on with the window.
    - You hold a stranger's shawl for ten minutes.
  waited.poised:
    - "{actor} [pat] a pocket, and something in it clinks."
    - "{actor} [take] a warm interest in how the wine is coming along."
    - "{actor} [wait] for everybody to be looking at something else."
  hearing: ["The bell strikes twelve. {actor} [move] a paper bell off {actor.their} notebook, and [hear] the wedding party one by one."]

voices:
  crispin:
    do.poison-cup: ["Just seeing if it wants sugar. One likes to help."]
    about.cup: ["Honey, cloves, and a red that has known sorrow. I haven't been near it. It carries."]
    about.will: ["I'm on page nine, after the horses. I've never come in after so many horses."]
    about.groom: ["I'm to call him Uncle. He used to let me hold the little key."]
    about.letters: ["Mine? Oh, long gone. Aunt doesn't keep things unless they appreciate."]
    about.label: ["Widow's what? I expect it's a sort of jam."]
  ottoline:
    do.season-cup: ["It lacks something. Look at the ceiling, whoever is there."]
    about.cup: ["I shall drink it at eleven. I have been advised not to, which settles it."]
    about.will: ["Nine pages, and room for one more name. I sign at twenty to twelve."]
    about.groom: ["He promised me one dance. Whoever gets it out of him may ask me for something."]
    about.letters: ["Packing material. Put them back in date order."]
    about.tart: ["I have been sent ham. If there is a tart, why is it being kept from me?"]
    about.demand: ["If the landlord has a bill, let somebody bring it to me, and have earned the right."]
  bob:
    hello:
      - "Bride's side or groom's, {name}? The groom's is quieter."
      - "Evening. Mind the rice, it's like walking on a beach with a grudge."
      - "Come in and thaw, {name}. She's paying, and she's counting."
    chat:
      - "First wedding we've had since Maren. I found the ribbon where she'd put it."
      - "I've borrowed forty forks, and I know where thirty-one of them are."
      - "She ran a finger along my shelf and gave it a four. That shelf's been to sea."
    no-news: ["Two dozen cousins, and every one has asked me how she's looking.", "The ham's holding. That's all I can answer for."]
    mull.stranger:
      - "That lady could pay off my brewer out of her glove, {name}. I shan't ask. I only mention that I shan't."
      - "A lot of people keep visiting my kitchen tonight, and none comes back with a plate."
    mull.late: ["I've seen wakes break up happier. Better fed, too.", "Last orders, for anybody who's still in the will."]
    errand: ["I'll just see to {place}. Nobody let the cousins near the spoons."]
    plead.desist: ["Not at a wedding, {name}. Not under Maren's ribbon."]
    about.ottoline: ["She scoured pots here once. She's shown me where I've missed.", "Hard as a bung, and she's tucked that old man's rug in four times."]
    about.crispin: ["He's had one half of mild, and asked if he could owe me the other.", "I don't like how he looks at a room when he's hurt. As if it had done it."]
    about.cup: ["It warms in the kitchen till twenty to eleven. I can't watch that and the bar."]
    about.will: ["It's on my best table, and everybody who passes has dropped a napkin."]
    about.groom: ["Best customer I've had all year. One soup, and not a murmur."]
    about.demand: ["It's on the bar, under the pickled eggs, where I needn't meet its eye. Sunday, it says."]
    about.mustard: ["I took a pot of that to a drowned man once. He complained."]
    about.tart: ["She's too good for my oven, and we both know it. Don't tell her I do."]
  homie:
    hello:
      - "I'm a cousin. On the short side."
      - "Evening, {name}. I've been put in charge of the coats. Nobody knows who by."
      - "Lovely service. I wasn't there, if anyone asks."
    chat:
      - "I always cry at weddings. It gets you near the handkerchiefs."
      - "Eleven toast racks. Who'd miss ten?"
      - "I brought a present. I'm taking a different one home, but that's manners."
    no-news: ["I've been under the table mostly. It's all knees and grievances.", "Nothing's gone missing that anybody liked."]
    mull.stranger: ["Rich people leave their trunks wide open. Upstairs, for instance. It's upsetting.", "Ever been made to do a favour, {name}? No. Nor me."]
    mull.late: ["If anyone's counting forks, I'd start from thirty."]
    errand: ["Just going to compliment {place}."]
    do.poison-cup: ["Only a nap. They did say. Lovely long nap."]
    do.conjure: ["Watch the hands, madam. No, mine. Leave yours where they are."]
    about.ottoline: ["Six rings and a seal. She caught me counting, and said seven.", "She's got a way of looking at you like a receipt."]
    about.crispin: ["He owes the same people I do, only they call him sir while they do it."]
    about.cup: ["Silver gilt, two handles, forty ounces. What's in it? Why would I know what's in it?"]
    about.will: ["Robbing people after you're dead. And it's me they lock up."]
    about.groom: ["Thirty years alone with her clocks and never took one. There's something wrong there."]
    about.orders: ["I get a lot of post. I don't read it, I just go cold."]
    about.draft: ["A bit of paper that turns into money. And they say wizards are clever."]
  wza:
    hello:
      - "Ah, {name}. I have been moved from my chair for a bridegroom. He is using it much as I do."
      - "Good evening. I gave them a toast rack. I knew, and I still did it."
      - "You are in time for the speeches. I am sorry; I did try."
    chat:
      - "I like weddings. Everybody else makes predictions, and I have the night off."
      - "They promised until death. I thought it tactful to look at my hands."
      - "I have had the cake already. Take a piece from the bottom."
    no-news: ["Nothing until eleven. Then rather a lot, from about that height.", "The next thing is a cousin. So is the one after."]
    mull.stranger:
      - "Three people here could each burn a house down by Sunday, {name}, and she will rescue only one."
      - "The nephew has a gift. It is in plain view, just above the moustache that he cannot grow."
    mull.late: ["It is nearly over, and they will all remember it as lovely."]
    plead.desist: ["Put the little bottle away. I have seen you afterwards, being sick in the beans."]
    about.ottoline: ["She has outlived four of my prophecies. I have stopped sending them.", "One favour, she will say. I have looked at every version, and it is never two."]
    about.crispin: ["Turn him out with nothing, and I keep seeing him with a box of matches.", "He wrote to her every Sunday. Ask the trunk whether she read them."]
    about.cup: ["It is perfectly wholesome, at the time of speaking. No. There it goes. Or will."]
    about.will: ["A will is prophecy for people with lawyers. The accuracy is much the same."]
    about.groom: ["I looked into his mind. It was a quarter past four on a summer afternoon. I stayed a while."]
  tansy:
    hello:
      - "Oh, {name}, forty covers and that oven! Don't kiss me, I'm all aspic!"
      - "A wedding, duck! I've cried in everything, it's saved on salt."
      - "Mind the trifle, my love, it's on the chair, no, the other, oh well."
    chat:
      - "Four husbands! And me not able to get one out of the tin."
      - "I've had to prop the oven door with a leg of mutton. It'll have us all up one day, that oven."
      - "She's wearing the same dress as for the last three, I know a let-out seam when I see one."
    no-news: ["I've been that busy I've only heard the ends of things.", "Nothing, duck, only that they all hate each other, and that's just family."]
    mull.stranger:
      - "I did a quince tart, {name}, just to show I could. If she only tasted it! Don't you dare. It's on the side."
      - "Ask me about the bride, go on, I'm fit to split. There was a sister."
    mull.late: ["All that washing-up, and not one of them's left a secret in it."]
    errand: ["I'll just run through to {place}. That cup can mind itself, who'd touch it?"]
    about.ottoline: ["Sharp as her own pickle, and she's set up three bakers, you know. Just from tasting!", "She looked at my oven like she'd met it before."]
    about.crispin: ["He told me what was in my stuffing from the passage! Even the bit I don't tell!"]
    about.cup: ["I've had everybody in to look at that cup, it's been like a christening."]
    about.will: ["I've not read it, I only held it near the kettle. Horses, duck! Page after page!"]
    about.groom: ["Went off in the soup like a lamb. My mustard would shift him."]
    about.mustard: ["One spoon left, so it's wake the groom or keep it by for accidents."]
    about.tart: ["With a kitchen of my own I'd do that daily. As it is I'll have to roar that oven up on Sunday, and pray."]
  brack:
    saw.judge: ["Watch. Congratulations. Nobody leave."]
    hello:
      - "Evening. I am not a guest. I have been given a hat regardless."
      - "{name}. Relation, or merely present?"
    chat:
      - "Weddings. Same people as a riot, better shoes."
      - "Mine was six minutes. Dagny brought bees."
      - "Rice on a public step, in a frost. I am choosing not to have seen it."
    no-news: ["One chemist, short of stock. One wedding. I dislike it when things are near each other.", "Have interviewed the groom. Best witness so far."]
    mull.stranger: ["Poisoners keep paperwork. Nobody knows why. Find me some."]
    mull.late: ["Two dozen cousins, two dozen motives. I need a longer pencil."]
    plead.desist: ["Step away from the refreshments."]
    about.ottoline: ["Three dead husbands. I looked into it. They seem to have just given in."]
    about.crispin: ["Nephew. Stands to lose everything. I would like it to be harder than that."]
    about.cup: ["Cup, loving. That is the name, not a finding."]
    about.will: ["Will, one. In my experience, the leading cause of death."]
    about.groom: ["Asleep since eight, before forty witnesses. I have never seen a better alibi."]
