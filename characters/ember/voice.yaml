hello:
  - "Roll up, {name}. Not that close, you're in wool."
  - "Good evening, patron! That's my shout. It used to be bigger."
  - "Ember, the Human Chimney. Nearest exit's behind you."
  - "Back by popular demand, {name}? So few are."
  - "Welcome, welcome. Front row is at its own risk."
chat:
  - "Patter! I do love another artiste's patter."
  - "Carry on, patron. It rests my throat."
  - "In the trade we call this the interval."
  - "I'm listening, {name}. I only look past you because of that candle."
  - "Nobody chats to me as a rule. They think it'll catch."
gestured:
  - "Nice and big. They'd have got that in the gallery."
  - "Mind the sleeve, patron! Sleeves are how it starts."
  - "I worked with a mime once. We never knew he was alight."
heard.apology:
  - "An apology! First time in any town!"
  - "It's out, {name}. I never poke a thing once it's out."
heard.compliment:
  - "May I put that on the bill? I've only got “Adequate” and “Leave”."
  - "I'm blushing, patron. It's under the soot."
heard.insult:
  - "A heckler! I've swallowed hotter than that for children's parties."
  - "Louder, {name}, the cheap seats missed it."
heard.threat:
  - "I put burning pitch in my head twice nightly. Do go on."
  - "Run out of town, is it? My boots are by the door, facing out."
pumped:
  - "No more encores, patron. The throat's gone."
  - "That concludes the talking portion of the programme."
shrug:
  - "I've nothing on {topic}. It's not in the act."
  - "For {topic}, try the next booth."
  - "Does {topic} burn? Then I've not gone into it."
  - "I only got here at noon, patron. I've not been told about {topic}."
  - "Gasp as I know nothing whatever about {topic}!"
no-news:
  - "No news. People lower their voices near me, and move their hats."
  - "Nothing's alight. In my life that's a headline."
  - "Same bill as an hour ago, patron."
  - "I hear very little. Mostly “that's her”."
cold:
  - "This booth is closed."
  - "You've had your show, {name}. Move along for those behind."
  - "I don't perform for your sort. You bring your own rope."
about.self:
  - "Ember! Astonisher of Three Counties! Barred from two."
  - "I put fires out, patron. With my face. Nobody ever thinks of it that way round."
  - "Nineteen years on the road, and never scorched a tablecloth."
about.you:
  - "Dry hair, loose cuffs. I'd give you forty seconds, {name}. It's nothing personal."
  - "You've the look of a volunteer from the audience."
  - "You came over without a bucket. I noticed that."
about.foe:
  - "I'd not hand {topic} a lit torch, either end."
  - "There's one like {topic} in every crowd, with a soft pear."
about.bob:
  - "Bob paid in advance and asked if I'd eaten. Then he heard what he'd said."
  - "Bob looks at those rafters the way I do. We've not discussed it."
about.homie:
  - "Homie's had my purse twice, and put a penny in it the second time."
  - "Nineteen pockets, and all of them lint. Homie's a wick with legs."
about.wza:
  - "WZA clapped before the finish. Before the start, in fact."
  - "That beard of WZA's has no business near a hearth. I don't believe it's even attached."
about.tansy:
  - "Tansy asked if I'd like mine warmed. I could have kissed her."
  - "Flour goes up like gunpowder, patron, and Tansy's made of it."
about.brack:
  - "I've not met the captain. I generally do, about midnight."
  - "Every town has a Brack. This one's said to listen, which will be a novelty."
tell.saw:
  - "Before my very eyes, patron: {claim}."
  - "{claim}. No mirrors, no wires."
  - "I had a front seat, and {claim}."
  - "{claim}. I watch a room. It's how I've still got ears."
tell.heard:
  - "By kind permission of {teller}: {claim}."
  - "{claim}. I had the material from {teller}, I'm only touring it."
  - "It's billed by {teller} that {claim}."
  - "{claim}, says {teller}. I'll swallow most things."
