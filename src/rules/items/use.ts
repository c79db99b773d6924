import { type Action, refuseUnlessCarrying } from '../../engine/action.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { isKind } from '../../engine/stage.ts';
import { believedPlace, itemsWithinReach, type View } from '../../engine/view.ts';
import { aimed, type Builder, itemOfKind, noMove, portableIn } from '../../language/reading/clause.ts';
import { anyOf } from '../../language/reading/words.ts';
import { fill } from '../../language/template.ts';
import { challenge } from '../crime/offence.ts';
import { anyOfKind } from './kinds.ts';
import { nearestLock } from './locks.ts';
import { USE_DEEDS, type UseDeed } from './use-deeds.ts';
import { USES, type Use } from './uses.ts';

function howToUse(view: Pick<View, 'stage'>, { target }: Intent): Use | undefined {
  const kind = target && view.stage.items[target]?.kind;
  return kind ? USES[kind] : undefined;
}

const readUse: Builder = (clause) => {
  const target =
    portableIn(clause) ?? (anyOf('bang\\w*|clang\\w*')(clause.words) ? anyOfKind(clause, 'din') : undefined);
  return aimed(clause, { verb: 'use', target, on: clause.person });
};

const readLighting: Builder = (clause) => {
  const { view } = clause.scene;
  const light = anyOfKind(clause, 'light');
  const isOut = view.dark.includes(believedPlace(view, light ?? '') ?? '');
  return light
    ? noMove(fill(isOut ? '{light} will not catch just yet.' : '{light} is lit already.', { light }, view))
    : undefined;
};

const readLocking: Builder = (clause) => {
  const { view } = clause.scene;
  const target = itemOfKind(clause, 'container') ?? view.self.seenOpen[0] ?? nearestLock(view);
  if (!target) return undefined;
  return view.self.seenOpen.includes(target)
    ? { verb: 'use', target }
    : noMove(fill('{target} is shut already.', { target }, view));
};

export const use: Action<UseDeed> = {
  cost: 'round',
  precedence: (stage, { target = '' }) => Number(isKind(stage, target, 'din')),
  quiet: true,
  offers: (view) =>
    itemsWithinReach(view)
      .flatMap((target): Intent[] =>
        view.stage.items[target]?.kind === 'sedative'
          ? view.others.map(({ id }) => ({ verb: 'use', target, on: id }))
          : [{ verb: 'use', target }],
      )
      .filter((intent) => use.complete?.(view, intent).verb === 'use'),
  complete(view, intent) {
    const { target = '' } = intent;
    const kind = view.stage.items[target]?.kind;
    if (kind === 'key' || kind === 'picks') return { verb: 'unlock', target: nearestLock(view) };
    if (kind === 'container' && !view.self.seenOpen.includes(target)) return { verb: 'unlock', target };
    if (kind === 'scrying' && view.carrying.includes(target)) return { verb: 'see_future' };
    return kind === 'sedative' ? intent : { ...intent, on: undefined };
  },
  refuse(view, intent) {
    const { target } = intent;
    if (target === undefined || !view.stage.items[target]) return { why: 'needs', what: 'item' };
    const how = howToUse(view, intent);
    if (how) return how.refuse(view, target, intent);
    return refuseUnlessCarrying(view, target) ?? { why: 'no-use', id: target };
  },
  approaches: (_view, { on, target }) => on ?? target,
  check: (view, intent) => howToUse(view, intent)?.check?.(view, intent.target as Id, intent),
  *resolve(attempt) {
    const { world, view, intent } = attempt;
    howToUse(view, intent)?.resolve(attempt);
    const dosing = world.log.at(-1);
    if (dosing?.deed.kind === 'dosed') yield* challenge(world, dosing, intent.on);
    return attempt.success;
  },

  omen: ({ success }) => (success ? 40 : 20),
  deeds: USE_DEEDS,
  words: {
    group: 'Take or use',
    label: (intent, perspective) =>
      howToUse(perspective, intent)?.label(perspective.stage) ?? '[use] {target}',
    command: 'use',
    senses: {
      use: { read: readUse },
      douse: { read: (clause) => ({ verb: 'use', target: anyOfKind(clause, 'light') }) },
      light: { read: readLighting },
      lock: { read: readLocking },
      dose: { read: (clause) => ({ verb: 'use', target: anyOfKind(clause, 'sedative'), on: clause.person }) },
    },
    cue: ({ target }, { stage }) => ({
      situations: [isKind(stage, target, 'din') && 'din', isKind(stage, target, 'container') && 'lock'],
    }),
  },
};
