import { believedWith } from '../../engine/beliefs.ts';
import type { Id } from '../../engine/id.ts';
import type { Plea } from '../../engine/intent.ts';
import { isKind, itemIs } from '../../engine/stage.ts';
import type { Mention } from '../../language/reading/nouns.ts';
import { coinsIn, firstOf, mentionsIn, type Scene } from '../../language/reading/nouns.ts';
import { anyOf, isContent, type Word } from '../../language/reading/words.ts';
import { nearestLock } from '../items/locks.ts';

const asksHush = anyOf(
  '(?<!(gone|went|is|was|are) )(quiet|silent)|silence|shut|hush|not( to)? (tell|say|talk|mention|report)|say nothing|forget what|look the other way',
);
const asksDesist = anyOf(
  'give (it )?up|giving up|stop|desist|not( to)? (steal|take|do)|out of|leave|forget|back off|go straight|reconsider|abandon|stay away|keep away|let it go|walk away|not worth',
);
const asksPeace = anyOf('peace|forgive|forgiving|friends?|befriend|reconcile|make up|trust|help');
const asksOpen = anyOf('open|opening|unlock|unlocking|show|showing|see');
const asksPay = anyOf('pay|paying|loan|purse|invest|rich|sell|selling|buy|buying');
const asksHelp = anyOf(
  'help|helping|distract|distracting|distraction|diversion|join|cover|assist|team up|partner|draw|lure|busy|occupied',
);
const asksConfide = anyOf(
  'tell|telling|confess|confessing|talk|talking|own up|owning up|secrets?|truth|admit|confide|reveal|spill|come clean',
);
const barsTheWay = anyOf('(keep|stay)( \\w+){0,3} (out of|away from|off)');
const asksTrust = anyOf('trust|trusting|like me|friends?');

/** What `target` is being asked to do. */
export function pleaIn(words: Word[], target: Id | undefined, scene: Scene): Plea | undefined {
  const { stage, self } = scene.view;
  const mentions = mentionsIn(words, scene).filter(({ id }) => id !== target && id !== self.id);
  const item = firstOf(mentions, 'item');
  // In "a fire in the cellar", it is the cellar.
  // In "a fire charm", there is no place at all.
  const isAttribute = ({ from, to }: Mention): boolean =>
    words[to] !== undefined &&
    isContent(words[to]) &&
    from > 0 &&
    !/^(the|to|in|go)$/.test(words[from - 1]?.text ?? '');
  const place = mentions.findLast((each) => each.sort === 'place' && !isAttribute(each))?.id;
  const other = firstOf(mentions, 'person');
  const container =
    [item, item && believedWith(self, item)].find((id) => isKind(stage, id, 'container')) ??
    nearestLock(scene.view);
  const isLockedUp = isKind(stage, item, 'container') || itemIs(stage, item, 'precious');

  if (asksHush(words)) return { kind: 'hush' };
  if (asksDesist(words) && !(place && anyOf('leave|out of|stop|away')(words))) return { kind: 'desist' };
  if (other && asksPeace(words) && !asksHelp(words)) return { kind: 'peace', with: other };
  if (container && isLockedUp && asksOpen(words)) return { kind: 'open', item: container };
  if (coinsIn(words) || asksPay(words)) return { kind: 'pay' };
  if (asksHelp(words)) return { kind: 'help' };
  if (asksConfide(words)) return { kind: 'confide' };
  if (place) return barsTheWay(words) ? undefined : { kind: 'go', place };
  if (item && !isKind(stage, item, 'container')) return { kind: 'give', item };
  return asksTrust(words) ? { kind: 'trust' } : undefined;
}
