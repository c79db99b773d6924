import { beliefIn } from '../beliefs.ts';
import type { Intent } from '../intent.ts';
import type { Verb } from '../verb.ts';
import type { View } from '../view.ts';
import { plausibleCharge } from './accuse.ts';
import { plead } from './plead.ts';
import { speak, tell } from './say.ts';

const con = plead('deceive');

function slanders(view: View): Intent[] {
  const lies = Object.values(view.stage.cast)
    .filter(({ id, role }) => !role && id !== view.self.id)
    .flatMap(({ id }) => plausibleCharge(view, id) ?? [])
    .filter((claim) => !beliefIn(view.self, claim));
  return view.others.flatMap(({ id }) =>
    lies.filter((claim) => claim.who !== id).map((claim): Intent => ({ verb: 'deceive', target: id, claim })),
  );
}

/** With a claim it is a lie, told in a murmur. With a plea it is a con. */
export const deceive: Verb = {
  cost: 'round',
  offers: (view) => [...slanders(view), ...con.offers(view)],
  complete: (view, intent) => (intent.claim ? intent : (con.complete?.(view, intent) ?? intent)),
  refuse: (view, intent) => (intent.claim ? tell : con).refuse?.(view, intent),
  approaches: con.approaches,
  check: (view, intent) => (intent.claim ? tell : con).check?.(view, intent),
  resolve(attempt) {
    const { intent } = attempt;
    return intent.claim
      ? speak({ ...attempt, intent: { ...intent, verb: 'whisper' } })
      : con.resolve(attempt);
  },
};
