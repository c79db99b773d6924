format: 1
title: A for Attic
blurb: The Ferrymen's book-keeper is hidden in the house, and Constable Pottle is searching it. He is going alphabetically.
setting: tipsy-gnome
without: [gem, true-gem, case, key, decoy, receipt, policy, mould, diary]
unspoken: [rain, raining, rained]
rounds: 16
opensAt: "21:20"
playersStart: bar
cast:
  bob: { at: bar }
  homie: { at: bar }
  wza: { at: hearth }
  tansy: { at: bar }
  linnet: { at: bar }
  brack: { at: bar, late: true }
  pottle: { at: bar, late: true }

opening: >-
  A hard frost, and so still that you can hear boots three streets off. They are coming here. The woman in the green coat is
  {linnet}, who kept the Ferrymen's books and has kept one too many. They have sworn out a warrant, good until midnight, and they
  own a key to the cells. "At midnight," {wza} [announce], "that coat goes out by the front door, with a constable's hand on its
  collar. I am never wrong." {linnet} [look] at the attic stairs.

places:
  bar:
    name: the bar
    aliases: [counter, taproom, tipsy gnome, main room, common room, inside, downstairs]
    room: taproom
    within: at
    description: Ten feet of oak, and the one place in the house where nobody can be hidden.
    scenery:
      warrant, paper, chalk, list: The warrant is for Linnet Pym, for stealing a book, and dies at midnight. Pottle's list says Attic at ten, Cellar at half past, Garden at eleven, and then INITIATIVE.
      chandelier, ceiling, beam, rafter, candle: Six candles on a cartwheel. Whenever anybody crosses the attic, they all nod.
      window, shutter, curtain, weather, frost: Ferns of frost on every pane, and one clear patch where Constable Dabb has been breathing.
      table, stool, chair, bench, furniture, seat: Four tables and a dozen stools. Pottle has looked under them all, including the one that he was sitting on.
      bottle, shelf, mug, tankard, tap, menu, food: Ale at a coin a mug, and a great deal of tea, which Bob is using as a weapon.
      patron, crowd, regular, customer, drunk: A few regulars, who have seen nothing, and began saying so before they were asked.
      floor, rug, trapdoor, stairs, exits: Steps go down to the cellar and up to the attic, and the garden is through the kitchen. A back stair joins all three, and creaks.
  attic:
    name: the attic
    aliases: [upstairs, loft]
    description: Forty years of lost luggage, a trunk that would hold a book-keeper, and a skylight painted shut.
    scenery:
      trunk, chest, crate, junk, bed, bolster, pike: A trunk, a stuffed pike to go on top of it, and a bolster with much the same figure as Linnet.
      skylight, window, roof, roofs: Six coats of paint hold it shut. Beyond it the roofs run all the way to the carrier's yard, and the moon is off them at half past eleven.
  cellar:
    name: the cellar
    aliases: [cellar door, basement]
    description: A heap of coal, and a row of empties waiting for Hogsbottom's dray. Frost-light comes down the hatch.
    scenery:
      keg, barrel, cask, empties, hatch, dray: The dray calls for the empties at half past eleven. The biggest would take a passenger, if it had air holes.
      coal, heap, cobweb, drip: Half a ton of best nuts. Nobody in a clean uniform would go far into it.
  garden:
    name: the garden
    aliases: [kitchen, kitchen garden, yard, backyard, outside, out back]
    features: [wall]
    description: White bean rows, and a line of sheets frozen stiff as doors. Beyond the wall is the lane to the river.
    scenery:
      sheet, sheets, washing, line, bean, plant, flowerpot, stove, oven: Tansy's washing has frozen solid. A thin person could stand inside a sheet like a letter in an envelope.
      wall, lane, gate, tench, ferryman, boatman: From half past ten the Ferrymen's Mr Tench waits in the lane. He would pay for the ledger, and he would come over the wall for a green coat.
  door:
    name: the door
    aliases: [exit, front door, street, home]
    room: taproom
    within: at
    features: [exit]
    description: Beyond it are the frost and Constable Dabb, who has been told to stop anybody called Linnet.

items:
  ledger:
    name: the ledger
    aliases: [accounts, account book, books, real ledger]
    description: Eleven years of the Ferrymen's business, disguised as a list of fish. With Linnet's sworn key to it, the captain could finish them.
  coat:
    name: the green coat
    aliases: [coat, her coat, overcoat]
    description: Bottle green, with a collar that might have been made for a hand. It is all that the watch or the Ferrymen know her by.
  sham:
    name: the sham
    aliases: [sham ledger, false ledger, fake ledger, second ledger, copy, fake, forgery]
    obscure: true
    description: Tansy's fish order for the last four years, in a black cover. It is very hard to tell from the other.
  dummy:
    name: the dummy
    aliases: [scarecrow, effigy]
    obscure: true
    description: A bolster in a green coat. It has an air of having something to hide.
  slip:
    name: the prophecy
    aliases: [slip, prediction]
    description: "“This actual coat, that actual door, tonight, and no metaphors. Signed, WZA.”"
  iou:
    name: the reminder
    obscure: true
    aliases: [tarry note]
    description: "“Dear Mr Homie, ten crowns off for every room you name. Hoot twice at the wall. Kind regards, Tench.”"
  bag:
    name: the pie bag
    obscure: true
    aliases: [bag, paper bag]
    description: "“Thanks for all the news, Miss Tansy! Hoot twice when there's more. Your new pie boy, Tench.”"
  letter:
    name: the letter
    obscure: true
    aliases: [anonymous letter]
    description: "“Bravo, Constable! Do keep me posted. Hoot twice at the wall. A Well-Wisher.” It smells of tar."

