import { believedWith } from '../../../engine/beliefs.ts';
import type { Doom } from '../../../engine/doom.ts';
import type { Id } from '../../../engine/id.ts';
import { WAIT } from '../../../engine/intent.ts';
import { isKind, serverOf } from '../../../engine/stage.ts';
import { carried, type View } from '../../../engine/view.ts';
import { waysToDo } from '../../declared/planner.ts';
import { isKeyholder } from '../../items/kinds.ts';
import { keyFor, keysFor } from '../../items/locks.ts';
import { type Options, type Plan, plans, URGENCY } from '../../planning/plan.ts';
import { likeliest, moveTo, obtain, seek } from '../../planning/tactics.ts';
import { confession } from '../../talk/concessions.ts';

/** Somebody in fate's grip, with no gift for locks, goes after the key first, wherever it is. */
function keyFirst(view: View, container: Id | undefined): Options {
  const [key] = keysFor(view.stage, container);
  const locked =
    container !== undefined &&
    isKind(view.stage, container, 'container') &&
    !view.self.seenOpen.includes(container);
  const equipped = keyFor(view, container) || carried(view, 'picks') || isKeyholder(view);
  return key && locked && !equipped ? [...obtain(view, key), { verb: 'steal', target: key }] : [];
}

function getHoldOf(view: View, item: Id): Options {
  const keeper = believedWith(view.self, item);
  return [
    ...keyFirst(view, keeper),
    ...obtain(view, item),
    ...likeliest(view, [{ verb: 'steal', target: item }]),
  ];
}

function towards(view: View, doom: Doom): Options {
  const { stage, self } = view;
  const company = seek(view, serverOf(stage) ?? self.haunt);
  switch (doom.deed) {
    case 'steal':
      return view.carrying.includes(doom.item)
        ? [{ verb: 'drop', target: doom.item }]
        : getHoldOf(view, doom.item);
    case 'unlock':
      return [
        ...keyFirst(view, doom.item),
        { verb: 'unlock', target: doom.item },
        seek(view, doom.item),
        { verb: 'use', target: doom.item },
      ];
    case 'give':
      if (view.carrying.includes(doom.item))
        return [{ verb: 'give', target: doom.to, item: doom.item }, seek(view, doom.to)];
      return getHoldOf(view, doom.item);
    case 'move':
      return [moveTo(doom.place), moveTo(Object.keys(stage.places).find((place) => place !== doom.place))];
    case 'attack':
      return [{ verb: 'attack', target: doom.to }, seek(view, doom.to)];
    case 'accuse':
      return [{ verb: 'accuse', target: doom.to }, company];
    case 'befriend':
      return [{ verb: 'persuade', target: doom.to, plea: { kind: 'trust' } }, seek(view, doom.to)];
    case 'confess':
      return [{ verb: 'tell', claim: confession(stage, self) }, company];
    case 'act':
      return waysToDo(view, doom.action, doom.target);
    case 'drink':
      return [{ verb: 'order' }, company];
  }
}

export function meetFate(view: View): Plan[] {
  return view.fates
    .filter(({ doom, fulfilled }) => doom.subject === view.self.id && fulfilled === undefined)
    .flatMap(({ doom }) => plans('fate', undefined, URGENCY.bound - 2, [...towards(view, doom), WAIT]));
}
