import type { Intent } from '../../engine/intent.ts';
import { DIFFICULTIES, SKILLS } from '../../engine/skills.ts';
import { clauseOf } from '../../language/reading/clause.ts';
import type { Scene } from '../../language/reading/nouns.ts';
import type { Reading } from '../../language/reading/reading.ts';
import { textOf, wordsOf } from '../../language/reading/words.ts';
import { declaredIn } from '../declared/read-declared.ts';
import { verbAt } from './verbs.ts';

const QUOTED = `"[^"]*"|“[^”]*”|'.*?'(?=\\s*[,\\]]|\\s*$)`;
// No character can match two of these ways, or a line of quotes with no closing bracket would take for ever to reject.
export const TAG = /\[\s*action\s*:((?:"[^"]*"|“[^”]*”|[^\]"“])*)\]/i;
const FIELD = new RegExp(`(\\w+)\\s*[:=]\\s*(${QUOTED}|[^,]*)`, 'g');

function sameWords(one: string | undefined): (other: string) => boolean {
  return (other) => textOf(wordsOf(one ?? '')) === textOf(wordsOf(other));
}

/** Reads `[ACTION: STEAL target: "gemstone", …]`, with the verbs and nouns of typed English. */
export function readTag(body: string, scene: Scene): Reading {
  const fields = new Map(
    [...body.matchAll(FIELD)].map(([, name = '', value = '']) => [
      name.toLowerCase(),
      value.trim().replace(/^["“'](.*)["”']$/, '$1'),
    ]),
  );
  const verb = verbAt(wordsOf(body.slice(0, body.search(/\w+\s*[:=]|$/))));
  const declared = declaredIn(
    wordsOf(`${body.replace(FIELD, ' ').replaceAll('_', ' ')} ${fields.get('target') ?? ''}`),
    scene,
  );
  if (declared?.at === 0 && (declared.size > 1 || !verb))
    return { intent: { verb: 'act', action: declared.action, target: declared.target } };
  if (!verb) return { puzzle: 'unknown' };

  const objects = ['target', 'item', 'on', 'to'].flatMap((name) => fields.get(name) ?? []).join(' ');
  const message = fields.get('content') ?? fields.get('message');
  const topic = fields.get('topic');
  const line = topic ? `${objects} about ${topic}` : objects;
  const built = verb.sense.read(
    clauseOf(line, [...verb.rest.filter(({ text }) => text !== ','), ...wordsOf(line)], scene, message),
  );
  if (!built) return { puzzle: 'no-such-thing' };
  const intent: Intent = {
    ...built,
    skill: SKILLS.find(sameWords(fields.get('skill'))),
    difficulty: DIFFICULTIES.find(sameWords(fields.get('difficulty'))),
  };
  return { intent };
}
