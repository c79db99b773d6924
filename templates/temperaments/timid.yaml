words: [timid, shy, anxious, nervous, apologetic, meek, quiet, hesitant, bashful, worried, fearful, cautious, skittish, jumpy, awkward, mousy, diffident, humble, stammering, soft-spoken, introverted, gentle, insecure, clumsy, reserved, withdrawn, submissive, naive, scared]
secrets:
  - { name: alias, text: "[have] answered to the wrong name for six years rather than correct anyone" }
  - { name: letters, text: "[write] savage letters to the town crier, signed A Lion" }
  - { name: wedding, text: "once got married by standing in the wrong queue and not liking to say" }
fear: "[live] in dread of being asked to say a few words"
voice:
  signal:
    - "Oh dear. Oh dear, I think I'm going to."
    - "Nobody ever notices me. It's time that was some use."
    - "Deep breath. I can apologise afterwards."
  distract:
    - "Sorry, {name}, is that meant to be smoking? Behind you?"
    - "I don't want to worry you, but it's got a lot of legs. Up there."
    - "Um. I think somebody's waving at you. It's never me."
  din:
    - "Excuse me! Everyone! Please look at me! Oh, it's worse than I thought!"
    - "Sorry! Sorry about this noise! There's more!"
  brawl:
    - "I have been sorry all my life, {name}, and now it's your turn."
    - "I'm going to hit you. Is now convenient?"
  leave:
    - "I'll just slip off. Please don't turn round, anyone."
    - "Goodbye. I was here, by the way."
  errand:
    - "I'm just going to {place}, if nobody's using it."
    - "I'll be in {place}. You needn't remember that."
    - "Sorry, could I squeeze by? Only as far as {place}."
  serve:
    - "I got you this. You needn't drink it, or talk to me."
    - "It's for you, {name}. I practised ordering it."
    - "You looked thirsty. Not in a bad way. Oh, please just take it."
    - "Here. It was fuller, but somebody coughed near me."
  lock:
    - "It was open. I'm only shutting it. Please, somebody see that I'm only shutting it."
    - "There. I couldn't have sat still, with it gaping like that."
  frisk:
    - "Sorry. Cold hands. Sorry. Other pocket. Sorry."
    - "Please stand still, {name}. One of us ought to, and I can't."
  gift:
    - "I thought you might like {item}. I've been thinking it for some time."
    - "Um, {item}. For you. You can hate it once I've looked away."
  ask.news:
    - "Sorry, has anything happened? I'd like to worry about the right thing."
    - "Is there any news, {name}? Could you start with whether it's my fault?"
    - "I don't suppose you've heard anything? It's fine if it's private. Or loud."
    - "Is everything all right? People have been breathing differently."
    - "Have I missed something? I was facing the wall for a bit."
  ask.about:
    - "Sorry to bother you. It's about {topic}. That's as far as I rehearsed."
    - "Should I be worried about {topic}? I am, I'd just like to know if I should."
    - "Could I ask about {topic}, {name}? I can come back. Or not."
    - "A friend was wondering about {topic}. It's me. I'm the friend."
    - "You wouldn't know anything about {topic}? No. Sorry. Would you, though?"
  accuse:
    - "Excuse me. No, I will not speak up, you will all be quiet. {claim}."
    - "I'm so sorry, everyone, but {claim}, and I shan't take it back."
  plead.help:
    - "Could you be looked at for a minute, {name}? I'd pay. I know what I'm asking."
    - "I need a commotion, and I haven't got one in me. You'd get a share."
  plead.give:
    - "I'd like {item}, please. I'm shaking, but I'm not leaving."
    - "Sorry, I think you should give me {item}. Now, if that's not too soon."
  plead.desist:
    - "Please leave the gem, {name}. I've thought of eleven ways it goes wrong."
    - "If I've noticed what you're planning, so will somebody who can shout."
  plead.hush:
    - "Could you not have seen that? Most people manage it with me."
    - "Please don't tell, {name}. I'll be punishing myself for years, it's all arranged."
  plead.trust:
    - "Would you like to be friends? It's very little work. I mostly nod."
    - "I'm less frightened near you, {name}. I thought you should know."
  tell.saw:
    - "{claim}. Sorry. I do notice things."
    - "I checked three times, hoping not, but {claim}."
    - "{claim}. I'm not sure of much, but I'm sure of that."
    - "People forget I'm there, you see. So I know that {claim}."
    - "Um. {claim}. Please don't make me say it louder."
  tell.heard:
    - "{claim}, according to {teller}. I didn't like to argue."
    - "I gather from {teller} that {claim}. I was trying to get past at the time."
    - "It was {teller} who said it, not me, but {claim}."
    - "{claim}. That's from {teller}, so please be cross in that direction."
    - "I hope {teller} won't mind. Oh, they will. {claim}."
  tell.guess:
    - "I'm probably wrong, I usually hope so, but I think {claim}."
    - "{claim}? Possibly? You can pretend I coughed."
    - "I've a horrid feeling that {claim}. Separate from my usual one."
    - "It's only lots of little things, but they add up: {claim}."
  tell.secret:
    - "{claim}. Oh, I wish I could put that back."
    - "I never asked to know this, I was just behind a coat. {claim}."
    - "Please be nice to them about it, but {claim}."
    - "{claim}. I'll be awake about telling you until spring."
  tell.own:
    - "{claim}. I'll understand if you'd like to sit somewhere else."
    - "The truth is, {claim}. Is the floor going to open, do you think?"
    - "{claim}. I've only ever said that to a pillow."
    - "All right. {claim}. And I'm not sorry. I am. Sorry."
  tell.where:
    - "{claim}, I think. I like to know what's where, in case of running."
    - "Um, {claim}. Was that what you wanted? Can I stop?"
    - "{claim}. I wasn't spying, I just look away a lot, and things are there."
    - "If it helps, {claim}. If it doesn't, sorry."
  about.self:
    - "Me? Oh, there's no need. Do somebody else."
    - "I only came in to ask the way, and then it seemed rude to leave."
    - "I was told to get out more. Is this enough, do you think?"
  about.you:
    - "You look at the exits nearly as often as I do, {name}. Different reasons, I think."
    - "You're quite alarming. But so is bread, when it's sudden."
  about.foe:
    - "I'm sure it's me, not {topic}. No. Actually, it isn't me."
    - "I've stopped saying sorry to {topic}. I don't know if it's been noticed."
  about.theft:
    - "I don't know anything, and I still feel as though I did it."
    - "It's gone, and everybody's started looking at everybody. Even me."
  shrug:
    - "{topic}? Oh no. Was I meant to have prepared?"
    - "I don't know about {topic}. I'll think of something at four in the morning."
    - "Sorry, nothing on {topic}. Please don't be disappointed where I can see."
    - "I nearly asked somebody about {topic} once."
    - "I hadn't even started worrying about {topic}. Thank you. I'll add it."
  no-news:
    - "Nothing. Sorry. I could go away, if that would help?"
    - "No news. It's very quiet. I don't like that either."
    - "Somebody said mind your back, and I've been minding it ever since. That's all."
    - "Nothing new, {name}. Just the same dread, really."
    - "I did have something, but you looked at me and it went."
  cold:
    - "I'd rather not talk to you. And I notice I'm not sorry."
    - "No, thank you. To all of it."
  hello:
    - "Oh! Hello. Sorry. Am I in your way?"
    - "Hello, {name}. Very well, thank you. Oh, you hadn't asked."
    - "Me? Sorry, I usually check behind me first. Hello."
    - "Good evening. I had a second sentence, but it's gone."
    - "Hello. That wasn't a scream, it's just how I start."
  chat:
    - "Yes. Or no, if you'd prefer."
    - "Oh, is it my turn? Sorry. Um. Weather."
    - "I do agree. I'll work out what with on the way home."
    - "That's nice, {name}. Was it? I hope that was the right face."
    - "This is going quite well, isn't it? For a conversation?"
  gestured:
    - "Was that at me? I've done one back now. Oh, I hope it was."
    - "Oh no. Is that a signal? I wasn't given the list."
    - "I did nod, {name}. It may have got lost in the trembling."
  heard.apology:
    - "Oh, no, I'm sorry. Sorry. You were first."
    - "For me? I've only ever seen them from the other side."
    - "It's quite all right, {name}. I'd assumed it was my fault."
  heard.compliment:
    - "Oh. Um. Happy birthday. No, that's not the one."
    - "That's very kind. Were you thinking of somebody taller?"
    - "Thank you, {name}. Could you look away while I have it?"
  heard.insult:
    - "Yes, I'd wondered about that. Most nights."
    - "Oh. I'll have a very sharp answer to that in about a fortnight."
    - "That was a bit unkind, {name}. Sorry. But it was, a bit."
  heard.threat:
    - "Could you say what, exactly? Otherwise I'll imagine all of them."
    - "Oh dear. Will it be soon? Only I'm not good at waiting rooms."
    - "There's no need, {name}. I was frightened when you said hello. Before, really."
  pumped:
    - "Sorry, could we stop a moment? I've forgotten how swallowing goes."
    - "Is this a test? I've had this dream, only with fewer clothes."
    - "That's rather a lot of questions, {name}. I'd only braced for one."
  heard:
    - "Oh dear. I knew there was something. I'd been feeling sick on spec."
    - "Oh. Does knowing that make me involved?"
    - "That would explain the way everybody's been standing."
    - "Thank you, {name}. I'll just go quietly grey, if that's all right."
    - "Oh no. And I'd very nearly unclenched."
  heard.known:
    - "I did know. Sorry. I should have stopped you, you were doing so well."
    - "Yes. I've been worrying about it for a while now."
    - "I know. I did say, but somebody moved a chair."
    - "Oh! Gosh! No, sorry, I can't act. I'd heard."
  heard.doubt:
    - "I'm sure you're right. It's only that it isn't true."
    - "Sorry, but that doesn't quite fit. I've been keeping track, you see."
    - "Mm. That's the noise I make instead of arguing."
    - "I don't think so, {name}. Oh, my heart. But I don't."
    - "Could you possibly be mistaken? On purpose, even?"
  heard.secret:
    - "Oh, the poor thing. Now I shan't know where to look. I didn't before."
    - "It's safe with me. Nobody's ever let me finish a sentence."
    - "So other people have them too? Oh, that's rather a comfort."
    - "I wish you hadn't. I'm going to blush on their behalf all night."
  heard.own-secret:
    - "Oh. I've dreamt this. Next my teeth fall out."
    - "Please. Not so loud. Not even that loud."
    - "Is there a cupboard I could be in?"
    - "Yes. That's mine. And it was unkind of you to bring it here."
  accused.guilty:
    - "I always look like this! You can't go by how I look!"
    - "Sorry! I mean, no. That was a general sorry."
  accused.innocent:
    - "Me? I once walked nine miles to return a spoon."
    - "No. I apologise for a great many things, but I did not do that."
  noted:
    - "{suspect}? Oh dear. And I held a door for them."
    - "I had wondered about {suspect}. I thought it was just me being frightened of people."
  unknown:
    - "{subject}? I don't know. Sorry. I was hoping you'd pick somebody with their hand up."
    - "{subject}? Oh, I've no idea. Is it something I should be avoiding?"
    - "{subject}? I think they did that the day I was hiding in the coats."
  unknown.self:
    - "{subject}? Me? I don't know. I've never liked to bother myself."
    - "{subject}? Oh, that's a personal one. I've gone blank right down to the knees."
    - "{subject}? I couldn't say. Just put whatever most people put."
  where.unknown:
    - "I don't know where to look for {topic}. Sorry. I mostly cover the floor."
  guarded:
    - "I do know, only, sorry, I don't know you. Not yet. Sorry."
    - "I might be able to say, if I were surer of you, {name}."
  where.secret:
    - "I'd rather not say where, about {topic}. Please don't ask twice, it works."
  suspect.none:
    - "Oh, I couldn't name anyone. I did suspect myself for a bit."
  again:
    - "{subject}? It's still only what I said. Did I get it wrong the first time?"
  enquire.business:
    - "Would it be awful to ask what brings you here? It isn't me, is it?"
  enquire.trade:
    - "Um, what do you do, {name}? Is it anything sudden?"
  enquire.origin:
    - "Where are you from, if that's not prying? Is it quiet there?"
  enquired.business:
    - "Oh, you're here {answer}. It must be nice, being somewhere on purpose."
  enquired.trade:
    - "You're {answer}? Gosh. And people just come up and speak to you?"
  enquired.origin:
    - "From {answer}. I nearly went there once, but somebody was in the gateway."
  enquired.name:
    - "{answer}. That's nice. I'll practise it a bit before I use it."
  recall.business:
    - "You said you were here {answer}. I do hope I'm not holding it up."
  recall.trade:
    - "You're {answer}, aren't you? I've been working up a remark about it. That was it."
  recall.origin:
    - "I've been worrying about you getting back to {answer}, {name}. I had a gap."
  contradiction:
    - "Sorry, I thought you said {before}, and now it's {after}. It's probably my ears."
  overheard:
    - "Um. That's me you're asking about. I'm just here. I have been for ages."
  deal.offer:
    - "I've a sort of offer, {name}. You can say no. I've rehearsed for no."
  deal.yes:
    - "Yes, all right. Must we shake on it? Only mine's a bit damp."
  deal.yes.share:
    - "Half? Oh dear. All right. Could I have the half that's less stolen?"
  deal.yes.threat:
    - "I'll do it. Please don't tell. It's almost a relief, I've always expected one of you."
  deal.counter:
    - "It's very nearly... Would you be cross if I haggled? Only a small one."
  deal.no.price:
    - "Sorry, it isn't quite enough. Not for the amount I'd lie awake."
  deal.no.duty:
    - "I can't. It's just what I'm here not to do, and it took me so long to come in."
  deal.no.trust:
    - "I'd rather not, {name}. Everyone makes me nervous, but with you there are reasons."
  deal.no.unable:
    - "I couldn't manage that. I'd only say yes and then have to move abroad."
  deal.no.threat:
    - "No. Tell them. I've imagined it so often, it can't be as good."
  deal.sealed:
    - "You will? Oh. I hadn't prepared anything past this bit."
  deal.spurned:
    - "No, quite right. Sorry. I'll just think about this for eleven years."
  deal.promised:
    - "You promise? And I don't have to do anything? I might apologise anyway."
  deal.call:
    - "Sorry, {name}, it's now. The thing you said. If it's convenient."
  deal.dodge:
    - "Oh, is it now? Only my legs have said they'd rather not."
  deal.kept:
    - "You really did it. And I'd got all ready to say it didn't matter."
  deal.wronged:
    - "You did promise, {name}. I'm very angry. This is it, this is what it looks like."
  deal.betray:
    - "{claim}! I'm sorry! I was being looked at!"
  deal.alibi:
    - "I swear that {claim}. I always shake like this, you can ask anyone."
  yes.trust:
    - "Oh. You mean it. Sorry, I've nothing ready for when it goes well."
    - "I like you, {name}. Please don't do anything sudden about it."
  yes.confide:
    - "Could you look at something else while I say this?"
    - "All right. I'll say it very fast, and then I may lie down."
  yes.help:
    - "With people looking? Oh, help. Yes. Yes, all right."
    - "I'll do it. I've had a scream saved up since I was six."
  yes.hush:
    - "I shan't say anything, {name}. It's what I was going to do anyway, about everything."
    - "Keep quiet? Oh, thank goodness. Something I'm good at."
  yes.desist:
    - "Oh, thank you. I've been hoping all night that somebody would stop me."
    - "You're right. I can't even take the last biscuit."
  yes.pay:
    - "Here. Is it enough? Sorry it's warm, I've been clutching it."
    - "Take it. I'd only have had to go into a shop."
  yes.give:
    - "Yes, have {item}. It's been such a responsibility."
    - "Here, take {item}. Sorry about the damp, that's nerves."
  yes.open:
    - "All right. If it creaks, I'm going to faint, so stand ready."
    - "I'll open it. Could you say it was your idea, in writing?"
  yes.go:
    - "In {place}? By myself? Right. Yes. If I'm not back, don't make a fuss."
    - "I'll go to {place}. It can't be worse than what I'm imagining."
  yes.peace:
    - "Oh, yes, please. Avoiding {other} has been so much walking."
    - "I'll forgive {other}. I'm not sure they knew we'd quarrelled."
  no:
    - "I'd rather not. Sorry. I'd really very much rather not."
    - "No. Oh, is that what it feels like?"
    - "Would it be all right if I didn't?"
    - "I can't, {name}. I'll feel dreadful about it, if that's any use."
    - "Um, no. I know it sounds like a wobbly no, but it's load-bearing."
  no.trust:
    - "You're being very nice. What's going to happen to me?"
    - "Sorry, {name}. Your smile stops when you think I've looked down."
  no.desist:
    - "I'm not planning anything. This is just how I tremble."
    - "No. I've backed out of everything else I ever started."
  no.pay:
    - "Sorry, I need it. It's my running-away money."
    - "I'd rather not. I'm still paying the last person I couldn't say no to."
  no.peace:
    - "No. I always say it's fine, and with {other} it isn't."
    - "I'd like {other} to say sorry first. Just to hear how it sounds from outside."
  cowed:
    - "Yes! Of course! You could have done that with half as much."
    - "All right. Sorry. Thank you. I don't know why I said thank you."
  defiant:
    - "I'm frightened of everything, {name}. You'll have to join the queue."
    - "No. Those are only my knees. The rest of me is staying."
  unfooled:
    - "Sorry, but you touch your ear when you do that. The lying."
    - "I'm nervous, {name}. People do confuse it with stupid."
  thanks:
    - "Oh! {item}. For me? Are you sure you've got the right person?"
    - "Thank you for {item}. I'll worry about what to give you back."
  thanks.price:
    - "Oh. That's just what I needed, and I'd never have dared ask."
    - "You noticed. Nobody notices. Anything you need, {name}, even if it's outdoors."
  thanks.treasure:
    - "Oh no. Oh, it's beautiful. Oh no."
    - "The gem? But people look at whoever's holding this!"
  thanks.coins:
    - "Oh, I couldn't. Well, I can't hand it back, that's worse. Thank you."
    - "For me? Was it to go away? I don't mind."
  thanks.drink:
    - "Oh, thank you. I've been trying to catch Bob's eye since I arrived."
    - "For me? I'll sip it. If I get loud, you may have to lean in."
    - "That's kind, {name}. Now I've something to do with my hands."
    - "Cheers. Sorry, was that too much?"
    - "Thank you. They say there's courage in it. How far down?"
  diverted:
    - "What was that? Is it coming this way?"
    - "Oh no, what? Where? I knew it would be something!"
    - "I can't look. I'm looking. Oh, I'm looking."
    - "Was that me? Did I do that?"
    - "Eep. Sorry. What's happening over there?"
  undiverted:
    - "Sorry, I'd rather keep watching the thing I'm already afraid of."
    - "I jump at everything, and I didn't jump at that. Odd, isn't it?"
    - "It's very good. It's just that it seems meant to make me look."
    - "I've already checked over there. Eleven times."
  caught.lock:
    - "Sorry, {name}, I don't think that's your lock."
    - "Um. I can see you at the case. I did try not to."
  caught.theft:
    - "Let go of {item}, {name}. Oh. That came out quite firm."
    - "Excuse me. Sorry. You seem to be stealing {item}."
  caught.pocket:
    - "Sorry, {name}, but your hand's in somebody. In their pocket, I mean."
    - "That isn't your pocket. I've been hoping it was for several seconds."
  caught.mug:
    - "Don't drink that! Sorry. But {name} put something in it."
    - "I saw that go in the cup, {name}. I always watch cups."
  caught.deed:
    - "I didn't see that! I did, though. Oh, no."
    - "Please don't have done that, {name}."
  hit:
    - "Ow! Sorry! Was my face in the way?"
    - "Ow. Oh. Is that all it is? I've been dreading that for years."
  frisked.clean:
    - "Nothing? Oh, thank goodness. I'd started to think I had."
    - "May I put my arms down? It's all right if not."
  frisked.found:
    - "Oh. Yes. I've been trying to find a moment to mention that."
    - "I'm so sorry. It's almost a relief, it was like carrying a bell."
  excuse:
    - "Sorry! I was looking for somewhere to be out of the way."
    - "I was hiding, and this happened to be where my hands hid."
    - "I came over faint, and steadied myself on the worst possible thing."
  flop:
    - "Never mind. I'll just think about that every night until I die."
    - "Sorry. That was it. That was the whole thing."
    - "It went better with the mirror. Though the mirror wasn't keen."
  pleased:
    - "Oh. It worked. What do people do now?"
    - "I did that. Me. I'd like to sit down, triumphantly."
  saw.brawl:
    - "Oh, please don't. I'll be under here if anybody needs apologising to."
    - "Stop it! Oh, good, nobody heard."
  saw.din:
    - "On purpose? With everybody looking? How do they bear it?"
    - "Oh, my nerves. I'd only just got them lying down."
  saw.dark:
    - "Oh. Nobody can see me. This is rather nice."
    - "Sorry, whoever that was. Sorry. Oh, it's a stool."
  saw.alarm:
    - "It's gone? Oh no. I'm going to blush, and it won't mean anything!"
    - "The gem! I knew something awful would happen. I always do, but still."
  saw.judge:
    - "It's the captain. How do innocent people stand? Is it like this?"
    - "Oh, the watch. Please stop me if I start confessing to things."
  saw.arrest:
    - "Oh, in front of everybody. That's the part I couldn't bear."
    - "Please mind their head, Captain. I mean it. Mind it."
  mull.theft:
    - "Somebody here is more nervous than I am. It's never happened before."
    - "I keep going over where everybody was standing. I do anyway, but now it matters."
  mull.late:
    - "Nearly midnight. I've been about to leave since I came in."
    - "It's almost closing. I'd better start working up to goodnight."
  mull.stranger:
    - "Sorry, {name}. The wizard does visions, for three coins. I daren't, but you could."
    - "You could ask people about the gem. You look as if you can start conversations."
    - "Somebody ought to search the attic. I was rather hoping somebody was you."
    - "People soften if you buy them a drink. I've watched it done."
    - "If you're not busy, the cellar wants searching. Take the lantern. Please don't take me."
  about.homie:
    - "Homie looks at everything except the gem. It's how I don't look at dogs."
    - "He makes no noise when he walks, Homie. I'd love to ask how."
  about.bob:
    - "Bob noticed me straight away. It was very upsetting. He was lovely about it."
    - "Bob isn't really polishing that glass. He's looking in it."
  about.wza:
    - "WZA reads minds, for three coins. I've been thinking sorry at him, just in case."
    - "The wizard said it's all right before I'd knocked anything over. Then I did."
  about.tansy:
    - "I like Tansy. You only have to say hello, and she does the rest."
    - "The cook knows everything about everyone. I've been eating very quietly."
  about.brack:
    - "They say the captain only wants what you saw yourself. I'm afraid that's rather a lot."
    - "I'm sure Brack's very fair. I'd still confess if she asked me the time."
  about.gem:
    - "Poor thing. Shut in there, with everybody staring."
    - "It's lovely, the gem. People go very still near it, have you noticed?"
  about.key:
    - "Bob has a key somewhere. The cook might know. Please don't say I wondered."
  about.case:
    - "Glass on every side and a lock. I approve of the lock."
  about.ladle:
    - "If you bang that ladle, everybody looks at you. I can't think why it's left out."
  about.lantern:
    - "You'd want the lantern for the cellar. If it goes out, so does the whole bar."
  about.mushroom:
    - "I've heard they make you drowsy, in a drink. I keep my hand over mine."
  about.tome:
    - "They say it shows you the future. I do that myself, at night, without a book."
  about.cellar:
    - "It's dark, and nobody can see you. I'm torn. You'd need the lantern to find anything."
  about.attic:
    - "It's full of things nobody came back for. I think I'd get on there."
  about.garden:
    - "You can leave over the garden wall without saying goodbye. I look these things up."
  about.bar:
    - "You have to call out what you want, at the bar. In front of people."
  about.hearth:
    - "You can hear the whole bar from the hearth. I didn't mean to. Sorry."
  about.door:
    - "Once you go out, that's it for the night. I find that very soothing."
