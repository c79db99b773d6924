import type { Id } from '../../engine/id.ts';
import { isPlayer } from '../../engine/stage.ts';
import { mentionsIn, type Scene } from '../../language/reading/nouns.ts';
import type { Reading } from '../../language/reading/reading.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { whispered } from '../talk/read-speech.ts';
import { hailIn } from './hails.ts';
import { utterance } from './weighing.ts';

const VERBATIM = /^(say|whisper) (?:to ([^“]+) )?“(.+)”$/;
const CHAT = /^(say|shout|whisper)[\s,:]+(to\s+)?(.+)$/i;
const QUOTATION = /^["“](.+?)["”]?$/;
const EVERYBODY = /^(the room|everyone|everybody|all)$/i;

type Verb = 'say' | 'whisper';

/** The line for some exact words. Nothing in them can be taken for a tag, or for the end of the quotation. */
export function sayLine(text: string, to?: string, whisper = false): string {
  return `${whisper ? 'whisper' : 'say'} ${to ? `to ${to} ` : ''}“${text}”`;
}

/** The person whom a text begins by naming, and the rest of it. */
function addressIn(text: string, scene: Scene): { id: Id; rest: string } | undefined {
  const words = wordsOf(text);
  const [first] = mentionsIn(words, scene);
  if (first?.sort !== 'person' || first.from > Number(words[0]?.text === 'the')) return undefined;
  const next = words.slice(first.to).find((word) => word.text !== ',');
  const opening = next && /["“(]*$/.exec(text.slice(0, next.at))?.index;
  return { id: first.id, rest: opening === undefined ? '' : text.slice(opening) };
}

/** What is said to other players, or to a room that has some in it, is for them to make sense of. */
function spoken(verb: Verb, speech: string, named: Id | undefined, scene: Scene): Reading {
  const { stage, others } = scene.view;
  const target = named ?? hailIn(wordsOf(speech), scene)?.id;
  const isForPlayers = (target ? [target] : others.map(({ id }) => id)).some((id) => isPlayer(stage, id));
  if (isForPlayers) return { intent: { verb, target, speech } };
  const intent = utterance(speech, named, { ...scene, addressee: undefined });
  return { intent: verb === 'whisper' ? whispered(intent, scene.view) : intent };
}

/** At a shared table, whatever follows "say" is the very words, as in any chat. */
function readChat(line: string, scene: Scene): Reading | undefined {
  const unquoted = (text: string): string => QUOTATION.exec(text)?.[1] ?? text;
  const [, typed = 'say', to, text] = CHAT.exec(line) ?? [];
  const verb = typed.toLowerCase() === 'whisper' ? 'whisper' : 'say';
  if (!text) return QUOTATION.test(line) ? spoken(verb, unquoted(line), undefined, scene) : undefined;
  if (verb === 'say' && !to) return spoken(verb, unquoted(text), undefined, scene);
  const address = addressIn(text, scene);
  // "Whisper to Bob that…" passes on a claim.
  if (!address?.rest || /^(that|about) [^?]*$/i.test(address.rest)) return undefined;
  return spoken(verb, unquoted(address.rest), address.id, scene);
}

export function readVerbatim(line: string, scene: Scene): Reading | undefined {
  const [, verb, to, speech] = VERBATIM.exec(line) ?? [];
  if (!speech) return scene.view.stage.shared ? readChat(line, scene) : undefined;
  const target = to ? addressIn(to, scene)?.id : undefined;
  if (to && !target && !EVERYBODY.test(to)) return { puzzle: 'no-such-thing' };
  return spoken(verb as Verb, speech, target, scene);
}
