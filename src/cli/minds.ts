import type { Mind } from '../minds/mind.ts';
import { offlineMind } from '../minds/offline-mind.ts';
import type { Persona } from '../stories/character.ts';
import { oneOf } from './errors.ts';
import { apiKey } from './secrets.ts';

const DEADLINE_MS = 12_000;

export interface Minds {
  mindFor(persona: Persona): Mind;
  deadlineMs: number;
}

export async function chooseMinds(offline: boolean): Promise<Minds> {
  const { TIPSY_GNOME_PROVIDER, TIPSY_GNOME_MODEL, TIPSY_GNOME_BASE_URL } = process.env;
  const key = apiKey('GOOGLE_API_KEY', 'GEMINI_API_KEY');
  const provider = offline
    ? 'offline'
    : oneOf('provider', TIPSY_GNOME_PROVIDER || (key ? 'gemini' : 'offline'), ['gemini', 'offline']);
  if (provider === 'offline') return { mindFor: ({ voice }) => offlineMind(voice), deadlineMs: DEADLINE_MS };
  if (!key) throw new Error('The gemini provider needs a key. Set GOOGLE_API_KEY, or play with --offline.');
  const [{ geminiModel }, { modelMind }] = await Promise.all([
    import('../llm/gemini.ts'),
    import('../llm/model-mind.ts'),
  ]);
  const model = geminiModel({
    key,
    model: TIPSY_GNOME_MODEL || undefined,
    baseUrl: TIPSY_GNOME_BASE_URL || undefined,
  });
  return { mindFor: (persona) => modelMind(persona, model, DEADLINE_MS), deadlineMs: DEADLINE_MS };
}
