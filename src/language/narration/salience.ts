import type { Deed, Percept } from '../../engine/events.ts';
import { isKind, isOutsider, isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';

/** Essential deeds are always told. The rest are told while there are words to spare. */
export const ESSENTIAL = 3;
const NOTABLE = 2;
const MINOR = 1;

// biome-ignore format: a word list
const ALWAYS: Deed['kind'][] = [
  'narrated', 'tale', 'entered', 'left', 'alarmed', 'hearing', 'judged', 'darkened', 'relit', 'foresaw', 'read-mind', 'fated', 'fulfilled',
  'suffered', 'accused', 'brawled', 'unlocked', 'opened', 'locked', 'stole', 'pickpocketed', 'dosed', 'planted', 'clanged', 'vanished',
];
const SMALL_CHANGE: Deed['kind'][] = [
  'asked',
  'shrugged',
  'answered',
  'ordered',
  'spoke',
  'glimpsed',
  'paid',
];

export function salienceOf({ deed, speech }: Percept, { self, stage }: View): number {
  if (speech && isPlayer(stage, deed.actor)) return ESSENTIAL;
  const concernsReader = deed.actor === self.id || ('target' in deed && deed.target === self.id);
  const concernsTreasure =
    'item' in deed && (isKind(stage, deed.item, 'treasure') || isKind(stage, deed.item, 'key'));
  if (concernsReader || concernsTreasure || ALWAYS.includes(deed.kind)) return ESSENTIAL;
  if (deed.kind === 'searched' && deed.target in stage.cast) return ESSENTIAL;
  // The player brought this agent along in order to hear from it.
  if (isOutsider(stage, deed.actor)) return ESSENTIAL;
  if (deed.kind === 'waited') return deed.poised ? ESSENTIAL : MINOR;
  // Who is in the room decides the odds, so comings and goings are never left out.
  if (deed.kind === 'moved') return ESSENTIAL;
  return SMALL_CHANGE.includes(deed.kind) ? MINOR : NOTABLE;
}

/** Whether a deed is reason to stop idling. */
function isAlarming(deed: Deed, { self }: View): boolean {
  const aimedAtReader =
    ['accused', 'proposed', 'searched'].includes(deed.kind) && 'target' in deed && deed.target === self.id;
  return (
    aimedAtReader || ['alarmed', 'found-open', 'missed', 'stole', 'unlocked', 'brawled'].includes(deed.kind)
  );
}

/** Whether the last round brought anything that somebody who is waiting would want to act on. */
export function isStirred(view: View): boolean {
  const { choices, recent } = view.self;
  return (
    choices !== undefined ||
    recent.some(({ round, deed }) => round === view.round - 1 && isAlarming(deed, view))
  );
}
