import { pick } from '../../engine/chance.ts';
import { entry, type Id } from '../../engine/id.ts';
import type { VerbId } from '../../engine/intent.ts';
import { type Medium, mediumFor, payFor } from '../../engine/powers.ts';
import type { Step } from '../../engine/requests.ts';
import { hasFeature, isPlayer } from '../../engine/stage.ts';
import type { Attempt } from '../../engine/verb.ts';
import { viewOf } from '../../engine/view.ts';
import type { World } from '../../engine/world.ts';
import type { Billing } from '../deal.ts';
import { callOn, happen, type StoryKind, stillWants, wordsOf } from '../kind.ts';
import type { Drawn } from '../lore.ts';
import {
  type Board,
  groundsFor,
  type Happening,
  type Pending,
  stillPossible,
  theoryIn,
  verifierOf,
} from './board.ts';
import type { Case, Casebook } from './casebook.ts';
import { type Clue, sameTheory } from './logic.ts';
import { offersFor } from './offers.ts';
import { dealPuzzle, optionsOf, type Puzzle } from './puzzle.ts';

export const MYSTERY_MARKS = ['agreed', 'solved', 'proved', 'own-theory', 'time-to-spare'];
const TURNS_TO_SPARE = 4;

export interface MysteryPlot extends Puzzle {
  kind: 'mystery';
  board: Board;
}

export function plotOf({ plot }: World): MysteryPlot {
  return plot as MysteryPlot;
}

const tell = happen<Happening>;

function clueFrom(world: World, source: Id): Clue | undefined {
  return plotOf(world).clues.find((clue) => clue.source === source);
}

function pin({ board }: MysteryPlot, clue: Clue): void {
  const isPinned = board.clues.some(({ source }) => source === clue.source);
  board.clues = isPinned
    ? board.clues.map((old) => (old.source === clue.source ? clue : old))
    : [...board.clues, clue];
}

/** Gives everybody the board as it now stands, and the moves that it leaves them. */
function handRound(world: World): void {
  const { board } = plotOf(world);
  for (const person of Object.values(world.people)) {
    const notes: Board = { ...structuredClone(board), statement: clueFrom(world, person.id) };
    person.notes = notes;
    person.offers = world.marks.includes('agreed') ? [] : offersFor(notes, viewOf(world, person.id));
  }
}

function* question({ world, actor, target, intent }: Attempt): Step {
  const clue = clueFrom(world, target) as Clue;
  const asked = tell(
    world,
    actor.id,
    { kind: 'mystery', what: 'questioned' },
    { target, speech: intent.speech },
  );
  const speech = yield* wordsOf(world, target, asked);
  pin(plotOf(world), clue);
  tell(world, target, { kind: 'mystery', what: 'testified', clue }, { target: actor.id, speech });
}

/** Whatever is there is always found, so that no die can make a case unsolvable. A good roll gives a lead as well. */
function search({ world, actor, target, roll, success }: Attempt): undefined {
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
function test({ world, actor, view, target, intent: { verb }, roll, success }: Attempt): undefined {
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

function propose({ world, actor, intent }: Attempt): undefined {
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

function object({ world, actor, intent }: Attempt): undefined {
  const { board } = plotOf(world);
  const { theory } = board.pending as Pending;
  const grounds = groundsFor(board, theory, intent.picks?.[0]);
  const clues = 'misfit' in grounds ? grounds.misfit.clues : 'raised' in grounds ? [grounds.raised] : [];
  board.cited.push(...clues.map(({ source }) => source));
  board.pending = undefined;
  tell(world, actor.id, { kind: 'mystery', what: 'objected', grounds }, { speech: intent.speech });
}

function* agree({ world, actor, intent }: Attempt): Step {
  const { board, truth } = plotOf(world);
  const { by, theory } = board.pending as Pending;
  const right = sameTheory(theory, truth);
  const proved = right && stillPossible(board).length === 1;
  const earned = [
    true,
    right,
    proved,
    isPlayer(world.stage, by),
    world.round + TURNS_TO_SPARE <= world.stage.rounds,
  ];
  world.marks.push(...MYSTERY_MARKS.filter((_, index) => earned[index]));
  tell(world, actor.id, { kind: 'mystery', what: 'agreed', proved }, { speech: intent.speech });
  const named = tell(
    world,
    by,
    { kind: 'mystery', what: 'named', right, isCulprit: theory.culprit === truth.culprit },
    { target: theory.culprit },
  );
  const speech = yield* wordsOf(world, theory.culprit, named);
  if (speech) tell(world, theory.culprit, { kind: 'mystery', what: 'answered' }, { speech });
}

const MOVES: Partial<Record<VerbId, (attempt: Attempt) => Step | undefined>> = {
  ask: question,
  search,
  insight: test,
  read_minds: test,
  propose,
  object,
  agree,
};

function setUp(world: World, { scenario, drawn }: Billing): void {
  const book = scenario.mystery as Casebook;
  const { saying } = drawn as Drawn;
  const fitting = book.cases.filter(
    ({ theme }) => theme === saying.theme || saying.text.toLowerCase().includes(theme),
  );
  const told = pick(fitting.length > 0 ? fitting : book.cases, world.seed, 'case') as Case;
  const who = (role: string): Id => entry(scenario.roles ?? {}, role).who;
  const rooms = Object.keys(world.stage.places).filter((place) => !hasFeature(world.stage, place, 'exit'));
  const names = Object.entries({ ...told.means, ...told.motives }).map(([id, { name, aliases }]) => [
    id,
    { name, aliases },
  ]);
  const board: Board = {
    kind: 'mystery',
    title: told.title,
    deed: told.deed,
    options: optionsOf(book, told),
    names: Object.fromEntries(names),
    detective: who('detective'),
    partner: who('partner'),
    clues: [],
    unsearched: rooms,
    leads: {},
    tested: [],
    tried: [],
    cited: [],
  };
  const plot: MysteryPlot = { kind: 'mystery', board, ...dealPuzzle(book, told, rooms, world.seed) };
  world.plot = plot;
  stillWants(world);
  tell(world, who('teller'), { kind: 'mystery', what: 'posed', saying, tale: told.tale });
}

export function mystery(billing: Billing): StoryKind {
  const kind: StoryKind = {
    setUp: (world) => setUp(world, billing),
    beforeRound: handRound,
    *carryOut(attempt) {
      yield* MOVES[attempt.intent.verb]?.(attempt) ?? [];
      handRound(attempt.world);
      return attempt.success;
    },
    isOver: ({ marks }) => marks.includes('agreed'),
    *close(world) {
      const { board } = plotOf(world);
      if (board.pending && !kind.isOver?.(world))
        yield* callOn(world, verifierOf(board, board.pending.by), kind);
    },
  };
  return kind;
}
