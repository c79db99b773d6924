import { once } from 'node:events';
import { NARRATOR } from '../engine/events.ts';
import { oneOf } from './errors.ts';
import { agentIdsIn, billingFor, card, persona, personaIds, sheet } from './library.ts';
import { chooseMinds } from './minds.ts';
import { serveAgents } from './serve-agents.ts';
import { Settings } from './settings.ts';
import { readable } from './story-cards.ts';

export async function agents(wanted: string[], flags: { offline?: boolean }): Promise<void> {
  const ids =
    wanted.length > 0
      ? [...new Set(wanted.map((id) => oneOf('agent', id, personaIds())))]
      : agentIdsIn(billingFor({}));
  const others = personaIds().filter((id) => !ids.includes(id) && id !== NARRATOR);
  const sheets = Object.fromEntries([
    ...ids.flatMap((id) => (id === NARRATOR ? [] : [[id, sheet(id)]])),
    ...readable(others, (id) => [id, sheet(id)]),
  ]);
  const personas = ids.map(persona);
  const minds = await chooseMinds(new Settings(), flags.offline === true);
  if (minds.notice) console.error(minds.notice);
  const company = await serveAgents(personas, minds, {
    sheets,
    elsewhere: readable(others, card).map(({ port }) => port),
  });
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  for (const { persona, url } of company.agents)
    console.log(`${persona.id.padEnd(8)} ${url}  ${persona.card.name}`);
  console.log('Serving A2A 1.0 and 0.3. Cards are at /.well-known/agent-card.json. Ctrl+C stops.');
  await stopped;
  await company.close();
}
