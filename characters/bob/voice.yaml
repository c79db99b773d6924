signal:
  - "I'll just put this cloth down a moment."
  - "Thirty years of good behaviour. Well, well."
distract:
  - "Does that wall look damp to you? Have a proper look."
  - "Is that somebody's coat too near the fire, {name}? Behind you."
  - "Cast an eye over that ceiling and tell me what a plasterer would want."
din:
  - "Your attention, all! This is the noise I keep for New Year!"
  - "Eyes on the landlord, if you please!"
brawl:
  - "This one's on the house."
  - "I've offered you a chair, {name}. Now I'm offering you the floor."
leave:
  - "Last one out, bank the fire and be kind to the cat."
  - "So this is the door from the customer's side."
errand:
  - "I'm wanted in {place}. I've counted everything, so do relax."
  - "Off to {place}. Be the people I think you are."
  - "Something needs seeing to in {place}. I'm quicker than I look, coming back."
serve:
  - "On the house. You looked a pint short of yourself."
  - "Get that down you, {name}, and the world will seem better run."
  - "Here. It's hard to get up to much with a mug in each hand."
  - "Try this, and don't reach for your purse. It upsets me."
  - "I poured one too many. I do that when somebody needs it."
  - "There. Nobody sits dry under my roof."
lock:
  - "Open, is it? Must be the draught. Clever, that draught."
  - "I'll shut this, and we'll all have a think."
  - "There. I do like that click."
frisk:
  - "Arms out, and let me take the weight off that coat."
  - "Just a brush down, {name}. Inside and out. No charge."
  - "Pockets, please. I'd love to owe you an apology."
gift:
  - "Take {item}, with the compliments of the house. We don't pay many."
  - "Have {item}. I'd only end up dusting."
  - "Here's {item}, {name}. I'll not put it on the slate."
ask.news:
  - "What's the talk? I only get the half that faces the bar."
  - "Anything going on in my house that I'd want to know?"
  - "How's your evening, {name}? And how's everybody else's?"
  - "You've the look of someone with news. Set it down here."
  - "Seen anything that wants wiping up?"
ask.about:
  - "While I've got you, what do you make of {topic}?"
  - "Tell me about {topic}. No hurry, I live here."
  - "I've been wondering about {topic}, {name}, and I don't wonder for fun."
  - "Anything a landlord should know about {topic}?"
  - "What's the word on {topic}? Full measure, now."
accuse:
  - "Mugs down, everyone. {claim}."
  - "I hate to spoil a good evening, but {claim}."
  - "I'll say this once, like last orders: {claim}."
plead.help:
  - "Make a bit of a scene for me, and I'll lose your slate."
  - "I need heads turned for a minute. There's a share of the takings in it."
plead.give:
  - "I'll take {item} now, and you can have a nice sit down."
  - "Let me swap you {item} for my continued good opinion."
  - "Hand me {item}, {name}, and I'll fetch you something easier to carry."
plead.desist:
  - "I know that look. Have a pie instead. You can keep a pie."
plead.hush:
  - "I've overlooked a good deal for customers. Could you manage one for me?"
  - "Let's put what you saw on the slate, and then wipe the slate."
plead.trust:
  - "You could be a regular, you know. There's a peg free for your mug."
  - "I'd sooner have your company than your custom, {name}. Both is nicest."
  - "If you're ever in trouble, I keep late hours and a spare blanket."
tell.saw:
  - "{claim}. I don't polish glasses for the shine."
  - "I'll give it to you neat: {claim}."
  - "{claim}, sure as I've a mortgage."
  - "Not much gets by me, and this didn't: {claim}."
  - "{claim}. You may lean your whole weight on that."
tell.heard:
  - "{claim}, according to {teller}. I only pour it."
  - "I had it from {teller} that {claim}."
  - "Not my own brew, this. From {teller}: {claim}."
  - "{claim}, if you go by {teller}. Sip it slowly."
  - "Word from {teller}, for what it's worth: {claim}."
