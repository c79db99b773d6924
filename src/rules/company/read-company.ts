import type { Intent } from '../../engine/intent.ts';
import { isPlayer } from '../../engine/stage.ts';
import { mentionsIn, type Scene } from '../../language/reading/nouns.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { CREW_TERMS } from './crew.ts';

// These moves exist only at a table, so they are kept out of what the reader learns for everybody. `@` is the other player.

const OPENING = '^(?:(?:i|we) (?:will |am going to |try to |want to )?|let me |let us )?(?:\\w+ly )?';
const HELPING = new RegExp(
  `${OPENING}(?:(?:help|assist|aid|boost|back|steady|cover(?: for)?)(?: out| up)? @|(?:give|lend) (?:@ an? (?:hand|boost|leg)|a hand to @)|(?:keep|stand) (?:a )?(?:lookout|watch|guard) for @)`,
);
const RECRUITING = new RegExp(
  `${OPENING}(?:(?:team|crew|partner|pair|join) (?:up|forces) with @|(?:recruit|crew) @|(?:ask|invite|get) @ (?:to |into |in )(?:join|team up|(?:my|our|the) (?:crew|team|gang))|(?:form|start) a (?:crew|team|gang) with @)`,
);
const INVITING =
  /^@ ,? ?(?:want to |will you |let us |shall we )?(?:join (?:my|our|the) (?:crew|team|gang)|team up)/;

/** A line that helps another player, or asks them into a crew. */
export function readCompany(line: string, scene: Scene): Intent | undefined {
  const { stage, self } = scene.view;
  if (!stage.shared) return undefined;
  const words = wordsOf(line);
  const named = mentionsIn(words, scene).find(({ id }) => id !== self.id && isPlayer(stage, id));
  if (!named) return undefined;
  const texts = words.map(({ text }) => text);
  const pattern = texts.toSpliced(named.from, named.to - named.from, '@').join(' ');
  if (HELPING.test(pattern)) return { verb: 'assist', target: named.id };
  const speech = INVITING.test(pattern) ? line : undefined;
  return speech || RECRUITING.test(pattern)
    ? { verb: 'bargain', target: named.id, terms: CREW_TERMS, speech }
    : undefined;
}
