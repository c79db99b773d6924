import { NARRATOR } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import type { WireEntry } from '../engine/wire.ts';
import { clean } from '../language/clean.ts';
import type { WireCall } from '../language/seat.ts';
import type { Answer, Prompt } from '../minds/mind.ts';

const CALLS_KEPT = 200;
const LONGEST_BODY = 600;
const SEALED = '‹sealed until the night is over›';

interface Logged {
  whole: WireCall;
  /** As much as may be seen during the night. Undefined when the very call would be a clue. */
  discreet?: WireCall;
}

function bodyOf(value: unknown): string {
  const json = clean(JSON.stringify(value) ?? '');
  return json.length > LONGEST_BODY ? `${json.slice(0, LONGEST_BODY)}…` : json;
}

function loggedPrompt(call: WireCall, { view, ...prompt }: Prompt, response: unknown, player: Id): Logged {
  const brief = `‹${view.self.id}'s view›`;
  const whole = {
    ...call,
    about: prompt.kind,
    request: bodyOf({ ...prompt, view: brief }),
  };
  if (call.peer === NARRATOR || (prompt.kind === 'reply' && prompt.to.deed.actor === player))
    return { whole, discreet: whole };
  // Everybody is asked for a move each round. Any other call shows that something happened to them.
  if (prompt.kind !== 'act') return { whole };
  return {
    whole,
    discreet: call.failed
      ? whole
      : { ...whole, response: bodyOf({ response: SEALED, by: (response as Answer).by }) },
  };
}

/** The latest calls that really crossed A2A and MCP, for the player to look at. */
export class WireLog {
  private readonly logged: Logged[] = [];

  constructor(private readonly player: Id) {}

  add({ request, response, ...entry }: WireEntry): void {
    if ((request as Prompt | undefined)?.warmUp) return;
    const call: WireCall = { ...entry, about: '', request: '', response: bodyOf(response) };
    const isPrompt = entry.protocol === 'a2a' && request !== undefined;
    // Once the night is under way, a card is fetched only by somebody who is reading minds.
    const isClue = entry.protocol === 'a2a' && this.logged.some(({ whole }) => whole.about !== '');
    const whole = { ...call, request: isPrompt ? '' : bodyOf(request) };
    this.logged.push(
      isPrompt
        ? loggedPrompt(call, request as Prompt, response, this.player)
        : { whole, discreet: isClue ? undefined : whole },
    );
    if (this.logged.length > CALLS_KEPT) this.logged.shift();
  }

  /** The latest first. */
  calls(nightIsOver: boolean): WireCall[] {
    return this.logged.flatMap(({ whole, discreet }) => (nightIsOver ? whole : (discreet ?? []))).reverse();
  }
}
