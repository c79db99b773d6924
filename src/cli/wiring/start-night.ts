import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describeFileError } from '../../language/file-error.ts';
import { Approvals } from '../../match/agents/approvals.ts';
import type { WireTap } from '../../match/agents/wire.ts';
import { WireLog } from '../../match/agents/wire-log.ts';
import type { Content, Recorder, StoredMatch } from '../../match/format.ts';
import { usesFutureFile } from '../../match/future/future-book.ts';
import type { RewindPoint } from '../../match/history.ts';
import { Match } from '../../match/match.ts';
import { Session, type SessionOptions } from '../../match/solo/session.ts';
import { copyChapters, shelveChapter } from '../../match/store/chapters.ts';
import { lock } from '../../match/store/lock.ts';
import { nightsIn } from '../../match/store/match-store.ts';
import { readMatch, recorderFor } from '../../match/store/read-match.ts';
import { SaveRecorder } from '../../match/store/save-recorder.ts';
import type { FutureFile } from '../../protocols/mcp/future-file.ts';
import { openNight } from '../../stories/night.ts';
import type { Setup } from '../../stories/setup.ts';
import { chapterNumber } from '../../stories/week/week.ts';
import { castDeadlineMs, OFFLINE_MINDS } from './minds.ts';
import { openOracle, openOracleThrough } from './open-oracle.ts';
import { aidsFor, LORE_SERVER, needsSaying, withSaying } from './sayings.ts';
import { startToolServers, type ToolServers } from './tool-servers.ts';
import { NO_ATTACHMENTS, type Wiring } from './wiring.ts';

/** What must be stopped when a night ends, or fails to begin. */
type Closers = (() => Promise<unknown>)[];

/** A night's folder, locked, and the child processes that serve it. */
interface Children {
  id: string;
  oracle: FutureFile;
  /** Settles once the oracle's child has started, in a night that will need it. */
  ready?: Promise<unknown>;
  servers: Promise<ToolServers>;
  wire: WireLog;
  tap: WireTap;
  notices: string[];
}

function playerOf({ players }: Setup): string {
  return Object.keys(players)[0] ?? '';
}

async function startChildren(id: string, setup: Setup, wiring: Wiring, closers: Closers): Promise<Children> {
  const { servers: theirs, grants } = wiring.brought ?? NO_ATTACHMENTS;
  const folder = nightsIn(wiring.context.home).folderOf(id);
  const wire = new WireLog(playerOf(setup));
  const tap: WireTap = (entry) => {
    wire.add(entry);
    wiring.tap?.(entry);
  };
  const wantsLore = needsSaying(setup) || Object.values(grants).flat().includes(LORE_SERVER.name);
  const servers = startToolServers([...(wantsLore ? [LORE_SERVER] : []), ...theirs], tap);
  closers.push(async () => (await servers).close());
  const standIn = theirs.find(({ name }) => name.toLowerCase() === 'filesystem');
  const { oracle, notices } =
    wiring.oracle === 'mcp' && standIn?.command
      ? await openOracleThrough({ ...standIn, command: standIn.command }, folder, tap)
      : { oracle: await openOracle(folder, wiring.oracle, tap), notices: [] };
  closers.push(() => oracle.close());
  const ready = setup.week || usesFutureFile(setup.scenario) ? oracle.start() : undefined;
  return { id, oracle, ready, servers, wire, tap, notices };
}

/** `content` is read once the children are starting, to save time. */
export interface NewNight {
  setup: Setup;
  content(): Content;
}

/**
 * A new night; one that is saved, or in a week what is `next` after it; or a fork, which is saved anew. `from` is
 * the folder of the week that it branches off.
 */
export type Opening =
  | (NewNight & { from?: string })
  | { save: string; next(stored: StoredMatch): Promise<NewNight | undefined> }
  | { fork: StoredMatch; rewindTo: RewindPoint; from: string };

/** What a night is opened from, and what it is written to. */
interface Source extends NewNight {
  stored?: StoredMatch;
  recorder: Recorder;
}

