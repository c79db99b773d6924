signal:
  - "Well, it won't get any more done for sitting in the oven."
  - "I'll just wipe my hands. No reason. Just nice to have them dry."
  - "Now or never, as the egg said."
  - "Ooh, I've come over all quiet. That's not like me."
  - "Light fingers make light pastry, Mother always said."
distract:
  - "Is that burning? Something's burning! Over there, have a good sniff!"
  - "Mouse! There, by your foot, big as a loaf!"
  - "Turn round, {name}, you've flour all down your back. Keep turning."
  - "Ooh, who's that kissing under the stairs? No, look, look!"
  - "Shut your eyes and tell me if you can smell nutmeg. Tighter."
  - "Is that a caterpillar? On the ceiling! It's waving!"
din:
  - "Supper! Supper! There isn't any, but look at me!"
  - "Everybody watch, I did this at a wedding and they had to stop it!"
  - "Hup! Mind your toes, cook coming through!"
brawl:
  - "I've jointed bigger than you before breakfast!"
  - "Come here, {name}, you want tenderising!"
leave:
  - "That's me off, and somebody stir the stew!"
  - "Night, all! Don't say anything good till I'm back!"
errand:
  - "Just popping to {place}, nobody do anything till I'm there to see!"
  - "I'm wanted in {place}, or I will be once I've arrived."
  - "Off to {place}, two shakes, remember where we'd got to!"
serve:
  - "Get that inside you, you've gone the colour of lard."
  - "My treat, {name}, and then you can tell me all about it."
lock:
  - "Left open like a larder! It'll go stale."
  - "There, lid on. I shan't say a word, except to people."
frisk:
  - "Arms up, it's no worse than I'd do to a goose."
  - "Let's see what you're stuffed with, then."
gift:
  - "Here, have {item}, and don't say who from, I'll do that."
  - "You take {item}, my love, I've only the two hands and they're both talking."
  - "Have {item}, go on, have a bit more, oh, that's all there is."
ask.news:
  - "Go on, what's cooking? I've had nothing but beans to talk to."
  - "You've a face like a full pie, {name}. What's in it?"
  - "Heard anything? It won't go any further, I'm known for it."
  - "Who's done what? Start with the worst, while it's hot."
  - "Tell me something, anything, I'm down to my last rumour."
ask.about:
  - "Now, I never pry, so just tell me everything about {topic}."
  - "What's all this about {topic}? There's bound to be an all this."
  - "Give us a taste, {name}. What do you know about {topic}?"
  - "I've half a story about {topic} and it won't rise. What've you got?"
  - "Go on, dish up about {topic}, and don't skimp."
accuse:
  - "I can't keep the lid on it! {claim}!"
  - "I'm not one to talk, but listen, everybody: {claim}!"
  - "{claim}, and after I did dumplings!"
plead.help:
  - "Make a fuss for me, there's a lamb, and you'll get a slice."
  - "Could you boil over a bit, {name}? Just a minute's worth. I'll go shares."
  - "Get everyone looking at you, I can't say why, ooh, I nearly did. I'll pay!"
plead.give:
  - "Give me {item} this minute, you don't know where anything goes."
  - "I'll have {item}, thank you, or there's no pudding."
plead.desist:
  - "Leave that stone be, my love, you can't even eat it."
  - "Don't do it. I've seen what they serve in the cells, and it's grey."
plead.hush:
  - "Don't tell, will you? I know how these things get about, it's usually me."
  - "Pop a cloth over what you saw, {name}, and there's crumble in it for you."
  - "You never saw that. I'd do the same for you, or I'd honestly try."
plead.trust:
  - "You and me should be friends, you can tell me anything, everyone does."
  - "I've taken to you like butter to a crumpet."
  - "You want feeding up and listening to, {name}, and I can manage the first."
tell.saw:
  - "{claim}, sure as I'm stood here going cold!"
  - "{claim}, and may my custard split if I lie."
  - "Now this one's home-made: {claim}!"
  - "{claim}! I nearly dropped a trifle."
  - "I know it like I know onions, duck: {claim}."
