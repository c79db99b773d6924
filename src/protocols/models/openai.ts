import OpenAI, { APIError } from 'openai';
import type { ChatCompletionCreateParamsStreaming } from 'openai/resources/chat/completions';
import { faultForStatus, ModelFault } from '../../minds/model/fault.ts';
import {
  type Completion,
  jsonSchemaOf,
  type Model,
  type ModelRequest,
  type ToolCall,
  type ToolUse,
} from '../../minds/model/model.ts';

/** Room for a model that thinks before it answers. */
const MOST_TOKENS = 1500;
/** A small model can ramble until its tokens run out, which would cut the JSON. */
const LONGEST_TEXT = 200;

type Delta = OpenAI.ChatCompletionChunk.Choice.Delta & { reasoning_content?: string };
type CallPiece = OpenAI.ChatCompletionChunk.Choice.Delta.ToolCall;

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
function refinementsOf({
  shape,
  temperature,
  tools,
  longest = LONGEST_TEXT,
}: ModelRequest): Partial<ChatCompletionCreateParamsStreaming> {
  const schema = { ...jsonSchemaOf(shape, { maxLength: longest }), additionalProperties: false };
  return {
    temperature,
    max_tokens: MOST_TOKENS,
    stream_options: { include_usage: true },
    response_format: tools
      ? undefined
      : { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } },
  };
}

function turnsOf(uses: ToolUse[], round: number): OpenAI.ChatCompletionMessageParam[] {
  const calls = uses.map(({ id, name, input = {} }, index) => ({
    id: id || `call_${round}_${index}`,
    type: 'function' as const,
    function: { name, arguments: JSON.stringify(input) },
  }));
  return [
    { role: 'assistant', content: '', tool_calls: calls },
    ...calls.map(({ id }, index) => ({
      role: 'tool' as const,
      tool_call_id: id,
      content: uses[index]?.result ?? '',
    })),
  ];
}

function conversationOf({
  system,
  user,
  tools,
}: ModelRequest): Pick<ChatCompletionCreateParamsStreaming, 'messages' | 'tools' | 'tool_choice'> {
  return {
    messages: [
      { role: 'system', content: system },
      { role: 'user', content: user },
      ...(tools?.rounds.flatMap(turnsOf) ?? []),
    ],
    tools: tools?.offered.map(({ name, description, parameters }) => ({
      type: 'function',
      function: { name, description, parameters: { ...parameters } },
    })),
    tool_choice: tools?.spent ? 'none' : undefined,
  };
}

function inputIn(json: string): ToolCall['input'] {
  try {
    const input = JSON.parse(json || '{}');
    return input?.constructor === Object ? input : undefined;
  } catch {
    return undefined;
  }
}

/** A call arrives in pieces, each marked with the call's place in the reply. */
function callsFrom(pieces: CallPiece[]): ToolCall[] {
  return [...new Set(pieces.map(({ index }) => index))].map((place) => {
    const own = pieces.filter(({ index }) => index === place);
    const json = own.map((piece) => piece.function?.arguments ?? '').join('');
    return { id: own[0]?.id, name: own[0]?.function?.name ?? '', input: inputIn(json) };
  });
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
    // llama.cpp offers to keep a connection, and hangs up after a stream. Without TLS, a new one costs next to nothing.
    defaultHeaders: baseUrl.startsWith('http:') ? { connection: 'close' } : undefined,
  });
  let loaded: string | undefined;
  const plainOnly = new Set<string | undefined>();

  async function call([request, signal, onText]: Parameters<Model>, refined: boolean): Promise<Completion> {
    const got = { text: '', reasoning: '', tokens: 0, finish: '', streaming: false };
    const pieces: CallPiece[] = [];
    try {
      if (!request.model) loaded ??= (await sdk.models.list({ signal })).data[0]?.id;
      const model = request.model ?? loaded ?? '';
      const stream = await sdk.chat.completions.create(
        { ...(refined && refinementsOf(request)), ...conversationOf(request), model, stream: true },
        { signal },
      );
      got.streaming = true;
      for await (const { choices, usage } of stream) {
        const delta: Delta = choices?.[0]?.delta ?? {};
        pieces.push(...(delta.tool_calls ?? []));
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
    if (request.tools && pieces.length > 0 && ['stop', 'tool_calls'].includes(got.finish))
      return { text: got.text, tokens: got.tokens, calls: callsFrom(pieces) };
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
