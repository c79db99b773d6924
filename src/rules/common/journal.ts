import { statusOf } from '../../engine/agreements.ts';
import type { Belief } from '../../engine/beliefs.ts';
import { sameClaim } from '../../engine/claims.ts';
import type { View } from '../../engine/view.ts';
import { timeOf } from '../../language/clock.ts';
import type { Line } from '../../language/line.ts';
import { claimPhrase, sourcePhrase } from '../../language/phrases.ts';
import { storyWordsOf } from '../../language/story-words.ts';
import { capitalise, type Perspective } from '../../language/template.ts';
import { agreementText } from '../agreements/phrases.ts';
import { doomPhrase } from '../foresight/doom-phrase.ts';
import { visionLine } from '../foresight/visions.ts';
import { tellable } from '../talk/conversation.ts';
import { goalAsSeen, goalLines } from './goal.ts';

function section(title: string, entries: string[]): Line[] {
  return entries.length === 0 ? [] : [{ text: title, tone: 'heading' }, ...entries.map((text) => ({ text }))];
}

/** What the player knows, and from whom. */
export function journalOf(view: View): Line[] {
  const { stage, self } = view;
  const own = storyWordsOf(stage)?.journal(view);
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
  const agreements = self.agreements
    .filter((each) => !['declined', 'lapsed'].includes(statusOf(each)))
    .map((each) => `${capitalise(statusOf(each))}: ${agreementText(each, view)}`);
  return [
    ...section('Your goal', [`${capitalise(self.goal)}.`]),
    ...(self.checklist ? goalLines(goalAsSeen(view)) : []),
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
    ...section('Agreements', agreements),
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
