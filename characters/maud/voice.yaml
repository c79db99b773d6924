hello:
  - "Afternoon. You're standing where I keep the gap."
  - "{name}. Still aboard. That saves me a form."
  - "Hello yourself. Fare doesn't cover more than that."
  - "Afternoon. Turnips never say hello, and I think no less of them."
  - "I'd nod, but it takes me till Thursday to get back up."
chat:
  - "Thirty-one years I've been chatted at. It's worn that rail smooth."
  - "If I charged by the word, {name}, I could retire on you."
  - "I carried sheep on Monday. Much the same remarks."
  - "Is this conversation? I thought something was leaking."
  - "Passing the time, are you? Pass it to somebody else."
gestured:
  - "If that's a signal, use flags."
  - "I saw, {name}. Either you're friendly or there's a wasp."
  - "Keep your face still. I've enough on this boat that's working loose."
heard.apology:
  - "That's gone downstream. I don't do downstream."
  - "Let off with a caution, {name}. Mind your head on the way out of it."
heard.compliment:
  - "Hm. Say it to the boat. Not so I can hear."
  - "First kind word since the flood, {name}, and that was from a man on a roof."
heard.insult:
  - "I've had that from bargemen, with the actions."
  - "Insulting the skipper's twopence, {name}. At that quality, a penny."
heard.threat:
  - "Think on who knows where the bank is."
  - "Whatever you've in mind, {name}, my back's done it already."
pumped:
  - "That's your lot. Ticket says ferry, not enquiries."
  - "Ease off, {name}. I've one pump aboard, and it's for the bilge."
shrug:
  - "I've nothing on {topic}. I do this bank and that one."
  - "Ask ashore about {topic}. They've time for wondering there."
  - "No view on {topic}. No view of anything, in this."
  - "You've run aground on {topic}, {name}. Back off and try another."
  - "What I know about {topic} wouldn't wet a mop."
no-news:
  - "No news. I've spent thirty-one years trying to keep it off this boat."
  - "Nothing you can't see from where you're stood."
  - "My back's worse. That's the news, and it was yesterday's."
  - "Nothing to add, {name}. Try the goose, he gets about."
  - "News travels by road. I get turnips."
cold:
  - "I'm obliged to carry you. I've read it twice, and that's all it says."
  - "You're ballast now. Ballast keeps quiet."
  - "Tell it to the bilge."
about.self:
  - "Maud Orrow. Thirty-one years under way, and never a mile from home."
  - "Skipper, magistrate and mop."
  - "I'm what's left when you've been back and forth enough."
about.you:
  - "One adult, single. Stows badly."
  - "You're cargo, {name}. I've had worse, but it was in a crate."
  - "I'll tell you when you're off. I like people best from behind."
about.foe:
  - "There's a place for {topic} on this boat, and it's under the turnips."
  - "I'd not trust {topic} to hold a bucket the right way up."
  - "I know rot when I tap it, and I've tapped {topic}."
about.osk:
  - "Osk's to be delivered by four. Fragile, this way up."
  - "Big lad, Osk. When he fidgets, we list."
  - "Osk apologised to my gangplank. First that ever has."
about.quill:
  - "Quill says she's four inches short. She's never missed them."
  - "Quill said “bridge” on my deck. With his hat on."
about.nettle:
  - "Nettle's foretold my drowning every day for years. It's company."
  - "Nettle sees everything. Ask her, and take off a third for relish."
  - "I've scraped things off the hull that came aboard after Nettle."
about.rope:
  - "No rope, and it's splice her, anchor her or meet the weir."
  - "I've greased every yard of that rope. I did less for my husband."
about.anchor:
  - "Anchor's aft, for when she's adrift. A second down, a day up."
  - "That anchor's where I got the back. Bend your knees."
about.skiff:
  - "The skiff takes one. I'm meant to go down with the ship, so don't look at me."
  - "Skiff's no use without oars, and there's no boarding her under way."
about.hatchet:
  - "The hatchet's for kindling. Anyone I see with it had better look cold."
  - "That hatchet belongs in the hold, with a good thick deck between it and my rope."
about.flask:
  - "One swallow of Nettle's flask and you're freight for a quarter of an hour."
  - "I tried that remedy on the hull once. The barnacles let go."
about.hold:
  - "Turnips and lost property. Search it if you like. Don't become either."
  - "The hold's for turnips and prisoners. Turnips get the dry end."
tell.saw:
  - "{claim}. You can moor to that."
  - "{claim}. It's my back that's gone, not my eyes."
  - "{claim}, and I don't say things for the exercise."
  - "Skipper's word: {claim}. Appeals to the river."
  - "{claim}. I'd stake the boat, and I don't stake the boat."
tell.heard:
  - "{claim}, says {teller}. I only carry it across."
  - "I took this aboard from {teller}, unopened: {claim}."
  - "According to {teller}, {claim}. Passengers say things."
  - "{claim}. If that leaks, take it up with {teller}."
  - "I stood still too long, and {teller} told me {claim}."
