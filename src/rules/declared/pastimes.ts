import { memoised } from '../../engine/cached.ts';
import type { Effect } from '../../engine/effects.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import type { Stage } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { once } from '../planning/recall.ts';
import { mayDo } from './needs.ts';

/** What a pastime may be good for. */
type Use = 'distract' | 'please' | 'pay';

const USES: Record<Use, (effect: Effect) => Id | undefined> = {
  distract: ({ distract }) => distract?.who,
  please: ({ please }) => please?.who,
  pay: ({ pay }) => (pay?.to === 'actor' ? pay.who : undefined),
};

const goodFor = memoised(
  (actions: Stage['actions']) =>
    memoised((use: Use) =>
      Object.entries(actions).filter(([, { pastime, success }]) => pastime && success.some(USES[use])),
    ),
  new WeakMap(),
);

/** One pastime that would work on somebody, and that has not been tried. A whim picks it, so that nights differ. */
export function pastimeFor(view: View, use: Use, person: Id): Intent | undefined {
  // Whoever only means to be kind does not work for a tip.
  const suited = goodFor(view.stage.actions)(use).filter(
    ([, declared]) =>
      mayDo(view.self, declared) &&
      (use === 'pay' || !declared.success.some(({ pay }) => pay?.to === 'actor')),
  );
  const [action, declared] = suited[view.whim % suited.length] ?? [];
  return declared && once(view, { verb: 'act', action, target: declared.target && person });
}
