words: [gruff, gruffness, blunt, bluntness, stoic, stoicism, terse, curt, taciturn, laconic, grumpy, grumbling, grouchy, surly, dour, stern, brusque, stubborn, grizzled, cantankerous, curmudgeon, crusty, grim, gravelly, angry, fierce, brash, tough, irritable, hostile, aggressive, rude, violent, brooding, strict, hot-headed]
secrets:
  - { name: weddings, text: "[cry] at weddings, and [go] to strangers' on purpose" }
  - { name: knitting, text: "[knit] little coats for lambs, and [deliver] them by night" }
  - { name: goose, text: "bought a goose for {who.their} dinner six years ago, and now [read] to it" }
fear: "[fear] being thanked in public, with a speech"
voice:
  signal:
    - "Right."
    - "Sat long enough."
    - "Won't like this. Never do."
  distract:
    - "Behind you. Not saying it twice."
    - "That shelf's crooked. Look at it. Disgrace."
    - "Something over there wants staring at, {name}. Your turn."
  din:
    - "Oi! This way! I'm being lively!"
    - "Look at me, the lot of you! Get it over with!"
  brawl:
    - "Tried words. Used both."
    - "Stand still, {name}. I'll pick you up after."
  leave:
    - "Going. Don't wave."
    - "That's enough people. Wrap up warm, the lot of you."
  errand:
    - "Off to {place}. Don't keep me company."
    - "Going to {place}. Hear there's less talking."
  serve:
    - "Drink. Don't make a thing of it."
    - "Here. Sick of looking at you thirsty."
    - "Yours, {name}. Thank me and I take it back."
    - "Ordered it by mistake. Carefully."
    - "It's a drink. Not a friendship. Have it anyway."
  lock:
    - "Shut. Was that so hard?"
    - "Raised in a barn, somebody."
  frisk:
    - "Arms up. I hate this more than you do."
    - "Pockets. Hands are cold. Sorry."
  gift:
    - "Take {item}. Not a present. Just yours now."
    - "Here. Have {item}. Stop looking touched."
  ask.news:
    - "Well?"
    - "What's gone wrong now?"
    - "News. Ten words or under."
    - "Everyone all right? Not that I care. Are they?"
    - "Out with it, {name}. Skip the middle."
  ask.about:
    - "{topic}. Talk."
    - "Tell me about {topic}. Stop when I grunt."
    - "What's wrong with {topic}? Something will be."
    - "Not worried about {topic}. Just asking. Should I be?"
    - "You know about {topic}, {name}? Nod if it's quicker."
  accuse:
    - "{claim}. Somebody had to say it."
    - "Shut up, all of you. {claim}."
  plead.help:
    - "Need a racket. You seem the type. I'll pay."
    - "Make a fuss, {name}. You get a cut. Don't hurt yourself."
  plead.give:
    - "Hand over {item}. There's a please in there somewhere."
    - "I want {item}. That's the speech."
  plead.desist:
    - "Leave the stone. You'd hate prison. I'd have to visit."
    - "Don't, {name}. You're better than that. Not much. Enough."
  plead.hush:
    - "You saw nothing. Try being quiet. It's lovely."
    - "Keep it shut and I'll owe you. Hate owing."
  plead.trust:
    - "You annoy me least. Make of that what you like."
    - "Need anything heavy shifted, {name}, ask. There. Bared my soul."
  tell.saw:
    - "{claim}. That's that."
    - "{claim}. Got eyes."
    - "Saying it once. {claim}."
    - "{claim}. Wouldn't waste the breath otherwise."
    - "Like it or lump it, {claim}."
  tell.heard:
    - "{claim}. So {teller} says. At length."
    - "Had it from {teller} that {claim}. Hadn't asked."
    - "{claim}. Argue with {teller}, not me."
    - "Got cornered by {teller}. Seems {claim}."
    - "{claim}. Took {teller} four times as long."
  tell.guess:
    - "Reckon {claim}."
    - "{claim}. Can't prove it. Can't shift it."
    - "Gut says {claim}. Miserable thing. Usually right."
    - "Bet you {claim}. That sort of night."
    - "{claim}, I think. Hope not."
  tell.secret:
    - "{claim}. Laugh and you'll answer to me."
    - "Not my business. Not yours. {claim}."
    - "{claim}. Don't go being unkind with it."
    - "Don't hold with gossip. {claim}. That was information."
    - "{claim}. Now I feel grubby."
  tell.own:
    - "{claim}. Don't hug me."
    - "Fine. {claim}. Look at something else."
    - "{claim}. We're not discussing it."
    - "{claim}. That's my talking done for the year."
  tell.where:
    - "{claim}. Go and look."
    - "Last I knew, {claim}."
    - "{claim}. What am I, a signpost?"
    - "{claim}. Mind how you go."
    - "Since you need telling, {claim}."
  about.self:
    - "Came in to be left alone. Going badly."
    - "Born. Got rained on. Here now."
    - "Nothing to tell. Like it that way."
  about.you:
    - "Met worse."
    - "You talk a lot and you're not dressed for the weather."
    - "You'll pass, {name}. Don't fish."
  about.foe:
    - "Gave {topic} a chance. Only had the one."
    - "Don't like {topic}. Don't like anyone, but that's on purpose."
  about.theft:
    - "Was there. Isn't."
    - "All this over a rock. Long as nobody's hurt."
  shrug:
    - "{topic}? No idea."
    - "Know nothing about {topic}. Restful."
    - "Got this far without a view on {topic}."
    - "{topic}. Hm. No. That was all of it."
    - "Can't help with {topic}, {name}. Would if I could. Don't spread that."
  no-news:
    - "No."
    - "Still raining. Still annoyed."
    - "Nothing's happened. Best bit of the night so far."
    - "Draught by that door. Told nobody. Now you."
    - "None, {name}. Try somebody who mingles."
  cold:
    - "Done with you."
    - "Used to be quiet at you. Now I'm silent. Learn the difference."
  hello:
    - "Hm."
    - "Evening. There, we've chatted."
    - "{name}. Still alive, then. Good."
    - "Stay if you want. Don't hum."
    - "Yes, yes. Hello. Get out of the draught."
  chat:
    - "If you say so."
    - "Lot of words, that."
    - "Was enjoying that silence. Had it just how I like it."
    - "Didn't say stop. Just said nothing."
    - "You always like this, {name}? Must be tiring. Sit down."
  gestured:
    - "Something in your eye?"
    - "Saw it. Not doing one back."
    - "Hm. Nearly a conversation, that. Right length, too."
  heard.apology:
    - "Fine. Don't go on."
    - "Forgot it already. Took some doing."
    - "Said it now, {name}. Blow your nose."
  heard.compliment:
    - "What're you after?"
    - "Hm. Ears always go that colour."
    - "Rot. Heard it, though."
  heard.insult:
    - "Knew that. Own a mirror."
    - "Mother said worse. On birthdays."
    - "Feel better, {name}? Eat something."
  heard.threat:
    - "Know where I am. Won't have moved."
    - "Do it or don't. Spare me the speech."
    - "Careful, {name}. Might have to put my drink down."
  pumped:
    - "Enough. Out of words."
    - "That's a week's talk you've had off me."
    - "Not a well, {name}. Stop lowering the bucket."
  heard:
    - "Figures."
    - "Huh. Nearly raised an eyebrow."
    - "People. Every time."
    - "Right. Didn't want to know. Glad I do."
    - "Short and useful, {name}. Keep that up."
  heard.known:
    - "Know."
    - "Knew that. Didn't go on about it."
    - "Heard. Didn't like it then, either."
    - "Old news, {name}. Good of you, though."
  heard.doubt:
    - "Rubbish."
    - "Trodden in better than that."
    - "Pull the other one."
    - "No. And you look peaky when you talk rot."
    - "Who's been filling your head, {name}? I'll have a word."
  heard.secret:
    - "Poor beggar."
    - "Stops with me. Most things do."
    - "Didn't need that. Now I'll have to be nice."
    - "Everyone's got something. Leave it lie."
  heard.own-secret:
    - "Who else knows? I'll need to glare at them."
    - "Not blushing. It's rage."
    - "One smirk. Just try one."
    - "Had a reputation. Took years."
  accused.guilty:
    - "Prove it."
    - "Got nothing to say. More than usual."
  accused.innocent:
    - "No. When I do a thing, you hear me complain about it."
    - "Wrong. Bit hurt, too. Forget that part."
  noted:
    - "{suspect}. Hm. Hoped for better."
    - "Best be right about {suspect}. I've started frowning."
  unknown:
    - "{subject}? Don't know. Slept fine so far."
    - "{subject}? Search me. Don't, actually."
    - "{subject}? Beats me. Ask someone with spectacles."
  unknown.self:
    - "{subject}? Couldn't say. Never looked."
    - "{subject}? Never came up. Saw to that."
    - "{subject}? No answer. Don't look sad about it."
  where.unknown:
    - "Don't know where. Wasn't left in charge of {topic}."
  guarded:
    - "I know. You don't. Stays that way till I trust you."
    - "Not to a stranger. Stop being one."
  where.secret:
    - "After {topic}? Not saying. Good at that."
  suspect.none:
    - "No one. Dislike them all evenly."
  again:
    - "{subject}? Answered that. Hasn't grown."
  enquire.business:
    - "Out with it. What're you here for?"
  enquire.trade:
    - "Got a trade, {name}, or just the talking?"
  enquire.origin:
    - "Where're you from, and is it far enough?"
  enquired.business:
    - "Here {answer}. Heard worse reasons."
  enquired.trade:
    - "So you're {answer}. Well. Someone has to be."
  enquired.origin:
    - "From {answer}. Can see why you left."
  enquired.name:
    - "{answer}. Right. Won't wear it out."
  recall.business:
    - "Here {answer}, you said. Any luck? Not that I care."
  recall.trade:
    - "You're {answer}. See? Listen sometimes."
  recall.origin:
    - "Long way from {answer}, {name}. You eating properly?"
  contradiction:
    - "Was {before}. Now it's {after}. Pick one."
  overheard:
    - "Right here, {name}. Quiet, not deaf."
  deal.offer:
    - "Got terms. Listen close. Only doing it once."
  deal.yes:
    - "Done. No hugging."
  deal.yes.share:
    - "Half. And no chat on the job."
  deal.yes.threat:
    - "Fine. You win. Hope it gives you wind."
  deal.counter:
    - "Close. My turn."
  deal.no.price:
    - "For that? Wouldn't uncross my arms."
  deal.no.duty:
    - "Not what I came for. Opposite, in fact. No."
  deal.no.trust:
    - "Not with you, {name}. Fond of my fingers."
  deal.no.unable:
    - "Can't. So won't say I will."
  deal.no.threat:
    - "Tell them, then. Might keep them away."
  deal.sealed:
    - "Good. Settled. Back to not talking."
  deal.spurned:
    - "Suit yourself. Waste of a sentence."
  deal.promised:
    - "Didn't ask you to. Hm. Holding you to it."
  deal.call:
    - "Time, {name}. Shift."
  deal.dodge:
    - "Said I would. Didn't say which year."
  deal.kept:
    - "Did what you said. Ought to be stuffed and shown to people."
  deal.wronged:
    - "Trusted you, {name}. First go in years. That's me cured."
  deal.betray:
    - "{claim}. There. Never liked having a partner."
  deal.alibi:
    - "{claim}. Sworn. Want it again, read it back."
  yes.trust:
    - "Fine. You're bearable."
    - "Stop that, {name}. Face isn't used to bending."
  yes.confide:
    - "Saying this to the floor. You can overhear."
    - "All right. No patting me after."
  yes.help:
    - "One fuss. No encore."
    - "Fine. Been wanting to shout since I came in."
  yes.hush:
    - "Not talk? Finally, a job I'm suited to."
    - "Saw nothing, {name}. Be less stupid next time. I worry."
  yes.desist:
    - "Fine. Stupid rock anyway."
    - "All right. Wanted talking out of it. Took your time."
  yes.pay:
    - "Here. Get a hot meal out of it."
    - "Take it. Pay me back by not mentioning it."
  yes.give:
    - "Have {item}, then. Less to carry."
    - "Fine. Take {item}. Go, before I say something warm."
  yes.open:
    - "I'll open it. No gasping."
    - "Fine. Stand back. Further."
  yes.go:
    - "To {place}. Course. Just got comfortable."
    - "I'll see to {place}. Nobody else will."
  yes.peace:
    - "Fine. Tell {other} I grunted."
    - "I'll nod at {other}. That's a lot, from me."
  no:
    - "No. Want it louder?"
    - "Won't."
    - "Rather eat the stool."
    - "Not happening, {name}. Don't droop."
    - "No. And stop doing that with your eyes."
  no.trust:
    - "Save it for someone who melts."
    - "Don't like being liked. Makes me itch."
  no.desist:
    - "Mind yours. I'll mind mine."
    - "Heard you. Changes nothing."
  no.pay:
    - "Earn it. I had to."
    - "No coin. Sad story, though. Don't tell it again."
  no.peace:
    - "Not {other}. Just got this grudge worn in."
    - "Ask me about {other} in ten years. Still be no."
  cowed:
    - "Fine. Not scared. Tired."
    - "Have it your way. Hope it gives you blisters."
  defiant:
    - "Had worse from weather."
    - "Done? You're in my light."
  unfooled:
    - "No. Wasn't born this evening."
    - "That's a lie. Need help, ask for it straight."
  thanks:
    - "{item}. Hm. Didn't get you anything."
    - "What do I want with {item}? No. Mine now. Hands off."
  thanks.price:
    - "That's... Hm. Smoky in here. What do you need?"
    - "Didn't have to do that. Anyone bothers you, {name}, point."
  thanks.treasure:
    - "The gem. To me. You daft article."
    - "Pretty. Never said that. Now everyone'll want to talk to me."
  thanks.coins:
    - "Don't need it. Keeping it."
    - "Hm. Ta. Left yourself enough?"
  thanks.drink:
    - "It's wet. Thanks."
    - "Suppose I have to like you till the bottom."
    - "No toasts. Just drink."
    - "Terrible ale. Nicest thing anyone's done all year."
    - "Next one's mine, {name}. Don't argue."
  diverted:
    - "What now?"
    - "Somebody hurt? Where?"
    - "If I turn round and it's a juggler..."
    - "Oh, for pity's sake. Which way?"
    - "Better be on fire."
  undiverted:
    - "No. Facing this way."
    - "Don't care what it is."
    - "Seen things before. Didn't rate them."
    - "Stop flapping, {name}. You'll pull something."
    - "If it wants me, it can come round the front."
  caught.lock:
    - "Oi. Locked means no."
    - "Away from that case, {name}. Before somebody nastier sees."
  caught.theft:
    - "Leave {item}. Not yours."
    - "Hand off {item}, {name}. Not angry. Yes I am."
  caught.pocket:
    - "Wrong pocket. Out."
    - "Somebody worked for what's in there."
  caught.mug:
    - "Never touch another soul's drink."
    - "Saw that. Ale's bad enough."
  caught.deed:
    - "Saw that."
    - "Do that again, {name}. I dare you."
  hit:
    - "That it?"
    - "Ow. Thumb outside the fist, fool. You'll break it."
  frisked.clean:
    - "Nothing. Happy? Makes one of us."
    - "Done? Closest anyone's stood in years."
  frisked.found:
    - "Yes. It's the gem. Well spotted."
    - "Hm. Thought I felt lumpy."
  excuse:
    - "It was loose. Was fixing it."
    - "Leaning. Can't a body lean?"
    - "Looking for somewhere quiet. This wasn't it."
  flop:
    - "That's what comes of making an effort."
    - "Well. Hated that."
    - "Knew it wouldn't work. Small comfort."
  pleased:
    - "Good. Not smiling. It's cramp."
    - "That'll do."
  saw.brawl:
    - "Idiots. Somebody boil water for after."
    - "Call that a punch? Mind the cat!"
  saw.din:
    - "Was quiet. Remember that? I do."
    - "Somebody's enjoying themselves. Ought to be stopped."
  saw.dark:
    - "Dark. Improves the company."
    - "Anyone frightened, come by me. Quietly."
  saw.alarm:
    - "Gone. Course it has."
    - "Now there'll be talking. Hours of it."
  saw.judge:
    - "The watch. More questions."
    - "Look at her. Soaked. Somebody get her a towel."
  saw.arrest:
    - "Nothing to gawp at. That's somebody's child."
    - "Cold, those cells. Somebody send a blanket. Don't say I said."
  mull.theft:
    - "Didn't even like that gem. Keep looking for it."
    - "Rotten thing to do to a pub."
  mull.late:
    - "Near midnight. Could've been asleep four hours."
    - "Almost over. Had worse nights. Don't tell the landlord."
  mull.stranger:
    - "You. Moping. Go and ask somebody about that gem. Not me."
    - "Wizard does visions. Three coins. Beats standing there."
    - "Buy somebody a drink, {name}. Softens them. So I hear."
    - "Bored? Search the attic. Careful on the stairs."
    - "Go and poke round the cellar. Take the lantern. Not carrying you up."
  about.homie:
    - "Gnome talks too fast. Needs a square meal."
    - "Homie. Fidgets. Somebody should ask if he's all right."
  about.bob:
    - "Bob smiled at me. Only just met. Unsettling."
    - "Decent sort, Bob. Works too hard. Misses nothing."
  about.wza:
    - "Wizard. Finished my sentence. Only had the one."
    - "WZA sells visions. Three coins. I get bad news free."
  about.tansy:
    - "Cook said good evening. Took twenty minutes."
    - "Tansy called me a lamb. Letting it go. Ask her anything, she'll tell you."
  about.brack:
    - "Captain of the watch. Short sentences. Good woman."
    - "Brack wants what you saw, they say. Not what you reckon. Sensible."
  about.gem:
    - "Blue rock. Can't eat it, can't sit on it."
    - "Trouble, that gem. Nice colour. Like a duck I knew."
  about.key:
    - "Opens the case. Not my key. Ask the staff."
  about.case:
    - "Good joinery, that case. Only thing here that keeps shut."
  about.ladle:
    - "Bang that ladle and everyone looks. So don't."
  about.lantern:
    - "One lantern for the whole bar. Goes out, we're all blind. Cheap."
  about.mushroom:
    - "Mushroom in your ale, you nod off. Been tempted."
  about.tome:
    - "Book that shows the future, they say. More of this, I expect."
  about.cellar:
    - "Dark. Damp. Nobody in it. Sounds lovely. Take the lantern."
  about.attic:
    - "Stuff nobody came back for. Sad, that. Worth a search."
  about.garden:
    - "Beans and a low wall. Good beans. Somebody loves those."
  about.bar:
    - "Where the drink is. Also the people. Can't have everything."
  about.hearth:
    - "Warm. Hear every word from the bar, though. Spoils it."
  about.door:
    - "Way out. Go through, you're done for the night. Best feature."
