/**
 * Every situation in which a character may speak, and what it means. A voice file lists lines under
 * these keys. `{name}` is the person being spoken to; other slots are given in braces.
 * `about.<id>` may be added for any person, item or place, and `do.<id>` and `done.<id>` for doing
 * a declared action and having it done to one.
 */
export const SITUATIONS = {
  // Said while doing something.
  signal: 'Muttered a round before doing something big and furtive. It hints and admits nothing.',
  distract: 'Patter to make {name} look the other way.',
  din: 'Said while banging pots or turning somersaults to make everyone look.',
  brawl: 'Picking a fight with {name}.',
  leave: 'Going out of the front door for good.',
  errand: 'Going off to {place}.',
  serve: 'Standing {name} a drink.',
  lock: 'Shutting something that should be locked, having found it open.',
  frisk: "Going through {name}'s pockets.",
  gift: 'Handing {item} to {name}.',
  'ask.news': 'Asking {name} what is new.',
  'ask.about': 'Asking {name} about {topic}.',
  accuse: 'Declaring before the room that {claim}.',
  'plead.help': 'Asking {name}, quietly, to cause a diversion for a cut.',
  'plead.give': 'Demanding {item} from {name}.',
  'plead.desist': 'Advising {name}, quietly, to give up the theft.',
  'plead.hush': 'Asking {name}, quietly, to forget what they saw.',
  'plead.trust': 'Offering {name} friendship.',

  // Telling a claim, unprompted or in answer. A lie uses `tell.saw`.
  'tell.saw': 'Vouching that {claim}.',
  'tell.heard': 'Passing on that {claim}, according to {teller}.',
  'tell.guess': 'Suspecting, without proof, that {claim}.',
  'tell.secret': "Letting out somebody else's secret: that {claim}.",
  'tell.own': 'Admitting about themselves that {claim}.',
  'tell.where': 'Saying where somebody or something is, or that it is gone: {claim}.',

  // Questioned, with no claim to tell.
  'about.self': 'Asked about themselves.',
  'about.you': 'Asked what they think of the asker.',
  'about.foe': 'Asked about {topic}, whom they have come to distrust.',
  'about.theft': 'Asked about the prize once it has gone, with nothing to add.',
  shrug: 'Asked about {topic}, with nothing to say. The line names the topic.',
  'no-news': 'Asked for news, and has none.',
  cold: 'Spoken to by somebody they will no longer talk to.',

  // Spoken to.
  hello: 'Greeted.',
  chat: 'Answering small talk that could have been anything.',
  gestured: 'Nodded, winked or otherwise gestured at by {name}.',
  'heard.apology': 'Apologised to by {name}.',
  'heard.compliment': 'Paid a compliment by {name}.',
  'heard.insult': 'Insulted by {name}.',
  'heard.threat': 'Threatened vaguely by {name}.',
  pumped: 'Asked one question too many by {name}, all at once.',
  heard: 'Told something new about who did what, and believing it.',
  'heard.known': 'Told something that they knew already.',
  'heard.doubt': 'Told something that they do not believe.',
  'heard.secret': "Told somebody else's secret.",
  'heard.own-secret': 'Told their own secret, which they thought was safe.',
  'accused.guilty': 'Accused, and guilty.',
  'accused.innocent': 'Accused, and innocent.',
  noted: 'Hearing {suspect} accused by {name}, and taking it seriously.',

  // Asked something for which their life has no topic. `{subject}` is the question said back, or a few of its words.
  unknown: 'Asked about {subject}, of which they know nothing. They own up, and name it.',
  'unknown.self': 'Asked something personal about {subject}, with no answer to give. They name it.',
  'where.unknown': 'Asked where {topic} is, and having no idea.',
  'where.secret': 'Asked where {topic} is, or who has it, and not telling.',
  'suspect.none': 'Asked whom they suspect, and having no name to give.',
  again: 'Asked once more about {subject}, with nothing to add.',

  // Drawing out a stranger. `{answer}` is in the stranger's own words.
  'enquire.business': 'Asking {name} what brings them here.',
  'enquire.trade': 'Asking {name} what they do for a living.',
  'enquire.origin': 'Asking {name} where they are from.',
  'enquired.business': 'Told that {name} is here {answer}, such as "for a quiet drink" or "to see a friend".',
  'enquired.trade': 'Told that {name} is {answer}, such as "a wool merchant".',
  'enquired.origin': 'Told that {name} is from {answer}.',
  'enquired.name': 'Told that the stranger is called {answer}.',
  'recall.business': 'Bringing up, later on, that {name} is here {answer}.',
  'recall.trade': 'Bringing up, later on, that {name} is {answer}.',
  'recall.origin': 'Bringing up, later on, that {name} is from {answer}.',
  contradiction: 'Noticing that {name} said {before} earlier, and now says {after}. Each is a short phrase.',
  overheard: 'Cutting in, having heard {name} ask somebody else about them.',

  // Agreements. The narrator gives the terms, so a line must suit any.
  'deal.offer': 'Putting terms to {name}, quietly.',
  'deal.yes': "Accepting {name}'s terms.",
  'deal.yes.share': 'Agreeing to help with a theft, for half.',
  'deal.yes.threat': 'Giving in to blackmail.',
  'deal.counter': 'Tempted, and about to name their own price.',
  'deal.no.price': 'Refusing terms that are not worth their while.',
  'deal.no.duty': 'Refusing terms that go against what they are here for.',
  'deal.no.trust': 'Refusing terms, because they do not trust {name}.',
  'deal.no.unable': 'Refusing to promise what they could not deliver.',
  'deal.no.threat': 'Refusing to be blackmailed.',
  'deal.sealed': 'Their own offer has been accepted.',
  'deal.spurned': 'Their own offer has been turned down.',
  'deal.promised': 'Given a promise by {name}, who asks nothing for it.',
  'deal.call': 'Telling {name} that it is time to do as agreed.',
  'deal.dodge': 'Called on to keep their word, and wriggling out of it.',
  'deal.kept': '{name} has done as agreed.',
  'deal.wronged': 'Finding that {name} has broken a promise to them.',
  'deal.betray': 'Selling out a partner to the law, by declaring that {claim}.',
  'deal.alibi': 'Swearing to the law that {claim}, such as "Ash was with me all evening".',

  // Persuaded or conned (`yes`), or not (`no`).
  'yes.trust': 'Warming to {name}.',
  'yes.confide': 'About to own up to something.',
  'yes.help': 'Agreeing to cause a diversion.',
  'yes.hush': 'Agreeing to keep quiet about {name}.',
  'yes.desist': 'Giving up the theft.',
  'yes.pay': 'Handing over money.',
  'yes.give': 'Agreeing to hand over {item}.',
  'yes.open': 'Agreeing to open {item}.',
  'yes.go': 'Setting off to see to something in {place}.',
  'yes.peace': 'Agreeing to make peace with {other}.',
  no: 'Refusing a request that could have been anything.',
  'no.trust': 'Unmoved by charm.',
  'no.desist': 'Refusing to give up, or denying that there is anything to give up.',
  'no.pay': 'Refusing money.',
  'no.peace': 'Refusing to make peace with {other}.',
  cowed: 'Giving in to a threat.',
  defiant: 'Standing up to a threat.',
  unfooled: 'Seeing through a con.',

  // Done to.
  thanks: 'Given {item}, which is nothing special to them.',
  'thanks.price': 'Given the very thing, or sum, that buys their goodwill.',
  'thanks.treasure': 'Handed something precious.',
  'thanks.coins': 'Tipped.',
  'thanks.drink': 'Bought a drink.',
  diverted: 'Successfully distracted.',
  undiverted: 'Not falling for a distraction.',
  'caught.lock': 'Catching {name} at a lock.',
  'caught.theft': 'Catching {name} with a hand on {item}.',
  'caught.pocket': "Catching {name} with a hand in somebody's pocket.",
  'caught.mug': "Catching {name} putting something in somebody's drink.",
  'caught.deed': 'Catching {name} at something wicked.',
  hit: 'Attacked.',
  'frisked.clean': 'Searched, with nothing damning found.',
  'frisked.found': 'Searched, and stolen goods are found on them.',

  // Carrying on from their own roll.
  excuse: 'Caught in a furtive act, and explaining it away.',
  flop: 'Their diversion or appeal has fallen flat.',
  pleased: 'Their appeal, search or fight has gone well.',

  // Remarks on what has just happened, or on how the night stands.
  'saw.brawl': 'A fight has broken out between other people.',
  'saw.din': 'Somebody is making a spectacle or a racket.',
  'saw.dark': 'The light has gone out.',
  'saw.alarm': 'The prize has just been found missing.',
  'saw.judge': 'Whoever is to judge has just come in. For them, their own entrance.',
  'saw.arrest': 'Somebody else has been arrested.',
  'mull.theft': 'Brooding, some time after the prize has gone.',
  'mull.late': 'The story is nearly over.',
  'mull.stranger':
    'Drawing out {name}, a newcomer who has been standing idle, with a hint of something to try.',
} as const;

