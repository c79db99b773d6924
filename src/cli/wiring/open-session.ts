import type { Driver } from '../../match/format.ts';
import { freshSeed } from '../../match/fresh-seed.ts';
import { type RewindPoint, roundsIn } from '../../match/history.ts';
import { Match } from '../../match/match.ts';
import { canRewind } from '../../match/rewind.ts';
import type { Session } from '../../match/solo/session.ts';
import { nightsIn } from '../../match/store/match-store.ts';
import { readMatch } from '../../match/store/read-match.ts';
import type { Persona } from '../../stories/character.ts';
import type { Setup } from '../../stories/setup.ts';
import { UsageError } from '../errors.ts';
import { agentIdsIn, personaIn, RUN_ALONE } from './booking.ts';
import { catalogueOf } from './catalogue.ts';
import { LORE_SERVER, needsSaying } from './sayings.ts';
import { startNight } from './start-night.ts';
import type { Wiring } from './wiring.ts';

/** In a story that turns on a saying, whoever has a role may consult the lore server. */
function inRole(persona: Persona, setup: Setup): Persona {
  const role = Object.values(setup.scenario.roles ?? {}).find(({ who }) => who === persona.id);
  if (!role) return persona;
  const tools = [...(persona.card.tools ?? []), ...(needsSaying(setup) ? [LORE_SERVER.name] : [])];
  return { ...persona, temperature: role.temperature, card: { ...persona.card, tools } };
}

export async function openSession(
  unseated: Setup,
  wiring: Wiring,
  driver: Driver = 'person',
): Promise<Session> {
  const { context } = wiring;
  const { personaIds } = catalogueOf(context);
  const profiles = wiring.brought?.agents ?? [];
  if (unseated.scenario.story === 'trial' && profiles.length > 0) throw new UsageError(RUN_ALONE);
  const { setup, remotes = undefined } =
    profiles.length > 0
      ? (await import('./remotes.ts')).seatRemotes(context, unseated, profiles)
      : { setup: unseated };
  const known = agentIdsIn(setup).filter((id) => personaIds().includes(id) && !setup.outsiders?.includes(id));
  const personas = (): Persona[] => known.map((id) => inRole(personaIn(context, setup, id), setup));
  return startNight(wiring, { setup, content: () => ({ setup, personas: personas(), remotes, driver }) });
}

export function resumeSession(save: string, wiring: Wiring): Promise<Session> {
  return startNight(wiring, { save });
}

/** A new night with the story and the company of a saved one. */
export async function repeatSession(
  save: string,
  wiring: Wiring,
  seed: number = freshSeed(),
): Promise<Session> {
  const { content } = readMatch(nightsIn(wiring.context.home).folderOf(save)).head;
  const setup = { ...content.setup, seed };
  return startNight(wiring, { setup, content: () => ({ ...content, setup }) });
}

/** A fork of a saved night, from the start of one of its rounds. The night itself is left as it is. */
export async function rewindSession(
  save: string,
  wiring: Wiring,
  choose: (rounds: RewindPoint[]) => RewindPoint,
): Promise<Session> {
  const fork = readMatch(nightsIn(wiring.context.home).folderOf(save));
  const match = Match.resume(fork);
  const [player = ''] = Object.keys(match.night.setup.players);
  const rounds = canRewind(match) ? roundsIn(match.history, match.night.world, player) : [];
  if (rounds.length === 0)
    throw new Error(
      `The clock cannot be turned back in ${match.night.setup.scenario.title}: a trial is played once, and a night from an earlier version only from where it was taken up.`,
    );
  return startNight(wiring, { fork, rewindTo: choose(rounds) });
}
