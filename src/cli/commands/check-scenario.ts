import { ContentError, readAll } from '../../content/content-error.ts';
import type { Id } from '../../engine/id.ts';
import type { Verdict } from '../../engine/world.ts';
import { personOf } from '../../engine/world.ts';
import { listOf } from '../../language/template.ts';
import type { Bot } from '../../match/forecast/bots.ts';
import { BOTS } from '../../match/forecast/bots.ts';
import { playBotMove } from '../../match/forecast/simulate.ts';
import type { Night } from '../../stories/night.ts';
import { prizeIn, treasuresIn } from '../../stories/prize.ts';
import type { Scenario } from '../../stories/scenario.ts';
import { goalFor, playableParts } from '../../stories/scenario.ts';
import { NO_CHOICE } from '../../stories/script.ts';
import type { Context } from '../context.ts';
import { notATrial, setupFor } from '../wiring/booking.ts';
import { catalogueOf } from '../wiring/catalogue.ts';
import { offlineOpener } from '../wiring/sayings.ts';

const REHEARSALS = { random: 10, informed: 20 };

interface Rehearsal {
  ending: Id;
  won: boolean;
  /** The steps at which none of the choices was possible. */
  deadEnds: number[];
  /** The items that were nowhere at any time. */
  unplaced: Id[];
}

function rehearse(night: Night, bot: Bot): Rehearsal {
  const { world, setup } = night;
  const [player = ''] = Object.keys(setup.players);
  const deadEnds: number[] = [];
  let unplaced = Object.keys(world.things);
  while (!world.verdicts) {
    const { choices, gone } = personOf(world, player);
    if (choices?.[0]?.label === NO_CHOICE && !gone) deadEnds.push(world.round);
    unplaced = unplaced.filter((item) => !world.things[item]?.spot);
    playBotMove(night, player, bot);
  }
  const { id, won } = world.verdicts[player] as Verdict;
  return { ending: id, won, deadEnds, unplaced };
}

function warningFor(story: Scenario, part: Id, rehearsals: Rehearsal[]): string {
  const wanted = JSON.stringify([goalFor(story, part), story.setting.actions]);
  const made = JSON.stringify([story.beats, story.turn, story.setting.actions]);
  const unplaced = Object.keys(story.setting.items).filter(
    (item) =>
      rehearsals.every((each) => each.unplaced.includes(item)) &&
      wanted.includes(`"${item}"`) &&
      !made.includes(`"put":{"item":"${item}"`),
  );
  const advice =
    unplaced.length > 0
      ? `Nothing puts ${listOf(unplaced)} anywhere: add a "put" to "setup".`
      : `"tipsy-gnome play --watch --as ${part}" with this story shows where it gets stuck.`;
  return `Warning: ${part} never wins, so this part may not be winnable. ${advice}`;
}

/** Reads all of a story and its characters, and throws if anything has a mistake in it. */
export function soundStory(context: Context, target: string): Scenario {
  const { scenario, charactersIn } = catalogueOf(context);
  const story = notATrial(scenario(target));
  const { sheet, persona } = charactersIn(story);
  readAll(...Object.keys(story.cast).flatMap((id) => [() => sheet(id), () => persona(id)]));
  return story;
}

/** What reading cannot show, a few nights in each part will. */
export async function checkScenario(context: Context, target: string): Promise<void> {
  const story = soundStory(context, target);
  const file = catalogueOf(context).scenarioFile(target);
  const open = await offlineOpener(setupFor(context, { scenario: target }));
  const rehearsalsOf = (part: Id, bot: keyof typeof REHEARSALS): Rehearsal[] => {
    try {
      return Array.from({ length: REHEARSALS[bot] }, (_, seed) =>
        rehearse(open(setupFor(context, { scenario: target, part, seed })), BOTS[bot]()),
      );
    } catch (error) {
      throw new ContentError(
        `${file}: a rehearsal as ${part} broke off. ${(error as Error).message} An effect can name "player" only if every part is a calling.`,
      );
    }
  };
  const parts = playableParts(story).map((part) => {
    const planned = rehearsalsOf(part, 'informed');
    const wins = planned.filter(({ won }) => won).length;
    return { part, wins, all: [...rehearsalsOf(part, 'random'), ...planned] };
  });
  const rehearsals = parts.flatMap(({ all }) => all);
  const stuck = [...new Set(rehearsals.flatMap(({ deadEnds }) => deadEnds))].map(
    (round) =>
      `${file}: in step ${round}, "${story.steps?.[round - 1]?.title}", a rehearsal had no choice that the rules allow. Add one that always is, such as wait.`,
  );
  if (stuck.length > 0) throw new ContentError(stuck.join('\n'));

  const hopeless = parts.filter(({ all }) => all.every(({ won }) => !won));
  const unreached = story.endings
    .map(({ id }) => id)
    .filter((id) => !rehearsals.some(({ ending }) => ending === id));
  context.print(
    [
      `${story.title} ${hopeless.length > 0 ? 'has no mistakes, but see the warning' : 'is sound'}.`,
      ...parts.map(
        ({ part, wins }) => `  As ${part}, a bot that plans won ${wins} of ${REHEARSALS.informed} nights.`,
      ),
      `With ${REHEARSALS.random} more nights in each part played at random, it ${unreached.length > 0 ? `never ended in ${listOf(unreached)}` : 'reached every ending'}.`,
    ].join('\n'),
  );
  for (const { part, all } of hopeless) context.warn(warningFor(story, part, all));
  const treasures = treasuresIn(story);
  if (treasures.length > 1 && !story.setting.prize)
    context.warn(
      `Of the treasures ${listOf(treasures)}, ${prizeIn(setupFor(context, { scenario: target }))} is taken for the prize. Write "prize:" to say which is meant.`,
    );
}