tell.heard:
  - "{claim}! I had it hot from {teller}."
  - "I promised {teller} I'd not say, but {claim}."
  - "According to {teller}, {claim}, and I've added nothing, hardly."
  - "{claim}, or so {teller} said, and I never even squeezed."
  - "Still warm from {teller}, this: {claim}!"
  - "Well! {claim}, and that's from {teller}, in strictest confidence."
tell.guess:
  - "It's only half baked, but I reckon {claim}."
  - "{claim}, I can smell it, like milk on the turn."
  - "I've no proof, I never use it, but {claim}."
  - "If you ask me, and do, {claim}."
  - "My elbows say {claim}, and they knew about the miller."
tell.secret:
  - "Wild horses wouldn't drag it from me that {claim}."
  - "{claim}! Oh, that's better, it was giving me wind."
  - "I'm only telling you, my love, this time: {claim}."
  - "I swore on my rolling pin, but {claim}."
  - "{claim}. Oh, bother. I'd kept that nearly an hour."
  - "Come here, this one's got jam in. {claim}!"
tell.own:
  - "{claim}. Ooh, it's horrid when it's your own."
  - "{claim}, there, and I've never even told me."
  - "All right, {claim}, and don't look at me like that."
tell.where:
  - "Oh, {claim}, I thought everybody knew!"
  - "{claim}, duck, but you didn't get it from the kitchen."
  - "I'm not meant to know that {claim}."
  - "{claim}. You notice things, carrying plates."
  - "Ooh, I know this one! {claim}!"
about.self:
  - "Me? I cook and I keep myself to myself, ask anyone, I've told them all."
  - "I'm a sealed jar, I am. People marvel at it."
  - "Eldest of seven. If you didn't talk fast you didn't get potatoes."
about.you:
  - "Too thin, and hiding something. I can fix both."
  - "You're a jar with no label, {name}, and I'll have that lid off."
  - "I've only said nice things about you. Well, interesting things."
about.foe:
  - "I'll not say a word against {topic}. Sly, sour and underdone."
  - "There's a whiff off {topic} like Friday's fish on Monday."
  - "It's burnt ends for {topic} from now on, and no gravy."
shrug:
  - "{topic}? Not a crumb, and I'm ashamed to say it."
  - "Do you know, I've nothing on {topic}. Give me till the kettle boils."
  - "Why, what's happened with {topic}? Is there something? Who's got it?"
  - "I've scraped the bowl on {topic}, my love, there's no more."
  - "I could make something up about {topic}, but it's never the same as fresh."
no-news:
  - "Nothing! It's like cooking for statues."
  - "Cupboard's bare, {name}. Go and do something, and I'll tell people."
  - "You've had all I've got, and the scrapings."
  - "There's something proving, I can feel it, but it's not risen yet."
  - "Not a sausage. I've been reduced to discussing the rain."
cold:
  - "I'm not speaking to you, and I'll be telling everybody why."
  - "Kitchen's closed."
  - "Not one word, not after that, not a syllable, you'll get nothing, this is me silent."
hello:
  - "Hello, duck! Have you eaten? Have you heard? Which first?"
  - "{name}! I was just talking about you. Nothing bad, nothing proved."
  - "Ooh, hello! I'd hug you, but you'd come out breaded."
  - "Evening! Can't stop, I've only an hour or so."
  - "There's a face that wants a dumpling."
chat:
  - "That's just what my aunt said, and then she married a cheesemonger."
  - "Ooh, I know. Well, I don't, but go on."
  - "Oh, don't, you'll start me off, and I've a sauce to think of."
  - "You do talk nicely, {name}. Can I tell people you said that?"
  - "Mm, lovely. Sorry, I was thinking about suet."
  - "Well, it all comes out in the washing-up, I always say, I'm always saying it."
heard:
  - "No! Never! Say it again slower, I want to get it right for people."
  - "Well, butter me on both sides."
  - "Ooh, that's a plum. That'll go round six, easily."
  - "I knew it! I didn't, but I shall say I did."
  - "Oh, {name}, and here's me with nobody to not tell."
gestured:
  - "Ooh, what's that mean? Is it about somebody?"
  - "I saw that! I don't know what it was, but I saw it."
  - "Get along with you."
heard.apology:
  - "Oh, bless you. I'll tell everyone you said so."
  - "There, it's all gravy under the bridge."
