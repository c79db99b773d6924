import { ruleFor } from '../engine/deed-rule.ts';
import type { Roll } from '../engine/dice.ts';
import type { Percept } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import type { View } from '../engine/view.ts';
import type { Line } from '../language/line.ts';
import { type Allowance, narrate } from '../language/narration/narrate.ts';
import { rollVerdict } from '../language/odds.ts';
import { asSeenBy, fill } from '../language/template.ts';
import type { ShownRoll, Update } from './connection.ts';
import type { Message } from './queue.ts';

function shown(roll: Roll, { deed }: Percept, view: View): ShownRoll {
  const target = 'target' in deed ? deed.target : 'item' in deed ? deed.item : undefined;
  const { roll: name } = ruleFor(view.stage, deed).words;
  if (typeof name === 'function')
    return { roll, title: `${fill('{actor}', { actor: roll.actor }, asSeenBy(view))} · ${name(deed, view)}` };
  const [purpose = ''] = roll.purpose.split(/[ _]/);
  const verb = name ?? purpose;
  const title = fill(
    `{actor} · ${verb}${target ? ' {target.object}' : ''}`,
    { actor: roll.actor, target },
    asSeenBy(view),
  );
  return { roll, title };
}

function rollLine({ roll }: ShownRoll): Line {
  return {
    text: `${roll.skill}, ${roll.total} against ${roll.dc}: ${rollVerdict(roll).toLowerCase()}`,
    tone: roll.success ? 'success' : 'failure',
  };
}

export function rollsIn(percepts: Percept[], view: View): ShownRoll[] {
  return percepts.flatMap((percept) => (percept.roll ? shown(percept.roll, percept, view) : []));
}

/** The words and the dice for what somebody has perceived. */
export function reportOf(
  percepts: Percept[],
  view: View,
  allowance: Allowance,
): Pick<Message, 'lines' | 'rolls' | 'prophecy'> {
  const rolls = rollsIn(percepts, view);
  return {
    lines: narrate(percepts, view, allowance),
    rolls: rolls.length > 0 ? rolls : undefined,
    prophecy: percepts.map(({ deed }) => deed).findLast((deed) => deed.kind === 'foresaw')?.visions,
  };
}

/** An update as it stands in a player's transcript. */
export function transcribe({ lines = [], rolls = [], notices = [] }: Partial<Update>, player: Id): Line[] {
  return [
    ...rolls.filter(({ roll }) => roll.actor === player).map(rollLine),
    ...lines,
    ...notices.map((text): Line => ({ text, tone: 'notice' })),
  ];
}

/** The same for a message, in which the echo of a command comes before its dice. */
export function transcriptOf({ lines = [], rolls, own }: Message, reader: Id): Line[] {
  const echoed = Number(own === true);
  return [...lines.slice(0, echoed), ...transcribe({ lines: lines.slice(echoed), rolls }, reader)];
}
