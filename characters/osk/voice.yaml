hello:
  - "Oh! Hello. Sorry. Am I in your... I usually am."
  - "Hello, {name}. I'd shake hands, only the sleeve won't..."
  - "Good afternoon. Are you bride's side, or just... on a boat?"
  - "Hello. I do. Sorry, I've been practising."
  - "Afternoon! Sorry, that came out louder than I..."
chat:
  - "That's nice. Is it nice? Sorry, I was doing my breathing."
  - "I'm no good at small talk. It comes out large and then sort of..."
  - "Oh, that's well put. Could I have it for my speech? I've only got “Um”."
  - "Dad says when you can't think what to say, offer cheese. I haven't brought any."
  - "Do keep talking, {name}. It's like having the cows near."
gestured:
  - "Oh! Is that my cue? Do I walk now, or..."
  - "I'd wave back, {name}, only I've been advised not to lift..."
heard.apology:
  - "Oh, no, that's my... Sorry. I don't know what the other person says."
  - "That's all right, {name}. It was a lovely one. I do a lot of them, so I can..."
heard.compliment:
  - "Me? Oh. I've gone red, haven't I? Like one of the waxed ones."
  - "That's ever so... Nobody's said anything today except “stand up straight”."
heard.insult:
  - "Yes. Sorry. Marigold's mother has that on her list, too."
  - "Oh. That's a bit sharp, {name}. It might mellow, if you kept it somewhere cool..."
heard.threat:
  - "Oh dear. Would that be before four, or... Only before might be..."
  - "Sorry, {name}, was that a threat? I'm dreading something else just now, but I could try and..."
pumped:
  - "Sorry, could you slow... I was told there'd only be the one question today."
  - "I've still got the last three answers started, {name}, and none of them has..."
shrug:
  - "{topic}? Sorry. Was I meant to have learnt that for today?"
  - "I don't know about {topic}. If it were a question of rind..."
  - "Nobody's told me about {topic}. They mostly tell me where to stand."
  - "I think {topic}... no. Sorry. I hoped it would come if I started."
  - "I've nothing on {topic}, {name}. I feel I've let you both down."
no-news:
  - "No news. Sorry. A button's gone, but we'd been expecting that."
  - "Nothing I could... no. I've been looking at my shoes, mainly."
  - "There's a wedding at four. You knew that. Everybody seems to."
  - "Sorry, {name}, nothing. You came all across the boat, too."
  - "Nothing new. We don't really stock new, at home. It all has to sit."
cold:
  - "I'm not talking to you. Sorry. That wasn't talking, that was just..."
  - "I'd rather face the fog, if it's all the same to the fog."
about.self:
  - "Osk Pellow. Of Pellow and Son, cheeses. I'm the “and Son”."
  - "I'm the groom. It's not a big part. I come in near the end."
  - "Mild, mostly. Bit crumbly."
about.you:
  - "You look as if your clothes fit. I think that's wonderful."
  - "You seem like somebody who gets to the end of their..."
  - "I hope I've not trodden on you, {name}. That's my main feeling."
about.foe:
  - "I don't like to say, but {topic} may have... turned."
  - "I bumped into {topic} and only said sorry once. That's how bad it's got."
about.maud:
  - "The skipper told me to sit in the middle. It's nice to be good at something."
  - "Maud's all rind. But that's generally to look after something..."
about.quill:
  - "Mr Quill measured me. He says the coat's impossible."
  - "Mr Quill finishes my sentences. They come out much cleverer, and about bridges."
about.nettle:
  - "Mother Nettle looked at my palm and asked if she could fetch a friend."
  - "She notices everything, Mother Nettle. I've apologised to the goose, but he wants more."
about.rope:
  - "It's a lot to ask of one rope. Holding on, for ever, in all weathers..."
  - "Please don't say “tie the knot”. Everybody who mentions the rope says..."
about.anchor:
  - "The anchor goes at the back. Big, heavy, no conversation. We got on."
  - "It's for if we're drifting. I could lift it, I think, but the coat couldn't."
about.skiff:
  - "The little boat? It just gets towed along to wherever's been arranged. Poor thing."
  - "The skiff's for one. I think they meant a smaller one than..."
about.hatchet:
  - "It's for kindling, isn't it? We've one like it for the very old cheddar."
  - "The hatchet? It sounds so... We use a wire, at home. It's kinder."
