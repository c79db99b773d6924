import type { Roll } from '../engine/dice.ts';
import { type Percept, perceive } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { type View, viewOf } from '../engine/view.ts';
import type { World } from '../engine/world.ts';
import { clean } from '../language/clean.ts';
import { asSeenBy } from '../language/describe.ts';
import type { Line } from '../language/line.ts';
import { freshAllowance, narrate } from '../language/narration/narrate.ts';
import { rollVerdict } from '../language/odds.ts';
import type { ShownRoll, Turn, Update } from '../language/seat.ts';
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

/** Tells one player what they have perceived since they were last told, and keeps all that it has told them. */
export class Reporter {
  readonly transcript: Line[];
  draft?: Line;
  private told: number;
  private readonly listeners = new Set<(update: Update) => void>();
  private allowance = freshAllowance();
  private waitingOn = false;
  private turn: Omit<Turn, 'accepted'> = { lines: [], rolls: [], notices: [] };

  constructor(
    private readonly world: World,
    private readonly player: Id,
    /** All that was shown before the night was saved. */
    earlier?: Line[],
  ) {
    this.transcript = earlier ?? [];
    this.told = earlier ? world.log.length : 0;
  }

  subscribe(listener: (update: Update) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** In a long wait, the waiting itself is told only once. */
  waitOn(): void {
    this.allowance = freshAllowance();
    this.waitingOn = true;
  }

  beginTurn(command: string): void {
    this.allowance = freshAllowance();
    this.waitingOn = false;
    this.turn = { lines: [], rolls: [], notices: [] };
    this.transcript.push({ text: command, tone: 'command' });
  }

  get turnSoFar(): Omit<Turn, 'accepted'> {
    return this.turn;
  }

  catchUp(): void {
    const percepts = this.world.log
      .slice(this.told)
      .flatMap((event) => perceive(event, this.player) ?? [])
      .filter(({ deed }) => !(this.waitingOn && deed.kind === 'waited' && deed.actor === this.player));
    this.told = this.world.log.length;
    const view = viewOf(this.world, this.player);
    for (const { deed } of percepts) if (deed.kind === 'foresaw') this.turn.prophecy = deed.visions;
    const rolls = percepts.flatMap((percept) => (percept.roll ? shown(percept.roll, percept, view) : []));
    this.draft = undefined;
    this.publish({ lines: narrate(percepts, view, this.allowance), rolls });
  }

  /** Shows words while they are still being spoken, until the next lines are told. */
  showDraft(speaker: Id, text: string): void {
    this.draft = { speaker, text: clean(text) };
    this.publish({});
  }

  /** Tells lines that no event of the night gave rise to. */
  tell(...lines: Line[]): void {
    this.draft = undefined;
    this.publish({ lines });
  }

  /** Says something that is outside the story, once in a turn. */
  notify(notice: string): void {
    if (!this.turn.notices.includes(notice)) this.publish({ notices: [notice] });
  }

  publish({ lines = [], rolls = [], notices = [] }: Partial<Update>): void {
    const ownRolls = rolls.filter(({ roll }) => roll.actor === this.player).map(rollLine);
    this.transcript.push(...ownRolls, ...lines, ...notices.map((text): Line => ({ text, tone: 'notice' })));
    this.turn.lines.push(...lines);
    this.turn.rolls.push(...rolls);
    this.turn.notices.push(...notices);
    for (const listener of this.listeners) listener({ lines, rolls, notices });
  }
}