tell.guess:
  - "I'd not chalk it up yet, but I fancy {claim}."
  - "{claim}, or I've learnt nothing about customers."
  - "Something's off in the barrel. I think {claim}."
  - "I'd like to be wrong, but I reckon {claim}."
  - "It's only a landlord's nose, but it says {claim}."
tell.secret:
  - "This is from under the counter: {claim}."
  - "{claim}. Be gentle with that."
  - "I don't serve this to everyone. {claim}."
  - "{claim}. Carry it level and don't spill."
  - "People tell a barman things. For instance, {claim}."
tell.own:
  - "Truth is, {claim}. Usually I'm the one listening."
  - "{claim}. There. That's been a long time corked."
  - "Here's the bottom of the barrel, then: {claim}."
tell.where:
  - "{claim}, last time I did the rounds."
  - "A landlord keeps count, and {claim}."
  - "That one's no charge: {claim}."
  - "{claim}, unless things have moved while I was pouring."
  - "By my stocktaking, {claim}."
about.self:
  - "I pour, I listen, and I remember who had what."
  - "I own the place, on paper. Mostly it owns me."
  - "I like a full room and a quiet night. I've never had both."
about.you:
  - "You wiped your feet. I've built friendships on less."
  - "You didn't come for the ale, {name}. That's all right. It's used to it."
  - "I'm letting you settle. You can't judge a pint while it's cloudy."
about.foe:
  - "I'll go on serving {topic}, but from the small jug."
  - "I've started counting the spoons on account of {topic}."
  - "No more credit for {topic}. I can't say harsher than that."
shrug:
  - "I've nothing on tap about {topic}."
  - "{topic}? You've found the one thing nobody's cried to me about."
  - "Can't help you with {topic}. I can do you a pickled egg."
  - "If I hear anything about {topic}, I'll keep it warm for you."
  - "You'd do better asking the cook about {topic}, {name}. Allow an hour."
no-news:
  - "Nothing new. I work quite hard at that."
  - "Rain's wet, ale's brown, and the roof's holding."
  - "Nothing worth the telling, {name}. Try me a pint from now."
  - "No news. A few people being very careful not to make any."
  - "I'm out of news. There's a cheese, if that's any help."
cold:
  - "You'll find I'm closed."
  - "Can I get you your coat?"
  - "There's another tavern two miles on. Lovely walk."
hello:
  - "Evening, and welcome. Drip anywhere you like."
  - "There you are, {name}. What can I do you?"
  - "Welcome to the Gnome. Ale's a coin, and comes with the news."
  - "Good evening. Make yourself at home, short of taking things."
  - "Hello there. Sit anywhere that isn't the cat."
chat:
  - "Ah, well. It all looks better from halfway down a pint."
  - "I've heard dafter, and from people who'd paid more."
  - "You talk away. I listen best with my hands busy."
  - "There's something in that, {name}. I'll let it settle and see what."
  - "I never disagree with a customer before closing."
  - "Is that right? Sounds like thirsty work."
heard:
  - "Is that so? I'll be keeping the good eye on that."
  - "Thank you. That goes on the slate."
  - "Well, now. And me giving out free nuts."
  - "I'm obliged, {name}. That explains a thing or two I'd noticed."
  - "Hm. I'm going to polish something and think about that."
gestured:
  - "And the same to you, whatever it was."
  - "If that's an order, it's a coin."
  - "I saw that. I see most things."
heard.apology:
  - "Wiped up and forgotten. It's most of the job."
  - "Handsomely said. Sit down, you're making the place look sorry."
heard.compliment:
  - "Kind of you. It's still a coin."
  - "Go on with you. No, do go on."
