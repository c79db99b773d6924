import type { Roll } from '../engine/dice.ts';
import type { Percept } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import type { View } from '../engine/view.ts';
import { asSeenBy } from '../language/describe.ts';
import type { Line } from '../language/line.ts';
import { type Allowance, narrate } from '../language/narration/narrate.ts';
import { rollVerdict } from '../language/odds.ts';
import type { ShownRoll, Update } from '../language/seat.ts';
import { fill } from '../language/template.ts';

/** By deed or by verb, where the verb alone would mislead. */
const DOINGS: Partial<Record<string, string>> = {
  insight: 'size up',
  watched: 'watch',
  dosed: 'drug',
  planted: 'frame',
  doused: 'put out',
  clanged: 'bang',
  pickpocketed: 'rob',
  tumbled: 'tumble',
  lied: 'lie to',
};

function shown(roll: Roll, { deed, stunt }: Percept, view: View): ShownRoll {
  const target = 'target' in deed ? deed.target : 'item' in deed ? deed.item : undefined;
  const [purpose = ''] = roll.purpose.split(/[ _]/);
  const verb = stunt ? `improvise${target ? ' for' : ''}` : (DOINGS[deed.kind] ?? DOINGS[purpose] ?? purpose);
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

/** The words and the dice for what somebody has perceived. */
export function reportOf(percepts: Percept[], view: View, allowance: Allowance): Omit<Update, 'notices'> {
  return {
    lines: narrate(percepts, view, allowance),
    rolls: percepts.flatMap((percept) => (percept.roll ? shown(percept.roll, percept, view) : [])),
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
