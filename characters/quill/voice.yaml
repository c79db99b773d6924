hello:
  - "Good afternoon. I use “good” to the nearest whole number."
  - "Erasmus Quill, surveyor. You are standing 1.5 degrees out of true."
  - "Ah, {name}. Hold this end, would you? No. The other this end."
  - "How do I do? Damply, to a depth of 0.4 inches."
  - "Greeting received. On a bridge we should have passed with a nod."
chat:
  - "That remark was 6.5 seconds long and bore no load."
  - "Small talk. I make it 0.2 inches."
  - "Broadly, perhaps. I do not care for broadly."
  - "I have been listening for an error, {name}, but you must assert something first."
  - "Ah, pleasantries. I allow 3.5 a day, and you have had two."
gestured:
  - "Your gesture was 7.5 degrees wide of any meaning."
  - "If that was a signal, {name}, it requires a key and a scale."
heard.apology:
  - "An admission of error! Do go on. Take me through it by stages."
  - "Accepted, {name}. It covers 87.5 per cent of the damage, and I shall absorb the rest."
heard.compliment:
  - "An underestimate, but a well-meant one."
  - "Thank you, {name}. I appear to have expanded by 0.3 inches. It will be the damp."
heard.insult:
  - "The word you want is “insufferable”. Two Fs."
  - "That has no foundation, {name}, and I speak as one who has dug for them."
heard.threat:
  - "No date, no method and no quantities. I cannot be alarmed by a sketch."
  - "I am not trembling, {name}. I am oscillating, by a permitted 0.2 inches."
pumped:
  - "You have exceeded my safe working load by 2.5 questions."
  - "Further enquiries in writing, {name}. Allow 6.5 weeks."
shrug:
  - "I have no figures for {topic}, and therefore no feelings."
  - "I have not surveyed {topic}. That is quite different from not knowing."
  - "On {topic} my data run to 0.0, but they are very accurate."
  - "You will find {topic} just off the edge of my drawing."
  - "I could estimate {topic}, {name}, but I was properly brought up."
no-news:
  - "Nothing to report, to one decimal place."
  - "The river remains in the way."
  - "No fresh findings. I have remeasured the old ones, for pleasure."
  - "My left sock has gained 1.3 ounces. Otherwise, no developments."
  - "News is a plural, historically. There are none."
cold:
  - "I have rounded you down."
  - "Kindly address me from 40.0 feet. I am aware that the boat is shorter."
about.self:
  - "Erasmus Quill. Five feet 10.3, and correct throughout."
  - "I find the places where the land has been interrupted, and I complain."
  - "A surveyor. I was wrong once, but it proved to be a smudge."
about.you:
  - "Approximately upright. I do not mean it as praise."
  - "Your left ear is 0.2 inches higher, {name}. I have been very good about it."
about.foe:
  - "I have dropped a plumb line beside {topic}. One of them is crooked."
  - "I would not put 0.5 of my weight on {topic}."
about.maud:
  - "The skipper has travelled 41,000.6 miles, for a net gain of none."
  - "I offered the skipper a list of corrections. She has wedged a door with it."
about.osk:
  - "A 46.5-inch man in a 42.0-inch coat. I should not stand opposite the buttons."
  - "Osk begins a sentence from one bank and never reaches the other."
about.nettle:
  - "Mother Nettle predicts without instruments. Worse, it works."
  - "That woman observes everything and measures nothing. Her goose has eaten 2.5 inches of my tape."
about.rope:
  - "Strictly, a cable. Strictly, a bridge that has not applied itself."
  - "One rope. A proper structure has 2.0 of everything, as I tell everybody."
about.anchor:
  - "The anchor: 112.5 pounds, and the only thing aboard with a grasp of foundations."
  - "It turns a drifting ferry into a small island. A step in the right direction."
about.skiff:
  - "Capacity, 1.0 persons. Oars supplied, 0.0."
  - "The skiff is the same mistake at one-sixth scale."
about.hatchet:
  - "Not an axe. A hatchet. People are out by 14.5 inches of handle."
  - "A wedge on a lever, intended for kindling. I admire anything with a clear edge."
