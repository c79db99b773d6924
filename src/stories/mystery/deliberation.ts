import type { Attempt } from '../../engine/action.ts';
import type { Step } from '../../engine/requests.ts';
import { isPlayer } from '../../engine/stage.ts';
import { mark, speechOf } from '../story-rules.ts';
import { groundsFor, type Pending, stillPossible, theoryIn, verifierOf } from './board.ts';
import { sameTheory } from './logic.ts';
import { plotOf, tell } from './plot.ts';

export const MYSTERY_MARKS = ['agreed', 'solved', 'proved', 'own-theory', 'time-to-spare'] as const;
const TURNS_TO_SPARE = 4;

export function propose({ world, actor, intent }: Attempt): undefined {
  const { board } = plotOf(world);
  const theory = theoryIn(intent);
  const [last] = board.tried.slice(-1);
  board.pending = {
    by: actor.id,
    theory,
    insisted: isPlayer(world.stage, actor.id) && last !== undefined && sameTheory(last, theory),
  };
  board.tried.push(theory);
  tell(world, actor.id, { kind: 'mystery', what: 'proposed', theory }, { speech: intent.speech });
}

export function object({ world, actor, intent }: Attempt): undefined {
  const { board } = plotOf(world);
  const { by, theory } = board.pending as Pending;
  const grounds = groundsFor(board, theory, intent.picks?.[0]);
  const clues = 'misfit' in grounds ? grounds.misfit.clues : 'raised' in grounds ? [grounds.raised] : [];
  board.cited.push(...clues.map(({ source }) => source));
  board.pending = undefined;
  tell(
    world,
    actor.id,
    { kind: 'mystery', what: 'objected', grounds },
    { target: by, speech: intent.speech },
  );
}

export function* agree({ world, actor, intent }: Attempt): Step {
  const { board, truth } = plotOf(world);
  const { by, theory, backed } = board.pending as Pending;
  // A third party cannot settle it, but can make it a player's theory, which is given a verdict.
  if (actor.id !== verifierOf(board, by)) {
    board.pending = { by: actor.id, theory, insisted: false, backed: true };
    tell(world, actor.id, { kind: 'mystery', what: 'proposed', theory });
    return;
  }
  const right = sameTheory(theory, truth);
  const proved = right && stillPossible(board).length === 1;
  mark<(typeof MYSTERY_MARKS)[number]>(world, {
    agreed: true,
    solved: right,
    proved,
    'own-theory': isPlayer(world.stage, by) && !backed,
    'time-to-spare': world.round + TURNS_TO_SPARE <= world.stage.rounds,
  });
  if (theory.culprit !== truth.culprit) world.marks.push(`wronged-${theory.culprit}`);
  tell(world, actor.id, { kind: 'mystery', what: 'agreed', proved }, { speech: intent.speech });
  const named = tell(
    world,
    by,
    { kind: 'mystery', what: 'named', right, isCulprit: theory.culprit === truth.culprit },
    { target: theory.culprit },
  );
  const speech = yield* speechOf(world, theory.culprit, named);
  if (speech) tell(world, theory.culprit, { kind: 'mystery', what: 'answered' }, { speech });
}
