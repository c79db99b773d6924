import type { Vision } from '../engine/events.ts';
import { bindFate, refuseDoom } from '../engine/fate.ts';
import type { Id } from '../engine/id.ts';
import type { Doom } from '../engine/intent.ts';
import { isPlayer } from '../engine/stage.ts';
import { viewOf } from '../engine/view.ts';
import { personOf } from '../engine/world.ts';
import { foresee } from '../forecast/play-offline.ts';
import { clean } from '../language/clean.ts';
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
