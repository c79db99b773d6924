import type { Doom } from '../../engine/doom.ts';
import { hasFeature } from '../../engine/stage.ts';
import { presentTense } from '../../language/labels.ts';
import { fillPhrase, type Perspective } from '../../language/template.ts';

const DOOMS: Record<Exclude<Doom['deed'], 'act'>, string> = {
  steal: '{subject} [take] {item}',
  unlock: '{subject} [open] {item}',
  give: '{subject} [give] {item} to {to.object}',
  move: '{subject} [go] to {place}',
  attack: '{subject} [attack] {to.object}',
  accuse: '{subject} [accuse] {to.object}',
  befriend: '{subject} [befriend] {to.object}',
  confess: '{subject} [confess]',
  drink: '{subject} [order] a drink',
};

export function doomPhrase(doom: Doom, perspective: Perspective): string {
  if (doom.deed === 'act')
    return presentTense(doom.subject, { verb: 'act', action: doom.action, target: doom.target }, perspective);
  const leaving = doom.deed === 'move' && hasFeature(perspective.stage, doom.place, 'exit');
  return fillPhrase(leaving ? '{subject} [leave]' : DOOMS[doom.deed], doom, perspective);
}
