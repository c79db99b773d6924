import type { Id } from '../../engine/id.ts';
import { listOf } from '../../language/template.ts';
import type { Company } from '../connection.ts';

const MOST_NAMED = 2;

/** Whom a shared round, or the next night, is waiting for, and for how much longer. */
export function companyText({ players, closesAt, cutOff, next }: Company, reader: Id, now: number): string {
  if (cutOff) return 'The line is down · reconnecting';
  if (players.find(({ id }) => id === reader)?.state === 'dozing')
    return 'You have nodded off · any command wakes you';
  if (closesAt === undefined) return next ? `On to ${next}` : 'The round is being played';
  const choosing = players.filter(({ state }) => state === 'choosing');
  const others = choosing.flatMap(({ id, name }) => (id === reader ? [] : name));
  const awaited = others.length > MOST_NAMED ? [`${others.length} others`] : others;
  const seconds = Math.max(0, Math.ceil((closesAt - now) / 1000));
  const left = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return `${left} left · ${next ? 'Not ready:' : 'Waiting for'} ${listOf([...(others.length < choosing.length ? ['you'] : []), ...awaited])}`;
}

export function isAwaited({ players }: Company, id: Id): boolean {
  return players.some((player) => player.id === id && player.state !== 'ready');
}
