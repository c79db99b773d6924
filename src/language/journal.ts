import type { Belief } from '../engine/beliefs.ts';
import { sameClaim } from '../engine/claims.ts';
import { tellable } from '../engine/verbs/say.ts';
import type { View } from '../engine/view.ts';
import { timeOf } from './clock.ts';
import type { Line } from './line.ts';
import { visionLine } from './narration/sentence.ts';
import { claimPhrase, doomPhrase, sourcePhrase } from './phrases.ts';
import { tellingOf } from './tales/index.ts';
import { capitalise, fill, type Perspective } from './template.ts';

function section(title: string, entries: string[]): Line[] {
  return entries.length === 0 ? [] : [{ text: title, tone: 'heading' }, ...entries.map((text) => ({ text }))];
}

/** What the player knows, and from whom. */
export function journalOf(view: View): Line[] {
  const { stage, self } = view;
  const own = tellingOf(stage)?.journal(view);
  if (own) return own;
  const perspective: Perspective = { stage, you: self.id };
  const source = ({ source, round }: Belief): string =>
    sourcePhrase(source, perspective) + (round > 0 ? `, ${timeOf(stage, round)}` : '');
  const known = tellable(view).map((claim) => {
    const sources = self.beliefs.filter((belief) => sameClaim(belief.claim, claim)).map(source);
    return {
      secret: claim.kind === 'secret',
      text: `${capitalise(claimPhrase(claim, perspective))} (${sources.join('; ')}).`,
    };
  });
  const debtors = [...new Set(self.favours)].map((who) => {
    const count = self.favours.filter((id) => id === who).length;
    return fill(`{who} [owe] you ${count === 1 ? 'a favour' : `${count} favours`}.`, { who }, perspective);
  });
  return [
    ...section('Your goal', [`${capitalise(self.goal)}.`]),
    ...section(
      'What you know',
      known.length > 0
        ? known.filter(({ secret }) => !secret).map(({ text }) => text)
        : ['Nothing yet. Ask around.'],
    ),
    ...section(
      'Secrets, to use as leverage',
      known.filter(({ secret }) => secret).map(({ text }) => text),
    ),
    ...section('Favours', debtors),
    ...section(
      'Foreseen',
      (self.visions.at(-1) ?? []).map((vision) => visionLine(vision, perspective)),
    ),
    ...section(
      'Fated',
      view.fates.map(
        ({ doom, fulfilled }) =>
          `${capitalise(doomPhrase(doom, perspective))}${fulfilled ? ' (come true)' : ''}.`,
      ),
    ),
  ];
}
