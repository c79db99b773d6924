import { readFileSync, statSync } from 'node:fs';
import { parseEnv } from 'node:util';
import type { Context, Environment } from '../context.ts';

const KEY_NAMES = { gemini: ['GOOGLE_API_KEY', 'GEMINI_API_KEY'], openai: ['OPENAI_API_KEY'] };

export interface FoundKey {
  key: string;
  /** Where it came from, for somebody who has to change it. */
  source: string;
}

/** Keys, and nothing else, may also come from `.env` in the current folder. */
export function keyFromEnvironment(context: Context, provider: keyof typeof KEY_NAMES): FoundKey | undefined {
  const path = context.path('.env');
  const hasFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  const file = hasFile ? (parseEnv(new TextDecoder().decode(readFileSync(path))) as NodeJS.ProcessEnv) : {};
  return [context.env, file]
    .flatMap((values) =>
      KEY_NAMES[provider].map((name) => ({
        key: values[name]?.trim() ?? '',
        source: values === file ? `${name} in .env` : name,
      })),
    )
    .find(({ key }) => key);
}

/** The environment for a child process that has no business with a model. */
export function environmentWithoutKeys(env: Environment): NodeJS.ProcessEnv {
  const names = Object.values(KEY_NAMES).flat();
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));
}
