import { readFileSync, statSync } from 'node:fs';
import { parseEnv } from 'node:util';

const KEY_NAMES = ['GOOGLE_API_KEY', 'GEMINI_API_KEY', 'OPENAI_API_KEY'] as const;
type KeyName = (typeof KEY_NAMES)[number];

/** The first of these API keys that is set. Keys, and nothing else, may also come from `.env` in the current folder. */
export function apiKey(...names: KeyName[]): string | undefined {
  const hasFile = statSync('.env', { throwIfNoEntry: false })?.isFile();
  const file = hasFile ? (parseEnv(new TextDecoder().decode(readFileSync('.env'))) as NodeJS.ProcessEnv) : {};
  return [process.env, file].flatMap((source) => names.map((name) => source[name]?.trim())).find(Boolean);
}

/** The environment for a child process that has no business with a model. */
export function environmentWithoutKeys(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !KEY_NAMES.includes(name as KeyName)),
  );
}