async function sourceOf(opening: Opening, folder: string): Promise<Source> {
  if ('content' in opening) return { ...opening, recorder: new SaveRecorder(folder) };
  const stored = 'fork' in opening ? { ...opening.fork, end: undefined } : readMatch(folder);
  const next = 'next' in opening ? await opening.next(stored) : undefined;
  if (next?.setup.week) {
    shelveChapter(folder, chapterNumber(next.setup.week) - 1);
    // Last night's fates would pass for new ones.
    rmSync(join(folder, 'wizard_data', 'future.txt'), { force: true });
    return { ...next, recorder: new SaveRecorder(folder) };
  }
  const { content } = stored.head;
  return { setup: content.setup, content: () => content, stored, recorder: recorderFor(folder, stored) };
}

/** Deals or restores a night, and starts its agents. */
async function sessionParts(
  { id, oracle, wire, tap, ...children }: Children,
  { stored, recorder, ...source }: Source,
  { context, minds, canAsk, isTyped, brought = NO_ATTACHMENTS }: Wiring,
  closers: Closers,
): Promise<Omit<SessionOptions, 'release'>> {
  // Loaded only now, so that the MCP children are starting meanwhile.
  const content = source.content();
  const [{ assemble }, { offers, ...servers }, aids] = await Promise.all([
    import('./assemble.ts'),
    children.servers,
    aidsFor(content.setup),
  ]);
  const drawing = stored ? undefined : await withSaying(content.setup, offers, brought.sayings);
  const resting = servers.rest();
  closers.push(() => resting);
  const match = stored
    ? Match.resume(stored, aids, recorder)
    : Match.begin(openNight(drawing?.setup ?? content.setup, aids), content, recorder);
  match.store();
  if (match.failure && !stored) throw match.failure;
  const approvals = new Approvals(canAsk === true && content.driver === 'person');
  const { usage: { calls, tokens } = { calls: 0, tokens: 0 }, contexts = {} } = match.state.surroundings;
  const assembly = await assemble(context, match.content, {
    stage: () => match.night.world.stage,
    flags: brought,
    minds,
    tap,
    approvals,
    offers,
    contexts,
  });
  closers.push(assembly.close);
  await children.ready;
  return {
    match,
    agents: assembly.agents,
    approvals,
    oracle,
    weekStage: content.setup.week && (await import('./omen.ts')).weekStage(context),
    wire,
    isTyped,
    save: id,
    voices: Object.fromEntries(content.personas.map((each) => [each.id, each])),
    deadlineMs: castDeadlineMs(minds),
    lighting: minds.lighting,
    usage: minds.usage && Object.assign(minds.usage, { calls, tokens }),
    notices: [
      minds.notice ?? [],
      ...[children, servers, drawing, assembly].map((part) => part?.notices ?? []),
    ].flat(),
  };
}

/** Opens a night in the folder of a save, or else in a new one. Should that fail, nothing is left running, locked or half made. */
export async function startNight(wiring: Wiring, opening: Opening): Promise<Session> {
  const { context } = wiring;
  const nights = nightsIn(context.home);
  const closers: Closers = [];
  let unlock = (): void => {};
  const release = async (): Promise<void> =>
    void (await Promise.all(closers.map((close) => close())).finally(unlock));
  let id = 'save' in opening ? opening.save : undefined;
  try {
    id ??= nights.add();
    unlock = lock(nights.folderOf(id));
    const source = await sourceOf(opening, nights.folderOf(id));
    const { setup } = source;
    if ('from' in opening && opening.from) copyChapters(opening.from, nights.folderOf(id), setup);
    // A trial is the same for everybody, so no model has a part in it, and it has no future to see.
    const isTrial = setup.scenario.story === 'trial';
    const fitting: Wiring = isTrial ? { ...wiring, minds: OFFLINE_MINDS, oracle: 'direct' } : wiring;
    if (isTrial)
      source.recorder = (await import('./trial-home.ts')).trialRecorder(context, id, source.recorder);
    const parts = await sessionParts(
      await startChildren(id, setup, fitting, closers),
      source,
      fitting,
      closers,
    );
    return new Session({ ...parts, rewindTo: 'rewindTo' in opening ? opening.rewindTo : undefined, release });
  } catch (error) {
    await release();
    if (id && !('save' in opening)) nights.remove(id);
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new Error(`The night cannot be kept: ${describeFileError(error)}`);
  }
}
