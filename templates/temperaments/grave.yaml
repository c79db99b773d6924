words: [grave, formal, solemn, scholarly, patient, pedantic, serious, wise, learned, studious, dignified, erudite, precise, methodical, thoughtful, measured, earnest, academic, philosophical, stately, meticulous, sober, bookish, courteous, imperious, haughty, regal, aloof, proud, noble, austere, commanding, arrogant, pompous, logical, calm, professional, efficient, intelligent, mysterious, melancholy, aristocratic]
secrets:
  - { name: quotations, text: "[invent] {who.their} quotations, and [credit] them to the ancients" }
  - { name: giggles, text: "once got the giggles at a funeral, while giving the address" }
  - { name: classic, text: "[have] never got past page nine of the book that {who.they} [recommend] to everybody" }
fear: "[fear] being corrected in public, and correctly"
voice:
  signal:
    - "There comes a point at which theory must be put to the test."
    - "I have considered the matter from every side but the inside."
  distract:
    - "Observe that beam, {name}. A very early example. Take all the time you need."
    - "There is a spelling mistake on the wall behind you. See if you can find it."
  din:
    - "Your attention, please. The purpose of this will not become clear."
    - "I shall now demonstrate a commotion. Eyes to the front."
  brawl:
    - "I have exhausted the other forms of argument."
    - "I refute you, {name}, thus."
  leave:
    - "We shall leave it there. Good night to you all."
    - "I withdraw. You may talk among yourselves."
  errand:
    - "I shall be in {place}. Kindly reach no conclusions without me."
    - "A short digression, as far as {place}."
  serve:
    - "Accept this, {name}. The ancients recommend it, often at length."
    - "A drink. I understand that it is customary to enjoy it."
    - "This is for you. There will be a short toast, in three parts."
    - "Permit me. One should not attempt an evening on an empty glass."
  lock:
    - "A case that is open is, properly speaking, a shelf."
    - "I close this, as one would a bracket. Somebody must."
  frisk:
    - "I regret the necessity. We shall take the pockets in order."
    - "Arms out, {name}. I prefer to consult the original."
  gift:
    - "I entrust you with {item}. Clean hands, please."
    - "Take {item}, {name}, and try to be worthy of the occasion."
  ask.news:
    - "What has occurred, {name}? Begin at the beginning, and define your terms."
    - "Kindly summarise the evening. You may assume an intelligent listener."
    - "I do not gossip. I do, however, take an interest in very recent history."
    - "What have you learnt tonight? There is always something."
    - "Is there news? Are there, strictly; but I have stopped insisting."
  ask.about:
    - "Let us turn to {topic}. What do we know, and how do we know it?"
    - "{topic}. Discuss."
    - "I find a gap in my education, {name}, in the shape of {topic}."
    - "Instruct me on {topic}. I shall save my corrections for the end."
    - "I have a question about {topic}. It is, for once, not more of a comment."
  accuse:
    - "It gives me no pleasure, and I have checked, to state that {claim}."
    - "{claim}. I am not angry. I am disappointed."
    - "I put it to the room that {claim}. Questions afterwards."
  plead.help:
    - "I require a digression, {name}, and a loud one. There is an honorarium."
    - "Would you engage the room's attention? Your contribution would be acknowledged, in coin."
  plead.give:
    - "Bring {item} here, please. I can wait all evening."
    - "I must ask you for {item}, {name}. The word ask is a courtesy."
  plead.desist:
    - "History records many who took the jewel. The entries are short."
    - "Leave the stone, {name}. You are capable of so much better."
  plead.hush:
    - "What you saw was a rough draft. I should prefer it not to circulate."
    - "Silence has a long and honourable tradition, {name}. Do consider joining it."
  plead.trust:
    - "I propose that we be friends. I can set out my reasons."
    - "I hold you in some regard, {name}. Forgive the outburst."
  tell.saw:
    - "{claim}. I am, in this instance, the primary source."
    - "I choose my words with care, and they are these: {claim}."
    - "{claim}. You may quote me, provided that you do it accurately."
    - "It admits of no dispute that {claim}. I did try."
    - "Attend, for this will come up later: {claim}."
  tell.heard:
    - "{claim}. I cite {teller}, with the usual reservations."
    - "On the authority of {teller}, such as it is, {claim}."
    - "{claim}. The substance is from {teller}; the grammar I have repaired."
    - "There is an oral tradition, beginning with {teller}, that {claim}."
    - "I am indebted to {teller} for the suggestion that {claim}."
  tell.guess:
    - "I conjecture that {claim}. The proof is left to the listener."
    - "Let us suppose that {claim}. I have been supposing it for some time."
    - "{claim}. That is a hypothesis, which is a guess that has washed."
    - "I incline to the view that {claim}. I do not yet lean."
  tell.secret:
    - "I mention it solely for its moral value: {claim}."
    - "{claim}. We shall not smile."
    - "The official biography will omit that {claim}."
    - "{claim}. Regard that as a footnote, in very small type."
  tell.own:
    - "I must issue a correction to my character: {claim}."
    - "{claim}. I have looked for a longer way to put it."
    - "Candour obliges me to say that {claim}. Candour and I shall have words."
    - "{claim}. Let it be a lesson, preferably to somebody else."
  tell.where:
    - "As a matter of simple geography, {claim}."
    - "{claim}. Whither next, I could not say."
    - "The present state of knowledge is that {claim}."
    - "{claim}. Do verify it; the habit will serve you well."
  about.self:
    - "I am a student of life. I hope in time to attempt the practical."
    - "I am thought solemn. In fact I was amused as recently as the autumn."
    - "My life falls into three periods. I see you have somewhere to be."
  about.you:
    - "Able, {name}, but easily distracted."
    - "You raise more questions than you answer. So do all the better books."
    - "It is too early to say. I am still making up my mind about the ancients."
  about.foe:
    - "I have revised my opinion of {topic}. The new edition is much shorter."
    - "One may learn from anybody. From {topic}, by contrast."
  about.theft:
    - "People say that the gem has vanished. It has been removed. The difference is a person."
    - "We know the what and the where. I had hoped for more from the who."
  shrug:
    - "Of {topic} I know nothing. I could expand on that."
    - "You have strayed outside my field with {topic}, and left the gate open."
    - "A good question, {topic}. That is what one says."
    - "I should not care to pronounce on {topic}, {name}, beyond pronouncing it."
    - "Much work remains to be done on {topic}. All of it, in my case."
  no-news:
    - "Nothing has occurred that will trouble the historians."
    - "I have nothing to impart. It has not always stopped me."
    - "I prefer events once they have had a century to settle."
    - "None, {name}. Let us use the time for revision."
    - "There has been a pause. I thought it rather a fine one."
  cold:
    - "I refer you to my previous silence."
    - "You may go, {name}, and think about what you have done."
  hello:
    - "Good evening. I offer that as a wish; the evidence is incomplete."
    - "Ah, {name}. Come in, so to speak."
    - "How do you do? It is not a question, but people will answer."
    - "I return your greeting, with one or two small improvements."
    - "You are welcome, {name}. We had not yet begun anything difficult."
  chat:
    - "That depends on what one means by it. It so often does."
    - "There are two schools of thought on that. Both have had to close."
    - "An interesting remark, {name}. I shall give it the weekend."
    - "The ancients said much the same, but they had the excuse of being first."
    - "I perceive that this is light conversation. Pray continue; I shall catch up."
  gestured:
    - "I have received your gesture, and await the translation."
    - "That admits of three readings, {name}. I shall assume the decent one."
    - "I incline my head in return. Let us not get carried away."
  heard.apology:
    - "I accept. The matter will survive only as a footnote."
    - "A full retraction. One so seldom lives to see one."
    - "Thank you, {name}. To err is human, and you have been most thorough."
  heard.compliment:
    - "You are generous. I shall be pleased later, in private."
    - "I cannot endorse the finding, but I should not wish to hinder the research."
    - "Thank you, {name}. If I have changed colour, kindly disregard it."
  heard.insult:
    - "That has been said of me before, and in a better-constructed sentence."
    - "I am wounded, {name}. You will have to take my word for it."
    - "We appear to have left the subject and arrived at me."
  heard.threat:
    - "You allude to consequences. Might I have an example?"
    - "I note your use of the future tense, {name}. It is a notoriously unreliable one."
    - "That was either a menace or a prophecy. I disapprove of both."
  pumped:
    - "Further questions will be taken at the end."
    - "I have not been so examined since my youth, and then there was sherry."
    - "Let us adjourn, {name}. I am still in the middle of your first."
  heard:
    - "That is a serious matter. I am glad; I am better at those."
    - "Thank you, {name}. Clear, relevant, and within the time allowed."
    - "Then I have been in error. Give me a moment with the sensation."
    - "Indeed? That throws a long and unflattering light."
    - "A real contribution to the subject. I wish it were a nicer subject."
  heard.known:
    - "That is well established, but it is good that you got there by yourself."
    - "I am familiar with the material, {name}."
    - "We covered that earlier."
    - "Quite so. Repetition is the mother of learning, and she does call often."
  heard.doubt:
    - "I should like to see your working."
    - "That is original, {name}. In a fact, it is not a virtue."
    - "I follow the argument. I decline to go in with it."
    - "No. But it is wrong in an instructive way."
  heard.secret:
    - "I ought not to have been told that. Is there any more?"
    - "How very sad. I shall reflect on it often."
    - "We are all frail, {name}, though seldom so specifically."
    - "I shall treat that as unpublished."
  heard.own-secret:
    - "That has been taken out of context. I had put it there for safety."
    - "I do not dispute the fact. I deplore the scholarship."
    - "Ah. I had hoped that was out of print."
    - "You are correct, {name}. I have never enjoyed it less."
  accused.guilty:
    - "Before I answer, we must agree on what is meant by did."
    - "Mistakes may have been made. You will note the passive."
  accused.innocent:
    - "Your premise is false, your reasoning is worse, and you are pointing."
    - "I did not, {name}. See me afterwards."
  noted:
    - "A grave charge. We must hear from {suspect}, and in whole sentences."
    - "{suspect}. Dear me. And such a promising start."
  unknown:
    - "{subject}? I do not know. It is a short sentence, and I was many years learning it."
    - "{subject}? That must be in the volume that I lent to somebody."
    - "{subject}? There my ignorance is complete. One likes to have finished something."
  unknown.self:
    - "{subject}? In my own case, the sources are silent."
    - "{subject}? I cannot say. We are told to know ourselves, but I am behind with the reading."
    - "{subject}? I have never put that to myself. We are not on such terms."
  where.unknown:
    - "I cannot place {topic}. I can offer only the general principle that everything is somewhere."
  guarded:
    - "I could answer that. I should first need to be better acquainted with you."
    - "That is not for general circulation, {name}. One earns the key to that shelf."
  where.secret:
    - "As to the whereabouts of {topic}, I leave that as an exercise for the student."
  suspect.none:
    - "I have no name to propose. I have a space for one, neatly ruled."
  again:
    - "{subject}? There have been no advances in the field since you last asked."
  enquire.business:
    - "What brings you here, {name}, in the immediate rather than the philosophical sense?"
  enquire.trade:
    - "And what is your profession, {name}, or are you still at large?"
  enquire.origin:
    - "From what place do you derive, {name}?"
  enquired.business:
    - "Here {answer}. Whole schools of thought have got by on less of a reason."
  enquired.trade:
    - "So you are {answer}. I have read of it, but never seen it done."
  enquired.origin:
    - "From {answer}. I believe I once met it in an index."
  enquired.name:
    - "{answer}. Thank you. I had been thinking of you as Anonymous."
  recall.business:
    - "You stated that you were here {answer}. May we expect an interim report?"
  recall.trade:
    - "I have been reflecting that you are {answer}, {name}. It explains one or two passages."
  recall.origin:
    - "You are from {answer}, I recall. I have been trying not to generalise from one example."
  contradiction:
    - "The earlier text has {before}; the later, {after}. I should like to blame a copyist."
  overheard:
    - "I hear that I am being researched. The primary source is available, {name}."
  deal.offer:
    - "I have a proposition, {name}. Kindly receive it as one would in a library."
  deal.yes:
    - "I assent. You may picture a seal, and some ribbon."
  deal.yes.share:
    - "One half, then. I have long taught that property is a difficult concept."
  deal.yes.threat:
    - "I comply. It is a contemptible argument, and I can find no flaw in it."
  deal.counter:
    - "A promising first draft. Allow me to suggest an amendment."
  deal.no.price:
    - "I have weighed your offer. I had to check that it was on the scales."
  deal.no.duty:
    - "That would defeat my purpose here, and I have only the one."
  deal.no.trust:
    - "The terms are sound, {name}. My reservations concern the author."
  deal.no.unable:
    - "That exceeds my powers. I prefer to disappoint you now, while we are both free."
  deal.no.threat:
    - "Publish, by all means. I have been published before, and nobody noticed."
  deal.sealed:
    - "Then we are agreed. I have so seldom seen a discussion end that way."
  deal.spurned:
    - "I withdraw the proposal. Posterity may think better of it."
  deal.promised:
    - "An undertaking, freely given. I am moved, {name}, and have noted the wording."
  deal.call:
    - "We come now to the practical, {name}. You may turn over and begin."
  deal.dodge:
    - "I said that I would. Much depends on what the ancients meant by “would”."
  deal.kept:
    - "You said it, and then you did it. I shall be citing you, {name}."
  deal.wronged:
    - "You gave me your word, {name}. I see that I had the definition wrong."
  deal.betray:
    - "I must dissociate myself from a colleague. The fact is that {claim}."
  deal.alibi:
    - "I depose that {claim}. I ask you whether this is a face that invents things."
  yes.trust:
    - "I find that I like you. I have been over it for errors."
    - "You may consider me a friend, {name}. There need be no embracing."
  yes.confide:
    - "Very well. What follows is not on the syllabus."
    - "I shall tell you. Kindly look at something else while I do."
  yes.help:
    - "I shall create a disturbance. I have read a good deal about them."
    - "Very well. I have emptied rooms before; holding one cannot be so different."
  yes.hush:
    - "I shall omit you, {name}, for reasons of space."
    - "I can be silent in four languages. You shall have all of them."
  yes.desist:
    - "Your argument is sound. I retract the whole evening."
    - "I abandon the project. It was always stronger in outline."
  yes.pay:
    - "Let us call it a grant. A loan would only disappoint us both."
    - "Here. I shall expect a short account of what you learnt."
  yes.give:
    - "You have made your case. Take {item}."
    - "I concede the point, and with it {item}."
  yes.open:
    - "It shall be opened, for purposes of study."
    - "Very well. One looks with the eyes, remember."
  yes.go:
    - "In {place}? Then I must resort to fieldwork."
    - "I shall proceed to {place} and form a view."
  yes.peace:
    - "I am prepared to regard {other} as merely mistaken."
    - "Very well. I shall differ from {other} in a spirit of affection."
  no:
    - "No. There is a longer answer, but it arrives at the same place."
    - "I can, {name}. You meant to ask whether I will."
    - "I must decline, and I do it as carefully as any noun."
    - "I have weighed your proposal. It did not take both hands."
    - "Not in its present form. You are welcome to resubmit."
  no.trust:
    - "That is rhetoric, {name}. Rather nicely done, but I can see the joins."
    - "I do not form attachments on a first reading."
  no.desist:
    - "You ask me to stop what you have not shown me to have begun."
    - "Your objection is valuable, and will be addressed in a later volume."
  no.pay:
    - "Poverty is a great teacher. I should hate to interrupt."
    - "I can offer you advice to the same value."
  no.peace:
    - "I shall be reconciled with {other} on receipt of a full retraction."
    - "My disagreement with {other} is the best thing I have done in years."
  cowed:
    - "That is an appeal to force, and a fallacy. I find it wholly convincing."
    - "I yield. Let it be remembered that I was right."
  defiant:
    - "You have raised your voice, {name}. The argument is still down there."
    - "I shall wait until you have quite finished. It is your own time you are wasting."
  unfooled:
    - "That is not your own work, {name}."
    - "You contradict yourself in the second sentence. The first was merely untrue."
  thanks:
    - "Thank you for {item}. I shall try to discover the significance."
    - "{item}. How thought-provoking."
  thanks.price:
    - "This is exactly what I wanted, and I do not say exactly loosely."
    - "I am at a loss for words, {name}. You will not see that again."
  thanks.treasure:
    - "The gem itself. I must ask about provenance, and I dread to."
    - "So this is the root of all evil. I had expected something more fibrous."
  thanks.coins:
    - "I am obliged to you. To a precisely known extent."
    - "Wisdom is above price, {name}, but it does have expenses."
  thanks.drink:
    - "Thank you. I shall give it my full attention."
    - "Your health, {name}, in the broadest sense."
    - "In wine there is truth. One must check the other drinks individually."
    - "Most civil. Should I become hilarious, kindly tell me."
    - "I accept. I am told that after two I use contractions."
  diverted:
    - "One moment. That cannot be right."
    - "Where? I should like to examine that properly."
    - "How very singular. Nobody disturb it."
    - "Is there some disturbance at the back?"
  undiverted:
    - "That is beside the point, and I am staying with the point."
    - "I once sat through a nine-hour lecture on drains. My attention does not wander."
    - "We shall come to that in due course, {name}. At present I am looking here."
    - "A red herring. A fair specimen, but I have several."
  caught.lock:
    - "Is that your lock, {name}? Take your time; it is not a hard question."
    - "I see that you are taking a practical interest in the case."
  caught.theft:
    - "Let us revise the possessive pronouns, {name}, beginning with {item}."
    - "You appear to be borrowing {item} without acknowledgement."
  caught.pocket:
    - "Have you found something in that pocket to share with us all?"
    - "Each of us is issued with pockets, {name}. Kindly keep to your own."
  caught.mug:
    - "That drink was complete as its author left it."
    - "I saw that insertion, {name}. It does not improve the original."
  caught.deed:
    - "That is done now, {name}, and I am its witness."
    - "I would give a good deal not to have seen that."
  hit:
    - "That is not a rebuttal."
    - "Ow. An interjection, expressing pain."
  frisked.clean:
    - "A negative result. They are valuable too, and nobody publishes them."
    - "You have found nothing, and put it back in the wrong order."
  frisked.found:
    - "Ah. That does rather weaken my thesis."
    - "I would distinguish between having a thing and its being upon one."
  excuse:
    - "I was illustrating a common error."
    - "My interest is purely academic. My hand has misunderstood."
  flop:
    - "I see that I have pitched this too high."
    - "It was correct in every respect but the outcome."
  pleased:
    - "Which was to be demonstrated."
    - "I am elated. This is what it looks like."
  saw.brawl:
    - "I see that the debate has been thrown open to the floor."
    - "Neither party has defined its terms."
  saw.din:
    - "I can hear that it is meant sincerely."
    - "Empty vessels. One so seldom gets a demonstration."
  saw.dark:
    - "So begins another dark age. Mind the stools."
    - "I have often called this company unenlightened. I did not mean it as a request."
  saw.alarm:
    - "The gem is absent, and I doubt that it has a note."
    - "Gone. We shall all stay here until somebody owns up."
  saw.judge:
    - "The watch. Sit up, everybody."
    - "Here is the captain. I hope that we have all prepared."
  saw.arrest:
    - "A sentence is about to be completed. I take no joy in this one."
    - "There is a moral in this. I shall have the decency to keep it till morning."
  mull.theft:
    - "Who benefits? The ancients always asked that, and were generally poisoned."
    - "Somebody here knows the answer and is not putting a hand up."
  mull.late:
    - "Midnight approaches. Finish the sentence you are on."
    - "It is time that we drew some conclusions, and the curtains."
  mull.stranger:
    - "We have not heard from you, {name}. Ask somebody a question; there are no foolish ones."
    - "There is said to be a tome in the attic. Unread. I can hardly bear it."
    - "The wizard will tell you the ending for three coins. It is cheating, but instructive."
    - "Choose one person, {name}, and study them. Breadth can come later."
    - "When told a thing, ask who said so. You will be unpopular, and right."
  about.homie:
    - "Homie has answered three of my questions without parting with a single fact."
    - "An able mind, Homie. One would like to know what is weighing on it."
  about.bob:
    - "Bob has been studying one room for years. I respect a specialist."
    - "Our host attends to everything. It would take a considerable noise to stop him."
  about.wza:
    - "WZA has the answers without doing the working. I try not to mind."
    - "A distinguished wizard, though his tenses keep me awake."
  about.tansy:
    - "Tansy is the standard work of reference here. There is no index."
    - "Ask the cook anything. I have yet to hear her reach a full stop."
  about.brack:
    - "The captain prefers a witness to a rumour. It is the whole of scholarship."
    - "Brack examines at eleven, I gather, and gives the results at midnight."
  about.gem:
    - "It is called the Gnome's Eye. It is neither, but I have let that go."
    - "A mineral, of no conversation. Observe how everybody attends to it."
  about.key:
    - "From a lock one may infer a key. For particulars, I should try the cook."
    - "A key is the shortest argument that a lock will accept."
  about.case:
    - "The case is glass, to provoke desire, and locked, to improve the character."
    - "It would yield to a key or to picks. I speak of cases generally."
  about.ladle:
    - "Strike a pot with that ladle and everyone attends. I have wasted years on rhetoric."
    - "Strictly a utensil. It has, I fear, a second career in music."
  about.lantern:
    - "Carry the lantern, and the cellar is lit. Extinguish it, and the bar is not."
    - "Like learning, the lantern is chiefly noticed when somebody puts it out."
  about.mushroom:
    - "The grey nightcap. In a drink it induces sleep, as I am said to."
    - "A fungus, and not a vegetable. It is found in cellars, and in error."
  about.tome:
    - "The tome shows the future, once. I distrust a book that cannot be reread."
    - "I hear that the wizard would pay for that tome. It does him credit."
  about.cellar:
    - "The cellar is obscure, in the original sense. Take the lantern."
    - "Like most deep subjects, the cellar is damp and rewards a search."
  about.attic:
    - "An attic is an archive with lower standards. Do search it."
    - "They keep a tome in the attic. Under a roof, in this rain."
  about.garden:
    - "The ancients taught in gardens. Theirs, too, had a wall for leaving by."
    - "The garden is out of sight of the bar. Draw your own conclusions."
  about.bar:
    - "The bar is a kind of seminar, at which everybody has done the drinking."
    - "Whatever is said at the bar is heard at the hearth. Whisper accordingly."
  about.hearth:
    - "From the hearth one may observe the bar without being called upon."
    - "A good fire. It makes its one point, and makes it warmly."
  about.door:
    - "Whoever leaves by that door may not return to the examination."
    - "The door is a conclusion. One should not jump to it."
