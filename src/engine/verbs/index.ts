import type { VerbId } from '../intent.ts';
import type { Verb } from '../verb.ts';
import { accuse } from './accuse.ts';
import { acrobatics } from './acrobatics.ts';
import { ask } from './ask.ts';
import { attack } from './attack.ts';
import { changeFuture } from './change-future.ts';
import { consult, look } from './consult.ts';
import { deceive } from './deceive.ts';
import { detect } from './detect.ts';
import { distract } from './distract.ts';
import { drop } from './drop.ts';
import { give } from './give.ts';
import { hide } from './hide.ts';
import { insight } from './insight.ts';
import { move } from './move.ts';
import { offered } from './offered.ts';
import { order } from './order.ts';
import { plead } from './plead.ts';
import { readMinds } from './read-minds.ts';
import { say, tell, whisper } from './say.ts';
import { search } from './search.ts';
import { seeFuture } from './see-future.ts';
import { steal } from './steal.ts';
import { take } from './take.ts';
import { unlock } from './unlock.ts';
import { use } from './use.ts';
import { wait } from './wait.ts';

export const VERBS: Record<VerbId, Verb> = {
  look,
  inventory: consult('inventory'),
  who: consult('who'),
  journal: consult('journal'),
  help: consult('help'),
  say,
  whisper,
  ask,
  tell,
  move,
  take,
  drop,
  give,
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
  persuade: plead('persuade'),
  intimidate: plead('intimidate'),
  read_minds: readMinds,
  see_future: seeFuture,
  change_future: changeFuture,
  write: offered,
  propose: offered,
  object: offered,
  agree: offered,
  perform: offered,
};
