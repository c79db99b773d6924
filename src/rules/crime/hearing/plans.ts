import { beliefIn, isFirsthand } from '../../../engine/beliefs.ts';
import type { Id } from '../../../engine/id.ts';
import { entry } from '../../../engine/id.ts';
import type { Intent } from '../../../engine/intent.ts';
import type { Item } from '../../../engine/stage.ts';
import { isPlayer } from '../../../engine/stage.ts';
import type { View } from '../../../engine/view.ts';
import { wantOf } from '../../../engine/wants.ts';
import type { Options, Plan } from '../../planning/plan.ts';
import { plans, URGENCY } from '../../planning/plan.ts';
import { covers, once } from '../../planning/recall.ts';
import { likeliest } from '../../planning/tactics.ts';
import { gravestCharge, plausibleCharge } from '../charges.ts';
import { ownGuilt } from '../guilt.ts';
import { isJudge, judgeIn } from '../roles.ts';
import { scapegoat, suspicions } from '../suspicion.ts';
import type { HearingNotes } from './sitting.ts';

// How somebody fights their own corner at a hearing.

function evidenceOf(view: View, isUseful: (evidence: NonNullable<Item['evidence']>) => boolean): Options {
  const { stage, carrying } = view;
  return carrying.map((item) => {
    const { evidence } = entry(stage.items, item);
    return evidence && isUseful(evidence) && once(view, { verb: 'show', target: judgeIn(stage), item });
  });
}

function defend(view: View, { testimony }: HearingNotes, suspect: Id): Options {
  const accusers = testimony
    .filter((each) => each.suspect === suspect && !each.isAlibi)
    .map(({ witness }) => witness);
  const friends = view.others.filter(({ id }) => !accusers.includes(id));
  const hasAlibi = testimony.some((each) => each.suspect === suspect && each.isAlibi);
  return [
    ...evidenceOf(view, ({ excuses, discredits }) => excuses === true || accusers.includes(discredits ?? '')),
    ...likeliest(view, [
      ...accusers.map((target): Intent => ({ verb: 'challenge', target })),
      ...friends.map(
        ({ id }): Options[number] =>
          suspect === view.self.id && !hasAlibi && { verb: 'call_witness', target: id },
      ),
      { verb: 'speak_for', target: suspect },
    ]),
  ];
}

function press(view: View, { testimony }: HearingNotes, suspect: Id, isWillingToLie: boolean): Options {
  const gravest = gravestCharge(view, suspect);
  const belief = gravest && beliefIn(view.self, gravest);
  // The judge has no use for what she has just heard for herself.
  const known = belief && belief.round > view.stage.rounds && !isFirsthand(belief) ? undefined : gravest;
  const claim =
    known && known.kind !== 'wants' ? known : isWillingToLie ? plausibleCharge(view, suspect) : undefined;
  const alibis = testimony.filter((each) => each.suspect === suspect && each.isAlibi);
  return [
    ...evidenceOf(view, ({ against }) => against === suspect),
    ...likeliest(
      view,
      [
        claim && once(view, { verb: 'accuse', target: suspect, claim }),
        ...alibis.map(({ witness }): Intent => ({ verb: 'challenge', target: witness })),
      ],
      0.2,
    ),
    isPlayer(view.stage, view.self.id) && once(view, { verb: 'search', target: suspect }),
  ];
}

export function hearingPlans(view: View): Plan[] {
  const { self, stage } = view;
  const notes = self.hearing as HearingNotes;
  const [top] = notes.tally;
  if (isJudge(stage, self.id)) return [];
  const rival = notes.tally.find(({ id }) => id !== self.id && !covers(view, id))?.id ?? scapegoat(view);
  if (top?.id === self.id)
    return plans('conceal', undefined, URGENCY.dire, [
      ...defend(view, notes, self.id),
      // It takes a guilty conscience to swear to a lie.
      ...(rival ? press(view, notes, rival, ownGuilt(view) !== undefined) : []),
    ]);
  if (wantOf(self, 'frame') && rival)
    return plans('frame', rival, URGENCY.pressing, press(view, notes, rival, true));
  const isMerciful = top && (covers(view, top.id) || wantOf(self, 'befriend')?.between !== undefined);
  if (isMerciful)
    return top.weight < notes.enough
      ? []
      : plans('shield', top.id, URGENCY.pressing, defend(view, notes, top.id));
  const suspect = wantOf(self, 'expose') && (suspicions(view)[0]?.claim.who ?? top?.id);
  return suspect ? plans('expose', suspect, URGENCY.pressing, press(view, notes, suspect, false)) : [];
}
