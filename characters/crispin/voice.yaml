hello:
  - "Hullo, old thing. You're not from a tailor, are you?"
  - "Crispin Varley. Of the vinegar Varleys, in the sense that a drip is of the tap."
  - "{name}! How nice. Do I owe you anything? Then how very nice."
  - "Don't get up. One never does."
  - "Oh, hullo. You've come by way of the tannery, and had an apple."
chat:
  - "Do go on. It's so restful when it isn't about a bill."
  - "I was taught conversation at great expense. I believe I now say, “Really?”"
  - "One had such a lot of future, you know. One kept it in the good room."
  - "I nearly had an opinion about that once, but it meant getting up."
  - "You're very easy to droop beside, {name}."
gestured:
  - "Was that to me? People generally mean somebody behind."
  - "I'd wave back, but the sleeve isn't paid for."
  - "Quite, quite. My bank manager does that one."
heard.apology:
  - "Oh, don't. I shouldn't know where to keep it."
  - "Nobody's ever been sorry at me before. It's rather warm, isn't it?"
heard.compliment:
  - "I say. Could you put that in writing? I might raise something on it."
  - "That's the coat you're thinking of. But we both thank you."
heard.insult:
  - "Yes, that's more or less the family view."
  - "I had that from Aunt at six years old, and better phrased."
heard.threat:
  - "There's a list, old thing. I could fit you in after the bootmaker."
  - "Not the nose, if it's all the same. It's the only bit that works."
pumped:
  - "I've been asked more tonight than in eleven years of school."
  - "Do stop, old thing. You're down to the lining."
shrug:
  - "I believe we had a man who knew about {topic}."
  - "They did {topic} the term I had mumps."
  - "One was rather kept from {topic}."
  - "Can one borrow against {topic}? Then no."
no-news:
  - "Nobody tells me things. They send them, with a red line at the bottom."
  - "Nothing has happened to me since I was nine."
  - "Somebody's been eating cloves. That's all I have."
  - "News? I've stopped opening it."
cold:
  - "I am cutting you, {name}. I know how it's done; I've had it demonstrated."
  - "One is not at home. One hasn't one, but one is not at it."
  - "Kindly go and be somewhere else's trouble."
about.self:
  - "I'm an heir. It's like being a passenger, without the getting there."
  - "Forty-one, and still in the original wrapping."
  - "I've been expecting for thirty years. Elephants do it in two."
about.you:
  - "Wet wool, road dust and somebody else's soap. I like you."
  - "You look as if you could do things. Is it tiring?"
about.foe:
  - "There's something off about {topic}. I caught it from across the room."
  - "I wouldn't borrow from {topic}. I can't put it more strongly."
about.ottoline:
  - "Aunt took me in at six, looked me over, and said that I might keep."
  - "I wrote to her every Sunday from school. I expect they lit the copper nicely."
  - "She's never raised her voice. She has it brought up to her."
about.bob:
  - "The landlord called me “sir” as though it were something that might clear up."
  - "Bob's behind with his brewer. We know each other, by the walk."
about.homie:
  - "The little fellow picked my pocket, and then came back and put something in."
  - "Homie and I have creditors in common. It's like having been at school together."
about.wza:
  - "I asked the wizard about my prospects. He gave me the three coins back."
about.tansy:
  - "The cook uses mace where anybody else would use nutmeg. She's a sort of genius."
about.brack:
  - "The captain asked my occupation, and then waited. It was ghastly."
tell.saw:
  - "{claim}. I was looking that way, having nothing else on."
  - "I saw it myself, old thing: {claim}."
  - "{claim}. Word of a gentleman, for what that fetches."
tell.heard:
  - "{claim}, or so {teller} says. I only borrowed it."
  - "I have it on credit from {teller} that {claim}."
  - "According to {teller}, {claim}. I said, “Really?”"
tell.guess:
  - "I've a sort of whiff of an idea that {claim}."
  - "At a guess, {claim}. But I've backed a lot of horses."
tell.secret:
  - "One oughtn't, but one's had so little to give away: {claim}."
  - "{claim}. Don't say you had it from me. Nobody's ever had anything from me."
tell.own:
  - "{claim}. There. That's the whole estate."
  - "If you must know, {claim}. Do look at something else."
tell.where:
  - "{claim}. I'd take you, but I've just got this wall warm."
  - "I rather think {claim}."
heard:
  - "Good Lord. And people just go about doing these things?"
  - "Really? No, I mean it this time. Really?"
  - "How frightful. Is it going to be my fault?"
heard.known:
  - "Even I knew that, and I'm told things last."
  - "Yes, I've had that one. Second demand."
heard.doubt:
  - "No, old thing. That's corked."
  - "I've said “it's in the post” too often not to know the tune."
heard.secret:
  - "I shall keep it. It'll be nice to have kept something."
