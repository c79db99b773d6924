import { bindFate, refuseDoom } from '../fate.ts';
import type { Doom, Intent } from '../intent.ts';
import { only, record, remark } from '../perception.ts';
import { type Medium, mediumFor, payFor, refusePower } from '../powers.ts';
import { request } from '../requests.ts';
import { itemsOfKind, withRole } from '../stage.ts';
import type { Verb } from '../verb.ts';
import type { View } from '../view.ts';

/** The fates that a menu lists. Typing, or the file, can bind any other. */
function likelyDooms({ stage, self }: View): Doom[] {
  const [item] = itemsOfKind(stage, 'treasure');
  const host = withRole(stage, 'host');
  return Object.values(stage.cast).flatMap(({ id: subject, role }): Doom[] => {
    if (subject === self.id) return item ? [{ deed: 'steal', subject, item }] : [];
    const away = Object.values(stage.places).find(({ features }) =>
      features.includes(role ? 'dark' : 'exit'),
    );
    const own: Doom[] = [
      { deed: 'confess', subject },
      ...(away ? [{ deed: 'move', subject, place: away.id } as const] : []),
    ];
    if (role || !host || !item) return own;
    return [
      ...own,
      { deed: 'befriend', subject, to: host },
      { deed: 'steal', subject, item },
      { deed: 'give', subject, item, to: host },
    ];
  });
}

export const changeFuture: Verb = {
  cost: 'round',
  quiet: true,
  offers: (view) => likelyDooms(view).map((doom): Intent => ({ verb: 'change_future', doom })),
  refuse(view, { doom }) {
    if (view.self.charges.change_future === 0) return { why: 'fates-spent' };
    return (
      (doom ? refuseDoom(view.stage, doom) : { why: 'needs', what: 'doom' }) ??
      refusePower(view, 'change_future')
    );
  },
  *resolve({ world, actor, view, intent }) {
    const doom = intent.doom as Doom;
    remark(world, actor.id, intent.speech);
    if (!(yield* request('inscribe', { author: actor.id, doom }))) {
      record(world, { kind: 'ink-faded', actor: actor.id }, only(actor.id));
      return false;
    }
    payFor(world, actor, 'change_future', mediumFor(view, 'change_future') as Medium);
    bindFate(world, actor.id, doom);
    return true;
  },
};
