import { NARRATOR } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { clean } from '../../language/clean.ts';
import type { Answer, Prompt } from '../../minds/mind.ts';
import type { WireCall } from '../connection.ts';
import type { WireEntry } from './wire.ts';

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
      : { ...whole, response: bodyOf({ response: SEALED, by: (response as Answer | undefined)?.by }) },
  };
}

/** The latest calls that really crossed A2A and MCP, for the player to look at. */
export class WireLog {
  private readonly logged: Logged[] = [];

  constructor(private readonly player: Id) {}

  add({ request, response, ...entry }: WireEntry): void {
    const { peer, method } = entry;
    const call: WireCall = {
      ...entry,
      peer: clean(peer),
      method: clean(method),
      about: '',
      request: '',
      response: bodyOf(response),
    };
    this.logged.push(this.loggedAs(call, request, response));
    if (this.logged.length > CALLS_KEPT) this.logged.shift();
  }

  private loggedAs(call: WireCall, request: unknown, response: unknown): Logged {
    if (call.protocol === 'a2a' && typeof request === 'object')
      return loggedPrompt(call, request as Prompt, response, this.player);
    const whole = { ...call, request: bodyOf(request) };
    if (call.protocol === 'mcp') return { whole, discreet: whole };
    // Text may tell of a room that the player is not in.
    if (request !== undefined)
      return {
        whole,
        discreet: { ...whole, request: SEALED, response: call.failed ? call.response : SEALED },
      };
    // Once the night is under way, a card is fetched only by somebody who is reading minds.
    return { whole, discreet: this.logged.some((each) => each.whole.about !== '') ? undefined : whole };
  }

  /** The latest first. */
  calls(nightIsOver: boolean): WireCall[] {
    return this.logged.flatMap(({ whole, discreet }) => (nightIsOver ? whole : (discreet ?? []))).reverse();
  }
}
