import { opposedBy, skillCheck } from '../../engine/checks.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import type { Offer } from '../../engine/offers.ts';
import { DC } from '../../engine/skills.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { refusePower } from '../../rules/foresight/powers.ts';
import { arcanaAgainst } from '../../rules/foresight/read-minds.ts';
import {
  type Board,
  DOUBT,
  misfitOn,
  type Pending,
  proposal,
  stillPossible,
  verifierOf,
  worthSearching,
} from './board.ts';
import { allTheories } from './logic.ts';

const AGREE: Intent = { verb: 'agree' };
const objection = (source: Id): Intent => ({ verb: 'object', picks: [source] });

function theorising({ options }: Board): Offer[] {
  return allTheories(options).map((theory) => ({ intent: proposal(theory), cost: 'round' }));
}

function questioning(board: Board, view: View, target: Id): Offer[] {
  const heard = board.clues.find(({ source }) => source === target);
  const isOpen = (verb: string): boolean =>
    heard?.honest === undefined && !board.tested.includes(`${verb} ${target}`);
  const sizing: Intent = { verb: 'insight', target };
  const offers: (Offer | false | undefined)[] = [
    !heard && { intent: { verb: 'ask', target }, cost: 'talk', listed: 'first' },
    heard &&
      isOpen('insight') && {
        intent: sizing,
        cost: 'round',
        check: skillCheck(view, sizing, ['Insight'], 0, opposedBy(view, target, 'Deception')),
      },
    isOpen('read_minds') &&
      !refusePower(view, 'read_minds') && {
        intent: { verb: 'read_minds', target },
        cost: 'round',
        check: arcanaAgainst(view, target, false),
      },
  ];
  return offers.flatMap((offer) => offer || []);
}

function searching({ unsearched, leads }: Board, view: View): Offer[] {
  const promise = (place: Id): number => (place in leads ? Number(leads[place]) : 0.5);
  return unsearched
    .toSorted((one, other) => promise(other) - promise(one))
    .map((target) => {
      const intent: Intent = { verb: 'search', target };
      return {
        intent,
        cost: 'round',
        listed: promise(target) > 0 ? 'first' : undefined,
        check: skillCheck(view, intent, ['Investigation', 'Perception'], DC.easy + 2),
      };
    });
}

/** A player may be wrong in any way that they like. */
function playersOffers(board: Board, view: View): Offer[] {
  const { pending, clues, options } = board;
  const { id } = view.self;
  const mayJudge = pending !== undefined && pending.by !== id;
  const objections = mayJudge ? [DOUBT, ...clues.map(({ source }) => source)] : [];
  return [
    ...options.culprit.flatMap((witness) => questioning(board, view, witness)),
    ...searching(board, view),
    ...(mayJudge ? [{ intent: AGREE, cost: 'round' } as const] : []),
    ...objections.map((source): Offer => ({ intent: objection(source), cost: 'talk' })),
    ...theorising(board),
  ];
}

/**
 * An agent may say only what the board bears out. It gambles only on a player's theory, when pressed or out
 * of time; and it will not pass another agent's with rooms unsearched, or a lucky guess would rob the player.
 */
function verifying(board: Board, { round, stage }: View, { by, theory, insisted }: Pending): Intent[] {
  const misfit = misfitOn(board, theory);
  if (misfit) return misfit.clues.slice(0, 1).map(({ source }) => objection(source));
  const isProved = stillPossible(board).length === 1;
  if (!isPlayer(stage, by))
    return [isProved && worthSearching(board).length === 0 ? AGREE : objection(DOUBT)];
  if (isProved || round >= stage.rounds) return [AGREE];
  return insisted ? [AGREE, objection(DOUBT)] : [objection(DOUBT)];
}

export function offersFor(board: Board, view: View): Offer[] {
  const { pending, detective, partner } = board;
  const { self, stage, round } = view;
  if (isPlayer(stage, self.id)) return playersOffers(board, view);
  if (pending)
    return verifierOf(board, pending.by) === self.id
      ? verifying(board, view, pending).map((intent) => ({ intent, cost: 'round' }))
      : [];
  // A player would have no turn left in which to answer.
  const isTooLate = round >= stage.rounds && isPlayer(stage, partner);
  return self.id === detective && !isTooLate ? theorising(board) : [];
}