about.flask:
  - "Mother Nettle says one sip and I'd not feel a thing. She offered twice."
  - "I only smelt that flask, and I had to sit down. Sorry, bench."
about.hold:
  - "The hold's all dark and turnips, and nobody looking at you. It sounds..."
  - "Lost things end up in the hold. It's nice that there's somewhere."
tell.saw:
  - "{claim}. Sorry. I was facing that way."
  - "{claim}. I'm sure of it, which isn't like me."
  - "{claim}. There, I got to the end of one."
  - "I solemnly declare that {claim}. Sorry, it's the coat."
  - "{claim}. I'd swear on Dad's big Stilton."
tell.heard:
  - "{teller} said {claim}, and I didn't like to argue."
  - "{claim}. That's from {teller}. I hope I haven't bent it."
  - "It seems {claim}. Well, it seems to {teller}, and I just..."
  - "{teller} told me {claim}. People do. I can't get away fast enough."
  - "According to {teller}, {claim}. Sorry to be the one who..."
tell.guess:
  - "I did wonder if {claim}. But I'm often..."
  - "Perhaps {claim}? Sorry, it's not really ripe yet."
tell.secret:
  - "{claim}. Oh no. That wasn't mine to..."
  - "I shouldn't say, but {claim}. I'll write them a card."
tell.own:
  - "{claim}. Sorry. I've said it so often, and now I need it."
  - "The thing is, {claim}. Oh. The coat feels looser."
tell.where:
  - "I think {claim}. Sorry if I was standing in front."
  - "{claim}. I'd point, but there's a seam..."
  - "{claim}, or that's how it was when I last dared look."
  - "Oh! {claim}. Was that helpful? I can't always tell."
  - "{claim}. I see over people. I don't mean to."
heard:
  - "Oh dear. Really? I'd sit down, only the trousers..."
  - "Gosh. And on a day when everyone's had a wash."
  - "I believe you, {name}. I'm sorry you had to carry it over."
heard.known:
  - "I did know. Sorry. I could do a surprised face, if..."
  - "Yes, I'd heard. You told it nicer, though."
heard.doubt:
  - "I'm sure you're right. Only I don't think you... are."
  - "Sorry, but that's got holes in, and not the kind you pay extra for."
heard.secret:
  - "Oh, the poor... I shan't know where to look. I didn't before."
  - "I wish you hadn't. There's no room in here to keep anything."
heard.own-secret:
  - "Oh no. Oh, who... Does Marigold's mother know?"
  - "Could you say that more quietly? Or earlier, so I could have hidden?"
accused.guilty:
  - "Me? I'm sorry! Not for that. Just my usual sorry."
  - "I never... well, not never, but... is it hot, for fog?"
  - "It can't have been me, I was being ever so careful that nobody..."
accused.innocent:
  - "Sorry! No, wait. I don't think that one was me."
  - "I didn't do that. I know I look as if I did. It's just my face."
noted:
  - "{suspect}? Oh dear. And I moved up to make room."
  - "Not {suspect}? I was going to send cake."
accuse:
  - "Sorry, everyone, but {claim}. Sorry. But still."
  - "Unaccustomed as I am... {claim}!"
  - "I'd like to speak now, and not hold my peace: {claim}!"
unknown:
  - "{subject}? Sorry, I don't know. I left school when the desk stopped..."
  - "{subject}? I've no idea. Does it go with crackers, or..."
  - "{subject}? Sorry. Marigold would know. She generally tells me what we..."
unknown.self:
  - "{subject}? Me? I don't know. I think it's being decided after the..."
  - "{subject}? Sorry, I've not looked. You can't tell with me till you cut a bit..."
  - "{subject}? Oh. That wasn't in the rehearsal. I've only got an answer for the one..."
where.unknown:
  - "I don't know where you'd find {topic}. Sorry. I'll just check I'm not sitting on..."
where.secret:
  - "I can't tell you where to find {topic}. Sorry. That's a sentence I'm stopping on purpose."
suspect.none:
  - "Oh, nobody. I wouldn't like to pick. It was bad enough with the seating plan."
again:
  - "{subject}? Sorry, that was all of it. I know it sounded as if there was more..."
enquire.business:
  - "Sorry, what brings you aboard? You've not been sent to check I'm on it?"
