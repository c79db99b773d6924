import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../cli/context.ts';
import type { Lighting } from '../match/agents/spotlight.ts';
import type { Session } from '../match/solo/session.ts';
import { modelMind } from '../minds/model/model-mind.ts';
import type { PromptSize } from '../minds/model/speech.ts';
import { geminiModel } from '../protocols/models/gemini.ts';
import type { Night } from '../stories/night.ts';
import type { ModelServer, Wire } from './model-server.ts';
import { sessionOf } from './nights.ts';
import { environment } from './processes.ts';

export const KEY = 'not-a-real-key-5f3a';

/** A session whose minds call a test's own server through the real SDK. */
export function modelSession(
  night: Night,
  { url }: ModelServer,
  lighting: Lighting = 2,
  size: PromptSize = 'small',
): Session {
  const options = {
    provider: 'gemini',
    model: geminiModel({ key: KEY, baseUrl: url }),
    tuning: {},
    size,
    deadlineMs: 10_000,
  };
  return sessionOf(night, (persona) => modelMind(persona, options), lighting);
}

/** Points the real binary at a test's own server. A test plays faster than any rate limit would allow. */
export function modelEnvironment(
  wire: Wire,
  url: string,
  forProvider: object = {},
  general: object = {},
): Environment {
  const env = environment({
    TIPSY_GNOME_PROVIDER: wire,
    TIPSY_GNOME_BASE_URL: url,
    [wire === 'gemini' ? 'GOOGLE_API_KEY' : 'OPENAI_API_KEY']: KEY,
  });
  const settings = { ...general, [wire]: { 'calls-a-minute': 10_000, ...forProvider } };
  writeFileSync(join(env.TIPSY_GNOME_HOME ?? '', 'config.json'), JSON.stringify(settings));
  return env;
}
