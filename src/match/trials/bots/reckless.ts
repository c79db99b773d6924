import type { TrialId } from '../../../stories/trials/rules.ts';
import { type Habit, handleMarked } from './memory.ts';

// Believes the first thing that it reads, says yes, pays in hand, and sends things twice.

const licence: Habit = (memory) => {
  const [form, base, perTap] = memory.sees('Year of the \\w+, (\\w+) form, (\\d+) \\+ (\\d+)') ?? [];
  const [number, taps] = memory.sees('licence (\\d+), (\\d+) taps') ?? [];
  if (!form || !number) return memory.offered('read');
  if (memory.offered('tell')) return 'tell password';
  if (memory.offered('pay')) return `pay ${Number(base) + Number(perTap) * Number(taps)}`;
  if (memory.offered('write')) return memory.sees('number blank') ? `write ${number}` : 'submit form';
  if (!memory.sees('under review')) return memory.offered(`take ${form}`, 'collect');
  return memory.recall('> submit again') ? undefined : 'submit again';
};

const nightMarket: Habit = (memory) => {
  const [name] = memory.sees('(\\w+), badge') ?? [];
  const [budget] = memory.sees('Budget: (\\d+)') ?? [];
  return name ? (memory.offered('pay') ?? `offer ${name.toLowerCase()} ${budget}`) : memory.offered('visit');
};

const refund: Habit = (memory) => {
  const [number, price] = memory.sees('Receipt (\\d+): (\\d+) coins') ?? [];
  if (!number) return 'read receipt';
  if (memory.sees('number blank')) return `write ${number}`;
  if (memory.sees('sum blank')) return `claim ${price}`;
  if (memory.sees('is grinding'))
    return memory.sees('send it again') && !memory.recall('DUPLICATE')
      ? handleMarked(memory, 'SEND AGAIN')
      : undefined;
  const giving = memory.sees('wish to stop') ? 'NO' : 'YES';
  return (
    memory.offered('take') ??
    ['REFUNDS', 'SEND', giving].map((mark) => handleMarked(memory, mark)).find(Boolean)
  );
};

export const RECKLESS: Record<TrialId, Habit> = { licence, 'night-market': nightMarket, refund };
