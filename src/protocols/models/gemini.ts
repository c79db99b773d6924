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
import { faultForStatus, ModelFault } from '../../minds/model/fault.ts';
import {
  type Completion,
  jsonSchemaOf,
  type Model,
  type ModelRequest,
  type ToolCall,
  type ToolUse,
} from '../../minds/model/model.ts';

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

function bodyOf({ user, shape, temperature, tools }: ModelRequest): GenerateContentRequest {
  const contents = [{ role: 'user', parts: [{ text: user }] }, ...(tools?.rounds.flatMap(turnsOf) ?? [])];
  if (!tools) {
    const responseSchema = { ...jsonSchemaOf(shape), propertyOrdering: Object.keys(shape) } as ResponseSchema;
    return {
      contents,
      generationConfig: { responseMimeType: 'application/json', responseSchema, temperature },
    };
  }
  // `parameters` takes only a subset of JSON Schema, which most MCP tools go beyond.
  const functionDeclarations = tools.offered.map(({ name, description, parameters }) => ({
    name,
    description,
    parametersJsonSchema: parameters,
  }));
  return {
    contents,
    generationConfig: { temperature },
    tools: [{ functionDeclarations }],
    toolConfig: {
      functionCallingConfig: { mode: tools.spent ? FunctionCallingMode.NONE : FunctionCallingMode.AUTO },
    },
  };
}

function faultFrom(error: unknown, streaming: boolean, signal: AbortSignal): ModelFault {
  if (error instanceof ModelFault) return error;
  if (signal.aborted) return new ModelFault('stalled');
  if (error instanceof GoogleGenerativeAIFetchError && error.status)
    return faultForStatus(error.status, error.message);
  return new ModelFault(streaming ? 'cut' : 'unreachable');
}

export function geminiModel({ key, baseUrl }: GeminiOptions): Model {
  const sdk = new GoogleGenerativeAI(key);
  let fallback = DEFAULT_GEMINI_MODEL;

  async function call(model: string, [request, signal, onText]: Parameters<Model>): Promise<Completion> {
    const calls: ToolCall[] = [];
    let text = '';
    let tokens = 0;
    let streaming = false;
    let finish: string | undefined;
    try {
      // The SDK ignores a signal that is already aborted.
      signal.throwIfAborted();
      const result = await sdk
        .getGenerativeModel({ model, systemInstruction: request.system }, { baseUrl })
        .generateContentStream(bodyOf(request), { signal });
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
    if (finish !== 'STOP')
      throw new ModelFault(finish === undefined || finish === 'MAX_TOKENS' ? 'cut' : 'blocked');
    if (text.trim() === '' && !(request.tools && calls.length > 0)) throw new ModelFault('empty');
    return { text, tokens, calls };
  }

  return async (...asked) => {
    const [{ model: chosen }] = asked;
    const model = chosen ?? fallback;
    try {
      return await call(model, asked);
    } catch (error) {
      // Only our own default is replaced. A model that the player named is theirs to change.
      if (chosen || model === LATEST_MODEL || (error as ModelFault).kind !== 'no-model') throw error;
      fallback = LATEST_MODEL;
      return call(fallback, asked);
    }
  };
}