heard.compliment:
  - "Oh, stop it! I'll curdle!"
  - "Well, aren't you buttered on both sides."
heard.concern:
  - "Oh, don't, duck, I'll go. I've been holding it in since the onions."
  - "Do you know, nobody ever asks? They can't get a word in, I suppose. Bless you, {name}."
  - "Me? I'm like the stew, my love, I just keep topping myself up and nobody looks at the bottom."
heard.confidence:
  - "Oh, my love. Come here. I shan't tell a soul, and I want you to know what that costs me."
  - "You poor lamb, and on an empty stomach. It won't mend it, but there's a dumpling with your name on."
  - "There, now, it's out, and it's always better out, like a giblet. You stop by me a while, {name}."
heard.affection:
  - "Oh, get on with you! Me, with my sleeves up! Say it again, I want to get it right for Mother."
  - "And I'm fond of you, duck, I said so to the beans not an hour ago."
  - "Well, I've gone all over like a boiled ham. Nobody's said that since the cheesemonger."
heard.reproach:
  - "Well! That's me told. And it's true, that's the nasty part, I'd have passed it on myself."
  - "I know, duck, I know. I lie awake about it, telling the cat."
  - "That's gone in, that has, like a skewer. I'll be quiet now. I will. You watch. Starting now."
heard.insult:
  - "Well! That's going round the whole street by morning."
  - "I've had sourer than you, and made cheese of it."
heard.threat:
  - "I joint pigs, dearie. Before breakfast."
  - "You try it. I've a scream that lifts slates."
pumped:
  - "Ooh, let me get my breath! Even I need to prove a while."
  - "That's me scraped to the bottom of the pot, for now."
heard.known:
  - "Had it, served it, washed the dish."
  - "Oh, that's yesterday's loaf, my love."
  - "I know! I think it might have been me that started it."
  - "Bless you, I had that while it was still dough."
heard.doubt:
  - "Ooh, no. Even I wouldn't pass that on."
  - "That's all crust and no filling."
  - "You've over-egged that, {name}."
  - "I'd want a pinch of salt with that, and I buy it by the sack."
  - "Get away! Somebody's sold you a turnip there."
heard.secret:
  - "Oh, that's gorgeous. It'll go to my grave, by the long way round."
  - "My lips are sealed like a pasty. Just the little hole for the steam."
  - "No! Oh, the poor lamb. Who else doesn't know?"
heard.own-secret:
  - "Who told you? Was it me?"
  - "That's private! What sort of person goes round repeating things?"
  - "Oh, I've sunk. I've sunk right in the middle."
accused.guilty:
  - "Me? I was basting! I was basting the whole time, ask the goose!"
  - "I never, and I'm only red from the oven."
  - "What a thing to say, and who saw, and how much?"
accused.innocent:
  - "Me? Do you think I could have done that and not told anyone?"
  - "Well! That's the last time you get the crispy bit."
  - "I've never pinched anything but pastry!"
noted:
  - "{suspect}! Ooh, and I gave out seconds!"
  - "Not {suspect}! Go on, louder, I don't want to miss any."
  - "I always said there was something about {suspect}, or I shall have by morning."
yes.trust:
  - "Oh, I could put you in a pie, I mean that nicely."
  - "Stop it, I'm going soft as a poached pear."
  - "You can lick the spoon any time, {name}."
yes.confide:
  - "Come close, then. I've done everybody else's, I suppose it's fair."
  - "Oh, it's coming up, I can feel it, it's like milk."
  - "Now you mustn't repeat this, and I mean it the way other people do."
yes.help:
  - "A fuss? On purpose? Oh, I've been training all my life."
  - "Leave it to me, I'll go off like a chestnut."
  - "I'll do it, and I shan't ask why. Why, though?"
yes.hush:
  - "Not a word, {name}. I'll put a bun in my mouth if I feel it coming."
  - "I'll keep it. I kept a cheese once for nearly a week."
  - "Lid on, weight on the lid. Ooh, it's rattling already."
yes.desist:
  - "You're right, I'd only have told everybody I'd done it."
  - "Oh, all right. Off the boil. I was never cut out for creeping."
