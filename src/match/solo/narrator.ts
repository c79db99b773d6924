import { NARRATOR } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Verdict } from '../../engine/world.ts';
import { clean } from '../../language/clean.ts';
import type { Line } from '../../language/line.ts';
import type { PromptOf } from '../../minds/mind.ts';
import { closingFacts } from '../../stories/finale.ts';
import type { SeatParts } from '../seat/seat.ts';

export interface NarratorParts extends Pick<SeatParts, 'match' | 'agents' | 'spotlight'> {
  player: Id;
  onDraft(speaker: Id, text: string): void;
}

/** Has the narrator's agent put recorded facts into its own words. The story's text is told whatever it says, or if it says nothing. */
export class Narrator {
  constructor(private readonly parts: NarratorParts) {}

  /** A story's own teller, if it has one, speaks in the narrator's place. */
  async open(opening: readonly Line[]): Promise<void> {
    const { match, player, spotlight } = this.parts;
    const teller = match.night.setup.scenario.roles?.teller?.who;
    if (teller === player || !spotlight.onNarrator()) return;
    const told = teller
      ? opening.filter(({ tone, speaker }) => tone === 'verse' || speaker === teller)
      : opening.slice(0, 1);
    await this.narrate(
      teller ? 'weaving' : 'opening',
      told.map(({ text }) => text),
      teller,
    );
  }

  async close(verdict: Verdict): Promise<void> {
    const { match, player, spotlight } = this.parts;
    if (!match.night.setup.week?.isMorning && spotlight.onEnding())
      await this.narrate('ending', closingFacts(match.night.world, player, verdict));
  }

  private async narrate(
    occasion: PromptOf<'narrate'>['occasion'],
    facts: string[],
    speaker: Id = NARRATOR,
  ): Promise<void> {
    const { match, player, agents, onDraft } = this.parts;
    const prompt = { kind: 'narrate', view: match.viewOf(player), occasion, facts, spotlit: true } as const;
    let draft = '';
    const { speech } = await agents.ask(speaker, prompt, (soFar) => {
      draft = soFar;
      onDraft(speaker, soFar);
    });
    // Cut short, it keeps the sentences that it had got out.
    const text = clean(speech ?? draft);
    if (text) match.enter({ kind: 'tell', seat: player, lines: [{ speaker, text }] });
  }
}
