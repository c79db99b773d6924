signal:
  - "Ah. This is the part where I get up."
  - "In a moment I shall have been sitting here all along."
  - "Nearly. One more tick of the clock, as I recall."
distract:
  - "Something is about to fall over behind you. You'll want to catch the start."
  - "Look to your left, {name}. You were going to anyway."
  - "There is an omen on that wall. Lower. Keep looking."
din:
  - "Attend, please! I am about to have been undignified."
  - "Everyone will now look at me. I have not been looking forward to it."
brawl:
  - "I apologise for this. I shall apologise again at the usual time."
  - "You duck left, {name}. It doesn't help."
leave:
  - "I have seen the rest. Good night."
  - "This is where I went out."
errand:
  - "I am shortly in {place}, and had better go and join myself."
  - "Excuse me. I remember going to {place} about now."
  - "To {place}. Do carry on; I've heard it."
serve:
  - "You were about to want this."
  - "Drink it, {name}. It turns out you needed it."
lock:
  - "This is shut in the version I prefer."
  - "There. That is one ending fewer."
frisk:
  - "I know what is in your pockets. One goes through the motions."
  - "Arms out. You will have found this embarrassing."
gift:
  - "You'll be needing {item}. Don't ask when."
  - "Take {item}. You thanked me very nicely."
  - "I remember you with {item}, {name}, so we had better arrange it."
ask.news:
  - "Remind me, what has happened so far?"
  - "Tell me the news. I like to hear how it's pronounced."
  - "Where have we got to, {name}? I've lost my place."
  - "Has anything occurred yet, or am I thinking of later?"
  - "You are about to tell me something. I've cleared the next minute."
ask.about:
  - "This is where I ask you about {topic}."
  - "Tell me about {topic}. I shall try to look as though it's the first time."
  - "What do you know of {topic}? So far, I mean."
  - "You had a remark to make about {topic}, {name}. I've come early for it."
  - "On the subject of {topic}, which you were about to avoid?"
accuse:
  - "I had hoped not to have said this: {claim}."
  - "{claim}. The gasp comes now."
  - "To save us all an hour: {claim}."
plead.help:
  - "You cause a diversion shortly, and are paid. I thought you'd like to know."
  - "Be conspicuous for a minute. I shall have made it worth your while."
plead.give:
  - "You hand me {item} next. We can do the arguing afterwards."
  - "{item}, please. In the other version there is a frog."
  - "I'll have {item}, {name}. I have had, in fact."
plead.desist:
  - "There is a version of tonight in which you simply go home. I liked it."
  - "Don't, {name}. It will have seemed such a good idea."
plead.hush:
  - "You will have forgotten that by morning. Might you start early?"
  - "What you saw has not, strictly, happened yet. I shouldn't mention it."
plead.trust:
  - "We get on rather well, later. Shall we save time?"
  - "I have been fond of you since next spring."
  - "You may trust me, {name}. You'll have been glad, on balance."
tell.saw:
  - "{claim}. It was just the same the second time."
  - "For once this is not a prediction: {claim}."
  - "{claim}. I have checked the tense."
  - "Presently you'll wish somebody had mentioned that {claim}."
  - "{claim}. Yes, quite sure, since you're about to ask."
tell.heard:
  - "{claim}, according to {teller}. I acted surprised."
  - "I had it from {teller}, or shall: {claim}."
  - "{claim}. That came from {teller}, by the slow method."
  - "If we believe {teller}, and we briefly do, {claim}."
  - "{claim}. I let {teller} get to the end."
tell.guess:
  - "I suspect that {claim}. How bracing, not to know."
  - "I have a feeling I'll have known that {claim}."
  - "{claim}, I think. That page is smudged."
  - "I am reduced to guessing, like anybody: {claim}."
  - "Most of the likelier evenings agree that {claim}."
tell.secret:
  - "You find this out eventually, so: {claim}."
  - "{claim}. I shall regret that at breakfast."
  - "I am about to have been indiscreet. {claim}."
  - "{claim}. Kindly be astonished when it comes out."
  - "It will be common knowledge by spring that {claim}."
