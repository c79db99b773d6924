hello:
  - "{name}. Please, don't get up. People so often try to."
  - "How do you do? We do like to know."
  - "Good evening. You aren't in the book, {name}, so this is purely a pleasure."
  - "How well you look. I always think it worth remarking on, at the time."
  - "Forgive the glove. The hand is much the same, but colder."
chat:
  - "How pleasant. People seldom talk to me except about next week."
  - "The river is high for the season. One notices, in my work."
  - "Do go on, {name}. I am a good listener. I often hear the last thing that people say."
  - "What a lot of old timber there is in this room. So dry."
  - "I had a conversation once before, in the spring. I think of it often."
gestured:
  - "Slowly with the hands, {name}, if you would be so kind."
  - "I saw. I shan't mention it to anybody large."
  - "How expressive. And with all ten fingers."
heard.apology:
  - "Thank you. We can't bank it, but it is nice to have."
  - "Everybody is sorry, {name}. You are unusual in being early."
heard.compliment:
  - "How kind. I shall put it towards the interest."
  - "Mother says the same, though she is behind too."
heard.insult:
  - "Oh dear. And how are we spelling {name}?"
  - "You are upset. It takes some people that way, and then it takes them the other."
heard.threat:
  - "A little loud, if I may say so. It works better when they have to lean in."
  - "How interesting, to hear it done by an amateur."
pumped:
  - "So many questions, {name}. One begins to feel like a witness, and we don't have those."
  - "Might we rest there? It is my throat."
shrug:
  - "We have no interest in {topic}. I use the word exactly."
  - "There is nothing in the book under {topic}. How restful."
  - "I should so like to help about {topic}. I often should."
  - "Nobody has asked me to be concerned about {topic}."
no-news:
  - "Nothing has come to the surface lately."
  - "All quiet, I am glad to say. It took some arranging."
  - "I never carry news. I am generally what it is about."
  - "No bereavements to speak of."
cold:
  - "I think that we had better correspond, {name}."
  - "Somebody else will be calling on you. He doesn't chat."
  - "Forgive me. I make it a rule not to get attached."
about.self:
  - "Sculley. I call on people, for the Ferrymen. I am the one who comes first."
  - "Only a sort of reminder, in a hat."
  - "I am the pleasant part of the process."
about.you:
  - "About eleven stone, I should think, with the boots. Forgive me. Habit."
  - "You owe us nothing, {name}. It makes you rather hard to picture."
  - "You strike me as somebody with a great deal to live for."
about.foe:
  - "We are very worried about {topic}."
  - "I have put a little pencil mark beside {topic}. Only pencil."
  - "I do hope that {topic} can swim. One likes it to be sporting."
about.homie:
  - "Dear Homie. One of our oldest accounts, and so portable."
  - "Homie has been about to pay since the spring. We feel for the strain on him."
about.bob:
  - "Bob keeps a stool for our debtor. We regard that as a kind of guarantee."
  - "A lovely host. I have known one or two seafaring men stand just like that."
about.wza:
  - "The wizard and I both tell people what will happen to them. He leaves it to chance."
about.tansy:
  - "The cook gave me a bun, and asked whom I had drowned. It was a very good bun."
about.brack:
  - "The captain has been looking for a witness for nine years. We send a card at midwinter."
about.grist:
  - "Mistress Grist does what I do, but with a seal on it, and so much noise."
  - "The brewery takes the roof from over you. We have always thought that rather cruel."
tell.saw:
  - "{claim}. I was there, as I so often am."
  - "It grieves me, but {claim}. I watched."
  - "{claim}. One couldn't help seeing. One had chosen the chair."
tell.heard:
  - "{claim}, or so {teller} was anxious to tell me."
  - "I have it from {teller}, quite freely, that {claim}."
  - "{claim}. I hope for {teller's} sake that it is so."
tell.guess:
  - "One has a sad little feeling that {claim}."
  - "I should hate to think that {claim}. I do think it."
tell.secret:
  - "{claim}. We hold that as security."
  - "A little closer, {name}. {claim}."
tell.own:
  - "{claim}. You will not be smiling, I hope."
  - "{claim}. There are now two of us who know, which is one more than I like."
tell.where:
  - "{claim}. We always know where things are."
  - "{claim}. Do say that I asked after them."
  - "When I last had occasion to check, {claim}."
heard:
  - "Oh, what a pity. Thank you."
  - "That was thoughtful, {name}. I shall pass it down the river."
  - "Dear me. And they seemed so healthy."
heard.known:
  - "Yes. We have sent flowers."
  - "It is already in the book, but thank you."
heard.doubt:
  - "I am told a great many things, {name}, mostly about next Tuesday."
  - "Would you like to try that again? I shall look at the wall."
heard.secret:
  - "How sad. How very usable."
  - "I shall keep that somewhere cool."
heard.own-secret:
  - "I wonder who else you have told. I wonder where they live."
  - "Please lower your voice. Lower. As low as mine."
accused.innocent:
  - "Not I. You would have had a letter first."
  - "How wounding. And for once, how unfair."
accused.guilty:
  - "What a thing to say, and in front of people with families."
  - "I expect that you will find you were looking the other way. Most do, by morning."
accuse:
  - "I am so sorry to raise it, but {claim}."
  - "If I might have a little hush? {claim}."
noted:
  - "{suspect}. Oh, I had hoped not."
  - "Then I must find a moment for {suspect}."
unknown:
  - "{subject}? I am afraid not. I had a narrow education, mostly in sums."
  - "{subject}? It has never owed us anything."
  - "{subject}? Forgive me. One gets out so much, and sees so little."