/** Those that come up only in one kind of story, and only for some of its cast. */
const ROLE_SITUATIONS = {
  nearest: 'Taking a question to be about {subject}, a topic of their life, and leading in to the answer.',
  guarded: 'Asked about something that they know, and would tell only to somebody whom they trusted more.',
  'heard.concern': 'Shown sympathy or concern by {name}.',
  'heard.confidence': 'Told by {name} of some sorrow, fear or shame of their own.',
  'heard.affection': 'Told that {name} is fond of them.',
  'heard.reproach': 'Reproached by {name} for how they behave.',
  testify: 'Giving evidence that {claim}.',
  theory: 'Putting forward the theory that {claim}.',
  'theory.object': 'Rejecting a theory, because {claim}.',
  'theory.doubt': 'Finding a theory unproved, since {claim}.',
  'theory.agree': 'Agreeing that a theory is proved.',
  'theory.gamble': 'Going along with a theory that is not proved.',
  unmasked: 'Confessing, once a mystery is solved.',
  wronged: 'Named as the culprit by a theory that is wrong.',
  'verse.first': 'Offering a first draft, on a saying that means that {claim}.',
  'verse.again': 'Offering another draft.',
  'verse.object': 'Sending a draft back.',
  'verse.approve': 'Approving a draft.',
  'verse.perform': 'About to recite.',
  'verse.cheer': 'After a recital that went well.',
  'verse.groan': 'After a recital that went badly.',
} as const;

export const ALL_SITUATIONS = { ...SITUATIONS, ...ROLE_SITUATIONS };
export type Situation = keyof typeof ALL_SITUATIONS | `${'about' | 'do' | 'done'}.${string}`;

/** The slots that a situation's lines may use. Undefined when there is no such situation. */
export function slotsFor(situation: string): string[] | undefined {
  const meaning = Object.hasOwn(ALL_SITUATIONS, situation)
    ? ALL_SITUATIONS[situation as keyof typeof ALL_SITUATIONS]
    : undefined;
  if (!meaning && !/^(about|do|done)\./.test(situation)) return undefined;
  return ['name', ...((meaning ?? '{topic}').match(/(?<=\{)\w+/g) ?? [])];
}
