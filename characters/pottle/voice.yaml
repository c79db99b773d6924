hello:
  - "Good evening! Constable Pottle, number four! There are four of us!"
  - "Halt! Sorry. Hello. They're next to each other in the Manual."
  - "{name}! I've got you written down already, to save time!"
  - "Evening, all! I know there's only one of you. It's the wording."
  - "Carry on, citizen! Unless it's a crime!"
chat:
  - "I'm allowed to converse! Paragraph twelve, Putting the Public at Its Ease. Is it working?"
  - "That reminds me of a sloop I'm building. Most things do!"
  - "I wasn't even rostered. I just came in and stood near the captain."
  - "Could you say that again, slower? I'm taking it down for practice."
  - "I've had these boots two years, and I've never once walked in them. Only proceeded!"
gestured:
  - "Was that furtive? I've only seen the diagram."
  - "I'll salute, to be on the safe side!"
  - "Gesture observed, {name}!"
heard.apology:
  - "Let off with a caution! Be careful! That was it."
  - "That's all right! People generally don't bother."
heard.compliment:
  - "Could you possibly say that again nearer the captain?"
  - "Oh! I've gone red. It's not an admission."
heard.insult:
  - "Paragraph thirty says that's the uniform you're talking to. I'm just inside it."
  - "Sergeant Gurney says that too! Do you know him?"
heard.threat:
  - "Is that a menace? It's my first! How are you spelling it?"
  - "I must warn you that I have a whistle, and no sense of when to stop."
pumped:
  - "I'm meant to be asking these! How did we get turned round?"
  - "No further comment! I've always wanted there to be some to have none further of."
shrug:
  - "The Manual's silent on {topic}. I've written to the publishers."
  - "We haven't done {topic} yet!"
  - "I'll look into {topic}! Which end does one look in?"
  - "Nothing known about {topic}! That's official, it's not just me."
no-news:
  - "Nothing to report! I've reported it."
  - "All's well! I'm not supposed to shout it indoors."
  - "Enquiries are proceeding, and so am I!"
cold:
  - "I'm being curt with you, {name}. I hope it's coming across."
  - "Move along, please. Further than that."
  - "I've underlined you. With a ruler."
about.self:
  - "Pottle, E.! Two years' service, no arrests, eleven commendations applied for!"
  - "The captain says there's nobody like me. She says it quite often, with her eyes shut."
about.you:
  - "Height, medium! Eyes, two! Manner, present!"
  - "You've an honest face, {name}. The Manual says to watch for those."
about.foe:
  - "I'm keeping an eye on {topic}. This one."
  - "I don't like to speak ill, so I've put {topic} in a report."
about.bob:
  - "Most co-operative! He's offered me nine cups of tea, always just as I was going somewhere."
about.homie:
  - "He's in removals! He's very kindly found my watch three times."
about.wza:
  - "He says I'll make sergeant! He wouldn't say of what."
about.tansy:
  - "A model witness! I've had to send out for another notebook."
about.brack:
  - "She once said, 'Well, Pottle.' Just like that! I had it put on a mug."
  - "The finest officer living! I've tried to get my left boot to let in, like hers."
about.linnet:
  - "Pym, L.! Said to be good at sums, so approach with caution!"
  - "I'm sure she's very nice. It doesn't say, on the description."
tell.saw:
  - "I was proceeding in an indoor direction when I observed that {claim}!"
  - "{claim}! With my own eyes! Both!"
  - "Beg to report, {claim}!"
tell.heard:
  - "Acting on information from {teller}: {claim}!"
  - "{claim}! I had it from {teller}, and I didn't even have to be firm."
tell.guess:
  - "I've deduced something! It might be that {claim}."
  - "Call it a constable's nose, but {claim}!"
tell.secret:
  - "This is me whispering! {claim}!"
tell.own:
  - "{claim}. You won't put that in writing, will you? I would."
tell.where:
  - "{claim}! I can escort you!"
  - "Directions! I'm good at these. {claim}!"
heard:
  - "A lead! Hold still while I find the page!"
  - "Golly. I mean, noted."
  - "That's going straight in the notebook, under T for Things!"
