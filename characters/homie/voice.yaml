signal:
  - "Well. These fingers won't warm themselves."
  - "I might just stretch my legs. Both of them, possibly."
  - "Nobody mind me. It's a thing people are good at."
  - "Left pocket's empty. Seems a waste of a pocket."
  - "Casual face. No, the other casual face."
  - "Funny how often people blink, once you start counting."
distract:
  - "Is that beam meant to bend like that? No, further up."
  - "Don't look now, but there's a goose behind you. All right, now."
  - "Somebody's dropped a gold piece, {name}. Just by your heel. Other heel."
  - "Settle a bet. How many nails in that wall? Take your time."
  - "Did you hear that? Sounded expensive. Over there somewhere."
  - "Is that your horse going past the window? In a hat?"
din:
  - "Wasp! Enormous wasp! Everybody look where I'm pointing!"
  - "A traditional dance of my people, since about Tuesday!"
  - "Eyes here, please! I've never said that before!"
brawl:
  - "What did you call my mother? Go on, call her something."
  - "Put them up, {name}! No, down a bit."
  - "I've nothing against your knees. They're just what I can reach."
leave:
  - "Lovely evening. Sorry I couldn't be here for it."
  - "Just popping out to see if it's raining anywhere else."
  - "If anyone asks, I was taller."
errand:
  - "Did somebody call me from {place}? I'd better check."
  - "If I turn up in {place}, it's because I'm lost."
  - "I hear {place} is lovely at this time of night."
serve:
  - "This one's on me. Don't ask who it was on before."
  - "Drink up, {name}. I look more honest through the bottom of a glass."
lock:
  - "Shutting it. Everybody see that? Me, shutting it."
  - "Left open! There could be anybody about."
frisk:
  - "Hold still. How odd, doing this with somebody watching."
  - "Only four pockets? How do you live?"
gift:
  - "Here, take {item}. You didn't get anything from me."
  - "I seem to have come by {item}. Now you have."
  - "Look after {item}, {name}, and don't ask for a receipt."
ask.news:
  - "What's the word? And is it anything like my name?"
  - "Seen anything tonight? Anything you'd swear to, I mean?"
  - "I've been minding my own business. How's everybody else's?"
  - "What have I missed, {name}? I've been so busy sitting still."
  - "Any news? I like to know what I'm denying."
ask.about:
  - "Suppose a person were curious about {topic}. What would you tell that person?"
  - "What do you know about {topic}? It's for a cousin."
  - "Speaking of {topic}, which we weren't, do go on."
  - "I've no interest in {topic}, {name}. Start with the details."
  - "Weather's shocking. Roads are worse. Anything on {topic}?"
accuse:
  - "It pains me, as an honest gnome, but {claim}!"
  - "Before anybody looks at me: {claim}!"
  - "{claim}! Look how shocked I am!"
plead.help:
  - "Could you be very interesting for a minute? There's a share in it."
  - "Drop something loud, {name}, and something quiet will drop into your pocket."
  - "All I need is everybody looking at you. I pay by the head."
plead.give:
  - "You look worn out, carrying {item}. Allow me."
  - "Let's have {item}, and we'll call it a misunderstanding."
  - "Lend me {item}. When have I ever been proved not to give things back?"
plead.desist:
  - "I'd leave that stone alone. I've read about people who didn't."
  - "Walk away. I can see you planning it, and I'm not even looking."
plead.hush:
  - "The light plays tricks, doesn't it? Shall we say it played that one?"
  - "What you saw has an explanation. Give me until Thursday, and don't mention it."
  - "One gnome looks much like another, {name}. Couldn't it have been another?"
plead.trust:
  - "I like you, and I haven't even seen your purse."
  - "We should be friends. I've a vacancy. Several, really."
  - "Stick with me, {name}. I always know where the back way is."
tell.saw:
  - "{claim}. I happened to be passing, innocently."
  - "On my mother's good name, whichever she's using: {claim}."
  - "{claim}. Don't ask where I was standing."
  - "For once I needn't embroider: {claim}."
  - "{claim}, friend. I'd swear it in any name you like."
