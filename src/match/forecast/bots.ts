import { chance, pick } from '../../engine/chance.ts';
import { type Intent, WAIT } from '../../engine/intent.ts';
import { legalMoves, refusalOf, takesTime } from '../../engine/moves.ts';
import type { View } from '../../engine/view.ts';
import { choose } from '../../minds/offline/choose.ts';

export type BotName = 'idle' | 'random' | 'spam' | 'informed';

/** A stand-in for a player. It is shown the player's view and nothing else. */
export type Bot = (view: View) => Intent;

function anyMove(view: View, salt: number): Intent {
  const moves = legalMoves(view).map(({ intent }) => intent);
  // Verb first, or the hundreds of things to ask about would drown out everything else.
  const verb = pick(
    [...new Set(moves.map((move) => move.verb))],
    salt,
    view.round,
    view.self.linesOfTalk,
    'verb',
  );
  return (
    pick(
      moves.filter((move) => move.verb === verb),
      salt,
      view.round,
      view.self.linesOfTalk,
      'move',
    ) ?? WAIT
  );
}

function random(): Bot {
  let draws = 0;
  return (view) => anyMove(view, chance(view.whim, draws++));
}

/** Picks one move that takes time, and makes it whenever the rules allow. */
function spam(): Bot {
  const draw = random();
  let habit: Intent | undefined;
  return (view) => {
    while (!habit || (view.round === 1 && !takesTime(view, habit))) habit = draw(view);
    return refusalOf(view, habit) ? WAIT : habit;
  };
}

/** Pursues the wants of its calling. In a scripted story it has only the choices, and draws among them. */
function informed(): Bot {
  const draw = random();
  return (view) => (view.self.choices ? draw(view) : choose(view).intent);
}

/** Each call makes a bot for one night. */
export const BOTS: Record<BotName, () => Bot> = { idle: () => () => WAIT, random, spam, informed };
