import type { Deed } from '../../engine/events.ts';
import { anyOf, type Word } from '../../language/reading/words.ts';

/** Something that happened, and can be asked about though no claim is made of it. Thefts are claims already. */
export interface Incident {
  name: string;
  isNamedIn(words: Word[]): boolean;
  /** How a witness tells each deed that it may have been. */
  accounts: Partial<Record<Deed['kind'], string>>;
  /** Whether whoever did it would rather not say. */
  furtive?: boolean;
}

const INCIDENTS: Incident[] = [
  {
    name: 'the fight',
    isNamedIn: anyOf('fight|fighting|brawl|punch|scuffle|attack'),
    accounts: { brawled: '{actor} took a swing at {target.object}' },
  },
  {
    name: 'the racket',
    isNamedIn: anyOf('noise|din|racket|commotion|banging|clang|tumbling|somersault|backflip'),
    accounts: { clanged: '{actor} made that racket with {item}', tumbled: '{actor} went heels over head' },
  },
  {
    name: 'the darkness',
    isNamedIn: anyOf('dark|darkness|blackout'),
    accounts: { doused: '{actor} blew at {item}' },
    furtive: true,
  },
  {
    name: 'the drugging',
    isNamedIn: anyOf('drugged|drugging|spiked|poisoned|yawning'),
    accounts: { dosed: "{actor} had {item} over {target's} mug" },
    furtive: true,
  },
  {
    name: 'the arrest',
    isNamedIn: anyOf('arrest|arrested'),
    accounts: { judged: '{actor} took {target.object} away' },
  },
];

export function incidentIn(words: Word[]): Incident | undefined {
  return INCIDENTS.find((incident) => incident.isNamedIn(words));
}
