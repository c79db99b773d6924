import type { Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import type { Refusal } from '../../engine/refusals.ts';
import { carried, type View } from '../../engine/view.ts';
import { firstTime, type Person, type Power, personOf, type World } from '../../engine/world.ts';
import type { Clause } from '../../language/reading/clause.ts';
import { anyOf } from '../../language/reading/words.ts';
import { coinsText } from '../../language/template.ts';
import { isOwedFavour, spendFavour } from '../agreements/records.ts';
import { pay } from '../items/handling.ts';

/** Whose magic a person would use, and what it would cost them. */
export type Medium =
  | { by: 'charge'; seer: Id }
  | { by: 'tome'; seer: Id }
  | { by: 'favour'; seer: Id }
  | { by: 'fee'; seer: Id; coins: number };

const TOME_USED = 'gazed by the tome';

function hasOwn({ self }: View, power: Power): boolean {
  if (power !== 'change_future') return self.charges[power] > 0;
  // Whoever has seen the page can write on it.
  return self.visions.length > 0 || self.charges.see_future > 0;
}

export function mediumFor(view: View, power: Power): Medium | undefined {
  const { self, stage } = view;
  if (hasOwn(view, power)) return { by: 'charge', seer: self.id };
  if (power === 'see_future' && carried(view, 'scrying') && !self.spent.includes(TOME_USED)) {
    return { by: 'tome', seer: self.id };
  }
  const seer = view.others.find(({ id, regard }) => stage.cast[id]?.fee !== undefined && regard > -2)?.id;
  if (!seer || !stage.cast[self.id]?.player) return undefined;
  return isOwedFavour(self, seer)
    ? { by: 'favour', seer }
    : { by: 'fee', seer, coins: stage.cast[seer]?.fee ?? 0 };
}

export function refusePower(view: View, power: Power): Refusal | undefined {
  const medium = mediumFor(view, power);
  if (!medium) return { why: 'no-power', power };
  return medium.by === 'fee' && medium.coins > view.self.coins
    ? { why: 'poor', coins: medium.coins }
    : undefined;
}

export function payFor(world: World, client: Person, power: Power, medium: Medium): void {
  if (medium.by === 'fee') pay(world, client, personOf(world, medium.seer), medium.coins);
  if (medium.by === 'favour') spendFavour(world, client, medium.seer);
  if (medium.by === 'tome') firstTime(client, TOME_USED);
  if (medium.by === 'charge' || power === 'change_future') client.charges[power]--;
}

/** What a power would cost somebody who must hire it. */
export function feeHint({ verb }: Intent, view: View): string | undefined {
  const medium = mediumFor(view, verb as Power);
  if (medium?.by === 'fee') return `${view.stage.cast[medium.seer]?.name}, for ${coinsText(medium.coins)}`;
  return medium?.by === 'favour' ? 'uses a favour' : undefined;
}

/** Words that are said aloud buy a reading or a vision only from somebody who sells them. */
export function isForSeer({
  isDirect,
  isAddressed,
  mentions,
  words,
  scene: { view, addressee },
}: Clause): boolean {
  const isSeer = (id: Id | undefined): boolean => view.stage.cast[id ?? '']?.fee !== undefined;
  const namesIt = anyOf(
    'future|fortune|visions?|prophecy|fore\\w+|ends?|happens?|minds?|thoughts|thinking|head|come|holds?',
  );
  return (
    !isDirect ||
    (namesIt(words) &&
      !anyOf('(stop|quit|give up) \\w+ing')(words) &&
      !anyOf('what an?')(words.slice(0, 2)) &&
      (isAddressed
        ? isSeer(addressee)
        : isSeer(addressee) || mentions.length > 0 || !anyOf('you|your')(words)))
  );
}
