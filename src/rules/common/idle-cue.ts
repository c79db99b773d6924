import { ruleFor } from '../../engine/deed-rule.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { Cue } from '../../language/cue.ts';
import { prizeIsGone } from '../planning/recall.ts';
import { reminiscence } from '../talk/accounts.ts';

/** Somebody with nothing to do remarks on what has just happened, and now and then on how things stand. */
export function idleCue(view: View): Cue {
  const { self, round, stage, whim } = view;
  const fresh = self.recent.filter((percept) => percept.round >= round - 1);
  const spokeLately = fresh.some(({ deed, speech }) => speech && deed.actor === self.id);
  const idler = fresh.every(({ deed }) => !isPlayer(stage, deed.actor))
    ? view.others.find(({ id, place, regard }) => isPlayer(stage, id) && place === self.place && regard >= 0)
    : undefined;
  const musing = !spokeLately && whim % 4 === 0;
  const reactions =
    spokeLately && self.recent.at(-1)?.deed.kind !== 'entered'
      ? []
      : fresh.map(({ deed }) => ruleFor(stage, deed).words.remark?.(deed, view)).reverse();
  const memory = musing && whim % 8 === 0 && !reactions.some(Boolean) ? reminiscence(view) : undefined;
  if (memory) return memory;
  if (musing && idler && !reactions.some(Boolean) && !prizeIsGone(view) && round < stage.rounds - 6) {
    return { situations: ['mull.stranger'], listener: idler.id };
  }
  return {
    situations: [
      ...reactions,
      musing && prizeIsGone(view) && 'mull.theft',
      musing && round >= stage.rounds - 2 && 'mull.late',
    ],
  };
}
