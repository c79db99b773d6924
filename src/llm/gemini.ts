import {
  type GenerateContentResponse,
  GoogleGenerativeAI,
  GoogleGenerativeAIFetchError,
  type Part,
  type ResponseSchema,
} from '@google/generative-ai';
import { faultForStatus, ModelFault } from './fault.ts';
import { type Completion, jsonSchemaOf, type Model } from './model.ts';

const DEFAULT_GEMINI_MODEL = 'gemini-3.5-flash-lite';
/** An alias that outlives any one model. */
const LATEST_MODEL = 'gemini-flash-lite-latest';

export interface GeminiOptions {
  key: string;
  baseUrl?: string;
}

/** The SDK's `text()` would include the model's thoughts. */
function spokenText({ candidates }: GenerateContentResponse): string {
  const parts: (Part & { thought?: boolean })[] = candidates?.[0]?.content?.parts ?? [];
  return parts.flatMap((part) => (part.thought ? [] : (part.text ?? []))).join('');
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
    const responseSchema = {
      ...jsonSchemaOf(request.shape),
      propertyOrdering: Object.keys(request.shape),
    } as ResponseSchema;
    const generationConfig = {
      responseMimeType: 'application/json',
      responseSchema,
      temperature: request.temperature,
    };
    let text = '';
    let tokens = 0;
    let streaming = false;
    let finish: string | undefined;
    try {
      // The SDK ignores a signal that is already aborted.
      signal.throwIfAborted();
      const result = await sdk
        .getGenerativeModel({ model, systemInstruction: request.system, generationConfig }, { baseUrl })
        .generateContentStream(request.user, { signal });
      // Unheeded, this second view of the stream would take the process down when the stream breaks.
      result.response.catch(() => {});
      streaming = true;
      for await (const chunk of result.stream) {
        if ('error' in chunk) throw new ModelFault('cut');
        if (chunk.promptFeedback && !chunk.candidates?.length) throw new ModelFault('blocked');
        finish = chunk.candidates?.[0]?.finishReason ?? finish;
        tokens = chunk.usageMetadata?.totalTokenCount ?? tokens;
        text += spokenText(chunk);
        onText?.(text);
      }
    } catch (error) {
      throw faultFrom(error, streaming, signal);
    }
    if (finish !== 'STOP')
      throw new ModelFault(finish === undefined || finish === 'MAX_TOKENS' ? 'cut' : 'blocked');
    if (text.trim() === '') throw new ModelFault('empty');
    return { text, tokens };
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
