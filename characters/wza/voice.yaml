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
  - "I have seen the finished poem. This is not yet it."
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