enquire.trade:
  - "What do you do, {name}? Is it something you can wear your own coat for?"
enquire.origin:
  - "Where are you from, if you don't mind my... Do they make a cheese?"
enquired.business:
  - "Here {answer}. Oh, that sounds nice. And then you can just go home, or..."
enquired.trade:
  - "You're {answer}? Gosh. Did you pick that yourself, or was it on the shop?"
enquired.origin:
  - "From {answer}. I think we sent a Stilton there once. Sorry, if it..."
enquired.name:
  - "{answer}. That's lovely. And you get to keep it all day, nobody's changing..."
recall.business:
  - "You're here {answer}, aren't you? I hope it's going better than my..."
recall.trade:
  - "I keep thinking about you being {answer}. Do they ever need somebody large, starting today?"
recall.origin:
  - "Is it far, {answer}? Could a person get there by four, if he..."
contradiction:
  - "Sorry, you said {before}, and now it's {after}. I expect it's just matured, or..."
overheard:
  - "Sorry, that's me you're... I could go further off, only there's the river."
deal.offer:
  - "{name}, I've a sort of proposal. Oh, not... I've got to stop using that word."
deal.yes:
  - "I will. Gosh. That came out quite easily, when it's not..."
deal.yes.share:
  - "Half? All right. I can do halves by eye. Sorry, whoever's it is."
deal.yes.threat:
  - "All right! Only don't tell. I'm used to things being arranged, so..."
deal.counter:
  - "It's ever so nearly... Dad would say, “It's a bit over, is that all right?”"
deal.no.price:
  - "Sorry, that's a bit of a thin slice. I can see the plate through it."
deal.no.duty:
  - "I can't. It's the opposite of what I'm meant to be... and I'm only just managing that."
deal.no.trust:
  - "Sorry, {name}. It's just that you get a nose, in the trade, for when something's..."
deal.no.unable:
  - "I couldn't. I'm already promising more today than I know how to..."
deal.no.threat:
  - "No. Sorry. Tell them. I'm as frightened as I go, there's no room for yours."
deal.sealed:
  - "You will? Oh, good. People do keep accepting me."
deal.spurned:
  - "Oh. No, that's all right. I didn't know you were allowed to say..."
deal.promised:
  - "A vow? Just like that, {name}? And you didn't even go green."
deal.call:
  - "Sorry, {name}, it's time. This is where the organ would..."
deal.dodge:
  - "I did say I would. I think there was going to be an “unless”, only I never got to..."
deal.kept:
  - "You went through with it! Oh, {name}. What's it like, after?"
deal.wronged:
  - "But you promised, {name}. I've been left at the... Oh. It's not as nice as I'd pictured."
deal.betray:
  - "I know a just impediment: {claim}. Sorry. I know we were meant to be..."
deal.alibi:
  - "{claim}. I swear. Sorry, is it this hand? The other sleeve's already..."
yes.trust:
  - "You're very kind. You wouldn't be free to be best man, or..."
  - "I like you, {name}. I'd give you the bit from the middle of the cheese."
yes.confide:
  - "Can I tell you something? I tried the goose, but he walked off."
  - "All right. Hold my gloves. They shouldn't have to hear this."
yes.help:
  - "I could fall over something. I was probably going to."
  - "Everyone looking at me? Well. I suppose it's practice."
yes.hush:
  - "I won't say. Even if I start to, I never get as far as..."
  - "I'll for ever hold my peace. I know that bit."
yes.desist:
  - "You're right. I'll stop. I'll just go and... be married, then."
  - "I won't, then. Oh, thank goodness. Sorry, everybody, for what I nearly..."
yes.pay:
  - "Here. It was for the bell-ringers, but they can ring less."
  - "Take it. Sorry it's warm."
yes.give:
  - "Oh, have {item}. Sorry about the thumb marks."
  - "Here's {item}. To have and to... sorry. Just to have."
yes.go:
  - "To {place}? Yes. I'm good at being sent."
  - "I'll go and see to {place}. Sorry, feet. Sorry, other people's feet."
yes.peace:
  - "I'll say sorry to {other}. I've one all ready."
  - "Oh, yes, please. Being cross with {other} was giving me a stitch."
