import { actionFor } from '../engine/action.ts';
import { type Check, type Edge, oddsOf, type Roll, tilt } from '../engine/dice.ts';
import type { Intent } from '../engine/intent.ts';
import type { Modifier } from '../engine/skills.ts';
import type { View } from '../engine/view.ts';

const EDGES: Record<Edge, string> = {
  unwatched: 'nobody is looking',
  watched: 'you are being watched',
  hidden: 'from hiding',
  dark: 'in the dark',
  leverage: 'you have leverage',
  wary: 'they are wary',
  drinking: 'they are drinking',
  drowsy: 'drowsy',
  'in hand': 'in your hand',
  'many minds': 'many minds',
  helped: 'with help',
  fate: 'fate',
};

export function percent(odds: number): string {
  return `${Math.round(odds * 100)}%`;
}

/** In a few words, what a move will cost or why its odds are what they are. */
export function hintFor(intent: Intent, check: Check | undefined, view: View): string | undefined {
  const cost = actionFor(view, intent).words.hint?.(intent, view);
  if (cost || !check) return cost;
  const [edge] = tilt(check) > 0 ? check.advantage : tilt(check) < 0 ? check.disadvantage : [];
  return edge && oddsOf(check) > 0 ? EDGES[edge] : undefined;
}

function signed({ name, value }: Modifier): string {
  return `${value < 0 ? '-' : '+'}${Math.abs(value)} ${name}`.trimEnd();
}

/** "[17] +2 CHA +2 prof = 21 vs 16". With two dice, the one that is dropped is in round brackets. */
export function rollSum({ dice, kept, modifiers, total, dc }: Roll): string {
  const faces = dice.map((die, index) => (index === dice.indexOf(kept) ? `[${die}]` : `(${die})`)).join('');
  return `${faces} ${modifiers.map(signed).join(' ')} = ${total} vs ${dc}`;
}

/** "advantage: fate", when the roll had either. */
export function rollEdge(roll: Roll): string | undefined {
  if (tilt(roll) === 0)
    return roll.advantage.length > 0 ? `${roll.advantage[0]} cancels ${roll.disadvantage[0]}` : undefined;
  return tilt(roll) > 0
    ? `advantage: ${roll.advantage.join(', ')}`
    : `disadvantage: ${roll.disadvantage.join(', ')}`;
}

/** A natural 1 or 20 colours the telling and nothing else. */
export function rollVerdict({ success, kept }: Roll): string {
  if (success) return kept === 20 ? 'SUCCESS, with style' : 'SUCCESS';
  return kept === 1 ? 'FAILURE, and how' : 'FAILURE';
}
