import type { Account, Enquiry } from '../../engine/acquaintance.ts';
import { tellerOf } from '../../engine/beliefs.ts';
import { mentions } from '../../engine/claims.ts';
import type { DeedOf } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';
import type { Person } from '../../engine/world.ts';
import { firstTime, shiftTrust } from '../../engine/world.ts';
import type { Cue } from '../../language/cue.ts';
import { cueFor } from '../../language/cue.ts';
import { echoOf } from '../../language/gist.ts';
import type { Word } from '../../language/reading/words.ts';
import { anyOf, wordsOf } from '../../language/reading/words.ts';
import type { Question } from './question.ts';

// What a stranger gives out about themselves: it is asked for, remembered, and checked against what they said before.

const ACCOUNTS_KEPT = 12;

/** An answer, as it stands by itself. */
function phraseOf({ about, answer }: Account): string {
  return about === 'origin' ? `from ${answer}` : about === 'business' ? `here ${answer}` : answer;
}

/** The earlier account that one's latest is at odds with. */
function clashWith(listener: Person, speaker: Id, account: Account): Account | undefined {
  const earlier = listener.accounts[speaker]?.slice(0, -1).findLast(({ about }) => about === account.about);
  return earlier && echoOf(earlier.answer, account.answer).words === 0 && earlier.answer !== account.answer
    ? earlier
    : undefined;
}

export function noteAccount({ actor, account }: DeedOf<'spoke'>, witness: Person): void {
  if (!account || witness.id === actor) return;
  witness.accounts[actor] = [...(witness.accounts[actor] ?? []), account].slice(-ACCOUNTS_KEPT);
  // Anybody may have two reasons for coming, but not two names.
  if (
    account.about !== 'business' &&
    clashWith(witness, actor, account) &&
    firstTime(witness, `caught out ${actor}`)
  )
    shiftTrust(witness, actor, -1);
}

export function contradictionCue({ self }: View, { actor, account }: DeedOf<'spoke'>): Cue | undefined {
  const before = account && clashWith(self, actor, account);
  return before && cueFor('contradiction', actor, { before: phraseOf(before), after: phraseOf(account) });
}

/** Somebody who lays one deed at two doors is noticed. */
export function changeOfStory({ self, stage }: View, { actor, claim }: DeedOf<'told'>): Cue | undefined {
  if (claim.kind !== 'took') return undefined;
  const before = self.beliefs.find(
    (belief) =>
      tellerOf(belief) === actor &&
      belief.claim.kind === 'took' &&
      belief.claim.item === claim.item &&
      belief.claim.who !== claim.who,
  )?.claim;
  return (
    before &&
    cueFor('contradiction', actor, {
      before: stage.cast[mentions(before)[0] ?? '']?.name,
      after: stage.cast[claim.who]?.name,
    })
  );
}

function recalling(listener: Id, account: Account | undefined): Cue | undefined {
  return (
    account &&
    cueFor(account.about === 'name' ? 'enquired.name' : `recall.${account.about}`, listener, {
      answer: account.answer,
    })
  );
}

/** Brings up something that a stranger in sight said of themselves. */
export function reminiscence({ self, others, whim }: View): Cue | undefined {
  const stranger = others.find(({ id }) => self.accounts[id]?.length)?.id;
  const accounts = self.accounts[stranger ?? '']?.filter(({ about }) => about !== 'name') ?? [];
  return stranger ? recalling(stranger, accounts[whim % accounts.length]) : undefined;
}

const RECALLS: [Enquiry, (words: Word[]) => boolean][] = [
  ['name', anyOf('my name|who i am')],
  ['origin', anyOf('(i am|am i|i come) from')],
  ['trade', anyOf('what (do )?i do|my (job|trade)')],
  ['business', anyOf('why (i am|am i) here|why i came')],
];

/** "Do you remember where I'm from?" */
export function recallCue({ self }: View, { asker, words = '' }: Question): Cue | undefined {
  const asked = RECALLS.find(([, asks]) => asks(wordsOf(words)))?.[0];
  return recalling(
    asker,
    self.accounts[asker]?.findLast(({ about }) => about === asked),
  );
}
