import { memoised } from '../../engine/cached.ts';
import type { Doom } from '../../engine/doom.ts';
import type { Vision } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { isPlayer } from '../../engine/stage.ts';
import { viewOf } from '../../engine/view.ts';
import { personOf } from '../../engine/world.ts';
import { clean } from '../../language/clean.ts';
import { explainRefusal, fateExamples } from '../../language/objections.ts';
import { capitalise } from '../../language/template.ts';
import { doomPhrase } from '../../rules/foresight/doom-phrase.ts';
import { refuseDoom } from '../../rules/foresight/fate.ts';
import { readDoom } from '../../rules/foresight/read-doom.ts';
import { sameVision, visionLine } from '../../rules/foresight/visions.ts';
import type { Night } from '../../stories/night.ts';
import { omenLines } from '../../stories/week/omen.ts';
import { foresee, playedOut } from '../forecast/play-offline.ts';
import type { Entry } from '../format.ts';
import type { Match } from '../match.ts';
import { FutureBook, type Oracle, usesFutureFile } from './future-book.ts';

const MOST_EDITS_ANSWERED = 4;

/** Visions and fates, on their way between the rules and the file. A failure is a notice, and never a success. */
export class FutureSight {
  /** What each player has foreseen that was still on its way when an agent left its plan. */
  private atRisk: [Id, Vision[]][] = [];
  private readonly book: FutureBook;

  constructor(
    private readonly match: Match,
    private readonly oracle: Oracle,
    private readonly notify: (notice: string) => void,
  ) {
    this.book = new FutureBook(oracle, {
      get: () => match.state.surroundings.future,
      set: (future) => match.enter({ kind: 'surroundings', now: { future } }),
      beforeWriting() {
        match.store();
        if (match.failure) throw new Error('the night is not being saved');
      },
    });
  }

  private get night(): Night {
    return this.match.night;
  }

  async gaze(client: Id): Promise<Vision[] | undefined> {
    const { stage } = this.night.world;
    const visions = foresee(this.night, client);
    if (!isPlayer(stage, client)) return visions;
    const lines = visions.map((vision) => visionLine(vision, { stage }));
    return (await this.attempt('written', () => this.book.recordVisions(lines))) ? visions : undefined;
  }

  /** To be called before an agent's departure from its plan is played. */
  expectSlip(players: Id[]): void {
    const { world } = this.night;
    const coming = memoised((player: Id) => playedOut(this.night, player).chronicle);
    this.atRisk = players.flatMap((player): [Id, Vision[]][] => {
      const visions = (personOf(world, player).visions.at(-1) ?? []).filter(
        (vision) =>
          vision.round >= world.round && coming(players[0] ?? player).some((act) => sameVision(act, vision)),
      );
      return visions.length > 0 ? [[player, visions]] : [];
    });
  }

  /** Those for whom that departure, and nothing that they did, has undone a vision. */
  slipped(): Id[] {
    const atRisk = this.atRisk.splice(0);
    if (!atRisk[0] || this.night.world.verdicts) return [];
    const acts = playedOut(this.night, atRisk[0][0]).chronicle;
    return atRisk.flatMap(([player, visions]) =>
      visions.every((vision) => acts.some((act) => sameVision(act, vision))) ? [] : player,
    );
  }

  /** Takes note of the file as a night begins, so that there is something to go back to. */
  async open(): Promise<void> {
    if (this.match.state.surroundings.future?.text !== undefined) return;
    const { week } = this.night.setup;
    if (week) await this.attempt('written', () => this.book.recordVisions(omenLines(week)));
    else if (usesFutureFile(this.night.world.stage)) await this.book.fates().catch(() => {});
  }

  /** Puts the file back as it was after these entries. */
  async restore(entries: Entry[]): Promise<void> {
    const text = entries
      .flatMap(({ input }) => (input.kind === 'surroundings' && input.now.future) || [])
      .at(-1)?.text;
    if (text !== undefined) await this.attempt('written', () => this.oracle.write(text));
  }

  inscribe(doom: Doom): Promise<boolean> {
    const sentence = capitalise(doomPhrase(doom, { stage: this.night.world.stage }));
    return this.attempt('written', () => this.book.recordFate(sentence));
  }

  /** Treats each sentence that was added to the file from outside as a fate written by the player. */
  async noticeEdits(player: Id): Promise<void> {
    if (!usesFutureFile(this.night.world.stage)) return;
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
      return `Fate cannot read "${sentence.slice(0, 80)}" in future.txt. ${fateExamples(world.stage)}`;
    if (view.self.charges.change_future === 0) return explainRefusal({ why: 'fates-spent' }, view);
    this.match.enter({ kind: 'fate', seat: player, doom });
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
