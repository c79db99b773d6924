import type { Attempt } from '../../engine/action.ts';
import { pick } from '../../engine/chance.ts';
import type { Step } from '../../engine/requests.ts';
import { type Medium, mediumFor, payFor } from '../../rules/foresight/powers.ts';
import { speechOf } from '../story-rules.ts';
import type { Clue } from './logic.ts';
import { clueFrom, type MysteryPlot, plotOf, tell } from './plot.ts';

function pin({ board }: MysteryPlot, clue: Clue): void {
  const isPinned = board.clues.some(({ source }) => source === clue.source);
  board.clues = isPinned
    ? board.clues.map((old) => (old.source === clue.source ? clue : old))
    : [...board.clues, clue];
}

export function* question({ world, actor, target, intent }: Attempt): Step {
  const clue = clueFrom(world, target) as Clue;
  const asked = tell(
    world,
    actor.id,
    { kind: 'mystery', what: 'questioned' },
    { target, speech: intent.speech },
  );
  const speech = yield* speechOf(world, target, asked);
  pin(plotOf(world), clue);
  tell(world, target, { kind: 'mystery', what: 'testified', clue }, { target: actor.id, speech });
}

/** Whatever is there is always found, so that no die can make a case unsolvable. A good roll gives a lead as well. */
export function search({ world, actor, target, roll, success }: Attempt): undefined {
  const { board } = plotOf(world);
  const clue = clueFrom(world, target);
  board.unsearched = board.unsearched.filter((place) => place !== target);
  const place = success
    ? pick(
        board.unsearched.filter((other) => !(other in board.leads)),
        world.seed,
        world.round,
        'lead',
      )
    : undefined;
  const lead = place === undefined ? undefined : { place, holds: clueFrom(world, place) !== undefined };
  if (lead) board.leads[lead.place] = lead.holds;
  if (clue) pin(plotOf(world), clue);
  tell(world, actor.id, { kind: 'mystery', what: 'searched', clue, lead }, { target, roll });
}

/** A face or a mind gives up the witness's own clue and whether it is honest, and never more. */
export function testWitness({
  world,
  actor,
  view,
  target,
  intent: { verb },
  roll,
  success,
}: Attempt): undefined {
  const plot = plotOf(world);
  const clue = success ? { ...(clueFrom(world, target) as Clue), honest: target !== plot.liar } : undefined;
  if (verb === 'read_minds') payFor(world, actor, verb, mediumFor(view, verb) as Medium);
  plot.board.tested.push(`${verb} ${target}`);
  if (clue) pin(plot, clue);
  tell(
    world,
    actor.id,
    { kind: 'mystery', what: verb === 'insight' ? 'sized-up' : 'read', clue },
    { target, roll },
  );
}
