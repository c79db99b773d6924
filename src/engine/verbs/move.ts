import { depart, walk } from '../deeds.ts';
import { hasFeature } from '../stage.ts';
import type { Verb } from '../verb.ts';
import { believedPlace } from '../view.ts';

export const move: Verb = {
  cost: 'round',
  offers: ({ stage }) => Object.keys(stage.places).map((target) => ({ verb: 'move', target })),
  refuse(view, { target }) {
    if (target === undefined) return { why: 'needs', what: 'place' };
    const place = believedPlace(view, target);
    if (place === undefined) return { why: 'absent', id: target };
    return place === view.self.place ? { why: 'already-there', id: place } : undefined;
  },
  resolve({ world, actor, view, target, show }) {
    const place = believedPlace(view, target) ?? actor.place;
    if (!hasFeature(world.stage, place, 'exit')) {
      walk(world, actor, place, show);
      return true;
    }
    show({ kind: 'left', actor: actor.id, overWall: false }, { to: 'room', also: place });
    depart(actor, 'left');
    return true;
  },
};