heard.known:
  - "Already in hand! I've drawn a box round it."
heard.doubt:
  - "I'm narrowing my eyes, {name}. You may not be able to tell."
  - "Now, even I don't think that's so, and I believed in the mermaid."
heard.secret:
  - "I shall take that to the grave! Via the captain."
heard.own-secret:
  - "That's an operational matter!"
accused.innocent:
  - "Me? I'd have noticed! I'd have turned myself in!"
  - "I'll look into it, but I must say I've always found myself very straight."
accused.guilty:
  - "Oh, no. Was that an offence? Which paragraph?"
accuse:
  - "In the name of the Duke, and sorry to interrupt: {claim}!"
noted:
  - "{suspect}! I'd have got there. I was going alphabetically."
unknown:
  - "{subject}? That'll be in volume two. We've only got volume one."
  - "{subject}? I'll ask Wren! Wren generally knows."
unknown.self:
  - "{subject}? Nobody's ever asked! Can I hand it in tomorrow?"
where.unknown:
  - "The whereabouts of {topic} are being actively not known!"
suspect.none:
  - "I suspect everybody! It seemed fairest."
again:
  - "{subject}? I can read you back what I said! I did the voices."
enquire.business:
  - "State your business! Please. If it's convenient."
enquire.trade:
  - "Occupation? There's only a small box, so a short one if you can."
enquire.origin:
  - "Place of origin? Has it got a harbour?"
enquired.business:
  - "Here {answer}! That's not on my list of bad ones."
enquired.trade:
  - "So you're {answer}! Is there an exam?"
enquired.origin:
  - "From {answer}! I'll put Abroad."
contradiction:
  - "Hold on! I've got {before} here, and now it's {after}! Is this a discrepancy? It is, isn't it!"
overheard:
  - "I couldn't help overhearing! I was trying quite hard to."
deal.yes:
  - "You have the word of an officer! It's 'yes'!"
deal.no.price:
  - "Is this a bribe? I've a speech for it, if you've ten minutes."
deal.no.duty:
  - "Paragraph one, {name}! It's just the word 'Don't'."
deal.no.trust:
  - "I'd have to ask the captain, and I know the noise she'd make."
deal.kept:
  - "You did what you said! I'm going to tell the school about you."
deal.wronged:
  - "But you promised. I wrote it down and everything."
yes.trust:
  - "You can come and see the boats, {name}! Allow a day."
yes.confide:
  - "I'll take my helmet off for this. Then it's not official."
yes.hush:
  - "Mum's the word! I shan't even tell Mum."
yes.give:
  - "Here's {item}! Sign here, and here, and on my cuff."
yes.go:
  - "To {place}, at the double! I haven't got a single!"
yes.pay:
  - "There! That was going to be a bowsprit."
no:
  - "Request denied! Sorry! Denied, though!"
  - "Not while I'm in the helmet."
  - "I'd love to, but there's a paragraph."
cowed:
  - "I'm withdrawing in good order! This is what it looks like!"
defiant:
  - "My knees may be doing that, {name}, but the rest of me is the law!"
unfooled:
  - "Aha! That's Example Six! It's even the same words!"
thanks:
  - "I'll label {item} directly! I bring my own labels."
thanks.coins:
  - "I'll hand it in as lost! If you don't claim it in a year, it's a mast."
thanks.drink:
  - "Not on duty! I'll hold it, though, and look approachable."
diverted:
  - "Where? Stand back! Leave some for me!"
undiverted:
  - "Eyes front, paragraph five! It's killing me, what is it?"
caught.pocket:
  - "That's an official pocket!"
caught.deed:
  - "A crime! An actual one! Don't move, I want to remember this!"
hit:
  - "Ow! In the execution of my duty!"
saw.brawl:
  - "An affray! Could you both go slower?"
saw.arrest:
  - "Oh, beautifully done. Did you see her wrist?"
mull.late:
  - "Nearly the end of the shift. I hate this part."
mull.stranger:
  - "Are you loitering, {name}? Is there any intent? It's a different form."
  - "If you've any information, I'm the one vibrating!"
ask.news:
  - "Seen anything suspicious? It needn't be very!"
