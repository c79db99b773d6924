import type { Id } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';
import { faceIn } from '../../engine/view.ts';
import type { Mention, Scene } from '../../language/reading/nouns.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import type { Word } from '../../language/reading/words.ts';
import { anyOf, textOf } from '../../language/reading/words.ts';
import { classifier } from './trained.ts';

const TITLES =
  /( ,)?(( |^)(my|dear|good|old|kind|mr|mister|miss|mrs|madam|sir|master|friend|little|noble|venerable|o|oh|learned|wise|great|mighty))+$/;
/** Whatever follows one of these and a name is said to them. */
const CALL =
  /^(hi|hello|hey|heya|hiya|howdy|yo|oi|sup|ps+t|ahoy|hail|greetings|well met|good ?(evening|day|night|morrow)|evening|thanks|thank you|cheers|sorry|excuse me|goodbye|farewell|bye|cmon|come on|heads up|guess what|pretty please)( there)?( ,)?$/;
const ENDEARMENT = /^(love|dear|darling|duck|lad|lass|mate|pal|buddy|man)( [,?]|$)/;
const turnsFromName = anyOf('^(,|or else|please|(can|could|may|will) (i|you))');
const FILLER = /^(so|well|ok|okay|now|oh|listen|please)( ,)?$/;
const OPENS_REMARK =
  /^(you|your|i|what|how|why|where|when|which|who|(can|could|will|would|do|did|are|have) you|(can|may) i|(is|are|does) (the|that|this|there|it|any\w*|your|my)|any|got any\w*|wanna|would \w+ \w+ \w+ you|do any|please|do not|let 's)( |$)/;
const ASKS_SOMEBODY =
  /^((can|could|would|do|did|are|have) you|wanna|want to|what (kind|sort|time|is th\w+)|how (much|many|long)|why) /;
const IS_SAID_OF = /(s|ed|ing)$|^(has|had|did|can|will|took|stole|might|mind|watch)$/;
const GOVERNS =
  /^(to|at|about|of|with|for|from|on|by|the|that|than|like|and|is|'s|was|not|know|trust|seen|see|met|love|hate|tell|ask)$/;

function othersIn(words: Word[], view: View): Mention[] {
  return mentionsIn(words, { view }).filter(({ id, sort }) => sort === 'person' && id !== view.self.id);
}

/** In "Ada does Ben pay you", the verb is Ben's. */
function asksOfAnother(after: Word[], view: View): boolean {
  return (
    anyOf('does|did|is|was|has')(after.slice(0, 1)) &&
    othersIn(after.slice(0, 3), view).some(({ from }) => from === 1)
  );
}

/** Whoever is called by name, as in "hey Ada, …", "Ada you fool" or "what is that, Ada?". */
export function hailIn(words: Word[], { view }: Scene): Mention | undefined {
  return othersIn(words, view).find(({ from, to }) => {
    const sentence = words.slice(words.slice(0, from).findLastIndex(({ isLast }) => isLast) + 1, from);
    const before = textOf(sentence).replace(TITLES, '$1');
    const after = words.slice(to + Number(ENDEARMENT.test(textOf(words.slice(to)))));
    const isSetOff = words[to - 1]?.isLast || [',', '?'].includes(after[0]?.text ?? '');
    const isOrdered = classifier().isVerb(after[0]) && !IS_SAID_OF.test(after[0]?.text ?? '');
    if (after[0]?.isStated && !isSetOff) return false;
    if (CALL.test(before)) return after[0]?.text !== "'s";
    if (before === '' || FILLER.test(before))
      return (
        (isSetOff && after.length > 0) ||
        OPENS_REMARK.test(textOf(after)) ||
        isOrdered ||
        asksOfAnother(after, view) ||
        (after.at(-1)?.text === '?' && after[0]?.text !== "'s")
      );
    const isLast = after.every(({ text }) => text === '?');
    if (
      isLast &&
      ASKS_SOMEBODY.test(before) &&
      !GOVERNS.test(words[from - 1]?.text ?? '') &&
      !classifier().isVerb(words[from - 1]) &&
      words[from - 1]?.text !== 'the'
    )
      return true;
    return before.endsWith(',') && (isSetOff || after.length === 0);
  });
}

/** In words that are known to be speech, a name that nothing governs is a hail even with no comma: "nice hat Ada". */
export function looseHailIn(words: Word[], { view }: Scene): Mention | undefined {
  const isToSomebody = anyOf('you|your')(words);
  return othersIn(words, view).find(({ id, from, to }) => {
    const before = textOf(words.slice(0, from)).replace(TITLES, '').split(' ').at(-1) ?? '';
    const isLast = words.slice(to).every(({ text }) => text === '?');
    return (
      from > 0 &&
      faceIn(view, id) &&
      !GOVERNS.test(before) &&
      (isLast ||
        turnsFromName(words.slice(to, to + 2)) ||
        (isToSomebody && anyOf('or|and|,|you|i')(words.slice(to, to + 1))))
    );
  });
}

/** Whom words with no name in them are for: whoever has just asked something, or else was last spoken to. */
export function partnerIn(view: View, lastSpokenTo: Id | undefined): Id | undefined {
  const { self, round } = view;
  const last = self.recent.findLast(({ deed, speech }) =>
    deed.actor === self.id
      ? 'target' in deed && speech !== undefined
      : 'target' in deed && deed.target === self.id && (deed.kind === 'asked' || speech?.endsWith('?')),
  );
  const asker = last && last.round >= round - 1 ? last.deed.actor : undefined;
  return faceIn(view, asker)?.id ?? faceIn(view, lastSpokenTo)?.id;
}

/** Who a pronoun may be: those that the player has named, then whoever was last noticed, then anybody who is the only such in sight. */
export function peopleIn({ self, stage, others }: View, named: Id[] = []): Id[] {
  const noticed = self.recent
    .slice(-3)
    .map(({ deed }) => deed.actor)
    .reverse();
  const pronounsOf = (id: Id): string | undefined => stage.cast[id]?.pronouns;
  const unique = others
    .map(({ id }) => id)
    .filter((id, _, all) => all.every((other) => other === id || pronounsOf(other) !== pronounsOf(id)));
  return [...named, ...noticed, ...unique].filter((id) => id !== self.id && id in stage.cast);
}