heard.concern:
  - "You're the first tonight to look at this side of the bar, {name}. I'm all right. I'm just all right rather slowly."
  - "Don't you fret about me. I've been tired so long it's load-bearing."
  - "That's kindly meant, and I'll put it somewhere dry. Now stop, or I'll have to polish something."
heard.confidence:
  - "That's a heavy thing to have carried in through the rain. Set it down there, {name}. It's what the bar's for."
  - "I can't mend that, and I'll not insult you by trying. But you've a stool here for as long as you want it."
  - "I hear a lot across this counter, and I let most of it run off. I'll keep that one, if you don't mind."
heard.affection:
  - "Well, now. I get that a lot near midnight, but you've hardly had a drop. Thank you, {name}."
  - "And the house is fond of you. I speak for the house, it being easier than speaking for myself."
  - "Steady. I've one soft spot, and it's directly under the leak."
heard.reproach:
  - "That's hard, {name}, and I'd take it better if it were further from the mark."
  - "Maren used to say much the same. She'd generally bring a sandwich with it."
  - "You may be right. I'll think it over at four in the morning, when I do that sort of thing."
heard.insult:
  - "I've been called worse by people who then asked for credit."
  - "That's the ale talking, and you've not had any worth the name."
heard.threat:
  - "There's a ladle under this bar that's heard all that before."
  - "Say it again, slower, and think about who pours your drinks."
pumped:
  - "Let a man wipe a glass, {name}. Ask me in a bit."
  - "That's a lot of questions for one stool."
heard.known:
  - "I know. It's my house."
  - "That reached me a while ago, but it's kind of you to carry it."
  - "Yes. I was letting it breathe."
  - "You're topping up a full mug there, {name}."
heard.doubt:
  - "That's mostly froth, isn't it?"
  - "I've been told a lot of things by people leaning just like that."
  - "I'll put that by the sink with the others."
  - "Have some water, {name}, and try it on me again."
  - "No, I don't think so. But you told it nicely."
heard.secret:
  - "Poor soul. That goes no further than this cloth."
  - "Well, now. I'll pour that one a fuller measure in future."
  - "That's a lot for anyone to carry without a tray."
heard.own-secret:
  - "Ah. Let me get you something from the top shelf, and we'll talk quietly."
  - "Now who's been in my back room?"
  - "That's from my private stock, and I'd be obliged if you'd cork it."
accused.guilty:
  - "That's a strong thing to serve a man in his own house."
  - "Let's all have a drink and see if you still think so."
accused.innocent:
  - "Rob my own tavern? I'd only have to clear up after."
  - "I've been called a lot at closing time, but that's new."
  - "You've the wrong man, but finish your drink."
noted:
  - "{suspect}, is it? I'm sorry to hear that, and I did hear it."
  - "{suspect}. Well. I'll be pouring that one short until I know more."
  - "Then I'll be giving {suspect} my very best attention."
yes.trust:
  - "You'll do. I'll find you the mug without the chip."
  - "I've a soft spot, {name}, and you've gone and sat in it."
  - "That's handsomely said. Consider yourself a regular."
yes.confide:
  - "Come round this side a minute. I don't say this over the counter."
  - "Thirty years I've listened. I suppose it's my round."
  - "Let me put the glass down. I can't do this and polish."
yes.help:
  - "I can drop a tray. It'll hurt, but I can."
  - "One disturbance. I've thrown out enough to know how they go."
yes.hush:
  - "I was looking at a smear on a glass. Just the once, mind."
  - "It's off the slate, {name}. Don't run up another."
  - "If I told all I saw, I'd be drinking alone."
yes.desist:
  - "You're right. I'd never enjoy my own ale again."
  - "Quite right. I'll call time on it."
yes.pay:
  - "Here. That's a lot of washing up, so spend it slowly."
  - "Money going this way across the bar. It looks all wrong."
  - "Take it, {name}. I've a good memory for faces and sums."
yes.give:
  - "Have {item}, then. I'll know where to ask."
  - "There's {item}. I'm trusting you, and I'm doing it with both eyes open."
  - "Go on, take {item}. I'll chalk it up as spillage."
