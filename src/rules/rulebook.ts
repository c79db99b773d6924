import { d20 } from '../engine/chance.ts';
import type { VerbId } from '../engine/intent.ts';
import type { Rulebook } from '../engine/rulebook.ts';
import { ACTIONS } from './actions.ts';
import { reviewAgreements } from './agreements/closing.ts';
import { settleAgreements } from './agreements/settling.ts';
import { ENGINE_DEEDS } from './common/engine-deeds.ts';
import { OBSERVED } from './common/observe.ts';
import { spendHelp, withHelp } from './company/assist.ts';
import { musterCrews } from './company/crew.ts';
import { CONDITIONS } from './conditions.ts';
import { raiseAlarm } from './crime/alarm.ts';
import { HEARING_DEEDS } from './crime/hearing/deeds.ts';
import { refuseInHearing, weighEvents } from './crime/hearing/sitting.ts';
import { LAW_DEEDS } from './crime/law-deeds.ts';
import { EFFECTS } from './effects.ts';
import { bend, settleFates } from './foresight/fate.ts';
import { takeUp } from './talk/take-up.ts';

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

type ActionDeeds = Intersection<(typeof ACTIONS)[VerbId]['deeds']>;

const actionDeeds: ActionDeeds = Object.assign({}, ...Object.values(ACTIONS).map(({ deeds }) => deeds));

/** The rules that every story shares. A kind of deed that nobody defines fails the type check here. */
export const RULES: Rulebook = {
  actions: ACTIONS,
  deeds: { ...ENGINE_DEEDS, ...LAW_DEEDS, ...HEARING_DEEDS, ...OBSERVED, ...actionDeeds },
  conditions: CONDITIONS,
  effects: EFFECTS,
  die: d20,
  bend: (check, view, intent) => bend(withHelp(check, view), view, intent),
  forbids: refuseInHearing,
  afterAct(world, events) {
    const from = world.log.length - events.length;
    settleAgreements(world, events);
    if (world.stage.shared) {
      spendHelp(world, events);
      if (world.log.slice(from).some(({ deed }) => deed.kind === 'agreed' || deed.kind === 'broke'))
        musterCrews(world);
    }
    if (world.hearing) weighEvents(world, events);
    settleFates(
      world,
      events.map(({ deed }) => deed),
    );
  },
  afterRound: reviewAgreements,
  afterReply: takeUp,
  afterMissing: raiseAlarm,
  toJSON: () => undefined,
};
