import { ruleFor } from '../engine/deed-rule.ts';
import type { Event, Vision } from '../engine/events.ts';
import { entry, type Id } from '../engine/id.ts';
import { viewOf } from '../engine/view.ts';
import type { Verdict, World } from '../engine/world.ts';
import { timeOf } from '../language/clock.ts';
import type { Line } from '../language/line.ts';
import { slotsOf } from '../language/narration/sentence.ts';
import { storyWordsOf } from '../language/story-words.ts';
import { fill, type Perspective } from '../language/template.ts';
import type { GoalStanding } from '../rules/common/goal.ts';
import { goalAsMet } from '../rules/common/goal.ts';
import { blamed } from '../rules/crime/prize.ts';
import { sameVision, visionLine } from '../rules/foresight/visions.ts';
import type { Night } from './night.ts';
import type { Scenario } from './scenario.ts';
import { weekFinale } from './week/finale.ts';
import { isLastNight, weekIn } from './week/week.ts';

export interface Finale extends Verdict {
  title: string;
  text: string;
  /** What really happened. */
  reveal: Line[];
  score?: number;
  /** Absent from a night that ended under an older version. */
  goal?: GoalStanding[];
  /** All that the story has. */
  endings: { id: Id; title: string }[];
  /** At the end of a week: how it went, and its last night's own ending. */
  week?: { burnt: boolean; by?: Id; night: Finale };
}

const THANKS_TO_THE_CREW = ' But a crew is a crew, and {champion} brought it off for all of you.';

function timeline(world: World, player: Id, perspective: Perspective): string[] {
  const entered = new Set<string>();
  const isLie = (index: number): boolean => world.log[index + 1]?.deed.kind === 'lied';
  return world.log.flatMap(({ deed, round, witnesses }: Event, index) => {
    const template =
      !(deed.kind === 'told' && isLie(index)) &&
      ruleFor(world.stage, deed).words.recap?.(deed, world.stage, player);
    if (!template) return [];
    const missed = witnesses.includes(player) ? '' : ' (unseen)';
    const entry = fill(template, slotsOf(deed, perspective), perspective);
    if (entered.has(entry)) return [];
    entered.add(entry);
    return `${timeOf(world.stage, deed.kind === 'judged' && round >= world.stage.rounds ? round + 1 : round)} ${entry}${missed}`;
  });
}

/** What the tavern may draw on for its last words: the deeds that the player saw, and how they fared. */
export function closingFacts(world: World, player: Id, { won }: Verdict): string[] {
  const { stage, log } = world;
  const seen = log.filter(({ deed, witnesses }) => witnesses.includes(player) && !('claim' in deed));
  const outcome = fill(
    won ? 'The night went well for {player}' : 'The night went badly for {player}',
    { player },
    { stage },
  );
  return [...timeline({ ...world, log: seen }, player, { stage }), outcome];
}

/** The verdict, and then all that the player could not see. */
function finaleOf(scenario: Scenario, world: World, player: Id, verdict: Verdict): Finale {
  const perspective: Perspective = { stage: world.stage, you: player };
  const slots = { player, blamed: blamed(world).at(-1), champion: verdict.thanksTo };
  const ending = scenario.endings.find(({ id }) => id === verdict.id);
  const truths = Object.values(scenario.deals)
    .flat()
    .flatMap(({ id, truth }) => (truth && world.marks.includes(id) ? fill(truth, slots, perspective) : []))
    .reverse();
  const outcomeOf = (vision: Vision): string => {
    if (world.chronicle.some((act) => sameVision(act, vision))) return 'came true';
    return world.chronicle.some((act) => sameVision({ ...act, round: vision.round }, vision))
      ? 'at another time'
      : 'averted';
  };
  const visions = (world.people[player]?.visions.flat() ?? [])
    .filter((vision, index, all) => all.findIndex((other) => sameVision(other, vision)) === index)
    .map((vision) => `${visionLine(vision, perspective)}: ${outcomeOf(vision)}`);
  const story = [...(truths.length > 0 ? [truths.join(' ')] : []), ...timeline(world, player, perspective)];
  const own = storyWordsOf(world.stage)?.reveal(world, viewOf(world, player));
  const reveal: Line[] = [
    { text: 'What really happened', tone: 'heading' },
    ...(own ??
      (story.length > 0 ? story : ['Nothing that you did not see for yourself.']).map((text) => ({ text }))),
    ...(visions.length > 0 ? [{ text: 'What was foreseen', tone: 'heading' } as const] : []),
    ...visions.map((text): Line => ({ text, tone: 'vision' })),
  ];
  return {
    ...verdict,
    goal: goalAsMet(world, verdict.thanksTo ?? player, verdict.won),
    title: ending?.title ?? verdict.id,
    text: fill(`${ending?.text ?? ''}${verdict.thanksTo ? THANKS_TO_THE_CREW : ''}`, slots, perspective),
    reveal,
    score: storyWordsOf(world.stage)?.score?.(world),
    endings: scenario.endings.map(({ id, title }) => ({ id, title })),
  };
}

/** The finale, for where there is only text. */
export function closingLines({ title, won, text, reveal, goal = [] }: Finale, heading = 'The End'): Line[] {
  const failed =
    goal.length > 1
      ? goal.filter(({ met }) => !met).map((line): Line => ({ text: `Not met: ${line.text}.` }))
      : [];
  return [
    { text: `${heading}: ${title}. You ${won ? 'won' : 'lost'}.`, tone: 'heading' },
    { text },
    ...failed,
    ...reveal,
  ];
}

/** Each player's own ending, and how any others fared. */
export function finalesOf({ world, setup }: Night, rewindsTonight: number): [Id, Finale][] {
  const { scenario, players, week } = setup;
  const ending = week && isLastNight(week) ? weekIn(setup) : undefined;
  const rewinds = rewindsTonight + (ending?.rewinds ?? 0);
  const endings = Object.entries(world.verdicts ?? {}).map(([id, verdict]) => {
    const finale = finaleOf(scenario, world, id, verdict);
    return { id, finale: ending ? weekFinale(ending, world, id, finale) : finale };
  });
  const turnedBack: Line[] =
    rewinds > 0
      ? [
          {
            text: `The clock was turned back ${['once', 'twice'][rewinds - 1] ?? `${rewinds} times`}.`,
            tone: 'aside',
          },
        ]
      : [];
  return endings.map(({ id, finale }) => {
    const others = endings
      .filter((other) => other.id !== id)
      .map(({ id: other, finale: { won, title } }): Line => {
        const { name, part } = entry(players, other);
        return { text: `${name}, the ${part}, ${won ? 'won' : 'lost'}: ${title}.` };
      });
    const heading: Line[] = others.length > 0 ? [{ text: 'Around the table', tone: 'heading' }] : [];
    return [id, { ...finale, reveal: [...turnedBack, ...heading, ...others, ...finale.reveal] }];
  });
}