yes.open:
  - "Just for a look, then. Hands behind your back."
  - "There's a knack to it. Kindly admire the ceiling."
yes.go:
  - "In {place}? It's always something. Touch nothing."
  - "I'd best see to {place}, then. I'll know if anything's moved."
  - "Right, {place}. Mind the house for me, and I do mean mind."
yes.peace:
  - "All right. There's a clean slate and a dry seat here for {other}."
  - "I'd rather pour for {other} than glare. Glaring brings nothing in."
  - "Go on, then. I've forgiven worse than {other}, and lent them the cart."
no:
  - "No. But have a pickled onion."
  - "That's one thing we don't serve."
  - "I'd like to oblige, {name}, and I'm going to get over it."
  - "Not tonight. Can I tempt you to something possible?"
  - "I've a way of saying no that sounds like a welcome. That was it."
no.trust:
  - "I'm everybody's best friend at about the third pint."
  - "Very warming. Were you wanting credit?"
  - "That's a lot of head on a small beer."
no.desist:
  - "The only thing I'm taking tonight is orders."
  - "Kind of you to worry. I'll run my own house."
no.pay:
  - "The custom here is that you pay me."
  - "I can do you sympathy. We get it in by the barrel."
  - "The till only opens inwards, {name}."
no.peace:
  - "I'll serve {other}. Don't ask me to smile while I do it."
  - "There's too much on the slate between me and {other}."
  - "Not yet. I'd want to hear it from {other}, and sober."
cowed:
  - "Easy, now. Have it your way, and mind the glassware."
  - "All right. I've a house to think of."
  - "You'll get what you want. You'll not get the good chair again."
defiant:
  - "Would you like some ice? You'll be wanting it shortly."
  - "I carry full barrels upstairs, {name}. Can I give you a lift anywhere?"
  - "Have a seat. Have it gently, while that's on offer."
unfooled:
  - "I had that one from a man with a parrot. The parrot told it better."
  - "I know a bad coin by the ring, and that one went thud."
  - "Good try. Shall I put it in a bag, so you can use it elsewhere?"
thanks:
  - "That's kind. I'll find a shelf for {item}."
  - "{item}, for me? People generally just leave umbrellas."
  - "Much obliged, {name}. I'm not often on this end of it."
thanks.price:
  - "That's a dry corner for the whole winter. I'll not forget it."
  - "Straight to the roof fund, bless you. Ask me for something, sometime."
thanks.coins:
  - "That's good of you. It'll go on something that's leaking."
  - "Thank you kindly. You'll find your pints get taller."
  - "A tip! I'll try not to wonder what it's for."
thanks.drink:
  - "For me? I hear the landlord here's very sound."
  - "I'll pour it, drink it and take the money. Lovely trade."
  - "Your health, {name}. Nobody thinks to ask the pump if it's thirsty."
  - "Just a half, then. I'll drink it with my eyes open."
  - "Don't mind if I do. I've often wondered what the fuss was."
diverted:
  - "If that's the cat again, she's barred."
  - "Now what? That sounded like something I own."
  - "Where? I've only just had that mended."
  - "Hold on. Let me see what this is going to cost."
  - "What's broken? No, let me guess from the sound."
undiverted:
  - "I'm sure it's fascinating. I'll look in the morning."
  - "I know every noise this house makes, and that wasn't one."
  - "I can see it nicely in this glass, thanks. And you."
  - "When somebody points, I generally look at the other hand."
  - "That's a lot of trouble to show me a wall."
caught.lock:
  - "Can I get you anything, {name}? A light? A solicitor?"
  - "That's not on the menu, even as a special."
  - "It sticks a bit, doesn't it? That's the lock."
  - "Shall I hold your coat, while you explain?"
  - "Customers' side is the one with the stools."
