import type { Intent } from '../../engine/intent.ts';
import { withinReach } from '../../engine/view.ts';
import { clauseOf } from '../../language/reading/clause.ts';
import { mentionsIn, type Scene } from '../../language/reading/nouns.ts';
import type { Reading } from '../../language/reading/reading.ts';
import { untilIn } from '../../language/reading/waiting.ts';
import { anyOf, isContent, isNegated, textOf, type Word } from '../../language/reading/words.ts';
import { declaredIn } from '../declared/read-declared.ts';
import { type VerbPhrase, verbAt } from './verbs.ts';

/** A line as it was typed, and with its quotation blanked out, so that a word is at the same index in both. */
export interface Typed {
  whole: string;
  line: string;
  quoted?: string;
}

const PREAMBLE =
  /^(, |(ok|okay|so|now|then|and|well|um|hmm|alright|please|just|first|next|also|\w{3,}ly) |(can|could|may) (i|we) |(i|we) (would|will|shall|am going to|am gonna|am|do(?! no)) |(i|we) |let (me|us|'s) |lets |(try|tries|trying|attempt|attempts|want|wants|like|love|need|decide|decides|going|proceed|begin|start|wish|time) (to|and) |(try|attempt)(?! (my|the) ) |(wanna|gonna) |(start|starts|begin|begins) (?=\w+ing)|go and |go (?=(check|look|examine|talk|speak|ask|tell|search|hide|sit|stand|order|buy|watch|listen) )|roll (for |an? )?|make an? (?=\w+ check)|cast (?!detect|future))/;
const AFTERTHOUGHT = ['so', 'while', 'because', 'before', 'without', 'until', 'when', 'hoping', 'making'];
const JOINTS = ['and', 'then', ','];

function withoutPreamble(words: Word[]): Word[] {
  const length = PREAMBLE.exec(textOf(words))?.[0].trim().split(' ').length;
  return length && length < words.length ? withoutPreamble(words.slice(length)) : words;
}

export function understood(intent: Intent | undefined): Reading {
  return intent ? { intent } : { puzzle: 'no-such-thing' };
}

/** Where a second command begins, or -1. */
function jointIn(words: Word[], verb: VerbPhrase | undefined): number {
  if (verb?.sense.quotes) return -1;
  const joints = verb?.sense.talks ? ['then'] : JOINTS;
  return words.findIndex(({ text }, index) => {
    const later = index > 0 && joints.includes(text) ? withoutPreamble(words.slice(index + 1)) : [];
    return later.some(isContent) && verbAt(later) !== undefined;
  });
}

function twoCommands(typed: Typed, words: Word[], joint: number, scene: Scene): Reading | undefined {
  const opening = words.slice(0, words[joint - 1]?.text === 'and' ? joint - 1 : joint);
  const later = words.slice(words.findIndex(({ text }, index) => index > joint && !JOINTS.includes(text)));
  const first = command({ whole: typed.whole, line: typed.line.slice(0, words[joint]?.at) }, opening, scene);
  if (first && 'puzzle' in first && first.puzzle === 'negated') return first;
  const intent = first && 'intent' in first ? first.intent : undefined;
  const sense = verbAt(opening)?.id;
  // In "walk over to Bob and ask about the gem", the walking is only manners.
  const approach =
    intent && (['move', 'look'].includes(intent.verb) || sense === 'gesture') ? intent.target : undefined;
  const manners = approach ? withinReach(scene.view, approach) : sense === 'settle' || sense === 'gesture';
  if (first && intent && !manners)
    return { ...first, intent, unread: typed.whole.slice(later[0]?.at).replace(/\*+$/, '').trim() };

  const person = mentionsIn(opening, scene).find(
    ({ id, sort }) => sort === 'person' && id !== scene.view.self.id,
  )?.id;
  const second = command(typed, later, {
    ...scene,
    lastPerson: person ?? scene.lastPerson,
    lastThing: approach ?? scene.lastThing,
  });
  const unaimed =
    second && 'intent' in second && ['ask', 'say'].includes(second.intent.verb) && !second.intent.target;
  return unaimed && person ? { ...second, intent: { ...second.intent, target: person } } : second;
}

/** Reads a command from its verb on, or says why it will not. Undefined when there is no verb to read. */
export function command(typed: Typed, all: Word[], scene: Scene): Reading | undefined {
  const { line, quoted } = typed;
  const words = withoutPreamble(all);
  const verb = verbAt(words);
  const joint = jointIn(words, verb);
  if (joint > 0) return twoCommands(typed, words, joint, scene);
  const declared = declaredIn(words, scene);
  // One word alone is not enough to take a line from a built-in action.
  if (declared?.at === 0 && (declared.size > 1 || !verb))
    return isNegated(words)
      ? { puzzle: 'negated' }
      : { intent: { verb: 'act', action: declared.action, target: declared.target, speech: quoted } };
  if (!verb) return isNegated(words) ? { puzzle: 'negated' } : undefined;

  const talk = verb.sense.talks;
  const aside = talk ? -1 : verb.rest.findIndex(({ text }) => AFTERTHOUGHT.includes(text));
  const rest = aside < 0 ? verb.rest : verb.rest.slice(0, aside);
  if (!talk && verb.id !== 'wait' && (isNegated(rest) || anyOf('nothing')(rest)))
    return { puzzle: 'negated' };
  const clause = clauseOf(line, rest, scene, quoted);
  if (!talk && anyOf('or')(rest) && clause.mentions.length > 1)
    return { puzzle: 'which', between: clause.mentions.map(({ id }) => id) };
  const intent = verb.sense.read(clause);
  const until = intent?.verb === 'wait' ? untilIn(verb.rest, scene.view) : undefined;
  if (intent && until !== undefined) return until > scene.view.round ? { intent, until } : { puzzle: 'past' };
  return understood(intent && quoted && !talk ? { ...intent, speech: quoted } : intent);
}
