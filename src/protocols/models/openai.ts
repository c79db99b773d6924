import OpenAI, { APIError } from 'openai';
import type { ChatCompletionCreateParamsStreaming } from 'openai/resources/chat/completions';
import { ModelFault } from '../../minds/model/fault.ts';
import {
  type Completion,
  jsonSchemaOf,
  type Model,
  type ModelRequest,
  type ToolCall,
  type ToolUse,
} from '../../minds/model/model.ts';
import { isWhole } from '../../minds/model/model-reply.ts';
import type { Feature } from './dialect.ts';
import { Dialects, Refusal } from './dialect.ts';

/** Room for a model that thinks before it answers. */
const MOST_TOKENS = 1500;
/** A small model can ramble until its tokens run out, which would cut the JSON. */
const LONGEST_TEXT = 200;

type Delta = OpenAI.ChatCompletionChunk.Choice.Delta & { reasoning_content?: string; reasoning?: string };
type CallPiece = OpenAI.ChatCompletionChunk.Choice.Delta.ToolCall;

export interface OpenAiOptions {
  key?: string;
  baseUrl: string;
}

const NOT_FOR_TALK = /embed|rerank|\bbge-|minilm|whisper|\btts\b/i;

const offersTools = ({ tools }: ModelRequest, without: Set<string>): boolean =>
  tools !== undefined && !without.has('tools');

/** The prompt describes the reply too, so it can do without any of these. */
const FEATURES = {
  reasoning_effort: { named: /reasoning/i, isUsed: ({ isThinker }: Asking) => isThinker === true },
  temperature: { named: /temperature/i, isUsed: ({ temperature }) => temperature !== undefined },
  stream_options: { named: /stream_options|include_usage/i, isUsed: () => true },
  max_tokens: { named: /max_tokens/i, isUsed: () => true },
  max_completion_tokens: {
    named: /max_completion_tokens/i,
    isUsed: (_, without) => without.has('max_tokens'),
  },
  response_format: {
    named: /response_format|json.(schema|mode)|structured.output|grammar/i,
    isUsed: (request, without) => !offersTools(request, without),
  },
  tools: { named: /\btool|function.call/i, isUsed: offersTools },
  'a system prompt': {
    named: /system (role|prompt|message|instruction)|developer instruction|'system'|roles must alternate/i,
    isUsed: () => true,
  },
} satisfies Record<string, Feature>;
type Without = Set<keyof typeof FEATURES>;

/** `isThinker` once the model has been seen to think, and so may spend all its tokens on that. */
type Asking = ModelRequest & { isThinker?: boolean };

function faultFrom(error: unknown, streaming: boolean, signal: AbortSignal): Error {
  if (signal.aborted) return new ModelFault('stalled');
  // OpenRouter reports errors inside a stream that began with a 200, with the status as their code.
  const status = error instanceof APIError && (error.status ?? Number(error.code));
  if (!status) return new ModelFault(streaming ? 'cut' : 'unreachable');
  // It also passes on a provider's own words, beside its "Provider returned error".
  const detail = `${error.code} ${error.message} ${JSON.stringify(error.error)}`;
  const isNoRoute = status === 405 || (status === 404 && !/model\b|endpoints found/i.test(detail));
  return new Refusal(status, detail, isNoRoute ? new ModelFault('wrong-url') : undefined);
}

function refinementsOf(request: Asking, without: Without): Partial<ChatCompletionCreateParamsStreaming> {
  const { shape, temperature, longest = LONGEST_TEXT } = request;
  const schema = { ...jsonSchemaOf(shape, { maxLength: longest }), additionalProperties: false };
  const all = {
    reasoning_effort: 'none',
    temperature,
    stream_options: { include_usage: true },
    max_tokens: MOST_TOKENS,
    max_completion_tokens: MOST_TOKENS,
    response_format: { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } },
  };
  const isSent = (name: keyof typeof all): boolean =>
    !without.has(name) && FEATURES[name].isUsed(request, without);
  return Object.fromEntries(Object.entries(all).filter(([name]) => isSent(name as keyof typeof all)));
}

function turnsOf(uses: ToolUse[], round: number): OpenAI.ChatCompletionMessageParam[] {
  const calls = uses.map(({ id, name, input = {} }, index) => ({
    id: id || `call_${round}_${index}`,
    type: 'function' as const,
    function: { name, arguments: JSON.stringify(input) },
  }));
  return [
    // DeepSeek wants back the reasoning that led to a call.
    {
      role: 'assistant',
      content: '',
      tool_calls: calls,
      ...(uses[0]?.signature && { reasoning_content: uses[0].signature }),
    },
    ...calls.map(({ id }, index) => ({
      role: 'tool' as const,
      tool_call_id: id,
      content: uses[index]?.result ?? '',
    })),
  ];
}

