import OpenAI, { APIError } from 'openai';
import type { ChatCompletionCreateParamsStreaming } from 'openai/resources/chat/completions';
import { faultForStatus, ModelFault } from './fault.ts';
import { type Completion, jsonSchemaOf, type Model, type ModelRequest } from './model.ts';

/** Room for a model that thinks before it answers. */
const MOST_TOKENS = 1500;
/** A small model can ramble until its tokens run out, which would cut the JSON. */
const FREE_TEXT = { maxLength: 200 };

export interface OpenAiOptions {
  key?: string;
  baseUrl: string;
}

function faultFrom(error: unknown, streaming: boolean, signal: AbortSignal): ModelFault {
  if (signal.aborted) return new ModelFault('stalled');
  // OpenRouter reports errors inside a stream that began with a 200, with the status as their code.
  const status = error instanceof APIError && (error.status ?? Number(error.code));
  if (status) return faultForStatus(status, `${error.code} ${error.message}`);
  return new ModelFault(streaming ? 'cut' : 'unreachable');
}

/** What not every server takes. The prompt describes the reply too, so it can do without them. */
function refinementsOf({ shape, temperature }: ModelRequest): Partial<ChatCompletionCreateParamsStreaming> {
  const schema = { ...jsonSchemaOf(shape, FREE_TEXT), additionalProperties: false };
  return {
    temperature,
    max_tokens: MOST_TOKENS,
    stream_options: { include_usage: true },
    response_format: { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } },
  };
}

/** Any server that speaks OpenAI's chat completions: Ollama, LM Studio, llama.cpp, OpenRouter. */
export function openAiModel({ key, baseUrl }: OpenAiOptions): Model {
  // The SDK insists on a key, which a local server ignores. It would also retry, log and read the environment.
  const sdk = new OpenAI({
    apiKey: key ?? 'none',
    baseURL: baseUrl,
    maxRetries: 0,
    logLevel: 'off',
    organization: null,
    project: null,
  });
  let loaded: string | undefined;
  const plainOnly = new Set<string | undefined>();

  async function call([request, signal, onText]: Parameters<Model>, refined: boolean): Promise<Completion> {
    const got = { text: '', reasoning: '', tokens: 0, finish: '', streaming: false };
    try {
      if (!request.model) loaded ??= (await sdk.models.list({ signal })).data[0]?.id;
      const messages = [
        { role: 'system', content: request.system },
        { role: 'user', content: request.user },
      ] satisfies OpenAI.ChatCompletionMessageParam[];
      const model = request.model ?? loaded ?? '';
      const stream = await sdk.chat.completions.create(
        { ...(refined && refinementsOf(request)), model, messages, stream: true },
        { signal },
      );
      got.streaming = true;
      for await (const { choices, usage } of stream) {
        const delta: { content?: string | null; reasoning_content?: string } = choices?.[0]?.delta ?? {};
        got.text += delta.content ?? '';
        got.reasoning += delta.reasoning_content ?? '';
        got.finish = choices?.[0]?.finish_reason ?? got.finish;
        got.tokens = usage?.total_tokens ?? got.tokens;
        if (delta.content) onText?.(got.text);
      }
      // An abort ends the SDK's loop without an error.
      signal.throwIfAborted();
    } catch (error) {
      throw faultFrom(error, got.streaming, signal);
    }
    if (got.finish !== 'stop') throw new ModelFault(got.finish === 'content_filter' ? 'blocked' : 'cut');
    // LM Studio can file the whole answer under reasoning. Only bare JSON is taken from there.
    const text = got.text.trim() || /^\{[\s\S]*\}$/.exec(got.reasoning.trim())?.[0];
    if (!text) throw new ModelFault('empty');
    return { text, tokens: got.tokens };
  }

  return async (...asked) => {
    const [{ model }] = asked;
    if (plainOnly.has(model)) return call(asked, false);
    try {
      return await call(asked, true);
    } catch (error) {
      if ((error as ModelFault).kind !== 'rejected') throw error;
      plainOnly.add(model);
      return call(asked, false);
    }
  };
}
