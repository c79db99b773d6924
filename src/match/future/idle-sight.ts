import PQueue from 'p-queue';
import { PLAYER } from '../../engine/conditions.ts';
import type { Doom } from '../../engine/doom.ts';
import { viewOf } from '../../engine/view.ts';
import { capitalise } from '../../language/template.ts';
import { doomPhrase } from '../../rules/foresight/doom-phrase.ts';
import { bindFate, refuseDoom } from '../../rules/foresight/fate.ts';
import { readDoom } from '../../rules/foresight/read-doom.ts';
import { visionLine } from '../../rules/foresight/visions.ts';
import { FATES_A_NIGHT } from '../../stories/deal.ts';
import { openNight } from '../../stories/night.ts';
import type { Setup } from '../../stories/setup.ts';
import { foresee } from '../forecast/play-offline.ts';
import { FutureBook, type Oracle } from './future-book.ts';

/** Future Sight for callers from outside: a night that nobody is playing, with a `future.txt` of its own. */
export class IdleSight {
  private readonly queue = new PQueue({ concurrency: 1 });

  constructor(
    private readonly setup: () => Setup,
    private readonly oracle: () => Promise<Oracle>,
  ) {}

  /** Writes the fate, if there is one, and then foresees the night under the latest fates in the file. */
  gaze(doom?: Doom): Promise<string> {
    return this.queue.add(() => this.consult(doom), { throwOnTimeout: true });
  }

  private async consult(written: Doom | undefined): Promise<string> {
    const night = openNight(this.setup());
    const { world } = night;
    const perspective = { stage: world.stage };
    const book = new FutureBook(await this.oracle());
    const sentence = (doom: Doom): string => capitalise(doomPhrase(doom, perspective));
    if (written) await book.recordFate(sentence(written), FATES_A_NIGHT);
    const dooms = (await book.fates())
      .flatMap((line) => readDoom(line, viewOf(world, PLAYER)) ?? [])
      .filter((doom) => !refuseDoom(world.stage, doom))
      .slice(-FATES_A_NIGHT);
    for (const doom of dooms) bindFate(world, PLAYER, doom);
    const visions = foresee(night, PLAYER).map((vision) => visionLine(vision, perspective));
    await book.recordVisions(visions);
    return [
      written
        ? 'It is written. Now future.txt shows this:'
        : 'This is what future.txt shows, of a night that is not yet played:',
      ...visions,
      ...dooms.map((doom) => `Fated: ${sentence(doom)}.`),
    ].join('\n');
  }
}