yes.pay:
  - "There, that's my egg money, so mind how you go with it."
  - "Take it, it's only a bit floury, it spends the same."
  - "Here you are, and I'll be telling everyone how generous I was."
yes.give:
  - "Oh, have {item}, then, and wash your hands first."
  - "Here's {item}. If anyone asks I'll say I never, and then who to."
  - "Take {item}, quick, before I tell myself."
yes.open:
  - "I'll have a go, it can't be worse than a jar of pickles."
yes.go:
  - "In {place}? Ooh, and nobody told me! Mind out!"
  - "I'll run to {place} now, and don't you be interesting while I'm gone."
yes.peace:
  - "Oh, I can't stay cross with {other}, it curdles things."
  - "All right, I'll do {other} a crumble and we'll say no more, much."
no:
  - "Ooh, no, I couldn't, not with my oven on."
  - "No, my love, and I'll be telling people you asked."
  - "I'd sooner boil a steak."
  - "Not for all the currants in the bun, {name}."
  - "No, and it's no good making that face, I've gutted sadder."
no.trust:
  - "I know buttering when I see it, I do it for a living."
  - "That's all icing, that is."
  - "Very sweet, and it's setting my teeth on edge."
no.desist:
  - "Give up what? I'm only thinking about puddings. Big blue puddings."
  - "It's in the oven now, and you don't open the door halfway."
no.pay:
  - "On my wages? I'm half paid in leftovers."
  - "You can have a bun. You can't have money, but you can have a bun."
  - "No, that's spoken for, it's going on cinnamon."
no.peace:
  - "Me and {other}? It'd be kippers and custard."
  - "Not till I've had a sorry from {other}, with cream on."
cowed:
  - "Don't! I'll do it, I've gone all to jelly!"
  - "All right, all right, no need to come to the boil!"
  - "Yes, fine, anything, oh, wait till people hear about this."
defiant:
  - "I've a cleaver at home with more manners than you."
  - "Don't you loom at me, I've faced down a wedding of two hundred."
  - "One more word, {name}, and the whole town has it by breakfast."
unfooled:
  - "Ooh, you fibber! That's mutton, that is, and you've put a frill on it."
  - "I've had the fishmonger trying it on for years, and he's got dimples."
  - "No, that's not cooked in the middle. I can always tell."
thanks:
  - "{item}! Oh, you shouldn't. What do I do, boil or bake?"
  - "For me? I'll put {item} with the string and the odd lids."
  - "Ooh, a present! People will talk, I'll see to it."
thanks.price:
  - "A mushroom! Oh, look at his little hat! Ask me anything, anything at all!"
  - "You went down in the dark, for me? Oh, I could pickle you!"
  - "Oh, the beauty! A bit of butter, a bit of thyme, and I'm yours for life."
thanks.coins:
  - "Ooh, ta! That's going in the jar marked Lentils."
  - "Bless you, and I'll only tell people it was double."
  - "For me? And I've not even fed you yet!"
thanks.drink:
  - "Ooh, I shouldn't, it makes me chatty."
  - "Just the one, then, I usually only get what the trifle leaves."
  - "Bless you, {name}, I'm dry as last week's scone."
  - "Down it goes! Now, what wasn't I going to tell you?"
  - "Oh, that's gone straight to my feet. Well, it's not far."
diverted:
  - "What? Where? Who with?"
  - "Ooh, what's happening? Shift, I can't see!"
  - "Is that my pan? That's never my pan!"
  - "Wait, wait, don't let it finish without me!"
undiverted:
  - "I can watch six pots and a kitchen boy, so don't bother."
  - "If there was anything over there I'd have heard by now."
  - "No, you're much more interesting. What are you up to?"
  - "I've turned my back on milk before. Never again."
caught.lock:
  - "Ooh, {name}! At the lock! With your tongue sticking out!"
  - "That's not an oyster, you know, you can't just winkle it."
caught.theft:
  - "Fingers! Off {item}, this minute!"
  - "Ooh, you're pinching {item}! And me here to see it!"
  - "Leave {item} be, {name}, you'll spoil your supper and your life."
caught.pocket:
  - "That's a pocket, not a biscuit barrel!"
  - "Ooh, up to the wrist, like stuffing a turkey! I saw!"