unknown.self:
  - "{subject}? Nobody has ever asked. They are usually thinking of themselves."
  - "{subject}? I leave all that at home, with the canary."
where.unknown:
  - "I couldn't say where to find {topic}. Things do turn up, at the weir."
where.secret:
  - "As to {topic}: somewhere safe. Safer than asking."
suspect.none:
  - "I think the best of everybody until the date on the paper."
again:
  - "{subject}? We have had that. I only give the one reminder."
enquire.business:
  - "And what brings you out, {name}? Nothing pressing, I hope?"
enquire.trade:
  - "What do you do, {name}? Does it need both hands?"
enquire.origin:
  - "Where is home, {name}? Just the town will do, for now."
enquired.business:
  - "Here {answer}. I do hope that you are spared to finish."
enquired.trade:
  - "So you are {answer}. We have several on the books."
enquired.origin:
  - "{answer}. Yes, one can get there by water."
enquired.name:
  - "{answer}. I shan't forget. It is a sort of affliction."
contradiction:
  - "It was {before}, and now it is {after}. I am sure that the mistake is mine."
overheard:
  - "Forgive me. When one speaks softly, one hears such a lot."
deal.offer:
  - "I wonder whether we might come to some little arrangement."
deal.yes:
  - "How nice. We needn't shake hands. I know where yours are."
  - "Agreed. I shall keep to it exactly, and so will you."
deal.yes.threat:
  - "Very well. You must let me do the same for you, one day."
deal.counter:
  - "So nearly. Might I suggest a small adjustment?"
deal.no.price:
  - "Oh, no. That would hardly cover the sack."
deal.no.duty:
  - "My principals would be disappointed, and I have seen them disappointed."
deal.no.trust:
  - "We have looked into your word, {name}, and would prefer cash."
deal.no.unable:
  - "I can't, alas. I only promise what will certainly happen."
deal.no.threat:
  - "Do tell them. I should be interested to see who listens."
deal.sealed:
  - "There. Now we are connected."
deal.spurned:
  - "Of course. It is only that the second offer is never so nice."
deal.promised:
  - "Your word. I shall take such care of it."
deal.call:
  - "I hate to mention it, {name}, but it is now."
deal.dodge:
  - "That is receiving our attention."
deal.kept:
  - "Paid, and on the day. I hardly know what to do with my evening."
deal.wronged:
  - "You gave me your word, {name}. I am afraid that I shall have to keep something else."
yes.trust:
  - "I believe that I like you, {name}. It needn't affect anything."
  - "You may call me Mr Sculley. Most people only get as far as please."
yes.confide:
  - "I shall say this once, and rather quietly, even for me."
yes.help:
  - "I shall go and stand near somebody. It generally holds the attention."
yes.hush:
  - "Silence is very much our line."
yes.desist:
  - "Then it can stand over. Things keep, in cold water."
yes.pay:
  - "Do have it. No, there's nothing to sign. We remember."
yes.give:
  - "Take {item}. I shall always think of it as lent."
yes.go:
  - "To {place}? By all means. I like to know the ways out of a house."
yes.peace:
  - "I bear {other} no ill will. I never have, to any of them."
no:
  - "I am so sorry. No."
  - "How I wish that I could, {name}."
  - "No. But you asked beautifully, and without kneeling."
no.trust:
  - "People are often fond of me, towards the end of the month."
no.desist:
  - "If I stopped, they would only send somebody who enjoys it."
no.pay:
  - "We should be delighted to lend it. I say that as a warning."
cowed:
  - "There is no need for that. I bruise, you see."
  - "So that is how it feels. Yes. Very well."
defiant:
  - "If anything happens to me, {name}, they send my cousin. He has no conversation."
  - "Do sit down. You are casting a shadow on the book."
unfooled:
  - "That was lovely. A widow in Eel Lane does it with a cough."
  - "No, I don't think so. But thank you for taking the trouble."
thanks:
  - "{item}. And nobody had to be held by anything."
thanks.coins:
  - "Unprompted! I must sit quietly for a moment."
thanks.drink:
  - "How kind. I shall hold it. I never take anything with water in."
diverted:
  - "Oh? Is somebody leaving?"
undiverted:
  - "People do so often point behind me. I have somebody there."
caught.pocket:
  - "That is my pocket, {name}, and for the present that is your hand."
caught.theft:
  - "Oh, I wouldn't. I really, truly wouldn't."
caught.deed:
  - "I saw that, {name}. I am so sorry that I did."
  - "Oh dear. And we were all getting on."
hit:
  - "Ah. That will have to go on the account."
frisked.clean:
  - "A pencil, a lozenge and a tide table. I do it all by kindness."
saw.brawl:
  - "Tell me when it's over. I never watch this part."
saw.din:
  - "Must they? It can all be done in a whisper."
saw.dark:
  - "Ah, that's more homelike."
saw.judge:
  - "The captain. I am here socially, and so is everybody who saw me."
saw.arrest:
  - "Indoors, and dry. Some people have all the luck."
mull.late:
  - "It is getting late. It is so seldom anything else, when I am here."
  - "The tide turns shortly. I only mention it."
mull.stranger:
  - "You look as though you might need something, {name}. We so like that in a person."
ask.news:
  - "Has anybody been packing, {name}, that you have noticed?"
  - "Is there anything that I ought to be sorry to hear?"
ask.about:
  - "I have been a little anxious about {topic}. Should I be?"
errand:
  - "I shall just look in at {place}. Please all stay where I can find you."
leave:
  - "Thank you for having me. I shall see myself out, and all of you again."