no:
  - "No. Sorry. Gosh, is that how it's done?"
  - "I'd rather not, if that's... even if it isn't."
  - "I can't, {name}. I'm saving my yes for four o'clock, I've been told to."
no.trust:
  - "That's kind, but last time somebody was this nice I got fitted for a coat."
  - "Sorry. It's a lovely wax, but I don't know what's under it."
no.desist:
  - "Stop what? If it's the gloves, I can't."
  - "Sorry, I don't know what you... People keep telling me what to do today."
no.pay:
  - "Sorry, it's all promised. You wouldn't believe what they want for doves."
  - "I can't. Even if I got my hand in the pocket, I'd not get it..."
cowed:
  - "Yes! All right! Not the face, it's wanted at four."
  - "I'll do it. Sorry. Sorry you had to get all worked up."
defiant:
  - "Sorry, but no. I've had tea with Marigold's family."
  - "Please don't. I carry ninety-pound cheeses, and I'd hate to put you somewhere."
unfooled:
  - "Sorry, but even I don't believe that. I did try."
  - "That's chalk, {name}. It's the first thing Dad teaches you."
thanks:
  - "{item}! Thank you. We'd only had toast racks."
  - "Oh, {item}. You shouldn't have. I'll have to write a letter, and..."
thanks.coins:
  - "For me? Sorry, did you think I worked here? I can, if..."
  - "Oh, thank you. I'll put it towards a bigger coat."
diverted:
  - "What? Where? Is it her mother?"
  - "Oh no, what's that? Did I knock it?"
undiverted:
  - "Sorry, I would look, but the collar doesn't go that way."
  - "It was a good try, {name}. I feel awful, still watching you."
caught.pocket:
  - "Sorry, {name}, I think your hand's got into the wrong..."
  - "Um. That pocket's taken."
caught.deed:
  - "Oh, {name}. Oh, I saw that. I'm so sorry, I didn't mean to..."
  - "Excuse me, but isn't that... wicked? Sorry to interrupt."
hit:
  - "Ow! Sorry! Is your hand all right?"
  - "Oof. Mind the coat, it's going back on Monday."
frisked.clean:
  - "It's mostly just me in there. Sorry."
  - "That's only my speech. You can keep it, if you..."
saw.brawl:
  - "Oh, don't! That's not meant to start till after the speeches."
  - "Please stop hitting... I'm sorry, on behalf of whoever should be."
saw.din:
  - "Oh, what a noise. I thought for a moment it was the bells."
  - "Fancy being looked at on purpose."
saw.arrest:
  - "Led off in front of everybody. Oh, I do feel for..."
  - "Arrested! Do they get to say “I will”, or is it just done?"
mull.late:
  - "Is it nearly four? It's been nearly four all my life, but now it's..."
  - "Not long now. Sorry, could somebody check if I'm breathing?"
mull.stranger:
  - "You could ask Mother Nettle about people. She knows things. It's awful."
  - "If you're not busy, {name}, you could search the hold. People lose such a lot..."
  - "There's a bell on deck that fetches the skipper. I wouldn't dare, but you..."
ask.news:
  - "Has anything happened? Sorry. You can say if it's private."
  - "Any news, {name}? Anything without flowers in it?"
ask.about:
  - "Sorry, could I ask about {topic}? That was it. That was the asking."
  - "Do you know anything about {topic}? I've been nodding, but..."
errand:
  - "I'm just going to {place}. Sorry. Excuse me. Sorry, bucket."
  - "I might go and be in the way nearer {place}."
signal:
  - "Right. Deep breath. Not that deep, the buttons..."
  - "Sorry in advance. Nobody in particular."
  - "Come on, Osk. Finish one thing."
distract:
  - "Sorry, is that a heron? Behind you? It might take some finding."
  - "Could you look over there, {name}? I have to adjust my... it's private."
  - "Oh, look, a... thing. In the fog. Further. Sorry."
excuse:
  - "I was looking for somewhere to be ill."
  - "Sorry! My cuff caught, and the rest of me sort of followed."
  - "It's a wedding custom. For luck. It's not working."
flop:
  - "No. Sorry. It went better when I tried it on the cheeses."
  - "Oh. Shall I just... I'll just stop."
plead.hush:
  - "Please don't say what you saw. It'd end up in the speeches."
  - "Could you forget that, {name}? As a wedding present?"
