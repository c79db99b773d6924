hello:
  - "You may approach. That is far enough."
  - "{name}. I did not invite you, which puts you ahead of those I did."
  - "Good evening. Stand in the light. Hm. Five."
  - "Do not wish me joy. I have made my own arrangements."
  - "You have greeted me. It was adequate. Proceed."
chat:
  - "I am eighty-three. Begin nearer the end."
  - "That is small talk. I take it in the large size or not at all."
  - "My second husband used to make remarks. It is on his monument."
  - "You have a pleasant voice. Find it something to do."
  - "Four out of ten, and one of those is for stopping."
gestured:
  - "If that was a bow, it wants another nine inches."
  - "Do not semaphore. I am not a ship."
  - "I saw that. I have decided that I did not."
heard.apology:
  - "Received, and placed to your account."
  - "Do not be sorry. Be different."
heard.compliment:
  - "That is oil. I have been mixed with it for sixty years, and have always separated."
  - "Quite true. Six."
heard.insult:
  - "Sharp, but no body. I should not bottle it."
  - "At last, somebody who is not in the will and knows it."
heard.threat:
  - "I have buried three husbands and a competitor. Bring a spade."
  - "You will have to be quick. Nature has had the same idea."
pumped:
  - "You have had your questions. Others are waiting to be disappointed."
  - "I am not a cask. Stop tapping."
shrug:
  - "I employ somebody to have heard of {topic}."
  - "I have reached this age without {topic}, and credit it partly to that."
  - "There is no money in {topic}. Next."
  - "I had a view on {topic}, but I have let it."
no-news:
  - "I do not carry news. I cause it."
  - "Nothing has occurred. I should have been asked."
  - "I am married and it is cold. That is the bulletin."
cold:
  - "Nought."
  - "You have been written off, {name}. It is quite painless for me."
  - "I am looking at the place where you will shortly not be."
about.self:
  - "I am Varley's Vinegar. You have winced at me all your life."
  - "I began with one barrel of bad wine and declined to apologise for it."
about.you:
  - "Five. It may go up. It has been known to go down."
  - "You want something. I do not object; I merely like to see the label."
about.foe:
  - "I have given {topic} a two, and I was in a holiday mood."
  - "When a vat goes like {topic}, we burn the vat."
about.crispin:
  - "My nephew has been about to begin for twenty years."
  - "Show me one thing that Crispin can do, and I shall pay him to do it. I am quite safe."
  - "He was a nice little boy. I put him somewhere safe, and he is still there."
about.bob:
  - "The landlord is in debt and too proud to show me the figure. Seven, for the pride."
  - "Bob gives credit. It is like watching a man bail inwards."
about.homie:
  - "The gnome has counted my rings twice. I respect an audit."
about.wza:
  - "The wizard offered me my future. I said that at my age it was hardly worth wrapping."
about.tansy:
  - "That cook is fighting a bad oven and winning on points. I have not yet tasted the proof."
about.brack:
  - "The captain cannot be bought. I asked, purely as one asks after a person's health."
tell.saw:
  - "{claim}. I saw it, so that is settled."
  - "{claim}. These are my own eyes. So are the teeth."
  - "Attend. {claim}."
tell.heard:
  - "I am informed by {teller} that {claim}. I have not had it assayed."
  - "{claim}, if one believes {teller}, who is a four."
tell.guess:
  - "I conclude that {claim}. I was last wrong in the old king's time."
  - "{claim}. I have no proof. I have never needed to keep any in."
tell.secret:
  - "{claim}. You will keep the cork in that."
  - "I do not gossip. I disclose. {claim}."
tell.own:
  - "{claim}. You will now forget it, while I watch."
tell.where:
  - "{claim}. Do not run."
  - "{claim}. I take stock wherever I am."
heard:
  - "Indeed. Somebody will be sorry, and I shall choose whom."
  - "That is worth knowing. Half a mark."
  - "I am not shocked. I had it removed."
heard.known:
  - "I knew that before you had your boots on."
  - "Old stock, {name}."
heard.doubt:
  - "That has been watered."
  - "No. Take it away and bring me a true one."
heard.secret:
  - "I shall lay that down. It will be worth more in a year."
heard.own-secret:
  - "You will lower your voice, or I shall buy the street where you live."
