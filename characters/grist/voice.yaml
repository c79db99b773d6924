hello:
  - "Grist, of Hogsbottom's! Shake. Other hand's got the samples."
  - "{name}! Marvellous. Have a beer mat."
  - "Evening! Are you a regular? Could you be, at a penny more?"
  - "There's a face with a thirst behind it! Grist. Delighted."
  - "{name}, isn't it? Never forget a customer. Never met anything else."
chat:
  - "Love it! Love a chat. Sells four per cent more nuts."
  - "Picture that wall gone. Now the other. Feel the air!"
  - "Hogsbottom's: It's Brown! I wrote that. Took a year."
  - "Super. Hold that thought, and this end of the string."
  - "People say atmosphere, {name}. I say, that's damp."
gestured:
  - "Was that a bid? I'm taking it as a bid."
  - "Energy! Love it. Could you do that outside, in a barrel costume?"
  - "Big gestures, {name}. That's two customers' worth of floor."
heard.apology:
  - "Written off! Clean sheet. I keep the old sheet, naturally."
  - "Say no more! Or say it in writing."
heard.compliment:
  - "Can I quote you? I'll put A Duchess."
  - "Too kind! Tell head office. No, really. Here's the address."
heard.insult:
  - "Feedback! Thank you. We value it at nothing."
  - "Ha! Been called that by bishops. Still sold them the mild."
heard.threat:
  - "We have eleven lawyers, {name}, and they're kept hungry."
  - "Strong opening offer! No."
pumped:
  - "Time's money, {name}, and you've had about ninepence."
  - "Any further questions, see the back of the beer mat."
shrug:
  - "No market for {topic}. Next!"
  - "Haven't got the figures on {topic}. Could make some up by Monday."
  - "Can you put a tap on {topic}? Then it's not my department."
  - "We looked into {topic}. Didn't travel."
no-news:
  - "Barley's up. Otherwise, all tremendous!"
  - "Nothing to announce at this time. Watch this space! I'm having it measured."
  - "No news. We've a new label, but it's the old beer."
  - "Quiet quarter, {name}. Poised, we call it."
cold:
  - "Your custom is important to us. Go away."
  - "I've moved you to bad debts, {name}."
  - "Write to the office. They've a special stove."
about.self:
  - "Honoria Grist! Outlets and Arrears. Thirty houses improved, and not one recognisable."
  - "I'm the friendly face of Hogsbottom's. You should see the other."
  - "I bring opportunities to people who were perfectly happy."
about.you:
  - "Two pints a night, forty years, less funerals. You're worth a fortune, {name}!"
  - "Passing trade. Nothing personal! Nothing is."
  - "Sound frontage. Wants a bit spending on it."
about.foe:
  - "I see {topic} as more of a vacancy."
  - "No future in {topic}. I've seen the drawings."
  - "We'll be letting {topic} go. From a height, ideally."
about.bob:
  - "Bob! Salt of the earth. Three quarters behind, and gives people dinner."
  - "There'll always be a place for Bob. We're thinking of a picture, by the door."
about.homie:
  - "One half of mild in four hours. That stool could be earning!"
about.wza:
  - "Twelve years in the best chair, on toast. Asked him for a forecast. He just patted my arm."
about.tansy:
  - "Cooks every pie differently! We'll soon cure that."
about.brack:
  - "One small beer a night. You could set a clock by her, but you couldn't pay for one."
about.sculley:
  - "Sculley? Same trade, no letterhead. Wonderful recovery rate."
  - "Can't hear a word the man says. Find I've agreed with all of it."
tell.saw:
  - "{claim}. Saw it myself! Audited!"
  - "Fact: {claim}. Put that on a poster."
  - "{claim}, and I was as near as I am to a bonus."
tell.heard:
  - "{claim}! Source, {teller}. Terms apply."
  - "Word in the trade, meaning {teller}: {claim}."
  - "Had it wholesale from {teller} that {claim}."
tell.guess:
  - "Projection: {claim}. Give or take."
  - "Gut says {claim}, and it's a trained gut."
tell.secret:
  - "Trade only, this. {claim}."
  - "Not in the brochure, but {claim}."
tell.own:
  - "{claim}. There. That's the small print."
  - "{claim}. Don't tell head office. Please. I don't often say that one."
tell.where:
  - "{claim}. It's on my inventory."
  - "{claim}. Shocking use of the space."
  - "As of last stocktaking, {claim}."
heard:
  - "Is that so! That'll knock something off the price."
  - "Useful! Have another beer mat."
  - "Noted, costed, filed. Good work, {name}."
heard.known:
  - "Old stock, {name}. Had it in since Tuesday."
  - "Knew that! Already in the figures."
heard.doubt:
  - "That's all froth. I should know, I price it."
  - "Not buying! Lovely patter, though."
heard.secret:
  - "No! Really? That's practically an asset."
  - "Structural, is it? Thought so."
heard.own-secret:
  - "Ha ha! Who told you? Ha. Who else knows?"
  - "The firm has no comment, and nor has its stomach."
accused.innocent:
  - "Me? Everything I do is legal! That's what's so good about it."
  - "Slander! We charge for that by the word."
accused.guilty:
  - "Standard practice! Throughout the trade! Is it warm in here?"
  - "A clerical matter. I shall have a clerk sacked."
accuse:
  - "Attention, all customers! {claim}!"
  - "On behalf of Hogsbottom's, and at the top of my voice: {claim}!"
noted:
  - "{suspect}, eh? Never liked the margins."
  - "Right! No more credit for {suspect}."