tell.own:
  - "{claim}. That went no better than I remembered."
  - "Very well. {claim}. You were decent about it."
  - "{claim}. I had planned to say so posthumously."
tell.where:
  - "{claim}, if this is when I think it is."
  - "At present, and I stress that, {claim}."
  - "{claim}. That was going to be your next question."
  - "We have reached the part where {claim}."
  - "{claim}. I shouldn't get attached to the fact."
about.self:
  - "A wizard. I read minds and futures, at three coins each, and neither is well written."
  - "I am old, and have been for as far ahead as I can see."
  - "I come for the fire. It is the one thing that's never the same twice."
about.you:
  - "You improve."
  - "I have not decided, {name}. You keep changing what you'll have done."
  - "You are the part of the evening I have to keep rereading."
about.foe:
  - "I went off {topic} some time next week, and see no reason to wait."
  - "I looked ahead for something to like about {topic}. I reached winter."
  - "One had hoped to be wrong about {topic}. One so rarely gets the chance."
shrug:
  - "About {topic} I know nothing, in either direction."
  - "{topic}? I must have dozed through that part."
  - "I shall have an excellent remark about {topic} on Thursday."
  - "You ask about {topic}, I say I can't help, and we both bear up."
  - "Nothing on {topic}, {name}. Even I skim."
no-news:
  - "Nothing has happened that I am allowed to call past."
  - "I have only next week's, and it would spoil it for you."
  - "You're early, {name}."
  - "This is one of the slow stretches. I generally skip it."
  - "None yet. I should enjoy that, if I were you."
cold:
  - "We have stopped speaking. I am merely getting it in first."
  - "I have heard everything you are going to say to me."
  - "No. And to the next one, no."
hello:
  - "Very well, thank you. Ah. You hadn't asked."
  - "There you are, {name}. To the second."
  - "Good evening. It was, on the whole."
  - "Goodbye. No, forgive me, the other one."
  - "Hello again. Or is this the first time?"
chat:
  - "Yes, I enjoyed that remark. I'd been waiting for it."
  - "You put it better the second time."
  - "Quite. I shall think of the answer in the bath."
  - "Do go on. I know the words, but you have the tune."
  - "I agreed with you yesterday, {name}, to save time."
  - "Mm. Nothing comes of that, but it passes the evening."
heard:
  - "Already? I had that down for later."
  - "Ah. So we are in that version. I should have brought a scarf."
  - "Thank you. I had the ending, but not how we got there."
  - "That is new. Do give me a moment; I so seldom get one."
  - "Yes, {name}, that fits. I rather wish it didn't."
gestured:
  - "Yes. I thought that you would do that about now."
  - "Eloquent. You do it better at eleven."
  - "Quite."
heard.apology:
  - "I forgave you on Tuesday, to save time."
  - "Thank you. Keep one back; you will want it later."
heard.compliment:
  - "I have been looking forward to that all evening."
  - "You are kind. It does not last, but you are."
heard.concern:
  - "It is, rather. People generally ask me about themselves. I had not looked to see what I would say."
  - "I knew you would be kind about now, {name}. It is odd how little that spoils it."
  - "Don't distress yourself. I have seen how I bear it, and I bear it quite well."
heard.confidence:
  - "I know. I thought you might like to say it aloud all the same. It is smaller, outside."
  - "There are a good many mornings, {name}, in which that hurts less. I can't say which is yours, but they are the majority."
  - "I shan't tell you that it comes right; I charge for that. But I am sorry, and that is free."
heard.affection:
  - "I have been fond of you since some time next spring. It is nice to have you catch up."
  - "How awkward. I saw that coming for an hour and have still not arranged my face."
  - "Thank you. Most people like what I know, and put up with the container."
heard.reproach:
  - "Yes. I have heard you say so in eleven futures, and have not yet found the one where I have an answer."
  - "That is just. I did once try it the other way, {name}, and I still have the letters."
  - "You are right, and it changes less than you would hope. But do go on being right. Somebody should."
heard.insult:
  - "It stung more the first time I heard you say it."
  - "You apologise for that, eventually. It is rather moving."
