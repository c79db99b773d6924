import type { AgentProfile } from '../../match/agents/agent-profile.ts';
import type { Content, Driver, StoredMatch } from '../../match/format.ts';
import { freshSeed } from '../../match/fresh-seed.ts';
import { type RewindPoint, standingEntries } from '../../match/history.ts';
import { Match } from '../../match/match.ts';
import { rewindPointsOf } from '../../match/seat/situation.ts';
import type { Session } from '../../match/solo/session.ts';
import { readChapter } from '../../match/store/chapters.ts';
import { nightsIn } from '../../match/store/match-store.ts';
import { readMatch } from '../../match/store/read-match.ts';
import type { Persona } from '../../stories/character.ts';
import type { Setup } from '../../stories/setup.ts';
import { chapterOf } from '../../stories/week/chapter.ts';
import { hindsightOf, townAfter, weekAfter } from '../../stories/week/town.ts';
import type { Week } from '../../stories/week/week.ts';
import { awaitingOmen, chapterNumber, firstMorning } from '../../stories/week/week.ts';
import type { Context } from '../context.ts';
import { UsageError } from '../errors.ts';
import { agentIdsIn, personaIn, RUN_ALONE } from './booking.ts';
import { catalogueOf } from './catalogue.ts';
import { LORE_SERVER, needsSaying } from './sayings.ts';
import type { NewNight } from './start-night.ts';
import { startNight } from './start-night.ts';
import { shelfOf } from './week.ts';
import type { Wiring } from './wiring.ts';

/** In a story that turns on a saying, whoever has a role may consult the lore server. */
function inRole(persona: Persona, setup: Setup): Persona {
  const role = Object.values(setup.scenario.roles ?? {}).find(({ who }) => who === persona.id);
  if (!role) return persona;
  const tools = [...(persona.card.tools ?? []), ...(needsSaying(setup) ? [LORE_SERVER.name] : [])];
  return { ...persona, temperature: role.temperature, card: { ...persona.card, tools } };
}

async function newNight(
  context: Context,
  unseated: Setup,
  profiles: AgentProfile[],
  driver: Driver,
): Promise<NewNight> {
  const { personaIds } = catalogueOf(context).charactersIn(unseated.scenario);
  if (unseated.scenario.story === 'trial' && profiles.length > 0) throw new UsageError(RUN_ALONE);
  const awaiting = awaitingOmen(unseated);
  const { setup, remotes = undefined } =
    profiles.length > 0
      ? (await import('./remotes.ts')).seatRemotes(context, awaiting, profiles)
      : { setup: awaiting };
  const known = agentIdsIn(setup).filter((id) => personaIds().includes(id) && !setup.outsiders?.includes(id));
  const personas = (): Persona[] => known.map((id) => inRole(personaIn(context, setup, id), setup));
  return { setup, content: () => ({ setup, personas: personas(), remotes, driver }) };
}

/** A morning or a night of a week, with the company of an earlier one. */
function chapterFrom(context: Context, week: Week, { remotes = {}, driver }: Content): Promise<NewNight> {
  return newNight(context, chapterOf(week, shelfOf(context)), Object.values(remotes), driver);
}

export async function openSession(setup: Setup, wiring: Wiring, driver: Driver = 'person'): Promise<Session> {
  return startNight(wiring, await newNight(wiring.context, setup, wiring.brought?.agents ?? [], driver));
}

/** A week whose morning or night has ended goes on to the next. */
export function resumeSession(save: string, wiring: Wiring): Promise<Session> {
  async function next(stored: StoredMatch): Promise<NewNight | undefined> {
    const { content } = stored.head;
    const { week } = content.setup;
    if (!week || !standingEntries(stored.entries).some(({ input }) => input.kind === 'end')) return undefined;
    const { night, rewinds } = Match.resume(stored);
    const after = weekAfter(
      { ...week, ...night.setup.week, rewinds: week.rewinds + rewinds.all },
      night.world,
    );
    return after && chapterFrom(wiring.context, after, content);
  }
  return startNight(wiring, { save, next });
}

/** A new night with the story and the company of a saved one. A week begins again, with what the player has learnt. */
export async function repeatSession(
  save: string,
  wiring: Wiring,
  seed: number = freshSeed(),
): Promise<Session> {
  const stored = readMatch(nightsIn(wiring.context.home).folderOf(save));
  const { content } = stored.head;
  const { week } = content.setup;
  if (week) {
    const hindsight = hindsightOf(townAfter(week, Match.resume(stored).night.world));
    return startNight(
      wiring,
      await chapterFrom(wiring.context, firstMorning({ ...week, seed }, hindsight), content),
    );
  }
  const setup = { ...content.setup, seed };
  return startNight(wiring, { setup, content: () => ({ ...content, setup }) });
}

/** A fork of a saved night, from the start of one of its rounds or of one of its week's mornings. The save itself is left as it is. */
export async function rewindSession(
  save: string,
  wiring: Wiring,
  choose: (rounds: RewindPoint[]) => RewindPoint,
): Promise<Session> {
  const from = nightsIn(wiring.context.home).folderOf(save);
  const fork = readMatch(from);
  const match = Match.resume(fork);
  const { players, scenario, week: latest } = match.night.setup;
  const rounds = rewindPointsOf(match, Object.keys(players)[0] ?? '');
  if (rounds.length === 0)
    throw new Error(
      `The clock cannot be turned back in ${scenario.title}: a trial is played once, and a night from an earlier version only from where it was taken up.`,
    );
  const rewindTo = choose(rounds);
  if (!latest || !rewindTo.chapter) return startNight(wiring, { fork, rewindTo, from });
  const { content } = (
    rewindTo.chapter === chapterNumber(latest) ? fork : readChapter(from, rewindTo.chapter)
  ).head;
  const week = { ...(content.setup.week as Week), rewinds: latest.rewinds + match.rewinds.all + 1 };
  const setup = { ...content.setup, week };
  return startNight(wiring, { setup, content: () => ({ ...content, setup }), from });
}
