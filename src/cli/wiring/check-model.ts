import { withDeadline } from '../../minds/deadline.ts';
import { ModelFault } from '../../minds/model/fault.ts';
import type { Model, Tuning } from '../../minds/model/model.ts';
import { readReply } from '../../minds/model/model-reply.ts';
import type { Finding } from '../../ui/lobby/lobby.ts';
import type { Settings } from '../settings/settings.ts';
import { catalogueOf } from './catalogue.ts';
import { connect, lackOf, type ModelPlan, modelPlanOf } from './model-plan.ts';

const GREETING = {
  system: 'You keep an inn.',
  user: 'Greet a guest in five words. Reply in JSON, with "say" (your words).',
  shape: { say: { description: 'your words' } },
};

async function tryModel(
  model: Model,
  tuning: Tuning,
  { provider, baseUrl, deadlineMs }: ModelPlan,
): Promise<Finding> {
  const subject = `${tuning.model ?? 'The usual model'}${baseUrl ? ` at ${baseUrl}` : ''}`;
  const started = performance.now();
  try {
    const { text } = await withDeadline(deadlineMs, new AbortController().signal, (signal) =>
      model({ ...GREETING, ...tuning }, signal),
    );
    if (!readReply(text)?.fields.say) throw new ModelFault('garbled');
    return {
      ok: true,
      text: `${subject} answered in ${((performance.now() - started) / 1000).toFixed(1)} s.`,
    };
  } catch (error) {
    if (!(error instanceof ModelFault)) throw error;
    return { ok: false, text: `${subject} failed. ${error.explain(provider)}` };
  }
}

/** Makes one small call to each model that the settings name. */
export async function checkModel(settings: Settings): Promise<Finding[]> {
  const plan = modelPlanOf(settings);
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
  const model = await connect(plan);
  const names = new Set([
    plan.tuning.model,
    ...catalogueOf(settings.context)
      .personaIds()
      .flatMap((id) => settings.tuningOf(id).model ?? []),
  ]);
  for (const name of names) findings.push(await tryModel(model, { ...plan.tuning, model: name }, plan));
  return findings;
}