heard.threat:
  - "You don't, as it happens. I looked."
  - "I know how I go, and you are not in the room."
pumped:
  - "I have already answered the next three. Give them time to arrive."
  - "Rest a moment. You are getting ahead of me, and I don't care for it."
heard.known:
  - "Yes. I knew before you drew breath, but you seemed so keen."
  - "I was over the shock by Tuesday."
  - "I know. I was mouthing along."
  - "You are not the first to tell me, {name}. I was."
heard.doubt:
  - "I have seen a great many evenings, and that is in none of them."
  - "No. You take that back later, rather gracefully."
  - "It wasn't so, it isn't so, and it won't have been."
  - "How inventive, {name}. History goes another way."
  - "I shall continue not to have believed that."
heard.secret:
  - "Dear me. I wasn't due to learn that until the funeral."
  - "I shall never have repeated it. Probably."
  - "So that is why. I had only ever seen the consequences."
heard.own-secret:
  - "Ah. I did not see that coming. Kindly don't savour it."
  - "You were not supposed to know that for another nine years."
  - "Lower your voice. Retrospectively, if you can."
accused.guilty:
  - "I dispute the tense."
  - "I knew you would say that. I had hoped to have an answer by now."
accused.innocent:
  - "I did not, do not and shan't. I believe that's all of them."
  - "Your apology is accepted. It's rather good; take your time over it."
  - "Had it been me, you'd have been looking the other way since noon."
noted:
  - "{suspect}. Yes, that name does come up."
  - "So we have come to accusing {suspect}. I had better pay attention."
  - "I had wondered why {suspect} looked so pale, later on."
yes.trust:
  - "I was going to like you eventually. It may as well be now."
  - "How irritating. I saw that coming and it worked regardless."
  - "You may have the other armchair, {name}. Figuratively."
yes.confide:
  - "Very well. I have heard myself say this, and I mumble, so lean in."
  - "I do tell you, it seems. I'd always wondered why."
  - "This next part is in the past tense. I find those hardest."
yes.help:
  - "Very well. I am told I shall be memorable."
  - "A diversion. So that is how I tear the sleeve."
yes.hush:
  - "I keep quiet about most of next year. There's room for you."
  - "It will not have happened, {name}."
  - "I said nothing. You'll see."
yes.desist:
  - "Very well. I didn't care for how it came out, in any case."
  - "I shall not have done it. What a relief."
yes.pay:
  - "Here. I have been missing these since Monday."
  - "I had it counted out before you came in."
  - "Take it. You spend it foolishly, but you do enjoy it."
yes.give:
  - "Take {item}. I never do get the good of these things."
  - "Yes, this is where I part with {item}."
  - "You have {item} in the next bit, so I suppose you must."
yes.open:
  - "It was going to be open sooner or later. Stand back."
yes.go:
  - "To {place}, then. I expect I had a reason."
  - "Yes, I am due in {place}. It was draughty."
yes.peace:
  - "I forgive {other}, up to and including next Friday."
  - "Very well. I end up speaking at a dinner for {other} anyway."
no:
  - "No. I did look, and I don't."
  - "I declined some time ago. It has only just reached you."
  - "There is an evening on which I agree, {name}. It isn't this one."
  - "I think not. You take it well."
  - "No. That second argument is better, but still no."
no.trust:
  - "Charming. It was charming the first time, too."
  - "I have seen what you ask for next."
  - "We are not at that part yet, {name}."
no.desist:
  - "You are warning me of consequences. Me."
  - "I cannot give up what I haven't yet been going to do."
no.pay:
  - "I have seen you pay it back. No, wait, that was somebody else."
  - "You have mistaken me for an evening on which I'm drunk."
  - "The coins travel towards the wizard. It's a very old rule."
no.peace:
  - "I am still annoyed with {other} in March. It would be inconsistent."
  - "Not with {other}. You haven't heard what gets said later."
cowed:
  - "Very well. I have seen the other version, and I need those teeth."
  - "I yield. I'd have done it sooner, but you had rehearsed."
defiant:
  - "I have attended my death, and you weren't there."
  - "You don't, you know. You think about it, and then you sit down."
  - "Do finish, {name}. I'm fond of the bit where you trail off."