tell.guess:
  - "It's only a whiff, but {claim}."
  - "For my next guess: {claim}."
  - "My nose says {claim}, and it's the one part not singed."
tell.secret:
  - "Behind the curtain, patron: {claim}."
  - "{claim}. Keep that damp."
tell.own:
  - "This isn't on the bill. {claim}."
  - "{claim}. There, you've seen how it's done."
tell.where:
  - "{claim}. I always know where things are, in case I have to carry them out."
  - "Direct your attention! {claim}."
  - "{claim}, when I last counted."
heard:
  - "Well, I'll be snuffed."
  - "Sensation! And for once I'm not in it."
  - "I'll swallow that, {name}. It's going down sideways."
heard.known:
  - "Seen it, patron. I caught the matinée."
  - "That one's been touring all evening."
heard.doubt:
  - "I can see the wires on that."
  - "All smoke, {name}. I'm a judge of it."
heard.secret:
  - "Gone. Swallowed. Look, nothing under the tongue."
  - "Poor soul. Everybody's got a back of the tent."
heard.own-secret:
  - "Not so loud! I've had the posters printed."
  - "Who let you round the back, {name}?"
accused.innocent:
  - "And there it is. Twelfth time, ladies and gentlemen."
  - "I eat them, patron. You don't blame the cat for bringing mice. Well, you do."
  - "Smell my hands. Go on. That's milk."
accused.guilty:
  - "For once in my life, yes. It's almost restful."
noted:
  - "{suspect}? Somebody else? Say it again, slowly."
  - "I'll keep upwind of {suspect}."
accuse:
  - "Your attention, please! I take no pleasure in it, but {claim}!"
  - "Ladies and gentlemen, {claim}, and I was over here!"
testify:
  - "{claim}. I'd swear it louder if I had the throat."
unknown:
  - "{subject}? Never shared a bill with it."
  - "{subject}? You've stumped the artiste. There's no prize."
  - "{subject}? I left school when it burnt down. I was at the dentist."
unknown.self:
  - "{subject}? The public doesn't usually ask. It asks if it hurts."
  - "{subject}? That went with the eyebrows."
where.unknown:
  - "I can't place {topic}. I can give you all four exits."
where.secret:
  - "The whereabouts of {topic} are a secret of the profession."
suspect.none:
  - "I name nobody. I know what it's like from the other end of the finger."
again:
  - "{subject}? Same show as before, patron, and you'd see how it's done."
enquire.business:
  - "And what brings you, {name}? It's never me."
enquire.trade:
  - "What's your act, patron? What do you do for a living?"
enquire.origin:
  - "Where are you from, {name}? I may owe it an explanation."
enquired.business:
  - "Here {answer}! A big hand, everybody."
enquired.trade:
  - "So you're {answer}. And they let you stay in the same town after?"
enquired.origin:
  - "{answer}! I've played it. It was like that when I got there."
enquired.name:
  - "{answer}. It wants a “Great” in front, but it'll print."
recall.business:
  - "Still here {answer}, patron? How's it drawing?"
recall.trade:
  - "Being {answer}, now. Is there a pension?"
recall.origin:
  - "Is it much thatched, {answer}? I only ask."
contradiction:
  - "First house it was {before}, and now it's {after}. Pick one for the poster."
overheard:
  - "It's the throat that's burnt, {name}. The ears are as new."
deal.offer:
  - "Step this way, {name}. One night only, and to you alone."
deal.yes:
  - "Booked! Wet or fine."
deal.yes.share:
  - "Half the hat. That's more than I gave the bear."
deal.yes.threat:
  - "By overwhelming demand, then."
deal.counter:
  - "That gets you standing room. Here's what a seat costs."
deal.no.price:
  - "I'd not gargle a taper for that."
deal.no.duty:
  - "No. I've one rule, and that's most of it."
