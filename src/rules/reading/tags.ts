import type { Intent } from '../../engine/intent.ts';
import { best } from '../../engine/ranking.ts';
import type { Skill } from '../../engine/skills.ts';
import { DIFFICULTIES, SKILLS } from '../../engine/skills.ts';
import type { View } from '../../engine/view.ts';
import type { Guess } from '../../language/learning/classifier.ts';
import type { Scene } from '../../language/reading/nouns.ts';
import type { Reading } from '../../language/reading/reading.ts';
import { textOf, wordsOf } from '../../language/reading/words.ts';
import { LIKELY } from './passage.ts';
import { allSenses, senseOf } from './senses.ts';
import { classifier } from './trained.ts';
import { candidatesFor, isIntent } from './weighing.ts';

const QUOTED = `"[^"]*"|“[^”]*”|'.*?'(?=\\s*[,\\]]|\\s*$)`;
// No character can match two of these ways, or a line of quotes with no closing bracket would take for ever to reject.
export const TAG = /\[\s*action\s*:((?:"[^"]*"|“[^”]*”|[^\]"“])*)\]/i;
const FIELD = new RegExp(`(\\w+)\\s*[:=]\\s*(${QUOTED}|[^,]*)`, 'g');

/** Models often give a skill's name for the verb. */
const SKILL_SENSES: Partial<Record<Skill, string>> = {
  'Sleight of Hand': 'steal',
  Stealth: 'hide',
  Perception: 'detect',
  Investigation: 'search',
  Persuasion: 'persuade',
  Deception: 'deceive',
  Intimidation: 'intimidate',
};

function sameWords(one: string | undefined): (other: string) => boolean {
  return (other) => textOf(wordsOf(one ?? '')) === textOf(wordsOf(other));
}

/** A tag's verb is nearly always a sense's own name. Any other must be one that the reader knows for a move. */
function guessFor(verb: string, line: string, view: View): Guess | undefined {
  const words = wordsOf(verb);
  const name = textOf(words).replaceAll(' ', '_');
  const guesses = [verb, line].flatMap((text) => classifier().guesses(wordsOf(text), view));
  const skill = SKILLS.find(sameWords(verb));
  const moves = guesses.filter(
    (guess) =>
      (guess.action || guess.sense) &&
      senseOf(guess).spoken !== 'only' &&
      !['attempt', 'impossible', 'referee'].includes(guess.sense ?? ''),
  );
  const action = Object.keys(view.stage.actions).find((id) => id.replaceAll('-', '_') === name);
  if (Object.hasOwn(allSenses(), name))
    return { sense: name, odds: 1, knows: moves.find(({ sense }) => sense === name)?.knows ?? (() => false) };
  if (skill && SKILL_SENSES[skill]) return { sense: SKILL_SENSES[skill], odds: 1, knows: () => false };
  if (action) return { action, odds: 1, knows: () => false };
  return best(
    moves.filter(({ odds, knows }) => odds > LIKELY && words.some(knows)),
    ({ odds }) => odds,
  );
}

/** Reads `[ACTION: STEAL target: "gemstone", …]`, with the verbs and nouns of typed English. */
export function readTag(body: string, scene: Scene): Reading {
  const fields = new Map(
    [...body.matchAll(FIELD)].map(([, name = '', value = '']) => [
      name.toLowerCase(),
      value.trim().replace(/^["“'](.*)["”']$/, '$1'),
    ]),
  );
  const verb = body
    .slice(0, body.search(/\w+\s*[:=]|$/))
    .replace(/[_,]/g, ' ')
    .trim();
  const objects = ['target', 'item', 'on', 'to'].flatMap((name) => fields.get(name) ?? []).join(' ');
  const topic = fields.get('topic');
  const line = [verb, objects, topic && `about ${topic}`].filter(Boolean).join(' ');
  const guess = guessFor(verb, line, scene.view);
  if (!guess) return { puzzle: 'unknown' };
  const typed = { whole: line, line, quoted: fields.get('content') ?? fields.get('message'), isActed: true };
  const [{ meaning: built } = {}] = candidatesFor({ typed, words: wordsOf(line), scene }, [guess]);
  if (!isIntent(built)) return built ?? { puzzle: 'no-such-thing' };
  const intent: Intent = {
    ...built,
    skill: SKILLS.find(sameWords(fields.get('skill'))),
    difficulty: DIFFICULTIES.find(sameWords(fields.get('difficulty'))),
  };
  return { intent };
}
