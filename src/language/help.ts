import type { View } from '../engine/view.ts';
import type { Line } from './line.ts';
import { tellingOf } from './tales/index.ts';

const HELP: Line[] = [
  { text: 'How to play', tone: 'heading' },
  {
    text: 'A move takes ten minutes, and everyone else moves too. Looking is free, and so are three lines of talk a round.',
  },
  {
    text: 'Preparation is the game. A distraction, the dark, the key, a drink or a secret each change the odds.',
  },
  {
    text: 'People know only what they saw or were told. At midnight the captain judges by what she has heard, true or not.',
  },
  {
    text: 'Each regular is an agent. "Offline" in the roster is the built-in mind, which needs no key; Settings can hand them to a model.',
  },
  { text: 'Things to type', tone: 'heading' },
  { text: 'ask bob about the gem · "Lovely evening!" · tell bob that homie took the gem', tone: 'aside' },
  { text: 'go to the cellar · search the room · watch homie · size up bob · hide', tone: 'aside' },
  { text: 'distract bob · pick the lock · steal the gem · persuade homie to give up', tone: 'aside' },
  { text: "read homie's mind · see the future · change the future: Homie leaves", tone: 'aside' },
  { text: 'look · inventory · who · journal · again · wait until eleven', tone: 'aside' },
];

const AT_A_TABLE: Line[] = [
  { text: 'At a shared table', tone: 'heading' },
  {
    text: 'Talk is heard at once, and there is no limit to it. A move waits until everybody has chosen one, or the timer runs out.',
  },
  {
    text: 'Each player has a goal of their own. If you leave, you doze in your chair, and are told what you missed.',
  },
  { text: 'say hello, all · say to NAME … · whisper NAME … · tell NAME that …', tone: 'aside' },
];

export function helpFor(view: View): Line[] {
  return tellingOf(view.stage)?.help(view) ?? (view.stage.shared ? [...AT_A_TABLE, ...HELP] : HELP);
}
