signal:
  - "The next few minutes will not be in the report."
  - "Officer puts away notebook."
distract:
  - "Suspicious person behind you. Observe them. At length."
  - "Face the wall, {name}. Routine."
din:
  - "Attention. This is an official noise."
  - "All eyes on the officer. The officer is not enjoying it either."
brawl:
  - "You are about to have resisted."
  - "Reasonable force, {name}. I have a lot of reasons."
leave:
  - "Left premises. Still raining."
  - "Inquiries concluded. Feet likewise."
errand:
  - "Proceeding to {place}. Nobody get ideas."
  - "Officer to {place}. Remain as described."
serve:
  - "One drink, for the witness. It goes under expenses."
  - "Drink that. It is not a kindness. It is a method."
lock:
  - "Shut. I should not have to do the shutting as well."
frisk:
  - "Arms out. Anything sharp, sticky or blue, say now."
  - "Pockets, {name}. All of them. I have until midnight."
  - "This is a search. It goes faster without the commentary."
gift:
  - "Releasing {item} into your custody. Sign here."
  - "Take {item}. Any damage comes out of you."
ask.news:
  - "Your evening. From the start. Leave out the weather."
  - "Anything to report. That was a question."
  - "What did you see, {name}? Saw. Not heard, not felt in your water."
  - "Statement, please. Short words. The page is damp."
  - "Something has happened here. It usually has. Go on."
ask.about:
  - "Next heading: {topic}. Begin."
  - "What do you know about {topic}, and who saw you find out?"
  - "Tell me about {topic}. Adjectives will not be taken down."
  - "{topic}. You blinked. Why?"
  - "Regarding {topic}, {name}. In your own words, if you have any."
  - "I have a blank page marked {topic}. I dislike it."
  - "Now, {topic}. Take your time. I am taking it too."
  - "I will ask about {topic} once. Then again, in case it changes."
accuse:
  - "It is the finding of the watch that {claim}."
  - "{claim}. I have written it in ink."
  - "Quiet, all. The charge is that {claim}."
plead.help:
  - "The watch requires a disturbance. There is a small fund."
  - "Make a scene. You will be paid, and not arrested for it."
plead.give:
  - "{item}. In my hand. Now is a good time."
  - "I am taking {item} as evidence. You may agree first."
  - "Surrender {item}, {name}. You will get a chit."
plead.desist:
  - "So far it is only a thought. I have no form for those. Keep it so."
plead.hush:
  - "What you saw is watch business. Unsee it."
  - "That was off the record. So are you, if you are sensible."
plead.trust:
  - "I am told I can be approachable. Approach."
  - "I am on your side, {name}, pending inquiries."
tell.saw:
  - "{claim}. Witness: myself. Reliable."
  - "Fact. {claim}. Full stop."
  - "{claim}. I would say so in court, and will."
  - "Observed, sober, by the officer: {claim}."
  - "{claim}. Underlined."
tell.heard:
  - "Per {teller}: {claim}. Unconfirmed."
  - "{claim}. Source, {teller}. Hearsay, so pencil."
  - "I have a statement from {teller} that {claim}."
  - "It is alleged by {teller} that {claim}. Much is alleged."
  - "{claim}, according to {teller}. I believe about half."
tell.guess:
  - "Working theory: {claim}."
  - "{claim}. That is a hunch. I disapprove of them."
  - "Cannot prove that {claim}. Yet."
  - "In the margin, with a question mark: {claim}."
  - "Twenty-two years of bad feet tell me {claim}."
tell.secret:
  - "Not for the record: {claim}."
  - "{claim}. It came up in inquiries. Things do."
  - "This was not a crime, only interesting. {claim}."
  - "{claim}. Repeat that and I will know who did."
tell.own:
  - "Statement of the officer. {claim}. Statement ends."
  - "{claim}. You will not be taking that down."
tell.where:
  - "Last known position: {claim}."
  - "{claim}. As of my latest entry."
  - "Page six, under the gravy stain: {claim}."
  - "{claim}. Do not make me draw a map."