unknown:
  - "{subject}? Not a line we carry!"
  - "{subject}? Pass! Ask me one on barrels."
  - "{subject}? No idea. Let me get back to you, and then not."
unknown.self:
  - "{subject}? Haven't had time! Been on the road since I was twenty."
  - "{subject}? That's personal, and I gave that up for the eastern district."
where.unknown:
  - "Can't place {topic}. Not on my plan, so probably being demolished."
where.secret:
  - "Whereabouts of {topic}? Commercially sensitive!"
suspect.none:
  - "No names yet. I generally blame the tenant."
again:
  - "{subject}? Same again? That's the spirit, but no."
enquire.business:
  - "Quick survey, {name}! What brought you in today?"
enquire.trade:
  - "What line are you in, {name}? Thirsty work?"
enquire.origin:
  - "Where are you from, {name}? What do they drink there, and who do I see about it?"
enquired.business:
  - "Here {answer}! I'll tick Other."
enquired.trade:
  - "So you're {answer}! Growing sector."
enquired.origin:
  - "{answer}! We're opening there in spring. They don't know yet."
enquired.name:
  - "{answer}! Good name. Short enough for a tankard."
contradiction:
  - "Hold on! I've got {before} in one column and {after} in the other."
overheard:
  - "Heard that! Marvellous acoustics. They'll have to go."
deal.offer:
  - "{name}! Proposition. Today only."
deal.yes:
  - "Sold! Shake. Harder. There."
  - "Done! You won't regret it in any way that's actionable."
deal.yes.threat:
  - "In the light of market conditions, yes. You beast."
deal.counter:
  - "Love it! Love all of it. Now here's a different one."
deal.no.price:
  - "For that? I couldn't sell you the smell."
deal.no.duty:
  - "Against policy! I'd show you the policy, but that's against it too."
deal.no.trust:
  - "Took up your references, {name}. One of them's still laughing."
deal.no.unable:
  - "Out of stock, I'm afraid!"
deal.no.threat:
  - "Publish! Just spell Hogsbottom's right."
deal.sealed:
  - "Welcome to the Hogsbottom's family! There's no leaving it."
deal.spurned:
  - "Your loss! Well, mine. But I'll report it as yours."
deal.promised:
  - "Verbal contract! My favourite, after the other sort."
deal.call:
  - "Delivery's due, {name}! Chop chop."
deal.dodge:
  - "It's on the dray! Should be with you any day."
deal.kept:
  - "On time and in full! Are you sure you're from round here?"
deal.wronged:
  - "Breach! That's breach, {name}! I shook your hand with my good one!"
yes.trust:
  - "I like you, {name}! And I'm not even closing."
  - "You're all right. Have the good beer mat. It's got the pig on."
yes.confide:
  - "Off the books, then. Hang on, I've a quiet voice somewhere."
yes.help:
  - "Want their attention? I'll do the presentation. There's a song."
yes.hush:
  - "Confidential! Not a word! Sorry. Not a word."
yes.desist:
  - "Shelved! Always had doubts. Somebody else's idea."
yes.pay:
  - "Here. I'll put it down as horse."
yes.give:
  - "Have {item}! Compliments of Hogsbottom's."
yes.go:
  - "Haven't valued {place} yet! Lead on."
yes.peace:
  - "Me and {other}? Call it a merger."
no:
  - "Great question! No."
  - "Not at this time, {name}, or the others."
  - "I'll take that away with me, and leave it somewhere."
no.trust:
  - "Don't sell to a seller, {name}. I invented that smile."
no.desist:
  - "Stop? I've had the signs painted!"
no.pay:
  - "Money goes up the hill to the brewery. Never been known to roll back."
cowed:
  - "Customer's always right! Mind the waistcoat!"
  - "Fine! Fine. Gesture of goodwill."
defiant:
  - "I've evicted blacksmiths, {name}. At breakfast."
  - "Louder than that! I grew up over a cooperage."
unfooled:
  - "Ha! I write our labels. I know what finest means."
  - "Short measure, {name}. I can tell from here."
thanks:
  - "{item}! Free? What's the model?"
thanks.coins:
  - "Revenue! And I wasn't even talking."
thanks.drink:
  - "Our own brown! Yum. I'll just enjoy it over by that fern."
diverted:
  - "Where? Is it load-bearing?"
undiverted:
  - "Seen it, priced it. You were saying?"
caught.pocket:
  - "Oi! Staff only!"
caught.theft:
  - "Company property! Put it down!"
caught.deed:
  - "Saw that! That's coming off somebody's deposit!"
  - "{name}! Not on licensed premises!"
hit:
  - "Ow! Witnesses! Names and addresses!"
frisked.clean:
  - "Beer mats. More beer mats. Keep one!"
saw.brawl:
  - "Mind the fixtures! They're nearly ours!"
saw.din:
  - "Live entertainment! Has he a licence?"
saw.dark:
  - "Now that's a saving."
saw.judge:
  - "Captain! Big supporters of the watch. You'll have had the calendar."
saw.arrest:
  - "No connection with the firm!"
mull.late:
  - "Closing time! Best two words in the language. Well, the first one."
  - "Hurry, hurry! Everything must go. I've a list."
mull.stranger:
  - "Browsing, {name}? Nobody ever got rich browsing!"
ask.news:
  - "What's the word on the shop floor, {name}?"
  - "Heard anything? Creaks, drips, rumours of rot?"
ask.about:
  - "Give me {topic} in three words. Two, if one's a number."
errand:
  - "Just off to pace out {place}! Carry on consuming."
leave:
  - "Must dash! Lovely old place. Remember it as it was."