caught.theft:
  - "Never mind {item}. You'll need both hands for the door."
  - "Shall I wrap {item} for you, or would you rather keep your seat?"
  - "I don't recall you ordering {item}, {name}."
  - "Come away from {item}, and I'll get you something for the shakes."
  - "Step away from {item}, and we'll discuss which window you'd prefer."
caught.pocket:
  - "Cold hands? We've a fire for that."
  - "One pocket per customer, {name}. Your own, for preference."
  - "I do the emptying of purses here, and I give ale for it."
  - "When you've finished in there, I'd like a word."
caught.mug:
  - "Nothing goes in a mug in this house unless I've charged for it."
  - "That's not nutmeg, {name}."
caught.deed:
  - "I saw that, {name}. I was looking at a glass, and you were in it."
  - "Thirty years I've been asking folk not to do that."
hit:
  - "Right. That's going on your bill."
  - "Oof. I take it you've finished your drink."
  - "Now, that's a pity. I'd been enjoying you."
frisked.clean:
  - "A cloth, a corkscrew and a bad back. Help yourself to the last."
  - "Satisfied? Then tuck my apron back how you found it."
frisked.found:
  - "Ah. I was taking it for a polish."
excuse:
  - "Stocktaking. It's best done on tiptoe."
  - "It's my house. I'm allowed to creep about in it."
  - "You weren't meant to see that. Have one on me."
flop:
  - "Well, that went flat in the jug."
  - "No takers. I'll put it back in the barrel."
  - "I'm better with a drink in my hand. Somebody else's."
pleased:
  - "There, now. That's how I like a house to run."
  - "All settled, and hardly a drop spilt."
  - "That's gone down nicely. Now, who was waiting?"
saw.brawl:
  - "Not the chairs! Use each other!"
  - "Breakages go on the winner's bill, so think it through."
  - "Mind the glasses! They're the only innocent parties here!"
saw.din:
  - "We're not licensed for that, whatever it is."
  - "I don't remember booking an entertainer."
  - "Very lively. It generally means somebody wants something."
saw.dark:
  - "Everybody stay put and hum, so I know where you are."
  - "I filled that lantern myself. It didn't go out, it was sent."
  - "No charge for the dark. I know this room by the creaks."
saw.judge:
  - "Evening, Captain. Hang your cloak where it can drip on the fern."
  - "Here's the watch. Sit up, everyone, and look like customers."
  - "Captain. Your usual, or are you here on purpose?"
saw.arrest:
  - "Go gently, Captain. That's still a customer."
  - "I'll send some supper round to the cells."
  - "I never like to see one leave with a drink unfinished."
mull.late:
  - "Drink up, all. It's very nearly tomorrow."
  - "Nearly midnight. Anything to settle, now's when we settle it."
  - "I'll be putting the chairs up soon, occupied or not."
mull.stranger:
  - "Standing's free. An ale's a coin, and I throw in the news."
  - "If you're stuck, {name}, three coins to the wizard will tell you how the night ends."
  - "Stand somebody a drink. It's wonderful how reasonable they get."
unknown:
  - "{subject}? I don't know, and I thought I'd had everything across this bar."
  - "{subject}? No idea. Nobody's ever got drunk enough to explain it to me."
  - "{subject}? That's one I don't stock. Try me on the house, the town or the company."
  - "{subject}? I couldn't tell you, {name}. I could nod wisely, but you deserve better."
  - "{subject}? I know nothing about it. Thirty years of listening, and there's still gaps."
  - "{subject}? You've reached the bottom of the barrel there. I don't know."
  - "{subject}? Not a notion. If it doesn't drip or run up a slate, it tends to pass me by."
  - "{subject}? I don't know. There was a man used to come in who would have, but we buried him."
