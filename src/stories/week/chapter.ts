import { memoised } from '../../engine/cached.ts';
import { chance } from '../../engine/chance.ts';
import type { Condition } from '../../engine/conditions.ts';
import { PLAYER } from '../../engine/conditions.ts';
import type { Id } from '../../engine/id.ts';
import { entry } from '../../engine/id.ts';
import type { Want } from '../../engine/wants.ts';
import { capitalise } from '../../language/template.ts';
import type { CharacterSheet } from '../character.ts';
import { idsTakenIn, withGuest } from '../guests.ts';
import type { Goal, Scenario } from '../scenario.ts';
import { goalFor, MOST_CHARACTERS } from '../scenario.ts';
import type { Setting } from '../setting.ts';
import type { Setup } from '../setup.ts';
import { mapValues } from '../staging.ts';
import { without } from '../without.ts';
import { isOpenNight, knacksOf } from './arrival.ts';
import { NOT_IN_THE_MORNING } from './morning.ts';
import { knownThreatsIn } from './omen.ts';
import type { Day, WeekPlan } from './plan.ts';
import type { Week } from './week.ts';
import { chapterNumber, dayOf, lodgerOf, MORNING } from './week.ts';

/** Where a week finds its stories and its people. */
export interface Shelf {
  scenario(id: Id): Scenario;
  sheet(id: Id): CharacterSheet;
}

const withoutThings = memoised(
  (setting: Setting) => memoised((things: Id[]) => without(setting, things) as Setting, new WeakMap()),
  new WeakMap(),
);

const atBreakfast = memoised(
  (setting: Setting) =>
    memoised(({ belongings, morning }: WeekPlan) => {
      const putAway = Object.keys(setting.items).filter((id) => !(id in belongings));
      return without(setting, putAway, morning.absent) as Setting;
    }, new WeakMap()),
  new WeakMap(),
);

/** Each burning fuse is dealt to the last night. To the others goes any option that it calls for, and none of one that is out. */
function dealsFor({ plan, town }: Week, { deals }: Scenario): Scenario['deals'] {
  const burning = town.burning.map(({ id }) => id);
  const wanted = burning.flatMap((id) => entry(plan.fuses, id).deals);
  const spent = Object.keys(town.cut).flatMap((id) => entry(plan.fuses, id).deals);
  const certain = (option: Scenario['deals'][string][number]): Scenario['deals'][string] => [
    { ...option, unlessPlaying: [] },
  ];
  const settled = Object.entries(deals).flatMap(([name, options]) => {
    if (name === plan.fire.deal)
      return options.filter(({ id }) => burning.includes(id)).map((each) => [each.id, certain(each)]);
    const called = options.find(({ id }) => wanted.includes(id));
    return [[name, called ? certain(called) : options.filter(({ id }) => !spent.includes(id))]];
  });
  return Object.fromEntries(settled);
}

/** The night's own goal, and whatever could be done tonight about a fuse that the player knows of. */
function goalIn(week: Week, scenario: Scenario, part: Id): Goal {
  const { role, aims } = dayOf(week);
  const goal = goalFor(scenario, role ?? part) as Goal;
  const open = aims.filter(({ fuse }) => knownThreatsIn(week).includes(fuse));
  if (open.length === 0) return goal;
  const towards = (that: Condition): Want[] => [
    { kind: 'achieve', that, urgent: true, yields: false, from: 1, slack: 0 },
  ];
  return {
    ...goal,
    lines: [
      ...(goal.lines ?? [{ text: capitalise(goal.goal), when: goal.wins }]),
      ...open.map(({ text, that }) => ({ text, when: that })),
    ],
    wants: [
      ...open.flatMap(({ wants, that }) => wants ?? towards(that)),
      ...(goal.wants ?? towards(goal.wins)),
    ],
  };
}

/** Anybody may come late to a table, so it needs a goal for every calling. */
function goalsIn({ plan, players, shared }: Week, goalOf: (part: Id) => Goal): Scenario['goals'] {
  const parts = shared ? Object.keys(plan.callings) : Object.values(players).map(({ part }) => part);
  return Object.fromEntries(parts.map((part) => [part, goalOf(part)]));
}

function withKnacks({ plan, town, players }: Week, setting: Setting): Setting {
  const actions = Object.entries(plan.knacks).flatMap(([knack, { action }]) => {
    const by = Object.keys(players).filter((id) => lodgerOf(town, id).knacks.includes(knack));
    return action && by.length > 0 ? [[knack, { ...action, by }]] : [];
  });
  return actions.length > 0
    ? { ...setting, actions: { ...setting.actions, ...Object.fromEntries(actions) } }
    : setting;
}

function playersIn(week: Week, scenario: Scenario): Setup['players'] {
  return mapValues(week.players, (player, id) => ({
    ...player,
    proficient: isOpenNight(scenario) ? knacksOf(week, id).flatMap(({ proficient }) => proficient) : [],
  }));
}

function nightOf(week: Week, shelf: Shelf): Scenario {
  const day = dayOf(week);
  const scenario = shelf.scenario(day.scenario);
  const setting = withoutThings(scenario.setting)(day.without);
  return {
    ...scenario,
    opening: day.opening ?? scenario.opening,
    setting: isOpenNight(scenario) ? withKnacks(week, setting) : setting,
    roles: day.role && !week.shared ? { ...scenario.roles, [day.role]: { who: PLAYER } } : scenario.roles,
    deals: dealsFor(week, scenario),
    goals: goalsIn(week, (part) => goalIn(week, scenario, part)),
  };
}

/** A story of one round, in the first night's house, with the regulars and nothing to do but talk and choose. */
function morningOf(week: Week, shelf: Shelf): Scenario {
  const { morning, regulars, days, goal } = week.plan;
  const bare = atBreakfast(shelf.scenario((days[0] as Day).scenario).setting)(week.plan);
  const { name } = dayOf(week);
  return {
    format: 1,
    id: MORNING,
    story: MORNING,
    title: `${name} morning`,
    blurb: name,
    rounds: 1,
    opensAt: '09:00',
    minutesPerRound: 60,
    setting: {
      ...bare,
      actions: {},
      facts: {},
      hints: [],
      setup: [],
      words: { ...bare.words, ...morning.words },
    },
    withheld: NOT_IN_THE_MORNING,
    playersStart: morning.at,
    cast: mapValues(regulars, () => ({ at: morning.at, late: false })),
    goals: goalsIn(week, () => ({ goal, wins: {} })),
    setup: [],
    deals: {},
    beats: [],
    endings: [{ id: MORNING, title: `${name} morning`, text: '' }],
  };
}

/** The morning or the night at which a week stands. */
export function chapterOf(week: Week, shelf: Shelf): Setup {
  const scenario = week.isMorning ? morningOf(week, shelf) : nightOf(week, shelf);
  const setup: Setup = {
    scenario,
    cast: mapValues(scenario.cast, (_, id) => shelf.sheet(id)),
    seed: Math.floor(chance(week.seed, 'chapter', chapterNumber(week)) * 2 ** 31),
    players: playersIn(week, scenario),
    shared: week.shared,
    week,
  };
  // A guest stays at home on a night that has no room for them.
  const hasRoom = ({ scenario: story }: Setup, id: Id): boolean =>
    !idsTakenIn(story).includes(id) && Object.keys(story.cast).length < MOST_CHARACTERS;
  return (week.isMorning ? [] : week.guests).reduce(
    (sofar, id) => (hasRoom(sofar, id) ? withGuest(sofar, id, shelf.sheet(id)) : sofar),
    setup,
  );
}
