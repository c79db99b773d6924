words: [poetic, musical, lyrical, rhyming, rhymes, rhyme, verse, poetry, poet, song, songs, singing, sings, melodic, melodious, ballads, whimsical, witty, theatrical, flamboyant, eloquent, artistic, romantic, dreamy, dramatic, imaginative, eccentric, passionate]
secrets:
  - { name: masterpiece, text: "copied {who.their} best-loved poem off the back of a seed packet" }
  - { name: rehearsals, text: "[sit] up all night rehearsing {who.their} off-the-cuff remarks" }
  - { name: elegy, text: "[have] read the same elegy at nine funerals, and once forgot to change the name" }
fear: "[dread] dying with nothing ready to say"
voice:
  signal:
    - "The cat's asleep, the moon is high, and no one's up to much. Not I."
    - "A breath, a beat, a bar of rest; and then the part I like the best."
    - "Softly, now. This next verse is marked for tiptoe."
  distract:
    - "Now what's that, there, behind the chair, with seven legs and ginger hair?"
    - "Look left! Look right! Look overhead! Look somewhere, anywhere, instead!"
    - "Hush, {name}! Something behind you is humming, and it knows the harmony."
  din:
    - "Attend, attend, both foe and friend! I've no idea how this will end!"
    - "What can't be sweet can still be loud! Now gather round and be a crowd!"
  brawl:
    - "Some folk want verse and some want prose; you want percussion, on the nose."
    - "Shall we dance, {name}? I lead with the left."
  leave:
    - "The moon is up, the road is long; remember me, and get it wrong."
    - "Good night, good folk! I take my leave. Form two straight lines, if you must grieve."
  errand:
    - "To {place}! And while I'm gone, do try your best to carry on."
    - "A short interlude in {place}. Hum among yourselves."
    - "I'm off to {place}. I shan't be long: about the length of half a song."
  serve:
    - "Drink up! It's been observed before: my verse improves by number four."
    - "Here's something brown with froth on top. Begin at once, and never stop."
    - "For you, {name}. I like an audience well watered."
    - "The night is long and life is short, so here's to you: a good half-quart."
  lock:
    - "An open case, a tempting shelf; I'll shut it, lest I help myself."
    - "Click. A small note, but it does resolve the piece."
  frisk:
    - "Arms out, stand still, and think of spring. I'm only after everything."
    - "Something in you jingles off the beat, {name}. Let's find it."
  gift:
    - "Take {item}, {name}. It's yours to keep. I'd add a speech, but talk is cheap."
    - "For you, {item}. Imagine trumpets."
  ask.news:
    - "What news, what news? Who's up, who's down? Who's shortly to be leaving town?"
    - "I've got a tune, but not a word. So tell me, {name}, what have you heard?"
    - "Has anyone been bad tonight? The good are very hard to write."
    - "Sing out, {name}. Which verse have I missed?"
    - "A scrap, a scandal, or a crime? You bring the facts, I'll bring the rhyme."
  ask.about:
    - "Now, {topic}: tell me all you know, and where it's juicy, take it slow."
    - "I'm composing an ode to {topic}, and so far I have one O. Can you help?"
    - "Hum me a few bars about {topic}, {name}. I'll pick it up."
    - "A word on {topic}, if you would. I'll take the bad; I'll bear the good."
    - "What of {topic}? Plain prose will do. I can have it altered."
  accuse:
    - "Put down your cups and lend an ear, for here's a thing you all should hear: {claim}!"
    - "{claim}! And I'm too cross to make it rhyme!"
  plead.help:
    - "You make a scene, I'll make no sound, and later there's a share all round."
    - "A duet, {name}: you take the loud part, I take the quiet, we split the takings."
  plead.give:
    - "I'll have {item}, if you please, or write a song about your knees."
    - "Hand over {item}, {name}. You've had your solo."
  plead.desist:
    - "Oh, leave the stone and keep your neck. I've heard this song. The end's a wreck."
    - "Thieves get lovely ballads, {name}, but always in the past tense."
  plead.hush:
    - "The thing you saw, you didn't, quite. A trick of ale and candlelight."
    - "The loveliest part of any tune is the rest, {name}. Could you hold one till morning?"
  plead.trust:
    - "The road is long, with many bends; it's half the length when walked by friends."
    - "I've been half a couplet all evening, {name}, and I think you might rhyme."
  tell.saw:
    - "I gild a lot, as poets do, but not this time, for this is true: {claim}."
    - "No frills, no trills, no poet's art; I give it straight, with hand on heart: {claim}."
    - "{claim}. If I'd made it up, it would scan."
    - "{claim}. And if I'm wrong, may I be stuck with one dull song."
    - "Mark this, for it's as sure as spring: {claim}. Now there's a thing."
  tell.heard:
    - "{claim}. Words by {teller}, arrangement by me."
    - "I had from {teller}, and pass along, that {claim}. It may be wrong."
    - "A little bird sang that {claim}. Oh, very well, it was {teller}."
    - "{claim}, so {teller} said. I'm just the echo, better fed."
    - "Here's one I learnt from {teller}, and it goes like this: {claim}."
  tell.guess:
    - "I have no proof, I have no clue, but {claim}. It does ring true."
    - "I'm playing by ear, but I think {claim}."
    - "{claim}, or so I guess. Call that a maybe, dressed as yes."
    - "A first draft only, mind: {claim}."
  tell.secret:
    - "Lean in, lean in, I'll sing it low, and after that you do not know: {claim}."
    - "{claim}. That's the verse we leave out at weddings."
    - "I meant to keep it, truth to tell, but secrets do recite so well: {claim}."
    - "Pianissimo, now: {claim}."
  tell.own:
    - "{claim}. How bare it sounds without a tune."
    - "The truth, for once, in working dress: {claim}. There. I confess."
    - "{claim}. So now you know. It's not a scene that's in the show."
    - "Here's the verse I always mumble: {claim}."
  tell.where:
    - "{claim}, when last I knew; but things will wander. People too."
    - "To set the scene: {claim}."
    - "{claim}. Not my finest line, but people find it useful."
    - "No need to hunt both high and low: {claim}. And off you go!"
  about.self:
    - "I rise at noon, I rhyme till late, and dine off someone else's plate."
    - "I was dropped on a sonnet as a baby."
    - "I go where there's a fire and cheer. Tonight, poor souls, it's happened here."
  about.you:
    - "A riddle in a pair of shoes. I've had far worse things for a muse."
    - "You're a tune I can't place. I shall be humming you all week."
  about.foe:
    - "I've started a poem on {topic}. It's mostly rhymes for weasel."
    - "Of {topic} I shall nothing say, and say it in a nasty way."
  about.theft:
    - "It shone, it shone, and now it's gone, and that's as far as I've got on."
    - "I have the sad opening and a splendid chorus. All I lack is the villain."
  shrug:
    - "On {topic}, friend, my page is white. I've not a thing to sing tonight."
    - "{topic}? I know neither the words nor the tune."
    - "Of {topic} I know less than most, and that's a fact, and not a boast."
    - "I asked my muse about {topic}. She's pretending to be out."
    - "{topic}? There you have me beat. Try someone in another seat."
  no-news:
    - "The fire is warm, the ale is brown, and nothing's new in all the town."
    - "No news, no views, no clues, no crime; a shocking waste of decent rhyme."
    - "We're between verses, {name}. This is the bit that goes tra-la-la."
    - "I've sung you all I had to sing. Come back when someone does a thing."
    - "A moth went by. I've given it nine stanzas, and it isn't enough."
  cold:
    - "I've words for owls, and words for stew, and not a single one for you."
    - "You have been cut from the ballad."
  hello:
    - "Well met by night, well met by day, well met, in short, in every way!"
    - "{name}! Just when the evening needed a second verse."
    - "Good evening, friend, and how d'you do? I've saved a rhyme, and look, it's you."
    - "Hello, hello, and mind the beam! I'm far less trouble than I seem."
    - "Ah, {name}! And dead on the beat."
  chat:
    - "How true, how wise, how neatly put! It only lacks one metric foot."
    - "There's a song in that, {name}. A short one, with a lot of whistling."
    - "So says the sage, so says the sot; and who am I to say it's not?"
    - "I like that line. I'll treat it well. By spring it will be mine to sell."
    - "Go on, go on. I've lost the words, but I'm enjoying the tune."
  gestured:
    - "A nod, a wink, a lifted brow! I'd answer, if you'd tell me how."
    - "Ah, mime. Poetry with the good bits left out."
    - "Are you conducting me, {name}? Where do I come in?"
  heard.apology:
    - "You're sorry, friend? Then all is well. The grudge was hard to rhyme, or spell."
    - "Forgiven, {name}. A pity; I was nine verses into the lament."
    - "What's done is done, what's said is said; let's both be fond of me instead."
  heard.compliment:
    - "Oh, stop, oh, hush, oh, spare my blush! But take your time. There is no rush."
    - "A good notice! I shall live on that till spring."
    - "Encore, {name}. And a little louder, for the back."
  heard.insult:
    - "A dart! A sting! A mortal blow! I'd like to use it sometime, though."
    - "Cruel, {name}. And what's worse, it scanned."
    - "I've been booed in nine counties, and most of them threw in a cabbage."
  heard.threat:
    - "A cloud, a crow, a hint of doom. How very draughty is this room."
    - "Ah, foreshadowing. I've never cared for it from the inside."
    - "If I must meet a sticky end, allow me time to rhyme it, friend."
  pumped:
    - "You ask, and ask, and ask again; have mercy, till I've dipped my pen."
    - "Even a jig has rests in it, {name}."
    - "My muse has gone to lie down with a flannel on her face."
  heard:
    - "Oh ho! The plot, which had been thin, has had some dumplings folded in."
    - "Well, there's a key change."
    - "You don't say so! You do? You do! And, best of all, I think it's true."
    - "Bless you, {name}. I'd been stuck on that verse since supper."
    - "I came for ale, I stayed for heat, and now there's drama! What a treat."
  heard.known:
    - "I know that song, I know it well. Have you another one to tell?"
    - "An old favourite! Shall I come in on the chorus?"
    - "That news has whiskers, long and grey. It passed me, limping, on the way."
    - "You're a bar behind, {name}, but beautifully in tune."
  heard.doubt:
    - "A pretty tale, and bravely sung, but something's crooked in the tongue."
    - "Flat, {name}. Only a shade, but it's making the dog howl."
    - "When herrings waltz and oysters fly, I'll give that tale another try."
    - "I admire poetic licence, but I'd like to see yours."
    - "It has a start, it has an end; it's just the middle's nonsense, friend."
  heard.secret:
    - "Oh, what a gift, and what a curse: too good to waste, too cruel for verse."
    - "I shan't sing a word. I may hum it, meaningfully."
    - "Well, well! How little people show. The still ones have the undertow."
    - "Poor heart. Everybody has a second verse that nobody knows."
  heard.own-secret:
    - "Oh, hush, oh, hush, oh, not so loud! That's not a piece I give the crowd."
    - "That was never meant for publication."
    - "Ah. I had a rhyme for this. It seems to have left by the window."
    - "Of all the songs you might have learnt, you pick the one I thought I'd burnt."
  accused.guilty:
    - "Who, me? What, I? Why, fie! And, er... I am as pure as, as it were."
    - "One must never confuse the poet with the deed. It's a beginner's mistake."
  accused.innocent:
    - "I've murdered tunes, I've stolen rhymes, and there you have my list of crimes."
    - "Me? I'd have done it with a prologue, and you'd all have had tickets."
  noted:
    - "{suspect}? Oh, the twist! The shame! And such an awkward-rhyming name."
    - "So {suspect} gets the low, creeping music. I did wonder."
  unknown:
    - "{subject}? No, I've not a clue. I'd hoped to get the verse from you."
    - "{subject}? There I must hum. Nobody ever taught me the words."
    - "{subject}? I have searched my head, and found a moth, and crumbs of bread."
  unknown.self:
    - "{subject}? Ah, you ask of me the one thing past my minstrelsy."
    - "{subject}? That verse of my life is still a blot and a doodle."
    - "{subject}? I have asked my heart. It coughed, and said it skipped that part."
  where.unknown:
    - "You seek {topic}? High or low, or in between, I do not know."
  guarded:
    - "That verse I sing to friends alone; be one, and make the song your own."
    - "I know the tune, but hold the words, {name}, until we're closer-feathered birds."
  where.secret:
    - "On where {topic} may be found, this little bird makes not a sound."
  suspect.none:
    - "I've cloak and dagger, guilt and shame, and two beats empty for the name."
  again:
    - "{subject}? What, the same refrain? It won't improve if sung again."
  enquire.business:
    - "What wind, what whim, what hope or fear has picked you up and dropped you here?"
  enquire.trade:
    - "Some dig, some bake, some raise the dead; and how do you come by your bread?"
  enquire.origin:
    - "From what far hill, or dale, or shore? And has it been in songs before?"
  enquired.business:
    - "Here {answer}! Epics have set out with less in the bag."
  enquired.trade:
    - "So you're {answer}! What a trade! And, unlike mine, I hear it's paid."
  enquired.origin:
    - "From {answer}! Oh, I know it well. Or somewhere just as hard to spell."
  enquired.name:
    - "{answer}! Leave it with me. I'll have a rhyme by Tuesday."
  recall.business:
    - "You're here {answer}, so you said. I can't get that out of my head."
  recall.trade:
    - "I've put you in the ballad as {answer}, {name}. Please don't retrain."
  recall.origin:
    - "I'm working on a song about {answer}, {name}. So far, you leave."
  contradiction:
    - "The first verse had {before}, and the second has {after}. One of them's off key."
  overheard:
    - "I hear my name! I know my cue! Why ask of them? I'm free. Ask, do."
  deal.offer:
    - "Lean in, {name}. I've a duet in mind, and it's marked very soft."
  deal.yes:
    - "Your terms are fair, your point is made; so here's my hand, and there's a trade."
  deal.yes.share:
    - "A half for you, a half for me: the sweetest sort of larceny."
  deal.yes.threat:
    - "You have me, villain, by the throat. I'll sing your tune, but hate each note."
  deal.counter:
    - "It tempts, it tugs, it's nearly nice. Now hear the chorus: that's my price."
  deal.no.price:
    - "I've worked for crusts, I've worked for beer, but even I have limits, dear."
  deal.no.duty:
    - "That's not the part I came to play, so take your pretty terms away."
  deal.no.trust:
    - "The words are sweet, the tune is strong; it's just the singer strikes me wrong."
  deal.no.unable:
    - "I promise moons in verse, it's true. In prose, it's more than I can do."
  deal.no.threat:
    - "Then tell the town, and tell it loud! I've always longed to draw a crowd."
  deal.sealed:
    - "Agreed! Agreed! Oh, happy time, when two such different people rhyme."
  deal.spurned:
    - "Returned with thanks. I know that slip; I've papered a room with them."
  deal.promised:
    - "A vow, and free, and meant for me! I'll press it in my diary."
  deal.call:
    - "The stage is set, the hour is due, and that loud cough just now's your cue."
  deal.dodge:
    - "I gave my word, I don't deny. But that was poetry. Goodbye."
  deal.kept:
    - "As good as your word, {name}! I'm seldom half as good as mine."
  deal.wronged:
    - "You swore, you vowed, you let me down. I'll sing of this in every town."
  deal.betray:
    - "The duet's over, and I'm singing solo: {claim}."
  deal.alibi:
    - "I swear that {claim}. You can tell it's true, it doesn't scan."
  yes.trust:
    - "You've found the note, you've found the key; you've gone and made a friend of me."
    - "Why, {name}, I do believe we harmonise."
  yes.confide:
    - "Come close. I'll drop the fancy stuff. The truth, for once, is long enough."
    - "This one has never been performed in public. Be kind."
  yes.help:
    - "Be loud? Be stared at? Cause a stir? There's no employment I'd prefer."
    - "Count me in, {name}. Literally: one, two, three, four."
  yes.hush:
    - "I saw no deed, I heard no sound; I had been gazing at the ground."
    - "For you, {name}, my rarest piece: an evening of silence."
  yes.desist:
    - "Then let it lie, and let it gleam. It looked much better in the dream."
    - "You're right. It's the ones who don't get the jewel who get the poems."
  yes.pay:
    - "Farewell, my coins, so bright, so few. I hardly got to jingle you."
    - "Take it. Being poor does wonders for my early work."
  yes.give:
    - "Take {item}, then, and off you go. I'll do my weeping nice and slow."
    - "Farewell to {item}! I should get an elegy out of this, at least."
  yes.open:
    - "A twist, a click, a little shove; all hinges yield at last to love."
    - "Very well. A drum roll, somebody, and up goes the lid."
  yes.go:
    - "In {place}, you say? Then off I fly! I hate to let a plot go by."
    - "To {place}, and at a lively tempo!"
  yes.peace:
    - "A grudge is such a weight to lug. Tell {other} I'll accept a mug."
    - "Very well. I'll take {other} out of the rude song and put in a bishop."
  no:
    - "I'd love to, friend, with all my heart, except for every single part."
    - "With a hey, and a ho, and a hey nonny no. Chiefly the no."
    - "Not rain nor shine, not fast nor slow; however sung, the word is no."
    - "I don't take requests, {name}. Not that one."
    - "Go ask the moon, go ask the sea; you'll get as far as asking me."
  no.trust:
    - "Your words are honey, thick and sweet, and I'm a fly with careful feet."
    - "All the right notes, {name}, and I can see you counting."
  no.desist:
    - "Give up? Give what? I only gaze. It's how we poets spend our days."
    - "One doesn't stop in the middle of a song. Not that I'm singing."
  no.pay:
    - "I've moonlight, friend, and morning dew. Of those I'll gladly lend you two."
    - "Asking a poet for money! Do you also milk sparrows?"
  no.peace:
    - "Make peace with {other}? By and by: when stones can swim and seas run dry."
    - "Put me with {other} and you get a chord that kills geraniums."
  cowed:
    - "The pen is mighty, so they say, but not, I notice, much today."
    - "Say no more! I've changed my tune, and look, it's yours."
  defiant:
    - "Go on and growl, go on and glower; I'll have it sung within the hour."
    - "Bruises fade, {name}. A really catchy chorus is for ever."
  unfooled:
    - "A lovely yarn, and finely spun, but I tell whoppers too, for fun."
    - "I know that one, {name}. In the last verse I've no money."
  thanks:
    - "{item}! Oh, how very kind! I'm sure a use will spring to mind."
    - "Nobody has yet written an ode to {item}. I begin to see why, but thank you."
  thanks.price:
    - "The very thing! How could you know? I'm yours through sunshine, sleet and snow."
    - "Oh, {name}! You're the hero now. I'll go back and change all the verses."
  thanks.treasure:
    - "A drop of sky, a frozen sea, and ten years' gaol, and all for me!"
    - "Oh. Oh, it's so blue. And everything rhymes with blue!"
  thanks.coins:
    - "Of all the tunes I ever met, that chink's the very finest yet."
    - "A patron! I'd heard of them, but I thought they were allegorical."
  thanks.drink:
    - "Your health, your wealth, your hearth, your hat! And may you buy me more of that."
    - "Ah, the muse! And with a good head on her."
    - "One cup, I rhyme; two cups, I sing; three cups, I'll pledge you anything."
    - "Bless you, {name}. My vowels were drying out."
    - "So here's to you, and here's to me, and here's to drink, when drink is free."
  diverted:
    - "But hark! But soft! But what? But where? There's life afoot, and I'm not there!"
    - "Hold that thought, I hear a better one."
    - "A sight! A sound! A fuss! A fray! Whatever I was doing, stay!"
    - "Ooh, who's stealing the scene?"
    - "What's that? What's what? Oh, let me see! A spectacle, and it's not me?"
  undiverted:
    - "A splendid fuss, I do declare. I'm looking here. You want me there."
    - "A fine overture. I'll wait here for whatever it's covering."
    - "I've stolen scenes from sea to sea. It doesn't often work on me."
    - "A nice flourish, but I never look where the trumpets are."
  caught.lock:
    - "Tick-tock, tick-tock, who's at the lock? Why, {name}! I may not bear the shock."
    - "Serenading the keyhole, {name}? I'm told it's spoken for."
  caught.theft:
    - "What lovely fingering, {name}! Now play it again without {item}."
    - "A hand on {item}, bold as day! Do tell me what you meant to say."
  caught.pocket:
    - "A hand goes in, a hand comes out. Your pocket? I have room for doubt."
    - "That's a solo pocket, {name}, and you've made it a duet."
  caught.mug:
    - "A pinch, a plop, a furtive stir; that's not the brew that they'd prefer."
    - "Most people sing a lullaby, {name}. They don't drop it in the cup."
  caught.deed:
    - "A deed so dark, a light so poor; and yet I saw it, and I'm sure."
    - "There's a verse in that, {name}, and you won't like the chorus."
  hit:
    - "Ow! Everyone's a critic!"
    - "The stars! The birds! The bells! The pain! I beg you, no refrain! Refrain!"
  frisked.clean:
    - "You've searched me high, you've searched me low. Now buy me dinner, or let go."
    - "All my valuables are memorised."
  frisked.found:
    - "Ah. Would you believe it's a metaphor?"
    - "How came that there? How very odd! A gift, perhaps, from some small god?"
  excuse:
    - "I dropped a rhyme. It rolled this way. They do, towards the end of day."
    - "Research! One can't write a creeping scene from imagination."
    - "It isn't what it seems to be. It's art. It often is, with me."
  flop:
    - "No cheer, no clap, no flower thrown. I'll go and wilt a while alone."
    - "That piece is ahead of its time. By about a week, I hope."
    - "It went down very well with some cows."
  pleased:
    - "It rhymes, it scans, it fits, it's done! I do so like it when I've won."
    - "Thank you, thank you. No encores; I might not manage it twice."
  saw.brawl:
    - "A swing, a miss, a thump, a shout! It's ballet with the teeth knocked out."
    - "Ah, the percussion has arrived."
  saw.din:
    - "It has no tune, it has no time; I hate to say it: it's sublime."
    - "A rival! And with such a bold disregard for music."
  saw.dark:
    - "The light is out, the bar is black; whose foot is this? I'll give it back."
    - "A nocturne! Everybody bump into things slowly."
  saw.alarm:
    - "The nest is bare, the bird has flown! Oh, someone's been and had the stone!"
    - "Gone! How dreadful! What a second act!"
  saw.judge:
    - "Here comes the law, with measured tread. Forget whatever I have said."
    - "The captain! Now we all face the music, and she's brought her own."
  saw.arrest:
    - "A clink, a clank, a closing door. I liked the story more before."
    - "I'll come and sing under the cell window. It's not meant as part of the sentence."
  mull.theft:
    - "A stone so blue, a hand so light; and someone here won't sleep tonight."
    - "Somebody in this house is singing a semitone too innocent."
  mull.late:
    - "The candle's short, the shadows climb; it's nearly twelve, and closing rhyme."
    - "Last verse, everyone. Anybody with a twist, now's your entrance."
  mull.stranger:
    - "The wizard knows how this night ends. Three coins, and you're the best of friends."
    - "Don't stand and gape, don't stand and think; go buy some thirsty soul a drink."
    - "Go search the attic, search it well! Come back with dust, and things to tell."
    - "You've had a long rest, {name}. Ask somebody about the gem, and come in on that."
    - "If you would know what's what, then look: the shortest way is, ask the cook."
  about.homie:
    - "A little gnome, a lot of coat, and never quite the written note."
    - "Homie moves like a grace note. You only notice once he's gone by."
  about.bob:
    - "He wipes a glass, he pours a beer, and nothing's said he doesn't hear."
    - "Bob's the bass line. You'd not hum him, but take him out and everything falls over."
  about.wza:
    - "Three coins, and WZA will read a mind. I dread to think what he would find."
    - "I told WZA a limerick. He winced at the last line during the first."
  about.tansy:
    - "She stirs the pot, she stirs the town; no secret ever simmers down."
    - "Tansy sings nine verses on one breath, and they're all about other people."
  about.brack:
    - "The captain's heart is ruled by law: don't say you heard it, say you saw."
    - "Brack is a slow march in wet boots. I'd not try syncopating near her."
  about.gem:
    - "So blue, so bright, so round, so rare; so many trying not to stare."
    - "If midnight laid an egg, it would be that gem."
  about.key:
    - "Where Bob keeps keys I couldn't say. The cook, I'm told, could talk all day."
    - "I'm usually in the wrong key. I'd be no help finding the right one."
  about.case:
    - "Four walls of glass, a lock, a lid: the worst a thing was ever hid."
  about.ladle:
    - "One ladle, swung against a pot, will turn the heads of all the lot."
  about.lantern:
    - "It lights the cellar, dark and deep; put out, it lets the creepers creep."
  about.mushroom:
    - "A mushroom in a mug, they say, will yawn the sharpest wits away."
  about.tome:
    - "They say it shows what lies ahead. The best book I have never read."
  about.cellar:
    - "The cellar's dark, the stair is steep; take light, if you've a neck to keep."
  about.attic:
    - "Where lost things go to gather dust. Go up and rummage. Someone must."
  about.garden:
    - "A row of beans, a moon, a wall; a way to leave unseen by all."
  about.bar:
    - "The bar: where sorrows come to drown, and learn to swim, and settle down."
  about.hearth:
    - "The hearth is warm, the bar is near; you toast your toes, and overhear."
  about.door:
    - "Go out that door, your song is done; and encores, I am told, are none."
