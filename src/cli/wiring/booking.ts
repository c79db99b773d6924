import { NARRATOR } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { clean } from '../../language/clean.ts';
import { freshSeed } from '../../match/fresh-seed.ts';
import type { CharacterSheet, Persona } from '../../stories/character.ts';
import { idsTakenIn, withGuest } from '../../stories/guests.ts';
import { MOST_CHARACTERS, playableParts, type Scenario } from '../../stories/scenario.ts';
import { type Setup, seatId } from '../../stories/setup.ts';
import { inStory, withOwnLines } from '../../stories/voices.ts';
import { chapterOf } from '../../stories/week/chapter.ts';
import type { WeekPlan } from '../../stories/week/plan.ts';
import { inWeek } from '../../stories/week/topics.ts';
import { dayOf, firstMorning, WEEK } from '../../stories/week/week.ts';
import { type Booking, type Mode, USUAL_NAME } from '../../ui/lobby/lobby.ts';
import type { Context } from '../context.ts';
import { oneOf, UsageError } from '../errors.ts';
import { catalogueOf, readable } from './catalogue.ts';
import { isWeek, shelfOf, weekPlan } from './week.ts';

export const USUAL_SCENARIO: Record<Mode, string> = { freeform: 'gem-heist', scripted: 'wizard-and-gem' };

export const RUN_ALONE =
  'A trial is for one player, with no guests. To put a bot or an agent through it, use "tipsy-gnome trial run".';

/** For the commands that play with a night's bots, which cannot read a trial. */
export function notATrial(story: Scenario): Scenario {
  if (story.story !== 'trial') return story;
  throw new UsageError(
    `${story.id} is a trial. Try "tipsy-gnome trial run ${story.id} --bot careful --runs 100".`,
  );
}

export function modeOf({ steps }: Scenario): Mode {
  return steps ? 'scripted' : 'freeform';
}

/** Everyone in a night who is not a player, and the tavern. */
export function agentIdsIn({ scenario, players }: Setup): Id[] {
  return [...Object.keys(scenario.cast).filter((id) => !(id in players)), NARRATOR];
}

/** Somebody who is in the night already needs no invitation. */
export function withInvited(setup: Setup, id: Id, sheetOf: (id: Id) => CharacterSheet): Setup {
  const agents = agentIdsIn(setup);
  if (agents.includes(id)) return setup;
  if (id in setup.players) throw new UsageError(`You are playing ${id}, so nobody else can.`);
  if (idsTakenIn(setup.scenario).includes(id))
    throw new UsageError(
      `"${id}" means something else in ${setup.scenario.id}. Give the character another id.`,
    );
  if (agents.filter((agent) => agent !== NARRATOR).length >= MOST_CHARACTERS)
    throw new UsageError(`A night has room for at most ${MOST_CHARACTERS} characters besides the players.`);
  return withGuest(setup, id, sheetOf(id));
}

function withTurns(story: Scenario, turns: number | undefined): Scenario {
  if (turns === undefined) return story;
  if (!story.roles)
    throw new UsageError(`--turns is for a mystery or a duel of verse, and ${story.id} is neither.`);
  return { ...story, rounds: turns };
}

/** The first morning, once the booking has been found to suit the first night. */
function weekFor(context: Context, booking: Booking): Setup {
  const [plan, shelf] = [weekPlan(), shelfOf(context)];
  const first = shelf.scenario(dayOf({ plan, day: 1 }).scenario);
  const { seed, players, guests = [] } = nightFor(context, asPartOf(plan, first), booking);
  return chapterOf(firstMorning({ plan, seed, guests, players }), shelf);
}

/** A week is played by a calling, and never by one of the cast. */
function asPartOf({ callings }: WeekPlan, first: Scenario): Scenario {
  const goals = Object.entries(first.goals).filter(([part]) => part in callings);
  return { ...first, id: WEEK, goals: Object.fromEntries(goals) };
}

export function setupFor(context: Context, booking: Booking): Setup {
  const { mode = 'freeform', scenario: named = USUAL_SCENARIO[mode] } = booking;
  return isWeek(context, named)
    ? weekFor(context, booking)
    : nightFor(context, catalogueOf(context).scenario(named), booking);
}

function nightFor(
  context: Context,
  scenario: Scenario,
  { mode, part: wanted, name = USUAL_NAME, seed = freshSeed(), guests = [], turns, watch }: Booking,
): Setup {
  const { personaIds, sheet } = catalogueOf(context).charactersIn(scenario);
  const story = withTurns(scenario, turns);
  if (mode && mode !== modeOf(story))
    throw new UsageError(`${story.id} is a ${modeOf(story)} story, so --mode ${mode} does not fit it.`);
  if (story.story === 'trial' && (watch || guests.length > 0)) throw new UsageError(RUN_ALONE);
  const parts = playableParts(story);
  const role = parts.find((each) => story.roles?.[each]?.who === wanted?.toLowerCase() && wanted);
  const part = oneOf(
    `part in ${story.id}`,
    role ?? wanted ?? (watch ? story.watchAs : undefined) ?? parts[0] ?? '',
    parts,
  );
  const setup: Setup = {
    scenario: story,
    cast: Object.fromEntries(Object.keys(story.cast).map((member) => [member, sheet(member)])),
    seed,
    players: { [seatId(story, part)]: { part, name: clean(name) || USUAL_NAME } },
  };
  return guests.reduce(
    (sofar, guest) => withInvited(sofar, oneOf('character', guest, personaIds()), sheet),
    setup,
  );
}

/** A character, with the lines that suit a story. Only the regulars' and the guests' own were written for somewhere else. */
export function personaIn(context: Context, { scenario: story, guests = [], week }: Setup, id: Id): Persona {
  const { scenario, charactersIn } = catalogueOf(context);
  const { persona } = charactersIn(story);
  const [usual] = readable([USUAL_SCENARIO.freeform], scenario);
  const isAway = guests.includes(id) || id in (usual?.cast ?? {});
  const company = guests.includes(id) ? readable(guests, persona) : [];
  return inStory(
    withOwnLines(week ? inWeek(persona(id), week) : persona(id), company),
    story,
    isAway && usual ? usual.setting : story.setting,
  );
}
