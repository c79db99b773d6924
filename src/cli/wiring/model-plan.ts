import type { Model, Tuning } from '../../minds/model/model.ts';
import { type FoundKey, keyFromEnvironment } from '../settings/secrets.ts';
import { SETTINGS } from '../settings/setting-list.ts';
import type { Settings } from '../settings/settings.ts';

const OLLAMA = 'http://127.0.0.1:11434/v1';
const OPENAI = 'https://api.openai.com/v1';
const NEARBY = /^(localhost|\[::1\]|[^.]+\.local|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;
/** Just under the free tiers of Gemini and OpenRouter. */
const CALLS_A_MINUTE = { gemini: 14, openai: 18 };

/** How a model is to be reached, with the environment, the settings and the defaults all reckoned in. */
export interface ModelPlan {
  provider: 'gemini' | 'openai';
  key?: FoundKey;
  baseUrl?: string;
  /** On the player's own hardware: slow, and free of quotas. */
  isLocal: boolean;
  tuning: Tuning;
  callsAMinute: number;
  deadlineMs: number;
}

function fromEnvironment(
  { context }: Settings,
  variable: string,
  name: 'model' | 'base-url',
): string | undefined {
  const text = context.env[variable]?.trim();
  return text ? SETTINGS[name].parse(text, variable) : undefined;
}

/** Undefined for offline minds. */
export function modelPlanOf(settings: Settings): ModelPlan | undefined {
  const { provider } = settings;
  if (provider === 'offline') return undefined;
  const stored = settings.get('key');
  const key =
    keyFromEnvironment(settings.context, provider) ??
    (stored ? { key: stored, source: 'the settings' } : undefined);
  const usualUrl = provider === 'openai' ? (key ? OPENAI : OLLAMA) : undefined;
  const baseUrl =
    fromEnvironment(settings, 'TIPSY_GNOME_BASE_URL', 'base-url') ?? settings.get('base-url') ?? usualUrl;
  const isLocal = provider === 'openai' && NEARBY.test(new URL(baseUrl ?? OPENAI).hostname);
  return {
    provider,
    key,
    baseUrl,
    isLocal,
    tuning: {
      model: fromEnvironment(settings, 'TIPSY_GNOME_MODEL', 'model') ?? settings.get('model'),
      temperature: settings.get('temperature'),
    },
    callsAMinute:
      settings.get('calls-a-minute') ?? (isLocal ? Number.POSITIVE_INFINITY : CALLS_A_MINUTE[provider]),
    deadlineMs: 1000 * (settings.get('deadline') ?? (isLocal ? 60 : 12)),
  };
}

/** What must still be given before a call is worth making. */
export function lackOf({ provider, key, isLocal, tuning }: ModelPlan): string | undefined {
  if (provider === 'gemini' && !key)
    return 'Gemini needs a key. Get a free one at aistudio.google.com/apikey, then give it in Settings, with "tipsy-gnome config set key", or as GOOGLE_API_KEY.';
  // A remote server's first model may be its dearest.
  if (provider === 'openai' && !isLocal && !tuning.model)
    return 'This server needs to be told a model. Name one with "tipsy-gnome config set model NAME".';
  return undefined;
}

/** Only the SDK that is needed is loaded. */
export async function connect({ provider, key, baseUrl }: ModelPlan): Promise<Model> {
  if (provider === 'gemini')
    return (await import('../../protocols/models/gemini.ts')).geminiModel({ key: key?.key ?? '', baseUrl });
  return (await import('../../protocols/models/openai.ts')).openAiModel({
    key: key?.key,
    baseUrl: baseUrl ?? OPENAI,
  });
}