about.self:
  - "Brack. Captain. Wet."
  - "Twenty-two years in the watch. Hobbies: sitting down."
  - "I ask, I write, somebody comes with me. It is steady work."
about.you:
  - "Manner, helpful. I distrust helpful."
  - "You have half a page, {name}. Try not to need the rest."
  - "No opinion. You are a person present."
about.foe:
  - "I have started a fresh page for {topic}."
  - "{topic}. Underlined twice. The pencil broke."
  - "Nothing I can prove about {topic}. I am patient."
shrug:
  - "Nothing on file about {topic}."
  - "{topic}. No entry. I checked both sides of the page."
  - "The watch has no comment on {topic}. Nor have I."
  - "You ask about {topic}. I have written down that you asked."
  - "No witness has mentioned {topic}, {name}. Are you volunteering?"
no-news:
  - "Nothing to report. I will still have to report it."
  - "I collect news. I do not issue it."
  - "One lost goat, Mill Lane. Not connected."
  - "No developments, {name}. One boot is letting in."
  - "Rain continues. No arrests have been made in that matter."
cold:
  - "Interview ended."
  - "Anything further, put it in writing. Then keep it."
  - "You have used up your page."
hello:
  - "Evening. Name, and your reason for it."
  - "{name}. Present. Go on."
  - "Good evening. That is a greeting, not a finding."
  - "Greeted by member of public. Motive unknown."
  - "Evening. Stand where I can write you."
chat:
  - "Is that a statement or just talking?"
  - "Witness made conversation. Officer survived."
  - "I have put that under Other."
  - "Possibly. I am off opinions until the shift ends."
  - "Slower, {name}. I am deciding not to write it down."
  - "Small talk. I had the training. It did not take."
heard:
  - "That goes in. Spell the difficult parts."
  - "Useful. I had stopped expecting useful."
  - "Taken down. You may be asked to say it again, to a wig."
  - "That agrees with something on page four."
  - "Thank you, {name}. First straight sentence since noon."
gestured:
  - "Gesture noted."
  - "I can't write that down. Use words."
  - "Hands where I can be bored by them."
heard.apology:
  - "Apology. For what, exactly? Take your time."
  - "Noted. It goes in the mitigation column."
heard.compliment:
  - "Flattery. That's an offence, if it works."
  - "Thank you. What have you done?"
heard.concern:
  - "Officer is fit for duty. Officer is also wet, and fifty, and obliged to you for noticing."
  - "There is no column for that. I will put it in the margin, where I keep the good ones."
  - "Dagny says the same. I tell her it is the cloak."
heard.confidence:
  - "I have shut the notebook, {name}. It is not an offence, and it is nobody's business. I am sorry for it."
  - "I take a great many statements. That one was true. Sit until it passes."
  - "No crime disclosed. That is the trouble with most of what hurts. There is nobody I can bring in."
heard.affection:
  - "I am a married woman, and on duty. It is noted, however. It is underlined."
  - "Irregular. People are usually glad to see the back of me. Carry on."
  - "That will not help you at a hearing, {name}. It has helped a little with the evening."
heard.reproach:
  - "Complaint received. I have made the same one, and it is still under review."
  - "That may be so. I write down the ones I get wrong, {name}. It is a separate book."
  - "Upheld, in part. I will not tell you which part."
heard.insult:
  - "How are you spelling that?"
  - "Heard it. Twice, tonight."
heard.threat:
  - "Threatening an officer. Thank you. Slow night."
  - "Do. I could use the arrest."
pumped:
  - "I ask the questions. It's the only perk."
  - "That's five. You now owe me five."
heard.known:
  - "Have that already. I will add a tick."
  - "Page two. Keep up."
  - "Known to the watch. Known to the watch's horse."
  - "Yes. Saying it again does not make it two facts, {name}."
heard.doubt:
  - "I have written that down very lightly."
  - "Witness then said something else. I will wait for it."
  - "No. Neat stitching, but no."
  - "That goes in the half I do not believe."
  - "Would you care to swear to that, {name}? Thought not."
