import type { WireTap } from '../engine/wire.ts';
import { describeFileError } from '../language/file-error.ts';
import type { FutureFile } from '../mcp/future-file.ts';
import type { Content } from '../saves/format.ts';
import { lock } from '../saves/lock.ts';
import { type StoredSave, worldOf } from '../saves/read-save.ts';
import { SaveWriter } from '../saves/save-writer.ts';
import { Approvals } from '../session/approvals.ts';
import { Session, type SessionOptions } from '../session/session.ts';
import { WireLog } from '../session/wire-log.ts';
import type { Billing } from '../stories/deal.ts';
import { openNight, resumeNight } from '../stories/story.ts';
import { castDeadlineMs, OFFLINE_MINDS } from './minds.ts';
import { openOracle, openOracleThrough } from './open-oracle.ts';
import { aidsFor, LORE_SERVER, needsSaying, withSaying } from './sayings.ts';
import type { ToolServers } from './tool-servers.ts';
import { startToolServers } from './tool-servers.ts';
import { EMPTY_HANDED, type Wiring } from './wiring.ts';

/** What must be stopped when a night ends, or fails to begin. */
type Closers = (() => Promise<unknown>)[];

/** A night's folder, locked, and the child processes that serve it. */
interface Premises {
  id: string;
  oracle: FutureFile;
  servers: Promise<ToolServers>;
  wire: WireLog;
  tap: WireTap;
  notices: string[];
}

function playerOf({ players }: Billing): string {
  return Object.keys(players)[0] ?? '';
}

async function startChildren(
  id: string,
  billing: Billing,
  wiring: Wiring,
  closers: Closers,
): Promise<Premises> {
  const { servers: theirs, grants } = wiring.brought ?? EMPTY_HANDED;
  const folder = wiring.shelf.folderOf(id);
  const wire = new WireLog(playerOf(billing));
  const tap: WireTap = (entry) => {
    wire.add(entry);
    wiring.tap?.(entry);
  };
  const wantsLore = needsSaying(billing) || Object.values(grants).flat().includes(LORE_SERVER.name);
  const servers = startToolServers([...(wantsLore ? [LORE_SERVER] : []), ...theirs], tap);
  closers.push(async () => (await servers).close());
  const standIn = theirs.find(({ name }) => name.toLowerCase() === 'filesystem');
  const { oracle, notices } =
    wiring.oracle === 'mcp' && standIn?.command
      ? await openOracleThrough({ ...standIn, command: standIn.command }, folder, tap)
      : { oracle: await openOracle(folder, wiring.oracle, tap), notices: [] };
  closers.push(() => oracle.close());
  return { id, oracle, servers, wire, tap, notices };
}

/** Deals or restores a night, starts its agents, and hands everything to a session. */
async function seat(
  { id, oracle, wire, tap, ...premises }: Premises,
  { content: booked, resumed }: Opening,
  { shelf, minds, canAsk, brought = EMPTY_HANDED }: Wiring,
  closers: Closers,
): Promise<Omit<SessionOptions, 'release'>> {
  // Loaded only now, so that the MCP children are starting meanwhile.
  const [{ assemble }, { offers, ...servers }, aids] = await Promise.all([
    import('./assemble.ts'),
    premises.servers,
    aidsFor(booked.billing),
  ]);
  const drawing = resumed ? undefined : await withSaying(booked.billing, offers, brought.sayings);
  const content = { ...booked, billing: drawing?.billing ?? booked.billing };
  const { billing, personas, watch } = content;
  const night = resumed ? resumeNight(billing, worldOf(resumed), aids) : openNight(billing, aids);
  const approvals = new Approvals(canAsk === true && !watch);
  const { usage: { calls, tokens } = { calls: 0, tokens: 0 }, contexts = {} } = resumed?.snapshot ?? {};
  const assembly = await assemble(content, {
    stage: () => night.world.stage,
    flags: brought,
    minds,
    tap,
    approvals,
    offers,
    contexts,
  });
  closers.push(assembly.close);
  await oracle.ready;
  return {
    night,
    player: playerOf(billing),
    watch,
    resumed,
    agents: assembly.agents,
    approvals,
    oracle,
    wire,
    store: new SaveWriter(shelf.folderOf(id), content, resumed),
    save: id,
    voices: Object.fromEntries(personas.map((each) => [each.id, each.voice])),
    deadlineMs: castDeadlineMs(minds),
    lighting: minds.lighting,
    usage: minds.usage && Object.assign(minds.usage, { calls, tokens }),
    notices: [
      minds.notice ?? [],
      ...[premises, servers, drawing, assembly].map((part) => part?.notices ?? []),
    ].flat(),
  };
}

export interface Opening {
  content: Content;
  resumed?: StoredSave;
}

/** Opens a night in the folder of a save, or else in a new one. Should that fail, nothing is left running, locked or half made. */
export async function startNight(
  wiring: Wiring,
  load: (folder: string) => Opening,
  save?: string,
): Promise<Session> {
  const closers: Closers = [];
  let unlock = (): void => {};
  const release = async (): Promise<void> =>
    void (await Promise.all(closers.map((close) => close())).finally(unlock));
  let id = save;
  try {
    id ??= wiring.shelf.add();
    unlock = lock(wiring.shelf.folderOf(id));
    const opening = load(wiring.shelf.folderOf(id));
    const { billing } = opening.content;
    // A trial is the same for everybody, so no model has a part in it, and it has no future to see.
    const trial =
      billing.scenario.story === 'trial' ? (await import('./trial-home.ts')).recorderFor(id) : undefined;
    const fitting: Wiring = trial ? { ...wiring, minds: OFFLINE_MINDS, oracle: 'direct' } : wiring;
    const options = await seat(await startChildren(id, billing, fitting, closers), opening, fitting, closers);
    return new Session({
      ...options,
      store: trial?.(options.store, options.night) ?? options.store,
      release,
    });
  } catch (error) {
    await release();
    if (id && !save) wiring.shelf.remove(id);
    if (!(error as NodeJS.ErrnoException).path) throw error;
    throw new Error(`The night cannot be kept: ${describeFileError(error)}`);
  }
}
