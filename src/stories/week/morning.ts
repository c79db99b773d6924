import { chance } from '../../engine/chance.ts';
import { holds, PLAYER } from '../../engine/conditions.ts';
import type { Effect } from '../../engine/effects.ts';
import { NARRATOR } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { entry } from '../../engine/id.ts';
import type { VerbId } from '../../engine/intent.ts';
import { WAIT } from '../../engine/intent.ts';
import { only, record } from '../../engine/perception.ts';
import type { World } from '../../engine/world.ts';
import { carriedBy, personOf, trustIn } from '../../engine/world.ts';
import type { TurnOption } from '../../rules/turns/schema.ts';
import type { StoryKind } from '../kind.ts';
import { stillWants } from '../story-rules.ts';
import { tellOfDebts } from './dues.ts';
import { omenLines, threatsIn } from './omen.ts';
import type { Scene } from './plan.ts';
import { outcomesIn } from './plan.ts';
import type { Week } from './week.ts';
import { dayOf, lodgerOf, weekIn } from './week.ts';

// A morning gives the news, the vision and one choice.

const KNACKS_OFFERED = 2;

// biome-ignore format: a word list
export const NOT_IN_THE_MORNING: VerbId[] = ['whisper', 'tell', 'move', 'take', 'drop', 'give', 'show', 'use', 'order', 'steal', 'hide', 'unlock', 'distract', 'acrobatics', 'attack', 'detect', 'search', 'insight', 'accuse', 'deceive', 'persuade', 'intimidate', 'bargain', 'call_in', 'read_minds', 'see_future', 'change_future', 'improvise', 'assist'];

function option(id: Id, label: string, text: string, success: Effect[], examples: string[] = []): TurnOption {
  return { id, label, text, success, examples, suits: [], failure: [] };
}

function sceneFor(week: Week, world: World, id: Id, player: Id): Scene | undefined {
  return entry(week.plan.regulars, id).scenes.find(
    (scene) =>
      !week.town.marks.includes(scene.id) &&
      trustIn(personOf(world, id), player) >= scene.needsTrust &&
      holds(scene.when, world, { player }),
  );
}

function hourWith(week: Week, world: World, id: Id, player: Id): TurnOption {
  const { name } = entry(world.stage.cast, id);
  const scene = sceneFor(week, world, id, player);
  const { idle } = entry(week.plan.regulars, id);
  const [first, ...rest] = scene?.lines ?? [{ tell: idle[week.day % idle.length] }];
  const told = rest.map(
    ({ say, tell = '' }): Effect =>
      say ? { speak: { who: id, text: say, to: PLAYER } } : { narrate: { text: tell } },
  );
  const hour = option(
    `hour-${id}`,
    week.plan.words.hour.replace('{who}', name),
    first?.tell ?? '',
    [
      ...told,
      { trust: { who: id, in: PLAYER, by: 1 } },
      { mark: `hour-${id}` },
      ...(scene ? [{ mark: scene.id }] : []),
    ],
    [`hour with ${id}`, `sit with ${id}`, `help ${id}`, `walk with ${id}`, `morning with ${id}`],
  );
  return { ...hour, suits: scene && isPressing(week, scene) ? [entry(week.players, player).part] : [] };
}

/** Whether the player has been given reason to think that a scene bears on the vision. */
function isPressing(week: Week, { cuts, uncovers }: Scene): boolean {
  const { plan, town, omen } = week;
  return threatsIn(week).some((id) =>
    town.uncovered.includes(id)
      ? cuts.includes(id)
      : uncovers.includes(id) && entry(plan.fuses, id).who === omen?.by,
  );
}

function drawn<Value>(table: Record<Id, Value>, had: string[], count: number, world: World): [Id, Value][] {
  return Object.entries(table)
    .filter(([id]) => !had.includes(id))
    .sort(([one], [other]) => chance(world.seed, one) - chance(world.seed, other))
    .slice(0, count);
}

