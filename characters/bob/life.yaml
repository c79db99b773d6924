format: 1
biography: >-
  You were born at Gullhithe, on the coast, gutted herring as a boy, and spent nearly twenty years at sea, of
  which you say little. You came ashore thirty years ago, stepped into The Tipsy Gnome to get dry, and bought it
  from the Widow Pask. You are sixty-one. You had nineteen years with your wife, Maren, who was tall, cross and
  kind, and who died nine winters ago; Tansy, your cook, nursed her. There were no children. The house is two
  hundred years old and leaks in fourteen places, and you are behind with Hogsbottom's brewery, partly because
  you cannot bring yourself to call in the slate. With the house came the Gnome's Eye, the blue gem with which
  Fennick Tumblewick settled eleven years' bill. It has been tried for nine times. They say that the house will
  stand while the Eye is in it, and you say that you do not believe this. You know what Homie is, and keep his
  stool for him. WZA has had the chair by the fire for twelve years, and Captain Brack calls at eleven. You
  drink tea, watch the room in a polished glass, and hope to leave the house to somebody.
topics:
  - id: self
    name: "{who.their} place in the world"
    asks:
      - who are you
      - tell me about yourself
      - are you the owner
      - who runs this place
      - who am I talking to
      - are you the landlord here
      - what's your story
      - who's in charge here
      - himself
      - who might you be
      - you the barkeep
      - is this your pub
      - introduce yourself
      - are you the boss
      - you the innkeeper around here
      - who's the proprietor
      - and you are
    keys: [who are you, about yourself, the owner, in charge]
    answers:
      - text: "Bob. I own the house, pour the ale and notice things. It's three jobs, but they can all be done with the one cloth."
        leads: [work, glass]
      - trust: 1
        text: "A widower with a leaking roof and a good memory for what people had last time. It's surprising how many come in just to be remembered."
        leads: [maren, roof]
    dodge: "That's all of me that shows above the counter. The rest is for regulars."

  - id: name
    name: "{who.their} name"
    asks:
      - what's your name
      - what do they call you
      - is Bob your real name
      - what is Bob short for
      - do you have a surname
      - what should I call you
      - why are you called Bob
      - his full name
      - got a name barkeep
      - what do you go by
      - didn't catch your name
      - how do i address you
      - name please
      - what are you called
    keys: [your name, real name, surname, short for, called Bob]
    answers:
      - text: "Bob is all I use. It's the same from either end, so a man can still say it at closing time."
      - trust: 2
        text: "There was more of it once, and I left it on a quay. Maren said that bob is what a thing does when it won't go under, and she'd settle for that."
        leads: [maren]
    dodge: "Bob's as much name as I keep on display."

  - id: age
    name: "{who.their} age"
    asks:
      - how old are you
      - what's your age
      - when were you born
      - when is your birthday
      - aren't you getting on a bit
      - you look old
      - are you over sixty
      - his age
      - how many winters have you seen
      - what year were you born
      - you must be pushing seventy
      - are you as ancient as you look
      - age if you don't mind
      - how old would you be now
    keys: [how old are you, your age, birthday]
    answers:
      - text: "Sixty-one, come the first frost. My knees are about eighty, having taken the cellar steps personally."

  - id: mood
    name: "how {who.their} night is going"
    asks:
      - how are you
      - how's it going
      - how are you tonight
      - are you all right
      - you look tired
      - how has your day been
      - are you happy
      - how's life treating you
      - how he is feeling
      - how you doing
      - you ok
      - how's your evening
      - quiet night so far
      - is it busy tonight
      - having a good night
      - how are things
      - you holding up alright
      - hey what's up
    keys: [how are you, how's it going, feeling, are you happy]
    answers:
      - text: "Upright, thank you, and drier than the ceiling. I'm generally asked that by people on their way to asking for credit, so I'll enjoy it while I can."
        leads: [roof, slate]
      - trust: 2
        text: "Well enough while there's somebody to pour for. It's after, when the chairs are up. I still say 'that's everyone', out loud, and then wait a moment."
        leads: [maren]
    dodge: "I'm much as I was when you last asked. A landlord keeps, like cheese."

  - id: origin
    name: "{who.their} home town"
    asks:
      - where are you from
      - where were you born
      - are you from around here
      - are you a local
      - where did you grow up
      - what's your home town
      - where's that accent from
      - where he comes from
      - where do you hail from
      - you a native of these parts
      - what's your birthplace
      - whereabouts were you raised
      - where's home originally
      - you don't sound local
    keys: [are you from, were you born, home town, accent]
    answers:
      - text: "Gullhithe, on the coast. Forty houses and a smell. I've been in Nether Sallow thirty years, so in another twenty they'll stop calling me the new man."
        leads: [childhood, town]

  - id: childhood
    name: "{who.their} childhood"
    asks:
      - what was your childhood like
      - what were you like as a boy
      - tell me about growing up
      - did you go to school
      - what did you do as a kid
      - what's your earliest memory
      - his boyhood
      - what were you like when you were little
      - how were you brought up
      - tell me about your youth
      - where did you learn your letters
      - were you put to work young
      - how were your early years
    keys: [childhood, as a boy, growing up, as a kid, school]
    answers:
      - text: "I was gutting herring at six and at sea by twelve. I learnt my letters off the sterns of boats, and for years I could only spell girls."
        leads: [sea, family]
      - trust: 2
        text: "My father came home in one of two moods, and I learnt to tell which from the gate latch. People say I've a gift for reading a room. I'd not call it a present."
        leads: [family]
    dodge: "My boyhood's been salted down a long while. It wants soaking before it's fit to serve."

  - id: family
    name: "{who.their} family"
    asks:
      - do you have any family
      - tell me about your parents
      - any brothers or sisters
      - who was your father
      - what was your mother like
      - are your parents alive
      - have you any relatives
      - his family
      - got any kin
      - any siblings
      - are your folks still around
      - what did your mum and dad do
      - were you an only child
      - is your mom still living
    keys: [your family, parents, your mother, your father, brothers, relatives]
    answers:
      - text: "A mother who mended nets, a father who drank them, and no others. Both long gone. These days I've customers, who are like family, but go home."
        leads: [childhood, marriage]
      - trust: 1
        text: "My mother laid one bowl more than there were people, in case of shipwrecks. We never got one. I suppose I've been waiting on that bowl professionally ever since."
    dodge: "I keep my family on the high shelf. It wants a drink or two to reach."

  - id: marriage
    name: "{who.their} marriage"
    asks:
      - are you married
      - do you have a wife
      - have you ever been in love
      - is there anyone special
      - are you single
      - would you marry again
      - is there a Mrs Bob
      - his love life
      - got a missus
      - ever been wed
      - do you have a girlfriend
      - are you a widower
      - seeing anybody
      - got a partner or sweetheart
    keys: [married, have a wife, in love, single, marry, love life]
    answers:
      - text: "I had nineteen years of Maren, and she's been gone nine winters. People ask if I'm single. I'd say I was married, and short-staffed."
        leads: [maren, maren-death]
      - trust: 2
        text: "I asked her three times, and the third, she said she would if I'd stop standing like a man about to leave. I sat down on the floor, there by the taps. It's still my favourite bit of floor."
    dodge: "I've told you I married well. The courting's kept for friends."

  - id: maren
    name: "Maren"
    asks:
      - who was Maren
      - tell me about Maren
      - what was your wife like
      - how did you meet your wife
      - how did you meet Maren
      - what was she like
      - tell me about your late wife
      - his wife
      - who's this maren
      - describe your missus
      - how did you two get together
      - what was your wife's name
      - what sort of woman was maren
      - where did you first see her
    keys: [Maren, your wife, his wife, late wife]
    answers:
      - text: "Maren, my wife, came in to complain about a short measure, and brought her own jug to prove it. Tall, cross, right about everything. I never had such a happy time being wrong."
        leads: [marriage, maren-death]
      - trust: 1
        text: "She couldn't pass a wet person. Pedlars, bailiffs, a bear once. Folk think I'm hospitable, but I'm only carrying on with what she was in the middle of."
      - trust: 3
        text: "I've lost her voice. It went some time last spring and I didn't notice the day, me that notices everything. I've still got all the things she said, only now they're in mine."
    dodge: "I bring Maren out a little at a time. There won't be any more, you see."

  - id: maren-death
    name: "the winter Maren died"
    asks:
      - how did your wife die
      - what happened to Maren
      - when did she die
      - do you miss her
      - do you miss your wife
      - I'm sorry about your wife
      - was Maren ill for long
      - how his wife died
      - what killed your wife
      - how did she pass away
      - how long since you lost her
      - my condolences
      - was she sick
      - are you still grieving
    keys: [wife die, Maren die, happened to Maren, miss her, miss your wife]
    answers:
      - text: "A cough, nine winters ago, that came at apple time and had her by the thaw. Tansy nursed her. I miss her about as often as I go through a door."
        leads: [tansy]
      - trust: 2
        text: "She had the bed moved over the taproom so that she could hear the house, and she'd knock on the floor if I'd left somebody waiting. I'm very prompt now. I'd give a lot to be told I wasn't."
      - trust: 3
        text: "I was down here when she went. She'd sent me, said there was a man at the bar. There was nobody, and she'd never once been wrong about that, so I think she knew."
        leads: [regret]
    dodge: "That winter's not one I pour for everybody. No offence taken, mind."

  - id: children
    name: "children"
    asks:
      - do you have children
      - any kids
      - have you a son
      - do you have a daughter
      - did you ever want children
      - are you a father
      - any grandchildren
      - whether he has children
      - got any little ones
      - are you a dad
      - did you and maren have a baby
      - any offspring
      - ever raise a child
      - no sons or daughters then
    keys: [children, kids, son, daughter, grandchildren]
    answers:
      - text: "None came. We kept a small room ready for some years, and then one day, without discussing it, we started putting the apples in there."
        leads: [hope]
      - trust: 2
        text: "There's a doorpost upstairs that I planed smooth, for marking heights on. Best bit of joinery I ever did. Not a scratch on it."
    dodge: "No children, and that's as far into that room as I take visitors."

  - id: friends
    name: "{who.their} friends"
    asks:
      - do you have friends
      - who is your best friend
      - who do you trust
      - who do you talk to
      - who are you close to
      - got any mates
      - his friends
      - got any pals
      - who's your closest buddy
      - who do you hang out with
      - anyone you confide in
      - who do you get on best with
      - who's your favourite person here
    keys: [friends, best friend, mates]
    answers:
      - text: "Half the town calls me its best friend, generally at about half past eleven. For daytime use there's Tansy, and a wizard who doesn't need things said."
        leads: [tansy, wza]
      - trust: 2
        text: "I know what everyone in this town is afraid of, and not six of them know I take honey in my tea. That's my doing. Ten feet of oak is a lovely thing to hide behind."
    dodge: "I've named you my friends. It's a short list, but I've left room at the bottom."

  - id: enemies
    name: "{who.their} rivals"
    asks:
      - do you have enemies
      - who do you hate
      - does anyone have a grudge against you
      - who is your competition
      - tell me about the Duke's Arms
      - is there another inn in town
      - any rivals
      - who would want to hurt you
      - his enemies
      - anyone got it in for you
      - any other pubs nearby
      - feuding with anybody
      - who's your nemesis
      - do you have competitors
      - any bad blood with anyone
    keys: [enemies, rival, Duke's Arms, competition, grudge, another inn]
    answers:
      - text: "Locally, only the Duke's Arms, the other inn. They've a carpet, and chairs that match. I send them all the customers I've barred, with a warm recommendation."
      - trust: 2
        text: "When Maren died, the Duke's Arms shut for the day and sent their potboy over to work my taps. Never mentioned it. Nine years I've had to go on hating them with that on my mind."
        leads: [maren-death]
    dodge: "I don't run down my rivals to new customers. I let their ale do it."

  - id: home
    name: "{who.their} lodgings"
    asks:
      - where do you live
      - where do you sleep
      - do you live here
      - do you live upstairs
      - where is your bedroom
      - do you ever go home
      - do you ever sleep
      - where he lives
      - do you live above the bar
      - where do you kip
      - where are your quarters
      - is this your home too
      - where do you go after closing
      - are you a light sleeper
    keys: [you live, you sleep, bedroom]
    answers:
      - text: "Over the taproom, in a bed that's moved about to suit the rain. I sleep on the left of it, lightly, and I know every board in the house by its voice."
        leads: [roof]

  - id: work
    name: "{who.their} work"
    asks:
      - what do you do
      - what's your job
      - do you like your job
      - what's it like running a tavern
      - do you enjoy being a barman
      - what do you do all day
      - is it hard work
      - what do you do for a living
      - his work
      - what's your trade
      - what's your occupation
      - do you work here
      - what's your role around here
      - how's bartending
      - you like tending bar
      - what does an innkeeper actually do
      - what line of work are you in
      - enjoy pulling pints
      - what are your duties
      - how do you earn your keep
    keys: [your job, for a living, running a tavern, being a barman, his work]
    answers:
      - text: "I keep the house. People come in one shape and go out an easier one, and I lift barrels in between. I like it more than my back does."
        leads: [widow, slate]
      - trust: 1
        text: "The ale's just to give them something to look at. A man'll tell a mug what he'd never tell a face. All I do is stand near the mug."
      - trust: 2
        text: "Now and then somebody pays off his whole slate, and thanks me, and shakes hands. I never let that one walk home alone. That's the job, really, and the rest is washing up."
        leads: [slate]
    dodge: "That's the trade as it looks from your side. Mine takes longer to explain."

  - id: widow
    name: "the Widow Pask"
    asks:
      - who was the Widow Pask
      - who owned the tavern before you
      - how did you come to own this place
      - how did you become a barman
      - why did you buy the tavern
      - who sold you the inn
      - how did you get into this line of work
      - the previous owner
      - who was the last landlady
      - how did you end up with a pub
      - who ran it before you did
      - what made you an innkeeper
      - did you inherit this inn
      - who did you buy it off
    keys: [widow, Pask, previous owner, before you, become a barman, buy the tavern]
    answers:
      - text: "The Widow Pask had it before me. I came in to get dry, she saw me stop a fight by moving a chair, and I'd bought the place before my socks were done. She showed me round on the only side that didn't drip."
        leads: [roof]
      - trust: 1
        text: "I paid in five kinds of coin, and she never asked about one of them. She said, 'Whatever you were, you open at noon.' I've had blessings from priests that did less."
        leads: [past]
    dodge: "The widow drove a hard bargain, and part of it was not being gossiped about."

  - id: past
    name: "{who.their} life before the tavern"
    asks:
      - what did you do before this
      - tell me about your past
      - were you always a barman
      - what was your old job
      - his past
      - what's your backstory
      - what were you before the pub
      - had any other careers
      - what's your background
      - what did you used to be
      - any former life
    keys: [your past, his past, before this, old job]
    answers:
      - text: "Before this I was at sea, and that's as fine as I slice it. A sailor's past is like a sausage. You'll enjoy it more if you stay out of the kitchen."
        leads: [sea]
      - trust: 2
        text: "There was a young man had my face, and I've been thirty years buying drinks for people on his behalf. I don't think about him much. I just like to know where he is."
    dodge: "My past's been laid down in the dark, and it doesn't care to be shaken."

  - id: sea
    name: "the sea"
    asks:
      - tell me about the sea
      - were you a sailor
      - do you miss the sea
      - what ship were you on
      - why did you come ashore
      - what was life at sea like
      - why did you give up sailing
      - can you sail a boat
      - his sailing days
      - were you in the navy
      - what vessel did you crew
      - how long were you afloat
      - ever want to sail again
      - why leave the boats
      - you look like an old seaman
    keys: [sea, sailor, ship, ashore, sailing, ocean]
    answers:
      - text: "Near twenty years afloat, in one ship and another, and I came ashore for wanting a thing to be where I'd put it. I don't miss it. I've a wooden house that lets in water."
        leads: [roof, travel]
      - trust: 1
        text: "In a gale this place creaks just like the old brig, and I wake with my feet braced. Then I remember nobody's going to drown, and lie there, rich as a lord."
      - trust: 3
        text: "We passed a village one night, and a woman was taking in washing by a lit door. That's all, but I looked till the headland took it. Next port, I walked inland until I found a door like it."
    dodge: "That's all the sea I serve. It's salty stuff, and only makes people ask for more."

  - id: tenure
    name: "{who.their} years here"
    asks:
      - how long have you worked here
      - when did you buy this place
      - been here long
      - how many years have you run the tavern
      - how long have you been landlord
      - when did you come to town
      - have you always been here
      - his time at the tavern
      - how long you been running this joint
      - owned it long
      - when did you take over
      - are you new here
      - since when have you tended this bar
      - how many years behind the taps
    keys: [how long have you, been here long, how many years]
    answers:
      - text: "Thirty years, ever since I came ashore and the Widow Pask saw me coming. There's a dip in the flagstones behind the taps, and it fits me exactly."
        leads: [widow, sea]

  - id: tonight
    name: "{who.their} plans for tonight"
    asks:
      - what do you want
      - why are you here
      - what are you doing tonight
      - what are your plans for tonight
      - what are you after
      - what are you up to
      - expecting anything tonight
      - what he wants tonight
      - what brings you here
      - what's your goal this evening
      - got anything planned
      - what are you doing here
      - what's your agenda
      - what do you want from tonight
      - big night ahead
      - anything going on tonight
      - why are you in this tavern
      - what's on for this evening
      - hoping for a quiet shift
    keys: [what do you want, why are you here, plans, up to]
    answers:
      - text: "I'm here because it's where I keep my apron. What I want from tonight is to get to the end of it, with the sums coming out and nobody crying who didn't come in to."
        leads: [money]

  - id: trouble
    name: "what is on {who.their} mind"
    secret: need
    asks:
      - what's troubling you
      - is something wrong
      - you look worried
      - what's on your mind
      - do you have any problems
      - what's the matter
      - are you in trouble
      - what do you need
      - his troubles
      - something bothering you
      - what's eating you
      - why the long face
      - you seem stressed
      - anything weighing on you
      - got worries
    keys: [troubling, worried, on your mind, problems, the matter, in trouble]
    answers:
      - text: "What shows is the roof and the brewery. One comes in when it rains and the other on Thursdays, and I've only buckets for the first."
        leads: [roof, money]
      - trust: 2
        text: "This house got through a hundred and seventy years of fools before me. I'd not like to be the one it couldn't. There's people have nowhere else that they're expected."
        leads: [hope]
    dodge: "Troubles generally cross this bar the other way. Give me time to get used to it."

  - id: hope
    name: "{who.their} hopes for the house"
    asks:
      - what do you hope for
      - what's your dream
      - will you ever retire
      - who will get the tavern after you
      - do you have an heir
      - what would make you happy
      - what do you want out of life
      - would you ever sell the tavern
      - his hopes
      - any ambitions
      - who takes over when you're gone
      - ever think of packing it in
      - what do you wish for
      - got a successor
      - what's your long term goal
    keys: [hope, dream, retire, heir, inherit, sell the tavern]
    answers:
      - text: "I'd like to leave the house to somebody. Not sell it, leave it. Then I'd sit on your side of the bar and tell them they were pouring it wrong."
        leads: [children]
      - trust: 1
        text: "They needn't know ale. They need to look up when the door opens, and be glad. I've been watching for that for nine years, and mostly folk look up to see if it's the watch."
      - trust: 3
        text: "I've had the will drawn up, all but the name. Some nights I try one in pencil, just to see how they'd get on, and I sleep beautifully. Then I rub it out, in case it's a burden."
    dodge: "I've said I want the house to go on. Who with is still in the barrel."

  - id: regret
    name: "{who.their} regrets"
    asks:
      - do you have any regrets
      - what do you regret most
      - what would you do differently
      - what's your biggest mistake
      - if you could change one thing
      - is there anything you're sorry for
      - do you wish things were different
      - his regrets
      - anything you'd take back
      - what do you wish you had done
      - ever let somebody down
      - any missed chances
      - if you could turn back time
      - what do you kick yourself over
    keys: [regret, regrets, mistake, differently]
    answers:
      - text: "Maren wanted to see the sea. I said I'd seen it, and it wasn't much, and we'd go when the roof was done."
        leads: [maren, roof]
      - trust: 2
        text: "It's three days by cart. I looked it up, after. I'd my reasons for keeping off the coast, and they seemed such good ones while she was alive."
        leads: [sea]
    dodge: "One regret to a customer. They're stronger than they look."

  - id: fear
    name: "{who.their} fears"
    secret: fear
    asks:
      - what are you afraid of
      - what scares you
      - what's your greatest fear
      - does anything frighten you
      - what keeps you up at night
      - do you have nightmares
      - are you ever scared
      - his fears
      - got any phobias
      - what spooks you
      - what do you dread
      - anything terrify you
      - what's your worst nightmare
      - what gives you the creeps
    keys: [afraid, scares, fear, frighten, nightmares, scared]
    answers:
      - text: "There's one thing frightens me, and I don't name it indoors. For everyday use I make do with a quiet man ordering his ninth."
      - trust: 2
        text: "I go round the whole house twice after locking up, and then once more in my socks. Maren called it my dance. She never asked what for, she just kept my side warm."
        leads: [maren]
    dodge: "What I'm afraid of stays under the counter for now."

  - id: proud
    name: "{who.their} proudest night"
    asks:
      - what are you most proud of
      - what's your proudest moment
      - what's the best thing you ever did
      - what was the best day of your life
      - your greatest achievement
      - have you ever been a hero
      - what's your happiest memory
      - his proudest moment
      - what was your finest hour
      - ever save anyone's life
      - biggest accomplishment
      - got anything to brag about
      - ever done something brave
      - what's your fondest memory
    keys: [proud, proudest, achievement, best day, happiest]
    answers:
      - text: "The year the Ouzel came up the high street, we had sixty people and a goat upstairs for four days. I served from a tin bath, with a paddle. Nobody drowned, and nobody's order was wrong."
        leads: [weather]

  - id: money
    name: "{who.their} debts"
    asks:
      - how's business
      - are you in debt
      - do you owe anyone money
      - are you rich
      - does the tavern make money
      - tell me about the brewery
      - who is Hogsbottom
      - how much do you owe
      - his money troubles
      - is trade good
      - turning a profit
      - are you broke
      - how are the takings
      - behind on your bills
      - short of cash
      - how are your finances
    keys: [debt, owe, business, brewery, Hogsbottom, rich]
    answers:
      - text: "The house takes a fair bit, and I'm allowed to hold it on its way to Hogsbottom's brewery. I'm behind with them. Their letters used to begin 'Dear Bob', and now they just begin."
        leads: [slate, roof]
      - trust: 1
        text: "Three quarters behind, if you want it neat. Hogsbottom's clerk came to be stern about it, and he'd such a cold on him that I gave him dinner and a bed. That's how it happens, you see."
      - trust: 2
        text: "If I called in every slate, I could pay the brewery tomorrow. I did the sum once. Then I went down the names, thinking what each would have to sell."
        leads: [slate]
    dodge: "The brewery knows the figure and I know it, and that's already a crowd."

  - id: slate
    name: "the slate"
    asks:
      - can I run a tab
      - do you give credit
      - can I pay later
      - what's the slate
      - who owes you money
      - put it on my tab
      - do your customers pay up
      - the slate
      - can i owe you
      - will you take an iou
      - chalk it up for me
      - can i settle up tomorrow
      - open a tab
      - is it cash only
    keys: [tab, credit, slate, pay later, owes you]
    answers:
      - text: "The slate's where I chalk what regulars owe, and it's cash until you're one. It hangs under a drip. I've noticed that the widows' end washes clean every winter, and I keep meaning to move it."
        leads: [money, roof]

  - id: roof
    name: "the roof"
    asks:
      - what's wrong with the roof
      - does the roof leak
      - why don't you fix the roof
      - what are the buckets for
      - why is it dripping in here
      - what's the roof fund
      - how much would a new roof cost
      - the leaks
      - your ceiling is leaking
      - why all the pails
      - water's coming in
      - when will you patch those leaks
      - something just dripped on me
      - what would the repairs cost
    keys: [roof, leak, leaks, buckets, dripping]
    answers:
      - text: "It leaks in fourteen places, and a new one's ninety crowns that I haven't got. There's a fund. So far it has paid for the buckets."
        leads: [money]
      - trust: 1
        text: "Maren chose the buckets by note, so that a wet night would come out as a sort of tune. If I ever do get it mended, I don't know how I'll sleep."
        leads: [maren, music]
    dodge: "The roof's no better than when you last asked. It's been raining since."

  - id: secret
    name: "{who.their} secrets"
    secret: shame
    asks:
      - do you have a secret
      - what are you hiding
      - tell me a secret
      - what's your darkest secret
      - anything you're ashamed of
      - is there something you're not telling me
      - any skeletons in your cupboard
      - his secrets
      - what aren't you saying
      - got something to hide
      - spill your secrets
      - anything to confess
      - what are you keeping from me
      - got any dirt on people
    keys: [secret, secrets, hiding, ashamed, skeletons]
    answers:
      - text: "I've about four thousand secrets, and nearly all of them were left here by other people. Mine are at the back, where I'd have to move the rest to get at them."
      - trust: 2
        text: "Folk don't tell a secret to be rid of it. They want somebody to know, and still pour the next one. I've never found out who does that for landlords."
    dodge: "Secrets aren't on tap. They're in the bottle, and it's slow to pour."

  - id: trust
    name: "whether {who.their} word is good"
    asks:
      - can I trust you
      - are you honest
      - are you lying to me
      - why should I believe you
      - do you ever lie
      - can you keep a secret
      - whether he can be trusted
      - are you trustworthy
      - can i rely on you
      - are you telling the truth
      - is your word good
      - can i confide in you
      - are you being straight with me
    keys: [trust you, honest, lying, believe you, keep a secret]
    answers:
      - text: "You can trust me with your coat, your confidences and your way home. Beyond that, I'm a man who says 'lovely to see you' eighty times a night, so use your judgement."

  - id: advice
    name: "{who.their} advice"
    asks:
      - any advice
      - what should I do
      - got any tips for a newcomer
      - what would you do in my place
      - any words of wisdom
      - what has life taught you
      - his advice
      - any pointers
      - give me a hint
      - what do you suggest i do
      - where should i start
      - got a tip for me
      - how do i get on people's good side
    keys: [advice, tips, wisdom, should I do]
    answers:
      - text: "Stand people a drink before you need them, not after. Be nice to whoever carries the plates. And never have the one you're only having to show somebody you can."
      - trust: 2
        text: "If somebody you love wants to go somewhere, go that week. The roof will still be leaking when you get back."
        leads: [regret]
    dodge: "Advice is like bitters. A second dash, and you'd taste nothing else all night."

  - id: job
    name: "work going"
    asks:
      - do you have any work for me
      - are you hiring
      - got any quests
      - need a hand with anything
      - can I work here
      - how can I earn some coin
      - any rats in the cellar to kill
      - is there anything I can do to help
      - a job
      - need any help
      - got a task for me
      - any odd jobs going
      - how do i make money here
      - i'm looking for employment
      - could you use extra staff
      - any errands need running
    keys: [hiring, quest, quests, work for me, earn, a job]
    answers:
      - text: "I've no wages going, and no quests. The last party to try my cellar for rats found one, and it was poorly. A song will sometimes fetch a few coins here, and I think well of anyone who keeps their eyes open."
        leads: [music]

  - id: pastimes
    name: "{who.their} time off"
    asks:
      - what do you do for fun
      - do you have any hobbies
      - what do you do on your day off
      - how do you relax
      - his hobbies
      - what do you do after work
      - how do you unwind
      - got any interests
      - how do you spend your free time
      - what do you do with your mornings
      - what do you enjoy off duty
    keys: [hobbies, hobby, for fun, day off, spare time]
    answers:
      - text: "I get an hour after closing, and what I do with it is between me and the candle. Mornings, I walk down to the river and criticise the way the boats are tied up."
        leads: [sea]

  - id: drink
    name: "{who.their} own drink"
    asks:
      - what's your favourite drink
      - what do you drink
      - do you drink your own ale
      - do you ever get drunk
      - what's your poison
      - do you like rum
      - do you drink on the job
      - his favourite drink
      - what's your tipple
      - what's in your own cup
      - are you a drinker
      - what's your usual
      - do you touch the booze yourself
      - what's your drink of choice
    keys: [favourite drink, you drink, your poison, rum]
    answers:
      - text: "Tea, stewed till it fights back, and a half of ale when I'm stood one. Rum and I were very close once, and we've agreed not to meet."
        leads: [past]

  - id: food
    name: "{who.their} favourite supper"
    asks:
      - what's your favourite food
      - what do you like to eat
      - what do you have for supper
      - can you cook
      - what's the best meal you ever had
      - any food you hate
      - do you like fish
      - his favourite meal
      - what dish do you love most
      - what do you eat yourself
      - what's your comfort food
      - anything you won't eat
      - fond of herring
      - what do you have for breakfast
    keys: [favourite food, like to eat, best meal, can you cook]
    answers:
      - text: "Porridge, with lumps. It's all I can cook and all Maren could, and I've had Tansy try, but she keeps getting it right. Anything but herring, otherwise."
        leads: [maren, childhood]

  - id: looks
    name: "{who.their} apron and forearms"
    asks:
      - what are you wearing
      - how did you get so big
      - where did you get that scar
      - why do you keep your sleeves down
      - what do you look like
      - his appearance
      - what's that scar from
      - why are you so broad
      - you're a big fella
      - why the buttoned cuffs
      - describe your looks
      - how'd you get that mark
    keys: [scar, sleeves, appearance]
    answers:
      - text: "The width is barrels, the apron is my fourth, and the scar I put down to a corkscrew. I keep my sleeves buttoned because there's a mermaid under one, and she's not aged as well as I have."
        leads: [sea]

  - id: glass
    name: "the glass and the cloth"
    asks:
      - why are you always polishing that glass
      - isn't that glass clean yet
      - what's with the glass
      - why do you keep wiping that
      - are you watching me
      - how do you notice everything
      - do you ever put that cloth down
      - the glass he polishes
      - what are you polishing
      - you'll wear that glass out
      - why the rag
      - do you ever stop cleaning
      - are you spying on me
      - keeping an eye on the room
    keys: [polishing, polish, cloth, wiping, watching me]
    answers:
      - text: "Held just so, a clean glass shows me the door, the hearth and both your hands. Nobody likes to be watched, but they don't mind a man doing the drying."
      - trust: 2
        text: "It's always the same glass, if you look. It's the last one she drank from. I washed it without thinking, the next morning, and I suppose I've been trying to get back to just before."
        leads: [maren-death]
    dodge: "It's a glass, and I'm polishing it. There's a bit more to it, for friends."

  - id: race
    name: "{who.their} kind"
    asks:
      - are you human
      - what race are you
      - what species are you
      - are you part giant
      - his race
      - what kind of creature are you
      - got any ogre blood
      - are you a half orc
      - you're human right
      - what's your ancestry
      - are you a man or a giant
    keys: [are you human, race, species]
    answers:
      - text: "Human, in the wider fitting. I'll serve any people there are. I've a dozen stools, no two of a height, and I've never met anybody that one of them wasn't right for."
        leads: [stool]

  - id: gods
    name: "the gods"
    asks:
      - do you believe in the gods
      - are you religious
      - do you pray
      - which god do you worship
      - do you go to the temple
      - what do you think of priests
      - do you have faith
      - his religion
      - do you follow a deity
      - are you a churchgoer
      - what's your religion
      - are you devout
      - ever say your prayers
      - are you an atheist
    keys: [gods, god, religious, pray, temple, worship]
    answers:
      - text: "The temple and I are in the same line. They get people in the morning, when they're sorry, and I get them the night before. I nod to the gods, as one does to the trade."
      - trust: 2
        text: "I prayed all one winter, and offered terms I'd be ashamed to repeat, and nobody came to the counter. I don't say there's no one there. I know how it is when you're busy."
        leads: [maren-death]
    dodge: "The gods and I have an account open, and I don't discuss accounts."

  - id: magic
    name: "magic"
    asks:
      - can you do magic
      - what do you think of magic
      - do you know any spells
      - do you believe in magic
      - is magic allowed in here
      - have you ever been enchanted
      - his views on magic
      - can you cast anything
      - are you a mage
      - know any sorcery
      - got any magical talent
      - do you mind spellcasting indoors
      - how do you feel about witchcraft
    keys: [do magic, spells, of magic, in magic]
    answers:
      - text: "There's no magic in me, and I ask those who have it to do it over a tray. A fellow once paid me in fairy gold, and by morning it was leaves. Best pot of tea I ever had."
        leads: [wza]

  - id: fate
    name: "the future"
    asks:
      - do you believe in fate
      - what does the future hold
      - do you believe in destiny
      - has the wizard told your fortune
      - would you want to know your future
      - what will happen tonight
      - his future
      - is everything predestined
      - ever had your palm read
      - what's in store for you
      - curious what's coming
      - do you believe in prophecy
      - what will tomorrow bring
      - how do you think tonight ends
    keys: [fate, destiny, future, fortune]
    answers:
      - text: "I take the future as I take a customer. It'll come in when it's ready, wet, wanting something. If I'd been told mine beforehand, I'd have spent nineteen good years dreading the twentieth."
        leads: [marriage]

  - id: death
    name: "death"
    asks:
      - do you think about death
      - has anyone died here
      - do you believe in ghosts
      - is this place haunted
      - his thoughts on death
      - any ghosts about
      - anybody ever drop dead in here
      - seen any spooks
      - does anything haunt the inn
      - do you ponder mortality
      - ever met the grim reaper
    keys: [death, ghosts, haunted]
    answers:
      - text: "Death's called here a few times, and left nobody behind to rattle things. I've listened. I think of him as a colleague: he says it's time, and everybody's just started one."
        leads: [tavern-name, maren-death]
      - trust: 2
        text: "I hope it's like coming in off the road. A door, and some noise, and somebody tall saying, 'What time do you call this?'"
        leads: [maren]
    dodge: "Death's a subject for further down the bottle."

  - id: fighting
    name: "fighting"
    asks:
      - can you fight
      - what do you do about brawls
      - are you any good with a sword
      - how do you handle troublemakers
      - his fighting days
      - are you handy in a scrap
      - can you throw a punch
      - how do you deal with rowdy drunks
      - know how to use a blade
      - could you beat me up
      - what if somebody kicks off
    keys: [fight, sword, brawls, troublemakers]
    answers:
      - text: "I don't discuss what I can do. I offer a man a seat, then a pie, then some fresh air. It's very rare that anybody asks what's fourth."
      - trust: 2
        text: "I was good at it, that's the pity. It's a dreadful thing to find your gift and have it be that. I keep a glass in my hands so that they've something to be careful with."
        leads: [glass]
    dodge: "I don't talk about fighting in here. It gives the furniture ideas."

  - id: travel
    name: "{who.their} travels"
    asks:
      - have you travelled much
      - where have you been
      - what's the furthest you've gone
      - have you seen the world
      - do you ever leave town
      - ever take a holiday
      - his travels
      - ever been abroad
      - what countries have you visited
      - do you get out much
      - been anywhere exotic
      - ever go on vacation
      - seen foreign lands
    keys: [travelled, travel, seen the world, holiday, furthest]
    answers:
      - text: "I've seen the edge of eleven countries and the middle of none. It's all the same wet rope. These days I go as far as the Thursday market, and I'm glad to get back."
        leads: [sea]

  - id: joke
    name: "a joke"
    asks:
      - tell me a joke
      - know any good jokes
      - make me laugh
      - say something funny
      - what's your best joke
      - heard any funny ones
      - cheer me up
      - a joke
      - got a gag
      - know any puns
      - amuse me
      - hit me with a one liner
      - crack a joke
      - give us a giggle
    keys: [joke, jokes, funny, laugh]
    answers:
      - text: "A dwarf, an elf and a priest walk into a bar. They have one each, pay cash, and leave quietly. You may not care for it, but among landlords it brings the house down."
      - text: "A skeleton comes in and asks for a pint and a mop. I've always thought, what a considerate customer."

  - id: story
    name: "a story"
    asks:
      - tell me a story
      - got any good tales
      - what's the strangest thing you've seen here
      - who was your oddest customer
      - spin me a yarn
      - anything interesting ever happen here
      - a story
      - got an anecdote
      - weirdest thing that's happened in here
      - tell us a tale
      - any good stories
      - entertain me with some bar lore
      - seen anything odd over the years
    keys: [a story, tale, tales, yarn, strangest, oddest]
    answers:
      - text: "A man left a stuffed pike here, and said he'd be back in five minutes. Twenty-two years later he walked in, looked at it, said 'No, mine was bigger', and went out."
      - trust: 1
        text: "Two old soldiers from opposing armies sat at opposite ends for years and never spoke. When one died, the other moved nearer the fire. He'd only put up with the draught because you could see the old devil from there."
    dodge: "One story to a dry throat. They come easier with a drink in the room."

  - id: music
    name: "music"
    asks:
      - do you like music
      - can you sing
      - do you play an instrument
      - what's your favourite song
      - do you get bards in here
      - know any sea shanties
      - music
      - know any tunes
      - give us a shanty
      - are you musical
      - any minstrels playing
      - what should i sing
      - got a good singing voice
    keys: [music, song, instrument, bards, shanties, can you sing]
    answers:
      - text: "I know ninety songs, all for pulling on ropes, and four are fit for indoors. I leave music to the customers. The one about the miller's goose goes down well, if you start low."
        leads: [sea]

  - id: cat
    name: "the cat"
    asks:
      - is that your cat
      - what's the cat called
      - do you have any pets
      - do you like animals
      - tell me about Alderman
      - do you like cats
      - the cat
      - whose kitty is that
      - does the moggy have a name
      - got a mouser
      - who's the furball
      - keep any animals
      - are you a cat person
    keys: [cat, cats, Alderman, pets, animals]
    answers:
      - text: "We've the one animal, Alderman the cat, so called for sleeping through business and turning up for dinners. I've barred that cat eleven times. It's the only ruling of mine that's never been noticed."

  - id: weather
    name: "the rain"
    asks:
      - how's the weather
      - does it always rain here
      - will the rain stop
      - nasty night isn't it
      - is it still raining
      - does the river ever flood
      - do you ever get any sun
      - the weather
      - wet out isn't it
      - it's pouring outside
      - some storm tonight
      - is it always this damp
      - think it'll clear up
      - awful downpour
    keys: [weather, rain, raining, flood, sun]
    answers:
      - text: "It rains, and now and then the river joins in. We had a dry fortnight once, and people got overexcited and married. I can't complain: it's rain that fills the house, one way and the other."
        leads: [roof, proud]

  - id: town
    name: "Nether Sallow"
    asks:
      - tell me about this town
      - what town is this
      - what is there to see around here
      - what's Nether Sallow like
      - who rules here
      - who is the Duke
      - where am I
      - when is market day
      - the town
      - what's this village called
      - any sights worth seeing
      - what's the area like
      - what city are we in
      - who governs these parts
      - what's nearby
    keys: [town, Nether Sallow, the Duke, market, Ouzel]
    answers:
      - text: "Nether Sallow, on the Ouzel, and some winters in it. There's a temple, a bridge, a night ferry and a Thursday market. We've a Duke that nobody's seen, and I call that very good government."
        leads: [enemies, danger]

  - id: danger
    name: "dangers hereabouts"
    asks:
      - is it dangerous around here
      - are there monsters nearby
      - any dragons about
      - is the road safe
      - are there bandits
      - who should I watch out for
      - who are the Ferrymen
      - local dangers
      - is this a rough neighbourhood
      - any threats i should know of
      - is it safe out after dark
      - any gangs in town
      - who are the loan sharks
      - any beasts or outlaws around
    keys: [dangerous, monsters, dragons, bandits, Ferrymen, goblins]
    answers:
      - text: "It's too damp for dragons, and bandits rust. What you want to watch for is the Ferrymen, who lend money on the river. I've known monsters that would at least stop when they were full."

  - id: law
    name: "the watch"
    asks:
      - what do you think of the watch
      - how many constables are there
      - when does the watch come
      - what happens to criminals here
      - do you get on with the guards
      - how far is the watch house
      - the law
      - are there cops around
      - who keeps the peace
      - when's the next patrol
      - who polices this town
      - how many watchmen are there
      - where's the nearest jail
      - do the guards drop by
      - are you on good terms with the authorities
      - how far off is the guardhouse
      - who enforces the law here
      - what time are the guards due
    keys: [the watch, the law, constables, guards, watch house, jail]
    answers:
      - text: "The watch is Captain Brack, four constables and some cells, half a mile off. She calls nightly at eleven. I'm very fond of the law, and I always like to know exactly where it's standing."
        leads: [brack]

  - id: thieves
    name: "thieves"
    asks:
      - what do you think of thieves
      - do you get many thieves in here
      - what would you do to a thief
      - are there pickpockets about
      - should I watch my purse
      - thieves
      - is my coin safe in here
      - any cutpurses around
      - much theft here
      - how do you spot a crook
      - how do you treat robbers
      - get many burglars
      - anyone here with sticky fingers
    keys: [thieves, pickpockets, stealing]
    answers:
      - text: "We get our share, so mind your purse. I know them by their being the only ones who look at the hinges. I generally try feeding them first, and it's surprising how often that was all it was."
        leads: [attempts, homie]

  - id: tavern
    name: "the house's history"
    asks:
      - tell me about this place
      - how old is the tavern
      - who built this inn
      - what's the history of the tavern
      - what is this place
      - has it always been a pub
      - nice place you have here
      - the tavern
      - what's this pub called
      - when was it built
      - cosy joint
      - how long has the inn stood
      - what sort of establishment is this
      - why is the building so crooked
    keys: [this place, the tavern, who built, the building, this inn]
    answers:
      - text: "The Tipsy Gnome: two hundred years old, all timber, and dry in places. Whoever built it had heard of right angles but didn't hold with them. It's been an inn throughout, being unfit for anything else."
        leads: [tavern-name, widow, roof]

  - id: tavern-name
    name: "Fennick Tumblewick"
    asks:
      - why is it called the Tipsy Gnome
      - who was the tipsy gnome
      - where does the tavern's name come from
      - who was Fennick Tumblewick
      - who is the gnome in the painting
      - who is the tavern named after
      - tell me about Fennick
      - the name of the tavern
      - how did the pub get its name
      - who's that in the portrait
      - was there a real tipsy gnome
      - who's tumblewick
      - why name an inn that
      - what's the picture on the wall
    keys: [Fennick, Tumblewick, named after, called the Tipsy Gnome, painting]
    answers:
      - text: "The house is named for Fennick Tumblewick, a gnome jeweller who came in out of the rain and stayed eleven years. That's him in the painting, leaving a barrel. He was waiting for it to ease off."
        leads: [gem-history]
      - trust: 1
        text: "Everyone tells it as a story about Fennick, but I think about the landlord. Eleven years without a penny, and never once brought the bill. I don't even know his name, and he's who I measure myself by."
        leads: [slate]
    dodge: "That's Fennick as the trade gets him. I've a thought of my own about it, for later."

  - id: fare
    name: "the ale and food"
    asks:
      - what's on the menu
      - what do you have to drink
      - how much is an ale
      - what food do you serve
      - what's in the stew
      - the food here
      - what's to eat
      - got any grub
      - what are you serving
      - what's for dinner
      - how much for a pint
      - i'm hungry what is there
      - what drinks have you got
      - any snacks
      - what are your prices
      - what's cooking tonight
      - do you do meals
      - what beer do you sell
    keys: [menu, the ale, stew, on tap]
    answers:
      - text: "Hogsbottom's brown at a coin a mug, stew, pickled eggs, and a pie we don't discuss. I never comment on what's in any of it. People come back, and mostly not to complain."
        leads: [tansy, money]

  - id: rooms
    name: "beds and closing time"
    asks:
      - do you have a room
      - can I stay the night
      - how much for a bed
      - when do you close
      - what time is last orders
      - are you open all night
      - is there somewhere to sleep
      - closing time
      - any vacancies
      - can i rent a bed
      - when do you shut
      - how late are you open
      - i need lodging
      - can i crash here
      - when do you lock up
    keys: [a room, rooms, stay the night, close, closing, last orders]
    answers:
      - text: "We close at midnight, and I've stopped letting rooms, since a guest complained that his had a current. The Duke's Arms has beds. I'm told you hardly notice them after the first hour."
        leads: [roof, enemies]

  - id: gem-history
    name: "the Gnome's Eye"
    asks:
      - tell me about the gem
      - where did the gem come from
      - how does a landlord come by a stone like that
      - how did you get the gem
      - what is the Gnome's Eye
      - what's that blue stone
      - who owned the jewel before
      - what's the story of the gem
      - the gem's history
      - what's that gem
      - what's the shiny thing in the case
      - where'd you get that rock
      - is that a sapphire
      - whose jewel is that
      - nice stone you have there
      - what do you know about the jewel
      - does the gem have a name
      - how did that stone end up here
      - what's the deal with the blue gem
      - who gave you the gem
      - how heavy is the stone
    keys: [Gnome's Eye, gem come from, get the gem, about the gem, gem's history]
    answers:
      - text: "The Gnome's Eye. Old Fennick settled eleven years' bill with it on his deathbed, and it came to me with the house, listed between the mangle and the mop. Blue, four ounces, and a chip underneath."
        leads: [tavern-name, gem-worth, gem-magic]
      - trust: 1
        text: "The story goes that his last words were 'Keep the change.' Every landlord since has worked it out, and at eleven years of Fennick, there wasn't any."
    dodge: "That's the Eye's history as far as the first drink."

  - id: gem-worth
    name: "the gem's price"
    asks:
      - how much is the gem worth
      - is the gem for sale
      - would you sell the gem
      - can I buy the jewel
      - why don't you sell it
      - is the stone valuable
      - what would you take for the gem
      - the value of the gem
      - what would that rock fetch
      - name your price for the stone
      - how much for the jewel
      - is the gem expensive
      - what does the gem cost
      - ever had it valued
      - how many crowns is the eye worth
      - would you part with it
      - why not pawn the jewel
      - is that stone worth much
      - ever thought of selling the eye
    keys: [worth, for sale, sell the gem, valuable, value, buy the gem]
    answers:
      - text: "The Eye's put at six hundred crowns, which is six roofs and a party. But I'll not be the landlord who sold it. They'd carve that on my stone, and I've been hoping for something about the ale."
        leads: [roof, gem-magic]

  - id: gem-magic
    name: "the legend of the Eye"
    asks:
      - is the gem magic
      - is the gem cursed
      - why does it glow
      - does the stone have powers
      - will the house fall without the gem
      - what's the legend of the gem
      - do you believe the legend
      - is the jewel lucky
      - the curse
      - is the stone enchanted
      - what does the gem do
      - is that jewel magical
      - what makes it shine like that
      - is there a hex on the eye
      - any myths about the stone
      - why is the gem glowing
      - does the eye hold the house up
      - any power in that rock
      - what do they say about the eye
    keys: [cursed, curse, glow, legend, gem magic, powers]
    answers:
      - text: "WZA says the Eye's not magic, glow and all, and seems put out about it. The legend is that the house will stand as long as the Eye's in it. I don't believe that, I just don't lean on the walls."
        leads: [wza]
      - trust: 2
        text: "I don't believe it. But the night Maren died I came down and sat by it, thinking, well, you only ever promised the house. And the house did stand, which I thought very tactless."
        leads: [maren-death]
    dodge: "I've told you I don't believe the legend. I say so most days, touching wood."

  - id: why-gem
    name: "what the gem means to the house"
    secret: need
    asks:
      - why do you keep the gem
      - what does the gem mean to you
      - do you care about the gem
      - why is the gem so important
      - what would you do if it was stolen
      - do you want the gem
      - why put it on display
      - his feelings about the gem
      - what's so special about that stone
      - why show it off
      - are you attached to the jewel
      - would you miss the gem
      - why hang on to it
      - does the eye matter to you
      - why keep a jewel in a pub
      - what if you lost the stone
      - why not hide the gem away
      - are you proud of that jewel
    keys: [keep the gem, gem mean, want the gem, on display, so important]
    answers:
      - text: "The Eye's the pride of the house, and a bar should have one thing worth walking through the rain to look at. How I'd do without it is a sum I work in private."
        leads: [gem-magic]
      - trust: 2
        text: "It's a bill that got paid. Somebody was let stay, with nothing, for years, and it came right in the end. I run my whole business on that one example."
        leads: [slate]
    dodge: "What the Eye is to me depends on the day, and I don't give out the days."

  - id: gem-guard
    name: "how the gem is guarded"
    asks:
      - how is the gem guarded
      - is the gem safe
      - how do you protect the gem
      - is the case locked
      - are there any traps
      - how does the case open
      - aren't you worried about the gem being stolen
      - the security
      - who has the key to the case
      - where do you keep the key
      - what kind of lock is that
      - is there an alarm
      - who watches the jewel
      - how secure is that cabinet
      - could the lock be picked
      - is the display warded
      - what stops someone grabbing the stone
      - tell me about the glass case
      - can you unlock the case
      - is there a spare key
    keys: [guarded, security, traps, protect, case locked, gem safe]
    answers:
      - text: "The arrangements are a brass case, a lock and me, and I don't go into any of the three. Nine people have thought that sounded like not very much."
        leads: [attempts, glass]

  - id: attempts
    name: "the nine who tried"
    asks:
      - has anyone tried to steal the gem
      - who has tried for the gem before
      - tell me about the nine attempts
      - has it ever been stolen before
      - how many have tried to take it
      - what happened to the others who tried
      - have you been robbed before
      - past attempts on the gem
      - anyone ever try to nick it
      - ever had a heist here
      - has somebody gone after the jewel
      - any break ins before
      - how many thieves have had a go
      - did anyone ever get away with it
      - how did earlier robberies go
      - what are the nine chalk marks
      - ever caught someone swiping the stone
      - who last tried to pinch it
    keys: [tried to steal, attempts, nine times, tried for, robbed before]
    answers:
      - text: "Nine tries are chalked up, from years past. One came down the chimney, one came as a bishop, and one trained a jackdaw, which took a teaspoon. The bishop still drinks here."
      - trust: 1
        text: "The ninth was a girl of twelve with a hammer. I asked what she needed six hundred crowns for, and it turned out to be boots. People do round up, when they're frightened."
        leads: [thieves]
    dodge: "I don't go through all nine for new faces. It might be taken as instruction."

  - id: gem-real
    name: "whether the gem is genuine"
    secret: twist
    asks:
      - is the gem real
      - is it a fake
      - is that the real gem
      - is the stone just glass
      - has the gem been authenticated
      - how do you know it's genuine
      - is the one on show a copy
      - whether the gem is genuine
      - is that jewel authentic
      - is it paste
      - could it be a forgery
      - is the stone legit
      - is that a decoy in the case
      - looks counterfeit to me
      - is the eye the real deal
      - has it been swapped for an imitation
      - sure that's not coloured glass
      - is that the original stone
    keys: [gem real, real gem, fake, genuine, copy, replica]
    answers:
      - text: "I'm asked if it's real about once a week, and I always say the same: you don't ask that about a lady's hair or a landlord's jewel. I'd say it either way, so don't go reading my face."

  - id: insurance
    name: "insurance"
    secret: need
    asks:
      - is the gem insured
      - do you have insurance
      - who pays if it's stolen
      - have you got a policy on the gem
      - would you get a payout
      - is the tavern insured
      - are you covered for theft
      - the insurance
      - did you insure the stone
      - would you be compensated for a robbery
      - could you claim if it vanished
      - who underwrites the jewel
      - any cover on the eye
      - do you get paid if it's nicked
    keys: [insured, insurance, policy, payout]
    answers:
      - text: "Insurance comes under paperwork, and what paper I have or haven't got isn't talked of at the bar. It's that, religion, and who's the father."

  - id: homie
    name: "Homie"
    asks:
      - what do you think of Homie
      - how do you know Homie
      - tell me about the gnome
      - do you trust Homie
      - is Homie a thief
      - are you friends with Homie
      - who's the little guy
      - his opinion of Homie
      - who's that gnome
      - what's homie's deal
      - is the gnome dodgy
      - what do you know about homie
      - does homie come here often
      - who's the short fellow
      - should i be wary of homie
      - where's homie from
      - do you like the gnome
      - what's homie like
      - who's the shifty one
    keys: [Homie, the gnome, little guy]
    answers:
      - text: "Homie's a regular, out of the Warrens under the bridge. I know what he is, and he knows I know, and we're both too well brought up to mention it. I keep his stool for him."
        leads: [stool]
      - trust: 1
        text: "Ninth of nine, that one, and it shows. Shout at him and he's ready for it. Be kind, and he doesn't know where to put his hands."
      - trust: 3
        text: "I was no better a bet myself when somebody looked at what I was and sold me a tavern anyway. I never could pay her back. I don't think it's meant to go backwards."
        leads: [widow]
    dodge: "I've said what I say about Homie. The rest I'd want to be sure you'd not use."

  - id: stool
    name: "Homie's stool"
    asks:
      - why do you keep a stool for Homie
      - whose stool is that
      - why do you let a thief drink here
      - why don't you bar Homie
      - can I sit on Homie's stool
      - why not throw the gnome out
      - what's special about that stool
      - Homie's stool
      - is that seat taken
      - why is that stool reserved
      - why put up with homie
      - why haven't you banned the gnome
      - why does homie get his own seat
      - why serve a known crook
    keys: [stool, bar Homie, throw him out, let a thief]
    answers:
      - text: "The stool with a view of the door is Homie's, and stays so. Bar a lad like that and he's still what he was, only wetter, and somewhere I can't see him."
        leads: [homie]
      - trust: 2
        text: "The year he was locked up, I let nobody sit on it. When he came back I said 'Usual?', as if it had been a day. It's the best thing I ever said."
    dodge: "It's a stool, and it's spoken for. The why of it takes a better acquaintance."

  - id: wza
    name: "WZA"
    asks:
      - what do you think of WZA
      - how do you know the wizard
      - tell me about the wizard
      - do you trust WZA
      - who is the old man by the fire
      - can the wizard really see the future
      - how long has WZA been coming here
      - his opinion of WZA
      - who's the mage
      - what's wza's deal
      - is the wizard legit
      - who's that in the armchair
      - what do you know about wza
      - are his visions real
      - why does the wizard sit by the hearth
      - is wza a regular
      - what's the sorcerer like
      - do you like the wizard
      - who's the fortune teller
    keys: [WZA, the wizard, old man]
    answers:
      - text: "WZA took the chair by the fire twelve years ago, because it's where least happens. I've had no finer review. As for his visions, I just serve him, and try not to mind being thanked beforehand."
        leads: [fate]
      - trust: 2
        text: "It must be wearing, to have heard it all. So some nights, when the chairs are up, I take the other armchair and say nothing for half an hour. It's the one conversation he can't get to the end of first."
    dodge: "I'll leave WZA where he is. It's all he's ever asked of the house."

  - id: tansy
    name: "Tansy"
    asks:
      - what do you think of Tansy
      - how do you know Tansy
      - tell me about the cook
      - do you trust Tansy
      - how long has Tansy worked for you
      - is she a good cook
      - who does the cooking
      - his opinion of Tansy
      - who's the chef
      - who works in the kitchen
      - what's tansy like
      - is your cook reliable
      - what do you know about tansy
      - who else works here
      - can tansy keep her mouth shut
      - do you get along with tansy
      - who makes the food
      - is the cook a gossip
      - do you have any staff
    keys: [Tansy, the cook, halfling]
    answers:
      - text: "Tansy's cooked here eleven years, and I'd trust her with my life, though not with the news of it. Best cook in town. It's like employing a very kind bell."
      - trust: 2
        text: "She nursed Maren at the end, and did all the things I stood in the doorway for. I've never thanked her properly. I start, and it comes out as something about the onions."
        leads: [maren-death]
      - trust: 3
        text: "She wants a kitchen with her own name on it, and she ought to have one. I should tell her to go. But hers is the last voice in the house that used to say 'Maren' every day."
    dodge: "That's my reference for Tansy. If I make it any warmer, somebody'll hire her."

  - id: brack
    name: "Captain Brack"
    asks:
      - what do you think of Captain Brack
      - how do you know the captain
      - tell me about Brack
      - do you trust the captain
      - is Brack fair
      - why does the captain come here
      - are you friends with Brack
      - his opinion of the captain
      - who's the captain
      - what's brack like
      - when does brack show up
      - is the captain crooked
      - who's the guard woman
      - what do you know about brack
      - does the captain drink here
      - can brack be bribed
      - do you like the captain
      - what's brack's deal
      - who's that officer
    keys: [Brack, the captain, Hildegund]
    answers:
      - text: "Captain Brack calls every night at eleven for a small beer, and has for years. She used to weigh ore, and she does people the same way, dead fair. I always stand a little straighter, for old times' sake."
        leads: [law]
      - trust: 2
        text: "She's been carrying something for years that wants saying to somebody. I know the look, I see it over a lot of mugs. I pour her beer as slowly as I can, to give her a run at it."
    dodge: "I don't give evidence about the captain. It feels the wrong way round."

  - id: cellar
    name: "what is down the cellar steps"
    asks:
      - what's in the cellar
      - what do you keep in the basement
      - what's down those steps
      - anything living in the cellar
      - is there a dungeon under the tavern
      - are there any tunnels or secret passages
      - tell me about the cellar
      - what's downstairs
      - anything good below
      - what's stored under the floor
      - is there a way out through the cellar
      - where do the kegs live
      - any hidden doors in the basement
    keys: [in the cellar, dungeon, tunnels, secret passage]
    answers:
      - text: "Kegs, cobwebs, mushrooms and a drip, and then it stops. People will go tapping the walls for a tunnel. If I'd a dungeon down there, I'd have let it to somebody by now."
        leads: [money]

  - id: attic
    name: "what guests leave behind"
    asks:
      - what's in the attic
      - what do you keep upstairs
      - what's up in the loft
      - do you have a lost and found
      - what do people leave behind
      - what do you do with lost property
      - tell me about the attic
      - what's upstairs
      - anything stored in the rafters
      - what's up the ladder
      - where does forgotten stuff go
      - anything valuable in the loft
      - whose trunks are those
    keys: [in the attic, lost property, lost and found, leave behind]
    answers:
      - text: "Lost property, up in the attic: trunks, a stuffed pike, and one boot in every size. I don't wonder about the boots so much as about the walk home."
        leads: [story]

  - id: garden
    name: "what grows out the back"
    asks:
      - what's in the garden
      - what's out back
      - what do you grow
      - do you have a beer garden
      - do you do any gardening
      - who looks after the beans
      - tell me about the garden
      - what's behind the pub
      - got a backyard
      - growing any vegetables
      - can i drink outside
      - whose flowerpots are those
      - anything in the yard
    keys: [in the garden, beer garden, gardening, beans]
    answers:
      - text: "Beans, flowerpots and a water butt, all Tansy's. I tried it as a beer garden one summer. A man sat out there three hours with the one pint, and it never got any lower."
        leads: [tansy, weather]

  - id: strong-drink
    name: "the strongest drink in the house"
    asks:
      - what's your strongest drink
      - what's the strongest thing you have
      - got anything stronger
      - do you have whisky
      - do you serve spirits or brandy
      - what's in the blue bottles
      - what will get me drunk fastest
      - got any dwarven liquor
      - got any hard liquor
      - what's your most potent brew
      - something with a kick
      - any vodka or gin
      - what'll knock me flat
      - do you do shots
      - what's your stiffest drink
    keys: [strongest drink, anything stronger, whisky, whiskey, brandy, blue bottles]
    answers:
      - text: "The strongest is the plum spirit in the blue bottles, which I've stopped serving and use on the brass. The last man to have two went home by way of the river, and didn't notice."
        leads: [hangover]

  - id: recommend
    name: "the best thing in the house"
    asks:
      - what do you recommend
      - is the ale any good
      - what's your best drink
      - what's the house special
      - what's good here
      - what should I order
      - what does the beer taste like
      - what's worth drinking
      - what would you pick for me
      - is the beer decent
      - what's your finest brew
      - what's popular here
      - suggest me a drink
      - what should i try first
      - how's the house ale
      - what's your specialty
      - is the brown nice
    keys: [recommend, house special, speciality, best drink, best ale]
    answers:
      - text: "Hogsbottom's brown is the best thing in the house, and a fair ale: like wet toast, in a way you come to rely on. It's at its peak about ten minutes after somebody else has paid for it."
        leads: [fare]

  - id: wine
    name: "wine and fancy drinks"
    asks:
      - do you have wine
      - got any mead
      - do you serve cider
      - can you mix a cocktail
      - can I see the wine list
      - any elven wine
      - do you have anything fancier than ale
      - a glass of red please
      - got a nice vintage
      - anything posh to drink
      - do you stock bubbly
      - can you make a martini
      - is there only ale
    keys: [wine, mead, cider, cocktail, champagne]
    answers:
      - text: "Nothing fancier than ale, these days. I laid down a dozen of elvish wine once, and the merchant said it would be ready in ninety years. I go and turn them, for whoever it is."
        leads: [hope]

  - id: milk
    name: "something without ale in it"
    asks:
      - can I have some milk
      - do you have anything non-alcoholic
      - can I just have water
      - do you serve coffee
      - got any juice
      - can I get a cup of tea
      - what if I don't drink alcohol
      - any soft drinks
      - something without booze
      - just water for me
      - got lemonade
      - i'm staying sober tonight
      - any hot drinks
    keys: [milk, coffee, juice, non-alcoholic, cup of tea, teetotal]
    answers:
      - text: "Soft drinks aren't on the board: the milk's the cat's, the tea's mine, and the water comes through the ceiling. Hold an empty mug if you'd rather. Nobody's ever been asked why, in this house."
        leads: [drink, cat]

  - id: pie
    name: "the pie"
    asks:
      - what's in the pie
      - why don't you discuss the pie
      - is the pie safe to eat
      - what kind of pie is it
      - how old is that pie
      - what meat is in the pie
      - tell me about the pie
      - what's the pie filling
      - is the pie any good
      - should i risk the pie
      - what's wrong with the pie
      - why so secretive about the pie
      - is that pie fresh
    keys: [pie, pies]
    answers:
      - text: "We don't discuss the pie. It was discussed once, and two brothers haven't spoken since. It's brown, it has a lid, and I think we could all learn something from its reserve."
        leads: [fare]

  - id: watered
    name: "water in the ale"
    asks:
      - do you water the ale
      - is this beer watered down
      - why is the ale so weak
      - do you dilute the drinks
      - this tastes like water
      - do you cheat your customers on the ale
      - is this ale cut with something
      - do you thin the beer
      - this pint is watery
      - is there rain in my ale
      - are you stretching the kegs
      - has this been diluted
    keys: [water the ale, water the beer, watered, dilute, so weak]
    answers:
      - text: "Water in the ale is a thing no landlord answers to, since the guilty and the innocent use the same words. I'll only observe that you're drinking under fourteen leaks, without a lid."
        leads: [roof]

  - id: free-drink
    name: "drinks on the house"
    asks:
      - can I have a free drink
      - is the first one on the house
      - can I get a discount
      - do heroes drink free
      - is there a happy hour
      - any free samples
      - can you do it cheaper
      - any freebies
      - do newcomers drink free
      - mates rates
      - can you knock the price down
      - spot me a pint
      - how about a complimentary ale
    keys: [free drink, on the house, discount, happy hour, for free]
    answers:
      - text: "It's a coin a mug, heroes included. I did try a happy hour, but the regulars said they hadn't come here for that sort of thing."
        leads: [slate]

  - id: pouring
    name: "how to pull a pint"
    asks:
      - can you teach me to pour a pint
      - how do you pull the perfect pint
      - teach me to be a bartender
      - what makes a good barman
      - any tricks of the trade
      - how do you get a good head on it
      - can you teach me something
      - show me how to work the taps
      - how do i tend bar
      - what's the knack to pouring
      - how do you stop it foaming
      - give me a bartending lesson
      - what's the secret of good barkeeping
    keys: [pull a pint, pour a pint, perfect pint, tricks of the trade, teach me]
    answers:
      - text: "Tilt the mug, straighten it late, and ask after their mother while it settles. That's the whole trade. The first two take an afternoon, and the third takes knowing whose has died."
        leads: [work]

  - id: hangover
    name: "{who.their} hangover cure"
    asks:
      - what's the best hangover cure
      - how do I sober up
      - got anything for a headache
      - how do you cure a hangover
      - how do you sober up a drunk
      - what do you take the morning after
      - my head is pounding
      - got a remedy for too much ale
      - i drank too much last night
      - what clears a sore head
      - does hair of the dog work
      - how do i get less drunk
    keys: [hangover, hungover, sober up, headache, morning after]
    answers:
      - text: "A raw egg, vinegar from the pickle jar, and ten minutes under the pump. It does nothing for the head, but it gives you something more recent to be sorry about."

  - id: under-bar
    name: "what is under the counter"
    asks:
      - do you have a weapon
      - do you keep a club behind the bar
      - what's under the counter
      - got a crossbow back there
      - are you armed
      - what do you keep behind the bar
      - can I see your weapon
      - keep a cudgel handy
      - are you packing
      - what do you defend yourself with
      - anything stashed beneath the bar
      - what's that mallet for
      - got a knife back there
    keys: [weapon, club, crossbow, armed, under the counter]
    answers:
      - text: "A bung mallet is the nearest thing to a weapon back here, and it's for bungs. It's called Last Orders. I've only ever had to lay it on the counter and look sorry for somebody."
        leads: [fighting]

  - id: apron
    name: "{who.their} apron pocket"
    asks:
      - what's in your apron
      - why do you wear that apron
      - what have you got in your pockets
      - do you ever take the apron off
      - do you ever wash that apron
      - can I try on your apron
      - can I see inside your pockets
      - what are you carrying
      - empty your pockets
      - anything in that pinny
      - what's that bulge in your apron
      - is that apron ever cleaned
      - what have you got on you
    keys: [apron, your pockets]
    answers:
      - text: "The apron stays on, and what's in its pocket stays my business. It gets boiled on Sundays, and I wait upstairs. I went to market without it once, and three regulars asked if I was new in town."
        leads: [looks]

  - id: tattoo
    name: "the mermaid"
    asks:
      - do you have any tattoos
      - can I see your tattoo
      - show me the mermaid
      - where did you get the tattoo
      - who is the mermaid on your arm
      - roll up your sleeves
      - did the tattoo hurt
      - got any ink
      - what's on your forearm
      - are you tattooed
      - who inked you
      - what's under your sleeve
      - when did you get the mermaid done
    keys: [tattoo, tattoos, the mermaid, roll up]
    answers:
      - text: "One tattoo, a mermaid, and she's not receiving visitors. I had her done at seventeen, in a swell, by a man who'd only had fish described to him. Maren called her the lodger."
        leads: [maren]

  - id: pirate
    name: "pirates"
    asks:
      - were you a pirate
      - have you ever met a pirate
      - were you a smuggler
      - do you have any buried treasure
      - did you have a parrot
      - ever made anyone walk the plank
      - what do you know about piracy
      - can you talk like a pirate
      - were you a buccaneer
      - ever sail under the black flag
      - did you plunder ships
      - ever run contraband
      - got a treasure map
      - were you a privateer
    keys: [pirate, pirates, piracy, smuggler, parrot, buried treasure]
    answers:
      - text: "Pirates, parrots and buried chests get put to every man who's been to sea, and I give them all this same pleasant look. Nobody ever asks an old shepherd if he was a wolf."
        leads: [sea]

  - id: arrested
    name: "{who.their} record"
    asks:
      - have you ever broken the law
      - are you a wanted man
      - have you ever been arrested
      - ever been to prison
      - is there a bounty on your head
      - have you ever stolen anything
      - are you a criminal
      - what's the worst thing you've ever done
      - ever done time
      - got a criminal record
      - ever been locked up
      - are you on the run
      - been in trouble with the watch
      - ever commit a crime
    keys: [wanted man, been arrested, prison, bounty, broken the law, a criminal]
    answers:
      - text: "My record's not on the menu, clean or otherwise. I'll go as far as this: in thirty years at Nether Sallow I've been fined once, for a gutter."
        leads: [past, law]

  - id: killed
    name: "whether {who.their} hands are clean"
    asks:
      - have you ever killed anyone
      - have you killed a man
      - how many people have you killed
      - ever murdered somebody
      - have you ever stabbed anyone
      - is there blood on your hands
      - what's your body count
      - ever taken a life
      - are you a killer
      - did you ever do someone in
      - has anyone died by your hand
      - are you a murderer
      - ever cut a throat
    keys: [killed anyone, you killed, murdered, stabbed, body count]
    answers:
      - text: "Whether I've killed is a thing I don't answer. The men who'll tell you that over a bar mostly haven't, and the others would like to talk about the weather. Wet, isn't it?"
        leads: [fighting, weather]

  - id: adventurer
    name: "adventuring"
    asks:
      - were you an adventurer
      - are you a retired adventurer
      - will you join my party
      - want to come on an adventure
      - have you ever slain a dragon
      - what do you think of adventurers
      - ever been down a dungeon
      - ever go questing
      - fancy teaming up on the road
      - did you ever hunt monsters
      - come explore a dungeon with me
      - ever tempted by adventuring
      - were you ever in a party
    keys: [adventurer, adventurers, adventure, my party, join us, slain]
    answers:
      - text: "Adventuring's not for me, and never was. It's going down a hole with three friends and coming up with one friend and a candlestick. I can get that in my own cellar, and keep the friends."
        leads: [cellar]

  - id: level
    name: "{who.their} level"
    asks:
      - what level are you
      - what class are you
      - what are your stats
      - how many hit points do you have
      - what's your alignment
      - are you secretly level twenty
      - can I see your character sheet
      - what's your hp
      - how much xp have you got
      - are you lawful good
      - what's your charisma score
      - are you high level
      - are you a fighter or a commoner
    keys: [level, class, stats, hit points, alignment, character sheet]
    answers:
      - text: "Fifth level, a young man with dice once told me, class of landlord, and good with lapses. He wouldn't give me the rest of my numbers. It's nice to be thought level at all, on this floor."

  - id: npc
    name: "whether this is all a game"
    asks:
      - are you an NPC
      - do you know you're in a game
      - are you a real person
      - are you an AI
      - who is the dungeon master
      - are you a quest giver
      - do you exist when I leave
      - why does every adventure start in a tavern
      - are you a bot
      - is this a video game
      - are you scripted
      - are you chatgpt
      - is any of this real
      - are you a computer program
    keys: [NPC, in a game, an AI, dungeon master, real person, simulation]
    answers:
      - text: "If this is all a game, and I'm just the man it starts with, nobody's told the brewery. It's true I stand in one place and say much the same things to all comers. But so does a bishop."
        leads: [money]

  - id: hooded
    name: "hooded strangers"
    asks:
      - who's the hooded figure in the corner
      - any mysterious strangers about
      - is there a dark corner I can brood in
      - who's that in the corner
      - do you get many cloaked strangers
      - who are those people in the corners
      - any shady types in tonight
      - who's lurking in the shadows
      - seen any strangers
      - who's the one in the cloak
      - who else is in here
      - who are the other customers
      - anyone mysterious around
    keys: [hooded, cloaked, mysterious stranger, the corner, brood]
    answers:
      - text: "The corners are all regulars, just damp. We used to get the hooded sort, but I've only four corners, and it came to a rota. It's hard to brood with a man stood over you asking if you'll be long."

  - id: wildest-night
    name: "the worst brawl in the house"
    asks:
      - what's the wildest night you've had
      - what's the worst fight you've seen here
      - what was the biggest bar brawl
      - has anyone swung from the chandelier
      - what's the most damage anyone has done
      - has the place ever been wrecked
      - what was your worst night behind the bar
      - ever had a riot in here
      - what's the craziest it ever got
      - seen any good bar fights
      - rowdiest crowd you've served
      - has anyone trashed the pub
      - tell me about a big punch up
    keys: [wildest night, worst fight, biggest brawl, chandelier, wrecked]
    answers:
      - text: "The worst was the bell-ringers' supper: eleven stools broken, and a tenor swinging from the chandelier. They hit each other strictly in turn, and then again in a different order. It went on three hours."
        leads: [fighting]

  - id: barred
    name: "{who.their} worst customer"
    asks:
      - who was your worst customer
      - have you ever barred anyone
      - who's banned from here
      - have you ever thrown anyone out
      - what kind of customer annoys you
      - what's your pet peeve
      - what makes you angry
      - do you ever lose your temper
      - ever kicked anybody out
      - what gets on your nerves
      - who's the rudest patron
      - anyone blacklisted
      - what ticks you off
      - which drinkers can't you stand
    keys: [worst customer, barred, banned, pet peeve, your temper, you angry]
    answers:
      - text: "Finger-snappers are the worst, and I've barred three. The last did it at Maren, and I lost my temper so far as to help him into his coat. He tells people that he was still in the chair at the time."
        leads: [maren]

  - id: house-rules
    name: "the rules of the house"
    asks:
      - what are the house rules
      - any rules I should know about
      - what would get me kicked out
      - is there a dress code
      - are weapons allowed in here
      - what's not allowed here
      - can I start a fight
      - anything forbidden
      - what are the dos and don'ts
      - how should i behave in here
      - can i keep my dagger
      - what's off limits
      - what's the etiquette
    keys: [house rules, any rules, dress code, kicked out, weapons allowed]
    answers:
      - text: "Three rules. Blades stay in, boots stay on, and nobody moves a bucket. You can be sorry for the first two in the morning, but the third you'll be sorry for at once."
        leads: [roof]

  - id: privy
    name: "the privy"
    asks:
      - where's the toilet
      - do you have a bathroom
      - where is the privy
      - where can I pee
      - is there an outhouse
      - which way to the loo
      - can I use the restroom
      - where's the latrine
      - i need a piss
      - where's the washroom
      - got a lavatory
      - where are the gents
      - nature calls where do i go
    keys: [toilet, bathroom, privy, outhouse, loo, restroom]
    answers:
      - text: "The privy's down the lane, on the left, and there's no bolt, so sing. It has the only sound roof I own. I've known people take their pint."
        leads: [roof]

  - id: stabling
    name: "horses and dogs"
    asks:
      - are dogs allowed
      - do you have stables
      - where can I leave my horse
      - can I bring my familiar in
      - is my wolf allowed inside
      - can I bring my pet
      - do you allow animal companions
      - where do i tie my pony
      - can my hound come in
      - is this place pet friendly
      - anywhere for my mount
      - got a barn for my mule
      - may animals come inside
    keys: [stables, horse, dogs, my familiar, my pet, animal companion]
    answers:
      - text: "No stables, so horses stop in the street, and anything smaller can come in if the cat agrees. I do ask people to say if it's really a druid. We had one drink out of the dog's bowl for a year, to save paying."
        leads: [cat]

  - id: games
    name: "darts and dice"
    asks:
      - do you play darts
      - are you any good at darts
      - do you gamble
      - do you play cards
      - is there a dice game going
      - what games do you have here
      - why are there holes in the wall
      - anything to play here
      - are you a betting man
      - any pub games
      - do you roll dice
      - any good at poker
      - what's there to do for entertainment
    keys: [darts, dartboard, gamble, gambling, cards, dice]
    answers:
      - text: "There's darts and dice, and I play when pressed, badly. A landlord who wins has sold his last pint of the evening. If anybody else is throwing, the safest place to stand is in front of the board."

  - id: reading
    name: "books and verse"
    asks:
      - do you read or write
      - do you like poetry
      - what's your favourite book
      - can you read
      - do you write poems
      - can you recite a poem
      - read anything good lately
      - are you a reader
      - got any books
      - are you literate
      - are you a poet
      - know any rhymes
      - enjoy novels
    keys: [poetry, poem, poems, favourite book, you read, verse]
    answers:
      - text: "I read well enough, old tide tables mostly, since they come out right. As to verse, for or against, a landlord keeps no opinion. Let it get about that you've one, and people bring you theirs."
        leads: [pastimes]

  - id: lonely
    name: "loneliness"
    asks:
      - are you lonely
      - do you ever get lonely
      - do you mind living alone
      - is it hard being on your own
      - don't you want some company
      - is it too quiet after closing
      - do you feel alone
      - ever get lonesome
      - does the empty house get to you
      - wish you had someone to come home to
      - must be solitary at night
      - do you feel isolated
    keys: [lonely, loneliness, living alone, on your own]
    answers:
      - text: "Lonely, yes, a bit, at about ten past twelve. It's not company I'm short of, I've that by the barrel. It's somebody to tell who came in."
        leads: [maren, friends]

  - id: meaning
    name: "what it is all for"
    asks:
      - what's the meaning of life
      - what's it all about
      - what's the point of it all
      - why do we exist
      - what's your philosophy
      - what's the secret of happiness
      - what's life for
      - does anything matter
      - what's our purpose
      - why are any of us alive
      - got an outlook on life
      - say something deep
    keys: [meaning of life, philosophy, point of it all, secret of happiness]
    answers:
      - text: "The point, so far as I've seen, is that it's raining, and some people have a door. I've heard it put at much greater length, generally by a man whose round it was."
        leads: [advice]

  - id: afterlife
    name: "what comes after"
    asks:
      - what happens when we die
      - is there an afterlife
      - are you afraid of dying
      - where do the dead go
      - do you believe in heaven
      - will you see Maren again
      - is there life after death
      - what's beyond the grave
      - do souls live on
      - does dying scare you
      - is there a hell
      - think maren is waiting for you
      - what's on the other side
    keys: [afterlife, heaven, when we die, of dying, after death]
    answers:
      - text: "What comes after, I don't know, and I mind going less than I did. Maren's gone ahead. If there's anything there at all, she'll have had a word by now about how it's run."
        leads: [death, maren]

  - id: superstition
    name: "{who.their} superstitions"
    asks:
      - do you believe in luck
      - are you superstitious
      - do you have a lucky charm
      - what brings bad luck
      - know any sailors' superstitions
      - do you believe in omens
      - why do you touch wood
      - do you believe in jinxes
      - carry a talisman
      - anything you think is unlucky
      - got any little rituals
      - why no whistling
      - do you knock on wood
    keys: [superstitious, superstitions, luck, lucky charm, omens, touch wood]
    answers:
      - text: "I don't hold with luck or omens. I just never whistle indoors, turn a loaf over, or say 'quiet night'. As for touching wood, in this house it's hard to stop."
        leads: [gem-magic]

  - id: peoples
    name: "elves, dwarves and orcs"
    asks:
      - what do you think of elves
      - do you serve orcs
      - do you mind dwarves and gnomes
      - are tieflings welcome here
      - do you serve my kind
      - which race makes the best customers
      - would you serve a goblin
      - are all races welcome
      - got a problem with elves
      - are you prejudiced
      - do nonhumans drink here
      - how do you find dwarves
      - would you turn away a drow
    keys: [elves, orcs, dwarves, tieflings, my kind, dragonborn]
    answers:
      - text: "All sorts are welcome, and all much alike by the third pint. Dwarves check the measure, and orcs are lovely about the furniture. I'm only careful with elves, who say 'I'll settle up shortly' and mean your grandson."
        leads: [race]

  - id: being-human
    name: "being only human"
    asks:
      - isn't it boring being human
      - what's it like being a human
      - do you wish you were an elf
      - why do humans live such short lives
      - can you see in the dark
      - what are humans good at
      - don't all humans look alike
      - do you like being human
      - rather be a dwarf
      - envy the long lived races
      - what's good about humankind
      - do you have night vision
      - any perks to being a human
    keys: [being human, being a human, humans look, see in the dark, darkvision, short lives]
    answers:
      - text: "Being human suits me. We can't see in the dark and we're dead by eighty, so we put up lamps and sit close together. You'll notice it's not the elves who thought of pubs."
        leads: [race]

  - id: sea-monster
    name: "sea monsters"
    asks:
      - have you ever seen a sea monster
      - ever seen a kraken
      - have you met a real mermaid
      - what's the strangest thing you saw at sea
      - what's the biggest fish you've seen
      - ever seen a sea serpent
      - have you seen a whale
      - ever meet a leviathan
      - what lurks in the deep
      - seen a giant squid
      - any beasts out on the ocean
      - are krakens real
      - scariest creature on your voyages
    keys: [sea monster, kraken, serpent, whale, biggest fish, real mermaid]
    answers:
      - text: "I saw one thing out there, and only its eye, which was as wide as a cartwheel. It came up alongside, looked us over, and went down again. I've never felt so much like the last pie in a shop."
        leads: [sea]

  - id: swim
    name: "swimming"
    asks:
      - can you swim
      - do you know how to swim
      - have you ever fallen overboard
      - did you ever nearly drown
      - were you ever shipwrecked
      - are you a good swimmer
      - did your ship ever sink
      - ever been a castaway
      - can you stay afloat
      - ever end up in the water
      - survive any wrecks
      - ever go for a dip
    keys: [swim, swimming, overboard, drown, shipwrecked]
    answers:
      - text: "I can't swim a stroke, and I went in just the once, when the ship did. Two nights on a hen coop, with the hen. I've not been able to eat chicken since, we'd been through too much."
        leads: [sea]

  - id: flirt
    name: "{who.their} admirers"
    asks:
      - do you fancy me
      - can I have a kiss
      - will you go on a date with me
      - will you marry me
      - do you think I'm attractive
      - what are you doing after closing handsome
      - do customers flirt with you
      - are you flirting with me
      - you're kind of cute
      - want to go out sometime
      - am i your type
      - hey good looking
      - care to spend the night with me
      - do you get hit on much
    keys: [kiss, flirt, flirting, marry me, fancy me, a date]
    answers:
      - text: "That sort of thing's kindly meant, and I always decline. It isn't me, you know, it's the taps. Anybody looks well with a barrel behind him, and you should see me in a field."
        leads: [marriage]

  - id: strength
    name: "{who.their} strength"
    asks:
      - how strong are you
      - can you lift a barrel
      - how much can you lift
      - do you work out
      - are you good at arm wrestling
      - could you pick me up
      - show me your muscles
      - do you even lift
      - could you carry a keg
      - are you as mighty as you look
      - what can you bench
      - flex for me
      - could you toss a man out
    keys: [how strong, lift, muscles, work out, arm wrestling]
    answers:
      - text: "Strong enough for a full keg or a middling blacksmith, and less than I look. It's mostly knack. They both go quite easily, once you've got them up on the rim and pointed at the door."
        leads: [looks]

  - id: shop
    name: "what else is for sale"
    asks:
      - do you sell potions
      - can I buy a healing potion
      - do you sell weapons or armour
      - show me your wares
      - do you have any magic items
      - where can I buy supplies
      - will you buy my old gear
      - do you sell rope or torches
      - got any gear for sale
      - where can i get lockpicks
      - is there a store nearby
      - do you trade in equipment
      - sell anything besides food and ale
      - stock any elixirs
    keys: [potion, potions, wares, magic items, supplies, armour]
    answers:
      - text: "I don't deal in gear or potions; that's the Thursday market. There's a man there sells a red one that cures all wounds. He buys it from the beetroot woman, and he's never had anybody come back."
        leads: [town]

cutIns:
  homie.self: "He's a regular, and he's welcome. That's all the description this house gives out."
  homie.work: "He removed a spoon from here once. It came back polished, with another spoon."
  homie.mood: "That stool's been steady for fourteen years, lad. But we'll say it's the stool."
  homie.bob: "There's no angle. It's evening, and you're Homie."
  homie.hope: "Nobody's laughing, lad. I've a back door that's been waiting years for that shop."
  homie.tenure: "Landed in the sink, and asked if we were still serving. We were."
  wza.tenure: "And I've never once had to call time on him. I draw breath, and he's got his hat on."
  wza.gem: "And he had to be dying. I don't insist on that part, if any regular's listening."
  wza.mood: "He's had the hot lemon for it already. I'm to make it on Wednesday."
  tansy.who: "That's the short one. You've caught her on a shy night."
  tansy.tenure: "The gutter's still down. I'm afraid that if I mend it she'll think she's finished."
  tansy.maren: "It was a good deal more than trays, Tansy."
  tansy.bob: "Thank you, Tansy. I don't know where I'd be without your silence."
  brack.mood: "I've known that left boot twenty-two years, in one form or another. Never dry, and never late."