tell.heard:
  - "According to {teller}, {claim}. I'm only the delivery."
  - "{claim}. I picked that up from {teller}."
  - "If it's wrong, blame {teller}, but {claim}."
  - "I had it off {teller}, barely used: {claim}."
  - "{claim}, if you trust {teller}, which is your affair."
tell.guess:
  - "I'm not saying {claim}. I'm just leaving it there."
  - "My thumbs say {claim}, and they're well travelled."
  - "What odds would you give me that {claim}?"
  - "{claim}. No proof, but I've never cared for proof."
  - "If I had a suspicious mind, I'd say {claim}."
tell.secret:
  - "This fell off the back of a conversation: {claim}."
  - "{claim}. We never spoke, and I was elsewhere."
  - "No questions asked, no refunds given: {claim}."
  - "Somebody left this unlocked: {claim}."
  - "{claim}. Put that in an inside pocket."
tell.own:
  - "{claim}. So that's what telling the truth feels like."
  - "All right. {claim}. Don't be nice about it."
  - "Say, for argument's sake, {claim}. There's no argument."
tell.where:
  - "{claim}. Not that I've been keeping track."
  - "Last I happened to notice, {claim}."
  - "{claim}. I count things, when I'm nervous."
  - "Why ask me? Though, as it happens, {claim}."
  - "Speaking purely as a sightseer, {claim}."
about.self:
  - "Me? I'm in removals. Small items, mostly."
  - "Just a gnome, in for the one drink. Who's been saying otherwise?"
  - "I'm between things. It's a good place to stand."
about.you:
  - "You've a noticing sort of face. Have you tried resting it?"
  - "I think the world of you. Why, what are you missing?"
  - "You keep your purse on the left. Otherwise I've formed no opinion."
about.foe:
  - "Count your fingers after dealing with {topic}. I say that with some authority."
  - "I wouldn't trust {topic}, and I trust some shocking people."
  - "It's the likes of {topic} that get gnomes a bad name."
shrug:
  - "{topic}? No connection, and nothing was ever proved."
  - "I know nothing about {topic}, and it's odd not having to practise."
  - "Why, has somebody mentioned me and {topic} together?"
  - "Ask me about {topic} tomorrow. I'll have made something up."
  - "I've been through every pocket, friend. Nothing on {topic}."
no-news:
  - "Nothing's happened, and I wasn't there when it didn't."
  - "News? I do my best to stay out of it."
  - "Not a whisper. And I'm down where they settle."
  - "It's raining. You can't pin that on me."
  - "All quiet, {name}. Why, should something have gone missing?"
cold:
  - "I've nothing to say to you, and I deny having said that."
  - "You want some other gnome."
  - "We've never met. I'm enjoying it."
hello:
  - "Evening! Whatever it is, I was here the whole time."
  - "Hello, friend. You're not with the watch, are you? Or related?"
  - "{name}! Do I owe you money? No? Delighted."
  - "Evening. Stand a bit to the left, would you? I like a view."
  - "Hello yourself. I'd shake hands, but people count afterwards."
chat:
  - "Could be. Is this the sort of chat that gets read out later?"
  - "That's just what I'd say, if I said things."
  - "I'll neither confirm nor deny it, but I like your delivery."
  - "Keep talking. We look ever so natural."
  - "Is that so? Sorry, I was counting the ways out."
  - "You may be right, friend. I'd hate to be quoted."
heard:
  - "Is that a fact? I must find a pocket for it."
  - "Shocking. And to think it's me they make sit near the lamp."
  - "You don't say. Who else have you not said it to?"
  - "Now that's worth having, and you just gave it away."
  - "I believe you, {name}. It's a new sensation."
gestured:
  - "Is that a signal? I don't know any signals. Which one was it?"
  - "Whatever that meant, I was elsewhere."
  - "Don't do that where people can see."
heard.apology:
  - "Accepted. I admit nothing, but accepted."
  - "Nobody's ever said that to me. What do I do with it?"
