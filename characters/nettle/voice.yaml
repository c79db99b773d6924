hello:
  - "Hello, dearie! Still with us? That's twopence I owe the goose."
  - "Afternoon, {name}. Lovely weather for never being found."
  - "Bless you for calling. Say hello to the Bishop, he does the funerals."
  - "Hello, my chick. What a nice skull you've got coming."
  - "Come in under the shawl, dearie. There's been room since Mr Nettle."
chat:
  - "My second husband was saying just that when the tree came down."
  - "Chat away, dearie. One of these remarks will be your last, so make them nice."
  - "The Bishop says it's all vanity. But he likes the noise."
  - "I do love a natter. It's like a wake, without waiting for anyone."
  - "That'd look well on a headstone, {name}. A wide one."
gestured:
  - "My first husband did that, dearie, and was gone by teatime."
  - "Is that for me, {name}, or the Bishop? He's taken vows."
heard.apology:
  - "That's right, dearie, get it all settled while you can."
  - "The Bishop absolves you, {name}. Your penance is a crust."
heard.compliment:
  - "Ooh, you wicked thing. Save some for the eulogy."
  - "They all say I look peaceful, dearie. It's the practice."
heard.insult:
  - "The last one who called me that had a beautiful send-off."
  - "I forgive you, {name}. The Bishop's just having a look at your ankles."
heard.threat:
  - "Ooh, something nasty coming? You've the gift, dearie!"
  - "You'll have to be quick, {name}. Nature's had a long start."
pumped:
  - "Let me get my breath, dearie. I've only so many left, and some are promised."
  - "So many questions, {name}! Leave a few for the inquest."
shrug:
  - "Not a ripple about {topic}, dearie. It can't be fatal."
  - "The Bishop won't be drawn on {topic}. He's eating."
  - "I know nothing of {topic}, but I expect it ends badly."
  - "{topic}? I knew once. Everyone who could remind me is under yew."
  - "The river's not mentioned {topic}, and she's a shocking talker."
no-news:
  - "Nothing fresh, dearie. But somebody coughed, so I've hopes."
  - "No news. Everyone who was alive at three still is."
  - "The Bishop's heard nothing, and he takes confessions."
  - "I've none just now, {name}. Go and lean on that loose rail."
  - "Not a thing to tell. I put my good black on, too."
cold:
  - "You're dead to me, dearie, and not in the way I enjoy."
  - "The Bishop has excommunicated you. I held the candle."
  - "I shan't come to your funeral. And I go to them all."
about.self:
  - "Mother Nettle. I've buried three husbands, and two doctors who gave me a month."
  - "I read the river for twopence. Happy endings are extra, as I have to make them up."
  - "I'm only the housekeeper, dearie. It's the Bishop has the brains."
about.you:
  - "You'll lay out beautifully, {name}. I don't say that to everyone."
  - "I like you, dearie. I shouldn't start any long books."
  - "The Bishop thinks you've a lucky face. He doesn't say which sort."
about.foe:
  - "I've seen how {topic} ends. I look at it when I'm low."
  - "The Bishop hissed at {topic}, and he's preached on forgiveness."
about.maud:
  - "Maud will die at her post. It may be a week before we can tell."
  - "Maud judges by what she's told, dearie. So do get in first."
about.osk:
  - "Poor Osk. I've seen that colour before, but it had pennies on its eyes."
  - "A lovely big bridegroom. He'll take eight to carry."
about.quill:
  - "Mr Quill's measured everything but the one box he'll need."
  - "Mr Quill corrected the Bishop once. Ask to see the mark."
about.rope:
  - "Without the rope it's a splice, the anchor or the weir. I know which I'd pick."
  - "All our lives on one bit of string. It's why I come."
about.anchor:
  - "That anchor's a spoilsport. Drop it when we're adrift and nobody goes over anything."
  - "Goes down quick and takes a day to come up. Like my cousin Alf."
about.skiff:
  - "Room for one in the skiff. It does bring out people's characters."
  - "A little wooden box for one, dearie. It only wants oars, or a lid."
