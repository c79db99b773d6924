import type { ServerEntry } from '../content/mcp-config.ts';
import type { WireTap } from '../engine/wire.ts';
import type { AgentProfile } from '../language/agent-profile.ts';
import { describeFileError } from '../language/file-error.ts';
import type { FutureFile } from '../mcp/future-file.ts';
import type { Content } from '../saves/format.ts';
import { lock } from '../saves/lock.ts';
import { readSave, type StoredSave, worldOf } from '../saves/read-save.ts';
import { SaveWriter } from '../saves/save-writer.ts';
import type { Shelf } from '../saves/shelf.ts';
import { Approvals } from '../session/approvals.ts';
import { Session } from '../session/session.ts';
import { WireLog } from '../session/wire-log.ts';
import type { Persona } from '../stories/character.ts';
import type { Billing } from '../stories/deal.ts';
import { openNight, resumeNight } from '../stories/story.ts';
import type { ToolFlags } from './grants.ts';
import { agentIdsIn, freshSeed, persona, personaIds } from './library.ts';
import type { Minds } from './minds.ts';
import { openOracle, openOracleThrough } from './open-oracle.ts';
import { aidsFor, drawSaying, LORE_SERVER, needsSaying } from './sayings.ts';
import { startToolServers } from './tool-servers.ts';

/** Time for an agent whose model has run out its deadline to answer offline instead. */
const GRACE_MS = 2000;

/** What the player has brought along. It comes from the command line alone, so no file can start a program. */
export interface Belongings extends ToolFlags {
  agents: AgentProfile[];
  servers: ServerEntry[];
  /** The tool that is to give sayings. */
  sayings?: string;
}

const EMPTY_HANDED: Belongings = { agents: [], servers: [], grants: {}, allowed: [] };

export interface Wiring {
  shelf: Shelf;
  minds: Minds;
  oracle: 'mcp' | 'direct';
  brought?: Belongings;
  /** Whether there is somebody to approve a tool. */
  canAsk?: boolean;
  tap?: WireTap;
}

/** What must be stopped when a night ends, or fails to begin. */
type Closers = (() => Promise<unknown>)[];

function playerOf({ players }: Billing): string {
  return Object.keys(players)[0] ?? '';
}

async function oracleFor(
  folder: string,
  { oracle, brought }: Wiring,
  tap: WireTap,
): Promise<{ oracle: FutureFile; notice?: string }> {
  const entry = brought?.servers.find(({ name }) => name.toLowerCase() === 'filesystem');
  if (oracle === 'mcp' && entry?.command)
    return openOracleThrough({ ...entry, command: entry.command }, folder, tap);
  return { oracle: await openOracle(folder, oracle, tap) };
}

