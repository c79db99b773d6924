import type { Attempt } from '../../engine/action.ts';
import { pick } from '../../engine/chance.ts';
import { entry, type Id } from '../../engine/id.ts';
import type { VerbId } from '../../engine/intent.ts';
import { only, record } from '../../engine/perception.ts';
import type { Step } from '../../engine/requests.ts';
import { hasFeature } from '../../engine/stage.ts';
import { viewOf } from '../../engine/view.ts';
import type { World } from '../../engine/world.ts';
import type { Drawn } from '../lore.ts';
import type { Setup } from '../setup.ts';
import { callOn, type StoryRules, stillWants } from '../story-rules.ts';
import { type Board, verifierOf } from './board.ts';
import type { Case, Casebook } from './casebook.ts';
import { agree, object, propose } from './deliberation.ts';
import { question, search, testWitness } from './legwork.ts';
import { offersFor } from './offers.ts';
import { clueFrom, type MysteryPlot, plotOf, tell } from './plot.ts';
import { dealPuzzle, optionsOf } from './puzzle.ts';

/** Gives everybody the board as it now stands, and the moves that it leaves them. */
function handRound(world: World): void {
  const { board } = plotOf(world);
  for (const person of Object.values(world.people)) {
    const notes: Board = { ...structuredClone(board), statement: clueFrom(world, person.id) };
    person.notes = notes;
    person.offers = world.marks.includes('agreed') ? [] : offersFor(notes, viewOf(world, person.id));
  }
}

const MOVES: Partial<Record<VerbId, (attempt: Attempt) => Step | undefined>> = {
  ask: question,
  search,
  insight: testWitness,
  read_minds: testWitness,
  propose,
  object,
  agree,
};

function setUp(world: World, { scenario, drawn }: Setup): void {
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

export function mystery(setup: Setup): StoryRules {
  const kind: StoryRules = {
    setUp: (world) => setUp(world, setup),
    welcome(world, id) {
      handRound(world);
      record(world, { kind: 'consulted', actor: id, verb: 'journal' }, only(id));
    },
    beforeRound: handRound,
    afterOrdinaryMove: handRound,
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