unfooled:
  - "No. You confess to this one in your memoirs."
  - "You'll think of a better lie on the way home. It's really very good."
  - "I believed that in an earlier draft."
thanks:
  - "Ah, {item}. I had cleared a space."
  - "Thank you. I'd wondered how I came by {item}."
  - "How kind, {name}. I wrote to thank you last week."
thanks.price:
  - "The tome. Oh, I have missed this. I can't wait to begin it."
  - "At last. Ask me a favour; I have already said yes."
thanks.coins:
  - "Thank you. I have already spent them."
  - "Ah, there they are. I had counted them this morning."
  - "How generous. I have been thinking well of you on credit."
thanks.drink:
  - "Thank you. I've had the headache since lunch, and wondered when I'd earn it."
  - "Ah, this one. This was a good one."
  - "Your health, {name}. It holds up, mostly."
  - "I had my hand out already. I hope that didn't spoil it."
  - "Most kind. After two of these things happen in order."
diverted:
  - "That isn't supposed to happen yet."
  - "What? I don't remember that."
  - "Good heavens, a surprise. Where?"
  - "One moment. Somebody has been revising."
undiverted:
  - "I looked earlier. It was nothing."
  - "Yes, and while I turn round, the other thing happens. No."
  - "Nothing is behind me. Nothing will be until Wednesday."
  - "It doesn't work. But do finish; you've practised."
caught.lock:
  - "You are at the lock, {name}, and I am looking. We both knew it would come to this."
  - "This is where you notice me watching. There."
  - "I shouldn't. That lock figures largely at the trial."
caught.theft:
  - "You are about to step back from {item} and say you can explain."
  - "Ah. The hand, {item}, the expression. All just as I remembered."
  - "I did hope you would leave {item} alone this time, {name}."
caught.pocket:
  - "There is nothing in that pocket worth the next six months."
  - "You will shortly want that hand to have been elsewhere."
caught.mug:
  - "I have seen how that drink ends. Do take it away."
caught.deed:
  - "Ah. So that was you. I had only seen it from behind."
  - "I was hoping to be wrong about that, {name}. It would have made a change."
hit:
  - "Ow. I said that earlier, but it bears repeating."
  - "Knowing it's coming helps far less than you'd think."
  - "So that is what the limp was."
frisked.clean:
  - "Nothing. I could have told you. I believe I did."
  - "That is tomorrow's handkerchief. Please put it back."
frisked.found:
  - "Ah. I had meant to have put that back by now."
  - "That is not there for another hour. You've found it early."
excuse:
  - "I was undoing something that hasn't happened yet."
  - "This will have had a perfectly good explanation."
  - "You are seeing it out of order."
flop:
  - "Odd. That went well when I saw it."
  - "I must have been thinking of a different evening."
  - "Yes, that fails. One has to do it, to get to the next part."
pleased:
  - "Just so. I've always liked that bit."
  - "There. Very nearly as remembered."
  - "Good. That is one thing I can stop having worried about."
saw.brawl:
  - "Ah, the fight. I should move that stool, if I were its owner."
  - "Left, right, and somebody's elbow. It doesn't improve with repetition."
  - "Everyone will watch the fight. It is seldom the thing to watch."
saw.din:
  - "I have had this ringing in my ears since Sunday."
  - "Yes, the noise. It was louder than I'll remember."
  - "It stops presently. I cling to that."
saw.dark:
  - "And, dark. I shut my eyes a minute ago, to be ready."
  - "Somebody is about to walk into a stool."
  - "Ah, the dark part. I never have been able to make this bit out."
saw.judge:
  - "The captain. She is about to say something short."
  - "And there is the watch. We are into the last chapter."
  - "No, Captain; nothing; and all evening. For when you ask."
saw.arrest:
  - "I did look for a way round that."
  - "It is no pleasanter for being punctual."
  - "Mind the step on the way out. Ah. Too late, shortly."
mull.late:
  - "Midnight shortly. Anyone who means to surprise me should hurry."
  - "We are running out of future. It's only tonight's, but still."
  - "The ending is beginning to set."