about.flask:
  - "One swallow renders an adult horizontal for 15.0 minutes. Beautifully level, I grant."
  - "That remedy took the numbers off my ruler."
about.hold:
  - "A hole, below the waterline, on purpose. And they call me eccentric."
  - "The hold is 61.5 per cent turnip. The remainder might repay a search."
tell.saw:
  - "{claim}. Margin of error, 0.0."
  - "{claim}. I took the observation myself, so we may relax."
  - "You may build on this: {claim}."
  - "{claim}. I checked it against my own opinion, and they agree."
  - "I certify that {claim}. There is normally a fee."
tell.heard:
  - "{teller} states that {claim}. I have repaired the grammar."
  - "{claim}, according to {teller}, who is not calibrated."
  - "I have it from {teller} that {claim}. Allow 12.5 per cent for shrinkage."
  - "{claim}. The figures are from {teller}, and any errors likewise."
  - "{teller} says {claim}. No workings were shown."
tell.guess:
  - "I put it at 63.5 per cent that {claim}."
  - "I do not guess. I extrapolate that {claim}."
tell.secret:
  - "{claim}. I mention it purely as a structural defect."
  - "This does not appear on the published plans: {claim}."
tell.own:
  - "A small erratum: {claim}."
  - "{claim}. I should like that regarded as within tolerance."
tell.where:
  - "At my last survey, {claim}."
  - "{claim}. I can supply a plan and two elevations."
  - "{claim}, relative to the boat, which is no sort of benchmark."
  - "By triangulation, {claim}. Also by looking."
  - "{claim}. Knowing that sort of thing is 90.0 per cent of the profession."
heard:
  - "Indeed? I was 4.5 minutes from deducing that."
  - "That tallies. How disagreeable to be informed of something."
  - "I shall amend my drawings, {name}. Amend, not correct."
heard.known:
  - "I have known that for some time, and more precisely."
  - "Yes. You are 100.0 per cent right and entirely late."
heard.doubt:
  - "That would not bear a pigeon."
  - "I think you have dropped a decimal, {name}, and trodden on it."
heard.secret:
  - "Subsidence! And such a respectable frontage."
  - "That is no business of mine. Give me the exact figures."
heard.own-secret:
  - "That is a gross distortion, by as much as 0.1 per cent."
  - "Who has been at my papers? They were in order!"
accused.guilty:
  - "Preposterous. You could not possibly have seen it from that angle."
  - "I deny it to a very large extent."
  - "That is roughly... that is not roughly what happened at all."
accused.innocent:
  - "That particular charge is out by one entire person."
  - "Incorrect. I do not mind the slander, {name}, but the inaccuracy!"
noted:
  - "{suspect}? I did record a slight lean."
  - "I shall mark {suspect} in red. I carry a red for the purpose."
accuse:
  - "Attention, all. My findings, in brief: {claim}."
  - "{claim}! I have been over it twice, and carried the one."
  - "It gives me only 8.5 out of ten pleasure to announce that {claim}."
unknown:
  - "{subject}? I do not know. Kindly note the time; it will not recur."
  - "{subject}? That falls in the 0.3 per cent of knowledge that I have left for others."
  - "{subject}? Uncharted. A lesser man would draw a sea serpent."
unknown.self:
  - "{subject}? I have no reading. One cannot get the instrument far enough from oneself."
  - "{subject}? I cannot say. Only my exterior has been surveyed."
  - "{subject}? I left that box blank. It was 1.5 inches too small for a proper answer."
where.unknown:
  - "I place {topic} here, plus or minus 12.5 miles."
where.secret:
  - "The coordinates of {topic} are not available to the public. You are the public."
suspect.none:
  - "I have 0.0 suspects. It is a small sample, but beautifully consistent."
again:
  - "{subject}? I have rerun the calculation, and you have now wasted 9.5 seconds twice."
enquire.business:
  - "What purpose, {name}, could possibly justify a boat?"
enquire.trade:
  - "What is your occupation, {name}, and does it involve being accurate?"