about.hatchet:
  - "The Bishop doesn't care to discuss the hatchet. It took his mother, one Michaelmas."
  - "Show me a hatchet at three, dearie, and I'll show you a nice sad story by four."
about.flask:
  - "My remedy! One swallow's a quarter-hour of the grave, with none of the expense."
  - "Offer that flask to anyone who needs a lie-down. Stand behind them."
about.hold:
  - "Dark, damp and full of roots. I think of the hold as a rehearsal."
  - "Have a rummage in the hold, dearie. The owners are mostly past caring."
tell.saw:
  - "{claim}. These eyes will be the last of me to go."
  - "{claim}, true as I'm not long for this world."
  - "{claim}! The Bishop will swear to it, and he's in orders."
  - "{claim}. I didn't even need the ripples."
  - "You may carve this, dearie: {claim}."
tell.heard:
  - "{claim}. I had it from {teller}, while there's still time."
  - "{teller} says {claim}, and the Bishop said amen."
  - "{claim}, so {teller} tells me. I treat it all as last words."
  - "Poor {teller} told me {claim}. No, nothing's happened. I'm getting used to the “poor”."
  - "{claim}. That washed up from {teller}, and I went through its pockets."
tell.guess:
  - "The ripples say {claim}. Or else it's a pike."
  - "The Bishop suspects {claim}. He has a low mind, for clergy."
  - "I feel in my bones that {claim}, and I'm mostly bones."
tell.secret:
  - "{claim}. I'd take it to my grave, but it's so full already."
  - "This was told to the Bishop in confession: {claim}."
  - "Here's a nice skeleton, dearie, with some meat on: {claim}."
tell.own:
  - "{claim}. Bother. I was saving that for my deathbed."
  - "Cover the Bishop's ears. They're in there somewhere. {claim}."
tell.where:
  - "{claim}. I like to know where to send the flowers."
  - "The Bishop says {claim}, and he's the neck for it."
  - "{claim}, dearie. No need to drag the river."
  - "{claim}. But we're all only passing through."
  - "I could do it with ripples and moaning, but {claim}."
heard:
  - "Oh, no good will come of that. Thank you, dearie!"
  - "Did you hear, Bishop? And you said it'd be a dull crossing."
  - "Ooh, that's put a week on my life."
heard.known:
  - "I know, dearie. I've had that laid out and the ham ordered."
  - "The Bishop told me. He does the voices."
heard.doubt:
  - "No, dearie. I'd love it to be so, which is how I can tell."
  - "The Bishop doesn't believe you, and believing's his job."
heard.secret:
  - "Oh, the poor soul. I'll be as silent as the grave. They gurgle, you know."
  - "How shaming! I'll only tell the Bishop, and whoever's near him."
heard.own-secret:
  - "Who dug that up? I'd patted it down so nicely."
  - "Bishop! Have you been talking?"
  - "Everyone else who knew that is dead, dearie. Just chatting."
accused.guilty:
  - "It was the goose. I begged him to think of his position."
  - "At my age? I'd never live to see the trial. I'd make sure."
accused.innocent:
  - "Not me, dearie. I never cause things. I just get a good seat."
  - "Ooh, am I to be hanged? I didn't do it, but don't let that stop you."
noted:
  - "{suspect}! I always thought that was a neck with a future."
  - "Hear that, Bishop? {suspect}. You'll be wanted for the last words."
accuse:
  - "Woe, everybody! Lovely woe! {claim}!"
  - "The Bishop wishes it read from the pulpit that {claim}."
  - "Gather round, mourners: {claim}!"
unknown:
  - "{subject}? I don't know, dearie. Can you die of it?"
  - "{subject}? That's a new one on me, and the Bishop's only pretending."
  - "{subject}? No idea, my chick. I'll ask round when I've passed over."
unknown.self:
  - "{subject}? I couldn't say, dearie. That part of me went on ahead."
  - "{subject}? Ooh, I've no answer. You'll have to wait for the eulogy, like me."
  - "{subject}? The Bishop keeps my particulars, and he's eaten that page."
