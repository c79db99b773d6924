import { memoised } from '../../engine/cached.ts';
import type { Id } from '../../engine/id.ts';
import { MAX_LINE_LENGTH } from '../../engine/intent.ts';
import { suggestion } from '../../language/suggest.ts';
import { listOf } from '../../language/template.ts';
import type { AgentProfile } from '../../match/agents/agent-profile.ts';
import type { Approvals } from '../../match/agents/approvals.ts';
import type { WireTap } from '../../match/agents/wire.ts';
import { withDeadline } from '../../minds/deadline.ts';
import type { Tool } from '../../minds/tool.ts';
import { Connection } from '../../protocols/a2a/connection.ts';
import type { Persona } from '../../stories/character.ts';
import { UsageError } from '../errors.ts';
import { isNamedIn, type ToolOffer } from './tool-servers.ts';

/** Each declaration is in every prompt, so a character is offered only so many. */
const MOST_TOOLS = 32;
const MOST_NAMED = 5;

/** What the command line says of tools. */
export interface ToolFlags {
  /** By character, besides what their card asks for. */
  grants: Record<Id, string[]>;
  /** Those that need no asking. */
  allowed: string[];
}

/** An agent as a tool. It is asked as any outside caller would ask it, so it gives nothing of the night away. */
export function consultation(
  id: Id,
  { name, description, endpoint }: AgentProfile,
  deadlineMs: number,
  tap: WireTap,
): ToolOffer {
  const connection = memoised<void, Connection>(() => new Connection(id, endpoint, { tap }));
  const tool: Tool = {
    name: `ask_${id}`,
    description: `Puts a question to ${name}, and gives the answer. ${description}`,
    parameters: { type: 'object', properties: { question: { type: 'string' } }, required: ['question'] },
    async call({ question }, skip) {
      if (typeof question !== 'string') throw new Error('it takes a question.');

      return withDeadline(deadlineMs, skip, (signal) =>
        connection().converse(question.slice(0, MAX_LINE_LENGTH), signal),
      );
    },
  };
  return { tool, names: [], origin: `which consults ${name} over A2A` };
}

function grantNotice(name: string, granted: ToolOffer[]): string[] {
  const names = granted.flatMap(({ tool, isOurs }) => (isOurs ? [] : tool.name));
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  const cut = granted.length > MOST_TOOLS ? ` Only the first ${MOST_TOOLS} are offered.` : '';
  return names.length > 0
    ? [`${name} has been granted ${listOf([...names.slice(0, MOST_NAMED), ...more])}.${cut}`]
    : [];
}

/** Gives each character the tools that their card and the flags name, each behind the player's approval. */
export function grantTools(
  personas: Persona[],
  offers: ToolOffer[],
  { grants, allowed }: ToolFlags,
  approvals: Approvals,
): { tools: Record<Id, Tool[]>; notices: string[] } {
  const ids = personas.map(({ id }) => id);
  const stranger = Object.keys(grants).find((id) => !ids.includes(id));
  if (stranger)
    throw new UsageError(
      `--grant names ${stranger}, whom this game does not play tonight. ${suggestion(stranger, ids)}`,
    );
  const known = [...new Set(offers.flatMap(({ names }) => names))];
  const notices = [...Object.values(grants).flat(), ...allowed]
    .filter((name) => name !== '*' && !offers.some((offer) => isNamedIn([name], offer)))
    .map((name) => `There is no tool or server called "${name}". ${suggestion(name, known)}`);
  const tools: Record<Id, Tool[]> = {};
  for (const { id, card } of personas) {
    const wanted = [...(card.tools ?? []), ...(grants[id] ?? [])];
    const granted = offers.filter((offer) => isNamedIn(wanted, offer) && offer.tool.name !== `ask_${id}`);
    if (granted.length === 0) continue;
    tools[id] = granted
      .slice(0, MOST_TOOLS)
      .map((offer) =>
        offer.isOurs || allowed.includes('*') || isNamedIn(allowed, offer)
          ? offer.tool
          : approvals.guard(offer.tool, card.name, offer.origin),
      );
    notices.push(...grantNotice(card.name, granted));
  }
  return { tools, notices };
}
