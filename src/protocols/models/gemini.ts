import {
  type Content,
  FunctionCallingMode,
  type GenerateContentRequest,
  type GenerateContentResponse,
  GoogleGenerativeAI,
  GoogleGenerativeAIFetchError,
  type Part,
  type ResponseSchema,
} from '@google/generative-ai';
import { ModelFault } from '../../minds/model/fault.ts';
import {
  type Completion,
  isFullModel,
  jsonSchemaOf,
  type Model,
  type ModelRequest,
  type ToolCall,
  type ToolUse,
} from '../../minds/model/model.ts';
import { isWhole } from '../../minds/model/model-reply.ts';
import type { Feature } from './dialect.ts';
import { Dialects, Refusal } from './dialect.ts';

const DEFAULT_GEMINI_MODEL = 'gemini-3.5-flash-lite';
/** An alias that outlives any one model. */
const LATEST_MODEL = 'gemini-flash-lite-latest';

export interface GeminiOptions {
  key: string;
  baseUrl?: string;
}

/** The SDK is older than these fields, and passes them through. */
type NewerPart = Part & { thought?: boolean; thoughtSignature?: string; functionCall?: { id?: string } };

function partsOf({ candidates }: GenerateContentResponse): NewerPart[] {
  return candidates?.[0]?.content?.parts ?? [];
}

/** The SDK's `text()` would include the model's thoughts. */
function spokenText(parts: NewerPart[]): string {
  return parts.flatMap((part) => (part.thought ? [] : (part.text ?? []))).join('');
}

function callsIn(parts: NewerPart[]): ToolCall[] {
  return parts.flatMap(({ functionCall: call, thoughtSignature: signature }) =>
    call ? { id: call.id, name: call.name, input: { ...call.args }, signature } : [],
  );
}

function turnsOf(uses: ToolUse[]): Content[] {
  const calls = uses.map(({ id, name, input: args = {}, signature }) => ({
    functionCall: { id, name, args },
    thoughtSignature: signature,
  }));
  const results = uses.map(({ id, name, result }) => ({
    functionResponse: { id, name, response: { result } },
  }));
  return [
    { role: 'model', parts: calls },
    { role: 'user', parts: results },
  ];
}

const FEATURES = {
  thinking: { named: /thinking/i, isUsed: ({ model }) => isFullModel(model) },
  temperature: { named: /temperature|sampling/i, isUsed: ({ temperature }) => temperature !== undefined },
  'a schema': {
    named: /json mode|response.?(schema|mime)/i,
    isUsed: ({ tools }, without) => !tools || without.has('tools'),
  },
  tools: { named: /function call|tool use/i, isUsed: ({ tools }) => tools !== undefined },
  'a system prompt': { named: /(developer|system).instruction/i, isUsed: () => true },
} satisfies Record<string, Feature>;
type Without = Set<keyof typeof FEATURES>;

function bodyOf(request: ModelRequest, without: Without): GenerateContentRequest {
  const { system, user, shape } = request;
  const uses = (name: keyof typeof FEATURES): boolean =>
    !without.has(name) && FEATURES[name].isUsed(request, without);
  const tools = uses('tools') ? request.tools : undefined;
  const text = uses('a system prompt') ? user : `${system}\n\n${user}`;
  const responseSchema = { ...jsonSchemaOf(shape), propertyOrdering: Object.keys(shape) } as ResponseSchema;
  const body = {
    contents: [{ role: 'user', parts: [{ text }] }, ...(tools?.rounds.flatMap(turnsOf) ?? [])],
    systemInstruction: uses('a system prompt') ? system : undefined,
    generationConfig: {
      temperature: uses('temperature') ? request.temperature : undefined,
      ...(uses('thinking') && { thinkingConfig: { thinkingLevel: 'low' } }),
      ...(uses('a schema') && { responseMimeType: 'application/json', responseSchema }),
    },
  };
  if (!tools) return body;
  // `parameters` takes only a subset of JSON Schema, which most MCP tools go beyond.
  const functionDeclarations = tools.offered.map(({ name, description, parameters }) => ({
    name,
    description,
    parametersJsonSchema: parameters,
  }));
  return {
    ...body,
    tools: [{ functionDeclarations }],
    toolConfig: {
      functionCallingConfig: { mode: tools.spent ? FunctionCallingMode.NONE : FunctionCallingMode.AUTO },
    },
  };
}

function faultFrom(error: unknown, streaming: boolean, signal: AbortSignal): Error {
  if (error instanceof ModelFault) return error;
  if (signal.aborted) return new ModelFault('stalled');
  if (error instanceof GoogleGenerativeAIFetchError && error.status)
    return new Refusal(error.status, error.message);
  return new ModelFault(streaming ? 'cut' : 'unreachable');
}

export function geminiModel({ key, baseUrl }: GeminiOptions): Model {
  const sdk = new GoogleGenerativeAI(key);
  let fallback = DEFAULT_GEMINI_MODEL;

  const dialects = new Dialects(FEATURES);
  const ask = (model: string, asked: Parameters<Model>): Promise<Completion> =>
    dialects.ask(model, asked[0], (without) => call(model, without, asked));

  async function call(
    model: string,
    without: Without,
    [request, signal, onText]: Parameters<Model>,
  ): Promise<Completion> {
    const calls: ToolCall[] = [];
    let text = '';
    let tokens = 0;
    let streaming = false;
    let finish: string | undefined;
    try {
      // The SDK ignores a signal that is already aborted.
      signal.throwIfAborted();
      const result = await sdk
        .getGenerativeModel({ model }, { baseUrl })
        .generateContentStream(bodyOf(request, without), { signal });
      // Unheeded, this second view of the stream would take the process down when the stream breaks.
      result.response.catch(() => {});
      streaming = true;
      for await (const chunk of result.stream) {
        if ('error' in chunk) throw new ModelFault('cut');
        if (chunk.promptFeedback && !chunk.candidates?.length) throw new ModelFault('blocked');
        finish = chunk.candidates?.[0]?.finishReason ?? finish;
        tokens = chunk.usageMetadata?.totalTokenCount ?? tokens;
        text += spokenText(partsOf(chunk));
        calls.push(...callsIn(partsOf(chunk)));
        onText?.(text);
      }
    } catch (error) {
      throw faultFrom(error, streaming, signal);
    }
    if (/FUNCTION_CALL|TOOL_CALL/.test(finish ?? '')) throw new ModelFault('bad-call');
    if (/SAFETY|RECITATION|BLOCKLIST|PROHIBITED|SPII|LANGUAGE/.test(finish ?? ''))
      throw new ModelFault('blocked');
    // Only JSON is asked for, and only that can be seen to be whole.
    if (finish !== 'STOP' && !(text.includes('{') && isWhole(text))) throw new ModelFault('cut');
    if (text.trim() === '' && !(request.tools && calls.length > 0)) throw new ModelFault('empty');
    return { text, tokens, calls };
  }

  return async (...asked) => {
    const [{ model: chosen }] = asked;
    const model = chosen ?? fallback;
    try {
      return await ask(model, asked);
    } catch (error) {
      // Only our own default is replaced. A model that the player named is theirs to change.
      if (chosen || model === LATEST_MODEL || (error as ModelFault).kind !== 'no-model') throw error;
      fallback = LATEST_MODEL;
      return ask(fallback, asked);
    }
  };
}