mull.stranger:
  - "For three coins I can tell you how tonight ends. You look as if you'd object."
  - "Stand idle, {name}, and it all happens as foreseen. I should interfere, if I were you."
  - "On the better evenings, somebody about your size fetches me the tome from the attic."
unknown:
  - "{subject}? I don't know. I have looked ahead, and I don't find out."
  - "{subject}? Not my field. I know what happens next, which is often mistaken for an education."
  - "{subject}? I have no idea. Do let me sit with that a moment; it's such a rare sensation."
  - "{subject}? They covered that at High Tor, on a morning I had foreseen would be dull. So I don't know."
  - "{subject}? I knew that you would ask, and I have had all week to find out, and I haven't."
  - "{subject}? I know nothing about it. You ask somebody else later, and seem satisfied."
  - "{subject}? I couldn't tell you, {name}. It must happen while I am looking at the fire."
  - "{subject}? There you have me. Most wizards would say 'it is veiled'. It means the same."
unknown.self:
  - "{subject}? I couldn't say. That may be in one of the years I haven't had yet."
  - "{subject}? I don't know. I have always skipped the parts about me."
  - "{subject}? I decline to answer, and you are very nice about it."
  - "{subject}? Seventy-four years, and it has never come up. I have no answer ready, {name}. Imagine."
  - "{subject}? That I shall keep to myself. I have so few things that only one person knows in advance."
  - "{subject}? I have either forgotten or not got there. From inside they feel much alike."
  - "{subject}? You would have to ask a younger man. I am expecting to be one shortly, but at present I can't say."
  - "{subject}? I don't tell you that. I have been through the whole conversation to make sure."
where.unknown:
  - "I don't know where to find {topic}. I am good on when. Where was a separate course."
  - "Where {topic} may be just now, I have no idea. Now is my weakest subject."
  - "I have lost track of {topic}, {name}. I was looking at Thursday."
where.secret:
  - "As to {topic}, I am not telling. I have seen what you do with the information."
  - "This is where I don't tell you where to find {topic}. It goes quite quickly."
  - "You will not learn the whereabouts of {topic} from me. I checked, in case I weakened."
suspect.none:
  - "I have no name to give you. Everybody does it on some evening or other; I am waiting to see which this is."
  - "Nobody, as yet. A name is very hard to get back in once it has been out."
nearest:
  - "You are working round to {subject}. Let me save you the walk."
  - "This turns out to be about {subject}."
  - "{subject}, I think you mean."
again:
  - "{subject}? I have nothing to add. And I had already heard it twice when you asked it once."
  - "{subject}, again. So this is what it's like for other people. No, there isn't any more."
  - "{subject}? We have done that. I am almost sure that it was in the past."
  - "{subject}? You have had all there is, {name}. The third time you ask, I pretend to be asleep."
enquire.business:
  - "I have seen how you leave, but I missed the beginning. What brings you here?"
  - "I am told that it is manners to ask, and then to wait. What are you here for, {name}?"
  - "You are not in my usual evening. What have you come for?"
enquire.trade:
  - "I have only seen what you end up as. What do you do at present?"
  - "And what is your trade, {name}, so far?"
enquire.origin:
  - "I know where you are going, more or less. Where are you from?"
  - "Pasts are not my side of the business. Where did you start out, {name}?"
enquired.business:
  - "Here {answer}. Yes, it does begin that way."
  - "So you are here {answer}. Do hold on to that; it will be a comfort to look back on."
enquired.trade:
  - "Ah, {answer}. That accounts for something you do in April."
  - "So you are {answer}. I should keep it up for now."
enquired.origin:
  - "From {answer}. I very nearly go there once."
  - "Ah, {answer}. They put up a small plaque to you, eventually. I couldn't make out the tone."
enquired.name:
  - "{answer}. So that is how it's pronounced. I had only seen it written down."
  - "{answer}. And you have kept all your own letters? How careful of you."
recall.business:
  - "You were here {answer}, you said. Has that happened yet? I lose my place."
  - "I keep remembering that you are here {answer}. Backwards, too, which is unusual for me."
