import { NARRATOR } from '../../engine/events.ts';
import type { Context } from '../context.ts';
import { oneOf } from '../errors.ts';
import { agentIdsIn, personaIn, setupFor } from '../wiring/booking.ts';
import { catalogueOf, readable } from '../wiring/catalogue.ts';
import { chooseMinds } from '../wiring/minds.ts';
import { serveAgents } from '../wiring/serve-agents.ts';

export async function agents(
  context: Context,
  wanted: string[],
  flags: { offline?: boolean },
): Promise<void> {
  const { personaIds, sheet, card } = catalogueOf(context);
  const ids =
    wanted.length > 0
      ? [...new Set(wanted.map((id) => oneOf('agent', id, personaIds())))]
      : agentIdsIn(setupFor(context, {}));
  const others = personaIds().filter((id) => !ids.includes(id) && id !== NARRATOR);
  const sheets = Object.fromEntries([
    ...ids.flatMap((id) => (id === NARRATOR ? [] : [[id, sheet(id)]])),
    ...readable(others, (id) => [id, sheet(id)]),
  ]);
  const personas = ids.map((id) => personaIn(context, setupFor(context, {}), id));
  const minds = await chooseMinds(context.settings, flags.offline === true);
  if (minds.notice) context.warn(minds.notice);
  const company = await serveAgents(context, personas, minds, {
    sheets,
    elsewhere: readable(others, card).map(({ port }) => port),
  });
  const stopped = context.stopped();
  for (const { persona, url } of company.agents)
    context.print(`${persona.id.padEnd(8)} ${url}  ${persona.card.name}`);
  context.print('Serving A2A 1.0 and 0.3. Cards are at /.well-known/agent-card.json. Ctrl+C stops.');
  await stopped;
  await company.close();
}