heard.compliment:
  - "That's true, but who told you?"
  - "Careful. People will think we've met."
heard.concern:
  - "Don't be nice to me, friend, I've no pocket for it."
  - "Me? Never better. That's not a boast, it's just a history."
  - "You want to be careful, noticing people like that. One of them might sit down and tell you."
heard.confidence:
  - "You shouldn't leave a thing like that lying about, {name}. Here, I'll mind it. I won't even have it valued."
  - "I know. Not yours exactly, but I've one in the same pattern. It doesn't get lighter, but you find where it sits."
  - "People don't tell me things, as a rule. They count them. I'm sorry, friend. Truly."
heard.affection:
  - "Is this a distraction? Only it's a very good one. I can't feel my hands."
  - "I've been wanted before, {name}, but it was always on a poster."
  - "Likewise. I'll deny it, naturally. But likewise."
heard.reproach:
  - "That's a hurtful thing to say, and I'd like to know who you had it from, because they know me quite well."
  - "I've a conscience, friend. It's in lovely condition. I only get it out for Pim."
  - "Go on, you're not wrong. I say it myself most nights, only I do the voices."
heard.insult:
  - "That went right over my head. Most things do."
  - "I've been insulted by magistrates. You want more breath behind it."
heard.threat:
  - "I'm very hard to hit. It's a matter of area."
  - "Noted. I'll be frightened later, when I've time."
pumped:
  - "Are you writing a book? Leave me out of it."
  - "I get this at the station, and there's tea."
heard.known:
  - "I know. Never mind how."
  - "I had that one already. It was lying about."
  - "Imagine my surprise. You'll have to, I'm afraid."
  - "I've had that so long I've filed the name off."
heard.doubt:
  - "Nice try. You want to blink less in the middle."
  - "I've sold that story myself, and mine had a horse in it."
  - "Who sold you that, {name}? Did you keep the wrapping?"
  - "No. And I say that as an admirer of the form."
  - "That wouldn't fool a magistrate after lunch."
heard.secret:
  - "Oh, that's lovely. That'll hold its value."
  - "Safe with me. I've a pocket even I can't find."
  - "And to think I felt bad about my own character."
heard.own-secret:
  - "That's a different Homie. We get each other's post."
  - "Who told you? Not that there's a who. Or a told."
  - "Keep your voice down. Please. There, I said please."
accused.guilty:
  - "That's a very ugly word for a misunderstanding."
  - "Me? With these little arms?"
  - "I was nowhere near, and anyway it was like that when I got there."
accused.innocent:
  - "I didn't! Good grief, I actually didn't. How do people say it?"
  - "I've no alibi. Doesn't that tell you? I'd have had three."
  - "It's the coat, isn't it? It's always the coat."
noted:
  - "{suspect}, you say? What a refreshing choice."
  - "I'd listen to this, everyone. Let's all think hard about {suspect}."
yes.trust:
  - "You're being kind. What's it for? Oh. It's just kind."
  - "You're all right, {name}. Your pockets have nothing to fear."
  - "Careful. I could get used to being liked."
yes.confide:
  - "All right. This happened to a gnome I know extremely well."
  - "Give me a moment. I've never done one of these without lying."
  - "Come closer. I can only say it small."
yes.help:
  - "One commotion, coming up. We haven't spoken."
  - "Being looked at on purpose? Well, I'll try anything."
  - "Say no more. In fact, say less than that."
yes.hush:
  - "Saw what? Who are you? Lovely to meet you."
  - "I've forgotten bigger things than that under oath."
  - "Your business is your own, {name}. Do the same for me sometime."
yes.desist:
  - "All right. I won't do the thing I wasn't going to do."
  - "It stays where it is. Hold my hands a minute, they haven't heard."
  - "Fine. Blue was never my colour."
yes.pay:
  - "Here. Be good to them, they've had a lot of homes."
  - "Money, leaving my pocket. So that's how it feels."
  - "Take it quickly, before my other hand finds out."
