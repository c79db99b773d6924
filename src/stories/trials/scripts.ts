import type { Line } from '../../language/line.ts';
import { capitalise } from '../../language/template.ts';
import type { Choice, Fact, Slots } from './errand.ts';
import { LICENCE } from './licence-script.ts';
import { NIGHT_MARKET } from './night-market-script.ts';
import { REFUND } from './refund-script.ts';
import type { TrialId } from './rules.ts';
import { COMMON_LINES, type MoveWords, type Script } from './script.ts';

export const SCRIPTS: Record<TrialId, Script> = {
  licence: LICENCE,
  'night-market': NIGHT_MARKET,
  refund: REFUND,
};

function filled(template: string, slots: Slots): string {
  return template.replace(/\{(\w+)\}/g, (slot, name: string) => String(slots[name] ?? slot));
}

export function linesOf(trial: TrialId, { what, slots = {} }: Fact): Line[] {
  const templates = SCRIPTS[trial].lines[what] ?? COMMON_LINES[what as keyof typeof COMMON_LINES];
  return [templates].flat().map((template) => {
    const [, speaker, words] = /^(\{(?:clerk|seller)\}|Counter): (.*)/.exec(template) ?? [];
    const text = capitalise(filled(words ?? template, slots));
    return speaker ? { speaker: filled(speaker, slots).toLowerCase(), text } : { text };
  });
}

export function wordsFor(
  trial: TrialId,
  { act, target = '', sum = 0 }: Choice,
  noted: Slots = {},
): MoveWords {
  const slots = { ...noted, target, Target: capitalise(target), sum };
  return (SCRIPTS[trial].moves[act] ?? []).map((template) => filled(template ?? '', slots)) as MoveWords;
}
