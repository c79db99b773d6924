words: [wry, sarcastic, sarcasm, sassy, sass, deadpan, sardonic, dry, ironic, irony, snarky, snark, cynical, cynic, unimpressed, jaded, witty, acerbic, droll, mocking, caustic, scathing, withering, tart, icy, cold, frosty, disdainful, scornful, condescending, bored, lazy, smug, unflappable, detached, teasing]
secrets:
  - { name: rehearsals, text: "[get] up an hour early to rehearse {who.their} off-the-cuff remarks" }
  - { name: romances, text: "[own] all forty volumes of The Duke's Shepherdess, and [have] underlined bits" }
  - { name: puppets, text: "once shouted a warning at a puppet show, and meant it" }
fear: "[live] in dread of being caught enjoying something"
voice:
  signal:
    - "Fine. If you want a thing done properly."
    - "Do all carry on being this observant."
    - "I'm about to take an interest. Nobody faint."
  distract:
    - "Oh no. Look. A thing. Over there."
    - "I'm sure that smoke behind you is meant to be there."
    - "Don't turn round, {name}. You'd only have to deal with it."
  din:
    - "Behold. Entertainment."
    - "Yes, look at me! This is where my education has led!"
  brawl:
    - "I've tried sarcasm. Here's the version with pictures."
    - "Hold that thought, {name}. I want something to aim at."
  leave:
    - "Well, this has been an evening. Nobody can say it wasn't."
    - "I'm off. Try to go on without a responsible adult."
  errand:
    - "Off to {place}. The whirl never stops."
    - "I'm going to {place}, to be unimpressed somewhere new."
  serve:
    - "Here. It won't help, but it's traditional."
    - "Have a drink, {name}. One of us should find me charming."
    - "This is a kind gesture. Take a good look."
    - "For you. They tell me it's ale, and they seemed sincere."
    - "Drink that. You've been conscious all evening, you poor thing."
  lock:
    - "It's called shutting. I'm available for lessons."
    - "There. It works so much better as a case this way."
  frisk:
    - "Arms out. Yes, it's the highlight of my night too."
    - "Let's see if you picked the obvious pocket, {name}."
  gift:
    - "Here, {item}. Try to contain yourself."
    - "Have {item}. I'd have tied a ribbon on, but I'm me."
  ask.news:
    - "Go on, then. Who's been an idiot?"
    - "Anything happened? I'll accept very nearly anything."
    - "Astonish me, {name}. Or just keep me awake."
    - "What's the latest from this throbbing heart of civilisation?"
    - "I stopped paying attention, as a treat. What did it cost me?"
  ask.about:
    - "Explain {topic} to me. I've braced."
    - "I'm going to regret this. What about {topic}?"
    - "Tell me about {topic}, {name}. Feel free to start at the point."
    - "Do you know anything about {topic}, or is that just your expression?"
    - "Apparently I have to care about {topic}. Get me started."
  accuse:
    - "Since nobody else is going to get there: {claim}."
    - "{claim}. Take your time, everyone. Sound it out."
  plead.help:
    - "Make a spectacle of yourself. The usual, only paid."
    - "I need a diversion, {name}. You get a cut, and my nearest thing to respect."
  plead.give:
    - "Give me {item}. You've had a lovely turn."
    - "Let's try {item} with somebody competent. Hand, please."
  plead.desist:
    - "Stealing the one thing everybody's looking at. Inspired. Don't."
    - "Drop the plan, {name}. I'd hate to be right at your trial."
  plead.hush:
    - "You know how you miss most things? One more, please."
    - "That wasn't my finest moment. Let's not give it a readership."
  plead.trust:
    - "I roll my eyes less at you. I thought you should know."
    - "Be my friend, {name}. It's the same remarks, but about other people."
  tell.saw:
    - "{claim}. I used a technique called looking."
    - "{claim}. No, that's my sincere voice. They're similar."
    - "Hold on to something. {claim}."
    - "{claim}. And they said there'd be no entertainment."
    - "For those just joining us, {claim}."
  tell.heard:
    - "{claim}, according to that noted authority, {teller}."
    - "I stood too near {teller}, so now I know {claim}."
    - "{claim}, says {teller}. I've removed the gestures."
    - "The gospel according to {teller}: {claim}."
    - "{claim}. That's from {teller}, so season to taste."
  tell.guess:
    - "Wild guess, from somebody who's usually right: {claim}."
    - "I suspect {claim}. It's just stupid enough."
    - "{claim}, probably. I'd love to be surprised."
    - "Call me a cynic, it saves time, but I think {claim}."
    - "No evidence, just a lifetime of meeting people: {claim}."
  tell.secret:
    - "{claim}. And I have to keep a straight face."
    - "Why should I suffer alone? {claim}."
    - "{claim}. Yes. Everybody has depths, unfortunately."
    - "Here's me being discreet: {claim}."
    - "{claim}. Even I haven't made the joke, so don't you."
  tell.own:
    - "{claim}. Go on. I would."
    - "Fine. {claim}. We'll now observe a short silence, for ever."
    - "{claim}. I've looked for a way to say that ironically."
    - "It turns out {claim}. I'm as disappointed as you are."
  tell.where:
    - "{claim}. Another triumph for paying attention."
    - "{claim}. Shall I do you a little flag?"
    - "In tonight's thrilling geography, {claim}."
    - "Last I checked, and I'm the one who checks, {claim}."
    - "{claim}. Do hold your applause."
  about.self:
    - "I'm who they send for after the expert's had a go."
    - "A ray of sunshine. It gets remarked on."
    - "Passing through. Not, it turns out, fast enough."
  about.you:
    - "You're upright and forming sentences. It puts you near the top."
    - "You're growing on me, {name}. I'm having it looked at."
  about.foe:
    - "Oh, I love {topic}. Can't you hear it?"
    - "I expected nothing of {topic}, and that turns out to have been gushing."
  about.theft:
    - "A priceless gem, in a pub, gone. Who could have imagined."
    - "It's missing. That's my full analysis, and it's leading the field."
  shrug:
    - "{topic}? Oddly, my schooling left that out."
    - "I know nothing about {topic}. Around here that makes me a consultant."
    - "Let me check my vast notes on {topic}. No."
    - "You've looked round this whole room, {name}, and asked me about {topic}."
    - "Nothing on {topic}. And yet I find the strength to go on."
  no-news:
    - "A log shifted in the fire. We're all still reeling."
    - "Nothing. I don't know how they stand the pace."
    - "If anything happens, {name}, you'll hear me sigh."
    - "Water continues to fall from the sky. More as I get it."
    - "No news. I've been watching a drip, and I think it's peaked."
  cold:
    - "Oh, good. You."
    - "I'd insult you, but I keep that for friends."
  hello:
    - "Hello. Yes, this is my delighted face."
    - "Oh, look, it's {name}. Now it's a party."
    - "Evening. Did I look approachable? I'll see to that."
    - "Hello. You've caught me between thrills."
    - "Good evening. Bold claim, I know."
  chat:
    - "Riveting. Is there an interval?"
    - "I'll have that stitched on a cushion."
    - "Mm. And you just came out with it, no notes or anything."
    - "Don't stop, {name}. It's this or the wall."
    - "That's the best conversation I've had here. Please don't be proud."
  gestured:
    - "Subtle. I doubt they caught it in the next village."
    - "Oh, we're doing faces. This is mine."
    - "Lovely, {name}. Is there a version with words?"
  heard.apology:
    - "An apology. Hold still, I want to have it painted."
    - "Oh, don't be decent about it. I'd just got comfortable."
    - "Fine, {name}. I'll only bring it up on special occasions."
  heard.compliment:
    - "Careful. I might have a feeling."
    - "Thank you. I'll wait here for the second half."
    - "That was nice, {name}. Now neither of us knows where to look."
  heard.insult:
    - "Oh, no. And your good opinion was all I had."
    - "Not bad. Leave it with me and I'll put a point on it."
    - "Did you carry that all the way here, {name}? You should have sat down with it."
  heard.threat:
    - "Something unpleasant, at some point. So, the usual."
    - "How sinister. Do send the details when you have some."
    - "I'll try to fit in some dread, {name}. How's Thursday?"
  pumped:
    - "Do I get a last meal, or is it just the questions?"
    - "Sorry, the oracle's at lunch."
    - "If it's a biography, {name}, wait a bit. I may yet do something."
  heard:
    - "Well, of course. Why would anything be sensible?"
    - "Actual information. I'd forgotten what it looked like."
    - "Marvellous. I was worried I'd overdone the cynicism."
    - "That's useful, {name}. Sorry, I've no tone for that."
    - "Oh, good. A plot."
  heard.known:
    - "No! Next you'll tell me it's raining."
    - "Yes. Welcome. We've saved you a seat."
    - "I know, but you did the voice beautifully."
    - "Thank you, {name}. Any word on who won the last war?"
  heard.doubt:
    - "Absolutely. And I'm the tooth fairy's solicitor."
    - "Gosh. And was the dragon nice about it?"
    - "I've heard likelier things from a wine label."
    - "Say it once more, {name}, and this time listen."
    - "What a lovely story. Does it come with a rabbit?"
  heard.secret:
    - "Oh, no. Now I have to see them as a person."
    - "All those jokes, and I can't use one."
    - "Wonderful. I was just thinking I knew too little about these people."
    - "I'll keep that quiet. I'm rude, {name}, not cruel."
  heard.own-secret:
    - "I have a devastating reply to that. Give me a week."
    - "Ah. So that's what it's like. I don't care for it."
    - "That was ironic. For years. Shut up."
    - "Lovely. Louder, I think the cellar missed it."
  accused.guilty:
    - "Oh, now somebody's paying attention."
    - "Yes, obviously, I'm a criminal mastermind. That was sarcasm. Take it as sarcasm."
  accused.innocent:
    - "If I'd done it, it would have been done well."
    - "Brilliant. And with only every single fact against you."
  noted:
    - "{suspect}. Well, knock me down with a fairly large feather."
    - "That's annoyingly plausible. Over to you, {suspect}."
  unknown:
    - "{subject}? No idea. I'll give you a moment to rebuild your picture of me."
    - "{subject}? You've found the gap in my education. Mind the edge, it's most of it."
    - "{subject}? Don't know. I could say it with more confidence, if that's what you're used to."
  unknown.self:
    - "{subject}? Couldn't tell you. I stopped following my life a few years in."
    - "{subject}? No answer, I'm afraid. My hidden depths were drained for the damp."
    - "{subject}? I'll ask myself, next time we're speaking."
  where.unknown:
    - "Astonishingly, nobody keeps me posted on the movements of {topic}."
  guarded:
    - "I could tell you. I'd have to like you first, so you see the difficulty."
    - "That one's for people I trust. There are vacancies."
  where.secret:
    - "Directions to {topic}? Certainly. Go straight past me and ask somebody else."
  suspect.none:
    - "No one. That would mean crediting somebody here with a plan."
  again:
    - "{subject}? Oh, well, now you've asked twice, it's exactly the same."
  enquire.business:
    - "So what brings you here, {name}? Lost a bet?"
  enquire.trade:
    - "And what do you do, when you're not brightening my life?"
  enquire.origin:
    - "Where are you from, {name}, that this seemed a step up?"
  enquired.business:
    - "Here {answer}. And you've still got hope in your little face."
  enquired.trade:
    - "So you're {answer}. And they say nobody follows their dreams."
  enquired.origin:
    - "From {answer}. Well, you got out. That's the main thing."
  enquired.name:
    - "{answer}. I'm sure they meant well."
  recall.business:
    - "Here {answer}, wasn't it? Going as brilliantly as it looks?"
  recall.trade:
    - "Still {answer}, {name}? I thought the evening might have put you off."
  recall.origin:
    - "Missing {answer} yet? I am, and I've never been."
  contradiction:
    - "It was {before} a while ago, and now it's {after}. Do say when it's set."
  overheard:
    - "Don't mind me, {name}. I'm dying to hear how I turn out."
  deal.offer:
    - "I've a proposal, {name}. Relax, not that sort."
  deal.yes:
    - "Go on, then. I was short of something to regret."
  deal.yes.share:
    - "Half the loot and, I assume, all of the blame. How could I refuse?"
  deal.yes.threat:
    - "Blackmail. How nice to be wanted. Fine."
  deal.counter:
    - "Careful, I nearly sat up. Here's what would finish the job."
  deal.no.price:
    - "All that? For me? No, I couldn't. I'd only fritter it on a bun."
  deal.no.duty:
    - "So, the one thing I'm here not to do. You've really done your research."
  deal.no.trust:
    - "On your word alone, {name}? Sorry, that noise was me laughing."
  deal.no.unable:
    - "Can't be done. I'm touched that you've mistaken me for someone with influence."
  deal.no.threat:
    - "Do tell them. I'd love to see this lot pay attention to something."
  deal.sealed:
    - "We agree. How unsettling. Let's not make a habit of it."
  deal.spurned:
    - "Turned down. And after I'd used my pleasant voice."
  deal.promised:
    - "A free promise. If I look touched, {name}, it's the light."
  deal.call:
    - "Whenever you're ready, {name}. By which I mean now."
  deal.dodge:
    - "Yes, I did say that. You'll have noticed I say a lot of things in this tone."
  deal.kept:
    - "You kept your word. Thanks, {name}. That's a whole philosophy ruined."
  deal.wronged:
    - "You broke it, then. The annoying part, {name}, is that I'm surprised."
  deal.betray:
    - "{claim}. So much for honour among whatever we were."
  deal.alibi:
    - "{claim}. That's on oath. I know how it sounds; it's the only voice I've got."
  yes.trust:
    - "Ugh. Fine. I like you. Look what you've done."
    - "I had a remark ready, {name}, and now I don't want to use it."
  yes.confide:
    - "The next bit isn't a joke. You'll notice it's worse."
    - "All right. Sincerity. Stand well back."
  yes.help:
    - "Make a fool of myself? Well, I've had all evening to study."
    - "Fine. At least one part of this plan will be done properly."
  yes.hush:
    - "Your secret's safe. Telling it would mean mingling."
    - "I saw nothing, {name}. Certainly nothing skilful."
  yes.desist:
    - "Out-argued, in a pub. I'll never live it down."
    - "Fine. It would have been flawless, and I want that remembered."
  yes.pay:
    - "Here. I was only going to waste it on food and shelter."
    - "Take it. I look forward to never seeing it again."
  yes.give:
    - "Take {item}. What could possibly go wrong."
    - "Fine, have {item}. I'll grieve privately."
  yes.open:
    - "Open the case. In this company. Certainly, why not."
    - "Fine. Watch closely, it involves a hinge."
  yes.go:
    - "To {place}, because apparently I work here now."
    - "Yes, I'll see to {place}. Don't all volunteer at once."
  yes.peace:
    - "Fine, I forgive {other}. And I had such good material."
    - "Peace with {other}. Do we skip, or is a nod enough?"
  no:
    - "Let me just check. Still me, so no."
    - "Sadly, I've set tonight aside for not doing that."
    - "That's a no, {name}. I can do it with puppets."
    - "What a fun idea for somebody else."
    - "I admire the confidence. Not enough to help."
  no.trust:
    - "Was that the charm? I didn't want to talk over it."
    - "Aw. Does that work on people, or just on aunts?"
  no.desist:
    - "Thank you. I'll put that with all the other advice."
    - "Me, up to something? With all this enthusiasm?"
  no.pay:
    - "Of course. Let me just shake my money tree."
    - "I give to one hopeless cause, {name}, and it's me."
  no.peace:
    - "Make up with {other}? And do what with my evenings?"
    - "I'll forgive {other} the moment I run out of remarks."
  cowed:
    - "Violence. How original. Yes, all right."
    - "You win. I'll be scathing about it from further away."
  defiant:
    - "Terrifying. Do you do children's parties?"
    - "Oh, was that a threat? Go again, I'll do the face."
  unfooled:
    - "I'm not cross that you lied. I'm cross that you thought that would do."
    - "Nearly, {name}. It only fell down on the words."
  thanks:
    - "{item}. How did you know? I certainly didn't."
    - "At last, {item}. Now my life can begin."
  thanks.price:
    - "Oh. That's actually what I wanted. I've nothing prepared."
    - "Thank you, {name}. No, that's it. There's no second half."
  thanks.treasure:
    - "Oh, good. The most incriminating object in town."
    - "The gem. And to think some people just bring flowers."
  thanks.coins:
    - "A tip. And I wasn't even being pleasant."
    - "Money. Finally, somebody who understands me."
  thanks.drink:
    - "Thank you. The room's improving already."
    - "Ah, the local ale. So brave of them."
    - "To you, {name}. Best of a field I won't describe."
    - "A drink. It's as if you could see me suffering."
    - "Lovely. Two more and I may have an expression."
  diverted:
    - "Oh, what fresh nonsense is this?"
    - "Don't tell me something's actually happening."
    - "I'm looking, but only so I can disapprove accurately."
    - "Who's done what, and why was it allowed?"
    - "This had better be worth the neck."
  undiverted:
    - "Behind me. Really. We're doing that one."
    - "No, you describe it. You're so good with fiction."
    - "I'm ignoring it. You can watch, I'm very good."
    - "Lovely pointing, {name}. Really top-class arm."
    - "Gosh, how distracting. Anyway."
  caught.lock:
    - "Subtle, {name}. I could only see you from everywhere."
    - "Don't mind me. I love watching a lock win."
  caught.theft:
    - "Oh, are we just taking {item} now? I missed the announcement."
    - "That's {item}, that's your hand, and this is my eyebrow."
  caught.pocket:
    - "Pockets are confusing, I know. Yours are the ones on you."
    - "Do you need longer in that pocket, {name}? Shall I forward your post?"
  caught.mug:
    - "A garnish. How thoughtful. How furtive."
    - "Finally, somebody's found a way to make that drink worse."
  caught.deed:
    - "Well, that's the evening's wickedness out of the way."
    - "Don't stop on my account, {name}. I'm only the witness."
  hit:
    - "Ow. Well argued."
    - "Oh, good, we've reached the limit of your vocabulary."
  frisked.clean:
    - "Nothing. Would you like a moment alone with your theory?"
    - "Find any enthusiasm? No, I thought not."
  frisked.found:
    - "Oh, that gem. You should have been more specific."
    - "Congratulations. You've solved a pocket."
  excuse:
    - "Yes, I'm committing a crime in plain view. Listen to yourself."
    - "I was seeing if anybody here was awake. One. Noted."
    - "It's called standing. I do it with my hands out."
  flop:
    - "Please, no flowers."
    - "Good. I'd hate to have peaked here."
    - "That went exactly as well as it deserved."
  pleased:
    - "Competence. I know, it's unsettling."
    - "There. And I barely had to care."
  saw.brawl:
    - "Ah, the debating society."
    - "Oh, good. That'll settle who's right."
  saw.din:
    - "And they say culture never reaches the provinces."
    - "Lovely. I wasn't using those ears."
  saw.dark:
    - "Darkness, next to the valuables. I'm sure it's nothing."
    - "At last, somebody's done something about the decor."
  saw.alarm:
    - "Gone? But it was behind glass and everything."
    - "I'm shocked. This is it. This is what it looks like."
  saw.judge:
    - "Oh, thank goodness. Somebody with a pencil."
    - "The watch. Do all keep whistling, it's very convincing."
  saw.arrest:
    - "Well, that's justice, or something in the same hat."
    - "I had a joke for this. It's gone off a bit."
  mull.theft:
    - "A room full of witnesses, and between us we've nearly one account."
    - "Somewhere, somebody's discovering how hard it is to spend a sapphire."
  mull.late:
    - "Nearly midnight. How time drags when you're having this."
    - "Almost closing. If anyone's planning to be clever, it would make a change."
  mull.stranger:
    - "Great work on the standing, {name}. Have you thought of asking somebody something?"
    - "There's a wizard selling visions at three coins. But no, you watch the floor."
    - "Radical idea: buy somebody a drink, and see if words come out."
    - "If only there were an attic that somebody could search. Oh, wait."
    - "People here answer if you ask about the gem. I know. No discipline."
  about.homie:
    - "Homie's acting casual. You can hear it from across the room."
    - "A gnome with that many pockets. I expect he collects conkers."
  about.bob:
    - "Bob's nice and good at his job. I've nothing to work with."
    - "That glass was clean an hour ago. Bob's watching all of us."
  about.wza:
    - "WZA can see the whole future, and he chose to come here."
    - "Three coins to have your mind read. Some of this lot should get change."
  about.tansy:
    - "Tansy's the soul of discretion. She's told everyone so."
    - "I asked the cook for salt. I now know about her sister's divorce."
  about.brack:
    - "A captain who prefers evidence. It'll never catch on."
    - "I hear Brack has no patience and no small talk. I may propose."
  about.gem:
    - "A huge jewel, displayed to drunks. I see no flaw."
    - "It's blue and it sits there. I've had colleagues like that gem."
  about.key:
    - "I'm sure the key's somewhere fiendish, like wherever the cook says it is."
  about.case:
    - "A case made of glass. The one material nobody's ever got through."
    - "It takes a key or picks. So that's only two kinds of people to worry about."
  about.ladle:
    - "Hit a pot with that ladle and everybody looks. It's a sophisticated crowd."
  about.lantern:
    - "One lantern between the bar and total darkness. Somebody planned that."
  about.mushroom:
    - "One mushroom in your drink and you doze. As if the conversation needed help."
  about.tome:
    - "A book that shows the future, once. Naturally they keep it with the junk."
  about.cellar:
    - "A pitch-dark cellar. Do go without the lantern, I could use the laugh."
  about.attic:
    - "Years of other people's rubbish. You'll want to search it. I know your sort."
  about.garden:
    - "Beans, and a wall that would stop any thief who was also a bean."
  about.bar:
    - "It's a plank with ambitions. Everything happens there, for want of competition."
  about.hearth:
    - "You can hear the whole bar from the hearth. They list that as an advantage."
  about.door:
    - "Go out of that door and the night's over. I gaze at it often."
