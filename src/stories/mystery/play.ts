import { chance } from '../../engine/chance.ts';
import type { Intent } from '../../engine/intent.ts';
import { offerFor } from '../../engine/offers.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { StoryPercept } from '../../language/story-words.ts';
import { capitalise } from '../../language/template.ts';
import type { Direction, StoryPlay } from '../kind.ts';
import {
  boardOf,
  groundsFor,
  type Happening,
  proposal,
  stillPossible,
  theoryIn,
  worthSearching,
} from './board.ts';
import { isTrueOf, sameTheory, type Theory, theoriesFitting } from './logic.ts';
import { optionLines } from './narration.ts';
import { cluePhrase, groundsPhrase, statementPhrase, theoryPhrase } from './phrases.ts';

const MOST_THEORIES = 4;

function offered({ self }: View): Intent[] {
  return self.offers?.map(({ intent }) => intent) ?? [];
}

/** Hears everybody, searches until one theory is left, and says so. It knows only what is on the board. */
function solve(view: View): Intent[] {
  const board = boardOf(view);
  const [likeliest, another] = stillPossible(board);
  const legwork = offered(view).filter(
    ({ verb, target = '' }) =>
      verb === 'ask' || (verb === 'search' && worthSearching(board).includes(target)),
  );
  const questions = legwork.filter(({ verb }) => verb === 'ask');
  const isTime = !another || view.round >= view.stage.rounds;
  return [...questions, ...(likeliest && isTime ? [proposal(likeliest)] : []), ...legwork];
}

/** A detective minds what is found, and loves a red herring. He weighs a witness's word only once it has been put to him. */
function theorise(view: View): Intent[] {
  const { options, clues, cited, tried } = boardOf(view);
  const heeded = clues.filter(
    ({ isTestimony, honest, source }) => !isTestimony || honest !== undefined || cited.includes(source),
  );
  const appeal = (theory: Theory): number =>
    Number(clues.some(({ fact }) => fact.form === 'hint' && fact.suspect === theory.culprit)) +
    heeded.filter(({ fact }) => isTrueOf(fact, theory)).length -
    3 * Number(tried.some((old) => sameTheory(old, theory))) +
    chance(view.whim, ...Object.values(theory));
  return theoriesFitting(options, heeded)
    .sort((one, other) => appeal(other) - appeal(one))
    .slice(0, MOST_THEORIES)
    .map(proposal);
}

function moves(view: View): Intent[] {
  if (isPlayer(view.stage, view.self.id)) return solve(view);
  return offered(view)[0]?.verb === 'propose' ? theorise(view) : offered(view);
}

function saying(view: View, intent: Intent): Direction | undefined {
  const board = boardOf(view);
  if (intent.verb === 'propose')
    return {
      situations: ['theory'],
      slots: { claim: theoryPhrase(theoryIn(intent), view) },
      task: 'Put forward the theory that you choose, with a reason.',
    };
  const { by: listener, theory } = board.pending ?? {};
  if (!theory || !offerFor(view.self, intent)) return undefined;
  if (intent.verb === 'agree') {
    const isProved = stillPossible(board).length === 1;
    return {
      listener,
      situations: [isProved ? 'theory.agree' : 'theory.gamble'],
      task: isProved
        ? 'Nothing else fits, so agree.'
        : 'It fits, but is not proved. It would be a gamble to agree.',
    };
  }
  const grounds = groundsFor(board, theory, intent.picks?.[0]);
  const claim = groundsPhrase(grounds, view);
  return {
    listener,
    situations: ['theory' in grounds ? 'theory.doubt' : 'theory.object'],
    slots: { claim },
    task: `Challenge the theory: ${claim}.`,
  };
}

function answering(view: View, { deed }: StoryPercept): Direction | undefined {
  const happening = deed.happening as Happening;
  const { statement, deed: crime } = boardOf(view);
  const listener = deed.actor;
  if (happening.what === 'named')
    return happening.right
      ? { listener, situations: ['unmasked'], task: `You have been found out: you ${crime}. Confess.` }
      : {
          listener,
          situations: ['wronged'],
          task: 'You have been accused, and they have got it wrong. Say so.',
        };
  const claim = statement && statementPhrase(statement, view);
  return claim
    ? {
        listener,
        situations: ['testify'],
        slots: { claim },
        task: `You are asked for your evidence. Say this in your own words, and add no other fact: "${capitalise(claim)}."`,
      }
    : undefined;
}

function briefing(view: View): string[] {
  const { deed, clues, pending } = boardOf(view);
  return [
    `Tonight somebody ${deed}, and nobody has proved who. ${optionLines(view)
      .map(({ text }) => text)
      .join(' ')} One witness is lying.`,
    ...clues.map((clue) => `- ${capitalise(cluePhrase(clue, view))}.`),
    ...(pending ? [`The theory on the table: ${theoryPhrase(pending.theory, view)}.`] : []),
  ];
}

export const mysteryPlay: StoryPlay = { moves, saying, answering, briefing };