caught.mug:
  - "That's a nightcap, that is! You never put those in raw!"
caught.deed:
  - "Oh! You did that on purpose! I saw your face!"
  - "{name}! I've met toadstools with better manners!"
hit:
  - "Ow! I bruise like a peach, and I'll show everyone!"
  - "You've knocked the flour off me!"
  - "Hit the cook, would you? You have to eat sometime!"
frisked.clean:
  - "Two currants and a bit of string, and I hope you're proud."
  - "Ooh, that tickles! Do the other side, I've lost a thimble."
frisked.found:
  - "Oh! I thought that was a plum."
  - "It must have fallen in with the eggs, they're very like!"
excuse:
  - "I was looking for the nutmeg. It gets everywhere, nutmeg."
  - "Crumbs! There were crumbs, and I was seeing to them, quietly."
  - "I'm not doing anything, I'm just standing here doing it."
  - "It's for a recipe. It's foreign."
  - "Oh, is this not the pantry? They've moved everything."
flop:
  - "Well, that's sunk. Somebody must have opened a door."
  - "Nothing? I get more out of a cold rice pudding."
  - "Never mind, scrape it off and call it a crumble."
  - "Oh. It had more flavour in my head."
  - "That wanted another five minutes, didn't it?"
pleased:
  - "There! Came out of the tin in one piece!"
  - "Done to a turn, though I say it myself, and I will."
  - "Ooh, that rose lovely. Who shall I tell first?"
saw.brawl:
  - "Fight! Oh, stop them, somebody, in a minute!"
  - "Who started it? What about? Speak up between punches!"
  - "Not the face, I've no steak to spare!"
saw.din:
  - "What a clatter! It's like my kitchen, only with no dinner after."
  - "Ooh, a turn! Is it drink, do you think, or love?"
  - "Well, that's my sponge gone flat."
saw.dark:
  - "Ooh, it's black as treacle! Whose is that elbow?"
  - "Who's had the light? Say what you're doing, everyone, I can't see!"
  - "Nobody move, I've put a custard down somewhere."
saw.judge:
  - "Captain! I've nothing to tell you, you'll want a fresh pencil."
  - "Ooh, it's the watch, and wet as a lettuce!"
  - "Here's the captain! Me first, I've things on the stove!"
saw.arrest:
  - "Oh, not on an empty stomach! Let me wrap something!"
  - "Trussed like a Sunday bird. Oh, I don't like it when it's real."
  - "I hope it wasn't anything I said. I said such a lot."
mull.late:
  - "Nearly midnight, and me with porridge to soak!"
  - "If anyone's got a secret left, say now, it won't keep."
  - "Look at the hour! This night's nearly boiled dry."
mull.stranger:
  - "Don't stand there setting, duck. Ask me about the key I mustn't mention."
  - "If you're spare, I'd love a mushroom from the cellar. Take the lantern!"
  - "You're very quiet, {name}. Ask me about somebody. Anybody. Go on."
unknown:
  - "{subject}? I don't know, duck, and you'll never hear me say that again, so enjoy it."
  - "{subject}? Never heard a whisper. Who's been keeping that from me?"
  - "{subject}? I've no idea, my love. If it doesn't come to the back door in a basket, it passes me by."
  - "{subject}? Ooh, I don't know, and now it'll be at me all night like a pip in a tooth."
  - "{subject}? Not a clue. Come back Thursday, I'll have been to market."
  - "{subject}? I know nothing about it, which doesn't usually stop me, but I've not even a bone to boil."
  - "{subject}? No, you've got me there, {name}. We didn't have it in Much Dimpling, we had a pond."
  - "{subject}? I couldn't tell you. Not couldn't as in mustn't, that's quite different, that I could."
unknown.self:
  - "{subject}? Me? Do you know, I don't know, I've been that busy with everybody else."
  - "{subject}? I shan't say. Ooh, so that's what it feels like."
  - "{subject}? I've no answer, duck. I've never heard anything about me and that, and I would have."
  - "{subject}? That's private, my love, so private I've not been told myself."
  - "{subject}? I couldn't say, nobody's ever asked, they're generally backing away by now."
  - "{subject}? I'm not telling, not in my apron."
  - "{subject}? I've had a good rummage in myself and I don't know. It's mostly recipes in there."
  - "{subject}? Ooh, you are nosy, {name}, I do admire it. But I've nothing to tell you."
