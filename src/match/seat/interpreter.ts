import { NARRATOR } from '../../engine/events.ts';
import { type Intent, intentKey } from '../../engine/intent.ts';
import { complete, costOf, refusalOf, takesTime } from '../../engine/moves.ts';
import type { Refusal } from '../../engine/refusals.ts';
import type { View } from '../../engine/view.ts';
import { faceIn } from '../../engine/view.ts';
import { clean } from '../../language/clean.ts';
import { commandFor } from '../../language/commands.ts';
import { explainRefusal } from '../../language/objections.ts';
import type { Reading, Understood } from '../../language/reading/reading.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { asSeenBy, fill } from '../../language/template.ts';
import { hailIn } from '../../rules/reading/hails.ts';
import { followUp, read, type Thread } from '../../rules/reading/read.ts';
import { isDoubtful, isDrastic, isLeaving, isSurelyTalk, needsReferee } from '../../rules/reading/stakes.ts';
import { leverageOver } from '../../rules/talk/pleas.ts';
import type { AgentPool } from '../agents/agent-pool.ts';
import type { Spotlight } from '../agents/spotlight.ts';
import { explainUnread, previewOf, readingKey, readingsIn } from './readings.ts';

/** A legal move, with how it was arrived at if that needs saying; or else why nothing will be done. */
export type Interpretation = (Understood & { gloss?: string }) | Objection;

export interface Objection {
  objection: string;
  intent?: Intent;
  isQuestion?: boolean;
}

function stated(understood: Understood, view: View): string {
  const { label, notes } = previewOf(understood, view);
  return `Taken as: ${[label, ...notes].join(' · ')}.`;
}

/** For words that were meant for somebody who is not there. */
function unheard(line: string, { speech }: Intent, view: View): string | undefined {
  const who = speech && hailIn(wordsOf(line), { view })?.id;
  return who && who !== view.self.id && !faceIn(view, who)
    ? fill('{who} [be] not here to hear it.', { who }, asSeenBy(view))
    : undefined;
}

/** Turns a player's lines into legal moves: by the reader, and where that is not sure, by asking the referee. */
export class Interpreter {
  constructor(
    private readonly agents: AgentPool,
    private readonly spotlight: Spotlight,
    public thread: Thread = {},
  ) {}

  /** `shown` is the key of the reading that the player was looking at when they sent the line. */
  async interpret(line: string, view: View, isOver: boolean, shown?: string): Promise<Interpretation> {
    const own = read(line, view, this.thread);
    this.thread.proposed = undefined;
    const bound = readingsIn(own).find((each) => readingKey(each, view) === shown);
    const refereed =
      !bound && !isOver && needsReferee(own, view) ? await this.referee(clean(line), own, view) : undefined;
    const reading = bound ?? refereed ?? own;
    if ('puzzle' in reading)
      return {
        objection: explainUnread(reading, view),
        isQuestion: !['unknown', 'no-such-thing', 'empty'].includes(reading.puzzle),
      };

    const whole = complete(view, reading.intent);
    // A scripted choice brings its author's words with it.
    const intent =
      view.self.choices?.find((choice) => intentKey(choice.intent) === intentKey(whole))?.intent ?? whole;
    const understood: Understood = { intent, later: reading.later, until: reading.until, odds: reading.odds };
    const refusal: Refusal | undefined = isOver ? { why: 'over' } : refusalOf(view, intent);
    this.thread = followUp(this.thread, intent, view, refusal?.why === 'needs');
    if (refusal) return { objection: explainRefusal(refusal, view, intent), intent };
    // Misreading is worse than asking.
    if (reading.odds !== undefined && (isLeaving(intent, view) || (!bound && isDoubtful(understood, view)))) {
      this.thread = { ...this.thread, last: undefined, proposed: understood };
      return { objection: `${stated(understood, view)} Type "yes" to do it.`, intent, isQuestion: true };
    }
    const isSaid =
      costOf(view, intent) === 'talk' || intent.plea || (intent.verb === 'gesture' && intent.target);
    // A line earns one call, and the referee has had it.
    if (isSaid && !refereed) this.spotlight.playerSpoke();
    // A speech that has been taken for something that costs is never so taken in silence.
    const isParaphrased = refereed || (intent.speech !== undefined && reading.odds !== undefined);
    const gloss =
      isParaphrased && takesTime(view, intent) ? stated(understood, view) : unheard(line, intent, view);
    return { ...understood, gloss, ...(await this.argue(clean(line), intent, view)) };
  }

  /** Undefined when there is no referee, or it gives nothing that the rules allow. */
  private async referee(line: string, own: Reading, view: View): Promise<Reading | undefined> {
    if (!this.agents.hasReferee) return undefined;
    this.spotlight.playerSpoke();
    if (!this.spotlight.onNarrator()) return undefined;
    const { intent, later, unsure, isImpossible } = await this.agents.ask(NARRATOR, {
      kind: 'interpret',
      view,
      line,
      spotlit: true,
    });
    if (isImpossible) return { puzzle: 'impossible' };
    if (!intent || ((intent.ruling || isSurelyTalk(own, view)) && refusalOf(view, intent))) return undefined;
    return { intent, later, odds: unsure || isDrastic(intent, view) ? 0 : 1 };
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
