import nlp from 'compromise/two';
import type { Pronouns } from '../../engine/stage.ts';
import { withArticle } from '../../language/naming.ts';
import { capitalise, lowerFirst } from '../../language/template.ts';
import { escaped } from './statements.ts';

// A card speaks of its character. Offline, the character has to say it.

export interface Speaker {
  /** The longest first. */
  names: string[];
  pronouns: Pronouns;
}

interface Term {
  text: string;
  normal: string;
  tags: string[];
  pre: string;
  post: string;
}

/** Names that no card is likely to have. */
const SELF = 'Zenobia';
const OTHER = 'Thaddeus';
const STAND_IN = new RegExp(`^(${SELF}|${OTHER})('s)?(?: |$)`);
const FORMS = { self: ['I', 'me', 'my'], other: ['you', 'you', 'your'] };
const AGREEMENT: Record<string, [string, string]> = {
  is: ['am', 'are'],
  was: ['was', 'were'],
  has: ['have', 'have'],
  does: ['do', 'do'],
  "isn't": ['am not', "aren't"],
  "doesn't": ["don't", "don't"],
  "hasn't": ["haven't", "haven't"],
};
const OWN_WORDS: Record<Pronouns, Record<string, string>> = {
  he: {
    he: SELF,
    him: SELF,
    his: `${SELF}'s`,
    himself: 'myself',
    "he's": `${SELF} is`,
    "he'll": `${SELF} will`,
  },
  she: {
    she: SELF,
    her: SELF,
    hers: 'mine',
    herself: 'myself',
    "she's": `${SELF} is`,
    "she'll": `${SELF} will`,
  },
  they: {},
};

function termsOf(sentence: string): Term[] {
  return nlp(sentence)
    .json()
    .flatMap(({ terms }: { terms: Term[] }) => terms.filter(({ text }) => text));
}

function has(term: Term | undefined, ...tags: string[]): boolean {
  return tags.some((tag) => term?.tags.includes(tag));
}

/** Two plain names stand in for the character and the player, since the tagger knows what to make of those. */
function withStandIns(sentence: string, { names, pronouns }: Speaker): string {
  const own = new RegExp(`(?<![\\p{L}{])(${names.map(escaped).join('|')})(?!\\p{L})`, 'gu');
  // "Her name is Ada" keeps the name.
  const named = sentence
    .replaceAll('’', "'")
    .replace(own, (name, _, at: number) =>
      /(name is|called|named|known as) $/i.test(sentence.slice(0, at)) ? name : SELF,
    )
    .replaceAll('{player}', OTHER);
  const isTo = /^You(?! are in)\b/.test(named);
  const forms = isTo
    ? { you: SELF, your: `${SELF}'s`, "you're": `${SELF} is`, yourself: 'myself' }
    : OWN_WORDS[pronouns];
  return termsOf(named)
    .map((term, at, all) => {
      const isOwner =
        term.normal === 'her' && !term.post.trim() && has(all[at + 1], 'Noun', 'Adjective', 'Value');
      const verb =
        isTo &&
        all[at - 1]?.normal === 'you' &&
        (term.normal === 'are' ? 'is' : term.normal === 'were' && 'was');
      const form = Object.hasOwn(forms, term.text.toLowerCase())
        ? forms[term.text.toLowerCase() as keyof typeof forms]
        : undefined;
      return `${term.pre}${verb || (form && isOwner ? `${SELF}'s` : (form ?? term.text))}${term.post}`;
    })
    .join('');
}

/** A list's entries have no subject: "chews gum", "an expert on bees". */
function withSubject(sentence: string): string {
  if (/^\p{Lu}.*[.!?]$/u.test(sentence) && !sentence.startsWith(`${OTHER}'s`)) return sentence;
  const lowered = STAND_IN.test(sentence) ? sentence : lowerFirst(sentence);
  if (
    new RegExp(`^(${SELF}|when|if)\\b`).test(lowered) ||
    termsOf(lowered)
      .slice(1, 5)
      .some((term) => has(term, 'Copula'))
  )
    return sentence;
  const [, ...rest] = termsOf(`${SELF} ${lowered}`);
  const first = rest.find((term) => !has(term, 'Adverb'));
  // Out of any sentence, the tagger takes "chews" for a plural.
  const isVerb =
    (/[^su]s$/.test(first?.normal ?? '') && !STAND_IN.test(first?.text ?? '') && first !== rest.at(-1)) ||
    has(first, 'PastTense', 'Copula', 'Modal');
  const isThing = first === rest[0] && has(first, 'Singular') && !has(first, 'Possessive');
  return `${SELF} ${isVerb ? lowered : `is ${isThing ? withArticle(lowered) : lowered}`}`;
}

function agreeing({ text, normal }: Term, who: keyof typeof FORMS): string {
  if (Object.hasOwn(AGREEMENT, normal)) return AGREEMENT[normal]?.[Number(who === 'other')] as string;
  return text.replace(/(?<=..)ies$/, 'y').replace(/(?<=ss|sh|ch|x|z|o)es$|(?<!s)s$/, '');
}

export function inFirstPerson(sentence: string, speaker: Speaker): string {
  const terms = termsOf(withSubject(withStandIns(sentence, speaker)));
  let subject: keyof typeof FORMS | undefined;
  let awaitsVerb = false;
  const words = terms.map((term, at) => {
    const [, name, owns] = STAND_IN.exec(term.text) ?? [];
    const before = terms[at - 1];
    if (name) {
      const who = name === SELF ? 'self' : 'other';
      const next = terms.slice(at + 1).find((each) => !has(each, 'Adverb'));
      const opens =
        !before ||
        /[,.:]/.test(before.post) ||
        /^(and|but|when|if|that|because|while|where|so|as|who)$/.test(before.normal);
      const isSubject =
        !owns && !term.post.trim() && (opens || (has(next, 'Verb') && !has(before, 'Verb', 'Preposition')));
      if (isSubject) [subject, awaitsVerb] = [who, true];
      return FORMS[who][owns ? 2 : Number(!isSubject)];
    }
    if (has(term, 'Adverb')) return term.text;
    const isJoined =
      before &&
      (before.post.includes(',') || /^(and|but|or|then|also|never|often|always)$/.test(before.normal));
    const isVerb = awaitsVerb || (isJoined && has(term, 'PresentTense', 'Copula'));
    awaitsVerb = false;
    if (subject && isVerb) return agreeing(term, subject);
    // Somebody else has become the subject.
    if (has(term, 'Copula') || term.normal === 'who') subject = undefined;
    return term.text;
  });
  const said = terms
    .map(({ pre, post }, at) => `${pre}${words[at]}${post}`)
    .join('')
    .trim();
  return capitalise(/[.!?…。]["”']?$/.test(said) ? said : `${said}.`);
}