yes.give:
  - "Oh, {item}? I was on my way to hand that in."
  - "Have {item}, by all means. I can't think whose coat this is."
  - "You want {item}? I was only keeping off the damp."
yes.open:
  - "I could try. If it opens, it's beginner's luck."
yes.go:
  - "To {place}? With permission? What a novelty."
  - "I'll see to {place}. Remember that you sent me."
yes.peace:
  - "All right. I forgive {other} for everything I'm supposed to have done."
  - "Me and {other}, shaking hands? Go on, then. Rings at owner's risk."
  - "I'll make it up with {other}. Making things up is my strong suit."
no:
  - "I'd love to, but I've a bad back and a worse feeling."
  - "Let me think. There, that's done. No."
  - "Can't, friend. It might count as being involved."
  - "Have you tried asking somebody taller?"
  - "Put me down as a maybe, {name}, then rub it out."
no.trust:
  - "That's a good smile. I've one just like it at home."
  - "Lovely patter. Who did you train under?"
  - "People are only this nice to me just before the handcuffs."
no.desist:
  - "Give up what? I can't stop what I haven't started."
  - "A moving speech. I hope it reaches whoever it's meant for."
  - "If there were a plan, and there isn't, it couldn't wait."
no.pay:
  - "My money's in my other eighteen pockets."
  - "You're trying to get money out of me? Is this a training exercise?"
  - "I never carry coins. They make a noise."
no.peace:
  - "I've no quarrel with {other}, and I intend to keep it up."
  - "Shake hands with {other}? I might not get mine back."
  - "Let {other} go first. I'll watch from a safe distance."
cowed:
  - "All right, all right! You had me at the looming."
  - "Put like that, from up there, it's very reasonable."
  - "No need for that. I fold. I'm famous for it."
defiant:
  - "I've been threatened by experts. They brought a diagram."
  - "You'll have to catch me, and I fit under things."
  - "Is that the whole threat, or is there more coming?"
unfooled:
  - "Oh, I know this one! Isn't there meant to be a widow?"
  - "You rushed the middle. Never rush the middle."
  - "Conning me? I'm touched. It's like getting a drawing from a child."
thanks:
  - "{item}? Just handed over? Where's the sport in that?"
  - "Much obliged. I've a pocket that's been waiting years for this."
  - "If anyone asks about {item}, you'll say it was a present?"
thanks.price:
  - "Now that's a sum I can be loyal to. Name your favour."
  - "For me? And I didn't even have to... Right. I owe you one."
thanks.coins:
  - "Coins with the owner's consent! I'll keep those separate."
  - "Very decent. What am I supposed not to have seen?"
  - "Thanks. That's saved us both some bother."
thanks.drink:
  - "For me? What have I done? No, don't answer."
  - "Your health, friend, and your short memory."
  - "I'm only here for the one. This can be the one."
  - "A whole mug! I'll wave if I get into difficulties."
  - "Nobody buys me drinks, {name}. I'm not sure where to look."
diverted:
  - "What? Where? Is it in uniform?"
  - "Whatever that is, I've got witnesses!"
  - "Hang on, is somebody calling one of my names?"
  - "Which way? I like to know what I'm running from."
undiverted:
  - "Look behind me? I was doing that one in the cradle."
  - "Very nice. And what's your other hand up to?"
  - "Too much arm. You point with the eyebrows."
  - "I'll keep looking where you don't want me to, thanks."
caught.lock:
  - "Lost something in that keyhole, {name}?"
  - "You're scratching the brass. It hurts to watch."
  - "I believe there's a queue for that lock. Not that I'm in it."
caught.theft:
  - "Hands off {item}! Some of us have been showing restraint!"
  - "Is that your hand on {item}? So that's how it looks from outside."
  - "Helping yourself to {item}, in front of people? Have some pride."
caught.pocket:
  - "Two fingers, not the whole fist. Or so I've read."
  - "That's not your pocket. I know, it's an easy mistake."
caught.mug:
  - "I saw that, and I'm shocked. Mostly at the technique."
