import type { VerbId } from '../../engine/intent.ts';
import { isFormOf, isTypoOf, type Word } from './words.ts';

/** A verb of the rules, or a way of putting one that carries part of its meaning. */
export type Sense =
  | VerbId
  | 'talk'
  | 'shout'
  | 'leave'
  | 'tip'
  | 'put'
  | 'lock'
  | 'plant'
  | 'dose'
  | 'blackmail'
  | 'hush'
  | 'peace'
  | 'send'
  | 'con';

/** A `*` stands for any words. The longest phrase that fits wins, so "pick the lock" is not "pick up". */
const PHRASES: Record<Sense, string> = {
  look: 'look|l|x|examine|view|see|study|gaze at|glance|peer|peek|admire|describe|survey|check out|take * look|have * look|look * over|check|eye|stare|read|scan|peruse',
  inventory:
    'inventory|inv|i|items|check my pockets|check my bag|check my inventory|check my purse|check my items|check my stuff|check my gear|check inventory|check pockets|show * inventory|open * inventory|look in my pockets|look in my bag|search my pockets|empty my pockets|count my *|stats|sheet',
  who: 'who|list people|list characters|list everyone|people|roster|map',
  journal:
    'journal|j|notes|quest|goal|objective|clues|show * notes|show * journal|read * notes|read * journal|check * notes|check * journal|open * journal|open * notes|review * notes|look at * notes|look at * journal|view * journal',
  help: 'help|h|commands|hint|instructions|options|show * commands|list commands|need help',
  say: 'say|reply|answer|respond|remark|mention|state|greet|wave|thank|compliment|introduce|apologize|apologise|toast|joke|insult',
  shout: 'shout|yell|scream|announce|exclaim|declare|call out|cry',
  talk: 'talk|speak|chat|converse|strike up *|start * conversation|make small talk',
  whisper: 'whisper|murmur|mutter',
  ask: 'ask|question|inquire|enquire|interrogate|query|quiz|interview',
  tell: 'tell|inform|warn|report|let * know|tip off|tip * off|reveal|confess|explain',
  move: 'go|walk|move|head|run|approach|enter|visit|step|wander|travel|stroll|return|descend|climb|follow|join|sit|stand|make my way|sneak to|sneak into|sneak down|sneak up|sneak over|creep to|slip into|cross|get closer|come|explore',
  leave:
    'leave|exit|flee|escape|depart|go home|go away|get out|walk out|run away|sneak out|slip out|slip away|head out|make * getaway',
  take: 'take|get|grab|pick up|pick * up|collect|fetch|gather|borrow|pick|reach for|retrieve|seize',
  drop: 'drop|discard|put down|put * down|set down|set * down|put back|put * back|throw away|throw * away|let go|get rid|replace',
  put: 'put|place|slip|stick|tuck|pour',
  give: 'give|hand|offer|pass|present|donate|lend|sell|toss|slide|gift|return * to',
  tip: 'tip|pay|bribe',
  use: 'use|bang|clang|ring|beat on|rattle|douse|extinguish|snuff|blow out|blow * out|put out|put * out|turn off|turn * off|dim|light|kill the light|kill the lights',
  lock: 'lock|close|shut|relock',
  dose: 'drug|spike|dose|poison|sedate|lace',
  plant: 'plant',
  order: 'order|buy|drink|purchase|serve|sip|have|treat',
  wait: 'wait|z|rest|idle|linger|stay|relax|do nothing|pass * turn|skip|end * turn|pass time|pass the time|kill time|bide|sit tight|hold on|hang around|hang out|stand still|sit and wait|sit back|sit down|sit quietly',
  steal:
    'steal|swipe|pocket|snatch|nick|pinch|pilfer|filch|lift|palm|rob|nab|pickpocket|pick * pocket|pick * pockets|make off with|sleight of hand|thieve|yoink|purloin',
  hide: 'hide|stash|conceal|duck|crouch|lurk|sneak|stealth|blend|take cover|lie low|lay low|melt into|slip into the shadows|slip into shadows|vanish|disappear|stay hidden|stay out of sight|get out of sight|crawl under|bury',
  unlock:
    'unlock|open|pick * lock|pick * case|lockpick|jimmy|pry|force|crack|break into|break open|thieves tools',
  distract:
    'distract|divert|diversion|distraction|cause * distraction|cause * diversion|cause * scene|cause * commotion|create * distraction|create * diversion|make * distraction|make * diversion|make * scene|make * noise|keep * busy|keep * talking|keep * occupied|draw * attention|get * attention|misdirect|sing',
  acrobatics:
    'acrobatics|tumble|flip|backflip|somersault|cartwheel|vault|leap|jump|swing|juggle|dance|handstand|perform|do * flip|do * backflip|do * somersault|do * cartwheel|do * handstand|do * trick|do * dance|climb * wall|scale|go over * wall|show off',
  attack:
    'attack|hit|punch|fight|kick|strike|slap|stab|kill|tackle|shove|smack|brawl|headbutt|whack|bash|assault|wrestle|grapple|beat|knock * out|knock out|start * fight|start * brawl|pick * fight|swing at|throw * punch|take * swing',
  detect:
    'detect|perception|perceive|listen|watch|observe|notice|eavesdrop|spy|monitor|spot|keep * eye|keep watch|keep * lookout|pay attention|stand guard|guard|overhear',
  search:
    'search|investigate|investigation|inspect|rummage|frisk|appraise|look for|look under|look behind|look inside|look through|look around for|hunt|find|dig|scour|ransack|pat down|pat * down|check for|check * for|go through|poke around|snoop',
  insight:
    'insight|size up|size * up|sense|gauge|assess|tell if|tell whether|see if|check if|figure out|work out|read * face|read * expression|read * body language|read * intentions|get * read|judge',
  accuse: 'accuse|blame|denounce|confront|expose|frame|point * finger|call * thief|turn * in|arrest',
  deceive:
    'deceive|deception|lie|bluff|trick|fool|mislead|pretend|fib|dupe|tell * lie|make up|spread * rumor|spread * rumour',
  con: 'con|swindle|scam|fleece|hustle',
  persuade:
    'persuade|persuasion|convince|charm|coax|beg|plead|urge|flatter|flirt|sweet talk|talk * into|talk * out|reason with|win * over|befriend|recruit|negotiate|appeal|butter|get * to|seduce',
  intimidate:
    'intimidate|intimidation|threaten|menace|scare|frighten|bully|glare|growl|snarl|pressure|demand|stare down|stare * down|lean on|loom',
  blackmail: 'blackmail|extort|shake down|shake * down',
  hush: 'hush|silence|shush',
  peace: 'reconcile|make peace',
  send: 'send|lure',
  read_minds:
    'read minds|read mind|read * mind|read * minds|read * thoughts|mind read|mindread|telepathy|use telepathy|use mind reading|probe|detect thoughts|cast detect thoughts|hear * thoughts|listen * thoughts|look * mind|peek * mind|peer * mind|scan * minds|scan * mind',
  see_future:
    'see future|see * future|foresee|foretell|prophesy|prophecy|predict|scry|divine|gaze|vision|future sight|use future sight|cast future sight|have * vision|has * vision|get * vision|look * future|peer * future|peek * future|glimpse|read * future|tell * future|tell * fortune|gaze * future|view * future|buy * vision|see what will|see what happens|consult * future',
  change_future:
    'change future|change * future|change fate|change * fate|change destiny|alter|rewrite|write|fate|bend fate|twist fate|edit * future|decree',
};

