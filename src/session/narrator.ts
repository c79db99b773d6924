import { NARRATOR } from '../engine/events.ts';
import type { View } from '../engine/view.ts';
import { clean } from '../language/clean.ts';
import type { PromptOf } from '../minds/mind.ts';
import type { Cast } from './cast.ts';
import type { Reporter } from './reporter.ts';

/** Has the tavern put recorded facts into its own words. The story's text is told whatever it says, or if it says nothing. */
export async function narrateBy(
  cast: Cast,
  reporter: Reporter,
  view: View,
  { occasion, facts }: Pick<PromptOf<'narrate'>, 'occasion' | 'facts'>,
): Promise<void> {
  const prompt = { kind: 'narrate', view, occasion, facts, spotlit: true } as const;
  const { speech } = await cast.ask(NARRATOR, prompt, (text) => reporter.showDraft(NARRATOR, text));
  // Cut short, it keeps the sentences that it had got out.
  const text = speech ? clean(speech) : reporter.draft?.text;
  reporter.tell(...(text ? [{ speaker: NARRATOR, text }] : []));
}
