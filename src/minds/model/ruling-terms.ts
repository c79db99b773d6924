import type { Ruling } from '../../engine/ruling.ts';
import { GAINS, LONGEST_RULING_TEXT, MOST_COINS_RULED, rulingSchema, SETBACKS } from '../../engine/ruling.ts';
import { DIFFICULTIES, SKILLS } from '../../engine/skills.ts';
import { itemIs } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { clean } from '../../language/clean.ts';
import { shortened } from '../../language/naming.ts';
import { mentionsIn, numberIn } from '../../language/reading/nouns.ts';
import { anyOf, wordsOf } from '../../language/reading/words.ts';
import type { ReplyShape } from './model.ts';
import type { ModelReply } from './model-reply.ts';

const RULING_SKILLS = SKILLS.filter((skill) => skill !== 'Wisdom');

export const RULING_FIELDS: ReplyShape = {
  skill: { description: "a ruling's D&D skill", oneOf: RULING_SKILLS },
  difficulty: { description: DIFFICULTIES.join(', '), oneOf: [...DIFFICULTIES] },
  gain: { description: `what success brings: ${GAINS.join(', ')}`, oneOf: [...GAINS] },
  detail: {
    description: `the place to lure to, what to break or block, whom to suspect or clear, the plain thing to make, or 1 to ${MOST_COINS_RULED} coins`,
  },
  setback: { description: `what failure brings: ${SETBACKS.join(', ')}`, oneOf: [...SETBACKS] },
  say: { description: 'your answer; or a ruling\'s success, told to "you" in one or two wry sentences' },
  failed: { description: 'its failure, told likewise' },
};

export function refereeText(text: string | undefined): string | undefined {
  return shortened(clean(text ?? ''), LONGEST_RULING_TEXT) || undefined;
}

/** An outcome that the model has worded is dropped if it has something precious change hands, since no ruling does that. */
function outcomeText(text: string | undefined, view: View): string | undefined {
  const words = wordsOf(text ?? '');
  const namesPrize = mentionsIn(words, { view }).some(({ id }) => itemIs(view.stage, id, 'precious'));
  return namesPrize && anyOf('yours|hands?|gives?|pockets?|takes?|have|win|get')(words)
    ? undefined
    : refereeText(text);
}

/** Undefined when any term is past its cap or not on its list. Such a ruling is not trimmed to fit. */
export function rulingIn(fields: ModelReply['fields'], view: View): Ruling | undefined {
  const lower = (name: string): string | undefined => fields[name]?.trim().toLowerCase() || undefined;
  const [gain, setback = 'nothing', detail = ''] = ['gain', 'setback', 'detail'].map(lower);
  const words = wordsOf(detail);
  const sum = Number(/\d[\d,]*/.exec(detail)?.[0].replaceAll(',', '')) || numberIn(words);
  if (gain === 'coins' && !sum) return undefined;
  return rulingSchema.safeParse({
    skill: RULING_SKILLS.find((skill) => skill.toLowerCase() === lower('skill')) ?? 'Performance',
    difficulty: lower('difficulty') ?? 'medium',
    gain,
    setback,
    about:
      gain === 'make'
        ? undefined
        : (mentionsIn(words, { view })[0]?.id ?? (gain === 'clear' ? view.self.id : undefined)),
    coins: [gain, setback].includes('coins') ? sum : undefined,
    prop: gain === 'make' ? detail : undefined,
    success: outcomeText(fields.say, view),
    failure: outcomeText(fields.failed, view),
  }).data;
}