function conversationOf(
  request: ModelRequest,
  without: Without,
): Pick<ChatCompletionCreateParamsStreaming, 'messages' | 'tools' | 'tool_choice'> {
  const { system, user } = request;
  const tools = offersTools(request, without) ? request.tools : undefined;
  const opening: OpenAI.ChatCompletionMessageParam[] = without.has('a system prompt')
    ? [{ role: 'user', content: `${system}\n\n${user}` }]
    : [
        { role: 'system', content: system },
        { role: 'user', content: user },
      ];
  return {
    messages: [...opening, ...(tools?.rounds.flatMap(turnsOf) ?? [])],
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

interface Streamed {
  text: string;
  reasoning: string;
  pieces: CallPiece[];
  finish?: string;
  tokens: number;
  chunks: number;
}

/** Servers give a finish any name or none, so a reply that looks whole is taken. */
function completionOf(
  { text: content, reasoning, pieces, finish, tokens }: Streamed,
  hasTools: boolean,
): Completion {
  if (finish === 'content_filter') throw new ModelFault('blocked');
  if (hasTools && pieces.length > 0 && finish !== 'length')
    return {
      text: content,
      tokens,
      calls: callsFrom(pieces).map((call) => ({ ...call, signature: reasoning || undefined })),
    };
  // LM Studio can file the whole answer under reasoning. Only bare JSON is taken from there.
  const text = content.trim() || /^\{[\s\S]*\}$/.exec(reasoning.trim())?.[0];
  const isDoubted = finish === undefined || ['length', 'error'].includes(finish);
  if (isDoubted && !(text && isWhole(text))) throw new ModelFault('cut');
  if (!text) throw new ModelFault('empty');
  return { text, tokens };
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
  const isOddUrl = !/\/v\d[^/]*(\/openai)?\/?$/.test(baseUrl);
  const dialects = new Dialects(FEATURES);
  const thinkers = new Set<string>();
  let loaded: string | undefined;

  async function firstModel(signal: AbortSignal): Promise<string> {
    const { data } = await sdk.models.list({ signal }).catch((error) => {
      const fault = faultFrom(error, false, signal);
      throw fault instanceof Refusal ? fault.fault : fault;
    });
    if (data.length === 0 && isOddUrl) throw new ModelFault('wrong-url');
    const chosen = data.find(({ id }) => !NOT_FOR_TALK.test(id));
    if (!chosen && data.length > 0) throw new ModelFault('no-model');
    return chosen?.id ?? '';
  }

  /** With `stopsAtThought`, it hangs up on a model that begins to think. */
  async function read(
    body: ChatCompletionCreateParamsStreaming,
    stopsAtThought: boolean,
    [, signal, onText]: Parameters<Model>,
  ): Promise<Streamed> {
    const got: Streamed = { text: '', reasoning: '', tokens: 0, chunks: 0, pieces: [] };
    let isStreaming = false;
    try {
      const stream = await sdk.chat.completions.create(body, { signal });
      isStreaming = true;
      for await (const { choices, usage } of stream) {
        const delta: Delta = choices?.[0]?.delta ?? {};
        got.chunks++;
        got.pieces.push(...(delta.tool_calls ?? []));
        got.text += delta.content ?? '';
        got.reasoning += delta.reasoning_content ?? delta.reasoning ?? '';
        got.finish = choices?.[0]?.finish_reason ?? got.finish;
        got.tokens = usage?.total_tokens ?? got.tokens;
        if (delta.content) onText?.(got.text);
        if (delta.reasoning && stopsAtThought && !got.text && !got.finish)
          return { ...got, finish: 'length' };
      }
      // An abort ends the SDK's loop without an error.
      signal.throwIfAborted();
    } catch (error) {
      throw faultFrom(error, isStreaming, signal);
    }
    // LM Studio answers a path that it does not know with a 200.
    if (got.chunks === 0 && isOddUrl) throw new ModelFault('wrong-url');
    return got;
  }

  const ask: Model = async (...asked) => {
    const [{ model: named }, signal] = asked;
    if (!named) loaded ??= await firstModel(signal);
    const model = named ?? loaded ?? '';
    const request: Asking = { ...asked[0], isThinker: thinkers.has(model) };
    return dialects.ask(model, request, async (without) => {
      const body = {
        ...refinementsOf(request, without),
        ...conversationOf(request, without),
        model,
        stream: true,
      } as const;
      const got = await read(body, !request.isThinker, asked);
      if (request.isThinker || !got.reasoning || got.finish !== 'length')
        return completionOf(got, offersTools(request, without));
      thinkers.add(model);
      return ask(...asked);
    });
  };
  return ask;
}