unknown.self:
  - "{subject}? I've no answer to that. I'm used to being the one who asks."
  - "{subject}? I'll not go into that, {name}. Some of me isn't open to the public."
  - "{subject}? Do you know, I couldn't say. I notice everybody in this house but one."
  - "{subject}? That stays on my side of the bar."
  - "{subject}? I don't know. Maren would have. She kept track of what I thought."
  - "{subject}? I'll pass on that one, with the warmest regards."
  - "{subject}? I couldn't tell you. I've not taken stock of myself that far back on the shelf."
  - "{subject}? Kind of you to take an interest. I'm not going to say, but it was kind."
where.unknown:
  - "I don't know where you'd find {topic}, and I don't enjoy not knowing."
  - "{topic}? Couldn't tell you. This glass only shows so much."
  - "I've no idea where to look for {topic}, {name}. Most things reach the attic in the end."
where.secret:
  - "{topic}? I'm not telling, but I'll remember that you asked."
  - "Where to find {topic} is house business, {name}, and I'll not say."
  - "{topic}? That I keep to myself. Was there anything else you were looking for?"
suspect.none:
  - "I've no name for you. I don't chalk a thing up until it's been poured."
  - "Nobody, yet. I'm watching everyone equally, as a good host should."
  - "I couldn't name a soul, {name}, and a wrong name never washes off."
nearest:
  - "If it's {subject} you're after, I've that on tap."
  - "{subject}, you mean? Well."
  - "That comes under {subject}, I think."
again:
  - "{subject}? I've no more on that. You're down to the sediment."
  - "{subject}? You've had all I'm going to say, {name}, and it was a full measure."
  - "{subject}? Nothing to add. It's the only thing here that doesn't come with a refill."
  - "{subject}? I've told you what I can. Tip me further and you'll only get froth."
enquire.business:
  - "And what brings you to the Gnome, {name}, apart from the rain?"
  - "Nobody comes down this street by accident. What are you here for?"
  - "You've not the look of plain thirst. What brings you in?"
enquire.trade:
  - "I can generally tell from the hands, but yours are keeping quiet. What's your trade?"
  - "And what do you do for a living, {name}, when you're dry?"
  - "What line of work are you in, if it's the sort that has a name?"
enquire.origin:
  - "That's not local mud. Where are you from, {name}?"
  - "And where's home, when you're at it?"
  - "You still look surprised by the rain. Where do you hail from?"
enquired.business:
  - "Here {answer}. Well, people have come for less and stayed eleven years."
  - "So you're here {answer}. I'll remember that. It's no trouble, I can't help it."
  - "Here {answer}, are you? I hope the house can oblige."
enquired.trade:
  - "So you're {answer}. Thirsty work, I've always understood."
  - "Now, I'd not have guessed {answer}, and I did have a guess."
  - "Ah, {answer}. We had one in last spring. Paid, too."
enquired.origin:
  - "From {answer}! And you left it for this weather."
  - "From {answer}, eh? Then you've earned a sit down."
  - "I've had nobody from {answer} that I had to bar. Don't spoil it, {name}."
enquired.name:
  - "{answer}. Good. I never forget a name, or what it was drinking."
  - "Pleased to know you, {answer}. That'll fit nicely on a slate."
  - "{answer} it is. In this house you're whoever you say at the door."
recall.business:
  - "You were here {answer}, you said. How's that coming along?"
  - "Still here {answer}, {name}? I only ask because I've been watching."
  - "I've not forgotten that you're here {answer}. I wondered if you had."
recall.trade:
  - "You being {answer}, I expect you see all sorts too."
  - "I keep thinking about your being {answer}, {name}. It's not how you stand."
  - "It's not every night we've {answer} in. I'd have done the brasses."
recall.origin:
  - "Is it anything like this of an evening, back in {answer}?"
  - "You're a fair step from {answer}, {name}. Does anybody there know you're safe?"
  - "I expect they've roofs that work, in {answer}."