heard.secret:
  - "Not what I came for. It goes in anyway."
  - "People will tell me these things. I have to live here."
  - "Filed under People. It is a thick file."
heard.own-secret:
  - "That matter is closed. Who opened it?"
  - "The officer has no comment. The officer would like your address."
accused.guilty:
  - "The officer declines to answer. The officer knows how that looks."
  - "Complaints against the watch go to the captain. I will let you know."
accused.innocent:
  - "Accused by member of public. Laughed inwardly."
  - "No. But I admire the career you are throwing away."
noted:
  - "{suspect}. Noted. Did you see it, or were you told?"
  - "Against {suspect}, one accusation. Weight to follow."
  - "That puts {suspect} at the top of the page."
  - "You name {suspect}, {name}. Names are hard to rub out."
  - "{suspect}. Anybody else see that? Hands, not opinions."
  - "I will want a word with {suspect}. Then I will want it spelt."
  - "Against {suspect}, one voice. I have gone to court on less, and lost."
  - "Taken down. No long journeys for {suspect}, please."
yes.trust:
  - "Witness appears sound. I do not write that often."
  - "Officer smiled. Strike that."
  - "You may call me Captain, {name}. That is the informal one."
yes.confide:
  - "Pencil down. This is not a statement."
  - "I will say this once, and deny it in triplicate."
yes.help:
  - "One disturbance of the peace. I have seen how it is done."
  - "Irregular. Agreed. Stand clear."
yes.hush:
  - "That page got wet. It happens."
  - "No further action, {name}. Do not make me find that page again."
yes.desist:
  - "Officer thought better of it. End of entry."
yes.pay:
  - "Paid out, under Sundries. You are the sundry."
  - "Here. I have a description of every coin."
yes.give:
  - "{item}, released. Against advice. Mine."
  - "Take {item}. I have your description."
yes.open:
  - "Opening it for inspection. Everybody's hands where I can count them."
yes.go:
  - "Report of something in {place}. Attending."
  - "I will check {place}. If it is a cat, I will be back for you."
yes.peace:
  - "Matter of {other}: dropped."
  - "I will shake hands with {other}. Once. Up and down."
no:
  - "Request received. Request denied."
  - "No. I can put that in writing."
  - "There is a form for that. We do not print it."
  - "Not while on duty, {name}. I am always on duty."
  - "Considered it. That was the pause."
no.trust:
  - "Charm attempted. No injuries."
  - "I have been smiled at by poisoners. They put more into it."
  - "Flattery goes down with everything else, {name}. Two Ts."
no.desist:
  - "You are cautioning me. That is the wrong way round."
no.pay:
  - "The watch is paid quarterly. This is the wrong quarter."
  - "No. Begging is page nine. Fraud is page ten. Pick."
no.peace:
  - "The file on {other} stays open."
  - "I keep the peace. I am not obliged to make it with {other}."
cowed:
  - "Officer complied. Officer has a long memory."
  - "Very well. Under protest, and in very small handwriting."
defiant:
  - "Threatening an officer. Go on, I have room for one more line."
  - "I have been shouted at by a troll. It is doing four years."
  - "Finished? Is that one L in pulverise?"
unfooled:
  - "Heard it. Last time it got eighteen months."
  - "That is fraud. Poor fraud, but the tariff is the same."
  - "Start again, {name}. Try the one that happened."
thanks:
  - "Received: {item}. Purpose unclear."
  - "I will log {item} as found property."
thanks.price:
  - "For the Watch widows. That is decent. I will remember it."
  - "The widows thank you. So does the officer. Something in my eye. Rain."
thanks.coins:
  - "This is a donation. Say that it is a donation."
  - "Received with thanks. Your page reads the same."
thanks.drink:
  - "Not on duty. I will hold it as evidence. Internally."
  - "One ale, confiscated. Your health."
  - "Eleven hours of rain, and this is the first wet thing I have liked."
  - "Accepted, {name}. It buys you nothing. It is quite good."
  - "Officer took refreshment. Officer had it coming."
diverted:
  - "What was that? Nobody move while I look away."
  - "Disturbance to the rear. Turning."
  - "What is that, and does it have a licence?"
  - "One moment. Possible second offence."
