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

  async open(): Promise<void> {
    const facts = this.reporter.transcript.slice(0, 1).map(({ text }) => text);
    if (this.spotlight.onTavern()) await this.narrate('opening', facts);
  }

  /** Says nothing until the night is over. */
  async close(): Promise<void> {
    const { night, player } = this;
    const verdict = night.world.verdicts?.[player];
    if (!verdict || !this.spotlight.onEnding()) return;
    await this.narrate('ending', closingFacts(night.world, player, verdict));
  }

  private async narrate(occasion: PromptOf<'narrate'>['occasion'], facts: string[]): Promise<void> {
    const { cast, reporter } = this;
    const prompt = {
      kind: 'narrate',
      view: viewOf(this.night.world, this.player),
      occasion,
      facts,
      spotlit: true,
    } as const;
    const { speech } = await cast.ask(NARRATOR, prompt, (text) => reporter.showDraft(NARRATOR, text));
    // Cut short, it keeps the sentences that it had got out.
    const text = speech ? clean(speech) : reporter.draft?.text;
    reporter.tell(...(text ? [{ speaker: NARRATOR, text }] : []));
  }
}