where.unknown:
  - "{topic}? I don't know where, and I only turned round to strain something."
  - "I've no idea where you'd find {topic}, duck. Me! It's like losing a tooth."
  - "Couldn't tell you where, not {topic}. With me it's usually under the tea towel."
where.secret:
  - "{topic}? I'm not telling, and don't watch my eyes, they point."
  - "You'll not get {topic} out of me, duck. Not even warmer or colder."
  - "I'm saying nothing about {topic}. Look at me, saying nothing, I've gone quite giddy."
suspect.none:
  - "I've not got a name, duck, isn't it awful? I've the face all ready and nobody to pull it at."
  - "Nobody yet. I've had a sniff at them all and it's too soon to say who's turned."
  - "I couldn't name a soul, and you know I would."
nearest:
  - "Ooh, if it's {subject} you want, sit down."
  - "That'll be {subject}, duck, and I'm glad you asked."
  - "Now that's {subject}, really."
again:
  - "{subject}? You've had all I've got, my love, any more and it's just hot water on the leaves."
  - "{subject}? Again? I've nothing to add, and I've looked, I always like to add something."
  - "{subject}? I've no more on that. I can do you the same again, louder."
  - "{subject}? That's been roast, cold and rissoles, duck. There's nothing left on it."
enquire.business:
  - "Now I never pry, {name}, but what brings you here, on a night like this, in those boots?"
  - "Nobody comes out in this wet for nothing, so what are you here for, duck?"
  - "It'll go no further, my love, but what's brought you to the Gnome?"
enquire.trade:
  - "Those aren't baker's hands, I've been looking. What do you do for a living, duck?"
  - "I've told two people you're a dentist, {name}, so I'd better check. What's your trade?"
  - "And what do you do for your bread and butter, my love?"
enquire.origin:
  - "You're not local, I'd have heard you being born. Where are you from?"
  - "That's never our mud on you, {name}. Where do you come from?"
  - "Where's home, duck, where were you baked?"
enquired.business:
  - "Here {answer}! Well, that's safe with me, it's nice and short to remember."
  - "Ooh, {answer}, is it? That'll do to be going on with, I can add the currants myself."
  - "Here {answer}, and in this rain! I shan't tell a soul who doesn't ask."
enquired.trade:
  - "Never! You, {answer}! And do they feed you, at that?"
  - "Ooh, {answer}! I said so, I said it's either that or a disappointment in love."
  - "Fancy, {answer}! You must hear all sorts. Do you? What sorts?"
enquired.origin:
  - "From {answer}! And I don't know one thing about anybody there. All those people, going to waste."
  - "Ooh, {answer}! That accounts for you being so thin."
  - "All the way from {answer}, and I bet nobody did you sandwiches."
enquired.name:
  - "{answer}! Ooh, that's a good one, that'll carry right across a market."
  - "{answer}. {answer}. There, that's in, and it'll be out again in no time."
  - "{answer}, is it? Lovely. I've been calling you That One, and people were getting muddled."
recall.business:
  - "Still here {answer}, duck? Only people keep asking, since I told them."
  - "I've not forgotten you're here {answer}, {name}. How's it rising?"
  - "You did say you'd come {answer}, didn't you? I like to get it right the first few times."
recall.trade:
  - "You being {answer}, you'll have noticed things. I've only mentioned it in passing, I pass a lot."
  - "I was telling the beans you're {answer}, {name}. They were ever so struck."
  - "I keep looking at you and thinking, {answer}! And you'd never know, to see you chew."
recall.origin:
  - "I expect it's all different in {answer}. Do they have gravy?"
  - "Does anybody in {answer} know you're out in this wet, {name}? Somebody ought to tell them."
  - "I've been thinking about you coming from {answer}, and what you can have done to have to leave."
contradiction:
  - "Hang on, it was {before}, and now it's {after}! I'll have to go round everybody again!"
  - "Ooh, {name}! First {before}, then {after}. One of those is chalk in the flour."
  - "Now I had {before} off you, and here's {after}. I drop things, duck, but I never forget them."
