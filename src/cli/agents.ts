import { once } from 'node:events';
import { oneOf } from './errors.ts';
import { agentIdsIn, billingFor, persona } from './library.ts';
import { chooseMinds } from './minds.ts';
import { serveAgents } from './serve-agents.ts';
import { Settings } from './settings.ts';

export async function agents(wanted: string[], flags: { offline?: boolean }): Promise<void> {
  const known = agentIdsIn(billingFor({}));
  const ids = wanted.length > 0 ? [...new Set(wanted.map((id) => oneOf('agent', id, known)))] : known;
  const minds = await chooseMinds(new Settings(), flags.offline === true);
  if (minds.notice) console.error(minds.notice);
  const company = await serveAgents(ids.map(persona), minds);
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  for (const {
    persona: { id, card },
    url,
  } of company.agents)
    console.log(`${id.padEnd(8)} ${url}  ${card.name}`);
  console.log('Serving A2A 1.0 and 0.3. Cards are at /.well-known/agent-card.json. Ctrl+C stops.');
  await stopped;
  await company.close();
}