where.unknown:
  - "I've lost sight of {topic}, dearie. Give it three days, most things come up."
where.secret:
  - "The whereabouts of {topic}? That's under the seal, dearie. The Bishop's very strict."
suspect.none:
  - "Nobody yet, dearie. I can picture them all on the gallows, that's my trouble."
again:
  - "{subject}? We've buried that once, dearie. It won't look any better dug up."
enquire.business:
  - "What brings you out on the water, dearie, with a lifeline like that?"
enquire.trade:
  - "What's your trade, {name}, and what do they generally die of?"
enquire.origin:
  - "Where are you from, my chick? Where would we send you?"
enquired.business:
  - "Only here {answer}. That's what'll make it so sad, dearie."
enquired.trade:
  - "So you're {answer}! I laid one out once. Lovely hands."
enquired.origin:
  - "From {answer}! I hear the churchyard drains beautifully."
enquired.name:
  - "{answer}. Ooh, that'll carve nicely."
recall.business:
  - "You're here {answer}, aren't you, dearie? I shouldn't put it off."
recall.trade:
  - "I told the Bishop you're {answer}. He says there'll be a vacancy, then."
recall.origin:
  - "I keep thinking of them all back in {answer}, dearie, leaving a lamp in the window."
contradiction:
  - "It was {before}, dearie, and now it's {after}. The first didn't last long. Was it sudden?"
overheard:
  - "Asking after me, {name}? I'm not gone yet. I just sit very still."
deal.offer:
  - "Bend down, {name}. The Bishop's drawn up a little covenant."
deal.yes:
  - "Done, dearie. Till death us do part, so it's no great tie."
deal.yes.share:
  - "Half, and the goose says nothing. I've always wanted grave goods."
deal.yes.threat:
  - "Have it your way, you wicked thing. I'll be having a look at your ripples later."
deal.counter:
  - "I'd say yes, dearie, but the Bishop wants his tithe."
deal.no.price:
  - "That wouldn't buy one handle for the box, dearie."
deal.no.duty:
  - "No, dearie, it's not what I came for. I've not stayed alive all this time to do that."
deal.no.trust:
  - "I've read your palm, {name}. I'm not shaking it."
deal.no.unable:
  - "That's past me, dearie. I might manage it as a ghost."
deal.no.threat:
  - "Tell who you like, my chick. Everyone I'd blush for is compost."
deal.sealed:
  - "Lovely. Witness it, Bishop. No, not on the shawl."
deal.spurned:
  - "No? You'll think of this, dearie, when your life's flashing past."
deal.promised:
  - "A promise, bless you. I'll count it as a dying one, they're more binding."
deal.call:
  - "Your hour has come, {name}! Oh, not that one. What we agreed."
deal.dodge:
  - "Did I promise, dearie? I never thought we'd both last this long."
deal.kept:
  - "You kept your word, {name}. Oh dear. It's always the good ones go first."
deal.wronged:
  - "You broke your promise, {name}. I've brought you forward."
deal.betray:
  - "{claim}! Sorry, partner. I did foresee you'd be betrayed."
deal.alibi:
  - "{claim}, or may I be struck dead. There. Not a twinge."
yes.trust:
  - "I've taken to you, {name}. I'll be really quite sorry."
  - "The Bishop likes you. That was his gentle bite."
yes.confide:
  - "I'll tell you, dearie. One of us is sure to be gone soon."
  - "Lean in. Here's one I buried myself."
yes.help:
  - "I'll have one of my deaths. They always draw a crowd."
  - "Leave it to us. I squeeze the Bishop, and he does the rest."
yes.hush:
  - "Dead and buried, {name}. I may visit it on Sundays."
  - "I'll say nothing. You'll have to square the goose yourself."
yes.desist:
  - "I'll let it lie, then. Something dreadful will turn up by itself."
  - "Very well, dearie. The Bishop was against it from the start."
yes.pay:
  - "There. I was keeping those for my eyelids."
  - "It's out of my coffin fund. I'll just have to go in bent."
