import { isKind } from '../../engine/stage.ts';
import { aimed, type Builder, itemAtHand, saysOnly } from '../../language/reading/clause.ts';
import { anyOf } from '../../language/reading/words.ts';

const namesPossessions = anyOf(
  'pockets?|coins?|gold|money|cash|purse|pouch|wallet|bag|coat|belt|stuff|things?|valuables|something|anything|whatever|someone|somebody|blind|has|can|check|few|\\d+',
);

export const readSteal: Builder = (clause) => {
  const item = itemAtHand(clause);
  if (!item && !saysOnly(clause, namesPossessions)) return undefined;
  if (!item && !clause.person && anyOf('myself')(clause.words)) return undefined;
  const fromContainer = isKind(clause.scene.view.stage, item, 'container') && anyOf('from')(clause.words);
  return aimed(clause, {
    verb: 'steal',
    target: (fromContainer ? clause.scene.view.stage.prize : item) ?? clause.person,
  });
};
