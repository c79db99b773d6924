import { knownSecrets } from '../../../engine/beliefs.ts';
import type { Claim } from '../../../engine/claims.ts';
import type { Id } from '../../../engine/id.ts';
import { isPlayer } from '../../../engine/stage.ts';
import { believedPlace, type View } from '../../../engine/view.ts';
import { trustIn } from '../../../engine/world.ts';
import { hasBought, offersFor } from '../../agreements/offering.ts';
import { isCrime } from '../../crime/charges.ts';
import { authoritiesIn, isAboveSuspicion } from '../../crime/roles.ts';
import { suspicions } from '../../crime/suspicion.ts';
import { type Options, type Plan, type Pursuit, plans, URGENCY } from '../../planning/plan.ts';
import { atMostEvery, covers, isNewsTo } from '../../planning/recall.ts';
import { moveTo } from '../../planning/tactics.ts';

const PRICE_OF_NEWS = 4;

function worthTelling(view: View, listener: Id, claim: Claim): boolean {
  return isNewsTo(view, listener, claim) && !('who' in claim && claim.who === listener);
}

function gossip(view: View): Plan[] {
  const scandal = suspicions(view)[0]?.claim;
  const news = view.self.beliefs.findLast(
    ({ claim }) => claim.kind === 'did' && !covers(view, claim.who) && isCrime(view.stage, claim),
  )?.claim;
  const spreading = authoritiesIn(view.stage).flatMap(
    (id): Options =>
      scandal && worthTelling(view, id, scandal)
        ? [{ verb: 'tell', target: id, claim: scandal }, moveTo(believedPlace(view, id))]
        : [],
  );

  // A new face is a fresh audience, but one tidbit is enough to be going on with.
  const tidbit = knownSecrets(view.self).find(
    ({ who, secret }) => secret.sort === 'shame' && !covers(view, who),
  );
  const chatting: Options = [];
  for (const { id } of view.others) {
    const isStranger = isPlayer(view.stage, id);
    chatting.push(
      isStranger && news && worthTelling(view, id, news) && { verb: 'tell', target: id, claim: news },
      // A secret is for somebody whom they have taken to.
      isStranger &&
        trustIn(view.self, id) > 0 &&
        tidbit &&
        worthTelling(view, id, tidbit) && { verb: 'whisper', target: id, claim: tidbit },
      !isStranger && view.whim % 3 === 0 && atMostEvery(view, 12, { verb: 'ask', target: id }),
    );
  }
  const regulars = view.others
    .map(({ id }) => id)
    .filter((id) => !isPlayer(view.stage, id) && !isAboveSuspicion(view.stage, id));
  if (view.whim % 8 === 1 && !hasBought(view, 'tell'))
    chatting.push(...offersFor(view, { kind: 'tell' }, { kind: 'pay', coins: PRICE_OF_NEWS }, regulars));
  return [
    ...plans('gossip', scandal?.who, URGENCY.keen + 2, spreading),
    ...plans('gossip', undefined, URGENCY.mild + 18, chatting),
  ];
}

export const gossiping: Pursuit<'gossip'> = { plans: gossip, reason: ['because it is too good to keep'] };
