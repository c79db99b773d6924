import { NARRATOR } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { viewOf } from '../engine/view.ts';
import { clean } from '../language/clean.ts';
import { closingFacts } from '../language/reveal.ts';
import type { PromptOf } from '../minds/mind.ts';
import type { Night } from '../stories/story.ts';
import type { Cast } from './cast.ts';
import type { Reporter } from './reporter.ts';
import type { Spotlight } from './spotlight.ts';

/** Has the tavern put recorded facts into its own words. The story's text is told whatever it says, or if it says nothing. */
export class Narrator {
  constructor(
    private readonly night: Night,
    private readonly player: Id,
    private readonly cast: Cast,
    private readonly reporter: Reporter,
    private readonly spotlight: Spotlight,
  ) {}

  /** A story's own teller, if it has one, speaks in the tavern's place. */
  async open(): Promise<void> {
    const { transcript } = this.reporter;
    const teller = this.night.billing.scenario.roles?.teller?.who;
    if (teller === this.player || !this.spotlight.onTavern()) return;
    const told = teller
      ? transcript.filter(({ tone, speaker }) => tone === 'verse' || speaker === teller)
      : transcript.slice(0, 1);
    await this.narrate(
      teller ? 'weaving' : 'opening',
      told.map(({ text }) => text),
      teller,
    );
  }

  /** Says nothing until the night is over. */
  async close(): Promise<void> {
    const { night, player } = this;
    const verdict = night.world.verdicts?.[player];
    if (!verdict || !this.spotlight.onEnding()) return;
    await this.narrate('ending', closingFacts(night.world, player, verdict));
  }

  private async narrate(
    occasion: PromptOf<'narrate'>['occasion'],
    facts: string[],
    speaker: Id = NARRATOR,
  ): Promise<void> {
    const { cast, reporter } = this;
    const prompt = {
      kind: 'narrate',
      view: viewOf(this.night.world, this.player),
      occasion,
      facts,
      spotlit: true,
    } as const;
    const { speech } = await cast.ask(speaker, prompt, (text) => reporter.showDraft(speaker, text));
    // Cut short, it keeps the sentences that it had got out.
    const text = speech ? clean(speech) : reporter.draft?.text;
    reporter.tell(...(text ? [{ speaker, text }] : []));
  }
}