caught.deed:
  - "I saw nothing, {name}. I saw it very clearly, and from close by."
  - "Oh, that's wicked. Is it your own idea, or can anybody have one?"
hit:
  - "Ow! Not the hands, they're the breadwinners!"
  - "Pick on someone your own altitude!"
  - "Ow! Which thing was that for?"
frisked.clean:
  - "See? Nothing. You missed six pockets, but nothing."
  - "Clean! Could I have that in writing?"
  - "While you're in there, I lost a sandwich in the spring."
frisked.found:
  - "Well, that's not my egg."
  - "Who's been putting gems in my coat?"
  - "Found it! Is there a reward?"
excuse:
  - "I was dusting. Does nobody dust any more?"
  - "Sleepwalking. It's a family complaint. Where am I?"
  - "This is exactly what it looks like, if it looks like tidying."
  - "I tripped, and went on tripping, very slowly and accurately."
  - "Just testing your vigilance. You'll be glad to hear you passed."
  - "There was a moth. I was helping it."
flop:
  - "No? That goes down very well in other towns."
  - "Let's all agree I was coughing."
  - "Right. That was the rehearsal."
  - "I'd like that one back, if nobody's using it."
  - "Tough room. Good locks, tough room."
pleased:
  - "There. And nobody had to climb out of anything."
  - "I'd take a bow, if I'd had anything to do with it."
  - "It worked! I mean, naturally."
saw.brawl:
  - "A fight! Everybody watch it very closely."
  - "Dreadful. I do hope it goes on a bit."
  - "For once, I'm glad things go over my head."
saw.din:
  - "All that attention, and on purpose. I'll never understand it."
  - "What a racket. You could drop a wardrobe under that."
  - "Nobody makes that much noise for free."
saw.dark:
  - "Dark, is it? I'd just like to say my hands are folded."
  - "Oh no. The light. How awful."
  - "If anyone feels a draught go by, it's a draught."
saw.judge:
  - "Captain! We've never met, as you'll remember."
  - "Ah, the law. Has this place always had so few doors?"
  - "Everybody act natural. No, more natural than me."
saw.arrest:
  - "Ask for the cell by the chimney. So I'm told."
  - "That's a horrible sound, that click. Even on other people."
  - "I thought I'd enjoy it more, it being somebody else."
mull.late:
  - "Nearly midnight, is it? I admit nothing, but it does feel late."
  - "It'll be tomorrow soon. I'd been hoping to put that off."
  - "This is the hour when people start wanting surnames."
mull.stranger:
  - "Idle hands? That ladle would turn every head in the place. Just conversation."
  - "At a loose end? Ask the cook something. Anything. Then stand back."
  - "Stand that still, {name}, and people think you're the lookout. Buy somebody a drink."
unknown:
  - "{subject}? I know nothing about it. I'd say that anyway, but feel the difference."
  - "{subject}? No idea, friend. It can't ever have been left near a window."
  - "{subject}? Never heard of it, and I can get two people to swear I haven't."
  - "{subject}? I don't know. I only had two days of school, and that must have been the third."
  - "{subject}? Couldn't tell you. That sort of thing's kept on a higher shelf."
  - "{subject}? Not a clue. I've always been careful about clues."
  - "{subject}? I don't know, {name}. I could invent something, but you've a trusting face."
  - "{subject}? There you have me. I don't know, and I'm not used to being had."
unknown.self:
  - "{subject}? I'm not saying. It's all that's kept me so young and so outdoors."
  - "{subject}? No comment, friend. It's the family motto."
  - "{subject}? I couldn't tell you. I don't pry into my affairs."
  - "{subject}? Even the magistrate never asked that. He'd have had no answer either."
  - "{subject}? I'll not answer, on the grounds that it might describe me."
  - "{subject}? I don't know. I've been so many people, it may have been one of the others."
  - "{subject}? That's in an inside pocket, {name}, and it's stopping there."
  - "{subject}? I've no story ready for that, and I never speak unprepared."
