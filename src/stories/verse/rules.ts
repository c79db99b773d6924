import type { Attempt } from '../../engine/action.ts';
import { chance, pick } from '../../engine/chance.ts';
import type { Id } from '../../engine/id.ts';
import { entry } from '../../engine/id.ts';
import type { VerbId } from '../../engine/intent.ts';
import { only, record } from '../../engine/perception.ts';
import { perform } from '../../engine/perform.ts';
import type { Step } from '../../engine/requests.ts';
import { isPlayer } from '../../engine/stage.ts';
import { viewOf } from '../../engine/view.ts';
import { present, type World } from '../../engine/world.ts';
import type { Drawn } from '../lore.ts';
import type { Setup } from '../setup.ts';
import { type Aids, callOn, happen, mark, type StoryRules, speechOf, stillWants } from '../story-rules.ts';
import { BORROW, type Desk, EVERYTHING, type Happening, isWriter, type Note, STRIKE } from './desk.ts';
import { CRITERIA, type Criterion, type Draft, flawsIn } from './flaws.ts';
import { gradeOf } from './grade.ts';
import { type Notebook, type Recipe, written } from './notebook.ts';
import { offersFor } from './offers.ts';
import { soundOf } from './sounds.ts';

export const VERSE_MARKS = ['performed', 'approved', 'faultless', 'applauded'] as const;
const FIRST_FAULTS = 2;
/** Far enough into the notebook that the poet will not have borrowed it. */
const RIVALS_PAGE = 11;
const RIVALS_BEST = 8;

export interface VersePlot {
  kind: 'verse';
  desk: Desk;
  recipe: Recipe;
  /** Mending one thing, the poet may break this, once. */
  slip?: Criterion;
  drafts: number;
}

export function plotOf({ plot }: World): VersePlot {
  return plot as VersePlot;
}

const tell = happen<Happening>;

/** The rules of one night, with the notebook and the dictionary to hand. */
class Duel implements StoryRules {
  private readonly moves: Partial<Record<VerbId, (attempt: Attempt) => Step | undefined>> = {
    ask: ({ world, actor, target }) =>
      void tell(world, actor.id, { kind: 'verse', what: 'invited' }, { target }),
    write: (attempt) => this.write(attempt),
    propose: (attempt) => this.offer(attempt),
    object: (attempt) => this.note(attempt),
    agree: (attempt) => this.approve(attempt),
    perform: (attempt) => this.recite(attempt),
  };

  constructor(
    private readonly setup: Setup,
    private readonly aids: Aids,
  ) {}

  setUp(world: World): void {
    const { roles = {}, rounds: limit } = this.setup.scenario;
    const [lead] = this.setup.shared ? Object.keys(this.setup.players) : [];
    const [poet, critic] = [lead ?? entry(roles, 'poet').who, entry(roles, 'critic').who];
    const desk: Desk = {
      kind: 'verse',
      ...(this.setup.drawn as Drawn),
      poet,
      critic,
      limit,
      pending: false,
      approved: false,
      hasFussed: false,
      slate: [],
    };
    const faults = CRITERIA.toSorted(
      (one, other) => chance(world.seed, 'fault', one) - chance(world.seed, 'fault', other),
    );
    const slip = pick([faults[FIRST_FAULTS], undefined], world.seed, 'slip');
    const plot: VersePlot = {
      kind: 'verse',
      desk,
      slip,
      drafts: 0,
      recipe: { faults: faults.slice(0, FIRST_FAULTS), take: 0 },
    };
    world.plot = plot;
    // The performance has a round to itself.
    world.stage.rounds++;
    stillWants(world);
    tell(world, poet, { kind: 'verse', what: 'drawn' });
  }

  welcome(world: World, id: Id): void {
    this.beforeRound(world);
    record(world, { kind: 'consulted', actor: id, verb: 'journal' }, only(id));
  }

  beforeRound(world: World): void {
    const { desk } = plotOf(world);
    for (const person of Object.values(world.people)) {
      const notes: Desk = {
        ...desk,
        fairCopy: isWriter(desk, world.stage, person.id) ? this.fairCopy(world) : undefined,
      };
      person.notes = notes;
      person.offers = this.isOver(world) ? [] : offersFor(notes, viewOf(world, person.id));
    }
  }

  *carryOut(attempt: Attempt): Step<boolean> {
    yield* this.moves[attempt.intent.verb]?.(attempt) ?? [];
    this.beforeRound(attempt.world);
    return attempt.success;
  }

  /** A round is a draft and its verdict, even when both come from agents. */
  *afterRound(world: World): Step {
    const { pending, critic } = plotOf(world).desk;
    if (pending && !this.isOver(world)) yield* callOn(world, critic, this);
  }

  isOver({ marks }: World): boolean {
    return marks.includes('performed');
  }

  /** The room will hear whatever there is, ready or not. */
  *close(world: World): Step {
    const { draft, poet } = plotOf(world).desk;
    if (draft && !this.isOver(world)) yield* perform(world, poet, { intent: { verb: 'perform' } }, this);
  }

  private hear(lines: string[]): Draft {
    return { lines, sounds: lines.map((line) => soundOf(line, this.aids.pronounce ?? (() => []))) };
  }

  private page(world: World, recipe: Recipe): string[] {
    const hear = this.aids.pronounce && ((lines: string[]): Draft => this.hear(lines));
    return written(this.setup.scenario.verse as Notebook, plotOf(world).desk, recipe, world.seed, hear);
  }