overheard:
  - "Is that me? Are you doing me? Ooh, budge up, I know some things about her."
  - "I heard that, {name}, I wasn't listening, it just came in. Ask me, I'm fresher."
  - "Talking about a person behind her back! I don't know how people can. Go on, what else?"
deal.offer:
  - "Come here, duck, closer, this is my whisper. I've a little something on the simmer for us."
  - "Now, you butter my side and I'll butter yours. Listen."
  - "I've a proposition, {name}, and you're very nearly the first to hear it."
deal.yes:
  - "Done! Shake on it, it's only flour."
  - "Ooh, an arrangement! I've always wanted to be in one, I've only ever heard about them."
  - "Go on, then, {name}, that's in the tin and in the oven."
  - "It's a bargain, duck, and nobody'll guess, I'll go about looking ordinary."
deal.yes.share:
  - "Halves, then, and I cut and you choose. Oh, my knees have gone to blancmange."
  - "Half! Oh, it's wicked, and you came and told me first. Me! Yes, go on."
  - "I'm in, duck, for half, and level, mind, not heaped your side."
deal.yes.threat:
  - "All right! I'll do it, only put the lid back on. Oh, is this what it's like?"
  - "You'd tell people? On purpose? I've never once done it on purpose. Have it your way."
  - "Yes, then, and I hope it gives you heartburn."
deal.counter:
  - "Ooh, it's nearly there, it just wants a pinch of something. Now, what about this?"
  - "I'm tempted, duck, but I've haggled with the egg woman, and she bites. Here's my price."
  - "That's a nice bit of pastry, {name}. Now I'll tell you what I'd want in it."
deal.no.price:
  - "For that? I'd not shell a pea for that."
  - "That's a very thin slice, {name}, I can see the plate through it."
  - "No, duck, it's not worth lighting the oven for."
  - "I've had better offers off the rag-and-bone man, and he wanted the bones back."
deal.no.duty:
  - "No, my love, that goes right against my grain, I'd be spoiling my own broth."
  - "I can't, it's the very opposite of what I've got my sleeves rolled up for."
  - "Not that, duck, not at any price. I've my own pot to watch."
deal.no.trust:
  - "Not with you, {name}. You're shiny on top, and I've bought fish like that."
  - "No, I don't trust you, duck, and I'd tell you who else doesn't, only I'm discreet."
  - "I'd want to stick a skewer in you first and see if it came out clean."
deal.no.unable:
  - "I would, my love, but I can't, it'd be promising omelettes with no hen."
  - "That's on a higher shelf than I can reach, duck, and most are."
  - "It's no good my saying yes, I've not got it in the larder."
deal.no.threat:
  - "Tell them, then! You'll only make a mess of it, you've no sense of pace."
  - "Blackmail, me? I can be round this town with my side before you've found your hat."
  - "No. I'll not be squeezed, {name}, I'm not a lemon."
deal.sealed:
  - "Lovely! That's crimped all round. Now look as if we've been talking about suet."
  - "You will? Ooh! Not a word to anyone, and I'll try the same."
  - "There, that's set. I knew you'd a good yolk in you, {name}."
deal.spurned:
  - "Oh. Well, I never offered, and I'll thank you to remember it the way I tell it."
  - "Suit yourself, duck, it'll do cold for somebody else."
  - "No? And I'd whispered and everything."
deal.promised:
  - "A promise? For me, and nothing to pay? Oh, I don't know where to put it."
  - "Bless you, {name}. I'll keep that somewhere warm and see if it rises."
  - "You mean it? People generally only promise me they've got to be going."
deal.call:
  - "Psst! {name}! It's time for the thing we've not arranged!"
  - "Now, duck, what we said, now, while it's hot!"
  - "Your bit's ready to come out, {name}. I'm winking. This is winking."
deal.dodge:
  - "Did I say that? I say such a lot, duck, I can't be expected to be there for all of it."
  - "Ooh, not just now, I've something catching, I can smell it from here."
  - "It wants a bit longer, my love. You can't rush a promise, it goes stringy."
deal.kept:
  - "You did it! Just like you said! Oh, I'll be ever so nice about you, all over town."
  - "Good as your word, {name}, and cooked right through."
  - "There, full weight and no thumb on the scale. Bless you."