yes.give:
  - "Have {item}, dearie. It saves putting you in the will."
  - "Take {item}. The last owner didn't suffer."
yes.go:
  - "To {place}? Come, Bishop, there may be a body."
  - "I'll totter to {place}. Don't let anybody cover it up."
yes.peace:
  - "I'll forgive {other}. Outliving's more my line, but it's slow."
  - "Peace with {other}, then. It'll look better at the graveside."
no:
  - "Over my dead body, dearie. So ask again in the spring."
  - "I would, but the Bishop forbids it."
  - "No. I've looked ahead, and I don't."
no.trust:
  - "The undertaker talks to me like that. He's waiting, too."
  - "Very sweet, dearie. So are lilies, and we know what they're for."
no.desist:
  - "Give up? I've been asked to by three physicians."
  - "I'm up to nothing, dearie. I can't answer for the goose."
no.pay:
  - "They say you can't take it with you. I mean to have a go."
  - "The Bishop holds the purse. Reach under him, if you like."
cowed:
  - "All right, dearie! It's not how I'm meant to go, I've checked."
  - "I'll do it. Only don't shout, bits come off."
defiant:
  - "Threaten me? Death comes round Tuesdays, and I make him wipe his feet."
  - "The Bishop can break an arm, {name}. That's swans, but he's been studying."
unfooled:
  - "Oh, dearie, no. I tell fortunes. I know how it's done."
  - "That tale was dead when you brought it. You've only combed its hair."
thanks:
  - "{item}! Just the thing to be buried with."
  - "Giving away {item}? They often do, near the end. Thank you, dearie."
thanks.coins:
  - "Bless you. May it be quick, and in your sleep."
  - "For the Bishop's roof fund. He hasn't a roof, so it's urgent."
diverted:
  - "Ooh, has somebody gone in? Where?"
  - "What's that? Lift me up, I'll miss the worst!"
undiverted:
  - "The Bishop's looking for me, dearie. I'll keep on at you."
  - "Nobody's screaming. I don't turn round for less."
caught.pocket:
  - "Going through pockets, {name}? It's manners to wait till they're cold."
  - "I see that hand, dearie. The Bishop's had fingers for less."
caught.deed:
  - "Ooh, {name}, how wicked! Wait till I've got comfortable."
  - "I saw that! You'll come to a bad end, and I'll bring sandwiches."
  - "Look away, Bishop. I'll tell you it all after."
hit:
  - "Ooh! Is this it? No. Bother, and I had my words ready."
  - "That was mostly shawl, dearie, but I'll haunt you for the rest."
frisked.clean:
  - "Only more shawl, dearie. Men have gone in further and not come back."
  - "Nothing wicked in there. That's Mr Nettle's tooth, put him back."
saw.brawl:
  - "Twopence on the one who looks like dying!"
  - "Nearer the edge, my chicks! You'll never get anywhere there."
saw.din:
  - "That'd wake the dead, and I'd only just got some of them off."
  - "What a noise! The Bishop thinks it's a hymn."
saw.arrest:
  - "Taken so young. Well, taken, anyhow."
  - "An arrest! It's not a drowning, but it's something to tell people."
mull.late:
  - "Nearly over, my chicks. I say that a lot, but this time it's the crossing."
  - "Almost four, and not one wreath needed. Still, there's minutes yet."
mull.stranger:
  - "Ask me about the gentlemen, dearie. The Bishop's bursting."
  - "Don't stand there like your own monument. Ask me where the oars are."
  - "Have a search round the stern, {name}, or the deck. People drop such sad things."
ask.news:
  - "Any news, dearie? Anybody poorly?"
  - "What's the worst you've heard, {name}? The Bishop needs cheering up."
  - "Tell an old woman something dreadful."
ask.about:
  - "What do you know of {topic}, dearie? Don't spare me."
  - "The Bishop's asking after {topic}. He fears the worst, and I'm hoping."
  - "Tell me about {topic}, {name}, while you've the breath."
errand:
  - "Off to {place}. If I'm not back, I told you so."
  - "Come, Bishop, we're processing to {place}."