  private fairCopy(world: World): string[] {
    const { desk, recipe } = plotOf(world);
    const page = (take: number): string[] => this.page(world, { ...recipe, take });
    const lines = page(recipe.take);
    return lines.join() === desk.rival?.lines.join() ? page(recipe.take + 1) : lines;
  }

  private write({ world, actor, intent: { picks = [], lines = [] } }: Attempt): undefined {
    const { desk } = plotOf(world);
    const borrowed = picks.includes(BORROW);
    desk.slate = borrowed ? this.fairCopy(world) : picks.includes(STRIKE) ? desk.slate.slice(0, -1) : lines;
    tell(world, actor.id, { kind: 'verse', what: 'wrote', slate: desk.slate, borrowed });
  }

  /** Whether a draft leaves a note unanswered: the flaw is still there, or nothing has changed. */
  private ignores(desk: Desk, draft: Draft): boolean {
    const { on = [] } = desk.notes ?? {};
    return (
      draft.lines.join() === desk.draft?.lines.join() ||
      flawsIn(draft, desk).some(({ of }) => on.includes(of))
    );
  }

  private offer({ world, actor, intent }: Attempt): undefined {
    const plot = plotOf(world);
    const { desk } = plot;
    const own = this.hear(intent.lines ?? desk.slate);
    // A player's notes must be answered, even when the model that plays the poet cannot do it.
    const fellBack = isPlayer(world.stage, desk.critic) && this.ignores(desk, own);
    desk.draft = fellBack ? this.hear(this.fairCopy(world)) : own;
    desk.slate = desk.draft.lines;
    desk.pending = true;
    const happening: Happening = {
      kind: 'verse',
      what: 'offered',
      lines: desk.slate,
      isFirst: plot.drafts++ === 0,
      fellBack,
    };
    tell(world, actor.id, happening, { speech: intent.speech });
    // A player who is the critic must find the faults for themselves.
    if (!isPlayer(world.stage, desk.critic))
      tell(world, desk.critic, {
        kind: 'verse',
        what: 'marked',
        ...gradeOf(desk.draft, desk),
        toBeat: desk.rival?.mark,
      });
  }

  private note({ world, actor, intent: { picks = [], speech } }: Attempt): undefined {
    const plot = plotOf(world);
    const { desk, recipe } = plot;
    const flaws = flawsIn(desk.draft as Draft, desk).filter(
      ({ of }) => picks.includes(EVERYTHING) || picks.includes(of),
    );
    const on = picks.includes(EVERYTHING) ? [...new Set(flaws.map(({ of }) => of))] : (picks as Note[]);
    const left = recipe.faults.filter((fault) => !on.includes(fault));
    const slips =
      plot.slip !== undefined && !on.includes(plot.slip) && left.length < recipe.faults.length
        ? [plot.slip]
        : [];
    // With nothing in particular to mend, the poet answers by starting afresh.
    plot.recipe = {
      faults: [...left, ...slips],
      take: recipe.take + Number(left.length === recipe.faults.length),
    };
    plot.slip = undefined;
    desk.notes = { on, flaws, words: speech };
    desk.pending = false;
    desk.hasFussed ||= on.includes('taste');
    tell(world, actor.id, { kind: 'verse', what: 'noted', on, flaws }, { target: desk.poet, speech });
    if (on.includes('taste') && isPlayer(world.stage, desk.poet) && !desk.rival) this.provokeRival(world);
  }

  /** Somebody in the room thinks that they can do better, and reads it out. */
  private provokeRival(world: World): void {
    const { desk } = plotOf(world);
    const who =
      present(world).find(({ id }) => ![desk.poet, desk.critic].includes(id) && !isPlayer(world.stage, id))
        ?.id ?? desk.critic;
    const lines = this.page(world, { faults: [], take: RIVALS_PAGE });

    const mark = Math.min(RIVALS_BEST, gradeOf(this.hear(lines), desk).mark);
    desk.rival = { who, mark, lines, provokedBy: desk.slate.join() };
    tell(world, who, { kind: 'verse', what: 'rivalled', lines, mark }, { target: desk.critic });
  }

  private approve({ world, actor, intent: { speech } }: Attempt): undefined {
    const { desk } = plotOf(world);
    Object.assign(desk, { approved: true, pending: false, notes: undefined });
    tell(world, actor.id, { kind: 'verse', what: 'approved' }, { target: desk.poet, speech });
  }

  private *recite({ world, actor, intent: { speech }, roll, success }: Attempt): Step {
    const { desk } = plotOf(world);
    const draft = desk.draft as Draft;
    const faultless = flawsIn(draft, desk).length === 0;
    mark<(typeof VERSE_MARKS)[number]>(world, {
      performed: true,
      approved: desk.approved,
      faultless,
      applauded: success,
    });
    const recital = tell(
      world,
      actor.id,
      { kind: 'verse', what: 'performed', lines: draft.lines, success },
      { speech, roll },
    );
    for (const { id } of present(world).filter((person) => ![desk.poet, desk.critic].includes(person.id))) {
      const words = yield* speechOf(world, id, recital);
      if (words) tell(world, id, { kind: 'verse', what: 'heckled' }, { speech: words });
    }
  }
}

export function verse(setup: Setup, aids: Aids): StoryRules {
  return new Duel(setup, aids);
}