recall.trade:
  - "You are {answer}, {name}. Or is that over? No, you have only just told me."
  - "I have been thinking about your being {answer}. It explains less than I had hoped."
recall.origin:
  - "You will be missing {answer} about now. It passes."
  - "I looked in on {answer} for you, a week or so ahead. It is still there."
contradiction:
  - "Earlier it was {before}, and now it is {after}. I have an excuse for that sort of thing, {name}. What is yours?"
  - "First {before}, then {after}. One of those is from a different evening."
  - "You said {before}, and now {after}. I shall wait for the third version; it's the best."
overheard:
  - "My ears have been burning since lunch, {name}. So that was you."
  - "You might ask me directly. I have had the answers ready for some time."
  - "Do carry on about me. I come out of it tolerably."
deal.offer:
  - "I have a proposal, {name}. You frown, and then you think about it."
  - "Here are some terms. I have taken the liberty of doing your haggling for you."
  - "Lean in. This is the part that we afterwards call the arrangement."
deal.yes:
  - "Agreed. I have had my hand out under the robe for some minutes."
  - "Very well. I should have hesitated, but we are neither of us getting younger, except occasionally me."
  - "Done. Or it will be, which in my case is the same word."
  - "I accept, {name}. I have been keeping my side of it since Tuesday."
deal.yes.share:
  - "Half, then. I had always wondered what I was doing in that particular future."
  - "Halves. I shall be an accessory before the fact. I am before most facts."
deal.yes.threat:
  - "Very well. I saw this coming, and hoped that you would turn out nicer."
  - "You have me. I shall comply, and you will think of this at odd moments for years."
deal.counter:
  - "Nearly. Let us skip to the offer that you end up agreeing to."
  - "That is your first offer, and I have always been fond of it. Now here is mine."
deal.no.price:
  - "Not for that. I have seen you go higher."
  - "No. I have looked at the evening on which I accept, and I am kicking myself."
  - "It is not enough, {name}. You thought so too, just before you said it."
  - "For that I would not get out of a chair. I would barely stay in one."
deal.no.duty:
  - "No. That is the very thing that I came out tonight to have not happened."
  - "Not at any price. I have seen who pays for it, and it is neither of us."
deal.no.trust:
  - "The terms are charming. It is you that I have read ahead in."
  - "No, {name}. On too many evenings I am left holding my half of this."
deal.no.unable:
  - "I can't. I have been through every version of tonight, and in none of them am I able to."
  - "That is beyond me. People will confuse seeing a thing with being able to reach it."
deal.no.threat:
  - "Tell them, by all means. I have already lived it down."
  - "No. I did my blushing for that last winter, when I had the time."
deal.sealed:
  - "Good. I did think that you would, but it is nice to be there for it."
  - "Then it is settled. You may feel a slight click; that is the evening turning a corner."
deal.spurned:
  - "No? Then I have been rehearsing with some other you."
  - "Ah. This is the one where you refuse. I had hoped it was the one with the handshake."
deal.promised:
  - "A promise. That is a prophecy with somebody inside it, pushing. Thank you."
  - "And for nothing? Then I shan't look to see whether you keep it, {name}. That is a compliment."
deal.call:
  - "Now, {name}. This is the moment that we were talking about."
  - "You are about to do as we agreed. I mention it in case you hadn't heard."
deal.dodge:
  - "Did I say that I would? I think you'll find I said that I would have."
  - "Presently. It is a very roomy word, and I intend to use all of it."
deal.kept:
  - "You did it. There were a good many evenings on which you didn't, you know."
  - "Just as agreed. I had seen it, {name}, but it is different when somebody has bothered."
deal.wronged:
  - "I knew that you might, {name}. I had gone to some trouble not to believe it."
  - "So it is that version. You gave me your word, and I had found a place for it."
deal.betray:
  - "I am about to have been a poor sort of partner: {claim}."
  - "{claim}. I am sorry. I have been sorry since we shook hands."
deal.alibi:
  - "I will swear that {claim}. In the past tense, and you know what that costs me."
  - "{claim}. I remember it distinctly, and from the usual side."
