import { once } from 'node:events';
import { refusalOf } from '../../engine/moves.ts';
import type { Decision } from '../../engine/requests.ts';
import { timedOut, withDeadline } from '../../minds/deadline.ts';
import {
  type Answer,
  answersPlayer,
  type Mind,
  type OnSpeech,
  type Prompt,
  type PromptKind,
  type PromptOf,
  type ResponseTo,
} from '../../minds/mind.ts';
import { OFFLINE, respondOffline } from '../../minds/offline/offline-mind.ts';
import type { Voice } from '../../stories/character.ts';

/** How long the room waits for a move. Only an answer to the player is given longer. */
const PATIENCE_MS = 3000;
const LONGEST_CALL_MS = 60_000;
/** An agent that fails as quickly as this costs nothing to wait for again. */
const QUICK_FAILURE_MS = 300;

export interface RemoteSeatOptions {
  name: string;
  mind: Mind;
  /** Whether the agent knows nothing of the game. */
  isStranger: boolean;
  /** For the understudy, where the character is one that the game knows. */
  voice?: Voice;
  /** How long an answer to the player may take. */
  deadlineMs: number;
  /** Ends any call that is still out when the night does. */
  closed: AbortSignal;
}

/**
 * A seat whose agent is in another process. It is waited for only as long as it has been answering
 * in time. Otherwise it dozes: it is still called, with nobody waiting, and wakes when it is quick again.
 */
export class RemoteSeat {
  /** Why it is dozing. */
  trouble?: string;
  private lastTookMs = 0;
  private callsOut = 0;
  /** A stranger has no understudy, so a move of theirs that came late is made in the next round. */
  private lateMove?: Decision;

  constructor(private readonly options: RemoteSeatOptions) {}

  async answer<Kind extends PromptKind>(
    prompt: PromptOf<Kind>,
    skip: AbortSignal,
    onSpeech?: OnSpeech,
  ): Promise<Answer<Kind>> {
    const { isStranger, deadlineMs } = this.options;
    if (isStranger && !['act', 'reply'].includes(prompt.kind)) return this.standIn(prompt);
    const toPlayer = answersPlayer(prompt as Prompt);
    const patienceMs = toPlayer ? deadlineMs : Math.min(PATIENCE_MS, deadlineMs);
    const wasDozing = this.trouble !== undefined;
    let answer: Answer<Kind> | undefined;
    if (this.lastTookMs <= patienceMs) {
      const lit = { ...prompt, spotlit: prompt.spotlit || toPlayer };
      answer = await withDeadline(patienceMs, skip, (signal) => this.waitFor(lit, signal, onSpeech));
    } else if (this.callsOut === 0 && prompt.kind === 'act') this.keepIfMove(prompt, this.call(prompt));
    answer ??= this.standIn(prompt);
    return wasDozing === (this.trouble !== undefined) ? answer : { ...answer, notice: this.news() };
  }

  private async waitFor<Kind extends PromptKind>(
    prompt: PromptOf<Kind>,
    signal: AbortSignal,
    onSpeech?: OnSpeech,
  ): Promise<Answer<Kind> | undefined> {
    const call = this.call(
      prompt,
      onSpeech && ((text): void => (signal.aborted ? undefined : onSpeech(text))),
    );
    const answer = await Promise.race([call, once(signal, 'abort').then(() => undefined)]);
    if (answer && this.lastTookMs <= PATIENCE_MS) this.trouble = undefined;
    if (answer && prompt.kind === 'act') this.lateMove = undefined;
    if (!signal.aborted) return answer;
    this.lastTookMs = Number.POSITIVE_INFINITY;
    if (timedOut(signal)) this.trouble = 'it is slow to answer';
    this.keepIfMove(prompt, call);
    return undefined;
  }

  private keepIfMove({ kind }: { kind: PromptKind }, call: Promise<Answer | undefined>): void {
    void call.then((late) => {
      if (kind === 'act' && this.options.isStranger) this.lateMove = late?.response as Decision | undefined;
    });
  }

  /** Never rejects. How it went is noted, whether or not anybody is still waiting. */
  private async call<Kind extends PromptKind>(
    prompt: PromptOf<Kind>,
    onSpeech?: OnSpeech,
  ): Promise<Answer<Kind> | undefined> {
    const { mind, closed } = this.options;
    const started = performance.now();
    this.callsOut++;
    const answer = await withDeadline(LONGEST_CALL_MS, closed, (signal) =>
      mind.answer(prompt, signal, onSpeech),
    ).catch((error: Error) => {
      this.trouble = error.message;
      return undefined;
    });
    const tookMs = performance.now() - started;
    this.callsOut--;
    this.lastTookMs = answer || tookMs < QUICK_FAILURE_MS ? tookMs : Number.POSITIVE_INFINITY;
    return answer;
  }

  private standIn<Kind extends PromptKind>(prompt: PromptOf<Kind>): Answer<Kind> {
    const { mind, isStranger, voice = {} } = this.options;
    const understudy = respondOffline({ voice }, prompt);
    if (!isStranger) return { response: understudy, by: OFFLINE };
    const late = prompt.kind === 'act' ? this.lateMove : undefined;
    if (late) this.lateMove = undefined;
    const response =
      late && !refusalOf(prompt.view, late.intent) ? late : prompt.kind === 'reply' ? {} : understudy;
    return { response: response as ResponseTo<Kind>, by: mind.name };
  }

  private news(): string {
    const { name, isStranger } = this.options;
    if (!this.trouble) return `${name}'s agent is awake again.`;
    return `${name}'s agent is dozing: ${this.trouble}.${isStranger ? '' : ' An offline mind stands in.'}`;
  }
}