deal.no.trust:
  - "I've been booked by your sort. I walked home."
deal.no.unable:
  - "Beyond even my powers, patron."
deal.no.threat:
  - "Tell them what you like. They've thought worse since I took my coat off."
deal.sealed:
  - "Shake. The left, the right's still warm."
deal.spurned:
  - "Cancelled for lack of interest. I know the feeling."
deal.promised:
  - "A promise, free of charge! I'll keep it with my notices."
deal.call:
  - "That's your cue, {name}. You're on."
deal.dodge:
  - "Postponed, owing to the indisposition of the artiste."
deal.kept:
  - "Exactly as advertised! You'll never get on in this business."
deal.wronged:
  - "You left me out there with my mouth open, {name}."
deal.betray:
  - "A change to the programme! It's my duty to announce that {claim}."
deal.alibi:
  - "{claim}. I know what one of those is worth. I've so often wanted one."
yes.trust:
  - "You may hold the wet towel, {name}. I don't ask everybody."
  - "Free list for you, patron. For life."
yes.confide:
  - "Come round the back of the tent."
  - "I'd whisper, but you'd not know the difference."
yes.help:
  - "Make them look? Patron, it's all I've ever done."
yes.hush:
  - "Lips sealed. They very nearly are."
yes.desist:
  - "Consider it snuffed."
yes.pay:
  - "Out of the hat, then. Mind, they're hot."
yes.give:
  - "Presenting {item}! Keep it from the candles."
yes.go:
  - "Next appearing in {place}!"
yes.peace:
  - "I'll share a bill with {other}. Alphabetical."
no:
  - "The management regrets."
  - "No requests, patron."
  - "Not for a full house and a dry tent."
no.trust:
  - "They're always nicest just before the pitchforks."
  - "Warm, {name}. But I can tell warm from lit."
no.desist:
  - "Give up what? I'm standing in a puddle on purpose."
no.pay:
  - "The hat goes the other way, patron."
cowed:
  - "All right! Not the pump. I've only just dried from the last town."
defiant:
  - "I've been run out of better places by bigger crowds."
  - "Breathe on me again, {name}, and I'll breathe back."
unfooled:
  - "I grew up next to the mermaid, patron. He was called Norris."
  - "Lovely build-up. There's nothing in the box."
thanks:
  - "{item}! People do throw things, but seldom so gently."
thanks.coins:
  - "Bless you, patron. That's milk to Tuesday."
thanks.price:
  - "Before the act! On trust! Oh, there go my eyebrows."
thanks.drink:
  - "Your health. If it hisses, that's normal."
diverted:
  - "Where? Is it smoking?"
undiverted:
  - "Misdirection, to a professional? For shame."
caught.pocket:
  - "That's the hot pocket, {name}. You'll know in a moment."
caught.deed:
  - "Everybody look at {name}! Look now, while it isn't me!"
  - "Put that down! Have you any idea how dry this place is?"
hit:
  - "Not the stomach! There's half a pint of spirit in there!"
frisked.clean:
  - "Wet towel, goose grease, spare wet towel."
saw.brawl:
  - "Mind the lamp! Hit him away from the lamp!"
saw.din:
  - "I'd have killed for that volume."
saw.dark:
  - "Nobody strike anything. This is the safest we've been."
saw.arrest:
  - "So that's how it looks from the front."
mull.late:
  - "Nearly the last turn. This is when I generally start packing."
  - "If I get to midnight unblamed, I'm having it embroidered."
mull.stranger:
  - "Be nice to the artiste, {name}, and then ask her about somebody. I've smelt everyone."
  - "If you want a job, patron, there are six buckets in that garden with nothing in them."
ask.news:
  - "What are they saying, out front? Is it about me?"
ask.about:
  - "Give me the bill matter on {topic}, patron."
errand:
  - "Exit Ember, to {place}. Somebody note the time."
