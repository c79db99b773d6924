import type { Effect } from '../../engine/effects.ts';
import { THE_ROOM } from '../../engine/effects.ts';
import type { Id } from '../../engine/id.ts';
import type { Ruling } from '../../engine/ruling.ts';
import type { Difficulty } from '../../engine/skills.ts';
import { hasFeature, isKind, sameRoom } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { withinReach } from '../../engine/view.ts';

// What each of a ruling's gains and setbacks comes to. These are its caps: a referee can only choose among them.

interface Outcome {
  /** What it is aimed at, besides a place or container that `about` names. */
  person?: boolean;
  about?(view: View, id: Id): boolean;
  least: Difficulty;
  /** Whether those who see it take it for a crime. */
  isMischief?: boolean;
  /** It follows "to". */
  aim: string;
  effects(ruling: Ruling): Effect[];
}

const isRoomAway = ({ stage, self }: View, id: Id): boolean =>
  id in stage.places && !hasFeature(stage, id, 'exit') && !sameRoom(stage, self.place, id);
const isContainerHere = (view: View, id: Id): boolean =>
  isKind(view.stage, id, 'container') && withinReach(view, id);
const isSomebody = ({ stage }: View, id: Id): boolean => id in stage.cast;

export const GAIN_RULES: Record<Ruling['gain'], Outcome> = {
  nothing: { least: 'easy', aim: 'do it for its own sake', effects: () => [] },
  distract: {
    person: true,
    least: 'medium',
    aim: 'distract {target.object}',
    effects: () => [{ distract: { who: 'target' } }],
  },
  crowd: { least: 'medium', aim: 'turn every head', effects: () => [{ distract: { who: THE_ROOM } }] },
  lure: {
    person: true,
    about: isRoomAway,
    least: 'medium',
    aim: 'get {target.object} off to {about}',
    effects: ({ about: place = '' }) => [
      { sway: { who: 'target', manner: 'deceive', plea: { kind: 'go', place } } },
    ],
  },
  please: {
    person: true,
    least: 'easy',
    aim: 'please {target.object}',
    effects: () => [{ please: { who: 'target' } }],
  },
  frighten: {
    person: true,
    least: 'hard',
    aim: 'frighten {target.object} off',
    effects: () => [
      { sway: { who: 'target', manner: 'intimidate', plea: { kind: 'desist' } } },
      { trust: { who: 'target', in: 'actor', by: -1 } },
    ],
  },
  coins: {
    person: true,
    least: 'medium',
    aim: 'get {coins} from {target.object}',
    effects: ({ coins = 1 }) => [{ pay: { who: 'target', to: 'actor', coins } }],
  },
  darken: {
    least: 'medium',
    aim: 'put the light out',
    effects: () => [{ darken: { at: 'actor', rounds: 2 } }],
  },
  break: {
    about: isContainerHere,
    least: 'hard',
    isMischief: true,
    aim: 'break {about} open',
    effects: ({ about }) => [{ break: about }],
  },
  block: {
    about: (view, id) => isContainerHere(view, id) || hasFeature(view.stage, id, 'exit'),
    least: 'medium',
    aim: 'block {about}',
    effects: ({ about }) => [{ block: about }],
  },
  pose: {
    person: true,
    least: 'hard',
    aim: 'pass for somebody else with {target.object}',
    effects: () => [{ clear: { who: 'target', of: 'actor' } }, { please: { who: 'target' } }],
  },
  make: { least: 'easy', aim: 'make {prop}', effects: () => [] },
  suspect: {
    person: true,
    about: isSomebody,
    least: 'medium',
    aim: 'make {target.object} suspect {about.object}',
    effects: ({ about: of = '' }) => [{ suspect: { who: 'target', of } }],
  },
  clear: {
    person: true,
    about: isSomebody,
    least: 'medium',
    aim: 'clear {about.object} with {target.object}',
    effects: ({ about: of = '' }) => [{ clear: { who: 'target', of } }],
  },
};

interface Setback {
  risk: string;
  /** `who` is the target, or else the room. */
  effects(who: Id, ruling: Ruling): Effect[];
}

const SETBACK_RULES: Record<Ruling['setback'], Setback> = {
  nothing: { risk: '', effects: () => [] },
  annoy: { risk: 'risks ill will', effects: (who) => [{ trust: { who, in: 'actor', by: -1 } }] },
  alert: { risk: 'risks wary eyes', effects: (who) => [{ become: { who, state: 'wary', rounds: 4 } }] },
  coins: {
    risk: 'risks {coins}',
    effects: (who, { coins = 1 }) => [
      { pay: { who: 'actor', to: who === THE_ROOM ? undefined : who, coins } },
    ],
  },
  suspect: { risk: 'risks suspicion', effects: (who) => [{ suspect: { who, of: 'actor' } }] },
};

/** Nothing worth having is tried for with nothing at stake. */
export function setbackOf({ gain, setback }: Ruling): Setback {
  return SETBACK_RULES[setback === 'nothing' && !['nothing', 'make'].includes(gain) ? 'alert' : setback];
}
