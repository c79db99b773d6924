import type { Doom } from '../../engine/doom.ts';
import { exitOf, isKind } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { firstOf, mentionsIn } from '../../language/reading/nouns.ts';
import { anyOf, isNegated, type Word, wordsOf } from '../../language/reading/words.ts';
import { ownerIn } from '../crime/roles.ts';
import { declaredIn } from '../declared/read-declared.ts';

const verbs = (stems: string): ((words: Word[]) => boolean) => anyOf(`(${stems})(s|es|d|ed|ing)?`);

const returns = verbs('return|give back|gives back|bring back|brings back');
const gives = verbs('give|gave|hand|offer|pass|surrender|present');
const takes = verbs('steal|stole|take|took|grab|pocket|swipe|snatch|nick|get|lift|find|win');
const opens = verbs('open|unlock|pick');
const attacks = verbs('attack|hit|punch|fight|brawl|strike|kick|slap');
const accuses = verbs('accuse|blame|denounce');
const befriends = verbs('befriend|friend|forgive|peace|reconcile|trust');
const confesses = verbs('confess|admit|come clean|comes clean|own up|owns up|tells? the truth');
const drinks = verbs('drink|drunk|order|ale|beer');
const leaves = verbs('leave|left|flee|depart|walks? out|goes home|go home|runs? away');
const goes = verbs('go|went|walk|head|move|visit|wander|climb|run|enter');
const fails = verbs('fail|try|tries|tried|(give|gives|gave|giving) up|forget|abandon|quit');
const isHedged = anyOf('if|unless|except|but|other than|apart from|instead of|without|maybe|might|or');
const isPassive = anyOf('(is|are|am|gets?|be) \\w+(ed|en)');

/** Reads a sentence such as "she gives the key to him". Fate takes no negatives or conditions: it can only make things happen. */
export function doomIn(words: Word[], view: View): Doom | undefined {
  if (isNegated(words) || isPassive(words) || fails(words) || isHedged(words)) return undefined;
  const { stage } = view;
  const mentions = mentionsIn(words, {
    view,
    addressee: view.self.id,
    lastThing: stage.prize,
  });
  const [subject, to] = new Set(mentions.filter(({ sort }) => sort === 'person').map(({ id }) => id));
  const item = firstOf(mentions, 'item');
  const place = firstOf(mentions, 'place');
  if (!subject) return undefined;
  const declared = declaredIn(words, { view, addressee: view.self.id });
  if (declared && declared.size > 1)
    return { deed: 'act', subject, action: declared.action, target: declared.target };

  const recipient = to ?? (returns(words) || anyOf('back')(words) ? ownerIn(stage) : undefined);
  if (item && recipient && (gives(words) || returns(words)))
    return { deed: 'give', subject, item, to: recipient };
  if (item && isKind(stage, item, 'container'))
    return opens(words) ? { deed: 'unlock', subject, item } : undefined;
  if (item && takes(words)) return { deed: 'steal', subject, item };
  if (to && attacks(words)) return { deed: 'attack', subject, to };
  if (to && accuses(words)) return { deed: 'accuse', subject, to };
  if (to && befriends(words)) return { deed: 'befriend', subject, to };
  if (confesses(words)) return { deed: 'confess', subject };
  const exit = exitOf(stage);
  if (place && goes(words)) return { deed: 'move', subject, place };
  if (exit && !item && leaves(words)) return { deed: 'move', subject, place: exit };
  return drinks(words) ? { deed: 'drink', subject } : undefined;
}

export function readDoom(sentence: string, view: View): Doom | undefined {
  return doomIn(wordsOf(sentence), view);
}
