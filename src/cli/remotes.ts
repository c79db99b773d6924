import { discover, foreignOriginOf } from '../a2a/discovery.ts';
import type { Id } from '../engine/id.ts';
import type { AgentProfile } from '../language/agent-profile.ts';
import { aliasesFor, callName, idFrom, literal } from '../language/naming.ts';
import type { CharacterSheet } from '../stories/character.ts';
import type { Billing } from '../stories/deal.ts';
import { idsTakenIn, plainSheet } from '../stories/guests.ts';
import { MOST_CHARACTERS } from '../stories/scenario.ts';
import { askInTerminal } from './ask.ts';
import { UsageError } from './errors.ts';
import { invite, personaIds, sheet } from './library.ts';

async function consentTo(profile: AgentProfile, allowed: string[], canAsk: boolean): Promise<void> {
  const origin = foreignOriginOf(profile);
  if (!origin || allowed.some((url) => new URL(url).origin === origin)) return;
  const fact = `The card at ${profile.url} sends its callers to another origin, ${origin}.`;
  if (!canAsk || !/^y(es)?$/i.test(await askInTerminal(`${fact} Follow it? [y/N] `)))
    throw new Error(`${fact} It has not been called. "--allow-origin ${origin}" follows it.`);
}

/** Finds the agents that `--agent` names. One whose card leads elsewhere needs the player's consent. */
export async function findAgents(
  urls: string[],
  allowedOrigins: string[],
  canAsk: boolean,
): Promise<AgentProfile[]> {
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
  for (const profile of profiles) await consentTo(profile, allowedOrigins, canAsk);
  // A character who is busy with another night can only be talked to, like any stranger.
  return profiles.map((profile) => (profile.seat?.free ? profile : { ...profile, seat: undefined }));
}

function sheetFrom({ name, description }: AgentProfile, called: string): CharacterSheet {
  return plainSheet(called, aliasesFor(name), literal(description) || 'A traveller from far away.');
}

function seatStranger(billing: Billing, profile: AgentProfile): [Id, Billing] {
  const name = callName(profile.name) || 'Traveller';
  const taken = idsTakenIn(billing.scenario);
  const usual = idFrom(name)?.slice(0, 36) ?? 'traveller';
  let id = usual;
  for (let count = 2; taken.includes(id); count++) id = `${usual}-${count}`;
  const seated = invite(billing, id, () => sheetFrom(profile, name));
  return [id, { ...seated, outsiders: [...(billing.outsiders ?? []), id] }];
}

/** One of the game's characters takes their own seat. Any other agent is given a new one. */
export function seatRemotes(
  unseated: Billing,
  profiles: AgentProfile[],
): { billing: Billing; remotes: Record<Id, AgentProfile> } {
  const remotes: Record<Id, AgentProfile> = {};
  let billing = unseated;
  for (const profile of profiles) {
    let id = profile.seat?.id;
    if (id && id in remotes) throw new UsageError(`Two of the agents are both ${id}. Leave one out.`);
    if (id)
      billing = invite(billing, id, (each) =>
        personaIds().includes(each) ? sheet(each) : sheetFrom(profile, callName(profile.name, each)),
      );
    else [id, billing] = seatStranger(billing, profile);
    remotes[id] = profile;
  }
  return { billing, remotes };
}
