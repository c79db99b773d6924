import type { WireTap } from '../engine/wire.ts';
import { describeFileError } from '../language/file-error.ts';
import type { FutureFile } from '../mcp/future-file.ts';
import type { Content } from '../saves/format.ts';
import { lock } from '../saves/lock.ts';
import { readSave, type StoredSave, worldOf } from '../saves/read-save.ts';
import { SaveWriter } from '../saves/save-writer.ts';
import type { Shelf } from '../saves/shelf.ts';
import { Session } from '../session/session.ts';
import { WireLog } from '../session/wire-log.ts';
import type { Billing } from '../stories/deal.ts';
import { openNight, resumeNight } from '../stories/story.ts';
import { agentIdsIn, persona } from './library.ts';
import type { Minds } from './minds.ts';
import { openOracle } from './open-oracle.ts';

/** Time for an agent whose model has run out its deadline to answer offline instead. */
const GRACE_MS = 2000;

export interface Wiring {
  shelf: Shelf;
  minds: Minds;
  oracle: 'mcp' | 'direct';
  tap?: WireTap;
}

/** A night's folder, locked, with its oracle started. */
interface Premises {
  id: string;
  oracle: FutureFile;
  wire: WireLog;
  tap: WireTap;
  leave(): Promise<void>;
}

function playerOf({ players }: Billing): string {
  return Object.keys(players)[0] ?? '';
}

/** Starts a night's agents, and hands everything to a session. */
async function seat(
  { id, oracle, wire, tap, leave }: Premises,
  content: Content,
  { shelf, minds }: Wiring,
  resumed?: StoredSave,
): Promise<Session> {
  const { billing, personas, watch } = content;
  // Loaded only now, so that the MCP child is starting meanwhile.
  const [{ serveAgents }, { AgentClient }] = await Promise.all([
    import('./serve-agents.ts'),
    import('../a2a/agent-client.ts'),
  ]);
  const night = resumed ? resumeNight(billing, worldOf(resumed)) : openNight(billing);
  const company = await serveAgents(personas, minds, night.world.stage);
  const agents = new AgentClient(company.token, tap);
  await Promise.all([agents.discover(company.agents.map(({ url }) => url)), oracle.ready]);

  const { calls = 0, tokens = 0 } = resumed?.snapshot.usage ?? {};
  return new Session({
    night,
    player: playerOf(billing),
    watch,
    resumed,
    agents,
    oracle,
    wire,
    store: new SaveWriter(shelf.folderOf(id), content, resumed),
    save: id,
    voices: Object.fromEntries(personas.map((each) => [each.id, each.voice])),
    deadlineMs: minds.deadlineMs + GRACE_MS,
    lighting: minds.lighting,
    usage: minds.usage && Object.assign(minds.usage, { calls, tokens }),
    notice: minds.notice,
    release: async () => void (await Promise.all([company.close(), leave()])),
  });
}

async function inHome<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).path) throw error;
    throw new Error(`The night cannot be kept: ${describeFileError(error)}`);
  }
}

/** Opens a night in its folder. Should that fail, nothing is left running or locked. */
async function occupy(
  id: string,
  wiring: Wiring,
  load: (folder: string) => { content: Content; resumed?: StoredSave },
): Promise<Session> {
  const folder = wiring.shelf.folderOf(id);
  const unlock = lock(folder);
  let oracle: FutureFile | undefined;
  const leave = async (): Promise<void> => Promise.resolve(oracle?.close()).finally(unlock);
  try {
    const { content, resumed } = load(folder);
    const wire = new WireLog(playerOf(content.billing));
    const tap: WireTap = (entry) => {
      wire.add(entry);
      wiring.tap?.(entry);
    };
    oracle = await openOracle(folder, wiring.oracle, tap);
    return await seat({ id, oracle, wire, tap, leave }, content, wiring, resumed);
  } catch (error) {
    await leave();
    throw error;
  }
}

export function openSession(billing: Billing, wiring: Wiring, watch = false): Promise<Session> {
  return inHome(() =>
    occupy(wiring.shelf.add(), wiring, () => ({
      content: { billing, personas: agentIdsIn(billing).map(persona), watch },
    })),
  );
}

export function resumeSession(id: string, wiring: Wiring): Promise<Session> {
  return inHome(() =>
    occupy(id, wiring, (folder) => {
      const resumed = readSave(folder);
      return { content: resumed.content, resumed };
    }),
  );
}