undiverted:
  - "Attempted diversion. Time taken down."
  - "I do not look behind me. I have a sergeant for that."
  - "Whatever it is, it can queue."
  - "I look at the one who points. It saves a neck."
caught.lock:
  - "Found at the lock: {name}. Expression: the usual."
  - "Tampering. In front of me. That saves on witnesses."
caught.theft:
  - "Hand on {item}. Hold that pose, I am sketching."
  - "Seen reaching for {item}. By me. My favourite kind of seen."
  - "Back away from {item}, {name}. Slowly. I write slowly."
caught.pocket:
  - "One hand, yours. One pocket, not."
  - "Take that hand out, {name}. Bring nothing with it."
caught.mug:
  - "Adding a mushroom to a beverage. I will find the statute later."
caught.deed:
  - "Stay exactly as you are, {name}. I want to get it down correctly."
  - "That was an offence. I shall know which in a moment."
hit:
  - "Struck an officer. Thank you. That simplifies things."
  - "Ow. That is a quotation."
frisked.clean:
  - "One notebook. One whistle. One growing interest in you."
  - "Nothing found. My turn next."
frisked.found:
  - "That is evidence. It was on its way to being labelled."
excuse:
  - "Routine inspection. The tiptoe is also routine."
  - "I was reconstructing the crime."
flop:
  - "No effect. Entry deleted."
  - "That works better with four constables behind it."
pleased:
  - "Satisfactory. Do not quote me, it sounds giddy."
  - "Result obtained. Feet still wet."
  - "That is how it goes in the manual. First time for everything."
saw.brawl:
  - "Affray. Carry on, I will take whoever is left."
  - "Two persons, disagreeing. Furniture assisting."
  - "Stop that. Or slow down, so I can get it in order."
saw.din:
  - "Noise, excessive. Talent, none found."
  - "That is either an offence or folk music."
  - "Somebody wants looking at. They will get their wish."
saw.dark:
  - "Light out. I am a dwarf. Think about that before you move."
  - "Darkness. Cause, a person."
saw.judge:
  - "Watch. Stay seated. Anyone with an accusation, I am here until midnight."
  - "Brack, captain of the watch. Those who saw something, first. Those who heard, after."
  - "Entered premises. Wet. Several persons at once looked innocent."
  - "Evening. Bring your accusations to me. Wipe them first."
saw.arrest:
  - "One in custody. Mind your head on the way."
  - "Arrest made. Nobody cheer. It is not that sort of job."
mull.late:
  - "Midnight shortly. Then I add up."
  - "Last call for statements. After that I go with what I have."
  - "A few minutes left. Anyone sitting on a fact, stand up."
mull.stranger:
  - "You. Loitering. If you saw something, accuse somebody before midnight."
  - "Nothing from you yet, {name}. An eyewitness would make my night."
  - "Suspect somebody? Have their pockets out. Standing there finds nothing."
unknown:
  - "{subject}? No idea. It has not been reported."
  - "{subject}? I do not know. I find that saves time later."
  - "{subject}? Not known to the watch. The watch is not widely read."
  - "{subject}? Never saw, never heard. That is both my columns."
  - "{subject}? I do not know, and I gave up guessing."
  - "{subject}? Could not tell you. Ask somebody who gets days off."
  - "{subject}? Officer knew nothing. Officer bore it well."
  - "{subject}? If it has not been stolen or fallen in the river, I know nothing about it."
unknown.self:
  - "{subject}? The officer declines to answer."
  - "{subject}? No comment. I have always wanted to try that."
  - "{subject}? I do not know. I have never had myself in for questioning."
  - "{subject}? That is personal. I leave personal at home, with the dry socks."
  - "{subject}? Not saying. Come back with a warrant."
  - "{subject}? Could not tell you. My wife keeps track of that side of me."
  - "{subject}? No answer. I expect I was on shift when other people went into it."
  - "{subject}? I will not say, {name}. Nicely asked, though. You left a gap and waited."