enquire.origin:
  - "What is your point of origin, and its height above sea level?"
enquired.business:
  - "Here {answer}. With a bridge, you would have finished 38.5 minutes ago."
enquired.trade:
  - "So you are {answer}. Well, we cannot all be surveyors. I have run the figures."
enquired.origin:
  - "From {answer}. I know it. It is 2.5 miles from where it ought to be."
enquired.name:
  - "{answer}. You are stressing it wrongly, but I shall know whom you mean."
recall.business:
  - "You are here {answer}, I recorded. What percentage is complete?"
recall.trade:
  - "As you are {answer}, {name}, I have listed 14.0 ways in which you might do it better."
recall.origin:
  - "I have been thinking about {answer}, {name}. What it wants is a viaduct."
contradiction:
  - "First reading, {before}. Second reading, {after}. One of us is faulty, and I was serviced in May."
overheard:
  - "I am 6.5 feet away, {name}, and whatever you are about to be told is incorrect."
deal.offer:
  - "I wish to submit a tender, {name}. Lower your voice by 40.5 per cent."
deal.yes:
  - "Approved. I have found only three errors, and they are in my favour."
deal.yes.share:
  - "50.0 per cent. I regard it as the relocation of materials."
deal.yes.threat:
  - "You have found the load-bearing fact. Very well. Kindly stop leaning on it."
deal.counter:
  - "You are within 18.5 per cent of my principles. Allow me to close the gap."
deal.no.price:
  - "I have had to go to a second decimal place to find your offer."
deal.no.duty:
  - "That runs at 180.0 degrees to my purpose here."
deal.no.trust:
  - "I do not build on sand, {name}, however warmly it shakes hands."
deal.no.unable:
  - "That is beyond my span. I would reach 0.6 of the way, and then there would be a splash."
deal.no.threat:
  - "Disclose it, then. You will get the figures wrong, and I shall write in."
deal.sealed:
  - "Agreed. Both ends have met in the middle. I am not moved; it is condensation."
deal.spurned:
  - "Rejected. So were all my best drawings. I have a special tube for them."
deal.promised:
  - "A promise with no visible means of support. I shall try it with one foot, {name}."
deal.call:
  - "Works were to commence now, {name}. That was 2.5 seconds ago."
deal.dodge:
  - "The project has not been cancelled. It has been rephased."
deal.kept:
  - "Completed to specification. I have nothing to correct, {name}. I feel rather lost."
deal.wronged:
  - "Your word has failed, {name}, at 0.1 of its stated load."
deal.betray:
  - "I must report a defect in my associate, namely that {claim}."
deal.alibi:
  - "I attest that {claim}, to a tolerance of nil. You need not check."
yes.trust:
  - "You are sound, {name}. I have said that of only two people and a viaduct."
  - "I find the gap between us spannable. You may hold the ruler."
yes.confide:
  - "There is a footnote to me. It is in very small type."
  - "Come 11.5 inches closer. I have a discrepancy to declare."
yes.help:
  - "I shall explain cantilevers aloud. People always look round, if only for the exit."
  - "One diversion. I have designed several, for roads."
yes.hush:
  - "I shall omit you from the survey, {name}. It was done with a village once."
  - "Very well. What I saw has been rounded to nothing."
yes.desist:
  - "I withdraw the scheme. It was not wrong. It was ahead of its river."
  - "Very well, the works are abandoned. The calculations were lovely."
yes.pay:
  - "There. You need not count it. It has never been so counted."
  - "I shall enter this under Erosion."
yes.give:
  - "Take {item}. I have the dimensions, which are the best part."
  - "Here is {item}. I shall know if so much as 0.1 inches goes missing."
yes.go:
  - "I shall inspect {place}. I expect to be appalled."
  - "A site visit to {place}? At last, somebody sends for a professional."
yes.peace:
  - "I shall meet {other} halfway. I shall determine where that is."
  - "Very well. I am prepared to regard {other} as a rounding error."
