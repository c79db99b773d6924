import { believedWith } from '../../engine/beliefs.ts';
import { confession } from '../../engine/concessions.ts';
import type { Id } from '../../engine/id.ts';
import { type Doom, WAIT } from '../../engine/intent.ts';
import { best } from '../../engine/ranking.ts';
import { isKind, itemsOfKind, passiveOf, withRole } from '../../engine/stage.ts';
import { carried, type View } from '../../engine/view.ts';
import type { Undertaking } from '../../engine/world.ts';
import { type Options, type Plan, plans, URGENCY } from '../plan.ts';
import { likeliest, moveTo, obtain, seek } from '../tactics.ts';

// Pulls that no character file lists: what was agreed to, and what has been written.

function honour(view: View, { to, plea }: Undertaking): Options {
  if (plea.kind === 'go' || plea.kind === 'open') return [WAIT];
  if (plea.kind !== 'help') return [];
  const bystanders = view.others.filter(
    ({ id, conditions }) => id !== to && !conditions.includes('distracted'),
  );
  const sharpest = best(
    bystanders,
    ({ id, place }) => passiveOf(view.stage, id, 'Perception') + 5 * Number(place === view.self.place),
  );
  return [sharpest && { verb: 'distract', target: sharpest.id }, { verb: 'acrobatics' }];
}

export function keepPromises(view: View): Plan[] {
  return view.self.undertakings
    .filter(({ until }) => until >= view.round)
    .flatMap((undertaking) => plans('promise', undertaking.to, URGENCY.bound, honour(view, undertaking)));
}

/** Somebody in fate's grip, with no gift for locks, goes after the key first, wherever it is. */
function keyFirst(view: View, container: Id | undefined): Options {
  const [key] = itemsOfKind(view.stage, 'key');
  const locked =
    container !== undefined &&
    isKind(view.stage, container, 'container') &&
    !view.self.seenOpen.includes(container);
  const equipped =
    carried(view, 'key') || carried(view, 'picks') || view.stage.cast[view.self.id]?.role === 'host';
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
  const company = seek(view, withRole(stage, 'host') ?? self.haunt);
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
    case 'drink':
      return [{ verb: 'order' }, company];
  }
}

export function meetFate(view: View): Plan[] {
  return view.fates
    .filter(({ doom, fulfilled }) => doom.subject === view.self.id && fulfilled === undefined)
    .flatMap(({ doom }) => plans('fate', undefined, URGENCY.bound - 2, [...towards(view, doom), WAIT]));
}