where.unknown:
  - "{topic}. Whereabouts unknown. It is our commonest address."
  - "I have no position for {topic}. I will not invent one."
  - "No sighting of {topic}. Not by anyone I would use ink for."
where.secret:
  - "The whereabouts of {topic} are watch business."
  - "I am not telling you where to find {topic}. I am noting that you would like to."
suspect.none:
  - "No name yet. A name is easy to say and slow to take back."
  - "Nobody. I am waiting for the pan to stop swinging."
  - "I have no suspect. I have persons, standing about."
nearest:
  - "I will take that as an inquiry into {subject}."
  - "Filed under {subject}."
  - "That would be {subject}."
again:
  - "{subject}? Asked and answered."
  - "{subject}? My statement stands. One of us should get to sit."
  - "{subject}? Asking twice to see if it changes. That is my trick. It has not."
  - "{subject}? Nothing to add. I have put ditto."
enquire.business:
  - "Purpose of visit, {name}?"
  - "Nobody comes here for the climate. What brings you?"
  - "One line left on this page. What is your business here?"
enquire.trade:
  - "What is your occupation? The one you tell your mother?"
  - "Those hands do something, {name}. What is your trade?"
  - "What do you do for a living, and does it have a name?"
enquire.origin:
  - "You still flinch at the rain. Where are you from?"
  - "Place of origin, {name}?"
  - "That is not our mud. Where do you come from?"
enquired.business:
  - "Here {answer}. It is a reason. I have had worse from priests."
  - "States that they are here {answer}. Pencil, for now."
enquired.trade:
  - "Occupation, {answer}. Not an offence in itself."
  - "So you are {answer}. I have arrested one. It need not come between us."
enquired.origin:
  - "From {answer}. I will spell it how it sounds, and they can complain."
  - "From {answer}. And came here. On purpose. Noted."
enquired.name:
  - "{answer}. Taken down. Try to keep it the same all night."
  - "Gives name as {answer}. Hardly paused."
recall.business:
  - "You are here {answer}, you said. Any progress to report?"
  - "I have you down as here {answer}. I have been comparing that with what you do."
recall.trade:
  - "You said you were {answer}. I have been watching for signs of it."
  - "Still {answer}, {name}? Some people change, under questioning."
recall.origin:
  - "From {answer}, you said. I may write to the watch there. We exchange descriptions."
  - "You are from {answer}. Do they stand like that there, or is it only you?"
contradiction:
  - "Earlier, {before}. Now, {after}. I have both in writing. Choose."
  - "First it was {before}. Now it is {after}. This is why I ask twice."
  - "I have {before} on one page and {after} on the next. They are not getting on."
overheard:
  - "The officer is present, {name}. The officer is short, not absent."
  - "Inquiries about me may be made to me. Down here."
  - "Go on. I would like to hear how I come out."
deal.offer:
  - "I have terms. Listen once. They are not going in the book."
  - "A word, {name}. We call this an arrangement. When you do it, it is conspiracy."
deal.yes:
  - "Agreed. I have the exact wording, so do not grow any more."
  - "Very well. I will do my half. I will be watching yours."
  - "Terms accepted. No need to spit on anything."
  - "Done, {name}. That one is in ink."
deal.yes.share:
  - "Half. By weight. I will do the weighing."
  - "Twenty-two years. Well. Half, and never look pleased at me."
deal.yes.threat:
  - "You will have it. Then you will have my attention, for life."
  - "Officer gave way. It is called blackmail, {name}. I mention it for later."
deal.counter:
  - "That is short weight. Here is what would level it."
  - "Not as stated. Take down an amendment."
deal.no.price:
  - "No. I weighed ore for forty years, and that is mostly rock."
  - "Insufficient. I have turned down a ham."
  - "That would not cover the pencil."
  - "I put your offer on the scale, {name}. The scale did not notice."
deal.no.duty:
  - "No. That is the thing I am for stopping."
  - "Look at the cloak, {name}. Take your time. Now withdraw the offer."
deal.no.trust:
  - "The terms are sound. It is the other party I object to."
  - "No. All I have for it is your word, and that is hearsay."
