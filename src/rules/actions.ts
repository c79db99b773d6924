import * as z from 'zod';
import type { VerbId } from '../engine/intent.ts';
import { accept, decline } from './agreements/answers.ts';
import { bargain } from './agreements/bargain.ts';
import { callIn } from './agreements/call-in.ts';
import { repay } from './agreements/repay.ts';
import { help, inventory, journal, who } from './common/consult.ts';
import { gesture } from './common/gesture.ts';
import { look } from './common/look.ts';
import { offered } from './common/offered.ts';
import { wait } from './common/wait.ts';
import { assist } from './company/assist.ts';
import { accuse } from './crime/accuse.ts';
import { attack } from './crime/attack.ts';
import { callWitness, challengeWitness, confess, speakFor } from './crime/hearing/moves.ts';
import { steal } from './crime/steal.ts';
import { unlock } from './crime/unlock.ts';
import { act } from './declared/act.ts';
import { improvise } from './declared/improvise.ts';
import { changeFuture } from './foresight/change-future.ts';
import { readMinds } from './foresight/read-minds.ts';
import { seeFuture } from './foresight/see-future.ts';
import { undo } from './foresight/undo.ts';
import { drop } from './items/drop.ts';
import { give } from './items/give.ts';
import { order } from './items/order.ts';
import { search } from './items/search.ts';
import { show } from './items/show.ts';
import { take } from './items/take.ts';
import { use } from './items/use.ts';
import { acrobatics } from './movement/acrobatics.ts';
import { move } from './movement/move.ts';
import { detect } from './stealth/detect.ts';
import { distract } from './stealth/distract.ts';
import { hide } from './stealth/hide.ts';
import { ask } from './talk/ask.ts';
import { deceive } from './talk/deceive.ts';
import { insight } from './talk/insight.ts';
import { intimidate } from './talk/intimidate.ts';
import { persuade } from './talk/persuade.ts';
import { retry } from './talk/retry.ts';
import { say, tell, whisper } from './talk/say.ts';
import { choose } from './turns/choose.ts';

/** Every built-in action, in the order in which moves are listed. */
export const ACTIONS = {
  look,
  inventory,
  who,
  journal,
  help,
  say,
  whisper,
  ask,
  tell,
  move,
  take,
  drop,
  give,
  show,
  use,
  order,
  wait,
  steal,
  hide,
  unlock,
  distract,
  acrobatics,
  attack,
  detect,
  search,
  insight,
  accuse,
  deceive,
  persuade,
  intimidate,
  bargain,
  accept,
  decline,
  call_in: callIn,
  repay,
  assist,
  choose,
  call_witness: callWitness,
  challenge: challengeWitness,
  speak_for: speakFor,
  confess,
  read_minds: readMinds,
  see_future: seeFuture,
  change_future: changeFuture,
  act,
  improvise,
  gesture,
  undo,
  retry,
  write: offered('write', '[write]'),
  propose: offered('propose', '[make] a proposal'),
  object: offered('object', '[object]'),
  agree: offered('agree', '[agree]'),
  perform: offered('perform', '[perform]'),
};

declare module '../engine/intent.ts' {
  interface Verbs extends Record<keyof typeof ACTIONS, true> {}
}

export const VERB_IDS = Object.keys(ACTIONS) as VerbId[];

export const verbSchema = z.enum(VERB_IDS);