facts:
  homie-leaks:
    name: ten crowns a room
    text: "{homie} [be] selling Linnet to the Ferrymen a room at a time, and two hoots at the garden wall will fetch their man"
    about: [homie]
    guarded: 3
  tansy-leaks:
    name: pie boy
    text: "{tansy} [tell] everything to a new pie boy, who is a Ferryman, and two hoots at the garden wall will fetch him"
    about: [tansy]
    guarded: 3
  pottle-leaks:
    name: well-wisher
    text: "{pottle} [report] to a Well-Wisher, who is a Ferryman, and two hoots at the garden wall will fetch him"
    about: [pottle]
    guarded: 3
  cipher:
    name: cipher
    text: the ledger would finish the Ferrymen, if it reached the captain with {linnet's} sworn key to it
    about: [ledger]
    knownTo: [linnet, brack]
  wriggle:
    name: wriggling
    text: "{wza} always [explain] a miss away, and would have to be got to put the prophecy in writing before it failed"
    about: [wza, coat]
    knownTo: [linnet, brack]

actions:
  # Three answers to a search: move her, bury her, or send him elsewhere. `danger` is set while he is bound for her room.
  to-garden:
    label: Smuggle Linnet to the garden
    group: Hide Linnet
    examples: [take linnet to the garden, move linnet to the garden, hide linnet in the garden, spirit linnet out to the kitchen, lead linnet to the garden, bring linnet out back, "linnet, come with me to the garden", get linnet into the garden, escort her to the garden]
    needs:
      near: { who: actor, thing: linnet }
      not: { any: [{ marked: held }, { marked: due-garden }, { at: { who: linnet, place: garden } }] }
    lacking: You must be with Linnet, she must be free to go, and the garden must not be next on Pottle's list.
    check: &back-stair { skill: Stealth, dc: 6 }
    retry: 1
    deed:
      text: "{actor} [steer] Linnet by the back stair to the garden, in step, so as to make only one set of creaks"
      failed: "{actor} [start] Linnet towards the garden, and [find] the mop bucket. They freeze. Somewhere, the captain writes it down"
      past: "{actor} went for a breath of air, with four feet"
    success:
      - move: { who: actor, to: garden }
      - move: { who: linnet, to: garden, stay: true }
      - { unmark: danger, mark: helped }
      - unmark: covered
    failure: &overheard [{ report: { of: actor, matter: noises on the back stair, weight: 2 } }]
  to-attic:
    label: Smuggle Linnet to the attic
    group: Hide Linnet
    examples: [take linnet to the attic, move linnet to the attic, hide linnet in the attic, spirit linnet upstairs, lead linnet up to the loft, bring linnet upstairs, "linnet, come with me to the attic", get linnet into the attic, escort her to the attic]
    needs:
      round: 2
      near: { who: actor, thing: linnet }
      not: { any: [{ marked: held }, { marked: due-attic }, { at: { who: linnet, place: attic } }] }
    lacking: You must be with Linnet, she must be free to go, and the attic must not be next on Pottle's list.
    check: *back-stair
    retry: 1
    deed:
      text: "{actor} [hurry] Linnet up to the attic. She counts the stairs under her breath, and steps over the ninth"
      failed: "{actor} [tread] on the ninth stair, which goes off like a goose. They back away. Somewhere, the captain notes the time"
      past: "{actor} carried something tall and nervous upstairs"
    success:
      - move: { who: actor, to: attic }
      - move: { who: linnet, to: attic, stay: true }
      - { unmark: danger, mark: helped }
      - unmark: covered
    failure: *overheard
  to-cellar:
    label: Smuggle Linnet to the cellar
    group: Hide Linnet
    examples: [take linnet to the cellar, move linnet to the cellar, hide linnet in the cellar, spirit linnet to the cellar, lead linnet to the basement, bring linnet to the cellar, "linnet, come with me to the cellar", get linnet into the cellar, escort her to the cellar]
    needs:
      near: { who: actor, thing: linnet }
      not: { any: [{ marked: held }, { marked: due-cellar }, { at: { who: linnet, place: cellar } }] }
    lacking: You must be with Linnet, she must be free to go, and the cellar must not be next on Pottle's list.
    check: *back-stair
    retry: 1
    deed:
      text: "{actor} [hand] Linnet down into the cellar like a tray of glasses"
      failed: "{actor} [lift] the cellar flap, and it gets away. The bang brings down soot, and a line in the captain's notebook"
      past: "{actor} took a delivery down to the cellar"
    success:
      - move: { who: actor, to: cellar }
      - move: { who: linnet, to: cellar, stay: true }
      - { unmark: danger, mark: helped }
      - unmark: covered
    failure: *overheard
  trunk:
    label: Shut Linnet in the trunk
    group: Hide Linnet
    examples: [hide linnet in the trunk, put her in the trunk, pack her in the chest, bury her under the junk, get in the trunk]
    needs: { marked: due-attic, near: { who: actor, thing: linnet }, at: { who: linnet, place: attic }, not: { marked: covered } }
    lacking: The trunk is for when Linnet is in the attic, and Pottle is on his way there. Otherwise, go to her and smuggle her to another room.
    once: true
    check: { skill: Sleight of Hand, dc: 12 }
    deed:
      text: "{actor} [fold] Linnet into the trunk, and [lay] the stuffed pike on top. It should stand one search"
      failed: "{actor} [get] all of Linnet into the trunk but an elbow, and then all but a different elbow"
      past: "{actor} did some packing"
    success: &buried [{ mark: covered }, { unmark: danger, mark: helped }]
  coal:
    label: Bury Linnet in the coal
    group: Hide Linnet
    examples: [hide linnet in the coal, cover her with coal, shovel coal over her, put her under the coal heap, hide her behind the kegs]
    needs: { marked: due-cellar, near: { who: actor, thing: linnet }, at: { who: linnet, place: cellar }, not: { marked: covered } }
    lacking: The coal is for when Linnet is in the cellar, and Pottle is on his way there. Otherwise, go to her and smuggle her to another room.
    once: true
    check: { skill: Athletics, dc: 12 }
    deed:
      text: "{actor} [shovel] until there is nothing left of Linnet but a small voice, estimating the weight. It should stand one search"
      failed: "{actor} [heap] the coal up, and it slides off, leaving Linnet exactly as visible and much dirtier"
      past: "{actor} shifted half a ton of coal for no reason"
    success: *buried
  washing:
    label: Peg Linnet out with the washing
    group: Hide Linnet
    examples: [hide linnet in the washing, hide her behind the sheets, put her inside a sheet, wrap her in a sheet, hide her among the laundry]
    needs: { marked: due-garden, near: { who: actor, thing: linnet }, at: { who: linnet, place: garden }, not: { marked: covered } }
    lacking: The washing is for when Linnet is in the garden, and Pottle is on his way there. Otherwise, go to her and smuggle her to another room.
    once: true
    check: { skill: Insight, dc: 12 }
    deed:
      text: "{actor} [stand] Linnet inside a frozen nightgown, where Pottle could never bring himself to look. It should stand one search"
      failed: "{actor} [try] Linnet behind a sheet. With the moon behind it, it is as good as a portrait"
      past: "{actor} took an interest in the washing"
    success: *buried
  false-trail:
    label: Send Pottle after a false trail
    group: Mislead Pottle
    examples: [tell pottle she went down the street, lay a false trail, mislead pottle, send pottle the wrong way, she went that way, throw pottle off the scent, send him on a wild goose chase]
    needs: &can-mislead { near: { who: actor, thing: pottle }, not: { any: [{ marked: misled }, { marked: held }, { marked: called-off }] } }
    lacking: &no-misleading That takes Pottle, still looking for her, and with no other wrong idea in his head.
    once: true
    check: { skill: Deception, dc: 13 }
    retry: 3
    deed:
      text: "{actor} [mention] a flash of green in Eel Lane. Pottle will give up his next search to it, gladly"
      failed: "{actor} [mention] a flash of green in Eel Lane. Pottle is thrilled, but the captain asks how it was seen through a wall"
      past: "{actor} sent Pottle to Eel Lane"
    success: &put-off [{ mark: misled }]
    failure: [{ report: { of: actor, matter: wasting the watch's time, weight: 2 } }]
  boats:
    label: Get Pottle started on model boats
    group: Mislead Pottle
    examples: [stall pottle, keep pottle talking, delay pottle, ask pottle the difference between a ketch and a yawl, admire his model boats, buy her some time]
    needs: *can-mislead
    lacking: *no-misleading
    once: true
    check: { skill: Persuasion, dc: 15 }
    retry: 3
    deed:
      text: "{actor} [wonder] aloud what a yawl is. A terrible light comes into Pottle's face. He will miss his next search"
      failed: "{actor} [wonder] aloud what a yawl is. Pottle trembles all over, and says that he is on duty"
      past: "{actor} asked Pottle about boats, on purpose"
    success: *put-off
  cut-loose:
    # The double negative keeps a planner from having her caught in order to free her.
    label: Cut Linnet loose
    group: Hide Linnet
    examples: [free linnet, untie linnet, rescue linnet, cut the twine, undo the knots, help her escape, set her free]
    needs: { near: { who: actor, thing: bar }, not: { not: { marked: held } } }
    lacking: That is for when Pottle has her tied to the bar rail.
    once: true
    check: { skill: Sleight of Hand, dc: 15 }
    retry: 3
    deed:
      text: "{actor} [lean] on the bar, and [move] Pottle's knot from Linnet to the hatstand. The captain saw the leaning"
      failed: "{actor} [pick] at the twine. It is a rigger's knot, and the captain watches with interest"
      past: "{actor} was standing very near when the prisoner turned into a hatstand"
    success:
      - { unmark: held, mark: loosed }
      - mark: helped
      - move: { who: linnet, to: cellar, stay: true }
      - report: { of: actor, matter: a prisoner mislaid, weight: 4 }
    failure: [{ report: { of: actor, matter: fiddling with a prisoner, weight: 2 } }]

  # Two ways out of the house.
  bore-cask:
    label: Bore air holes in a cask
    group: Get her away
    examples: [drill holes in a barrel, prepare a cask, make air holes, get an empty keg ready, rig a barrel for linnet]
    needs: { near: { who: actor, thing: cellar } }
    lacking: The empties are in the cellar.
    once: true
    check: { skill: Sleight of Hand, dc: 11 }
    retry: 1
    deed:
      text: "{actor} [bore] six holes in the biggest empty, inside the O's of HOGSBOTTOM. The dray calls at half past eleven"
      failed: "{actor} [bore] a hole in one of the empties, and it is not one of the empties"
      past: "{actor} ventilated a cask"
    success: [{ mark: cask-ready }]
  ship:
    label: Send Linnet off on the dray
    group: Get her away
    examples: [put linnet in the cask, load her on the dray, roll the barrel out, ship her out with the empties, smuggle her out in a barrel]
    needs: { round: 14, marked: cask-ready, at: { who: linnet, place: cellar }, near: { who: actor, thing: linnet } }
    lacking: That takes a cask with air holes, Linnet in the cellar, and the dray, which calls at half past eleven.
    check: { skill: Deception, dc: 14 }
    retry: 1
    deed:
      text: "{actor} [roll] the cask up to the drayman, and [explain] that it is the dregs that are counting"
      failed: "{actor} [roll] the cask to the hatch, where it sneezes. The drayman says that he will do the others first"
      past: "{actor} returned an empty to Hogsbottom's, full"
    success: [{ mark: by-dray }, { mark: away }, { leave: linnet }]
  free-skylight:
    label: Work the skylight loose
    group: Get her away
    examples: [open the skylight, force the skylight, scrape the paint off the skylight, prise the window open, unstick the skylight]
    needs: { near: { who: actor, thing: attic } }
    lacking: The skylight is in the attic.
    once: true
    check: { skill: Investigation, dc: 12 }
    retry: 1
    deed:
      text: "{actor} [cut] round six coats of paint, and the skylight lifts. The moon will be off the roofs at half past eleven"
      failed: "{actor} [get] through the brown paint, and [discover] the blue"
      past: "{actor} aired the attic"
    success: [{ mark: skylight-ready }]
  roofs:
    label: See Linnet off over the roofs
    group: Get her away
    examples: [help linnet through the skylight, take her across the rooftops, boost her onto the roof, get her out by the skylight, escape over the roofs]
    needs: { round: 14, marked: skylight-ready, at: { who: linnet, place: attic }, near: { who: actor, thing: linnet } }
    lacking: That takes a loose skylight, Linnet in the attic, and no moon, which means half past eleven.
    check: { skill: Acrobatics, dc: 14 }
    retry: 1
    deed:
      text: "{actor} [walk] Linnet along forty feet of frozen ridge to the carrier's yard, and [come] back alone"
      failed: "{actor} [put] a foot on the slates, and one of them goes down to see Constable Dabb. Better wait"
      past: "{actor} was on the roof, admiring the frost"
    success: [{ mark: by-roofs }, { mark: away }, { leave: linnet }]

  # The ledger.
  ask-ledger:
    label: Talk Linnet out of the ledger
    group: The ledger
    examples: [ask linnet for the ledger, let me carry the ledger, trust me with the ledger, borrow the ledger, offer to look after the ledger, give me the ledger]
    needs: { marked: helped, holds: { who: linnet, item: ledger }, near: { who: actor, thing: linnet }, not: { marked: held } }
    lacking: Linnet will part with it only in private, and to somebody who has hidden her at least once.
    check: { skill: Persuasion, dc: 10 }
    retry: 1
    deed:
      text: "{actor} [hold] out a hand. Linnet lets go of the ledger one finger at a time"
      failed: "{actor} [hold] out a hand. Linnet gets as far as the third finger, and takes them all back"
      past: "{actor} borrowed some heavy reading"
    success:
      - put: { item: ledger, at: actor }
      - speak: { who: linnet, text: "It is only fish, without my key. If you took that down, and gave both to the captain, there would be no more Ferrymen." }
  swear:
    label: Take down Linnet's sworn key
    group: The ledger
    examples: [take linnet's statement, get linnet to swear to the ledger, have her explain the cipher, decode the ledger, write down the key to the cipher, ask her to testify]
    needs: { holds: { who: actor, item: ledger }, near: { who: actor, thing: linnet }, not: { marked: held } }
    lacking: That takes the ledger in your hands, and Linnet in private.
    once: true
    deed:
      text: "{actor} [write] on the flyleaf while Linnet dictates what each fish means. She signs it. Now it is fit for the captain"
      past: "{actor} took some dictation, about fish"
    success: [{ mark: sworn }]
  lay-ledger:
    label: Lay the ledger before the captain
    group: The ledger
    examples: [turn the ledger over to the watch, hand in the ledger, deliver the ledger to brack, expose the ferrymen, finish the ferrymen, present the evidence to brack]
    needs: { marked: sworn, holds: { who: actor, item: ledger }, near: { who: actor, thing: brack } }
    lacking: That takes the captain, the ledger, and Linnet's sworn key to it. Without the key it is a list of fish.
    once: true
    deed:
      text: "{actor} [put] the ledger on the bar, open at the flyleaf"
      past: "{actor} gave the captain the Ferrymen's ledger"
    success: [{ put: { item: ledger, at: brack } }, { mark: laid }]
  cook-book:
    label: Have Linnet cook a sham ledger
    group: The ledger
    examples: [forge a ledger, make a fake ledger, copy the ledger, ask linnet to fake a second book, cook the books]
    needs: { marked: helped, near: { who: actor, thing: linnet }, not: { marked: held } }
    lacking: Linnet would do it only in private, and for somebody who has hidden her at least once.
    once: true
    check: { skill: Persuasion, dc: 10 }
    retry: 1
    deed:
      text: "{actor} [supply] Tansy's fish orders and a black cover, and Linnet does the rest. Mr Tench will be at the garden wall from half past ten"
      failed: "{actor} [suggest] a book that does not quite add up. Linnet needs a moment"
      past: "{actor} took up bookbinding"
    success: [{ put: { item: sham, at: actor } }]

  # Selling her.
  sell-tip:
    label: Sell Pottle a false tip
    group: Sell her
    examples: [claim the reward with a lie, sell pottle a wrong address, con pottle out of the reward, sell the watch false information, swindle pottle]
    needs: *can-mislead
    lacking: *no-misleading
    once: true
    check: { skill: Deception, dc: 11 }
    retry: 1
    deed:
      text: "{actor} [sell] Pottle the belfry, for the full reward. He will give up his next search to it, and the captain has kept the receipt"
      failed: "{actor} [offer] Pottle the belfry. He is reaching for the reward when the captain coughs"
      past: "{actor} had the watch's reward for a belfry full of pigeons"
    success:
      - { mark: misled }
      - { mark: watch-paid, pay: { to: actor, coins: 6 } }
      - report: { of: actor, matter: the belfry, weight: 2 }
    failure: [{ report: { of: actor, matter: a tall story, weight: 1 } }]
  betray:
    label: Sell Pottle the truth
    group: Sell her
    examples: [betray linnet, turn linnet in, tell pottle where she really is, give linnet up for the reward, hand her over to the watch]
    needs: { round: 3, near: { who: actor, thing: pottle }, not: { any: [{ marked: held }, { marked: away }, { marked: loosed }, { marked: called-off }] } }
    lacking: That takes Pottle, his reward unpacked, and a Linnet who is still there to be sold.
    once: true
    deed:
      text: "{actor} [say] one word to Pottle, and [be] paid six coins for it. Bob puts down the glass"
      past: "{actor} sold Linnet to the watch"
    success:
      - { mark: watch-paid, pay: { to: actor, coins: 6 } }
      - mark: betrayed
      - trust: { who: bob, in: actor, by: -2 }
      - trust: { who: tansy, in: actor, by: -2 }
      - trust: { who: linnet, in: actor, by: -3 }
  sell-sham:
    label: Sell Mr Tench the sham
    group: Sell her
    examples: [sell the fake ledger to the ferrymen, pass the forgery over the wall, con tench, palm the sham off on the ferryman, sell him the copy]
    needs: { round: 8, holds: { who: actor, item: sham }, near: { who: actor, thing: garden }, not: &tench-gone { any: [{ marked: tench-taken }, { marked: ferrymen-paid }] } }
    lacking: That takes a sham ledger, and Mr Tench, who is behind the garden wall from half past ten until he gets what he came for.
    check: { skill: Deception, dc: 12 }
    retry: 1
    deed:
      text: "{actor} [pass] the sham over the wall. A match flares, a voice says “Haddock, quite so,” and twelve coins come back"
      failed: "{actor} [hold] up the sham. Mr Tench remembers it as thicker, and would like a little time to think"
      past: "{actor} sold the Ferrymen four years of fish orders"
    success: [{ remove: sham }, { mark: ferrymen-paid, pay: { to: actor, coins: 12 } }, { mark: tench-fooled }]
  sell-ledger:
    label: Sell Mr Tench the ledger
    group: Sell her
    examples: [sell the ledger to the ferrymen, pass the ledger over the wall, sell the real ledger, give the ferrymen their ledger back]
    needs: { round: 8, holds: { who: actor, item: ledger }, near: { who: actor, thing: garden }, not: *tench-gone }
    lacking: That takes the ledger, and Mr Tench, who is behind the garden wall from half past ten until he gets what he came for.
    deed:
      text: "{actor} [pass] the ledger over the wall. Twenty coins come back, with a compliments slip"
      past: "{actor} sold the Ferrymen their ledger"
    success:
      - remove: ledger
      - { mark: ferrymen-paid, pay: { to: actor, coins: 20 } }
      - mark: ledger-sold
      - trust: { who: linnet, in: actor, by: -3 }
      - report: { of: actor, matter: trading over the wall, weight: 3 }

  # The coat, and the prophecy.
  borrow-coat:
    label: Borrow Linnet's coat
    group: The coat
    examples: [ask linnet for her coat, swap coats with linnet, take off that coat, lend me your coat, give me the coat, get the coat off her]
    needs: { near: { who: actor, thing: linnet }, not: { any: [{ marked: held }, { marked: coat-off }] } }
    lacking: That takes Linnet, at liberty, with the coat still on her.
    check: { skill: Persuasion, dc: 9 }
    retry: 1
    deed:
      text: "{actor} [point] out that the prophecy says nothing about who is in the coat. Linnet checks the wording, and undoes the buttons"
      failed: "{actor} [ask] for the coat. Linnet quotes the temperature"
      past: "{actor} came by a green coat"
    success: [{ put: { item: coat, at: actor } }]
  stuff-coat:
    label: Stuff the coat with a bolster
    group: The coat
    examples: [make a dummy, build a decoy from the coat, dress the bolster in the coat, make a scarecrow, stuff the coat]
    needs: { holds: { who: actor, item: coat }, near: { who: actor, thing: attic } }
    lacking: That takes the green coat, and the bolster in the attic.
    check: { skill: Investigation, dc: 11 }
    retry: 1
    deed:
      text: "{actor} [button] the bolster into the coat, and [give] it a hunted look. By half past eleven Pottle will be tired enough"
      failed: "{actor} [button] the bolster into the coat. It looks like an alderman, and will have to be done again"
      past: "{actor} dressed a bolster"
    success: [{ remove: coat }, { put: { item: dummy, at: actor } }]
  plant-dummy:
    label: Let Pottle arrest the dummy
    group: The coat
    examples: [hand pottle the dummy, plant the dummy, give the dummy to pottle, turn in the dummy, pass the dummy off as linnet, prop the dummy where he will find it]
    needs: { round: 14, holds: { who: actor, item: dummy }, near: { who: actor, thing: pottle }, not: &has-prisoner { any: [{ marked: held }, { marked: called-off }] } }
    lacking: That takes a dummy, and Pottle with no prisoner. He will not be tired enough until half past eleven.
    check: { skill: Persuasion, dc: 12 }
    retry: 1
    deed:
      text: "{actor} [prop] the dummy in the shadows, and [gasp]. Pottle has it by the collar at once, and warns it that it need not say anything"
      failed: "{actor} [prop] the dummy in the shadows. Pottle begs its pardon, and asks if it has seen anybody"
      past: "{actor} got Pottle to arrest a bolster"
    success: [{ remove: dummy }, { mark: dummy-collared }, { mark: coat-collared }, { mark: called-off }]
  wear-coat:
    label: Give yourself up in the coat
    group: The coat
    examples: [put on the coat and surrender, pretend to be linnet, let pottle arrest me, i am linnet, impersonate linnet]
    needs: { round: 14, holds: { who: actor, item: coat }, near: { who: actor, thing: pottle }, not: *has-prisoner }
    lacking: That takes the green coat, and Pottle with no prisoner. He will not be tired enough until half past eleven.
    check: { skill: Deception, dc: 10 }
    retry: 1
    deed:
      text: "{actor} [turn] up the green collar, and [say] something about fractions. Pottle's hand comes down. The captain is not fooled, and makes a note"
      failed: "{actor} [turn] up the green collar. Pottle asks for seven eights, as a test, and the answer is too slow"
      past: "{actor} got arrested as Linnet, by request"
    success:
      - mark: self-collared
      - mark: coat-collared
      - { mark: called-off }
      - report: { of: actor, matter: being somebody else, weight: 5 }
  pin-wza:
    label: Get WZA's prophecy in writing
    group: The coat
    examples: [ask wza to write it down, make the wizard sign his prophecy, put it in writing, pin wza down, bet wza that he is wrong, challenge the prophecy]
    needs: { near: { who: actor, thing: wza }, not: { any: [{ marked: coat-burnt }, { marked: away }] } }
    lacking: That takes WZA, and a prophecy that has not failed yet. Afterwards he will only say that he meant something else.
    once: true
    deed:
      text: "{actor} [stand] over WZA until he has written it out, with no metaphors. Now, if that coat were to burn, or to leave some other way, he could be shown"
      past: "{actor} made WZA put a prophecy in writing"
    success: [{ put: { item: slip, at: actor } }, { mark: pinned }]
  burn-coat:
    label: Burn the green coat
    group: The coat
    examples: [throw the coat on the fire, put the coat in the hearth, destroy the coat, set fire to the coat, get rid of the coat]
    needs: { holds: { who: actor, item: coat }, near: { who: actor, thing: hearth }, not: { marked: coat-collared } }
    lacking: That takes the green coat, and the hearth.
    deed:
      text: "{actor} [put] the green coat on the fire, collar first. WZA happens to be looking the other way. The captain does not"
      past: "{actor} burnt a perfectly good coat, in a frost"
    success:
      - remove: coat
      - mark: coat-burnt
      - mark: prophecy-broken
      - trust: { who: linnet, in: actor, by: -1 }
      - report: { of: actor, matter: burning evidence, weight: 3 }
  show-wza:
    label: Show WZA that he was wrong
    group: The coat
    examples: [tell wza he was wrong, prove the wizard wrong, confront wza with the prophecy, your prophecy has failed, show wza the prophecy]
    needs: { all: [{ marked: pinned }, { marked: prophecy-broken }], near: { who: actor, thing: wza } }
    lacking: That takes WZA, his prophecy in writing, and a green coat that has burnt or left some other way.
    once: true
    deed:
      text: "{actor} [read] WZA his own words, and [tell] him where the coat is now. He opens his mouth to explain, and finds that he has signed that away"
      past: "{actor} proved WZA wrong, and he noticed"
    success:
      - mark: wza-wrong
      - speak: { who: wza, text: "I was wrong. So that is what it is like: a sort of draught. Then I might be wrong about Sunday. I had better not do anything clever." }

  # Mr Tench, and whoever is talking to him.
  bait:
    label: Lure Mr Tench over and collar him
    group: The Ferrymen
    examples: [wear the coat as bait, lure the ferryman with the coat, bait tench, walk the garden in the green coat, set a trap with the coat]
    needs: { round: 8, holds: { who: actor, item: coat }, near: { who: actor, thing: garden }, not: *tench-gone }
    lacking: That takes the green coat, and the garden after half past ten, with Mr Tench still behind the wall.
    check: { skill: Athletics, dc: 13 }
    retry: 1
    deed:
      text: "{actor} [stroll] the bean rows in the green coat. Mr Tench comes over the wall with a sack, and leaves in it, care of Constable Dabb"
      failed: "{actor} [stroll] the bean rows in the green coat. Mr Tench gets a leg over, feels the grip, and withdraws, less a boot"
      past: "{actor} put a Ferryman in his own sack"
    success: [{ mark: tench-taken }, { trust: { who: brack, in: actor, by: 1 } }]
    failure: &affray [{ report: { of: actor, matter: an affray in the beans, weight: 2 } }]
  hoot:
    label: Hoot twice and collar Mr Tench
    group: The Ferrymen
    examples: [hoot twice, give the signal, hoot like an owl, ambush tench, signal the ferryman and grab him, arrest tench, grab the ferryman]
    needs:
      round: 8
      any: [{ knows: { who: actor, fact: homie-leaks } }, { knows: { who: actor, fact: tansy-leaks } }, { knows: { who: actor, fact: pottle-leaks } }]
      near: { who: actor, thing: garden }
      not: *tench-gone
    lacking: Mr Tench is behind the garden wall from half past ten, and will show himself only for the green coat, or for a signal that somebody in the house knows.
    check: { skill: Athletics, dc: 11 }
    retry: 1
    deed:
      text: "{actor} [hoot] twice. A hat rises over the wall, and {actor} [take] what is under it by both ears, and [deliver] it to Constable Dabb"
      failed: "{actor} [hoot] twice, and [grab], and [be] left holding a very good hat. He will want that back"
      past: "{actor} caught a Ferryman by hooting"
    success: [{ mark: tench-taken }, { trust: { who: brack, in: actor, by: 1 } }]
    failure: *affray
  confront:
    label: Have a word with the informer
    group: The Ferrymen
    examples: [confront homie, have it out with tansy, make homie put it right, shame the informer, tell tansy about the pie boy, tell pottle who his well-wisher is, tell pottle he is being used, stop the leak]
    needs:
      any:
        - { knows: { who: actor, fact: homie-leaks }, near: { who: actor, thing: homie } }
        - { knows: { who: actor, fact: tansy-leaks }, near: { who: actor, thing: tansy } }
        - { knows: { who: actor, fact: pottle-leaks }, near: { who: actor, thing: pottle } }
    lacking: You would need to know who is talking to the Ferrymen, and to have them in front of you.
    once: true
    deed:
      text: "{actor} [take] somebody aside, and [mention] owls"
      past: "{actor} found out who was talking to the Ferrymen"
    success: [{ mark: leak-stopped }]

  # What the house does to help.
  tea:
    label: Press tea on the watch
    by: [bob]
    pastime: true
    once: true
    needs: { near: { who: actor, thing: pottle } }
    deed: { text: "{actor} [put] a pint of tea between Pottle and the stairs" }
  supper:
    label: Carry a supper past the watch
    by: [tansy]
    pastime: true
    once: true
    needs: { near: { who: actor, thing: pottle } }
    deed: { text: "{actor} [carry] a three-course supper past Pottle, under a cloth, whistling" }
  sweep:
    label: Sweep up the footprints
    by: [homie]
    pastime: true
    once: true
    needs: { near: { who: actor, thing: bar } }
    deed: { text: "{actor} [walk] backwards across the sawdust, dragging a sack over some narrow footprints" }
  clear-way:
    label: Clear the way to the door
    by: [wza]
    pastime: true
    once: true
    needs: { near: { who: actor, thing: bar } }
    deed: { text: "{actor} [move] two stools and an umbrella stand, leaving a clear path to the door, the width of a constable and a coat" }
  reread:
    label: Reread the warrant
    by: [brack]
    pastime: true
    once: true
    deed: { text: "{actor} [go] through the warrant again at arm's length, hoping for a spelling mistake" }

goals:
  rogue:
    goal: get Linnet away, and keep her ledger
    briefing: >-
      You have been hired to get her out, and your fee is the ledger. Keep her a room ahead of the search until half past eleven. Then
      there is the brewer's dray from the cellar, or the roofs from the attic, if you have made one ready.
    wins: { marked: away, holds: { who: player, item: ledger }, not: { blamed: player } }
    lines:
      - { text: Get Linnet out by dray or roofs, when: { marked: away } }
      - { text: Keep the ledger, when: { holds: { who: player, item: ledger } } }
      - { text: Escape the blame, when: { not: { blamed: player } } }
    wants:
      - { kind: achieve, that: { marked: away }, from: 14, urgent: true }
      - { kind: achieve, that: { any: [{ round: 14 }, { did: { who: actor, action: to-cellar, success: true } }] }, from: 11, urgent: true }
      - &keep-hidden { kind: achieve, that: { not: { any: [{ marked: danger, not: { marked: misled } }, { marked: held }] } }, urgent: true }
      - { kind: achieve, that: { holds: { who: actor, item: ledger } } }
      - { kind: achieve, that: { any: [{ marked: cask-ready }, { marked: skylight-ready }] } }
      - &stay-close { kind: achieve, that: { near: { who: actor, thing: linnet } } }
  guard:
    goal: keep Linnet free, collar the Ferrymen's man
    briefing: >-
      She might not see morning in those cells, so keep her a room ahead of the search. The one who belongs there is Mr Tench, who will be
      behind the garden wall from half past ten. He would come over for her coat, or for the signal of whoever is telling him things.
    wins: { all: [{ marked: tench-taken }, { marked: linnet-safe }], not: { blamed: player } }
    lines:
      - { text: Collar Mr Tench, when: { marked: tench-taken } }
      - &free { text: Keep Linnet free until midnight, when: { marked: linnet-safe } }
      - { text: Escape the blame, when: { not: { blamed: player } } }
    wants:
      - *keep-hidden
      - &head-start { kind: achieve, that: { marked: helped } }
      - { kind: achieve, that: { holds: { who: actor, item: coat } }, from: 2 }
      - { kind: achieve, that: { marked: tench-taken }, from: 8 }
      - *stay-close
  seer:
    goal: save Linnet, and keep the prophecy true
    briefing: >-
      Your master must not be wrong, and she must not be taken. Attend to the wording: he said the coat. Keep her a room ahead of the search,
      and after half past eleven let Pottle collar it with something else inside. There is a bolster in the attic, and there is you.
    wins: { all: [{ marked: coat-collared }, { marked: linnet-safe }], not: { blamed: player } }
    lines:
      - { text: Have Pottle collar the coat without her, when: { marked: coat-collared } }
      - *free
      - { text: Escape the blame, when: { not: { blamed: player } } }
    wants:
      - { kind: achieve, that: { marked: coat-collared }, from: 14, urgent: true }
      - *keep-hidden
      - *head-start
      - { kind: achieve, that: { any: [{ holds: { who: actor, item: dummy } }, { marked: coat-collared }] }, from: 2 }
      - *stay-close
  charlatan:
    goal: be paid by both sides, deliver her to neither
    briefing: >-
      Pottle carries a reward for news of her. The Ferrymen's Mr Tench, at the garden wall from half past ten, will pay for a ledger, or something
      like one. Collect from both, and keep her a room ahead of the search. A thing that has been delivered cannot be sold again.
    wins: { all: [{ marked: watch-paid }, { marked: ferrymen-paid }, { marked: linnet-safe }], not: { blamed: player } }
    lines:
      - { text: Collect the watch's reward, when: { marked: watch-paid } }
      - { text: Sell Mr Tench a ledger, when: { marked: ferrymen-paid } }
      - *free
      - { text: Escape the blame, when: { not: { blamed: player } } }
    wants:
      - *keep-hidden
      - *head-start
      - { kind: achieve, that: { did: { who: actor, action: cook-book, success: true } } }
      - { kind: achieve, that: { did: { who: actor, action: sell-tip, success: true } }, from: 2 }
      - { kind: achieve, that: { did: { who: actor, action: sell-sham, success: true } }, from: 8 }
      - *stay-close

setup:
  - put: { item: ledger, at: linnet, knownTo: [bob, homie, tansy, wza] }
  - put: { item: coat, at: linnet, knownTo: [bob, homie, tansy, wza] }
  - { unwant: { who: bob, kind: errand } }
  - { unwant: { who: brack, kind: expose } }
  - { unwant: { who: wza, kind: acquire } }
  - want: { who: bob, to: { kind: achieve, that: { did: { who: bob, action: tea } }, why: to slow the search down, from: 3, slack: 3 } }
  - want: { who: tansy, to: { kind: achieve, that: { did: { who: tansy, action: supper } }, why: because nobody can hide on an empty stomach, from: 5, slack: 2 } }
  - want: { who: tansy, to: { kind: errand, place: garden, rounds: 2, from: 8, slack: 4 } }
  - want: { who: homie, to: { kind: achieve, that: { did: { who: homie, action: sweep } }, why: having brought her here, from: 2, slack: 4 } }
  - want: { who: wza, to: { kind: achieve, that: { did: { who: wza, action: clear-way } }, why: so as to be right in comfort, from: 11, slack: 3 } }
  - want: { who: brack, to: { kind: achieve, that: { did: { who: brack, action: reread } }, why: because it stinks of the river, from: 8, slack: 4 } }

deals:
  twist:
    - id: homie-sold
      truth: "{homie} brought Linnet to the house, and then sold her to Mr Tench a room at a time, meaning to stop before it mattered."
      effects:
        - put: { item: iou, at: hearth, hidden: true }
        - learn: { fact: homie-leaks, who: [homie, wza], clues: [iou] }
        - want: { who: homie, to: { kind: errand, place: garden, rounds: 1, from: 11, slack: 1 } }
    - id: pie-boy
      truth: "{tansy} told nobody but the new pie boy, who was Mr Tench, and fifty."
      effects:
        - put: { item: bag, at: bar, hidden: true }
        - learn: { fact: tansy-leaks, who: [homie], clues: [bag] }
    - id: well-wisher
      truth: "{pottle} got his deductions from a Well-Wisher, and wrote back with all the news. The Well-Wisher was Mr Tench."
      effects:
        - put: { item: letter, at: bar, hidden: true }
        - learn: { fact: pottle-leaks, who: [wza], clues: [letter] }

hearing: { turns: 2 }

turn:
  round: 8
  cards:
    # These two come for whoever is doing too well.
    - id: pockets
      names: [bulge, inspection]
      urgent: true
      when: { holds: { who: player, item: ledger }, not: { marked: held } }
      text: >-
        Pottle has reached the paragraph on Bulges, and is going round the house with a tape measure. He puts his head in, looks at the
        ledger-shaped part of you, and unrolls it.
      lapsed: Pottle measures you, and finds you within tolerance.
      options:
        - id: juggle
          label: Keep it on the side that he is not
          examples: [hide the ledger behind my back, pass it from hand to hand, palm the ledger, turn round as he measures]
          check: { skill: Sleight of Hand, dc: 12 }
          suits: [rogue]
          text: He goes round you twice, and so does the ledger. He has you down as slightly concave.
          failed: It drops on his foot. You get it back, as your diary, but the captain is told about the fish.
          failure: &bulging [{ report: { of: player, matter: a bulge, weight: 3 } }]
        - id: corset
          label: Say that it is medical
          examples: [it is a back brace, lie to pottle, tell him it is a truss, bluff]
          check: { skill: Deception, dc: 11 }
          suits: [charlatan, seer]
          text: You begin on the symptoms. He is scarlet by the second, and gone by the third.
          failed: He has his first-aid badge, and has never heard of one with page numbers. It goes in the report.
          failure: *bulging
        - id: buy-off
          label: Give three coins to his boat fund
          examples: [bribe pottle, pay him, make a donation]
          needs: { coins: { who: actor, atLeast: 3 } }
          suits: [guard]
          text: He is so moved that he measures the door instead.
          success: [{ pay: { who: actor, to: pottle, coins: 3 } }]
      otherwise:
        label: Breathe in
        text: Fourteen inches by nine, with corners. He has no power to look, but he has a form.
        success: *bulging
    - id: cat
      names: [cat, alderman]
      urgent: true
      when: { holds: { who: player, item: coat }, not: { any: [{ marked: shaved }, { marked: held }] } }
      text: >-
        Alderman the cat has decided that he loves Linnet. He sits outside wherever she is, and says so. Pottle has looked up Animals,
        Behaviour Of, and has begun to follow him about.
      options:
        - id: scoop
          label: Carry the cat off
          examples: [pick up the cat, grab alderman, catch the cat, shut the cat in the pantry]
          check: { skill: Animal Handling, dc: 11 }
          suits: [guard, seer]
          text: It is like carrying a sack of fish hooks, but he goes. Pottle follows you both to the pantry, and searches that.
          failed: He pours out of your arms and goes back. Pottle glimpses a heel. She has had her one narrow escape, and the next will not be.
          failure: &glimpsed [{ mark: shaved }]
        - id: kipper
          label: Buy a kipper for Pottle's pocket
          examples: [feed the cat, lure the cat with fish, plant a kipper on pottle, bribe the cat]
          needs: { coins: { who: actor, atLeast: 3 } }
          suits: [rogue, charlatan]
          text: Tansy charges three coins. Pottle now follows the cat, who follows Pottle. It is a small circle, and they seem happy.
          success: [{ pay: { who: actor, to: tansy, coins: 3 } }]
      otherwise:
        label: Leave the cat to it
        text: Pottle glimpses a heel, going round a corner. She has had her one narrow escape, and the next will not be.
        success: *glimpsed
    - id: gurney
      names: [gurney, sergeant]
      when: { marked: held }
      text: >-
        Sergeant Gurney has come to take the prisoner off everybody's hands, early, by the river path. He has new boots on. Linnet says,
        quite quietly, that she remembers entering them.
      options:
        - id: stripes
          label: Ask to see his promotion
          examples: [challenge gurney, he is not a real sergeant, stand up to gurney, send him away, stop him]
          check: { skill: Intimidation, dc: 11 }
          suits: [guard, rogue]
          text: One stripe comes off in your hand. He remembers an appointment, and the captain looks thoughtfully at the boots.
          failed: He takes your name, and has to be sent home by the captain, who had hoped not to notice him.
          success: [{ trust: { who: brack, in: actor, by: 2 } }]
          failure: [{ report: { of: actor, matter: cheeking a sergeant, weight: 2 } }]
        - id: credit
          label: Tell Pottle that Gurney wants the credit
          examples: [warn pottle, it is your arrest pottle, set pottle on gurney]
          check: { skill: Persuasion, dc: 9 }
          suits: [seer, charlatan]
          text: Pottle recites paragraph sixty until Gurney goes away. It leaves him too hoarse for his next search.
          failed: Pottle says that it is a team effort. The captain has to send Gurney home herself, and does not thank you.
          success: [{ mark: misled }]
          failure: [{ trust: { who: brack, in: actor, by: -1 } }]
      otherwise:
        label: Let the watch sort it out
        text: The captain says midnight, and Gurney says that he can wait. Linnet has noticed who said nothing.
        success: [{ trust: { who: linnet, in: actor, by: -2 } }]
    - id: hiccups
      names: [hiccups, hiccup]
      when: { not: { marked: held } }
      text: >-
        Linnet has hiccups. In this frost they carry through the whole house, one every nine seconds, and Pottle has stopped with his
        finger in the air.
      options:
        - id: claim
          label: Claim the hiccups as your own
          examples: [hiccup loudly, pretend to have hiccups, it was me, cover the noise]
          check: { skill: Performance, dc: 11 }
          suits: [charlatan, seer]
          text: You keep it up for ten minutes, in time with her. Pottle holds your nose for you.
          failed: You come in late, and there are plainly two of you.
          failure: &two-of-you [{ report: { of: actor, matter: hiccuping in harmony, weight: 3 } }]
        - id: fright
          label: Frighten them out of her
          examples: [scare linnet, give her a fright, shout boo]
          suits: [guard, rogue]
          text: You call out, in lovely manners, that her boat is waiting. The hiccups stop. It will be some time before she forgives you.
          success: [{ trust: { who: linnet, in: actor, by: -2 } }]
      otherwise:
        label: Blame the pipes
        text: The house has no pipes. Pottle looks into it, and reports who said that it had.
        success: *two-of-you
    - id: page-forty
      names: [page, page forty]
      when: { not: { marked: held } }
      text: >-
        Homie finds you, and talks to your knees. Somebody he knows is on page forty, and would be glad if the ledger went no further.
        Otherwise that somebody might get nervous, and he chats when he is nervous.
      options:
        - id: promise
          label: Promise to lose page forty
          examples: [reassure homie, agree, tell him i will tear it out, calm homie down]
          check: { skill: Persuasion, dc: 10 }
          suits: [seer, charlatan, rogue]
          text: And forty-one, he says. In return he goes and confesses to Pottle, at length, to a crime in another town. That is one search missed.
          failed: He has made that promise himself, and knows how it sounds. He goes off and chats.
          success: *put-off
          failure: &chatted [{ report: { of: actor, matter: what Homie let slip, weight: 3 } }]
        - id: loom
          label: Make him more nervous of you
          examples: [threaten homie, tell him to keep his mouth shut, loom over him]
          suits: [guard]
          text: He sees the force of that. He will be as silent as the grave, and about as friendly.
          success: [{ trust: { who: homie, in: actor, by: -2 } }]
      otherwise:
        label: Promise nothing
        text: He quite understands. Shortly afterwards you hear him telling the captain how much he admires your way with stairs.
        success: *chatted
    - id: oath
      names: [oath, manual]
      text: >-
        Pottle has had an idea. He is going round with the Manual, asking everybody to put a hand on it and swear that they have hidden
        nobody. Bob was suddenly holding two trays. It is your turn.
      options:
        - id: perjure
          label: Swear it
          examples: [swear the oath, i swear, lie to pottle, put my hand on the manual]
          check: { skill: Deception, dc: 11 }
          suits: [rogue, charlatan]
          text: He thanks you with shining eyes, and gives you a coin out of Sundries. It is like kicking a duckling.
          failed: You swear that you have not hidden her. Nobody had said that it was a her.
          success: [{ pay: { to: actor, coins: 1 } }]
          failure: &unsworn [{ report: { of: actor, matter: the oath, weight: 3 } }]
        - id: quibble
          label: Query the wording
          examples: [quibble, argue about the oath, ask what hidden means, find a loophole]
          check: { skill: Insight, dc: 11 }
          suits: [seer, guard]
          text: You ask whether he wants you to swear that there is a Nobody, and that you have hidden him. He has to go and sit down, through his next search.
          failed: There is an appendix on people who query the wording.
          success: *put-off
          failure: *unsworn
      otherwise:
        label: Keep your hands in your pockets
        text: He writes “Hands unavailable”, and takes it to the captain.
        success: *unsworn

# Beats are tried in order, so one round can bring Pottle in, settle what he finds, take him back and name the next room.
beats:
  - when: { round: 1, at: { who: linnet, place: bar } }
    effects: [{ move: { who: linnet, to: attic, stay: true } }]
  - when: { round: 1 }
    effects:
      - enter: brack
      - enter: pottle
      - speak: { who: pottle, text: "Nobody move, please! I shall search alphabetically! Attic at ten, cellar at half past, garden at eleven, and then I use my initiative!" }
      - narrate: { text: "Pottle can be heard all over the house. When he comes to Linnet's room, she had better have been smuggled to another, or well buried, unless you can send him the wrong way." }
      - mark: due-attic
  - when: { round: 1, not: { round: 4 }, at: { who: linnet, place: attic } }
    effects: [{ mark: danger }]

  # Each twist has a sign.
  - when: { round: 3, marked: homie-sold }
    effects:
      - narrate: { text: "An owl calls twice in the lane, and Homie drops his mug. He has tar on his fingers, and has just pushed something behind a brick in the hearth." }
      - notice: { who: player, item: iou }
  - when: { round: 3, marked: pie-boy }
    effects:
      - narrate: { text: "That is Tansy's third delivery of pies tonight, and they smell of the river. She has tucked the bag behind the bar. There is writing on it." }
      - notice: { who: player, item: bag }
  - when: { round: 3, marked: well-wisher }
    effects:
      - narrate: { text: "Pottle keeps having ideas just after looking inside his helmet. A letter with a tarry thumbprint has fallen out of it, under the bar." }
      - notice: { who: player, item: letter }

  # These are props, read by a beat, because a bot would cross the house for a `clue` and leave Linnet to be found.
  - when: { holds: { who: player, item: iou } }
    effects: [{ learn: { fact: homie-leaks, who: [player] } }]
  - when: { holds: { who: player, item: bag } }
    effects: [{ learn: { fact: tansy-leaks, who: [player] } }]
  - when: { holds: { who: player, item: letter } }
    effects: [{ learn: { fact: pottle-leaks, who: [player] } }]

  # Each informer has a use.
  - when: { marked: leak-stopped, all: [{ marked: homie-sold }] }
    effects:
      - narrate: { text: "Homie admits nothing, for some time. Then he mentions that the skylight has come loose, that a cask has holes in it, and that Pottle is about to miss a search." }
      - mark: cask-ready
      - mark: skylight-ready
      - mark: misled
  - when: { marked: leak-stopped, all: [{ marked: pie-boy }], knows: { who: player, fact: tansy-leaks } }
    effects:
      - narrate: { text: "Tansy is mortified, and pays four coins towards your silence. She is then told, in strictest confidence, that Linnet is at the Duke's Arms. Pottle will spend his next search there." }
      - mark: misled
      - pay: { who: tansy, to: player, coins: 4 }
  - when: { marked: leak-stopped, all: [{ marked: well-wisher }] }
    effects:
      - narrate: { text: "Pottle smells the tar, and goes very quiet. The alphabet is orders, he says, but the next deduction that he is handed, he will eat." }
      - mark: chastened
      - trust: { who: pottle, in: player, by: 2 }

  # Talked into moving by herself, she stays moved.
  - when: { did: &sent { who: player, verb: persuade, target: linnet, plea: go, success: true }, at: { who: linnet, place: garden } }
    effects: [{ move: { who: linnet, to: garden, stay: true } }, { mark: helped }]
  - when: { did: *sent, at: { who: linnet, place: cellar } }
    effects: [{ move: { who: linnet, to: cellar, stay: true } }, { mark: helped }]

  # The searches.
  - when: { round: 4, not: &no-search { any: [{ marked: misled }, { marked: called-off }, { senseless: pottle }] }, all: [{ not: { round: 5 } }] }
    effects:
      - narrate: { text: "Ten o'clock. “A!” cries Pottle, and takes the attic stairs three at a time." }
      - move: { who: pottle, to: attic }
  - when: { round: 7, not: *no-search, all: [{ not: { round: 8 } }] }
    effects:
      - narrate: { text: "Half past ten. There being no room that begins with B but the one he started in, Pottle descends on the cellar." }
      - move: { who: pottle, to: cellar }
  - when: { round: 10, not: *no-search, all: [{ not: { round: 11 } }] }
    effects:
      - narrate: { text: "Eleven o'clock. Pottle marches into the garden, and orders the beans to stay where they are." }
      - move: { who: pottle, to: garden }
  - when: { round: 13, marked: due-attic, not: *no-search, all: &only-13 [{ not: { round: 14 } }] }
    effects: [{ narrate: { text: "Half past eleven. Pottle creeps up to the attic, saying “Creep” under his breath." } }, { move: { who: pottle, to: attic } }]
  - when: { round: 13, marked: due-cellar, not: *no-search, all: *only-13 }
    effects: [{ narrate: { text: "Half past eleven. Pottle takes the cellar by surprise, and the last four steps by accident." } }, { move: { who: pottle, to: cellar } }]
  - when: { round: 13, marked: due-garden, not: *no-search, all: *only-13 }
    effects: [{ narrate: { text: "Half past eleven. Pottle surrounds the garden." } }, { move: { who: pottle, to: garden } }]
  - when: { round: 15, marked: due-attic, not: *no-search, all: &only-15 [{ not: { round: 16 } }] }
    effects: [{ narrate: { text: "Ten to midnight. Pottle goes at the attic like a terrier at a sofa." } }, { move: { who: pottle, to: attic } }]
  - when: { round: 15, marked: due-cellar, not: *no-search, all: *only-15 }
    effects: [{ narrate: { text: "Ten to midnight. Pottle goes down the cellar steps without using any." } }, { move: { who: pottle, to: cellar } }]
  - when: { round: 15, marked: due-garden, not: *no-search, all: *only-15 }
    effects: [{ narrate: { text: "Ten to midnight. Pottle bursts into the garden with his whistle already going." } }, { move: { who: pottle, to: garden } }]
  - when: { round: 4, marked: misled, not: { round: 5 } }
    effects: [{ narrate: { text: "Ten o'clock, and Pottle is otherwise engaged. He ticks off the attic anyway, to keep the list tidy." } }, { unmark: misled }]
  - when: { round: 7, marked: misled, not: { round: 8 } }
    effects: [{ narrate: { text: "Half past ten comes and goes, and the cellar with it. Pottle has had more important things to be wrong about." } }, { unmark: misled }]
  - when: { round: 10, marked: misled, not: { round: 11 } }
    effects: [{ narrate: { text: "Eleven strikes. Pottle, who has been busy, looks at the garden through the keyhole and calls it done." } }, { unmark: misled }]
  - when: { round: 13, marked: misled, not: { round: 14 } }
    effects: [{ narrate: { text: "Half past eleven, and no search. Pottle's initiative has been spent elsewhere." } }, { unmark: misled }]
  - when: { round: 15, marked: misled, not: { any: [{ round: 16 }, { marked: called-off }] } }
    effects: [{ narrate: { text: "Ten to midnight. Pottle remembers the last search, looks at the clock, and makes a small noise like a hinge." } }, { unmark: misled }]

  # What he finds. She has one narrow escape in her, and no more.
  - when:
      any:
        - { marked: betrayed }
        - &cornered { marked: shaved, near: { who: pottle, thing: linnet }, not: { any: [{ marked: covered }, { marked: called-off }, { senseless: pottle }] } }
        - &walked-in { near: { who: linnet, thing: bar }, round: 2, not: { marked: called-off } }
      not: { any: [{ marked: loosed }, { marked: away }] }
    effects:
      - narrate: { text: "A whistle, a scuffle, and a voice saying “Oh, well done, me!” Pottle has Linnet. He ties her to the bar rail with rigging twine, until midnight, and goes back to his list. Twine can be cut." }
      - &to-the-rail { move: { who: linnet, to: bar, stay: true } }
      - { mark: held, unmark: danger }
      - { mark: shaved, unmark: covered }
      - speak: { who: linnet, text: "It is quite all right. I had allowed for it." }
  - when: { marked: loosed, any: [*cornered, *walked-in], not: { marked: away } }
    effects:
      - narrate: { text: "Pottle has Linnet again. This time he uses all the twine, and sits on the end." }
      - *to-the-rail
      - { mark: held, unmark: danger }
  - when: { all: [{ at: { who: pottle, place: attic } }, { at: { who: linnet, place: attic } }], not: &no-bolt { any: [{ marked: shaved }, { marked: covered }, { marked: called-off }] } }
    effects:
      - narrate: { text: "A rumble in the wall: Linnet has gone down the laundry chute to the cellar. Pottle is left holding a shoe. She will not be so lucky twice." }
      - move: { who: linnet, to: cellar, stay: true }
      - mark: shaved
  - when: { all: [{ at: { who: pottle, place: cellar } }, { at: { who: linnet, place: cellar } }], not: *no-bolt }
    effects:
      - narrate: { text: "A rattle of coal: Linnet has gone up the chute to the garden. Pottle is left holding a shoe. She will not be so lucky twice." }
      - move: { who: linnet, to: garden, stay: true }
      - mark: shaved
  - when: { all: [{ at: { who: pottle, place: garden } }, { at: { who: linnet, place: garden } }], not: *no-bolt }
    effects:
      - narrate: { text: "A scrabbling of ivy: Linnet has gone up the wall and in under the attic eaves. Pottle is left holding a shoe. She will not be so lucky twice." }
      - move: { who: linnet, to: attic, stay: true }
      - mark: shaved
  - when: { marked: covered, near: { who: pottle, thing: linnet }, at: { who: linnet, place: attic } }
    effects: [{ narrate: { text: "Pottle searches the whole attic, and sits on the trunk to write “Nobody”. The trunk corrects his spelling, but very softly." } }, { unmark: covered }]
  - when: { marked: covered, near: { who: pottle, thing: linnet }, at: { who: linnet, place: cellar } }
    effects: [{ narrate: { text: "Pottle looks at the coal, and at his white gloves. He asks it to come out, and takes its silence as a statement." } }, { unmark: covered }]
  - when: { marked: covered, near: { who: pottle, thing: linnet }, at: { who: linnet, place: garden } }
    effects: [{ narrate: { text: "Pottle comes face to face with the nightgown, shuts his eyes, salutes it, and walks into the water butt." } }, { unmark: covered }]

  # He reports back, and names the next room.
  - when: { round: 4 }
    effects:
      - &back { move: { who: pottle, to: bar } }
      - { unmark: due-attic, mark: due-cellar }
      - &all-clear { unmark: danger }
      - unmark: covered
      - narrate: { text: "Next on the list is the cellar, at half past ten." }
  - when: { round: 4, at: { who: linnet, place: cellar }, not: { any: [{ round: 7 }, { marked: covered }, { marked: misled }] } }
    effects: [{ mark: danger }]
  - when: { round: 7 }
    effects:
      - *back
      - { unmark: due-cellar, mark: due-garden }
      - *all-clear
      - unmark: covered
      - narrate: { text: "Next on the list is the garden, at eleven. Behind its wall, somebody with lovely manners has begun to wait. That is Mr Tench, of the Ferrymen." }
  - when: { round: 7, at: { who: linnet, place: garden }, not: { any: [{ round: 10 }, { marked: covered }, { marked: misled }] } }
    effects: [{ mark: danger }]
  - when: { round: 10 }
    effects:
      - *back
      - unmark: due-garden
      - *all-clear
      - unmark: covered
  - when: { round: 10, at: { who: linnet, place: attic }, not: &not-11 { any: [{ round: 11 }, { marked: chastened }] } }
    effects: [{ narrate: { text: "Somebody has been talking. Pottle announces a deduction: the attic, at half past eleven. He is right." } }, { mark: due-attic }, { mark: danger }]
  - when: { round: 10, at: { who: linnet, place: cellar }, not: *not-11 }
    effects: [{ narrate: { text: "Somebody has been talking. Pottle announces a deduction: the cellar, at half past eleven. He is right." } }, { mark: due-cellar }, { mark: danger }]
  - when: { round: 10, at: { who: linnet, place: garden }, not: *not-11 }
    effects: [{ narrate: { text: "Somebody has been talking. Pottle announces a deduction: the garden again, at half past eleven. He is right." } }, { mark: due-garden }, { mark: danger }]
  - when: { round: 10, marked: chastened, not: { any: [{ round: 11 }, { marked: held }] } }
    effects: [{ narrate: { text: "Pottle is handed a note with a deduction in it, and eats it. There will be no search at half past eleven." } }, { unmark: chastened }]
  - when: { round: 13 }
    effects:
      - *back
      - { unmark: due-attic }
      - { unmark: due-cellar }
      - { unmark: due-garden }
      - *all-clear
      - unmark: covered
      - narrate: { text: "Hogsbottom's dray pulls up at the cellar hatch, and the moon goes off the roofs." }
  - when: { round: 13, not: { any: [{ round: 14 }, { marked: held }] } }
    effects: [{ narrate: { text: "Pottle is tired enough by now to arrest anything green." } }]
  - when: { round: 13, at: { who: linnet, place: attic }, not: &not-14 { any: [{ round: 14 }, { marked: chastened }] } }
    effects: [{ narrate: { text: "Dust is sifting through the ceiling. He will make one last search, of the attic, at ten to midnight." } }, { mark: due-attic }, { mark: danger }]
  - when: { round: 13, at: { who: linnet, place: cellar }, not: *not-14 }
    effects: [{ narrate: { text: "Something under the floor is counting. He will make one last search, of the cellar, at ten to midnight." } }, { mark: due-cellar }, { mark: danger }]
  - when: { round: 13, at: { who: linnet, place: garden }, not: *not-14 }
    effects: [{ narrate: { text: "The garden is breathing out little clouds. He will make one last search there, at ten to midnight." } }, { mark: due-garden }, { mark: danger }]
  - when: { round: 13, marked: chastened, not: { any: [{ round: 14 }, { marked: held }] } }
    effects: [{ narrate: { text: "He has put his chalk away, though. There will be no last search." } }]
  - when: { round: 15 }
    effects: [*back, { unmark: due-attic }, { unmark: due-cellar }, { unmark: due-garden }, *all-clear]

  - when: { any: [{ marked: away }, { marked: called-off }] }
    effects: [*all-clear]

  # The ledger and the prophecy.
  - when: { holds: { who: linnet, item: ledger } }
    effects: [{ put: { item: ledger, at: linnet, knownTo: [player] } }]
  - when: { holds: { who: linnet, item: coat } }
    effects: [{ put: { item: coat, at: linnet, knownTo: [player] } }]
  - when: { not: { holds: { who: linnet, item: coat } } }
    effects: [{ mark: coat-off }]
  - when: { round: 2 }
    effects: [{ speak: { who: brack, text: "For the record, I would sooner have the ledger than the woman. With her sworn key to it, I could drain that river." } }]
  - when: { round: 5, not: { marked: pinned } }
    effects: [{ narrate: { text: "WZA can be heard explaining that last year's flood did come, in a sense. Bob remarks that somebody ought to get tonight's prophecy in writing." } }]
  - when: { holds: { who: brack, item: ledger }, not: { marked: sworn } }
    effects:
      - speak: { who: brack, text: "This is a list of fish. Bring it back with a sworn key, and I have not seen it." }
      - put: { item: ledger, at: player }
  - when: { marked: sworn, holds: { who: brack, item: ledger } }
    effects:
      - mark: ferrymen-broken
      - narrate: { text: "The captain reads one page, and changes from pencil to ink. Constable Wren is sent running. By morning there will be no Ferrymen." }
      - speak: { who: brack, text: "Nine years I have waited. But this is dated tonight, so you have been harbouring her. I must write that down. Sorry." }
      - report: { of: player, matter: harbouring a witness, weight: 4 }
      - trust: { who: brack, in: player, by: 2 }
      - trust: { who: homie, in: player, by: -1 }
  - when: { holds: { who: pottle, item: dummy } }
    effects:
      - speak: { who: pottle, text: "You've dropped your friend! I can't arrest people who are handed in. I have to come upon them, when I'm tired." }
      - put: { item: dummy, at: player }
  - when: { marked: away, holds: { who: linnet, item: coat } }
    effects: [{ mark: prophecy-broken }, { narrate: { text: "The green coat has left the house, and not by the front door. WZA has not noticed." } }]

  # Midnight.
  - when: { round: 16, marked: held, not: { any: [{ marked: coat-burnt }, { holds: { who: linnet, item: coat } }] } }
    effects: [{ narrate: { text: "Pottle tracks down the green coat, and helps his prisoner into it. It is in the description." } }, { remove: dummy }, { put: { item: coat, at: linnet } }]
  - when: { round: 16, marked: held, not: { marked: coat-burnt } }
    effects:
      - narrate: { text: "The temple bell begins. On the last stroke the green coat goes out by the front door, with Pottle's hand on its collar and Linnet inside it." }
      - speak: { who: wza, text: "There. I do wish that it were ever any pleasure." }
      - mark: wza-right
  - when: { round: 16, marked: held }
    effects: [{ mark: linnet-taken }, { leave: linnet }, { leave: pottle }]
  - when: { round: 16, marked: coat-collared }
    effects:
      - narrate: { text: "On the stroke of midnight Pottle marches the green coat out by the front door, by the collar. Under the street lamp he has a proper look, and brings it back." }
      - speak: { who: wza, text: "To the letter. I never said that it would be any use to him." }
      - mark: wza-right
  - when: { round: 16, not: { any: [{ marked: wza-right }, { marked: wza-wrong }] } }
    effects: [{ speak: { who: wza, text: "I said midnight. I do not believe that I said which. And in a sense, are we not all a coat?" } }]
  - when: { round: 16, not: { any: [{ marked: held }, { marked: away }] } }
    effects:
      - narrate: { text: "The warrant is dead. Linnet comes out, brushes herself down, and asks Constable Dabb the way to the carrier's. He carries her bag." }
      - leave: linnet
  - when: { any: [{ marked: away }, { round: 16 }], not: { marked: held } }
    effects: [{ mark: linnet-safe }]

endings:
  - id: obstruction
    title: O for Obstruction
    when: { blamed: player, marked: linnet-safe }
    text: Somebody has to go in the book, and it is you. Some weeks later a packet of seeds reaches you, from a hill, with a receipt for one night.
  - id: next-door
    title: Adjoining Rooms
    when: { blamed: player }
    text: They put you in the cell next to hers. You sing until dawn, so that nobody can come quietly to the back window. It is the only thing tonight that works.
  - id: drained
    title: A List of Fish
    when: { marked: ferrymen-broken }
    text: By dawn there are fourteen men in the cells, saying please, and six boats tied up with rigging twine. The captain starts a new notebook. All along the river, people wake up owing nothing, and cannot think what the feeling is.
  - id: surprised
    title: A Sort of Draught
    when: { marked: wza-wrong }
    text: WZA sits up late with the slip of paper, being wrong. Towards two he asks Bob what is for breakfast, and actually waits for the answer.
  - id: six-coins
    title: Six Coins
    when: { all: [{ marked: betrayed }, { marked: linnet-taken }] }
    text: The captain sits outside the cell all night with a chair and a crossbow, so it is not as bad as it might be. You count the reward. Linnet could have told you what it came to.
  - id: both-sides
    title: Double Entry
    when: { all: [{ marked: watch-paid }, { marked: ferrymen-paid }, { marked: linnet-safe }] }
    text: You have sold one woman twice, and she is still at liberty. When Linnet hears how it was done she is shocked, and then asks to see the figures, and then says that it is rather beautiful.
  - id: to-the-letter
    title: To the Letter
    when: { all: [{ marked: coat-collared }, { marked: linnet-safe }] }
    text: The coat is released without charge. Linnet is ten miles uphill, and WZA has still never been wrong. He looks at you over his brandy, as one forger at another.
  - id: landed
    title: One Tench, Landed
    when: { all: [{ marked: tench-taken }, { marked: linnet-safe }] }
    text: The cell that was got ready for Linnet goes to Mr Tench, and the captain nails up the back window herself. Pottle is allowed to hold the collar for a bit.
  - id: empties
    title: Returned Empty
    when: { marked: by-dray }
    text: At the top of Hogsbottom's hill a cask gets off the dray, and thanks the driver. She has counted the bumps, and will be writing to the parish.
  - id: slates
    title: Four Hundred and Six Slates
    when: { marked: by-roofs }
    text: Two lines of footprints go along the ridge, and one comes back. The sun has them off by nine, ten minutes before Pottle gets to R for Roof.
  - id: outlasted
    title: Time, Please
    when: { marked: linnet-safe }
    text: Pottle's report runs to nineteen pages, and proves that there was nobody in the house. The captain reads it twice, for pleasure.
  - id: coatless
    title: In Her Shirtsleeves
    when: { marked: coat-burnt }
    text: She goes to the cells through the frost with no coat on. You have made a prophecy fail, and the only person who has noticed is cold.
  - id: as-foretold
    title: As Foretold
    text: The captain sits outside the cell all night, and sends Linnet upriver at dawn, alive and saying nothing. Pottle has his first arrest, and cannot think why it will not go down.

hints:
  - id: fugitive-danger
    when: { marked: danger }
    text: Pottle is bound for Linnet's room. Go to her and smuggle her elsewhere, or bury her, or mislead him.
  - id: fugitive-held
    when: { marked: held }
    text: She is not gone until midnight. You can cut her loose at the bar, once.
  - id: fugitive-ledger
    when: { holds: { who: player, item: ledger } }
    text: With Linnet's sworn key, that ledger would finish the Ferrymen. The captain would ask where you got it.
  - id: fugitive-prophecy
    when: { round: 6, not: { marked: pinned } }
    text: WZA could be proved wrong. Get it in writing, see that the coat cannot go as he said, and show him.

words:
  premise: ["a fantasy tavern called The Tipsy Gnome, on a night of hard frost, while the watch searches it for a runaway book-keeper whom the house is hiding"]
  plea.desist: [give it up]
  guest.entrance: ["{who} comes in, stamping off the frost."]
  vision.empty: ["Nothing. The rest of the night is a constable opening cupboards."]
  example.claim: ['"Homie is selling Linnet"']
  example.fates: ['"Pottle goes to the cellar" or "Tansy goes to the garden"']
  help.rules:
    - A move takes ten minutes, and everyone else moves too. Looking, gestures, questions and small talk are free.
    - Pottle searches the attic at ten, the cellar at half past and the garden at eleven. After that he goes where she is, and says so first.
    - Move Linnet, bury her, or mislead him. She can bolt once; the second time he has her.
    - The captain notes every blunder, and adds them up at midnight. Six is an arrest.
  help.examples:
    - smuggle linnet to the garden · shut linnet in the trunk · bury her in the coal · cut linnet loose
    - send pottle after a false trail · get pottle started on model boats · sell pottle a false tip
    - borrow linnet's coat · talk linnet out of the ledger · take linnet's statement · get the prophecy in writing
    - ask linnet about the ledger · search the hearth · look at the warrant · see the future
    - look · inventory · who · journal · again · wait until eleven
  entered: ["{actor} [come] in, in a cloud of {actor.their} own breath.", "The cold comes in, and {actor} with it."]
  left: ["And {actor} [be] gone, into the frost.", "The night takes {actor.object}, too."]
  waited.you:
    - You listen to the house, which has never had so many noises in it.
    - You avoid looking at the ceiling, and then at the floor, which leaves very little.
    - You arrange your face like that of somebody with no lodgers.
    - You watch the frost add a frond to the window.
    - You count something, and see why she does it.
    - You keep still. It is the fashion tonight.
    - You rehearse the words “Who, officer?”
    - You blow on your fingers, innocently.
  waited.poised: ["{actor} [listen] for boots.", "{actor} [measure] the distance to the back stair."]
  hearing: ["{actor} [fold] up the warrant, [call] the house to the bar, and [turn] to the page headed Obstruction."]
  judged: ["{actor} [rule] a line. On {grounds}, {target} [be] under arrest."]
  judged.nobody: ["{actor} [add] up the page, and [find], with some relief, that it does not come to an arrest."]

voices:
  bob:
    hello:
      - "Evening, {name}. Just the usual crowd tonight. Count them as often as you like, but not aloud."
      - "Come in to the warm. Mind the ninth stair, if you should happen to be carrying anybody."
    chat:
      - "I've had customs men through a ship quicker than this, and found less."
      - "Cold enough to crack a keg. I hope everybody in the house has a blanket. Everybody."
      - "I've never lied to the watch. I've been topping up their tea at the time."
    mull.stranger:
      - "If you're stretching your legs, {name}, the back stair goes everywhere. Two can use it."
      - "That lad will talk boats till the candles drown. I only mention it."
      - "Somebody should get the wizard to write one down, for once."
    mull.late:
      - "I've never been so fond of that clock. Come on, old girl."
    about.linnet:
      - "Never heard of her. She takes it with no sugar."
      - "Anybody who comes in at that door is a guest until they go out of it. Maren's rule."
    about.pottle:
      - "A good lad. It's like being searched by a spaniel."
      - "Ask him what a yawl is, and take a cushion."
    about.ledger:
      - "I expect half my customers are in it. It's the only slate in town longer than mine."
    about.coat:
      - "A good coat, that. It would hang just as well on a bolster."
    saw.judge:
      - "You're early, Captain. And you've brought the puppy."
    do.tea:
      - "You can't search on a dry throat, Constable. Careful, it's hot. It'll be hot for some time."
  homie:
    hello:
      - "Evening. I've been here all night and so has nobody else."
      - "{name}! Stand there, would you? There's a footprint."
    chat:
      - "Funny being in a search and not being it. I don't know what to do with my hands."
      - "I'm in removals. Sometimes it's wardrobes, sometimes it's got opinions."
      - "Best place to hide a thing is where they've just looked. So I've read."
    mull.stranger:
      - "Those empties go back at half past eleven. Roomy, they are. Stuffy, without holes."
      - "That skylight's only paint, friend. I've never been through it twice."
    mull.late:
      - "Is that clock slow? I may have had a bit out of it."
    about.linnet:
      - "She used to put 'Sorry' on my final demands. Very small, in the margin."
      - "I didn't bring her. I was walking in front of her, and we both stopped."
    about.pottle:
      - "I've had his watch three times. It's no fun, he thanks you."
    about.ledger:
      - "Dull read. I'd skip from thirty-nine to forty-two."
    about.coat:
      - "Two pockets. I don't know how people live."
    saw.judge:
      - "A search! And not of me! I hardly know where to look."
    do.sweep:
      - "Just tidying. I've always been a martyr to sawdust."
  wza:
    hello:
      - "Good evening. You are about to try something. Do; it passes the time until I am right."
      - "Ah, {name}. Front door, midnight, collar. I say it so that you can get a good seat."
    chat:
      - "I once foretold a tall stranger, and a short friend came. It was a matter of distance."
      - "People have said that I was wrong. In every instance they had misheard."
      - "I see tomorrow's fire as plainly as tonight's coat. I have been thinking what to do about it."
    mull.stranger:
      - "You may have it in writing, if you doubt me. Nobody has ever been so rude."
      - "I saw the coat very clearly. I do not say that I looked at the face."
    mull.late:
      - "Somebody might get the door. No, not yet."
    about.linnet:
      - "She asked for my margin of error. I had to have the term explained."
    about.pottle:
      - "His is the only mind that I can read from the street."
    about.ledger:
      - "A book of things that have already happened. I cannot see the appeal."
    about.coat:
      - "It goes out by the front door. It is practically there now."
    about.slip:
      - "My signature, yes. I do not see what harm it can do."
    saw.judge:
      - "That is the hand, on the end of that constable. I would know it anywhere."
    do.clear-way:
      - "Do not mind me. It saves somebody a shin, at midnight."
  tansy:
    hello:
      - "Hello, my duck! There's nobody here! Isn't it exciting?"
      - "{name}! I've not said a word, and it's coming out in a rash!"
    chat:
      - "I've laid for one fewer than there are, to throw them off!"
      - "My washing's froze so hard you could stand a person in it. A thin one! For instance!"
      - "Two hours I've kept a secret! It's like holding a hot dish with nowhere to put it down!"
    mull.stranger:
      - "If you see nobody, {name}, ask if she wants custard."
      - "You look like a spare ladle, stood there. Go and be on some stairs!"
    mull.late:
      - "Nearly midnight, and then I can tell everybody!"
    about.linnet:
      - "Who? Thin as a rasher, poor lamb, whoever she isn't!"
      - "She counted my peas! Nobody's ever taken such an interest!"
    about.pottle:
      - "I knew him when he was in a pram, and he was directing traffic from it!"
    about.ledger:
      - "All perch and pike, and not one recipe!"
    about.coat:
      - "Green as a gooseberry! You could see it from the moon!"
    saw.judge:
      - "Captain! What a surprise! We were all just not doing anything!"
    do.supper:
      - "It's for the cat! He likes a napkin!"
  brack:
    hello:
      - "Evening. I am here to find somebody. I have put Pottle on it. Draw your own conclusions."
      - "{name}. Do not tell me anything. I would have to know it."
    chat:
      - "Complaint of theft, one book. Complainants, fourteen, all in the same handwriting."
      - "I could have brought Wren. Wren would have found her by now. Wren is busy."
      - "I am supervising. It is done facing this wall."
    mull.stranger:
      - "What I hear on the stairs, I write down. Six marks is an arrest. Walk lightly."
      - "A ledger is paper. A ledger with a sworn key is a witness. I am thinking aloud."
    mull.late:
      - "This warrant turns into a spill for my pipe very shortly. I must take up the pipe."
    about.linnet:
      - "Pym, Linnet. The only witness I ever had, and I am sent to put her where they can reach."
    about.pottle:
      - "He will search every room exactly when he says. I have never been so grateful for it."
    about.ledger:
      - "Bring it to me sworn, and I will have fourteen men in by breakfast. I shall have to ask how you came by it."
    about.coat:
      - "Description reads: coat, green. I was not going to press for more."
    do.reread:
      - "Correct in every particular. Crooks can afford clerks."
  linnet:
    no:
      - "Not on my own, and not for the asking. If I am to go anywhere, I shall have to be smuggled."
    about.ledger:
      - "Hide me once, and I might let you hold it. Take down my key, and the captain could hang a fleet with it."
      - "Eleven years, and not a blot. It is a wicked book, and I am so proud of it."
    about.coat:
      - "I bought it so as to be noticed, once. It has been a long time paying out."
    about.attic:
      - "One trunk, one bolster, one skylight. The skylight has possibilities."
    about.cellar:
      - "Half a ton of coal and nine empties. I would fit either, at a loss."
    about.garden:
      - "There is a wall, and after half past ten there is Mr Tench. I prefer the washing."
    mull.stranger:
      - "He does each room once, and then he thinks. It is the second part that I had not budgeted for."
  pottle:
    chat:
      - "There's a six-coin reward! I've got it in my sock!"
      - "Everybody's being so helpful! They keep standing in doorways to show me where they are!"
    mull.stranger:
      - "If you were a book-keeper, {name}, where would you keep yourself?"
    about.ledger:
      - "One book, black! The owners are beside themselves. They've offered to drag the river, in advance!"
    about.coat:
      - "Coat, green, with person in! That's the whole description, and I shall stick to it!"
    about.attic:
      - "A! Ten o'clock sharp!"
    about.cellar:
      - "C! Half past ten! Don't tell anybody down there!"
    about.garden:
      - "G! Eleven! It could be K for Kitchen, but I've made a ruling!"
