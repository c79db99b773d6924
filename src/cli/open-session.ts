import { readSave } from '../saves/read-save.ts';
import { freshSeed } from '../session/fresh-seed.ts';
import type { Session } from '../session/session.ts';
import type { Persona } from '../stories/character.ts';
import type { Billing } from '../stories/deal.ts';
import { UsageError } from './errors.ts';
import { agentIdsIn, persona, personaIds, RUN_ALONE } from './library.ts';
import { LORE_SERVER, needsSaying } from './sayings.ts';
import { startNight } from './start-night.ts';
import type { Wiring } from './wiring.ts';

/** In a story that turns on a saying, whoever has a role may consult the lore server. */
function inRole(persona: Persona, billing: Billing): Persona {
  const role = Object.values(billing.scenario.roles ?? {}).find(({ who }) => who === persona.id);
  if (!role) return persona;
  const tools = [...(persona.card.tools ?? []), ...(needsSaying(billing) ? [LORE_SERVER.name] : [])];
  return { ...persona, temperature: role.temperature, card: { ...persona.card, tools } };
}

export async function openSession(unseated: Billing, wiring: Wiring, watch = false): Promise<Session> {
  const profiles = wiring.brought?.agents ?? [];
  if (unseated.scenario.story === 'trial' && profiles.length > 0) throw new UsageError(RUN_ALONE);
  const { billing, remotes = undefined } =
    profiles.length > 0
      ? (await import('./remotes.ts')).seatRemotes(unseated, profiles)
      : { billing: unseated };
  const known = agentIdsIn(billing).filter(
    (id) => personaIds().includes(id) && !billing.outsiders?.includes(id),
  );
  const personas = known.map((id) => inRole(persona(id), billing));
  return startNight(wiring, () => ({ content: { billing, personas, remotes, watch } }));
}

export function resumeSession(id: string, wiring: Wiring): Promise<Session> {
  return startNight(
    wiring,
    (folder) => {
      const resumed = readSave(folder);
      return { content: resumed.content, resumed };
    },
    id,
  );
}

/** A new night with the story and the company of a saved one. */
export async function repeatSession(
  id: string,
  wiring: Wiring,
  seed: number = freshSeed(),
): Promise<Session> {
  const { content } = readSave(wiring.shelf.folderOf(id));
  return startNight(wiring, () => ({ content: { ...content, billing: { ...content.billing, seed } } }));
}
