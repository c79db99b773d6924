import { expect, onTestFinished, test } from 'vitest';
import { readReply } from '../../minds/model/model-reply.ts';
import { withTools } from '../../minds/model/tool-loop.ts';
import { refuse, serveModel, streamCall, streamEvent } from '../../testing/model-server.ts';
import { seeds } from '../../testing/nights.ts';
import { geminiModel } from './gemini.ts';
import { openAiModel } from './openai.ts';

const REQUEST = {
  system: 'Be brief.',
  user: 'Hello.',
  shape: { say: { description: 'words' } },
  temperature: 0.5,
  model: 'm',
};
const TOOLS = {
  offered: [{ name: 'clock', description: 'Tells the time.', parameters: {} }],
  rounds: [],
  spent: false,
};
const REPLY = '{"say":"Hi."}';

async function serving(wire, script) {
  const server = await serveModel(script);
  onTestFinished(server.close);
  const model =
    wire === 'gemini'
      ? geminiModel({ key: 'k', baseUrl: server.url })
      : openAiModel({ baseUrl: `${server.url}/v1` });
  const ask = (more) =>
    model({ ...REQUEST, ...more }, new AbortController().signal).catch(({ kind }) => kind);
  return { ask, calls: server.calls };
}

test.each([
  [
    'max_tokens',
    400,
    "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    { max_completion_tokens: 1500, temperature: 0.5 },
  ],
  [
    'temperature',
    400,
    "Unsupported value: 'temperature' does not support 0.5 with this model.",
    { max_tokens: 1500 },
  ],
  ['stream_options', 422, 'Extra inputs are not permitted', { max_tokens: 1500, temperature: 0.5 }],
  ['tools', 400, 'gemma3 does not support tools', { max_tokens: 1500 }],
  ['tools', 404, 'No endpoints found that support tool use.', { max_tokens: 1500 }],
])('a server that refuses %s with a %i keeps everything else', async (field, status, message, kept) => {
  const { ask, calls } = await serving('openai', ({ body }, response) =>
    field in body ? refuse(response, status, message) : REPLY,
  );
  for (const _ of seeds(3))
    expect(await ask({ tools: field === 'tools' ? TOOLS : undefined })).toMatchObject({ text: REPLY });
  expect(calls.at(-1).body).toMatchObject({ ...kept, response_format: { type: 'json_schema' } });
  const made = calls.length;
  expect(await ask()).toMatchObject({ without: [field] });
  expect(calls).toHaveLength(made + 1);
});

test('a refusal that passes costs no feature', async () => {
  const { ask, calls } = await serving('openai', (_, response) =>
    calls.length === 1 ? refuse(response, 400, 'Bad request') : REPLY,
  );
  await ask();
  await ask();
  expect(calls.at(-1).body).toEqual(calls[0].body);
});

test.each([
  ['openai', ({ system }) => system, 'Developer instruction is not enabled for models/gemma-3-27b-it'],
  ['gemini', ({ system }) => system, 'Developer instruction is not enabled for models/gemma-3-27b-it'],
  ['gemini', ({ temperature }) => temperature, 'temperature is not supported for this model'],
])('%s: a model is still told its part when it refuses something (%#)', async (wire, isRefused, message) => {
  const { ask, calls } = await serving(wire, (call, response) =>
    isRefused(call) ? refuse(response, 400, message) : REPLY,
  );
  expect(await ask()).toMatchObject({ text: REPLY });
  expect(`${calls.at(-1).system} ${calls.at(-1).user}`).toContain('Be brief.');
  expect(calls.at(-1).fields.say).toBeDefined();
});

test("Ollama's thinking models are told not to", async () => {
  const { ask, calls } = await serving('openai', ({ body }, response) =>
    body.reasoning_effort === 'none'
      ? REPLY
      : void streamEvent(response, { choices: [{ delta: { reasoning: 'Hmm.' } }] }),
  );
  expect([await ask(), await ask(), calls.length]).toMatchObject([{ text: REPLY }, { text: REPLY }, 3]);
});

test("Gemini's full models think little, and Lite is left alone", async () => {
  const { ask, calls } = await serving('gemini', () => REPLY);
  for (const model of ['gemini-3.5-flash', 'gemini-3.5-flash-lite']) await ask({ model });
  expect(calls.map(({ body }) => body.generationConfig.thinkingConfig)).toEqual([
    { thinkingLevel: 'low' },
    undefined,
  ]);
});

test('DeepSeek is handed back the reasoning behind a call', async () => {
  const { ask, calls } = await serving('openai', (call, response) => {
    if (call.turns.length > 0) return REPLY;
    streamEvent(response, { choices: [{ delta: { reasoning_content: 'I need the time.' } }] });
    return streamCall(call, response, 'clock', {});
  });
  const tools = [{ ...TOOLS.offered[0], call: async () => 'Noon.' }];
  expect(await withTools(ask, REQUEST, tools, new AbortController().signal)).toBe(REPLY);
  expect(calls[1].turns[0].reasoning_content).toBe('I need the time.');
});

test.each([
  [null, REPLY, { text: REPLY }],
  ['eos', REPLY, { text: REPLY }],
  ['length', REPLY, { text: REPLY }],
  [null, '{"say":"H', 'cut'],
])('a reply that finishes with %s is taken if it is whole: %s', async (finish_reason, content, expected) => {
  const { ask } = await serving('openai', (_, response) => {
    streamEvent(response, { choices: [{ delta: { content }, finish_reason }] });
    response.end();
  });
  expect([await ask()]).toMatchObject([expected]);
});

test.each([
  '[THINK]They want {a greeting}.[/THINK]Hi.',
  '<|channel>thought\nThey want a greeting.<channel|>Hi.',
  '<|channel|>analysis<|message|>Greet.<|end|><|start|>assistant<|channel|>final<|message|>Hi.',
])('thoughts are not spoken: %s', (raw) => {
  expect(readReply(raw).fields.say).toBe('Hi.');
});

test.each([
  ['gemini', 400, 'User location is not supported for the API use.', 'region'],
  ['openai', 403, 'unsupported_country_region_territory', 'region'],
  ['openai', 402, 'Insufficient credits', 'no-credit'],
  ['openai', 429, 'insufficient_quota', 'no-credit'],
  ['gemini', 429, 'Your prepayment credits are depleted.', 'no-credit'],
  [
    'gemini',
    429,
    'Quota exceeded for metric: free_tier_requests, limit: 0, GenerateRequestsPerDay',
    'no-free-tier',
  ],
  ['openai', 404, '404 page not found', 'wrong-url'],
  ['openai', 404, 'model "m" not found, try pulling it first', 'no-model'],
  ['openai', 400, "This model's maximum context length is 2048 tokens. Reduce max_tokens.", 'too-long'],
])('%s: a %i that says "%s" is %s', async (wire, status, message, kind) => {
  const { ask, calls } = await serving(wire, (_, response) => refuse(response, status, message));
  expect([await ask(), calls.length]).toEqual([kind, 1]);
});

test('a malformed function call is not called unsafe', async () => {
  const { ask } = await serving('gemini', (_, response) => {
    streamEvent(response, { candidates: [{ finishReason: 'MALFORMED_FUNCTION_CALL' }] });
    response.end();
  });
  expect(await ask()).toBe('bad-call');
});
