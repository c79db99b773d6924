import type { Model, Tuning } from '../../minds/model/model.ts';
import { isFullModel } from '../../minds/model/model.ts';
import type { Environment } from '../context.ts';
import { type FoundKey, keyFromEnvironment } from '../settings/secrets.ts';
import { SETTINGS } from '../settings/setting-list.ts';
import type { Settings } from '../settings/settings.ts';
import { honourProxy } from './proxy.ts';

const OLLAMA = 'http://127.0.0.1:11434/v1';
const OPENAI = 'https://api.openai.com/v1';
const NEARBY = /^(localhost|\[::1\]|[^.]+\.local|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;
/** Just under the free tiers of Gemini and OpenRouter. */
const CALLS_A_MINUTE = { gemini: 14, fullGemini: 4, openai: 18 };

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

/** The environment's key is OpenAI's own, so it gives way to one that was stored for another server. */
function keyFor(
  settings: Settings,
  provider: ModelPlan['provider'],
  url: string | undefined,
): FoundKey | undefined {
  const stored = settings.get('key');
  const exported = keyFromEnvironment(settings.context, provider);
  const isForAnother =
    provider === 'openai' &&
    url !== undefined &&
    url === settings.get('base-url') &&
    new URL(url).host !== new URL(OPENAI).host;
  if (stored && (isForAnother || !exported)) return { key: stored, source: 'the settings' };
  return exported && { ...exported, isShadowing: stored !== undefined && stored !== exported.key };
}

/** For somebody who has stored a key, and may think that it is the one in use. */
export function shadowNote({ key }: Pick<ModelPlan, 'key'> = {}): string | undefined {
  return key?.isShadowing
    ? `${key.source} is set, and is used in place of the stored key. Unset it to use that one.`
    : undefined;
}

/** Undefined for offline minds. */
export function modelPlanOf(settings: Settings): ModelPlan | undefined {
  const { provider } = settings;
  if (provider === 'offline') return undefined;
  const namedUrl = fromEnvironment(settings, 'TIPSY_GNOME_BASE_URL', 'base-url') ?? settings.get('base-url');
  const key = keyFor(settings, provider, namedUrl);
  const usualUrl = provider === 'openai' ? (key ? OPENAI : OLLAMA) : undefined;
  const baseUrl = namedUrl ?? usualUrl;
  const model = fromEnvironment(settings, 'TIPSY_GNOME_MODEL', 'model') ?? settings.get('model');
  const usualPace =
    provider === 'gemini' && isFullModel(model) ? CALLS_A_MINUTE.fullGemini : CALLS_A_MINUTE[provider];
  const isLocal = provider === 'openai' && NEARBY.test(new URL(baseUrl ?? OPENAI).hostname);
  return {
    provider,
    key,
    baseUrl,
    isLocal,
    tuning: {
      model,
      temperature: settings.get('temperature'),
    },
    callsAMinute: settings.get('calls-a-minute') ?? (isLocal ? Number.POSITIVE_INFINITY : usualPace),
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
export async function connect({ provider, key, baseUrl }: ModelPlan, env: Environment): Promise<Model> {
  await honourProxy(env);
  if (provider === 'gemini')
    return (await import('../../protocols/models/gemini.ts')).geminiModel({ key: key?.key ?? '', baseUrl });
  return (await import('../../protocols/models/openai.ts')).openAiModel({
    key: key?.key,
    baseUrl: baseUrl ?? OPENAI,
  });
}
