import type { Id } from '../../engine/id.ts';
import { type Intent, MAX_LINE_LENGTH } from '../../engine/intent.ts';
import { refusalOf } from '../../engine/moves.ts';
import { hasFeature } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { clean } from '../../language/clean.ts';
import { commandFor } from '../../language/commands.ts';
import {
  coinsIn,
  firstOf,
  mentionsIn,
  numberIn,
  type Scene,
  strayWords,
} from '../../language/reading/nouns.ts';
import { withoutPreamble } from '../../language/reading/preamble.ts';
import type { Reading, Understood } from '../../language/reading/reading.ts';
import { textOf, wordsOf } from '../../language/reading/words.ts';
import { storyWordsOf } from '../../language/story-words.ts';
import { readAnswerToOffer } from '../agreements/answers.ts';
import { serviceOwed } from '../agreements/records.ts';
import { readCompany } from '../company/read-company.ts';
import { readOpenCharge } from '../crime/accuse.ts';
import { readAtHearing } from '../crime/hearing/read-hearing.ts';
import { accountIn, answerTo, openEnquiry } from '../talk/read-account.ts';
import { readChoice } from '../turns/read-choice.ts';
import { readEnglish } from './english.ts';
import { exactCommand, isOwnWording } from './exact.ts';
import { partnerIn, peopleIn } from './hails.ts';
import { readTag, TAG } from './tags.ts';
import { classifier } from './trained.ts';
import { readVerbatim } from './verbatim.ts';
import { openingVeto } from './vetoes.ts';

/** What has been typed so far, for "again", for pronouns, and for answers to a question back. */
export interface Thread {
  last?: Intent;
  /** Those who have been named, the latest first. */
  people?: Id[];
  lastSpokenTo?: Id;
  lastThing?: Id;
  /** An intent that was refused for want of a person, thing or place. */
  unfinished?: Intent;
  /** What the last line was taken to mean, if the player was asked whether it did. */
  proposed?: Understood;
}

const PEOPLE_KEPT = 4;

export function followUp(thread: Thread, intent: Intent, { stage }: View, unfinished: boolean): Thread {
  const named = [intent.target, intent.on, intent.item, intent.topic].flatMap((id) => id ?? []);
  return {
    last: unfinished ? thread.last : intent,
    people: [...new Set([...named.filter((id) => id in stage.cast), ...(thread.people ?? [])])].slice(
      0,
      PEOPLE_KEPT,
    ),
    lastSpokenTo:
      intent.target !== undefined && intent.target in stage.cast ? intent.target : thread.lastSpokenTo,
    lastThing: named.find((id) => id in stage.items) ?? thread.lastThing,
    unfinished: unfinished ? intent : undefined,
  };
}

/** After "Whom?", a bare name finishes the command that lacked it. */
function finish(unfinished: Intent, line: string, scene: Scene): Reading {
  const { verb, target } = unfinished;
  if (verb === 'use' && target) return readEnglish(`${commandFor(unfinished, scene.view)} on ${line}`, scene);
  return readEnglish(`${commandFor(unfinished, scene.view)} ${line}`, scene);
}

/** Turns a typed line, in English or as a tag, into an intent. It is local, and instant. */
export function read(typed: string, view: View, thread: Thread = {}): Reading {
  if (typed.length > MAX_LINE_LENGTH) return { puzzle: 'too-long' };
  const line = clean(typed);
  if (line === '') return { puzzle: 'empty' };
  const ordinary = (): Reading => readOrdinary(line, view, thread);
  return storyWordsOf(view.stage)?.read(line, view, ordinary) ?? ordinary();
}