where.unknown:
  - "{topic}? No idea where. Search me. No, that's an expression."
  - "I don't know where you'd find {topic}, and it hurts my professional pride."
  - "I've lost track of {topic}, friend. I was watching the door."
where.secret:
  - "{topic}? If I knew where, I wouldn't say, and you'll notice I'm not saying."
  - "I don't give directions to {topic}. It leads to being asked how I knew."
  - "Whereabouts are confidential, friend. That goes for {topic} and it goes for me."
suspect.none:
  - "I've no name for you. It's usually me, so I've never had to think of one."
  - "Nobody, friend. I've been pointed at, and I don't do it on a guess."
  - "I don't suspect a soul. Would you like to try it? Start with me."
nearest:
  - "If this is about {subject}, I've a statement prepared."
  - "{subject}, is it? Off the record, then."
  - "You'll be wanting {subject}."
again:
  - "{subject}? I've nothing to add. Adding is how they catch you."
  - "{subject}? Same as I said before. Remind me what that was, and I'll stick to it."
  - "{subject}? You've had all there is, friend. That's the lining you're pulling at."
  - "{subject}? Asking twice is an old watch trick, and I've still no more to say."
enquire.business:
  - "I'm not here, myself. What brings you in?"
  - "Nobody comes out in this for the ale, friend. What are you here for?"
  - "Just so we don't both reach for the same thing: what brings you here?"
enquire.trade:
  - "Those aren't a constable's boots, I'm almost sure. What do you do for a living?"
  - "What's your line, friend, when somebody official asks?"
  - "I can't place your hands, {name}. What's your trade?"
enquire.origin:
  - "You still flinch at the rain, so you're not local. Where are you from?"
  - "I may have left your town in a hurry once. Where do you come from?"
  - "Where's home, friend, if it isn't empty just now?"
enquired.business:
  - "Here {answer}. That's good. Simple, hard to disprove. I may use it."
  - "So you're here {answer}. Stick to that, whatever they say."
  - "Here {answer}? And you just tell people? What a way to live."
enquired.trade:
  - "So you're {answer}! I was that once, for most of an afternoon."
  - "You're {answer}? Lovely. Does it keep you out of the house much?"
  - "Fancy being {answer}, and able to say so in a normal voice."
enquired.origin:
  - "From {answer}? Never been. Whatever the posters say."
  - "Ah, {answer}. I hear they're very relaxed there about windows."
  - "From {answer}, and you came here? Who's after you?"
enquired.name:
  - "{answer}. That's a nice one. Had it long?"
  - "{answer}, is it? If anyone asks, I never caught it."
  - "Delighted, {answer}. I'll call you friend. It's safer for us both."
recall.business:
  - "Still here {answer}, are we? I admire a story that lasts the evening."
  - "You said you were here {answer}. How's that coming along? I only ask as a bystander."
recall.trade:
  - "You being {answer}, your word would go down well in court. I just like to know."
  - "I keep thinking about you being {answer}. Do they ask for references?"
recall.origin:
  - "Back in {answer}, would they have any use for a locksmith? No reason."
  - "How far is it to {answer}, friend? Say, at a run?"
contradiction:
  - "It was {before} earlier, and now it's {after}. Pick one and feed it, friend."
  - "First {before}, then {after}? I'm not judging. I'm just saying I'd write it on my cuff."
  - "You told me {before}. Now it's {after}. Oh, I do feel closer to you."
overheard:
  - "I'm just down here, you know. It's where the sound collects."
  - "Is that me you're asking about, {name}? I can deny it much quicker myself."
  - "Whatever they tell you, it was dark and there are a lot of gnomes."
deal.offer:
  - "Don't look at me, look at your drink. Now, suppose two people had an understanding."
  - "I've a proposition, {name}. It's hardly been used."
  - "Here's something I'm not suggesting. See how you like it."
deal.yes:
  - "Done. We won't shake; you'd only have to count afterwards."
  - "Agreed, friend, and this conversation was about the weather."
  - "You have my word. It's in lovely condition, I so seldom get it out."
  - "All right, {name}. I'm in, insofar as I'm ever anywhere."
