import { drawAnswer } from '../conversation.ts';
import type { Intent } from '../intent.ts';
import { ROOM } from '../perception.ts';
import { refuseUnlessInSight, type Verb } from '../verb.ts';
import { toNearest } from './say.ts';

export const ask: Verb = {
  cost: 'talk',
  offers({ stage, others }) {
    const topics = [undefined, ...Object.keys(stage.items), ...Object.keys(stage.cast)];
    return others.flatMap(({ id }) => topics.map((topic): Intent => ({ verb: 'ask', target: id, topic })));
  },
  complete: toNearest,
  refuse: (view, { target }) => refuseUnlessInSight(view, target),
  *resolve({ world, actor, intent: { topic }, target, show }) {
    yield* drawAnswer(world, show({ kind: 'asked', actor: actor.id, target, topic }, ROOM), target, topic);
    return true;
  },
};
