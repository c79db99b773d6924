import { readFileSync, statSync } from 'node:fs';
import { parseEnv } from 'node:util';

const KEY_NAMES = { gemini: ['GOOGLE_API_KEY', 'GEMINI_API_KEY'], openai: ['OPENAI_API_KEY'] };

export interface FoundKey {
  key: string;
  /** Where it came from, for somebody who has to change it. */
  source: string;
}

/** Keys, and nothing else, may also come from `.env` in the current folder. */
export function keyFromEnvironment(provider: keyof typeof KEY_NAMES): FoundKey | undefined {
  const hasFile = statSync('.env', { throwIfNoEntry: false })?.isFile();
  const file = hasFile ? (parseEnv(new TextDecoder().decode(readFileSync('.env'))) as NodeJS.ProcessEnv) : {};
  return [process.env, file]
    .flatMap((values) =>
      KEY_NAMES[provider].map((name) => ({
        key: values[name]?.trim() ?? '',
        source: values === file ? `${name} in .env` : name,
      })),
    )
    .find(({ key }) => key);
}

/** The environment for a child process that has no business with a model. */
export function environmentWithoutKeys(): NodeJS.ProcessEnv {
  const names = Object.values(KEY_NAMES).flat();
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !names.includes(name)));
}
