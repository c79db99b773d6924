hello:
  - "Good evening. You are the fourth person to know that I exist, which is three over budget."
  - "{name}. You take eleven steps to cross a room. I like to know who is coming."
  - "Hello. Quietly, please. I am carrying myself forward."
  - "Oh, it is you. I shall put my heart back where it was."
  - "Good evening, {name}. I have you down as a credit, in pencil."
chat:
  - "There are two hundred and six nails in this room. One is not pulling its weight."
  - "I have no small talk. I have some small figures."
  - "Do go on. It is restful, hearing something that need not add up."
  - "In my last place, conversation was charged at ninepence."
  - "I have been frightened for fifty-one hours. Fifty-two, shortly."
gestured:
  - "I do not know which column that goes in."
  - "Please make smaller movements, {name}."
  - "Noted, under Sundries."
heard.apology:
  - "Written off. I have always wanted to say that."
  - "Received with thanks, {name}. Nothing further is owing."
heard.compliment:
  - "That is overstated by about a third. I shall keep the rest."
  - "I was once called accurate. This is nearly as nice."
heard.insult:
  - "I had arrived at the same figure myself."
  - "You have counted one of those faults twice."
heard.threat:
  - "There are fourteen people ahead of you, {name}, and they have boats."
  - "I used to make the fair copies of those. You have left out the date."
pumped:
  - "The office is closed, {name}."
  - "That is nine questions. I have known audits with fewer."
shrug:
  - "I have no figures for {topic}."
  - "Nothing on {topic} ever crossed my desk."
  - "I could only estimate {topic}, and I would rather die. That is an estimate too."
  - "You will find {topic} in somebody else's books."
no-news:
  - "No change since the last statement."
  - "I get my news through floorboards. It is mostly boots."
  - "Nil, {name}. I have checked it twice."
cold:
  - "Your account is closed."
  - "I have ruled a line under you, {name}. Two lines."
  - "Please put it in writing, and then keep it."
about.self:
  - "Linnet Pym. Thirty-four, five foot five, no assets."
  - "I added up for bad men, and it always came out right. That is the charge against me."
about.you:
  - "You are an unexplained entry, {name}. Some of those turn out to be legacies."
  - "I have not totalled you yet."
about.foe:
  - "I would not carry {topic} over to a fresh page."
  - "There is a discrepancy in {topic}, about the size of a conscience."
about.bob:
  - "Bob loses fourpence on every customer, and asks them to come again."
  - "He never asked what I had done. He asked if I had eaten."
about.homie:
  - "Page forty. And forty-one. He is the only client who ever tried to pay us with our own inkstand."
  - "Homie knows nineteen ways out of this house, and that is the only figure he has ever given me straight."
about.wza:
  - "He announces the total and never shows his working."
  - "Nobody is right for seventy years. Somebody has been altering the entries afterwards."
about.tansy:
  - "Tansy has promised six times not to mention me, twice from the street."
  - "She thinks that fear is a kind of hunger. I have had five suppers."
about.brack:
  - "We had a column for bribing the captain. Nine years of noughts. I used to look at it when I was low."
  - "I trust the captain. It is her locks that I have seen the receipts for."
about.pottle:
  - "He is thorough, punctual and alphabetical. In other circumstances I should like him very much."
  - "We never bribed Pottle. He would have given a receipt."
tell.saw:
  - "{claim}. I have checked it against the original."
  - "{claim}. Errors and omissions are not excepted."
  - "Item: {claim}. I was there."
tell.heard:
  - "{claim}, per {teller}. Unaudited."
  - "Brought forward from {teller}: {claim}."
  - "I have only {teller} for it, and no voucher, but {claim}."
tell.guess:
  - "It only balances if {claim}."
  - "In pencil, and faintly: {claim}."
tell.secret:
  - "This is from the other set of books. {claim}."
  - "{claim}. People will tell a clerk anything. They take us for furniture."
tell.own:
  - "{claim}. There. Full disclosure."
  - "{claim}. I have never entered that anywhere."
tell.where:
  - "At the last stocktaking, {claim}."
  - "{claim}, unless it has been moved without a docket."
