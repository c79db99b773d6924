import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { agentIdsIn, personaIn } from '../cli/wiring/booking.ts';
import { offlineOpener } from '../cli/wiring/sayings.ts';
import type { Id } from '../engine/id.ts';
import { complete, refusalOf } from '../engine/moves.ts';
import { type View, viewOf } from '../engine/view.ts';
import type { Agents } from '../match/agents/agents.ts';
import type { Lighting } from '../match/agents/spotlight.ts';
import { WireLog } from '../match/agents/wire-log.ts';
import type { Bot } from '../match/forecast/bots.ts';
import { BOTS } from '../match/forecast/bots.ts';
import { playBotMove } from '../match/forecast/simulate.ts';
import { Match } from '../match/match.ts';
import { Session } from '../match/solo/session.ts';
import type { Mind } from '../minds/mind.ts';
import { offlineMind } from '../minds/offline/offline-mind.ts';
import { directAccess, FutureFile } from '../protocols/mcp/future-file.ts';
import { read } from '../rules/reading/read.ts';
import type { Persona } from '../stories/character.ts';
import { type Night, openNight } from '../stories/night.ts';
import { SHIPPED, shippedSetup } from './context.ts';

/** The large count in `npm run soak`, and a slice of it otherwise. */
export function howMany(slice: number, whole: number): number {
  return process.env.SOAK ? whole : slice;
}

/** Gives a measurement back, and in `npm run soak` prints it for the docs. */
export function figure(name: string, value: number): number {
  if (process.env.SOAK) process.stdout.write(`${name}: ${Number(value.toFixed(3))}\n`);
  return value;
}

export function seeds(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

export function scratchFolder(): string {
  return mkdtempSync(join(process.env.TIPSY_GNOME_SCRATCH ?? tmpdir(), 'gnome-'));
}

/** Writes a file, and any folders above it, and gives its path. */
export function written(folder: string, path: string, content: string | Buffer): string {
  const file = join(folder, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

export function nightOf(seed: number, part = 'rogue', scenario = 'gem-heist'): Night {
  return openNight(shippedSetup({ scenario, part, seed, name: 'Ash' }));
}

/** Writes a scenario's file, and gives its path, which will do for its name. */
export function storyFile(yaml: string): string {
  return written(scratchFolder(), 'story.yaml', yaml);
}

/** Opens nights of a story that draws a saying, or listens for rhymes. */
export async function openerOf(
  scenario: string,
): Promise<(seed: number, part: string, turns?: number) => Night> {
  const open = await offlineOpener(shippedSetup({ scenario }));
  return (seed, part, turns) => open(shippedSetup({ scenario, part, seed, turns, name: 'Ash' }));
}

export function playerOf({ setup }: Night): Id {
  return Object.keys(setup.players)[0] as Id;
}

export function playerView(night: Night): View {
  return viewOf(night.world, playerOf(night));
}

/** Plays typed commands with no I/O. One that is not understood, or is refused, is an error. */
export function type(night: Night, ...commands: string[]): Night {
  for (const command of commands) {
    const view = playerView(night);
    const reading = read(command, view);
    if ('puzzle' in reading) throw new Error(`"${command}" was not understood`);
    const intent = complete(view, reading.intent);
    const refusal = refusalOf(view, intent);
    if (refusal) throw new Error(`"${command}" was refused: ${refusal.why}`);
    playBotMove(night, playerOf(night), () => intent);
  }
  return night;
}

export function waitUntil(night: Night, round = Number.POSITIVE_INFINITY, bot: Bot = BOTS.idle()): Night {
  while (!night.world.verdicts && night.world.round < round) playBotMove(night, playerOf(night), bot);
  return night;
}

/** The first night, counting up from seed 1, for which `play` gives true. */
export function findNight(part: string, play: (night: Night) => boolean): Night {
  for (const seed of seeds(400)) {
    const night = nightOf(seed, part);
    if (play(night)) return night;
  }
  throw new Error('No seed gave such a night.');
}

/** A session whose minds are called directly, for tests that are not about the protocols. */
export function sessionOf(
  night: Night,
  mindFor: (persona: Persona) => Mind = offlineMind,
  lighting: Lighting = 0,
): Session {
  const personas = agentIdsIn(night.setup).map((id) => personaIn(SHIPPED, night.setup, id));
  const minds = new Map(personas.map((each) => [each.id, mindFor(each)]));
  const agents: Agents = {
    roster: personas.map(({ id, card }) => ({
      ...card,
      id,
      url: '',
      protocols: [],
      mind: minds.get(id)?.name ?? '',
    })),
    ask: (id, ...asked) => (minds.get(id) as Mind).answer(...asked),
  };
  const match = Match.begin(night, { personas, driver: 'person' });
  match.store();
  return new Session({
    match,
    agents,
    oracle: new FutureFile(scratchFolder(), directAccess),
    voices: Object.fromEntries(personas.map((each) => [each.id, each])),
    deadlineMs: 10_000,
    lighting,

    save: 'unsaved',
    wire: new WireLog(playerOf(night)),
    release: async () => {},
  });
}

/** Plays a night out by the stand-in's moves, and gives what it typed. */
export async function commandsOf(night: Night): Promise<string[]> {
  const session = sessionOf(night);
  const commands: string[] = [];
  while (!session.frame().finale) {
    const command = session.advise();
    commands.push(command);
    await session.send(command);
  }
  return commands;
}
