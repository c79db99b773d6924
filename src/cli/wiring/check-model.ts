import { listOf } from '../../language/template.ts';
import { withDeadline } from '../../minds/deadline.ts';
import { ModelFault } from '../../minds/model/fault.ts';
import type { Completion, Model, ModelRequest, Tuning } from '../../minds/model/model.ts';
import { readReply } from '../../minds/model/model-reply.ts';
import type { Finding } from '../../ui/lobby/lobby.ts';
import { envFileTrouble } from '../settings/secrets.ts';
import type { Settings } from '../settings/settings.ts';
import { catalogueOf } from './catalogue.ts';
import { connect, lackOf, type ModelPlan, modelPlanOf, shadowNote } from './model-plan.ts';

const GREETING = {
  system: 'You keep an inn.',
  user: 'Greet a guest in five words. Reply in JSON, with "say" (your words).',
  shape: { say: { description: 'your words' } },
  temperature: 0,
};
const CLOCK = {
  name: 'clock',
  description: 'Tells the time.',
  parameters: { type: 'object', properties: {} },
};

async function tryModel(model: Model, tuning: Tuning, plan: ModelPlan): Promise<Finding> {
  const { provider, baseUrl, deadlineMs } = plan;
  const ask = (request: ModelRequest): Promise<Completion> =>
    withDeadline(deadlineMs, new AbortController().signal, (signal) => model(request, signal));
  const subject = `${tuning.model ?? 'The usual model'}${baseUrl ? ` at ${baseUrl}` : ''}`;
  const started = performance.now();
  try {
    const request = {
      ...GREETING,
      model: tuning.model,
      temperature: tuning.temperature ?? GREETING.temperature,
    };
    if (!readReply((await ask(request)).text)?.fields.say) throw new ModelFault('garbled');
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    const { without = [] } = await ask({ ...request, tools: { offered: [CLOCK], rounds: [], spent: false } });
    const refused = without.length > 0 ? ` It refuses ${listOf(without)}, and play does without.` : '';
    return { ok: true, text: `${subject} answered in ${seconds} s.${refused}` };
  } catch (error) {
    if (!(error instanceof ModelFault)) throw error;
    return { ok: false, text: `${subject} failed. ${error.explain(provider, shadowNote(plan))}` };
  }
}

/** Calls each model that the settings name as play would, with a schema and then with a tool. */
export async function checkModel(settings: Settings): Promise<Finding[]> {
  const plan = modelPlanOf(settings);
  const unread = !plan?.key && envFileTrouble(settings.context);
  if (unread && !plan?.isLocal) return [{ ok: false, text: unread }];
  if (!plan) {
    const ways =
      'For Gemini, set key to a free one from aistudio.google.com/apikey. For a local model, set provider to openai.';
    return [{ ok: true, text: `Offline minds play the cast, and need nothing. ${ways}` }];
  }
  const lack = lackOf(plan);
  if (lack) return [{ ok: false, text: lack }];
  const findings = [
    {
      ok: true,
      text: `The provider is ${plan.provider}, with ${plan.key ? `the key from ${plan.key.source}` : 'no key'}.`,
    },
  ];
  const model = await connect(plan, settings.context.env);
  const names = new Set([
    plan.tuning.model,
    ...catalogueOf(settings.context)
      .personaIds()
      .flatMap((id) => settings.tuningOf(id).model ?? []),
  ]);
  for (const name of names) findings.push(await tryModel(model, { ...plan.tuning, model: name }, plan));
  return findings;
}