const ENTRIES = Object.entries(PHRASES).flatMap(([sense, phrases]) =>
  phrases.split('|').map((phrase) => ({ sense: sense as Sense, parts: phrase.split(' ') })),
);

export interface Verb {
  sense: Sense;
  /** The words that the phrase did not use up. */
  rest: Word[];
}

type Same = (typed: string, wanted: string) => boolean;

function leftOver(parts: string[], words: Word[], same: Same): Word[] | undefined {
  const [part, ...later] = parts;
  if (part === undefined) return words;
  if (part !== '*')
    return words[0] && same(words[0].text, part) ? leftOver(later, words.slice(1), same) : undefined;
  // A gap is a few words at most, or "tell Bob that it is a lie" would be "tell a lie".
  for (let skipped = 0; skipped <= Math.min(3, words.length); skipped++) {
    const rest = leftOver(later, words.slice(skipped), same);
    if (rest) return [...words.slice(0, skipped), ...rest];
  }
  return undefined;
}

/** The verb that the words begin with. Typos are considered only when nothing fits as typed. */
export function verbAt(words: Word[]): Verb | undefined {
  const forgiving: Same = (typed, wanted) => isFormOf(typed, wanted) || isTypoOf(typed, wanted);
  const fits = (same: Same): Verb[] =>
    ENTRIES.flatMap(({ sense, parts }) => {
      const rest = leftOver(parts, words, same);
      return rest ? { sense, rest } : [];
    }).sort((one, other) => one.rest.length - other.rest.length);
  const [exact] = fits(isFormOf);
  if (!exact) return fits(forgiving)[0];
  // "read bobs mnid" begins with a verb as typed, but a longer phrase is plainly meant.
  const longer = fits(
    (typed, wanted) =>
      isFormOf(typed, wanted) || (typed !== words[0]?.text && typed.length > 3 && isTypoOf(typed, wanted)),
  )[0];
  return longer && longer.rest.length < exact.rest.length ? longer : exact;
}