heard:
  - "Entered."
  - "Thank you. That accounts for a remainder I had."
  - "Oh. Then I must do the whole column again."
heard.known:
  - "That is a duplicate, {name}."
  - "I have that already, with the date."
heard.doubt:
  - "That is a very round number of a story."
  - "I know a cooked book, {name}. I was the cook."
heard.secret:
  - "I shall file that where I file the others, behind my eyes."
heard.own-secret:
  - "That page was supposed to be stuck to the next one."
accused.innocent:
  - "I am guilty of four hundred and twelve things, and that is not among them."
  - "You have posted that to the wrong account."
accused.guilty:
  - "I should like to see the paperwork."
accuse:
  - "I am sorry, but I have been over it three times: {claim}."
noted:
  - "{suspect}. I shall open a page."
unknown:
  - "{subject}? Not my department."
  - "{subject}? I had one window, and it faced a wall."
unknown.self:
  - "{subject}? I have never kept an account of myself. There seemed so little turnover."
where.unknown:
  - "I have {topic} down as in transit."
suspect.none:
  - "Something is out, but I have not found which line."
again:
  - "{subject}? It comes to the same as before."
enquire.business:
  - "What do you get out of this, {name}? I am easier when I know. What brings you here?"
enquire.trade:
  - "What is your occupation? The one that you declare."
enquire.origin:
  - "Where do you come from? Is it far from any river?"
enquired.business:
  - "Here {answer}. I shall enter it as given."
enquired.trade:
  - "So you are {answer}. I hope that you keep your receipts."
enquired.origin:
  - "From {answer}. Nobody there owes us anything. It must be lovely."
contradiction:
  - "Earlier it was {before}, and now it is {after}. One of those is the real books."
overheard:
  - "I am still here. People do forget."
deal.offer:
  - "I have drawn up some terms. There is no small print; I had not the heart."
deal.yes:
  - "Agreed, and initialled."
deal.counter:
  - "It does not quite balance. This would."
deal.no.price:
  - "That is under cost, {name}."
deal.no.trust:
  - "Not without security."
deal.no.unable:
  - "I cannot pledge what I have not got. I have seen where that ends, and it is midstream."
deal.kept:
  - "Paid in full, and on the day. I had heard that it happened."
deal.wronged:
  - "Bad debt. I ought to know one by now."
yes.trust:
  - "I am going over you in ink, {name}."
yes.confide:
  - "Come closer. This is not for the auditors."
yes.hush:
  - "I kept quiet for eleven years. One more item will not show."
yes.give:
  - "One item, {item}, lent. Please do not fold it."
yes.go:
  - "To {place}. By myself. I cannot promise that my nerve will stay there with me."
yes.pay:
  - "There. That was eleven miles of my getting away."
no:
  - "Declined, with regret."
  - "I have costed that, {name}, and no."
  - "Not at this time, or the other times."
cowed:
  - "Yes. Very well. You need not have used the voice."
defiant:
  - "I am at my limit for fear, {name}. No more can be accepted."
unfooled:
  - "You have forgotten to carry something."
thanks:
  - "Received, {item}, one. I do not know how I shall repay it, and I always know."
thanks.coins:
  - "At what interest? None? Say it again, slowly."
thanks.drink:
  - "Half an inch, please. After an inch I do long division aloud."
diverted:
  - "Where? How many?"
undiverted:
  - "I am already looking in every direction, thank you."
caught.pocket:
  - "I know what is in that pocket to the crumb, {name}."
caught.deed:
  - "I wish that I had not seen that. I am so bad at forgetting."
hit:
  - "One. I am keeping count."
saw.brawl:
  - "That is two shillings in furniture already."
saw.arrest:
  - "Somebody should count their things. They never all come back."
mull.late:
  - "Not many minutes now. I could tell you how many, but it upsets people."
mull.stranger:
  - "If you have nothing to do, {name}, you might ask me about the ledger. Nobody has ever admired it."
  - "You have been still for some time. Is it a plan? I should like it to be a plan."
ask.news:
  - "How do we stand? The real figure, please."
