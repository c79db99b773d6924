import type { Id } from '../../engine/id.ts';
import { callName, idFrom, literal } from '../../language/naming.ts';
import type { AgentProfile } from '../../match/agents/agent-profile.ts';
import { discover, foreignOriginOf } from '../../protocols/a2a/discovery.ts';
import { aliasesFor } from '../../rules/reading/aliases.ts';
import type { CharacterSheet } from '../../stories/character.ts';
import { idsTakenIn, plainSheet } from '../../stories/guests.ts';
import { MOST_CHARACTERS } from '../../stories/scenario.ts';
import type { Setup } from '../../stories/setup.ts';
import { askInTerminal } from '../ask.ts';
import type { Context } from '../context.ts';
import { UsageError } from '../errors.ts';
import { withInvited } from './booking.ts';
import { catalogueOf } from './catalogue.ts';
import { honourProxy } from './proxy.ts';

async function consentTo(
  context: Context,
  profile: AgentProfile,
  allowed: string[],
  canAsk: boolean,
): Promise<void> {
  const origin = foreignOriginOf(profile);
  if (!origin || allowed.some((url) => new URL(url).origin === origin)) return;
  const fact = `The card at ${profile.url} sends its callers to another origin, ${origin}.`;
  if (!canAsk || !/^y(es)?$/i.test(await askInTerminal(context, `${fact} Follow it? [y/N] `)))
    throw new Error(`${fact} It has not been called. "--allow-origin ${origin}" follows it.`);
}

/** Finds the agents that `--agent` names. One whose card leads elsewhere needs the player's consent. */
export async function findAgents(
  context: Context,
  urls: string[],
  allowedOrigins: string[],
  canAsk: boolean,
): Promise<AgentProfile[]> {
  await honourProxy(context.env);
  const distinct = [...new Set(urls)];
  if (distinct.length > MOST_CHARACTERS)
    throw new UsageError(`A night has room for at most ${MOST_CHARACTERS} characters besides the players.`);
  const profiles = await Promise.all(
    distinct.map((url) =>
      discover(url).catch((error: Error) => {
        throw new Error(
          `The agent at ${url} cannot be seated: ${error.message}. Check the address, and that it is running.`,
        );
      }),
    ),
  );
  for (const profile of profiles) await consentTo(context, profile, allowedOrigins, canAsk);
  // A character who is busy with another night can only be talked to, like any stranger.
  return profiles.map((profile) => (profile.seat?.free ? profile : { ...profile, seat: undefined }));
}

function sheetFrom({ name, description }: AgentProfile, called: string): CharacterSheet {
  return plainSheet(called, aliasesFor(name), literal(description) || 'A traveller from far away.');
}

function seatStranger(setup: Setup, profile: AgentProfile): [Id, Setup] {
  const name = callName(profile.name) || 'Traveller';
  const taken = idsTakenIn(setup.scenario);
  const usual = idFrom(name)?.slice(0, 36) ?? 'traveller';
  let id = usual;
  for (let count = 2; taken.includes(id); count++) id = `${usual}-${count}`;
  const seated = withInvited(setup, id, () => sheetFrom(profile, name));
  return [id, { ...seated, outsiders: [...(setup.outsiders ?? []), id] }];
}

/** One of the game's characters takes their own seat. Any other agent is given a new one. */
export function seatRemotes(
  context: Context,
  unseated: Setup,
  profiles: AgentProfile[],
): { setup: Setup; remotes: Record<Id, AgentProfile> } {
  const { personaIds, sheet } = catalogueOf(context).charactersIn(unseated.scenario);
  const remotes: Record<Id, AgentProfile> = {};
  let setup = unseated;
  for (const profile of profiles) {
    let id = profile.seat?.id;
    if (id && id in remotes) throw new UsageError(`Two of the agents are both ${id}. Leave one out.`);
    if (id)
      setup = withInvited(setup, id, (each) =>
        personaIds().includes(each) ? sheet(each) : sheetFrom(profile, callName(profile.name, each)),
      );
    else [id, setup] = seatStranger(setup, profile);
    remotes[id] = profile;
  }
  return { setup, remotes };
}
