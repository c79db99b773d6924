import type { Id } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';
import { speakerName } from '../../language/line.ts';
import { fillPhrase, listOf } from '../../language/template.ts';
import { type Board, boardOf, type Grounds } from './board.ts';
import { ASPECTS, type Aspect, type Clue, type Fact, type Theory } from './logic.ts';

export function optionName(id: Id, view: View): string {
  return boardOf(view).names[id]?.name ?? speakerName(view.stage, id);
}

/** As it follows "it was". */
function asCause(aspect: Aspect, option: Id, view: View): string {
  return { culprit: '', means: 'done with ', motive: 'done for ' }[aspect] + optionName(option, view);
}

export function theoryPhrase(
  { culprit, means, motive }: Theory,
  view: View,
  { deed }: Pick<Board, 'deed'> = boardOf(view),
): string {
  return `${optionName(culprit, view)} ${deed} with ${optionName(means, view)}, for ${optionName(motive, view)}`;
}

/** Just what a clue proves, with none of its colour. */
export function factPhrase(fact: Fact, view: View): string {
  if (fact.form === 'hint') return `that looks bad for ${optionName(fact.suspect, view)}`;
  const cause = asCause(fact.aspect, fact.option, view);
  if (!('suspect' in fact)) return `it was ${fact.form === 'not' ? 'not ' : ''}${cause}`;
  return `if it was ${cause}, it was ${fact.form === 'never' ? 'not ' : ''}${optionName(fact.suspect, view)}`;
}

/** The same, for a narrow pane. */
export function factNote(fact: Fact, view: View): string {
  const short = (id: Id): string => optionName(id, view).split(' ').at(-1) ?? id;
  const name = (id: Id): string => (id in view.stage.cast ? short(id) : id);
  if (fact.form === 'hint') return `${name(fact.suspect)}, perhaps?`;
  if (!('suspect' in fact))
    return fact.form === 'is'
      ? `${fact.aspect === 'means' ? 'with' : 'for'} ${fact.option}`
      : `not ${name(fact.option)}`;
  return `${fact.option} → ${fact.form === 'never' ? 'not ' : ''}${name(fact.suspect)}`;
}

export function sourceName({ source }: Pick<Clue, 'source'>, { stage }: View): string {
  return stage.places[source]?.name ?? speakerName(stage, source);
}

/** A witness's statement in their own words. */
export function statementPhrase({ fact, text, source }: Clue, { stage }: View): string {
  const suspect = 'suspect' in fact ? fact.suspect : fact.option;
  return fillPhrase(text, { suspect }, { stage, me: source });
}

export function cluePhrase(clue: Clue, view: View): string {
  if (clue.fact.form === 'hint')
    return `what was found ${fillPhrase('{source.where}', { source: clue.source }, view)} looks bad for ${optionName(clue.fact.suspect, view)}`;
  return `${sourceName(clue, view)} ${clue.isTestimony ? 'says' : 'shows'} that ${factPhrase(clue.fact, view)}`;
}

/** Why a theory will not do, as a clause. */
export function groundsPhrase(grounds: Grounds, view: View): string {
  if ('raised' in grounds) return cluePhrase(grounds.raised, view);
  if ('theory' in grounds) {
    const { theory, rival, unsearched } = grounds;
    const aspect = rival && ASPECTS.find((each) => rival[each] !== theory[each]);
    if (aspect) return `it could as well have been ${asCause(aspect, rival[aspect], view)}`;
    return unsearched
      ? `nobody has searched ${sourceName({ source: unsearched }, view)}`
      : 'it has not been proved';
  }
  const { why, clues } = grounds.misfit;
  const names = listOf(clues.map((clue) => sourceName(clue, view)));
  return {
    contradicted: listOf(clues.map((clue) => cluePhrase(clue, view))),
    'believes-liar': `it would make what ${names} said true, and that was a lie`,
    'two-liars': `it would make liars of ${names}, and only one is lying`,
    'no-liar': 'it would make all three witnesses honest, and one is lying',
  }[why];
}
