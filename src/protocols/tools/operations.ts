import * as z from 'zod';
import { MAX_LINE_LENGTH } from '../../engine/intent.ts';
import { sayLine } from '../../rules/reading/verbatim.ts';

/** Short of the minute that most MCP hosts give a call. */
const LONGEST_WAIT_SECONDS = 50;
/** Leaves room in a line for the verb and a name. */
const LONGEST_SPEECH = MAX_LINE_LENGTH - 100;

/** Something that a seat can do. Each is a way of writing a line that a player might type. */
export interface Operation<Input = never> {
  description: string;
  input: z.ZodObject & z.ZodType<Input>;
  line(input: Input): string;
  /** Whether it changes nothing. */
  isGlance?: boolean;
  /** Whether its answer lists the moves that matter now. */
  suggests?: boolean;
  /** For how many seconds to wait for news first. */
  patience?(input: Input): number | undefined;
}

function operation<Input>(described: Operation<Input>): Operation {
  return described as unknown as Operation;
}

const name = (about: string): z.ZodString => z.string().trim().min(1).max(60).describe(about);

export const commandSchema = z
  .string()
  .trim()
  .min(1, 'there is no command')
  .max(MAX_LINE_LENGTH, `a command may have at most ${MAX_LINE_LENGTH} characters`);

export const speechSchema = z
  .string()
  .trim()
  .min(1, 'there is nothing to say')
  .max(LONGEST_SPEECH, `speech may have at most ${LONGEST_SPEECH} characters`);

export const OPERATIONS: Record<string, Operation> = {
  look: operation({
    description:
      'Look around, or at somebody or something, and catch up on what has happened. Takes no time. Start here.',
    input: z.object({
      target: name('A person, item or place.').optional(),
      wait: z
        .number()
        .min(0)
        .max(LONGEST_WAIT_SECONDS)
        .optional()
        .describe('Seconds to wait first, should nothing have happened yet.'),
    }),
    line: ({ target }) => (target ? `look at ${target}` : 'look'),
    patience: ({ wait }) => wait,
    isGlance: true,
    suggests: true,
  }),
  move: operation({
    description: 'Go to another place. Takes the round. An exit leads out of the story for good.',
    input: z.object({ to: name('A place, by the name that look or a listed move gives it.') }),
    line: ({ to }) => `go to ${to}`,
    suggests: true,
  }),
  say: operation({
    description:
      'Speak aloud to the room or to somebody in it, or whisper to somebody beside you. Whispers can be overheard.',
    input: z
      .object({
        text: speechSchema,
        to: name('Whom you address.').optional(),
        whisper: z.boolean().optional(),
      })
      .refine(({ to, whisper }) => to || !whisper, { path: ['to'], message: 'a whisper needs a listener' }),
    line: ({ text, to, whisper }) => sayLine(text, to, whisper),
  }),
  take: operation({
    description: 'Pick up an item that is lying in reach. Takes the round.',
    input: z.object({ item: name('By its name.') }),
    line: ({ item }) => `take ${item}`,
    suggests: true,
  }),
  drop: operation({
    description: 'Put down an item that you carry. Takes the round.',
    input: z.object({ item: name('By its name.') }),
    line: ({ item }) => `drop ${item}`,
    suggests: true,
  }),
  inventory: operation({
    description: 'What you carry, your coins and your skills. Takes no time.',
    input: z.object({}),
    line: () => 'inventory',
    isGlance: true,
  }),
  who: operation({
    description: 'Who is in sight, and where you last knew the others to be. Takes no time.',
    input: z.object({}),
    line: () => 'who',
    isGlance: true,
  }),
  act: operation({
    description:
      'Any command, in plain English: "ask NAME about …", "distract NAME", "search the room", "see the future", "wait", "journal". "help" gives examples from this story.',
    input: z.object({ command: commandSchema }),
    line: ({ command }) => command,
    suggests: true,
  }),
};
