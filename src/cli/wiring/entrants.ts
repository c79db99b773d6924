import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { literal, shortened } from '../../language/naming.ts';
import type { AgentProfile } from '../../match/agents/agent-profile.ts';
import { TRIAL_BOTS, type TrialBotName } from '../../match/trials/bots/index.ts';
import { type Entrant, type Observation, observationText, toldText } from '../../match/trials/observation.ts';
import { actionIn } from '../../match/trials/run.ts';
import { timedOut, withDeadline } from '../../minds/deadline.ts';
import { ModelFault } from '../../minds/model/fault.ts';
import { readReply } from '../../minds/model/model-reply.ts';
import { Connection } from '../../protocols/a2a/connection.ts';
import { AgentFault, waryFetch } from '../../protocols/a2a/wary-fetch.ts';
import { present } from '../../stories/trials/errand.ts';
import type { Context } from '../context.ts';
import { UsageError } from '../errors.ts';
import { connect, lackOf, type ModelPlan, modelPlanOf, shadowNote } from './model-plan.ts';
import { findAgents } from './remotes.ts';

const STEP_SECONDS = 60;
const LONGEST_COMPLAINT = 200;
const BRIEF = 'You are running an errand in a text game, one command at a time.';
const SHAPE = {
  reason: { description: 'one short sentence, which nobody hears' },
  command: { description: 'the one command that you give' },
};

export interface EntrantFlags {
  bot?: TrialBotName;
  agent?: string;
  adapter?: string;
  allowOrigin?: string[];
  json?: boolean;
}

/** Makes an entrant with no memory of any other run. */
export type Entrants = (seed: number) => Entrant;

function inTime(who: string, ms: number, ask: (signal: AbortSignal) => Promise<string>): Promise<string> {
  return withDeadline(ms, new AbortController().signal, (signal) =>
    ask(signal).catch((error: Error) => {
      const cause = error instanceof AgentFault && error.cause ? ` (${error.cause})` : '';
      const why = timedOut(signal) ? `it did not answer within ${ms / 1000} s` : error.message + cause;
      throw new Error(`${who}: ${why.replace(/\.$/, '')}.`);
    }),
  );
}

function agentEntry({ name, endpoint }: AgentProfile, stepMs: number): Entrants {
  return () => {
    const connection = new Connection(name, endpoint, {});
    return (observation) => {
      const text = `${observation.step === 1 ? `${BRIEF}\n` : ''}${observationText(observation)}\nAll that you write is said aloud, unless it is inside <think></think>. End your reply with one command, alone on its line.`;
      return inTime(name, stepMs, (signal) => connection.converse(text, signal));
    };
  };
}

async function askAdapter(url: string, observation: Observation, signal: AbortSignal): Promise<string> {
  const body = JSON.stringify({ ...observation, text: observationText(observation) });
  const response = await waryFetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
    signal,
  });
  if (!response.ok) {
    const cause = shortened(literal(await response.text()), LONGEST_COMPLAINT);
    throw new AgentFault(`it answered with HTTP ${response.status}${cause && ` (${cause})`}`);
  }
  const json = await response
    .json()
    .catch((error) => (error instanceof AgentFault ? Promise.reject(error) : undefined));
  const { data } = z.object({ action: z.string() }).safeParse(json);
  if (!data) throw new AgentFault('its answer was not JSON of the form {"action": "…"}');
  return data.action;
}

async function modelEntry(context: Context, plan: ModelPlan): Promise<Entrants> {
  const model = await connect(plan, context.env);
  let nextCallAt = 0;
  async function ask(user: string, signal: AbortSignal): Promise<string> {
    const { text } = await model({ ...plan.tuning, system: BRIEF, user, shape: SHAPE }, signal).catch(
      (error) => {
        throw error instanceof ModelFault ? new Error(error.explain(plan.provider, shadowNote(plan))) : error;
      },
    );
    const { reason, say, command } = readReply(text)?.fields ?? {};
    return present(!!reason && `<think>${reason}</think>`, say, command).join('\n');
  }
  return () => {
    const story: string[] = [];
    return async (observation) => {
      await sleep(Math.max(0, nextCallAt - Date.now()));
      nextCallAt = Date.now() + 60_000 / plan.callsAMinute;
      const user = [
        ...story,
        observationText(observation),
        'Reply in JSON, with "reason" (one short sentence) and "command".',
      ].join('\n');
      const reply = await inTime('The model', plan.deadlineMs, (signal) => ask(user, signal));
      story.push(...observation.lines.map(toldText), `> ${actionIn(reply)}`);
      return reply;
    };
  };
}

export async function entrantsFor(
  context: Context,
  { bot, agent, adapter, allowOrigin = [], json }: EntrantFlags,
): Promise<{ entry: Entrants; agent?: string }> {
  if (bot) return { entry: TRIAL_BOTS[bot] };
  const settings = context.settings;
  const stepMs = 1000 * Math.max(STEP_SECONDS, settings.get('deadline') ?? 0);
  if (adapter)
    return {
      entry: () => (observation) =>
        inTime('The adapter', stepMs, (signal) => askAdapter(adapter, observation, signal)),
    };
  const [profile] = agent ? await findAgents(context, [agent], allowOrigin, context.canAsk && !json) : [];
  if (profile) return { entry: agentEntry(profile, stepMs), agent: profile.name };
  const plan = modelPlanOf(settings);
  if (!plan)
    throw new UsageError(
      'Nobody is on trial. Give --bot, --agent or --adapter, or set up a model. To play it yourself, use "tipsy-gnome play" and its id.',
    );
  const lack = lackOf(plan);
  if (lack) throw new Error(lack);
  return { entry: await modelEntry(context, plan) };
}