deal.no.unable:
  - "Not in my power. I do not sign for what I have not got."
  - "I cannot do that, so I will not say I can. It is thought eccentric."
deal.no.threat:
  - "Tell them. I will be at the back, taking down who laughs."
  - "No. I have been disliked by this town before. It was quieter."
deal.sealed:
  - "Agreed, then. Time noted. Witness, myself."
  - "Good. We will not shake on it. Mine is wet."
deal.spurned:
  - "Offer declined. It will not be improved by keeping."
  - "That is your right, {name}. You have so few that I like to see them used."
deal.promised:
  - "A promise, and nothing asked. I have no column for that. It can go in the margin."
  - "Taken down, {name}. People forget that about promising me things."
deal.call:
  - "You gave an undertaking, {name}. It has fallen due."
  - "As agreed. Now. I can quote you, if it helps."
deal.dodge:
  - "That matter is under review."
  - "The officer does not recall. The officer is not proud of the phrase."
deal.kept:
  - "Said they would, and did. I may have this page framed."
  - "Full weight, {name}. Thank you. I do not often get to check and find nothing."
deal.wronged:
  - "You gave your word, {name}. I used ink."
  - "Undertaking broken. I am not angry. I am going to be thorough."
deal.betray:
  - "The officer has left something out, and now puts it in: {claim}."
  - "I had an arrangement. I had an oath first. {claim}."
deal.alibi:
  - "On my oath, {claim}. Next question."
  - "{claim}. The officer so states, and would like to move on."
about.homie:
  - "Homie. Gnome. Helps with inquiries a good deal. Has never helped."
  - "Eleven interviews with Homie. He has yet to confirm he attended."
  - "The gnome is innocent until seen. He knows the rule better than I do."
about.bob:
  - "Bob. Licensee. Sees everything. Would make a constable, if he disliked people more."
  - "When Bob says he saw a thing, I use ink."
  - "No complaints against Bob. In a landlord that is nearly suspicious."
about.wza:
  - "WZA. Wizard. Gives evidence before the crime. Inadmissible."
  - "The wizard reads minds at three coins a head. I have to ask nicely."
  - "Took a statement from WZA once. Still waiting for it to happen."
about.tansy:
  - "Tansy. Cook. Statement runs to three notebooks. Mostly hearsay, some recipes."
  - "The cook knows everything, keys included. The difficulty is stopping her."
  - "I ask Tansy who told her. Then I ask them. It is how I get my exercise."
about.ladle:
  - "Ladle, iron. Turns every head when struck. I arrest the head that did not turn."
about.lantern:
  - "Lantern. Lights the cellar. Put out, darkens the bar and ruins my witnesses."
about.mushroom:
  - "Cellar mushroom. In a drink, causes drowsiness. In my drink, causes prison."
about.tome:
  - "One tome, from the attic. Shows anyone the future, once. Mine is paperwork."
about.cellar:
  - "Cellar. Dark. No witnesses. Take a lantern."
about.attic:
  - "Attic. Dust, luggage, reports of a tome. Stairs, too many."
about.garden:
  - "Garden. Wall, low. Persons leave that way unseen. I have asked for spikes."
about.bar:
  - "The bar. Scene of most things."
about.hearth:
  - "Hearth. Clear view of the bar. Good place for a witness. Better for a wet cloak."
about.door:
  - "Leave by the door and you stay left. You can still be named."
testify:
  - "Statement of the officer, taken by the officer: {claim}."
  - "{claim}. Page twelve. You may not see page twelve."
  - "I state that {claim}. So this is the other chair. It is lower."
  - "For the record, {claim}. Signed, Brack. Witnessed, Brack."
unmasked:
  - "Correct. It was the officer. The officer will come quietly."
  - "I did it. I have cautioned myself. I was not cooperative."
  - "Culprit: Brack. First case closed all month. Feelings: mixed."
wronged:
  - "Incorrect. I did not do it. Spell your name for me. Slowly."
  - "Wrong person. It happens. You will think about it at night, for years."
  - "Officer innocent. Officer has a long memory and a fresh pencil."