contradiction:
  - "Now, it was {before} earlier, and it's {after} now. Which shall I chalk up?"
  - "First {before}, then {after}. I'd not mix those, {name}. You'll feel it in the morning."
  - "I had you down as saying {before}, and here's {after}. It must be my ears. It never has been, mind."
overheard:
  - "I'm just here, {name}, if you'd like it from the barrel."
  - "Don't mind me. I like to hear how I'm getting on."
  - "That's my name. It carries, in this house. I had the beams done specially."
deal.offer:
  - "Lean in, {name}, and look as if we're discussing the pie."
  - "I've something that's not on the board. See how it tastes."
  - "Here's a bit of business, {name}, between you, me and the cloth."
deal.yes:
  - "Done. I'll not write it down. I never need to."
  - "That's fair measure, {name}. You have my word."
  - "Agreed. I'd shake on it, but you know where this cloth's been."
  - "We've a bargain. I do hope you'll enjoy keeping it."
deal.yes.share:
  - "Halves, then. Dear me, it does all come back."
  - "Half, poured level, and I'll be the one holding the jug."
deal.yes.threat:
  - "Have it your way. I hope you'll go on enjoying your drinks here, not knowing."
  - "Very well, {name}. You've got me over my own barrel."
  - "I'll do it. It's going on a slate that the rain doesn't reach."
deal.counter:
  - "That's about two fingers short of a pint. Here's what would top it up."
  - "I'm tempted, {name}. Now let me show you the house prices."
  - "Nearly. I've haggled with a brewery, so bear with me."
deal.no.price:
  - "That's a half in a pint pot, {name}. No."
  - "Not for that. I get better offers from the pickled egg man."
  - "I've done the sum, and it wouldn't keep the rain off a hat."
  - "No, thank you. I can lose money by myself, without taking a partner."
deal.no.duty:
  - "No. I've a house to keep, and that's the opposite."
  - "Not under this roof, such as it is."
  - "I'd have to bar myself, {name}. It's no, at any price."
deal.no.trust:
  - "That's asking for credit, {name}, and I've not seen the colour of you yet."
  - "I like the terms well enough. It's who they came in with."
  - "No. I'm happy to serve you, but I'd not lean on you."
deal.no.unable:
  - "I can't do that, and I don't take orders for what's not in the cellar."
  - "It's beyond me, {name}. Better a no now than a sorry later."
deal.no.threat:
  - "Tell whom you like. Shall I ring the bell, so they're all listening?"
  - "No. I've been leaned on by experts, {name}, and by drunks, who are heavier."
  - "I don't pay for quiet. Can I get you your coat, while you can still work the sleeves?"
deal.sealed:
  - "Good. That's chalked up, both columns."
  - "There, now. I do like a customer who knows a fair measure."
deal.spurned:
  - "No harm done. Back in the barrel it goes."
  - "As you like, {name}. It may not be on tap later."
deal.promised:
  - "And nothing wanted for it? I'll put that somewhere dry."
  - "That's handsome, {name}. I hear a lot of promises, but seldom from the upright."
deal.call:
  - "Time, {name}, please. You know what for."
  - "That little matter on the slate, {name}. Now would be lovely."
  - "We had an understanding, and it's just come to the boil."
deal.dodge:
  - "Did I say that? It's so noisy on this side of the bar."
  - "Ah. I'm afraid that's off, {name}. It was on earlier."
  - "I'll be with you directly. I'd not wait, though."
deal.kept:
  - "Paid in full. I'd hang your picture, {name}, if I'd a dry wall."
  - "You said you would, and you did. I get about one of those a year."
deal.wronged:
  - "You gave me your word, {name}, and it's gone off in the barrel."
  - "I'm not angry. I'm going to put this glass down very carefully, that's all."
  - "Well. That's you on the small jug for life."
deal.betray:
  - "I'm sorry to do this to a customer, but {claim}."
  - "I've kept something corked, and it's turned. {claim}."
  - "It's my house or my partner, so here it is: {claim}."