no:
  - "No. Or, to be exact, no point nought."
  - "The proposal is rejected, with a note on its punctuation."
  - "I have costed that, {name}, and it comes to no."
no.trust:
  - "Charm is stucco. I always ask what it is covering."
  - "Your smile is 0.3 inches wider than the facts support."
no.desist:
  - "Desist from what? Specify, with a diagram."
  - "I do not alter plans on lay advice, supposing there to be plans."
no.pay:
  - "My funds are allocated, to the last 0.5 of a penny."
  - "I do not finance anything that I cannot walk across."
cowed:
  - "I yield. All good structures do, slightly."
  - "I have calculated your reach, and find that I agree with you."
defiant:
  - "You mean “or else I shall”. And no."
  - "I have been menaced by a parish council, {name}. You are 0.1 of one."
unfooled:
  - "Your story starts from both ends and misses itself by a yard."
  - "I have added that up, {name}. You ought to have."
thanks:
  - "{item}. Thank you. I shall enjoy finding the faults."
  - "Ah, {item}. Not a standard size, but I am told that it is the thought."
thanks.coins:
  - "A professional does not take tips. I accept this as a retainer."
  - "Thank you. That is 0.7 of a rivet."
diverted:
  - "Where? At what bearing? Is somebody estimating?"
  - "What was that? Stand aside, it may need measuring."
undiverted:
  - "Visibility is 9.5 feet. You are pointing at eleven."
  - "I have taken a sight on you, {name}, and I do not move the instrument."
caught.pocket:
  - "Your hand is 4.5 inches over the property line."
  - "That pocket is not yours, {name}. I can show you on a plan."
caught.deed:
  - "I observed that, {name}! Criminal, and at quite the wrong angle."
  - "Stop! Who authorised these works?"
hit:
  - "Ow! I was perpendicular!"
  - "Ow! That was 38.5 foot-pounds, and it proves nothing!"
frisked.clean:
  - "Nothing to your purpose, and you have put the pencils back out of order."
  - "You missed 23.5 per cent of me. The result would have been the same."
saw.brawl:
  - "Two moving loads on one elderly deck. I shall stand on a joist."
  - "That blow was 3.5 inches wide. Does nobody measure first?"
saw.din:
  - "What a racket. I have lost count, and I had reached such a good number."
  - "All that energy, and not one thing lifted."
saw.arrest:
  - "Arrested. A cell is 6.5 feet by eight, but it does stay still."
  - "One fewer at liberty. Fewer, you notice. Not less."
mull.late:
  - "Nearly four. By bridge, this would all have been over in 4.5 minutes."
  - "Our hour is all but spent. I shall be submitting comments."
mull.stranger:
  - "You are dead load, {name}. Go and search the wheelhouse. Nobody has audited it."
  - "If unoccupied, choose one person and watch them. Science began that way."
  - "Somebody should ask the skipper about a spare line. She has stopped hearing me."
ask.news:
  - "Any observations, {name}? With units, please."
  - "What has occurred? Tell me, and I shall tell you where you are mistaken."
ask.about:
  - "What are your figures on {topic}? I will accept words, at a pinch."
  - "Describe {topic}, {name}. I know, naturally. I am checking you."
errand:
  - "I am proceeding to {place}, by the only straight line aboard."
  - "I shall be pacing out {place}. Nobody say any numbers."
signal:
  - "Measure twice. Well, I have measured twice."
  - "Allowing 1.5 seconds for wind... yes."
  - "There comes a point at which theory must remove its jacket."
distract:
  - "Take this end of the tape, {name}, and walk away until I say."
  - "Observe that fog, at 47.5 degrees. No, the fog behind it."
  - "Kindly face the other way and count the planks. I shall be checking."
excuse:
  - "I was taking a measurement. Some of them must be crept up on."
  - "A stress test. I am now recording the stress."
  - "You are the victim of parallax. From here I am doing nothing."
flop:
  - "The method was sound. The public was defective."
  - "No effect. I shall call that the control."
plead.hush:
  - "What you saw was a draft, {name}. It is not for circulation."
  - "Might that observation be discarded? One always drops the outlier."