deal.yes.share:
  - "Halves, then. Of nothing, which we won't be taking, very quietly."
  - "Half each. I've never had a partner. Do we do anything, or just feel sick together?"
  - "Down the middle, friend. And if it goes wrong, I'm a lost child."
deal.yes.threat:
  - "All right. All right. There's nothing to tell, and please don't tell it."
  - "You've found the loose pin, haven't you? Have it your way."
  - "Yes, then. And to think I called you friend. I call everybody it, but still."
deal.counter:
  - "Warm, friend. I felt something click. Now try it this way."
  - "I like the shape. It only wants letting out a bit round the pockets."
  - "That's a lovely opening offer. Would you like to meet its big brother?"
deal.no.price:
  - "For that? I've found more than that in other people's hats."
  - "No, friend. It wouldn't cover the worry."
  - "I'm cheap, {name}, but I do like to be asked as though I weren't."
  - "Not at that rate. I'd do better being honest, and I've looked into it."
deal.no.duty:
  - "Can't. It clashes with something I'm not doing tonight."
  - "Any other night, friend, and any other thing. Not that."
  - "No. I've a prior engagement, and it isn't the kind that lets you off."
deal.no.trust:
  - "No. You've an honest face, and I'd want to know where you got it."
  - "It's a good offer, friend. It's just a pity who it's from."
  - "I don't trust you, {name}. No offence; you remind me of me."
deal.no.unable:
  - "I couldn't deliver, friend. I only break promises I could have kept."
  - "That's out of my reach, and I've tried standing on things."
  - "I'd love to say yes, but I can't do it, and you'd notice."
deal.no.threat:
  - "Tell them, then. What'll it do, spoil my good name?"
  - "Blackmail? No. I've been leaned on by the Ferrymen, friend. You're more of a draught."
  - "Shout it out, {name}. I'll deny it, and I've had more practice."
deal.sealed:
  - "Lovely. Now wander off as though I'd bored you."
  - "You will? I mean, you will. Very wise."
  - "That's settled, then, and neither of us was here."
deal.spurned:
  - "Quite right. It was a test, and you've passed, and I never said it."
  - "What offer? I was clearing my throat. It's a long throat for my size."
  - "No hard feelings, friend. I've nowhere left to put them."
deal.promised:
  - "For nothing? Go on, what's underneath it? There's nothing underneath it."
  - "A promise, for me? I don't think I've a pocket for those."
  - "Don't say it if you don't mean it, {name}. I'd only go and count on it."
deal.call:
  - "That thing we never discussed, {name}? Now would be lovely."
  - "It's time, friend. I'm winking. You may have to bend down to see it."
  - "I believe you've an appointment with your word."
deal.dodge:
  - "Did I say that? It doesn't sound like me. It sounds binding."
  - "Ah. You'll be thinking of the other gnome. He's always doing this."
  - "I said I would, friend. I don't believe we touched on the year."
deal.kept:
  - "You did it. You said you would, and then you did. Is that usual?"
  - "As good as your word! I'd my disappointed face all ready."
  - "Nicely done, {name}. I shan't forget it, except under oath."
deal.wronged:
  - "You promised. No, it's my own fault. I left it lying about where I could believe it."
  - "So that's what it's like from this side. I don't care for it."
  - "I'd have expected that from me, {name}. I'd hoped for better from you."
deal.betray:
  - "{claim}. I'm sorry, friend. It was you or me, and I've been."
  - "For the notebook: {claim}. Don't look at me. I'm not going to."
  - "{claim}. There. I always wondered what I'd fetch."
deal.alibi:
  - "{claim}. I swear it on everything I own, and several things I'm minding."
  - "{claim}, and when have I ever been proved to lie?"
  - "Write this down: {claim}. I remember, because I was being innocent at the time."
about.bob:
  - "Bob? Lovely man. Does he ever blink, do you know?"
  - "That glass Bob polishes is a mirror. Took me three visits."
  - "Even Bob has to go down to the cellar sometime. One worries for him."