function readOrdinary(line: string, view: View, thread: Thread): Reading {
  const { people, lastSpokenTo, lastThing, last, proposed, unfinished } = thread;
  const scene: Scene = {
    view,
    lastThing,
    people: peopleIn(view, people),
    addressee: partnerIn(view, lastSpokenTo),
  };
  const verbatim = readVerbatim(line, scene);
  if (verbatim) return verbatim;
  const intent = exactCommand(line, view);
  if (intent) return { intent };
  const tag = TAG.exec(line)?.[1];
  if (tag !== undefined) return readTag(tag, scene);

  if (openingVeto(wordsOf(line))?.puzzle !== 'hypothetical') {
    const pact = readCompany(line, scene) ?? readAnswerToOffer(line, scene);
    if (pact) return { intent: pact, odds: 0.9 };
    const plea = readAtHearing(line, view);
    if (plea) return { intent: plea, odds: plea.verb === 'confess' ? 0.5 : 0.9 };
    const charge = readOpenCharge(line, scene);
    if (charge) return { intent: charge, odds: 0.9 };
    const choice = readChoice(line, view);
    if (choice) return choice;
  }
  const words = wordsOf(line);
  const text = textOf(words);
  if (/^(g|repeat|same again|once more|(i )?((do|try) (it |that )?)?again)$/.test(text))
    return last ? { intent: last } : { puzzle: 'nothing-to-repeat' };
  if (proposed && /^(y|yes|yeah|yep|aye|ok|okay|sure|do it|go on)( ,)?( please| do it)?$/.test(text))
    return { ...proposed, odds: undefined };
  if (proposed && /^(n|no|nope|nah|cancel|never ?mind|stay)( ,)?( thanks)?$/.test(text))
    return { puzzle: 'negated' };

  const names = mentionsIn(words, { view });
  const debtor = serviceOwed(view, firstOf(names, 'person'))?.agreement.with;
  const rest = words.filter(
    (word, index) => word.text !== ',' && !names.some(({ from, to }) => from <= index && index < to),
  );
  if (debtor && /^(ok |right )?(now|go|do it( now)?|your (turn|cue))$/.test(textOf(rest)))
    return { intent: { verb: 'call_in', target: debtor, speech: line } };
  const isFragment =
    strayWords(words, mentionsIn(words, scene)).every((word) => numberIn([word]) || coinsIn([word])) &&
    words.length <= 3 &&
    !/^(i|\?)$/.test(text);
  if (unfinished && isFragment) return finish(unfinished, line, scene);
  const english = readEnglish(line, scene);
  if ('intent' in english && english.intent.terms && isOwnWording(line, english.intent, view))
    return { intent: english.intent };
  return withWayThere(withAccount(english, line, view), view, thread);
}

/** A step that is done already is passed over, and a search of another room begins with going there. */
function withWayThere(reading: Reading, view: View, thread: Thread): Reading {
  if (!('intent' in reading)) return reading;
  const { intent, later } = reading;
  const refusal = refusalOf(view, intent);
  if (refusal?.why === 'already-so' && later !== undefined) return read(later, view, thread);
  const isElsewhere =
    refusal?.why === 'absent' &&
    intent.verb === 'search' &&
    (intent.target ?? '') in view.stage.places &&
    !hasFeature(view.stage, intent.target as Id, 'exit');
  return isElsewhere && later === undefined
    ? { ...reading, intent: { verb: 'move', target: intent.target }, later: commandFor(intent, view) }
    : reading;
}

/** Talk may say something of its speaker. Just after a question, so may a few words that are not plainly a move. */
function withAccount(reading: Reading, line: string, view: View): Reading {
  const intent = 'intent' in reading ? reading.intent : undefined;
  const stated = intent?.verb === 'say' && !intent.claim ? accountIn(intent.speech ?? '') : undefined;
  if (intent && stated) return { ...reading, intent: { ...intent, account: stated, tone: undefined } };
  const { actor, enquiry } = openEnquiry(view) ?? {};
  const words = wordsOf(line);
  const namesSomebody = mentionsIn(words, { view }).some(
    ({ id, sort, to }) =>
      sort === 'person' && ![actor, view.self.id].includes(id) && words[to]?.text !== "'s",
  );
  const isMeantAsMove =
    namesSomebody ||
    intent?.terms ||
    intent?.claim ||
    intent?.verb === 'accept' ||
    intent?.verb === 'decline' ||
    (intent?.verb !== 'say' &&
      (line.includes('*') ||
        (!/^an? /i.test(line) && classifier().isVerb(withoutPreamble(words)[0])) ||
        line.length < 3));
  const account = enquiry && !isMeantAsMove ? (accountIn(line) ?? answerTo(enquiry, line)) : undefined;
  if (!account) return reading;
  const others = intent && intent.verb !== 'say' ? [reading as Understood] : [];
  return {
    intent: { verb: 'say', target: actor, speech: line.replace(/^["“]|["”]$/g, ''), account },
    odds: 1,
    others,
  };
}