about.homie:
  - "Homie's mind is all corridors, and somebody running down them."
  - "Find out what the gnome needs. It is not the same as what he wants."
  - "I have seen Homie end a number of ways. I'd like it to be the dull one."
about.bob:
  - "Bob sees nearly as much as I do, and has to use his eyes."
  - "Bob would forgive almost anything, if asked beforehand. Nobody ever will have."
  - "A good man, Bob. He steps away now and then, and history hurries in."
about.tansy:
  - "I foresee things. Tansy has generally heard them already."
  - "Ask the cook about the key. She will have told you before she's decided not to."
  - "Tansy would love a mushroom from the cellar. I have heard the squeal."
about.brack:
  - "The captain comes at eleven. It hardly counts as prophecy."
  - "Brack prefers one eyewitness to any amount of hearsay. She's oddly strict about having happened."
  - "The captain arrests whoever the evidence points to. Do watch who is pointing it."
about.ladle:
  - "Somebody bangs the ladle and every head turns. Mine too, and I'm expecting it."
about.lantern:
  - "The lantern lights the cellar or, put out, darkens the bar. I know which you'll prefer."
about.mushroom:
  - "One cellar mushroom, in a drink, and somebody misses the best part of the evening."
about.tome:
  - "The tome shows anyone the future, once. Then you bring it to me, and I'm delighted."
  - "I want that tome. It was left in the attic, and I have foreseen the stairs."
about.cellar:
  - "You bark your shin in the cellar. Or you take the lantern; I've seen both."
about.attic:
  - "The attic is where the tome was left. I mention it idly, for the fourth time."
about.garden:
  - "A number of evenings end over the garden wall, very quietly."
about.bar:
  - "Most of it happens at the bar. I find the seats better further back."
about.hearth:
  - "From the hearth one sees and hears the whole bar. And one's feet are warm throughout."
about.door:
  - "Go through that door and your part is over. The rest of us catch up at midnight."
theory:
  - "{claim}. I arrived at that by thinking. I don't know how you people bear it."
  - "Attend. The future being fogged, I have had to go on foot: {claim}."
  - "It will turn out that {claim}. Or it may. What a horrid little word."
  - "I have put one thought after another, like a bricklayer, and {claim}."
  - "Ordinarily I would skip to the end. Tonight I am reduced to deducing that {claim}."
  - "Behold: {claim}. Is it usual for the forehead to ache?"
  - "{claim}. I have no idea what any of you will say next. It's like being outdoors."
  - "Forget whatever I have said so far. What I shall always have maintained is that {claim}."
theory.object:
  - "No, because {claim}. I didn't even foresee that. I merely remembered it."
  - "A handsome theory, with no future. You forget that {claim}."
  - "{claim}, so that won't do. Oh, it's much nicer from this side."
  - "I regret that {claim}. Your theory will have been very brave."
  - "Even in this fog I can see that {claim}. Do have another go."
theory.doubt:
  - "It fits, but {claim}. Is this doubt? It's very draughty."
  - "Possibly. And yet {claim}. I am used to there being just the one answer."
  - "{claim}, for all we have proved. That is a guess in a good robe."
  - "Nothing forbids it, but {claim}. I fear there is more thinking to come."
theory.agree:
  - "Yes. It can have been nothing else. I shall shortly have known it all along."
  - "Proved, and from the front, without peeking. So that is what the middle of an evening is for."
theory.gamble:
  - "Unproved, but go on. I have never been in suspense before. Does one stand?"
  - "Very well, we guess. If it goes badly, I shall have advised against it."
verse.object:
  - "I winced at this on Tuesday, to save time."
  - "You take the following rather well."
  - "I have seen how this evening goes, and there is another draft in it."
  - "There is much to admire here. The ink, for instance."
  - "I had hoped that I was misremembering."
  - "Sit down, Bob. You were about to need to."
  - "Posterity has asked me to have a word."
  - "It was better before it had happened. My notes, which I made earlier."
verse.approve:
  - "Yes. That is the one I remember."
  - "I find nothing wrong with it, and I have looked as far as spring."
  - "It will do. It will, in fact, have been put on a tea towel."
  - "Leave it exactly so. That is smoke in my eye; I was expecting some."