about.wza:
  - "Three coins and the wizard reads a mind. There ought to be a law. Just the one."
  - "Near WZA I think about turnips. I recommend it."
  - "The wizard wants that tome from the attic. Stairs are all that's stopping him."
about.tansy:
  - "Tansy knows where everything's kept, keys included. You need only stand still."
  - "Tell Tansy nothing you wouldn't put on a poster."
  - "The cook can be had for one cellar mushroom. I've known dearer judges."
about.brack:
  - "The captain calls at eleven. I just like to know these things."
  - "With Brack, seeing beats hearing. So don't be seen. Generally. In life."
  - "Never met the captain. Her left hook's overrated."
about.ladle:
  - "One bang of that ladle and everyone's looking the same way. Think of the other ways."
about.lantern:
  - "One puff at that lantern and the bar goes dark. Somebody should warn Bob. Later."
  - "You'd want the lantern for the cellar. My shins have heard rumours."
about.mushroom:
  - "A cellar mushroom in a drink, and the sharpest eyes droop. I take an interest in cookery."
about.tome:
  - "That tome shows anyone the future, once. I'd rather not see mine."
about.cellar:
  - "Dark, the cellar, and out of everybody's sight. Take the lantern, if you want to find things."
about.attic:
  - "Forty years of lost property in that attic, and a tome. It's barely even taking."
about.garden:
  - "Nice garden. Low wall. Nobody sees you go. Beans, too, I believe."
about.bar:
  - "I like the bar for the company. The shelf behind has never crossed my mind."
about.hearth:
  - "You can see the whole bar from the hearth. Not as sharply, I'm glad to say."
about.door:
  - "Go out by the door and your night's over, and everyone saw. Some prefer the garden."
theory.object:
  - "Lovely story, friend, only {claim}. I've had alibis go the same way."
  - "Speaking as somebody who's read about crime: no. {claim}."
  - "There's a loose pin in that. {claim}. Hear it rattle?"
  - "{claim}, so that's out. Is this how it feels, being on the asking side?"
  - "Aren't we forgetting that {claim}? I never forget evidence. It's been so good at remembering me."
  - "Any lawyer would stand up, say that {claim}, and sit down richer."
  - "I'd be out of that theory in four seconds, friend. {claim}, and there's your window."
  - "Can't be, when {claim}. If you're going to frame somebody, measure first."
  - "I hate to help an inquiry, but {claim}. Back it goes where you found it."
theory.doubt:
  - "It fits, friend, but so does my coat on a lot of people. {claim}."
  - "Could be. Then again, {claim}. I've walked free on less."
  - "{claim}, though, for all we know. That's reasonable doubt. We're old friends."
  - "Nothing wrong with it, except that {claim}. Shut isn't the same as locked."
  - "Would you swear to it? Only {claim}, and they do make you swear."
  - "That's four pins out of five. {claim}, so it won't turn yet."
  - "I like it. I'd like it more if I couldn't also say that {claim}."
  - "Maybe. But {claim}, and a gnome I know did a year on a maybe."
theory.agree:
  - "I've tried every window in that, friend, and there's no way out. It's proved."
  - "Watertight. And it isn't me! Could I have that in writing?"
  - "That's the one. Horrible, seeing it done properly. Promise you'll never take an interest in me."
theory.gamble:
  - "No proof, just nerve? Go on, then. It's how I'd go over a wall."
  - "It's a guess, friend, but say it like you own it. I'll be near the door."
  - "Chance it, then. If you're wrong, we've never met."
verse.cheer:
  - "I clapped, friend. Both hands, where everyone could see them."
  - "Crying? Who's crying? And whose handkerchief is this?"
  - "Lovely. I wish I'd written it, and in the next town I will have."
  - "Four whole lines, and I forgot to look at the door."
verse.groan:
  - "If anybody asks, I was never here for that."
  - "You could leave that poem out all night, friend, and nobody would take it."
  - "I've heard shorter sentences from a magistrate. Kinder, too."
  - "Shall we call it a misunderstanding? It's always worked for me."
