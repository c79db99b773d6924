import type { Vision } from '../engine/events.ts';
import { bindFate, refuseDoom } from '../engine/fate.ts';
import type { Id } from '../engine/id.ts';
import type { Doom } from '../engine/intent.ts';
import { isPlayer } from '../engine/stage.ts';
import { viewOf } from '../engine/view.ts';
import { personOf } from '../engine/world.ts';
import { foresee, playedOut } from '../forecast/play-offline.ts';
import { clean } from '../language/clean.ts';
import { sameVision } from '../language/narration/narrate.ts';
import { visionLine } from '../language/narration/sentence.ts';
import { explainRefusal, FATE_EXAMPLES } from '../language/objections.ts';
import { readDoom } from '../language/parse/dooms.ts';
import { doomPhrase } from '../language/phrases.ts';
import { capitalise } from '../language/template.ts';
import type { Night } from '../stories/story.ts';
import type { FutureBook } from './future-book.ts';

const MOST_EDITS_ANSWERED = 4;

/** Visions and fates, on their way between the rules and the file. A failure is a notice, and never a success. */
export class FutureSight {
  /** What the player has foreseen that was still on its way when an agent left its plan. */
  private atRisk: Vision[] = [];
  constructor(
    private readonly night: Night,
    private readonly book: FutureBook,
    private readonly notify: (notice: string) => void,
  ) {}

  async gaze(client: Id): Promise<Vision[] | undefined> {
    const { stage } = this.night.world;
    const visions = foresee(this.night, client);
    if (!isPlayer(stage, client)) return visions;
    const lines = visions.map((vision) => visionLine(vision, { stage }));
    return (await this.attempt('written', () => this.book.recordVisions(lines))) ? visions : undefined;
  }

  /** To be called before an agent's departure from its plan is played. */
  expectSlip(player: Id): void {
    const { world } = this.night;
    const pending = (personOf(world, player).visions.at(-1) ?? []).filter(
      ({ round }) => round >= world.round,
    );
    const coming = pending.length > 0 ? playedOut(this.night, player).chronicle : [];
    this.atRisk = pending.filter((vision) => coming.some((act) => sameVision(act, vision)));
  }

  /** Whether that departure, and nothing that the player did, has undone a vision. */
  hasSlipped(player: Id): boolean {
    const { world } = this.night;
    const atRisk = this.atRisk.splice(0);
    if (atRisk.length === 0 || world.verdicts) return false;
    const acts = playedOut(this.night, player).chronicle;
    return atRisk.some((vision) => !acts.some((act) => sameVision(act, vision)));
  }

  inscribe(doom: Doom): Promise<boolean> {
    const sentence = capitalise(doomPhrase(doom, { stage: this.night.world.stage }));
    return this.attempt('written', () => this.book.recordFate(sentence));
  }

  /** Treats each sentence that was added to the file from outside as a fate written by the player. */
  async noticeEdits(player: Id): Promise<void> {
    let sentences: string[] = [];
    await this.attempt('read', async () => {
      sentences = await this.book.edits();
    });
    const complaints = sentences.flatMap((sentence) => this.bind(player, sentence) ?? []);
    for (const complaint of new Set(complaints.slice(0, MOST_EDITS_ANSWERED))) this.notify(complaint);
  }

  private bind(player: Id, sentence: string): string | undefined {
    const { world } = this.night;
    const view = viewOf(world, player);
    const doom = readDoom(sentence, view);
    if (world.stage.withheld.includes('change_future')) return explainRefusal({ why: 'withheld' }, view);
    if (!doom || refuseDoom(world.stage, doom))
      return `Fate cannot read "${sentence.slice(0, 80)}" in future.txt. ${FATE_EXAMPLES}`;
    if (view.self.charges.change_future === 0) return explainRefusal({ why: 'fates-spent' }, view);
    personOf(world, player).charges.change_future--;
    bindFate(world, player, doom);
    return undefined;
  }

  private async attempt(done: 'read' | 'written', work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      this.notify(`future.txt could not be ${done}: ${clean((error as Error).message)}.`);
      return false;
    }
  }
}
