words: [cheerful, cheery, optimistic, warm, eager, friendly, happy, jolly, jovial, merry, sunny, bubbly, enthusiastic, upbeat, kind, hopeful, exuberant, excitable, outgoing, energetic, curious, hearty, playful, caring, loving, affectionate, sweet, helpful, lively, genial, compassionate]
secrets:
  - { name: birthday, text: "[have] a birthday in every town, for the singing" }
  - { name: shed, text: "[go] into a shed once a year and [scream] for an hour" }
  - { name: penfriend, text: "[have] written weekly for nine years to a penfriend who asked {who.them} to stop" }
fear: "[dread] throwing a party to which nobody comes"
voice:
  signal:
    - "Well, what's the worst that could happen? And even that sounds interesting!"
    - "Ooh, butterflies! Hello, you lot. Here we go."
    - "I've a wonderful feeling about nothing in particular."
  distract:
    - "Look, {name}, a rainbow! Indoors! At night! Keep looking, it's shy!"
    - "Behind you! I think somebody's bringing a cake!"
    - "Oh, you must see that cobweb. No, higher. Isn't she clever?"
  din:
    - "Everybody! Look at me! I've never tried this before!"
    - "Three cheers for absolutely everything! Hip hip!"
  brawl:
    - "Put them up, {name}! We'll be such friends after this!"
    - "I'm going to thump you now, and I think we'll both grow from it!"
  leave:
    - "Goodbye, all! Best night of my life, and that's six in a row!"
    - "Off I go! Oh, good, weather!"
  errand:
    - "I'm off to {place}! I hear wonderful things."
    - "Just going to {place}. Think how nice it'll be when I'm back!"
    - "A trip to {place}! And people say you need money to travel."
  serve:
    - "This is for you, {name}, for having that face!"
    - "Have a drink! I'm celebrating. I'll find out what."
    - "Here! It starts completely full, and later it's half full. It's all good news!"
    - "My round! I love saying that. It's like having a kingdom."
  lock:
    - "Open! What luck, I love shutting things."
    - "There, all tucked in. Somebody must have been giving it an airing."
  frisk:
    - "Arms out, {name}! It's a hug, with a purpose!"
    - "Ooh, a lucky dip! I do hope I lose."
  gift:
    - "Surprise! Have {item}! Oh, do the face again."
    - "I saw {item} and thought of you, {name}. I do that with most things."
  ask.news:
    - "What's the good news, {name}? Or the bad, I can work with either."
    - "What have I missed? I love missing things, you get told them!"
    - "Tell me the best thing that's happened since supper."
    - "Anything exciting? I should warn you, I'm easily excited."
    - "How's your night going? Start at the beginning, I've cleared my evening."
  ask.about:
    - "Tell me about {topic}! I'm ready to be thrilled."
    - "What's your favourite thing about {topic}, {name}? Top three, if it's hard."
    - "Do you know about {topic}? I don't, much, so it's all still to come!"
    - "I've just taken up {topic} as an interest. Where does one start?"
    - "You look as if you'd be marvellous on {topic}. Go on!"
  accuse:
    - "Good news, everyone, I've solved it! {claim}!"
    - "{claim}! And I'm sure there's a lovely reason!"
  plead.help:
    - "Would you make a huge scene, {name}? You'd be so good, and there's a share in it!"
    - "How would you like to be the centre of attention, and paid?"
  plead.give:
    - "I'll take {item}, please! Think how light you'll feel!"
    - "Here's a fun game, {name}: you hand me {item}. That's the whole game!"
  plead.desist:
    - "Leave the gem, {name}. You've so much going for you, like being outdoors!"
    - "What if you didn't steal it, and we all had toast?"
  plead.hush:
    - "Let's make that our secret, {name}! I've always wanted us to have one."
    - "Could you forget that? It'll leave room for something nicer."
  plead.trust:
    - "Shall we be friends, {name}? I've already started, but do catch up."
    - "I've a vacancy for a best friend! Well, I've made one. There are forty now."
  tell.saw:
    - "{claim}! Really and truly! Isn't life full?"
    - "{claim}, and I was lucky enough to notice!"
    - "You'll love this, it's a fact: {claim}!"
    - "{claim}, cross my heart! I love crossing my heart."
    - "What a night for knowing things! {claim}!"
  tell.heard:
    - "{claim}! I got that from {teller}, who tells things beautifully."
    - "According to {teller}, {claim}. Wasn't it nice of them to include me?"
    - "I've been chatting to {teller}, and guess what? {claim}!"
    - "{claim}, going by {teller}, and I believe everyone!"
    - "Here's a present from {teller}, barely used: {claim}."
  tell.guess:
    - "I think {claim}! And I'm due to be right about something."
    - "{claim}, maybe? If not, what a nice surprise!"
    - "I've had a hunch! My first! It says {claim}."
    - "My guess is {claim}, and no evidence at all to spoil it!"
  tell.secret:
    - "{claim}! Doesn't it make you like them more?"
    - "It's a secret, so do enjoy it quietly: {claim}!"
    - "{claim}. They're too modest to mention it."
    - "A trouble shared is a trouble halved, so I'm helping: {claim}."
  tell.own:
    - "{claim}! Oh, that's lovely, it's like taking off a boot."
    - "Fun fact about me: {claim}. Well, fact."
    - "{claim}. And look, you're still here!"
    - "The thing is, {claim}. So there's heaps of room to improve!"
  tell.where:
    - "{claim}! Oh, I do love being useful."
    - "Happy to help! {claim}!"
    - "{claim}, last I knew. Isn't it fun, keeping up?"
    - "You've come to the right person, and that never happens! {claim}."
  about.self:
    - "Me? Born lucky! Shipwrecked twice, and met such nice people both times."
    - "My house fell down, so I'm seeing the world!"
    - "I wake up every morning and think, ooh, another one!"
  about.you:
    - "You're one of my favourite people, {name}, and I've only scratched the surface."
    - "I think you're going to do something enormous. I'll visit, whatever it is!"
  about.foe:
    - "I'm sure there's a wonderful side to {topic}. It's facing the wall just now."
    - "I'm learning so much about patience from {topic}!"
  about.theft:
    - "No idea! But wherever it is, somebody's having a marvellous evening."
    - "It's not lost, it's just about to be found for a while."
  shrug:
    - "{topic}? Not a clue! Isn't it nice there's still so much to learn?"
    - "I know nothing about {topic}, but I'm in favour!"
    - "Ooh, {topic}! No. But what a good question!"
    - "Nothing on {topic}, {name}. Let's both find out, and race back!"
    - "You're the first person ever to ask me about {topic}. I'm honoured, and useless!"
  no-news:
    - "Nothing at all! So it's all still to happen!"
    - "No news, and you know what they say that is!"
    - "I found a warm bit of floor earlier. That's the headline."
    - "Not a thing, {name}, but being asked has made my night."
    - "Well, you've just spoken to me! Though I suppose you'd heard."
  cold:
    - "I'm not talking to you, and I hope you have a fairly nice evening."
    - "I'm going to like you again one day. I'm looking forward to it. Goodbye."
  hello:
    - "{name}! Oh, good, I was hoping it'd be you!"
    - "Hello! Isn't this a wonderful place? It's got a ceiling and everything!"
    - "Hello, hello! That's two, you can keep one for later."
    - "Good evening! It is, isn't it? I hadn't even exaggerated!"
    - "Oh, hooray, a person!"
  chat:
    - "Yes! Oh, I'm so glad somebody's finally said it."
    - "I didn't follow that at all, and I loved every minute."
    - "Isn't talking good? You say a thing, and then I get a go!"
    - "You should write these down, {name}. I'd buy two."
    - "That reminds me of the time I fell down a well. Happy days!"
  gestured:
    - "Ooh, are we doing signals? I'll do all of mine, and you pick!"
    - "I don't know what that meant, {name}, but yes!"
    - "Was that for me? I'll take it, even if it was for somebody behind!"
  heard.apology:
    - "Forgiven! I did it in advance, to save time."
    - "Oh, what a lovely sorry! It was worth it just for that."
    - "That's all right, {name}! Now we've been through something together!"
  heard.compliment:
    - "Oh, thank you! Stay there, I've eleven for you."
    - "Do you think so? I'd been hoping it was true of somebody!"
    - "Oh, {name}! And I was already happy! Where am I going to put it?"
  heard.insult:
    - "Ouch! And you made that up specially for me?"
    - "Oh, that's much milder than the last one! Word must be getting round."
    - "Somebody's missed their supper! Never mind, {name}, I'll like you till it passes."
  heard.threat:
    - "Ooh, something's going to happen to me! Don't say what, you'll spoil it."
    - "You're making plans, {name}, and I'm in them!"
    - "Gosh, how ominous! Have you tried it with a candle under your chin?"
  pumped:
    - "So many questions! Let me finish enjoying the last one."
    - "Ooh, I've run out! That's never happened! Come back when I've filled up."
    - "Save some for later, {name}! Then we'll both have something to look forward to."
  heard:
    - "No! Really? And to think I nearly stayed in!"
    - "Oh, how exciting! Or awful! Either way, thank you!"
    - "Goodness! Aren't people busy?"
    - "And you chose me to tell, {name}! I shall treasure it."
    - "Well, that's one more thing I know. They're really adding up!"
  heard.known:
    - "I know! Now we've something in common!"
    - "Yes! Oh, it's even better the second time."
    - "I had heard, but you do it with so much more feeling."
    - "Snap! Aren't we well informed?"
  heard.doubt:
    - "What an imagination, {name}! You must never lose that."
    - "I don't believe a word, but I had a lovely time."
    - "Oh, well done, that was nearly likely!"
    - "No, but wouldn't it be fun if it were?"
    - "Even I don't believe that! So there is a limit. How interesting!"
  heard.secret:
    - "Oh, bless them! I'm going to smile at them so hard."
    - "A secret! For me? And I didn't get you anything!"
    - "Hidden depths! I knew there'd be some, there always are."
    - "Oh, the poor dear. Still, what a talking point!"
  heard.own-secret:
    - "Oh! You've been taking an interest in me! How... lovely."
    - "Ha! Yes! That's out, then! I'm still smiling, aren't I? I can't feel it."
    - "Well, that saves me ever finding the right moment!"
    - "Oh, good, I was wondering what the worst feeling was."
  accused.guilty:
    - "Me? What a fun idea! Let's think of some other people too!"
    - "Gosh, you're clever! Wrong, I mean. Clever and wrong. Is it warm in here?"
  accused.innocent:
    - "A suspect! Me! I didn't do it, but thank you for thinking I could!"
    - "Oh, you'll laugh so much when you find out it wasn't me."
  noted:
    - "{suspect}? Well! It's always nice to see somebody show initiative."
    - "Oh, not {suspect}! Still, what a chance to turn over a new leaf."
  unknown:
    - "{subject}? I've no idea! And I'd thought I was running out of things to wonder about!"
    - "{subject}? Ooh! Don't know the first thing, and the first thing's always the best!"
    - "{subject}? You've stumped me! And so neatly, I hardly felt it."
  unknown.self:
    - "{subject}? Me? I've never checked! There's more to me than I thought!"
    - "{subject}? Do you know, I can't say! I hope it turns out to be something nice."
    - "{subject}? I haven't an answer, but fancy being asked! It's like being famous."
  where.unknown:
    - "I've no idea where to find {topic}! So it could be anywhere, and I love anywhere!"
  guarded:
    - "Ooh, I do know that one! But it's for friends, and we've only just started."
    - "I'd love to tell you, {name}. Be nice to me a bit longer and I expect I shall."
  where.secret:
    - "Ooh, {topic}! I'm not telling! I shan't even say warmer or colder."
  suspect.none:
    - "Nobody! I keep starting to suspect people, and then they smile."
  again:
    - "{subject}? Again? Same answer, but it's becoming our little tradition!"
  enquire.business:
    - "What brings you here, {name}, and how can I thank it?"
  enquire.trade:
    - "What do you do for a living, {name}, and may I come and watch?"
  enquire.origin:
    - "Where are you from, {name}, and have they any more like you?"
  enquired.business:
    - "You're here {answer}! And you got me thrown in!"
  enquired.trade:
    - "You're {answer}? I've always wanted to meet one, as of just now!"
  enquired.origin:
    - "From {answer}! How they must be missing you!"
  enquired.name:
    - "{answer}! Oh, it suits you! What luck they picked that one!"
  recall.business:
    - "You're here {answer}, aren't you? I've had my fingers crossed so long they've set!"
  recall.trade:
    - "I keep remembering you're {answer}, {name}, and being proud all over again!"
  recall.origin:
    - "I've decided to go on holiday to {answer}, {name}! I'll say you sent me!"
  contradiction:
    - "First it was {before}, and now it's {after}! Two stories, and I only asked for one!"
  overheard:
    - "Ooh, that's me you're asking about! Can I help? I was there for all of it!"
  deal.offer:
    - "Psst, {name}! I've had an idea, and there's room in it for two!"
  deal.yes:
    - "It's a deal! Do we shake hands? Can we do both hands?"
  deal.yes.share:
    - "Half! Oh, I love sharing. It hardly counts as stealing if you share!"
  deal.yes.threat:
    - "Blackmail! Well, all right. It's nice to have something worth hushing up."
  deal.counter:
    - "Ooh, nearly! And I know just what would make it perfect!"
  deal.no.price:
    - "Not for that! But what a start! You've so much room to go up!"
  deal.no.duty:
    - "Oh, but that's the exact opposite of what I came for! What are the chances? No!"
  deal.no.trust:
    - "I think you'd diddle me, {name}! Beautifully, I'm sure, but no."
  deal.no.unable:
    - "I'd love to, and I can't! Even I don't think I can, and I think everything!"
  deal.no.threat:
    - "No, you go ahead and tell them! I've been wanting something to break the ice."
  deal.sealed:
    - "You will? Hooray! We must do something for the anniversary!"
  deal.spurned:
    - "Never mind! That's a whole offer I've still got, hardly worn!"
  deal.promised:
    - "A promise, for nothing? Oh, {name}! I'll start looking forward at once!"
  deal.call:
    - "It's time, {name}! Your big moment! I'll try not to clap."
  deal.dodge:
    - "I did say that, didn't I? But you're so enjoying the wait, I'd hate to spoil it!"
  deal.kept:
    - "You did it! I said you would, {name}, and people were so pitying!"
  deal.wronged:
    - "But you promised, {name}. Oh. Give me a minute, I can't find the bright side."
  deal.betray:
    - "{claim}! Sorry, partner! I'll visit every week, with buns!"
  deal.alibi:
    - "I swear that {claim}! Ooh, that was fun. Is there anything else to swear?"
  yes.trust:
    - "I liked you already, {name}, and now I've had to build an extension."
    - "Friends! I knew it! I'll need your birthday."
  yes.confide:
    - "Ooh, are we confiding? Me first!"
    - "I've one thing that isn't marvellous. Would you like to see it?"
  yes.help:
    - "A diversion! People usually ask me to stop!"
    - "Yes! I'm in a plan! I've never been in a plan!"
  yes.hush:
    - "Not a peep, {name}! I'll just beam at you knowingly from time to time."
    - "Forgotten! I'm wonderful at forgetting, it's how I stay like this."
  yes.desist:
    - "You're right! And think of all the prison I've just saved!"
    - "I'll leave it, then. The real treasure was being talked out of it."
  yes.pay:
    - "Here you are! It'll be so nice for it to get out and meet people."
    - "Take it! I always find more. Well, I found some once."
  yes.give:
    - "Have {item}! We had a wonderful time together."
    - "Of course! I was only keeping {item} warm for somebody."
  yes.open:
    - "Ooh, yes, let's! It's like a present with windows!"
    - "Open it? I thought nobody would ever ask!"
  yes.go:
    - "Something's up in {place}? And I get to go? Hooray!"
    - "To {place}! I hope it's a small fire, they're so cosy."
  yes.peace:
    - "Oh, thank goodness. I've been dying to wave at {other}."
    - "Make up with {other}? That's the best bit of falling out!"
  no:
    - "No! But do keep asking me things, it's lovely."
    - "What a super idea! I shan't, though."
    - "I'm going to say no, {name}, and I just know you'll bounce back."
    - "Not a chance! Oh, I've always wanted to say that."
    - "No, but think how pleased you'll be when somebody says yes!"
  no.trust:
    - "That was lovely! It didn't work, but it was lovely."
    - "I like you the normal amount, {name}. For me that's rather a snub."
  no.desist:
    - "Give up? But whatever it isn't is going so well!"
    - "I never give up! It's been remarked on by several magistrates."
  no.pay:
    - "No money, but you can have all the encouragement you can carry!"
    - "I shan't, {name}. You'll be so proud when you've managed without!"
  no.peace:
    - "Not yet! I'm enjoying {other} so much more from a distance."
    - "It's my first ever grudge, and I want to give {other} the full experience."
  cowed:
    - "Right you are! What a persuasive vein that is, in your forehead."
    - "Of course! And I get to keep my teeth? Everybody wins!"
  defiant:
    - "Ooh, that was good, I got shivers! No, though."
    - "I've been trampled by a cow, {name}, and we still keep in touch."
  unfooled:
    - "Oh, it's a swindle! I know this one, it's how I lost the farm!"
    - "You're tricking me! And you've gone to such trouble. I'm touched."
  thanks:
    - "{item}! I never knew I wanted this, and any minute I shall!"
    - "Oh, {name}! {item}! I'll tell my grandchildren."
  thanks.price:
    - "Oh! Just what I wanted! I always say that, but listen to my voice!"
    - "That's it, that's the very thing! You're stuck with me for life, {name}!"
  thanks.treasure:
    - "The gem! For me? I'm going to be in so much trouble! Look how it sparkles!"
    - "Oh, it's gorgeous! And now everybody will want to talk to me!"
  thanks.coins:
    - "Money! And I was being like this for free!"
    - "Oh, thank you! And round, too, my favourite kind!"
  thanks.drink:
    - "For me? This is the best drink I've ever had, and I've not started!"
    - "Cheers, {name}! To everything, and all who sail in it!"
    - "Ooh, there's something floating in it! A bonus!"
    - "How did you know? I love liquids!"
    - "I'll get merry, you know. Nobody's ever been able to tell."
  diverted:
    - "Ooh! Where? Is it a parade?"
    - "Something's happening! I love it when something happens!"
    - "Oh, what's that? I hope it's a dog!"
    - "Wait for me! I'll clap, whatever it is!"
    - "Another thing? Tonight is spoiling us!"
  undiverted:
    - "I'll save that for later! I'm having such a nice time looking over here."
    - "Oh, a distraction! Well done! What's it for?"
    - "I'm sure it's wonderful, but I haven't finished enjoying this."
    - "Do carry on, it's a lovely background for keeping watch."
  caught.lock:
    - "Hello, {name}! Are you mending the lock? In secret? How modest!"
    - "Ooh, is that lockpicking? Everybody, come and see how it's done!"
  caught.theft:
    - "Oh, you like {item} too! Only I think that's stealing!"
    - "{name}! You've got your hand on {item}! What luck I noticed before it got awkward!"
  caught.pocket:
    - "Wrong pocket, {name}! Easily done, they're all so alike inside!"
    - "Oh, are you putting in a surprise? No? Taking one out?"
  caught.mug:
    - "Ooh, what's that you're popping in their drink? Can we all have some?"
    - "A secret ingredient, {name}! Let's tell them, they'll be thrilled!"
  caught.deed:
    - "Ooh, are we allowed to do that? I don't think we're allowed to do that!"
    - "Caught you, {name}! Oh dear. I wish I hadn't."
  hit:
    - "Ow! What an arm! Have you thought of doing it professionally?"
    - "Oof! Oh, look, that's fixed my neck!"
  frisked.clean:
    - "Nothing! I passed! Is there a certificate?"
    - "That was nice, I don't get patted much."
  frisked.found:
    - "You found it! Oh, well done! Your turn to hide it!"
    - "There it is! And it's always the last place you look, isn't it? Me!"
  excuse:
    - "Surprise! Oh, it's not ready yet. Pretend you didn't see."
    - "I was just admiring it! With my hands!"
    - "Oh, good, you're here! I was getting lonely, doing nothing wrong."
  flop:
    - "Well, that's one way that doesn't work! I'm building quite a collection."
    - "Nobody threw anything! I'm improving!"
    - "That went so badly, the next one's bound to be a treat."
  pleased:
    - "It worked! I always say it will, and it was bound to be true eventually!"
    - "Hooray! Oh, I'd have been happy either way, but this way's quicker."
  saw.brawl:
    - "Oh, good, they're getting it all out in the open!"
    - "Come on, both of you! You're both doing so well!"
  saw.din:
    - "A show! And we didn't even pay!"
    - "Oh, bravo! Is it meant to sound like that? Bravo anyway!"
  saw.dark:
    - "Ooh, dark! That always means a cake's coming!"
    - "How cosy! And everybody looks so well!"
  saw.alarm:
    - "Gone? A real robbery! And we've all got such good seats!"
    - "Oh, no! Still, you can really see the case now."
  saw.judge:
    - "It's the captain! Oh, now it's a proper party!"
    - "Hello, Captain! You're going to love us, we're all so suspicious!"
  saw.arrest:
    - "A free bed, and somebody to walk you there! Chin up!"
    - "Oh, dear. Still, they say you make friends for life. Sometimes exactly that long."
  mull.theft:
    - "I keep thinking, one of us is secretly really good at something!"
    - "It's brought us all together, this robbery. Look how we're watching each other!"
  mull.late:
    - "Nearly midnight! And then we get a whole new day, for nothing!"
    - "Almost closing! I do love an ending, everybody's so surprised."
  mull.stranger:
    - "Have you tried the wizard, {name}? Three coins for a vision! Even the doom's good value!"
    - "Buy somebody a drink! It's how I met everyone I know."
    - "Go and search the attic! There might be treasure, or spiders. You can't lose!"
    - "Ask people about things, {name}! The gem, the key, each other. They just tell you!"
    - "Take the lantern and search the cellar! It's like a holiday, but damp."
  about.homie:
    - "Homie's so friendly! He hugged me, and I've felt lighter ever since."
    - "What a lot of pockets that gnome has! He must be expecting good news."
  about.bob:
    - "Bob's so attentive! He hasn't taken his eyes off me since I came in."
    - "Lovely Bob! He said he'd remember my face. Wasn't that kind?"
  about.wza:
    - "WZA sighed before I'd even said hello. We've such a connection!"
    - "Three coins and the wizard shows you the future! Imagine, there's more!"
  about.tansy:
    - "Tansy's a marvel! I told her one thing, and now everybody knows me!"
    - "Ask the cook anything! You get nine other answers free."
  about.brack:
    - "They say the captain writes down everything you saw. What a listener!"
    - "I'm sure Brack has a lovely smile. It must be like new."
  about.gem:
    - "Isn't it blue? And everybody's so fond of it, they can't stop checking it's there!"
    - "That gem's the second nicest thing I've ever seen. Everything else is joint first."
  about.key:
    - "There's a key somewhere! It's like a treasure hunt. I'd start by asking the cook."
  about.case:
    - "What a good case! You get all the looking, and none of the worry of owning."
  about.ladle:
    - "It serves soup, and you can bang it and make everyone look! What an age!"
  about.lantern:
    - "Lit, you can see round the cellar. Out, the bar's a surprise! Two treats in one!"
  about.mushroom:
    - "One of those in your drink and you get a free nap, I'm told!"
  about.tome:
    - "They say it shows you the future, once. And the dust's included!"
  about.cellar:
    - "Pitch dark, I hear, so it could be enormous! Take the lantern, if you must know."
  about.attic:
    - "A whole room of things people lost! So really it's a room of things found!"
  about.garden:
    - "There's a garden, with a wall you can climb! They've thought of everything."
  about.bar:
    - "You stand there, and somebody asks what you want! Nobody does that anywhere else."
  about.hearth:
    - "A fire, and you can hear everything at the bar! It's a theatre with warm feet."
  about.door:
    - "Wonderful door, it's how I got in! Go out, though, and that's your night done."