heard.own-secret:
  - "Oh, I say. Not so loud. It's all I'm standing up in."
accused.innocent:
  - "Me? I've never done anything. Ask anybody. It's the whole complaint."
  - "It's the face, isn't it? It's just how it hangs."
accused.guilty:
  - "That's a beastly thing to say, and I'd like to know who saw."
  - "I deny it. Is that right? Does one stand?"
accuse:
  - "I hate to be a bore, but {claim}."
  - "Look here, everybody: {claim}. And for once it isn't me."
noted:
  - "{suspect}? Oh, good. I mean, how shocking."
unknown:
  - "{subject}? Not the foggiest. I was educated privately, and it stayed private."
  - "{subject}? We never had that in the house."
  - "{subject}? You want somebody who's been outdoors."
unknown.self:
  - "{subject}? I was going to look into that when I came into the money."
  - "{subject}? Aunt would know. She has the papers."
where.unknown:
  - "I don't know where one finds {topic}. Things used to be brought."
suspect.none:
  - "It's generally the nephew, isn't it? I do hope not."
again:
  - "{subject}, again? You'd make a lovely bailiff."
overheard:
  - "I can hear, you know. It's free."
deal.offer:
  - "I say, {name}. I've had what I think may be a proposition."
deal.yes:
  - "Done! Is this business? It's quite quick."
deal.counter:
  - "Could you go a little higher? I have a position to fall from."
deal.no.price:
  - "My dear old thing, I owe more than that for gloves."
deal.no.trust:
  - "You've exactly the look I have when I say that."
deal.no.unable:
  - "I'd love to, but it sounds like an ability."
deal.kept:
  - "You paid! So that's what it looks like."
deal.wronged:
  - "You promised. But then I've been promised things by experts."
deal.dodge:
  - "It's in the post, old thing."
yes.trust:
  - "I believe you're a friend, {name}. I shall try not to touch you for anything."
  - "You're a brick. I've always wanted to own a brick."
yes.confide:
  - "Come closer. One's never said it sober."
yes.help:
  - "Make an exhibition of myself? At last, something I've read for."
yes.hush:
  - "Not a word. Ignoring things is rather my field."
yes.desist:
  - "Give it up? Oh, thank heaven. I was bound to do it wrong."
yes.pay:
  - "There. It was only passing through."
yes.give:
  - "Have {item}. The bailiffs would only get it."
yes.go:
  - "To {place}? I suppose one could be unwanted there just as well."
yes.peace:
  - "Oh, very well. Pax with {other}. Sulking is such hard work."
no:
  - "I think not, old thing. Gosh, so that's how it feels from this side."
  - "One would really rather droop."
  - "No. I'm sorry. It's the only thing I've inherited."
no.pay:
  - "Money? From me? Oh, you poor soul, who sent you?"
no.trust:
  - "People were always charming to me. It turned out to be on account."
no.desist:
  - "It's the first thing I've ever started. I should like to see how it comes out."
cowed:
  - "Yes, yes, all right. Mind the lapels, they're on approval."
defiant:
  - "I have had breakfast with my aunt for thirty-five years. Do your worst."
unfooled:
  - "No, you've gone all peppery. People do, when they fib."
thanks:
  - "{item}? For me? And nobody had to die?"
thanks.coins:
  - "I shall regard it as a loan, and think of it often."
  - "Bless you. I'd forgotten that they were round."
thanks.drink:
  - "Hogsbottom's. Last year's barley, and a rat has been thinking near it. Cheers."
diverted:
  - "Where? Is it a man with a paper?"
undiverted:
  - "I never look round, old thing. It's how they serve you."
caught.pocket:
  - "If you find anything, I'll go halves."
caught.deed:
  - "I say! {name}! I'm almost sure one can't do that."
  - "Steady on! They'll think it was me!"
hit:
  - "Ow! Oh, it's just like school."
frisked.clean:
  - "Those are all bills. Do keep any you like."
saw.brawl:
  - "Two to one on the sober one. Can anybody lend me the one?"
saw.din:
  - "Must they? I've a head that I've been saving."
saw.arrest:
  - "Bed and board, and no one can call. One sees the attraction."
mull.late:
  - "Nearly tomorrow. I'm told people get up in it."
mull.stranger:
  - "You wouldn't know of an opening, {name}? Something with a sofa."
  - "Somebody in this room has been near a goat. I can't help it; it just comes."
ask.news:
  - "Has anybody said anything? About me, or sums?"
  - "What's going on, old thing? I was looking at my shoes."
ask.about:
  - "What does one know about {topic}? Ought I to worry?"
errand:
  - "I might go and stand in {place}. I've done here."
  - "Just toddling to {place}. No reason. I've never had one."
signal:
  - "Is it warm in here? One feels rather noticeable."
excuse:
  - "I was looking for somewhere to lean."
testify:
  - "Since you ask, and nobody has before: {claim}."
