import type { Id } from '../../engine/id.ts';
import { type Intent, MAX_LINE_LENGTH } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import { clean } from '../../language/clean.ts';
import { commandFor } from '../../language/commands.ts';
import { mentionsIn, type Scene } from '../../language/reading/nouns.ts';
import type { Reading } from '../../language/reading/reading.ts';
import { textOf, wordsOf } from '../../language/reading/words.ts';
import { storyWordsOf } from '../../language/story-words.ts';
import { act } from '../declared/act.ts';
import { readEnglish } from './english.ts';
import { readTag, TAG } from './tags.ts';
import { readVerbatim } from './verbatim.ts';

/** What has been typed so far, for "again", for pronouns, and for answers to a question back. */
export interface Thread {
  last?: Intent;
  lastPerson?: Id;
  lastThing?: Id;
  /** An intent that was refused for want of a person, thing or place. */
  unfinished?: Intent;
  /** What the last line was taken to mean, if the player was asked whether it did. */
  proposed?: Intent;
}

export function followUp(thread: Thread, intent: Intent, { stage }: View, unfinished: boolean): Thread {
  const named = [intent.target, intent.on, intent.item, intent.topic].flatMap((id) => id ?? []);
  return {
    last: unfinished ? thread.last : intent,
    lastPerson: named.find((id) => id in stage.cast) ?? thread.lastPerson,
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
  const scene: Scene = { view, lastPerson: thread.lastPerson, lastThing: thread.lastThing };
  const verbatim = readVerbatim(line, scene);
  if (verbatim) return verbatim;
  const declared = act.offers(view).find((intent) => commandFor(intent, view) === line.toLowerCase());
  if (declared) return { intent: declared };
  const tag = TAG.exec(line)?.[1];
  if (tag !== undefined) return readTag(tag, scene);

  const words = wordsOf(line);
  if (/^(g|repeat|same again|once more|(i )?((do|try) (it |that )?)?again)$/.test(textOf(words))) {
    return thread.last ? { intent: thread.last } : { puzzle: 'nothing-to-repeat' };
  }
  if (thread.proposed && /^(y|yes|yeah|yep|aye|ok|okay|sure|do it|go on)$/.test(textOf(words)))
    return { intent: thread.proposed };
  const reading = readEnglish(line, scene);
  const fragment =
    'puzzle' in reading
      ? ['what-with', 'unknown'].includes(reading.puzzle)
      : words.length <= 2 &&
        mentionsIn(words, scene).at(-1)?.to === words.length &&
        mentionsIn(words, scene)[0]?.from === 0;
  return thread.unfinished && fragment ? finish(thread.unfinished, line, scene) : reading;
}