/** There is one of each, so nothing is offered that another player has, or is being offered. */
function spokenFor({ plan, players }: Week, world: World): Id[] {
  const people = Object.keys(players).map((id) => personOf(world, id));
  return Object.keys(plan.belongings).filter((item) =>
    people.some(
      ({ id, dilemma }) =>
        carriedBy(world, id).includes(item) || dilemma?.options.some((each) => each.id === `buy-${item}`),
    ),
  );
}

/** For a knack that is labelled "Learn NAME: what it does". */
function waysToAsk(label: string): string[] {
  const [title = '', ...uses] = label.split(': ');
  const name = title.replace(/^learn /i, '');
  return [title, `teach me ${name}`, `practise ${name}`, ...uses.map((use) => `learn to ${use}`)];
}

function offerChoice(week: Week, world: World, playerId: Id): void {
  const { plan, town } = week;
  const [player, person] = [entry(week.players, playerId), personOf(world, playerId)];
  const knacks = drawn(plan.knacks, lodgerOf(town, playerId).knacks, KNACKS_OFFERED, world).map(
    ([id, { label, text }]) => ({
      ...option(id, label, text, [{ mark: id }, { mark: 'practised' }], waysToAsk(label)),
      suits: [player.part],
    }),
  );
  const dear = Object.entries(plan.belongings).flatMap(([id, { coins }]) => (coins > person.coins ? id : []));
  const wares = drawn(plan.belongings, [...spokenFor(week, world), ...dear], 1, world).map(
    ([item, { label, text, coins }]) =>
      option(
        `buy-${item}`,
        label,
        text,
        [
          { pay: { who: PLAYER, coins } },
          { put: { item, at: PLAYER, hidden: false, knownTo: [] } },
          { mark: 'shopped' },
        ],
        [label.replace(/:.*/, '')],
      ),
  );
  const hours = Object.keys(plan.regulars).map((id) => hourWith(week, world, id, playerId));
  const pressing = hours.filter(({ suits }) => suits.length > 0).slice(0, 1);
  const { label, texts } = plan.morning.otherwise;
  person.dilemma = {
    names: [],
    options: [...new Set([...pressing, ...knacks, ...wares, ...hours])],
    otherwise: {
      label,
      text: texts[(week.day - 1) % texts.length] as string,
      success: [{ mark: 'slept-in' }],
    },
  };
  tell(world, playerId, plan.words.choose, 'pending');
}

function tell(world: World, id: Id, text: string, tone?: 'vision' | 'pending'): void {
  record(world, { kind: 'narrated', actor: NARRATOR, text, tone }, only(id));
}

function showOmenTo(week: Week, world: World, id: Id): void {
  for (const line of omenLines(week)) tell(world, id, line, 'vision');
  offerChoice(week, world, id);
}

function greet(week: Week, world: World, player: Id): void {
  const { plan, town, day, isRepeat } = week;
  const { outcomes, toldOn } = lodgerOf(town, player);
  personOf(world, player).wants = [];
  tell(world, player, dayOf(week).morning);
  for (const { id, news } of outcomesIn(plan))
    if (town.happened[id] === day - 1 && outcomes.includes(id)) tell(world, player, news);
  if (toldOn?.day === day - 1) tell(world, player, plan.words.talked.replace('{who}', `{${toldOn.by}}`));
  tellOfDebts(week, world, player, false);
  tell(world, player, plan.words[day > 1 ? 'gaze' : isRepeat ? 'again' : 'first']);
  if (!week.awaitsOmen) showOmenTo(week, world, player);
}

export function showOmen(week: Week, world: World): void {
  for (const id of Object.keys(week.players)) showOmenTo(week, world, id);
}

export const MORNING_KIND: StoryKind = {
  rules: (setup) => ({
    setUp(world) {
      stillWants(world);
      for (const person of Object.values(world.people)) if (!(person.id in setup.players)) person.cue = WAIT;
      for (const id of Object.keys(setup.players)) greet(weekIn(setup), world, id);
    },
    welcome: (world, id) => greet(weekIn(setup), world, id),
    *close() {},
  }),
  roles: [],
  marks: [],
};
