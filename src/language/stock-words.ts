import type { Stage } from '../engine/stage.ts';

/** What is said of any story, until its setting has something better. A list of several is several lines. */
export const STOCK_WORDS = {
  premise: ['a story of swords and sorcery'],
  narrator: [
    'You are the narrator of {premise}. You are wry, warm and brief, and tell only what anybody there could see.',
  ],
  'narrator.name': ['Narrator'],
  'plea.desist': ['give it up'],
  'guests.arrive': ['You are not the last to arrive.'],
  'guest.entrance': ['{who} arrives.'],
  'guests.follow': ['After that there is {who}.'],
  rewind: ['The clock runs backwards, and it is {clock} again.'],
  'label.din': ['[bang] {target}'],
  'vision.empty': ['Nothing. The rest of it passes quietly.'],
  'example.claim': ['who has done what'],
  'example.fates': ['somebody giving a thing to somebody, going somewhere or confessing'],
  'example.leave': ['leave'],
  withheld: ['That has no part in this story.'],
  'help.rules': [
    'A move takes {round}, and everyone else moves too. Looking is free, and so are three lines of talk a round.',
    'People know only what they saw or were told, and act on it whether it is true or not.',
  ],
  'help.examples': [
    'ask NAME about … · "Hello there!" · tell NAME that …',
    'go to PLACE · search the room · watch NAME · size up NAME · hide',
    'look · inventory · who · journal · again · wait',
  ],
} satisfies Record<string, string[]>;

export function stockLines({ words }: Stage, key: keyof typeof STOCK_WORDS): string[] {
  return words?.[key] ?? STOCK_WORDS[key];
}

export function stockText(stage: Stage, key: keyof typeof STOCK_WORDS): string {
  return stockLines(stage, key).join(' ');
}