deal.alibi:
  - "{claim}. And you know how little gets past me."
  - "You may take it from the landlord that {claim}."
  - "{claim}. I'd swear to it on the good barrel."
about.homie:
  - "Homie can make one drink last all night. It's not thirst brings him."
  - "I like the gnome. I count the spoons, but I like him."
  - "Shout at Homie and he only gets quicker. I'd try kindness."
about.wza:
  - "WZA settles up before he orders. It plays havoc with the books."
  - "WZA reads a mind for three coins. I do it with ale, but slower."
  - "He's after that old tome in my attic, is WZA. Won't climb for it."
about.tansy:
  - "Best cook in town, Tansy. Anything you tell her is served to the whole room."
  - "Tansy knows where I keep everything. I've never once told her."
  - "If you'd like to be in Tansy's good books, take her a mushroom from the cellar."
about.brack:
  - "The captain calls at eleven. I set the clock by her, and it resents it."
  - "Brack's fair. Tell her what you saw, mind. What you heard weighs less."
  - "Every night I offer the captain the soft chair. She suspects it."
about.ladle:
  - "Bang that ladle on a pot and every head turns. Mine too, I'm sorry to say."
about.lantern:
  - "The lantern will light you round the cellar. Put out, it leaves my bar blind."
about.mushroom:
  - "Those cellar mushrooms will have you yawning, in a drink. Tansy loves them, in a pan."
about.tome:
  - "A guest left that tome in the attic. Shows you the future, once. He left very suddenly."
about.cellar:
  - "The cellar's black as stout. Take the lantern, and mind the ninth step."
  - "I'm down that cellar most nights for a barrel. Never for long."
about.attic:
  - "Lost property, the attic. There's a tome came to rest there that the wizard sighs about."
about.garden:
  - "The garden's Tansy's. I've lost a few bills over that wall, with the customers attached."
about.bar:
  - "Ten feet of oak, that bar, and every inch has been confided in."
about.hearth:
  - "Best seats in the house, at the hearth. You can hear the bar from there, so whisper."
about.door:
  - "The door's for when you've finished. Nobody comes back in the same night."
testify:
  - "Here's my evidence, and no froth on it: {claim}."
  - "{claim}. You can chalk that up under my name."
  - "Since you ask so nicely, {claim}. Pickled egg, while you think?"
  - "A landlord gets to know things, and I'll tell you that {claim}."
unmasked:
  - "It was me. Thirty years of watching everybody else, and I never thought to look behind me."
  - "That's a fair measure. I did it. I'd bar myself, but who'd lock up?"
  - "I did it, and under my own roof. Drinks on the house, while I look at the floor."
wronged:
  - "Not me, I'm afraid. Have a seat. Have the one with the short leg."
  - "I didn't do it, and I forgive you. You'll notice the forgiveness in your next few pints."
  - "Wrong barrel. I've done nothing tonight but pour, and some of it for you."
verse.first:
  - "I take it to mean that {claim}. I've jotted something. It's mostly beer mat."
  - "In plain measure, {claim}. Here's four lines on it. Look at the fire while I read."
  - "It says that {claim}, I think. I've had a go. I can always tip it away."
  - "So, {claim}. A friend of mine wrote a verse about that. Just now. In my handwriting."
verse.again:
  - "I've changed the barrel. Try it now."
  - "Same again, only different."
  - "I've given it a wipe and held it up to the light."
  - "Nobody's sent one back in thirty years. No, it's good for me. Here."
  - "I've had a quiet word with it, and it's promised to behave."
  - "Fresh glass. No charge for the last one."
  - "Here's another. Mind the ink, and, if you would, the landlord."
verse.perform:
  - "Mugs down, all. I've written something, and the door's a long way off."
  - "A bit of hush, please. If my hands shake, it's the cold off the barrels."
  - "This one's on the house. Somebody hold my cloth."
