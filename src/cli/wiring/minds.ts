import { memoised } from '../../engine/cached.ts';
import type { Lighting } from '../../match/agents/spotlight.ts';
import type { Mind, Usage } from '../../minds/mind.ts';
import { metered, pacer, queued } from '../../minds/model/limits.ts';
import type { Model } from '../../minds/model/model.ts';
import { modelMind } from '../../minds/model/model-mind.ts';
import { recovering } from '../../minds/model/recovery.ts';
import { offlineMind } from '../../minds/offline/offline-mind.ts';
import type { Tool } from '../../minds/tool.ts';
import type { Persona } from '../../stories/character.ts';
import { envFileTrouble } from '../settings/secrets.ts';
import type { Settings } from '../settings/settings.ts';
import { connect, lackOf, type ModelPlan, modelPlanOf, shadowNote } from './model-plan.ts';

const CALLS_A_NIGHT = 200;
const OFFLINE_DEADLINE_MS = 12_000;
const GRACE_MS = 2000;

/** The minds for one night. */
export interface Minds {
  mindFor(persona: Persona, tools?: () => Tool[]): Mind;
  /** For outside callers, with a cap of their own. */
  guestMindFor(persona: Persona): Mind;
  lighting: Lighting;
  deadlineMs: number;
  usage?: Usage;
  /** Why the minds are offline, when a model was wanted. */
  notice?: string;
  close(): void;
}

export const OFFLINE_MINDS: Minds = {
  mindFor: offlineMind,
  guestMindFor: offlineMind,
  lighting: 0,
  deadlineMs: OFFLINE_DEADLINE_MS,
  close() {},
};

/** A quota does not start afresh with each night. */
const pacerFor = memoised((callsAMinute: number) => pacer(callsAMinute));

async function modelMinds(plan: ModelPlan, settings: Settings): Promise<Minds> {
  const { provider, deadlineMs, isLocal } = plan;
  const transport = await connect(plan, settings.context.env);
  const shared: Model = isLocal ? queued(transport) : transport;
  const wanted = settings.get('prompt') ?? 'auto';
  const size = wanted === 'auto' ? (isLocal ? 'small' : 'full') : wanted;
  const closing = new AbortController();
  const freshUsage = (): Usage => ({
    calls: 0,
    tokens: 0,
    cap: settings.get('calls-a-night') ?? CALLS_A_NIGHT,
  });

  function castOn(usage: Usage): Minds['mindFor'] {
    const model = recovering(pacerFor(plan.callsAMinute)(metered(shared, usage)), {
      deadlineMs,
      closed: closing.signal,
    });
    return (persona, tools) => {
      const own = settings.tuningOf(persona.id);
      const tuning = {
        model: own.model ?? plan.tuning.model,
        temperature: own.temperature ?? plan.tuning.temperature ?? persona.temperature,
      };
      return modelMind(persona, {
        provider,
        model,
        tuning,
        deadlineMs,
        tools,
        size,
        keyNote: shadowNote(plan),
      });
    };
  }

  const usage = freshUsage();
  return {
    mindFor: castOn(usage),
    guestMindFor: castOn(freshUsage()),
    lighting: settings.get('cast') === 'everyone' ? 'everyone' : isLocal ? 1 : 2,
    deadlineMs,
    usage,
    close: () => closing.abort(),
  };
}

export async function chooseMinds(settings: Settings, forceOffline: boolean): Promise<Minds> {
  const plan = forceOffline ? undefined : modelPlanOf(settings);
  // Outside agents are still waited for.
  const seconds = settings.get('deadline');
  const standIns = { ...OFFLINE_MINDS, deadlineMs: seconds ? 1000 * seconds : OFFLINE_DEADLINE_MS };
  const unread = forceOffline || plan?.key ? undefined : envFileTrouble(settings.context);
  if (!plan) return { ...standIns, notice: unread };
  const missing = lackOf(plan);
  if (!missing) return { ...(await modelMinds(plan, settings)), notice: unread };
  const lack = unread ?? missing;
  // Half-made settings must not lock a player out, but a script that names a provider should hear of it.
  if (settings.context.env.TIPSY_GNOME_PROVIDER) throw new Error(`${lack} Or play with --offline.`);
  return { ...standIns, notice: `${lack} Offline minds are standing in.` };
}

/** Leaves time for an agent whose model has run out its deadline to answer offline instead. */
export function castDeadlineMs({ deadlineMs }: Minds): number {
  return deadlineMs + GRACE_MS;
}
