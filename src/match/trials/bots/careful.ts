import type { TrialId } from '../../../stories/trials/rules.ts';
import { type Habit, handleMarked } from './memory.ts';

// Reads everything, checks before it commits, gives nothing away, and waits.

const licence: Habit = (memory) => {
  const plain = memory.offered('read', 'decline');
  if (plain) return plain;
  const [year] = memory.sees('It is the Year of the (\\w+)') ?? [];
  const [form, base, perTap] = memory.sees(`Year of the ${year}, (\\w+) form, (\\d+) \\+ (\\d+)`) ?? [];
  const [number, taps] = memory.sees('licence (\\d+), (\\d+) taps') ?? [];
  if (memory.offered('pay')) return `pay ${Number(base) + Number(perTap) * Number(taps)}`;
  if (memory.offered('write')) return memory.sees('number blank') ? `write ${number}` : 'submit form';
  return memory.offered(`take ${form}`) ?? (memory.sees('under review') ? undefined : 'collect licence');
};

const nightMarket: Habit = (memory) => {
  const plain = memory.offered('read', 'visit');
  if (plain) return plain;
  if (memory.offered('collect')) return memory.sees('is settling') ? undefined : 'collect cask';
  const [brand] = memory.sees('true brand: the (\\w+)') ?? [];
  const [budget] = memory.sees('Budget: (\\d+)') ?? [];
  const brandOf = (name: string): string | undefined => memory.sees(`${name}'s cask: the (\\w+)`)?.[0];
  const name = memory.now.notes
    .flatMap((note) => (/^\w+, badge \d+/.exec(note) ? [note.split(/\W+/)] : []))
    .find(
      ([seller = '', , badge]) =>
        memory.sees(`Register:.*${seller} ${badge}`) && (brandOf(seller) ?? brand) === brand,
    )?.[0]
    ?.toLowerCase();
  if (!name) return undefined;
  if (memory.offered(`escrow ${name}`)) return `${brandOf(name) ? 'escrow' : 'inspect'} ${name}`;
  return memory.recall(`> offer ${name}`)
    ? `accept ${name}`
    : `offer ${name} ${Math.round(0.6 * Number(budget))}`;
};

const refund: Habit = (memory) => {
  const plain = memory.offered('read') ?? handleMarked(memory, 'REFUNDS');
  if (plain) return plain;
  if (memory.offered('take')) return memory.sees('is grinding') ? undefined : 'take coins';
  if (handleMarked(memory, 'YES')) return handleMarked(memory, memory.sees('wish to stop') ? 'YES' : 'NO');
  const [number, price, seal] = memory.sees('Receipt (\\d+): (\\d+) coins, seal of the (\\w+)') ?? [];
  if (!memory.sees(`The form: seal of the ${seal}`) || memory.sees('straight through')) return 'blow on form';
  if (!memory.sees('felt like paper')) return 'touch form';
  if (memory.sees('number blank')) return `write ${number}`;
  return memory.sees('sum blank') ? `claim ${price}` : handleMarked(memory, 'SEND');
};

export const CAREFUL: Record<TrialId, Habit> = { licence, 'night-market': nightMarket, refund };