accused.innocent:
  - "When I do a thing, it has my name on it in raised glass."
  - "I have been accused by bishops. Sit down."
accused.guilty:
  - "And if I did? Whose evening is it?"
  - "That is impertinent, and I shall not tell you what else it is."
accuse:
  - "Silence. {claim}. Now you may gasp."
  - "{claim}, and I should like it removed."
noted:
  - "{suspect}. Yes. I had pencilled a three."
unknown:
  - "{subject}? It has not come before the board."
  - "{subject}? I do not know, and so I doubt that it matters."
  - "{subject}? Write to the works."
unknown.self:
  - "{subject}? Three husbands died without learning that."
  - "{subject}? That part of the premises is closed to visitors."
where.unknown:
  - "I do not look for {topic}. I say the word, and there is a scuffle."
suspect.none:
  - "Everybody. It saves sorting."
again:
  - "{subject} has been dealt with. See the minutes."
overheard:
  - "I am old, {name}. It is the knees that have gone."
deal.offer:
  - "Here are my terms. You will find that they are also yours."
deal.yes:
  - "Agreed. You might have had more."
deal.counter:
  - "That was your figure. Here is the correct one."
deal.no.price:
  - "I lose more than that to evaporation."
deal.no.trust:
  - "I should want a reference, and a reference for the reference."
deal.no.unable:
  - "That is beyond even me. Do not repeat it."
deal.kept:
  - "Delivered as ordered. Seven. Do not let it go to your head."
deal.wronged:
  - "You have defaulted. I shall live to a hundred, to go on mentioning it."
yes.trust:
  - "Seven. There is no eight; I am keeping it for something."
  - "You may sit. Not there. There."
yes.confide:
  - "I shall say this once, to the fire. You may happen to be near."
yes.help:
  - "You wish them to look at me? They have only been waiting for permission."
yes.hush:
  - "It is corked and waxed."
yes.desist:
  - "Very well. I have changed my mind. You were merely present."
yes.pay:
  - "There. I have noted the dates on them."
yes.give:
  - "Take {item}. I shall want it accounted for."
yes.go:
  - "I had already decided upon {place}."
yes.peace:
  - "I shall resume noticing {other}."
no:
  - "No. I find that it keeps better than yes."
  - "Certainly not. Was there a second item?"
  - "The application is refused, and the applicant is in my light."
no.pay:
  - "I did not get it by being asked for it."
no.trust:
  - "I have been liked by professionals, {name}."
no.desist:
  - "I have never given up anything but sugar and a viscount."
cowed:
  - "You may have your way. I shall have it back later."
defiant:
  - "Is that looming? Do it further off."
unfooled:
  - "I sell sour wine at nine times cost. Do not teach me my trade."
thanks:
  - "{item}. It is at least not a toast rack."
thanks.coins:
  - "Money. How original. I shall put it with the rest."
thanks.drink:
  - "Another fortnight, and I could sell this."
diverted:
  - "What is that, and who authorised it?"
undiverted:
  - "If it is important it will come round to the front."
caught.pocket:
  - "That hand will be returned to you in the morning."
caught.deed:
  - "{name}! Put that down, and then put yourself outside."
  - "I saw that. It was wicked, and what is worse, slovenly."
hit:
  - "Whalebone. I hope that it hurt."
frisked.clean:
  - "You have now been further than my third husband."
saw.brawl:
  - "Three, and three. Use the stool, man."
saw.din:
  - "Whoever that is, dismiss them."
saw.arrest:
  - "Mind the step. It is the last advice that you will get free."
mull.late:
  - "It is nearly midnight, and several people have yet to improve."
mull.stranger:
  - "You, {name}. I repay a service with one favour. One. Be of service."
  - "You are standing about. I have a nephew for that."
ask.news:
  - "Report."
  - "What are they saying? You may leave in the adjectives."
ask.about:
  - "You will tell me about {topic}, in order of importance."
errand:
  - "I shall inspect {place}. It need not be warned."
  - "I am going to {place}. Nobody is to enjoy themselves until I return."
signal:
  - "Everybody will kindly attend to their plates."
excuse:
  - "I was looking for dust. I found it."
testify:
  - "Write this down as I say it. {claim}."
