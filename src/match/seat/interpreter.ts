import { NARRATOR } from '../../engine/events.ts';
import { type Intent, intentKey } from '../../engine/intent.ts';
import { complete, costOf, refusalOf } from '../../engine/moves.ts';
import type { Refusal } from '../../engine/refusals.ts';
import type { View } from '../../engine/view.ts';
import { clean } from '../../language/clean.ts';
import { commandFor } from '../../language/commands.ts';
import { explainPuzzle, explainReading, explainRefusal } from '../../language/objections.ts';
import type { Puzzle, Understood } from '../../language/reading/reading.ts';
import { isDrastic } from '../../rules/reading/english.ts';
import { followUp, read, type Thread } from '../../rules/reading/read.ts';
import { leverageOver } from '../../rules/talk/pleas.ts';
import type { AgentPool } from '../agents/agent-pool.ts';
import type { Spotlight } from '../agents/spotlight.ts';

/** A legal move, with how it was arrived at if that needs saying; or else why nothing will be done. */
export type Ruling = (Understood & { gloss?: string }) | Objection;

export interface Objection {
  objection: string;
  intent?: Intent;
  isQuestion?: boolean;
}

/** Turns a player's lines into legal moves: by the local parser, and where that fails, by asking the narrator. */
export class Interpreter {
  constructor(
    private readonly agents: AgentPool,
    private readonly spotlight: Spotlight,
    public thread: Thread = {},
  ) {}

  async rule(line: string, view: View, isOver: boolean): Promise<Ruling> {
    const reading = read(line, view, this.thread);
    this.thread.proposed = undefined;
    if ('puzzle' in reading)
      return isOver ? { objection: explainPuzzle(reading, view) } : this.guess(clean(line), reading, view);

    const understood = complete(view, reading.intent);
    // A scripted choice brings its author's words with it.
    const intent =
      view.self.choices?.find((choice) => intentKey(choice.intent) === intentKey(understood))?.intent ??
      understood;
    const refusal: Refusal | undefined = isOver ? { why: 'over' } : refusalOf(view, intent);
    this.thread = followUp(this.thread, intent, view, refusal?.why === 'needs');
    if (refusal) return { objection: explainRefusal(refusal, view, intent), intent };
    if (costOf(view, intent) === 'talk' || intent.plea) this.spotlight.playerSpoke();
    return { ...reading, ...(await this.argue(clean(line), intent, view)) };
  }

  private async guess(line: string, puzzle: Puzzle, view: View): Promise<Ruling> {
    const unread = { objection: explainPuzzle(puzzle, view), isQuestion: puzzle.puzzle === 'incomplete' };
    if (!['unknown', 'no-such-thing'].includes(puzzle.puzzle) || view.self.choices) return unread;
    this.spotlight.playerSpoke();
    if (!this.spotlight.onNarrator()) return unread;
    const { intent, unsure } = await this.agents.ask(NARRATOR, {
      kind: 'interpret',
      view,
      line,
      spotlit: true,
    });
    if (!intent || refusalOf(view, intent)) return unread;
    // Misreading is worse than asking.
    if (unsure || puzzle.puzzle === 'no-such-thing' || isDrastic(intent, { view })) {
      this.thread.proposed = intent;
      return { objection: `${explainReading(intent, view)} Type "yes" to do it.`, intent, isQuestion: true };
    }
    this.thread = followUp(this.thread, intent, view, false);
    return { intent, gloss: explainReading(intent, view) };
  }

  /** A plea in the player's own words may rest on something that they know. */
  private async argue(
    line: string,
    intent: Intent,
    view: View,
  ): Promise<Pick<Understood, 'intent'> & { gloss?: string }> {
    const { plea, target } = intent;
    const ownWords = line.length > commandFor(intent, view).length && !view.self.choices;
    if (!plea || !target || !ownWords || leverageOver(view, target).length === 0) return { intent };
    const { argument } = await this.agents.ask(NARRATOR, {
      kind: 'weigh',
      view,
      line,
      target,
      spotlit: this.spotlight.onNarrator(),
    });
    return argument
      ? { intent: { ...intent, argument }, gloss: `That argument will tell: +${argument.bonus}.` }
      : { intent };
  }
}
