import { clean } from '../../language/clean.ts';
import { LONGEST_NAME } from '../../ui/lobby/lobby.ts';
import { oneOf, UsageError } from '../errors.ts';

export const PROVIDERS = ['gemini', 'openai', 'offline'] as const;
export type Provider = (typeof PROVIDERS)[number];

export interface Setting<Value = string | number> {
  about: string;
  /** Throws a message that says what it takes. */
  parse(text: string, name: string): Value;
  choices?: readonly string[];
  /** Kept apart for each provider, so that one's key is never sent to another's address. */
  perProvider?: boolean;
}

function choice<Choice extends string>(about: string, ...choices: readonly Choice[]): Setting<Choice> {
  return { about, choices, parse: (text, name) => oneOf(name, text, choices) };
}

function number(about: string, least: number, most: number): Setting<number> {
  return {
    about,
    parse(text, name) {
      if (/^\d+(\.\d+)?$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
      throw new UsageError(`${name} must be a number from ${least} to ${most}.`);
    },
  };
}

function words(about: string, shape: RegExp, wanted: string): Setting<string> {
  return {
    about,
    parse(text, name) {
      if (shape.test(text) && clean(text) === text) return text;
      throw new UsageError(`${name} must be ${wanted}.`);
    },
  };
}

const address: Setting<string> = {
  about: "The server's address, such as http://127.0.0.1:11434/v1 for Ollama",
  parse(text, name) {
    const url = URL.parse(text);
    if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search)
      return url.href.replace(/\/+$/, '');
    throw new UsageError(
      `${name} must be an address that begins with http:// or https://, with no key in it.`,
    );
  },
};

const playerName: Setting<string> = {
  about: 'What you are usually called',
  parse(text, name) {
    if (clean(text).length <= LONGEST_NAME) return clean(text);
    throw new UsageError(`${name} must be at most ${LONGEST_NAME} characters.`);
  },
};

function perProvider<Value>(setting: Setting<Value>): Setting<Value> {
  return { ...setting, perProvider: true };
}

/** Those that can also be set for one character, as `bob.model`. */
export const TUNING = {
  model: perProvider(
    words(
      "The model's name. Unset, Gemini's free one, or whichever a local server has",
      /^[\w./:@+-]{1,200}$/,
      "a model's name, with no spaces",
    ),
  ),
  temperature: perProvider(number('How freely it writes, from 0 to 2. Some models ignore it', 0, 2)),
};

/** Everything that `config` and the settings screen can change. The first of a setting's choices is its default. */
export const SETTINGS = {
  provider: choice(
    'Who plays the cast: Gemini, any OpenAI-compatible server, or the built-in minds',
    ...PROVIDERS,
  ),
  key: perProvider(
    words(
      'The API key. Gemini gives free ones at aistudio.google.com/apikey',
      /^[!-~]{1,400}$/,
      'one word of plain ASCII',
    ),
  ),
  model: TUNING.model,
  'base-url': perProvider(address),
  temperature: TUNING.temperature,
  cast: choice(
    'Who uses the model: those in the spotlight, or everyone, at three times the calls',
    'spotlight',
    'everyone',
  ),
  prompt: perProvider(
    choice(
      'How much a model is told, and may say. With auto, a local one gets the small prompt',
      'auto',
      'full',
      'small',
    ),
  ),
  'calls-a-night': number('The most calls that one night may make. Unset, 200', 0, 100_000),
  'calls-a-minute': perProvider(
    number('The rate limit to stay under. Unset, 14 for Gemini, 18 elsewhere, none if local', 1, 100_000),
  ),
  deadline: perProvider(number('Seconds to wait for a reply. Unset, 12, or 60 for a local model', 0.1, 600)),
  motion: choice('Whether the dice are seen to tumble', 'full', 'reduced'),
  hints: choice(
    'Whether hints are given. Each is given once, and changing this starts them again',
    'on',
    'off',
  ),
  name: playerName,
};

export type SettingName = keyof typeof SETTINGS;
export type ValueOf<Name extends SettingName> = ReturnType<(typeof SETTINGS)[Name]['parse']>;
