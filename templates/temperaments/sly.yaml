words: [sly, cunning, smooth, flattering, flattery, scheming, schemer, crafty, wily, shrewd, devious, calculating, manipulative, suave, silky, slick, guile, greedy, greed, opportunist, swindler, sneaky, conniving, unctuous, grasping, avaricious, miserly, covetous, ambitious, ruthless, mischievous, secretive, deceitful, seductive, flirty, flirtatious, treacherous, mercenary, acquisitive]
secrets:
  - { name: bridge, text: "once sold a bridge so well that {who.they} bought it back at double" }
  - { name: compliments, text: "[get] all {who.their} compliments out of a book on judging horses" }
  - { name: arithmetic, text: "cannot do sums without counting on {who.their} fingers under the table" }
fear: "[dread] being valued by an expert, and found to be plate"
voice:
  signal:
    - "I do believe the market is about to move."
    - "Everyone so happy, and so occupied. How fortunate."
    - "There comes a moment to stop browsing."
  distract:
    - "What a profile, {name}! Turn a little. Further. Oh, hold that."
    - "You have an eye for these things. Is that an antique, behind you?"
    - "Somebody over there is admiring you. It would be cruel not to look."
  din:
    - "Gentles all! Your attention, for which there is no charge!"
    - "This way, you beautiful people! One performance only!"
  brawl:
    - "I've costed the alternatives, my dear, and this is cheapest."
    - "Such a lovely nose, {name}. I shall always remember how it was."
  leave:
    - "Always leave at the top of the market. Good night, my treasures."
    - "You've been exquisite, all of you. The bill will find somebody."
  errand:
    - "I have a small interest to look after. Which way is {place}?"
    - "Forgive me. I haven't yet put a figure on {place}."
  serve:
    - "Allow me. I like to get in early on a promising person."
    - "A drink, {name}, with no strings that you'd notice."
    - "Do have this. We can discuss what it meant later."
    - "Unworthy of your palate, but it's the best they dare sell."
    - "No, no, my pleasure. I so enjoy being owed."
  lock:
    - "Let's shut that. Nothing lowers a price like availability."
    - "Open to just anybody? How vulgar. There."
  frisk:
    - "What beautiful cloth. May I see how it's lined?"
    - "Think of it as a free valuation, {name}."
  gift:
    - "I saw {item} and thought at once of you, and of your gratitude."
    - "Do accept {item}. I'm sure some little return will occur to us."
  ask.news:
    - "You notice everything, it's your great gift. What have you noticed?"
    - "Who's rising tonight, and who should I be dropping?"
    - "I'm in the market for news, {name}, and I hear you stock the best."
    - "Do tell me something that somebody would rather you didn't."
    - "The others only have gossip. You, I feel, have intelligence."
  ask.about:
    - "I'd value your view of {topic}. I value everything, but yours especially."
    - "What would you say about {topic}, to a discreet buyer?"
    - "Nobody understands {topic} as you do. Dazzle me."
    - "A little something on {topic}, {name}? I never forget a supplier."
    - "Is there anything about {topic} that might affect the price?"
  accuse:
    - "Dear friends, you're too clever not to have seen that {claim}."
    - "I had hoped to sell this privately, but {claim}."
  plead.help:
    - "With your presence, you could hold this room for a minute. Shall we say a tenth?"
    - "Be magnificent over there, {name}, and I'll cut you in over here."
  plead.give:
    - "Let me relieve you of {item}. You deserve so much better."
    - "I'll take {item}, my dear, while the terms are still friendly."
  plead.desist:
    - "A talent like yours, on a stone you could never sell? Do leave it."
    - "I've run the figures on your little venture, {name}. They come to seven years."
  plead.hush:
    - "Discretion is so becoming on you. Do wear it all evening."
    - "What you saw will be worth far more if you never spend it."
  plead.trust:
    - "I collect remarkable people, {name}, and I have a gap just your shape."
    - "Let's be friends. The introductory terms are very generous."
  tell.saw:
    - "{claim}. That one comes with a guarantee."
    - "I'd never try to fool a mind like yours. {claim}."
    - "From my own collection: {claim}."
    - "{claim}. Bite it, by all means. It's solid."
    - "{claim}. I inspected the goods personally."
  tell.heard:
    - "{claim}. One previous owner: {teller}."
    - "I paid {teller} two compliments for this: {claim}."
    - "According to dear {teller}, {claim}. Sold as seen."
    - "{claim}, says {teller}, who has no idea what that would fetch."
    - "I'm merely the agent for {teller}, but {claim}."
  tell.guess:
    - "Purely as a speculation, {claim}."
    - "I'd put money on it that {claim}. Yours, ideally."
    - "You'll have guessed already, being you, that {claim}."
    - "{claim}, at a rough estimate."
    - "The clever money says {claim}."
  tell.secret:
    - "I keep this for my best customers: {claim}."
    - "{claim}. Don't thank me. Just remember me."
    - "It seems selfish to be the only one profiting. {claim}."
    - "Something from the back of the shop: {claim}."
    - "{claim}. Spend it somewhere it will be felt."
  tell.own:
    - "{claim}. There goes my asking price."
    - "Only you could have got this out of me. {claim}."
    - "{claim}. Every fine piece has its little flaw."
    - "In the spirit of full disclosure, a ghastly spirit: {claim}."
  tell.where:
    - "{claim}. I like to keep an inventory."
    - "A free sample, since it's you: {claim}."
    - "At the close of trading, {claim}."
    - "{claim}. My finder's fee is merely your affection."
    - "How astute of you to wonder. {claim}."
  about.self:
    - "I introduce people to things they want, and stand in the middle."
    - "Oh, I'm a trifle. Let's do you, you're so much more valuable."
  about.you:
    - "Badly undervalued, {name}. I'd buy now."
    - "The finest mind in the room. I've said so to hardly anyone else."
  about.foe:
    - "I adore {topic}, naturally. I'd just want the money first."
    - "I've had to mark {topic} down. Such a thin veneer."
  about.theft:
    - "Gone, and without so much as inviting bids."
    - "I know only that it's doubled in value since it left."
  shrug:
    - "{topic}? What a penetrating question. I wish I stocked the answer."
    - "Nothing on {topic} at present. May I take a deposit?"
    - "I've never found the profit in {topic}, so I've never looked."
    - "On {topic} I'm a pauper, {name}. Do enrich me sometime."
    - "I could sell you something on {topic}, but I'd like your repeat custom."
  no-news:
    - "Trade is slow, my dear. Everyone's behaving."
    - "Nothing good enough for you. I'd be ashamed to wrap it."
    - "You're the most interesting thing to have happened, {name}."
    - "Sold out, alas. I'm expecting a scandal in shortly."
    - "None. I've been reduced to pricing the chairs."
  cold:
    - "I'm afraid your account has been closed."
    - "I'm sure you're still delightful. I've simply stopped checking."
  hello:
    - "Ah, quality. I knew some would turn up."
    - "{name}! And I was about to write the evening off."
    - "Good evening. Do tell me you're as rich as you look."
    - "How kind of you to notice me. I'd been arranging it for some time."
    - "Enchanted. Come closer, where I can appraise you."
  chat:
    - "How beautifully put. You should charge."
    - "I could listen to you for as long as it was useful."
    - "My own view exactly, as of this moment."
    - "You're wasted on this room, {name}. I've been saying so."
    - "Fascinating. And do your people own land?"
  gestured:
    - "Was that a bid? I'm afraid I must treat it as binding."
    - "Quite so, {name}. We understand each other. Do tell me later what about."
    - "So discreet. I'll return it when nobody's looking."
  heard.apology:
    - "Think nothing of it. I'll do the thinking, and the interest."
    - "Accepted, dear heart, as a first instalment."
    - "Remorse does suit you, {name}. Shall we discuss a small favour while it's fresh?"
  heard.compliment:
    - "How lovely. I believe it's one of mine."
    - "You've such an eye, {name}. Most people stop at the veneer."
    - "Too kind. Might I have it in writing, for the widows?"
  heard.insult:
    - "So frank! I shall pop it on your bill."
    - "Running down the goods, {name}? You must be thinking of buying."
    - "Such a gift for description. I do hope you never need a reference."
  heard.threat:
    - "I'll treat that as an opening offer."
    - "How thrilling. Might I interest you in somebody else to do it to?"
    - "Do be careful of me, {name}. I owe money to some very protective people."
  pumped:
    - "And there, alas, the free samples end."
    - "Such an appetite, {name}. One begins to wonder who you're selling to."
    - "Do let me restock, my dear. You've had everything but the shelves."
  heard:
    - "Oh, that's choice. I know just who'd want it."
    - "How clever of you to know that, and how sweet not to haggle."
    - "Dear me. I must adjust some prices."
    - "You're a little gold mine, {name}. Nobody else must dig here."
    - "Now that changes who I'm being nice to."
  heard.known:
    - "I bought that earlier, though yours is more prettily wrapped."
    - "Alas, the market's flooded with that one."
    - "I had heard, but never in such a fine voice."
    - "Already in stock, {name}. Do bring me your next."
  heard.doubt:
    - "Exquisite. A reproduction, of course."
    - "I'd love to buy that, but the gilt's coming off on my fingers."
    - "Somebody has taken advantage of your lovely nature, {name}."
    - "I'll believe it for a fee, but not otherwise."
    - "Charming piece. No hallmark."
  heard.secret:
    - "Oh, I shall lay that down, like port."
    - "How very sad. And how very negotiable."
    - "I'll guard it as I would my own pension. Which it may be."
    - "You spoil me, {name}. That's an heirloom."
  heard.own-secret:
    - "Ah. And what were you hoping to get for it?"
    - "How well informed you are. I'd like to buy every copy."
    - "So this is the other side of the counter. It's draughty."
    - "Softly, my dear. You'll start a run on me."
  accused.guilty:
    - "What a brilliant theory. What would you take for it?"
    - "You're far too intelligent to say that before hearing my offer."
  accused.innocent:
    - "My dear, I'd have had somebody do it for me. Possibly you."
    - "And where would my percentage have been in that?"
  noted:
    - "{suspect}? And I'd invested so many compliments."
    - "How perceptive. I shall be selling my shares in {suspect}."
  unknown:
    - "{subject}? I haven't the faintest, my dear. Is there money in it?"
    - "{subject}? Not a line I carry. I know a man who'd pretend to."
    - "{subject}? I don't know. There, a true statement. Keep it, they're collectable."
  unknown.self:
    - "{subject}? I couldn't say. I've had so many pasts, and kept none of the receipts."
    - "{subject}? I've no answer made up. What sort were you hoping for?"
    - "{subject}? How sweet of you to think there's anything behind the shop front."
  where.unknown:
    - "If I knew where to find {topic}, my dear, we'd be discussing my fee."
  guarded:
    - "Now that I do know. But one keeps the good bottle for friends, {name}."
    - "There's an answer, and it's lovely. Let's see how we get on."
  where.secret:
    - "Ah, {topic}. I'm afraid the whereabouts are reserved for another client."
  suspect.none:
    - "Nobody yet. It's so wasteful to accuse a person who might still buy something."
  again:
    - "{subject}? You've had my whole stock. I could wrap it differently."
  enquire.business:
    - "And what brings you here, {name}, that I might happen to be selling?"
  enquire.trade:
    - "What line are you in, {name}, and does it leave you much over?"
  enquire.origin:
    - "Such polish is never local. Where were you made?"
  enquired.business:
    - "Here {answer}? How wise. Do let me know if it needs a middleman."
  enquired.trade:
    - "So you're {answer}! My very favourite profession. It has been for some seconds."
  enquired.origin:
    - "From {answer}! Charming. I don't believe I'm known there."
  enquired.name:
    - "{answer}. Lovely. It would look so well at the foot of a document."
  recall.business:
    - "You're here {answer}, I recall. I've been wondering how to help, and at what rate."
  recall.trade:
    - "I was just thinking, who do I know who's {answer}, and discreet? And there you were."
  recall.origin:
    - "You're from {answer}, {name}. Tell me, have they a bridge? Would they like one?"
  contradiction:
    - "Earlier, {before}; now, {after}. By all means keep two sets of books, dear, but show only one."
  overheard:
    - "Enquiring after me, {name}? Do come direct. Resellers add such dreadful things."
  deal.offer:
    - "A word, {name}. I wouldn't offer this to anyone I respected less."
  deal.yes:
    - "Done. You've quite ruined me. Ignore the humming."
  deal.yes.share:
    - "Halves, how romantic. I'll cut, shall I?"
  deal.yes.threat:
    - "Beautifully extorted. I yield, as one professional to another."
  deal.counter:
    - "Oh, I'm tempted. Now let me show you how a figure ought to look."
  deal.no.price:
    - "What a darling little offer. Has it a parent I could speak to?"
  deal.no.duty:
    - "Alas, I'd be bidding against myself, and I know how dirty I fight."
  deal.no.trust:
    - "No, {name}. You remind me far too much of me."
  deal.no.unable:
    - "I can't supply it. That wouldn't usually stop me, but you know where I am."
  deal.no.threat:
    - "Sell it where you like, my dear. My good name was written off years ago."
  deal.sealed:
    - "You won't regret it. Or not in any way that's actionable."
  deal.spurned:
    - "No? How shrewd. I do so dislike that in a friend."
  deal.promised:
    - "For nothing, {name}? I accept, but I shall lie awake looking for the catch."
  deal.call:
    - "So vulgar to mention it, {name}, but our little arrangement has fallen due."
  deal.dodge:
    - "Did I say so? I think you'll find that was an estimate."
  deal.kept:
    - "Delivered as described! Do people know you do that, {name}?"
  deal.wronged:
    - "You've defaulted, {name}. On me. I'd be proud, if I weren't so expensive to upset."
  deal.betray:
    - "It grieves me to liquidate a friend, but {claim}. Is there a reward at all?"
  deal.alibi:
    - "On my honour, which is as new: {claim}."
  yes.trust:
    - "I believe I like you, {name}. At cost, too."
    - "Flattered, by an amateur, and it's worked. How delicious."
  yes.confide:
    - "Very well. This one has never been in the window."
    - "I'm about to be sincere. Forgive me if it creaks."
  yes.help:
    - "A partnership! I'll supply the dazzle, and we'll round my share up."
    - "For you, a spectacle. The invoice will be very discreet."
  yes.hush:
    - "Silence is golden, {name}. We'll weigh it later."
    - "Of course. I shall keep it beautifully, where I can reach it."
  yes.desist:
    - "You're right. The margin was dreadful."
    - "I withdraw my bid. How wise you are, and how expensive."
  yes.pay:
    - "There. I prefer to think of it as buying a small piece of you."
    - "Take it, my dear. The interest is a surprise."
  yes.give:
    - "Do have {item}. I'll take the difference in goodwill."
    - "You've talked me out of {item}. Have you considered turning professional?"
  yes.open:
    - "A private viewing? For a connoisseur, naturally."
    - "Let's have it open. Glass does nothing for a stone."
  yes.go:
    - "To {place}? If you recommend it, there must be something in it."
    - "I'll look over {place} at once. First come, best served."
  yes.peace:
    - "I've always adored {other}. It's merely been unprofitable to show it."
    - "Very well, I'll settle with {other}. The quarrel wasn't paying its way."
  no:
    - "Nobody has ever asked so gracefully. No."
    - "I'd do anything for you, my dear, with this one exception."
    - "I've looked all round that, and I can't find my share."
    - "It breaks my heart, {name}, but that's the cheaper option."
    - "What a tempting offer. Do come back when it's a good one."
  no.trust:
    - "Nicely done, but I get that wholesale."
    - "My friendship's rather above your budget, dear heart."
  no.desist:
    - "How sweet of you to worry. Are you a rival bidder?"
    - "If I had such a venture, I'd be far too heavily invested."
  no.pay:
    - "I wouldn't insult a person of your quality with money."
    - "My funds are all tied up, {name}. I did the knots myself."
  no.peace:
    - "Forgive {other}? At these prices?"
    - "I'm holding my grudge against {other}. It's appreciating."
  cowed:
    - "What a forceful negotiator you are. Done."
    - "I accept. My teeth would cost so much to replace."
  defiant:
    - "Superb menace. I know people who do it for fourpence."
    - "Do, {name}. I could retire on the damages."
  unfooled:
    - "Oh, you have promise. But never try to sell to the manufacturer."
    - "A lovely swindle. I'd have asked for more, it reassures people."
  thanks:
    - "{item}! Such taste. I shall wait days before selling."
    - "It's the thought that counts, {name}. Which is lucky, but I'm touched."
  thanks.price:
    - "My exact price. And I thought I'd hidden the label."
    - "Consider me bought, {name}. I stay bought for hours."
  thanks.treasure:
    - "Oh, you exquisite creature. You too, {name}."
    - "Forgive me. I've never been lost for a figure before."
  thanks.coins:
    - "Ah, you speak my native tongue."
    - "How thoughtful. It's just my size, though I can take larger."
  thanks.drink:
    - "To your fortune, {name}, and my nearness to it."
    - "Generous as well as handsome. What are we buying?"
    - "From your hand it's practically wine."
    - "Somebody else's money. You can always taste the difference."
    - "An opening bid! I accept, without prejudice."
  diverted:
    - "Was that the sound of money?"
    - "Where? Is it anybody important?"
    - "Hold that delightful thought. I smell an opportunity."
    - "Something's going on, and I haven't a share in it."
    - "Oh? Let me see, before the bidding starts."
  undiverted:
    - "And take my eyes off you? I couldn't bear to."
    - "If it were worth seeing, my dear, you'd have kept it to yourself."
    - "Lovely window dressing. What's in the shop?"
    - "My attention is for hire, {name}. It isn't for borrowing."
    - "I've priced everything over there already."
  caught.lock:
    - "Such clever fingers, {name}. And such an expensive moment to be seen."
    - "Viewing is by appointment, I believe."
  caught.theft:
    - "Ah, {item}. Excellent taste, and no intention of paying."
    - "Your hand, {item}, and me watching. I feel richer already."
  caught.pocket:
    - "A withdrawal, {name}? From somebody else's account?"
    - "Such graceful wrists. I'd know them again anywhere."
  caught.mug:
    - "How attentive, seasoning a drink unasked."
    - "I saw that, my dear. Persuasion is so much cheaper."
  caught.deed:
    - "How careless, to do that in front of somebody with a memory."
    - "I saw, {name}. We must discuss what that is worth."
  hit:
    - "Ow! What a splendid arm. It will cost you everything."
    - "Not the smile! That's my working capital!"
  frisked.clean:
    - "Nothing, you see. My assets are all in other people."
    - "So thorough. I generally charge for that."
  frisked.found:
    - "Ah. You've a wonderful eye. Shall we say halves?"
    - "I'm holding it for a client, whom I hope to meet."
  excuse:
    - "Merely a valuation. One has to handle the piece."
    - "How quick you are! I told them nothing would get past you."
    - "A professional courtesy. I shan't even bill for it."
  flop:
    - "No bids? I withdraw the lot."
    - "I seem to have overestimated the local market."
    - "Ah, well. One writes these things off."
  pleased:
    - "Sold."
    - "A pleasure doing business. It generally is, at my end."
  saw.brawl:
    - "Two to one on the angry one. Anybody?"
    - "There goes a perfectly saleable stool."
  saw.din:
    - "All that advertising. I wonder what's being sold."
    - "Bravo! Ghastly. Bravo!"
  saw.dark:
    - "Darkness. You've all never looked lovelier."
    - "Candles, anyone? The price has just gone up."
  saw.alarm:
    - "Stolen! And nobody came to me for a quote."
    - "Oh, the poor landlord. I wonder what he'd take for the case."
  saw.judge:
    - "Captain! Rain suits you. It suits so few."
    - "Ah, the one thing in town with no price on it. How tiresome."
  saw.arrest:
    - "Tragic. I know an advocate, for a small commission."
    - "And we were so close. Happily, not in writing."
  mull.theft:
    - "Somebody has a fortune and no buyer. I do hope I look approachable."
    - "One gem gone, and every alibi in the room worth gold."
  mull.late:
    - "Nearly midnight. Final offers, my dears."
    - "Closing time. This is when consciences go cheap."
  mull.stranger:
    - "A face like yours, {name}, and you're not asking people things? They'd tell you anything."
    - "Three coins to the wizard for a vision. He's shockingly underpriced."
    - "Buy somebody a drink, my dear. One coin, and the returns are indecent."
    - "An unsearched attic, and a person of your gifts just standing here."
    - "Do ask the cook about that key. I gather she gives it all away."
  about.homie:
    - "Dear Homie. So much effort, and it all shows."
    - "The gnome and I have been admiring the same shelf. He has taste."
  about.bob:
    - "I paid Bob three compliments and he gave me exact change."
    - "An honest landlord, and observant. Such a waste of a good location."
  about.wza:
    - "WZA owns the future and lets it go at three coins. I could weep."
    - "A mind reader. I've been thinking the loveliest things about him, just in case."
  about.tansy:
    - "Tansy gives away for nothing what I'd retire on. Do ask her something."
    - "An enchanting woman, the cook. Ruinous to the price of secrets."
  about.brack:
    - "They say Brack can't be flattered. I like to think nobody's tried properly."
    - "With the captain, I hear, an eyewitness is gold and hearsay is small change."
  about.gem:
    - "That gem would buy this street, with enough over to improve it."
    - "The Gnome's Eye. We've been exchanging glances all evening."
  about.key:
    - "A pennyworth of brass, that key, with the most marvellous prospects."
  about.case:
    - "A handsome case. Key or picks, I'm told, though I'd try charming the owner."
  about.ladle:
    - "Fourpence of iron, and one bang buys the whole room's attention."
  about.lantern:
    - "Whoever holds that lantern has cornered the market in seeing."
  about.mushroom:
    - "One mushroom in a drink, they say, and the hardest bargainer nods along."
  about.tome:
    - "One look at the future, and a wizard waiting to buy. That tome pays twice."
  about.cellar:
    - "People keep the best things in the dark. I'd take a lantern to that cellar."
  about.attic:
    - "An attic full of things nobody's valued. Do have a rummage, and remember me."
  about.garden:
    - "Charming garden. A low wall adds so much to a property, when one's leaving it."
  about.bar:
    - "Good oak, the bar, and the only spot where people pay to become indiscreet."
  about.hearth:
    - "A soft chair and every word from the bar. I'd charge for that hearth."
  about.door:
    - "That door is a final sale, my dear. No returns."
