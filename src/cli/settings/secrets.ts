import { readFileSync, statSync } from 'node:fs';
import { parseEnv } from 'node:util';
import type { Context, Environment } from '../context.ts';

const KEY_NAMES = { gemini: ['GOOGLE_API_KEY', 'GEMINI_API_KEY'], openai: ['OPENAI_API_KEY'] };

export interface FoundKey {
  key: string;
  /** Where it came from, for somebody who has to change it. */
  source: string;
  /** Whether it is used in place of a different one that is stored. */
  isShadowing?: boolean;
}

function envFile(context: Context): Buffer {
  const path = context.path('.env');
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : Buffer.alloc(0);
}

/** PowerShell's `>` writes UTF-16, in which no key is found. */
export function envFileTrouble(context: Context): string | undefined {
  return envFile(context).includes(0)
    ? `${context.path('.env')} is not UTF-8 text, so no key was read from it. Save it again as UTF-8.`
    : undefined;
}

/** Keys, and nothing else, may also come from `.env` in the current folder. */
export function keyFromEnvironment(context: Context, provider: keyof typeof KEY_NAMES): FoundKey | undefined {
  const file = parseEnv(new TextDecoder().decode(envFile(context))) as NodeJS.ProcessEnv;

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