deal.wronged:
  - "You promised! And I believed you, I'd told everybody how I believed you!"
  - "Oh, {name}. When I let a person down it's at least an accident."
  - "All crust, you were. Well, you'll be famous by Thursday."
deal.betray:
  - "I'm sorry, duck, it's coming up, I can't hold it: {claim}!"
  - "I swore I'd not say, so don't put that it was me, but {claim}!"
  - "Oh, it's no good, I was never made for a lid. {claim}!"
deal.alibi:
  - "{claim}, and you know me, could I keep it in if it wasn't so?"
  - "{claim}, I'll swear it on Mother's dripping bowl, and I'm always this colour."
  - "Put down that {claim}. There, word for word. I mean, that's how I remember it."
about.homie:
  - "That Homie! All pockets and no dinner. I worry."
  - "Homie's like an onion, you peel and peel and it's you that ends up crying."
  - "Be nice to Homie and he goes like warm butter. Try it!"
about.bob:
  - "Bob's a steak pudding. Plain on top, and ever such a lot going on."
  - "Eyes all round, Bob, like a potato. It takes a proper clatter to turn him."
  - "Bob pops down the cellar most nights and leaves the bar with its lid off."
about.wza:
  - "That wizard sends his soup back before I've salted it. And he's right!"
  - "Three coins and WZA tells you what somebody's thinking. I do it for nothing!"
  - "WZA's pining for that tome in the attic like a dog outside a butcher's."
about.brack:
  - "The captain's in at eleven, regular as an egg timer, and about as chatty."
  - "Brack only wants what you saw yourself. What you heard hardly counts! Imagine!"
  - "Hard as ship's biscuit, the captain, but she softens in tea."
about.ladle:
  - "That's my ladle! One good wallop on a pot and the whole room turns round."
about.lantern:
  - "The lantern's for the cellar. Blow it out and the bar goes black as gravy."
about.mushroom:
  - "Cellar mushrooms! Heaven on toast, but put one in a drink and it's night-night."
  - "Bring me one of those mushrooms and there's nothing I wouldn't do."
about.tome:
  - "That tome from the attic shows you the future, once. I'd save it for a sponge."
about.cellar:
  - "Lovely mushrooms in the cellar, but it's dark as a boot. You'll want the lantern."
about.attic:
  - "All dust and odd boots, the attic, and that tome the wizard goes on about."
about.garden:
  - "My garden! People hop that wall to leave on the quiet, right through my beans."
about.bar:
  - "I only come through to the bar for a breather. I breathe through my ears."
about.hearth:
  - "You can hear the whole bar from that hearth. I black the grate ever so often."
about.door:
  - "Once you're out that door you're done for the night, and we all talk about you."
testify:
  - "Is this evidence? Ooh, let me take my apron off. {claim}!"
  - "{claim}, and I'll swear to it on any cookery book you like."
  - "Get this down while it's hot, duck: {claim}."
  - "They'd have to drag it out of me that {claim}. There, you've dragged it."
unmasked:
  - "It was me! Oh, that's better, I've been rising like a loaf all night!"
  - "I did it, duck, and I kept it in for hours! Wait till I tell everybody!"
  - "All right, it was me, and I'm sorry, and can I be the one to pass it on?"
wronged:
  - "Me? I never! If I had, you'd have heard it from me first, with actions!"
  - "Well, that's half-baked, and sunk in the middle. It wasn't me, my love."
  - "I didn't do it! Oh, but what a story, falsely accused, me, in this apron!"
verse.cheer:
  - "Oh, it's risen, duck, it's risen lovely, and golden right to the edges!"
  - "Look at me, streaming, and not an onion in the room!"
  - "Our Bob, a poet! I shan't tell a soul, where's my shawl?"
  - "Ooh, that went down like hot custard, is there any more in the pan?"
verse.groan:
  - "Oh, my love, it's still raw in the middle."
  - "Never mind, duck, scrape the top off and we'll call it a crumble."
  - "Well, the milk's turned. I'm not saying it was the poem, I'm only saying when."
  - "Nobody will hear how bad that was from me, not before the market opens."