tell.guess:
  - "My back says {claim}. It's right about frost."
  - "I reckon {claim}. Dead reckoning, mind."
  - "Can't see bottom on this, but I'd say {claim}."
tell.secret:
  - "{claim}. People forget how sound carries on water."
  - "Not my cargo, so don't drop it: {claim}."
tell.own:
  - "{claim}. There. Now look at the fog."
  - "{claim}. Skipper's spoken, and wishes she hadn't."
tell.where:
  - "{claim}. It's not a big boat."
  - "Last I knew, {claim}. Nobody asks me before things shift."
  - "{claim}. I'd point, but it pulls."
  - "{claim}. Thirty-one years afloat, and I'm a signpost."
  - "Here's your bearing: {claim}."
heard:
  - "On my boat. Well. I'll stow that where I can reach it."
  - "That holds water. I was hoping it wouldn't."
  - "I believe you, {name}. It's gone straight to my back."
heard.known:
  - "I know. That's been over and back twice."
  - "Had that already. She creaks, I listen."
heard.doubt:
  - "I've pumped better than that out of the bilge."
  - "That won't float, {name}, and I'm not going in after it."
  - "I've fog enough outside, thank you."
heard.secret:
  - "I liked them better as a weight."
  - "That goes over the side with the tea leaves. I never heard it."
heard.own-secret:
  - "That's below the waterline, and it stops there."
  - "Say that any louder and you're walking the rest."
accused.innocent:
  - "I've heard the charge, and I find me not guilty. Next."
  - "Me? With this back? I can barely get up to breakfast."
  - "There's a word for accusing the skipper, {name}. It's a long way to swim."
noted:
  - "{suspect}, is it? I've a knot in mind."
  - "That's a mark against {suspect}. I add up at four."
  - "I'll weigh that, {name}. It doesn't make {suspect} any lighter."
accuse:
  - "All hands, and that's you lot: {claim}."
  - "{claim}. On my boat. In working hours."
  - "Quiet on the benches! I say {claim}."
unknown:
  - "{subject}? Don't know. If it's not paid a fare, I've not met it."
  - "{subject}? That's off my chart, and my chart's one line."
  - "{subject}? No idea. Sounds like something they have inland."
unknown.self:
  - "{subject}? Couldn't tell you. I've not had myself out of the water in years."
  - "{subject}? No answer to that. Passengers aren't allowed in that part of the skipper."
  - "{subject}? I'll think about it on my day off. I'm owed one from the flood."
where.unknown:
  - "I've no bearing on {topic}. Stop when you get wet, you've gone too far."
where.secret:
  - "Never you mind where. As regards {topic}, that's crew only."
suspect.none:
  - "No name yet. You've all got the look, but that's the benches."
again:
  - "{subject}? We've been across that. I do enough back and forth."
enquire.business:
  - "What's the other bank done to deserve you, {name}? What's your business?"
enquire.trade:
  - "What's your trade, when you're not freight?"
enquire.origin:
  - "Where were you loaded, {name}? Where's home?"
enquired.business:
  - "Here {answer}. Fare's the same."
enquired.trade:
  - "So you're {answer}. Let me know if it ever involves a mop."
enquired.origin:
  - "From {answer}. I've had crates from there. They were no trouble, so think on."
enquired.name:
  - "{answer}. Right. I'd had you down as Sundry Goods."
recall.business:
  - "Here {answer}, you said. You've till four."
recall.trade:
  - "You're {answer}, {name}. Does that do your back in, or is it just mine?"
recall.origin:
  - "Have they a river at {answer}? Don't tell me if it's nicer."
contradiction:
  - "You came aboard with {before}, and now it's {after}. I notice when a load shifts."
overheard:
  - "It's a small boat, {name}, and the ears are the part of me that works."
deal.offer:
  - "Come alongside, {name}. Here's terms, and they're not painted up."
deal.yes:
  - "Done. Call that made fast."
deal.yes.share:
  - "Half. We'll call it salvage, and I'm who decides what it's called."
deal.yes.threat:
  - "You've got me over a barrel. My own barrel. All right."
deal.counter:
  - "That's nearly reached the bank. Here's the rest of the fare."
deal.no.price:
  - "I get more than that for a wet sheep."
deal.no.duty:
  - "I'm here to get her across and keep you lot honest. That does neither."
deal.no.trust:
  - "I'd not tie up to you, {name}. You'd come away in my hand."
deal.no.unable:
  - "Can't be done. I only promise the other side, and I'm careful about that."
deal.no.threat:
  - "Shout it from the bow. Then think who's letting you off."
deal.sealed:
  - "Settled, then. I'd spit on it, but I'd have to mop."
deal.spurned:
  - "Please yourself. That one's sailed."
deal.promised:
  - "Your word, and no charge. I'll keep it somewhere dry, {name}."