/** Starts a night's oracle, tools and agents, and hands everything to a session. */
async function seat(
  id: string,
  booked: Content,
  resumed: StoredSave | undefined,
  wiring: Wiring,
  closers: Closers,
  release: () => Promise<void>,
): Promise<Session> {
  const { shelf, minds, brought = EMPTY_HANDED } = wiring;
  const { personas, watch } = booked;
  const wire = new WireLog(playerOf(booked.billing));
  const tap: WireTap = (entry) => {
    wire.add(entry);
    wiring.tap?.(entry);
  };
  const wantsLore =
    needsSaying(booked.billing) ||
    [Object.values(brought.grants), personas.map(({ card }) => card.tools)]
      .flat(2)
      .includes(LORE_SERVER.name);
  const starting = startToolServers([...(wantsLore ? [LORE_SERVER] : []), ...brought.servers], tap);
  closers.push(async () => (await starting).close());
  const { oracle, notice } = await oracleFor(shelf.folderOf(id), wiring, tap);
  closers.push(() => oracle.close());
  // Loaded only now, so that the MCP child is starting meanwhile.
  const [{ assemble }, servers, aids] = await Promise.all([
    import('./assemble.ts'),
    starting,
    aidsFor(booked.billing),
  ]);
  const drawing =
    !resumed && needsSaying(booked.billing)
      ? await drawSaying(booked.billing, servers.offers, brought.sayings)
      : undefined;
  const billing = drawing ? { ...booked.billing, drawn: drawing.drawn } : booked.billing;
  const content = { ...booked, billing };
  const night = resumed ? resumeNight(billing, worldOf(resumed), aids) : openNight(billing, aids);
  const approvals = new Approvals(wiring.canAsk === true && !watch);
  const { agents, notices, close } = await assemble(content, {
    save: id,
    stage: night.world.stage,
    minds,
    tap,
    approvals,
    offers: servers.offers,
    flags: brought,
  });
  closers.push(close);
  await oracle.ready;

  const { calls = 0, tokens = 0 } = resumed?.snapshot.usage ?? {};
  return new Session({
    night,
    player: playerOf(billing),
    watch,
    resumed,
    agents,
    approvals,
    oracle,
    wire,
    release,
    store: new SaveWriter(shelf.folderOf(id), content, resumed),
    save: id,
    voices: Object.fromEntries(personas.map((each) => [each.id, each.voice])),
    deadlineMs: minds.deadlineMs + GRACE_MS,
    lighting: minds.lighting,
    usage: minds.usage && Object.assign(minds.usage, { calls, tokens }),
    notices: [minds.notice ?? [], notice ?? [], servers.notices, drawing?.notices ?? [], notices].flat(),
  });
}

/** Opens a night in its folder. Should that fail, nothing is left running or locked. */
async function occupy(id: () => string, wiring: Wiring, content?: Content): Promise<Session> {
  const closers: Closers = [];
  let unlock = (): void => {};
  const release = async (): Promise<void> =>
    void (await Promise.all(closers.map((close) => close())).finally(unlock));
  try {
    const save = id();
    unlock = lock(wiring.shelf.folderOf(save));
    const resumed = content ? undefined : readSave(wiring.shelf.folderOf(save));
    return await seat(save, (content ?? resumed?.content) as Content, resumed, wiring, closers, release);
  } catch (error) {
    await release();
    if (!(error as NodeJS.ErrnoException).path) throw error;
    throw new Error(`The night cannot be kept: ${describeFileError(error)}`);
  }
}

/** In a story that turns on a saying, whoever has a role may consult the lore server. */
function inRole(persona: Persona, billing: Billing): Persona {
  const role = Object.values(billing.scenario.roles ?? {}).find(({ who }) => who === persona.id);
  if (!role) return persona;
  const tools = [...(persona.card.tools ?? []), ...(needsSaying(billing) ? [LORE_SERVER.name] : [])];
  return { ...persona, temperature: role.temperature, card: { ...persona.card, tools } };
}

export async function openSession(unseated: Billing, wiring: Wiring, watch = false): Promise<Session> {
  const profiles = wiring.brought?.agents ?? [];
  const { billing, remotes = undefined } =
    profiles.length > 0
      ? (await import('./remotes.ts')).seatRemotes(unseated, profiles)
      : { billing: unseated };
  const known = agentIdsIn(billing).filter(
    (id) => personaIds().includes(id) && !billing.outsiders?.includes(id),
  );
  return occupy(() => wiring.shelf.add(), wiring, {
    billing,
    personas: known.map((id) => inRole(persona(id), billing)),
    remotes,
    watch,
  });
}

export function resumeSession(id: string, wiring: Wiring): Promise<Session> {
  return occupy(() => id, wiring);
}

/** A new night with the story and the company of a saved one. */
export async function repeatSession(
  id: string,
  wiring: Wiring,
  seed: number = freshSeed(),
): Promise<Session> {
  const { content } = readSave(wiring.shelf.folderOf(id));
  return occupy(() => wiring.shelf.add(), wiring, { ...content, billing: { ...content.billing, seed } });
}
