import type { Action } from '../../engine/action.ts';
import { beliefIn } from '../../engine/beliefs.ts';
import type { Intent, Plea } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import { spelt } from '../../language/commands.ts';
import { plausibleCharge } from '../crime/charges.ts';
import { isAboveSuspicion } from '../crime/roles.ts';
import { pleaCommand, plead } from './plead.ts';
import { readRuse } from './read-speech.ts';
import { readDeceive, readPlea } from './read-talk.ts';
import { speak, tell } from './say.ts';
import { claimCue } from './telling-cue.ts';

const CONS: Partial<Record<Plea['kind'], string>> = {
  trust: '[spin] {target.object} a flattering yarn',
  go: '[trick] {target.object} into going to {place}',
  give: '[con] {target.object} out of {item}',
  open: '[trick] {target.object} into opening {item}',
  pay: '[con] {target.object} out of some money',
};

const con = plead('deceive', {
  group: 'Deceive',
  label: ({ plea }) => (plea && CONS[plea.kind]) ?? '[lie] to {target.object} {claim}',
  senses: {
    deceive: { talks: true, read: readDeceive },
    con: {
      talks: true,
      read: (clause) =>
        readPlea({ ...clause, tail: clause.tail.filter(({ text }) => text !== 'out') }, 'deceive', {
          kind: 'pay',
        }),
    },
    send: { talks: true, spoken: 'also', read: readRuse },
  },
});

function slanders(view: View): Intent[] {
  const lies = Object.keys(view.stage.cast)
    .filter((id) => !isAboveSuspicion(view.stage, id) && id !== view.self.id)
    .flatMap((id) => plausibleCharge(view, id) ?? [])
    .filter((claim) => !beliefIn(view.self, claim));
  return view.others.flatMap(({ id }) =>
    lies.filter((claim) => claim.who !== id).map((claim): Intent => ({ verb: 'deceive', target: id, claim })),
  );
}

/** With a claim it is a lie, told in a murmur. With a plea it is a con. */
export const deceive: Action = {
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

  omen: ({ intent }, _, client) => (intent.claim ? 45 + 15 * Number(intent.target === client) : 25),
  deeds: {},
  words: {
    ...con.words,
    command: (intent, view) =>
      intent.claim ? spelt('lie to', intent, view) : pleaCommand('deceive', intent, view),
    cue: (intent, view, reason) => claimCue(intent, view) ?? con.words.cue?.(intent, view, reason),
  },
};