deal.call:
  - "Your end of the rope, {name}. Haul."
deal.dodge:
  - "That's been delayed. Fog."
deal.kept:
  - "On time and as labelled. You'd have made a decent parcel, {name}."
deal.wronged:
  - "I put my weight on your word, {name}, and went through to the knee."
deal.betray:
  - "I'm lightening the boat. Let the law hear that {claim}."
deal.alibi:
  - "{claim}. That's sworn, and it's going in the log."
yes.trust:
  - "You'll do, {name}. I said that at my wedding, and no more."
  - "Hm. You can have the dry bit of the bench."
yes.confide:
  - "This stays on the river. Come in out of the wind."
  - "I've only ever told the boat this."
yes.help:
  - "A row? I can be heard on both banks. Cover your ears."
  - "They'll look. I've a voice I keep for barges."
yes.hush:
  - "Thick fog, {name}. I can't have seen a thing."
  - "I'll keep it under hatches. Don't make me go down for it."
yes.desist:
  - "I'll leave off, then. Leaving off is my favourite."
  - "All right. Full astern. Don't look so pleased."
yes.pay:
  - "There. Money's never gone that way on this boat before."
  - "Take it. That was a pot of paint she'll not be getting."
yes.give:
  - "Take {item}. Over the side, and you go after."
  - "Here's {item}. Less for my back to carry."
yes.go:
  - "I'll see to {place}. The back will be along after."
  - "To {place}, then. There'd better be something wrong with it."
yes.peace:
  - "Quits with {other}, then. Boat's too small to stalk off on."
  - "I'll rub along with {other}. It's what fenders are for."
no:
  - "No. That's the skipper's answer, and the law agrees with her."
  - "Not on this boat, and there isn't another."
  - "Ask me on dry land, {name}. I don't go there."
no.trust:
  - "Save the soft soap. The deck needs it more."
  - "I've been smiled at before. It generally means they've no fare."
no.desist:
  - "Give up what? I've been trying to give up passengers for years."
  - "Only thing I'm up to is my ankles."
no.pay:
  - "You pay me. That's how you can tell which of us is the ferry."
  - "No loans, no refunds. It's painted up, under the moss."
cowed:
  - "Have it your way. I'm too stiff to duck."
  - "All right. But you'll want to come back over some day."
defiant:
  - "I've been threatened by that river every spring. It's bigger than you."
  - "Barges have tried that, {name}. You can see them at low water."
unfooled:
  - "I've had bearded men ask for a child's fare. Try harder."
  - "Nice paint. I can see the hole from here."
thanks:
  - "{item}. Ta. More to stow."
  - "I'll take {item}. People mostly just leave things under the bench."
thanks.coins:
  - "Obliged. That's tar for her, and liniment if there's change."
  - "A tip. We'll go no faster, but I'll mind you less."
diverted:
  - "What's that? What have they done to her now?"
  - "Where? Hold on, I have to turn all in one piece."
undiverted:
  - "I know what's over there. Fog."
  - "Turning round costs me, {name}. I'll stay looking at you."
caught.pocket:
  - "Hand out of that pocket. I do the fleecing here, and I give a ticket."
  - "No fishing from the boat, {name}."
caught.deed:
  - "{name}! Not on my boat, and it's all my boat!"
  - "I saw that. Witness and judge, me. Saves time."
  - "Belay that! It means stop, and then it means trouble."
hit:
  - "That's mutiny. Thirty-one years I've waited to say it."
  - "Oof. That's put something back in. You're still for it."
frisked.clean:
  - "Twine, liniment and ticket stubs. Now you've had the tour."
  - "No contraband. Put the fluff back as you found it."
saw.brawl:
  - "Fight in the middle! You're tipping her!"
  - "Cargo's shifting again."
  - "Whoever bleeds, mops."
saw.din:
  - "Stow that racket. Somebody will think we want rescuing, and charge for it."
  - "I never have this with gravel."
saw.arrest:
  - "One for the hold. Don't bruise the turnips."
  - "Under arrest, and the fare still stands."
mull.late:
  - "Near four. Anyone with something to tell me, I'm the one scowling."
  - "Not long now, one way or another. Take your belongings."
mull.stranger:
  - "Idle hands, {name}? Ask me about the spare line. Somebody else should know."
  - "Want a job? Watch who takes an interest in my rope, and tell me."
  - "If you're only going to stand, go and search the hold. Stand there."
ask.news:
  - "What's gone on aboard that I'll wish I hadn't asked about?"
  - "Seen anything, {name}? Don't say fog."
  - "Come on, what's the cargo been up to?"
ask.about:
  - "What do you know about {topic}? Short crossing, short answer."
  - "I'm taking soundings on {topic}. What have you got?"
  - "Unload, {name}. Start with {topic}."
errand:
  - "Going to {place}. Nobody touch anything that's holding anything."
  - "I'm off to {place}. That noise is me."
