import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { DEAL_FIELDS } from '../minds/model/dealing.ts';

export type Wire = 'gemini' | 'openai';

/** A request to a model. */
export interface Call {
  wire: Wire;
  url: string;
  key: string;
  model: string;
  temperature?: number;
  system: string;
  user: string;
  /** The fields asked for, with their choices. Empty when no schema was sent. */
  fields: Record<string, { enum?: string[] }>;
  /** The functions that may be called. */
  tools: { name: string; parameters: object }[];
  /** What earlier calls gave, and the turns after the first in full. */
  results: string[];
  turns: object[];
  /** The request as it was sent. */
  body: Json;
}

/** Gives the text that the model writes, or answers for itself and gives nothing. */
export type Script = (
  call: Call,
  response: ServerResponse,
) => string | undefined | Promise<string | undefined>;

export interface ModelServer {
  url: string;
  calls: Call[];
  close(): void;
}

const TOKENS_A_CALL = 100;

export function streamEvent(response: ServerResponse, event: object): void {
  if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.write(`data: ${JSON.stringify(event)}\r\n\r\n`);
}

const FINISHES = {
  stop: { gemini: 'STOP', openai: 'stop' },
  length: { gemini: 'MAX_TOKENS', openai: 'length' },
  blocked: { gemini: 'SAFETY', openai: 'content_filter' },
};

/** Sends some of a reply. With a `finish`, it is the last of it. */
export function streamText(
  { wire }: Call,
  response: ServerResponse,
  text: string,
  finish?: keyof typeof FINISHES,
): undefined {
  const reason = finish && FINISHES[finish][wire];
  if (wire === 'gemini') {
    const candidates = [{ content: { role: 'model', parts: [{ text }] }, finishReason: reason }];
    streamEvent(response, { candidates, usageMetadata: { totalTokenCount: TOKENS_A_CALL } });
  } else {
    streamEvent(response, {
      choices: [{ index: 0, delta: { content: text }, finish_reason: reason ?? null }],
    });
    if (finish) streamEvent(response, { choices: [], usage: { total_tokens: TOKENS_A_CALL } });
  }
  if (finish) response.end(wire === 'openai' ? 'data: [DONE]\n\n' : '');
}

/** Answers with a call to a function, which OpenAI's wire sends in pieces. */
export function streamCall({ wire }: Call, response: ServerResponse, name: string, args: object): undefined {
  if (wire === 'gemini') {
    const parts = [{ functionCall: { name, args }, thoughtSignature: 'sealed' }];
    streamEvent(response, { candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] });
  } else {
    const text = JSON.stringify(args);
    const pieces = [
      { id: 'call-1', function: { name, arguments: text.slice(0, 5) } },
      { function: { arguments: text.slice(5) } },
    ];
    for (const piece of pieces)
      streamEvent(response, { choices: [{ index: 0, delta: { tool_calls: [{ index: 0, ...piece }] } }] });
    streamEvent(response, { choices: [{ index: 0, delta: {}, finish_reason: 'tool_calls' }] });
  }
  response.end();
}

export function refuse(response: ServerResponse, code: number, message: string): undefined {
  response
    .writeHead(code, { 'content-type': 'application/json' })
    .end(JSON.stringify({ error: { code, message } }));
}

/** A model that makes its first listed move, tells what it may, promises nothing, and numbers its lines. */
export function obliging(): Script {
  let count = 0;
  return ({ fields }) =>
    JSON.stringify(
      Object.fromEntries(
        Object.entries(fields)
          .filter(([name]) => !(name in DEAL_FIELDS))
          .map(([name, field]) => [name, field.enum?.[0] ?? `Line ${++count} from the model.`]),
      ),
    );
}

// biome-ignore lint/suspicious/noExplicitAny: a body is whatever JSON the SDK sent
type Json = any;

function callOf({ url = '', headers }: IncomingMessage, body: Json): Call {
  if (body.messages) {
    const [system, user, ...turns] =
      body.messages[0].role === 'system' ? body.messages : [{}, ...body.messages];
    const fields = body.response_format?.json_schema.schema.properties ?? {};
    const key = String(headers.authorization).replace('Bearer ', '');
    return {
      wire: 'openai',
      body,
      url,
      key,
      fields,
      model: body.model,
      temperature: body.temperature,
      system: system.content,
      user: user.content,
      turns,
      tools: body.tool_choice === 'none' ? [] : (body.tools ?? []).map((tool: Json) => tool.function),
      results: turns.flatMap(({ role, content }: Json) => (role === 'tool' ? content : [])),
    };
  }
  const turns = body.contents.slice(1);
  const declared =
    body.toolConfig?.functionCallingConfig.mode === 'AUTO' ? body.tools[0].functionDeclarations : [];
  return {
    wire: 'gemini',
    body,
    url,
    key: String(headers['x-goog-api-key']),
    model: /models\/(.*):/.exec(url)?.[1] ?? '',
    temperature: body.generationConfig.temperature,
    system: body.systemInstruction?.parts[0].text,
    user: body.contents[0].parts[0].text,
    fields: body.generationConfig.responseSchema?.properties ?? {},
    turns,
    tools: declared.map(({ name, parametersJsonSchema }: Json) => ({
      name,
      parameters: parametersJsonSchema,
    })),
    results: turns.flatMap(({ parts }: Json) =>
      parts.flatMap((part: Json) => part.functionResponse?.response.result ?? []),
    ),
  };
}

/** A local server that speaks both Gemini's wire format and OpenAI's. */
export async function serveModel(script: Script, port = 0): Promise<ModelServer> {
  const calls: Call[] = [];
  const server = createServer(async (request, response) => {
    if (request.method === 'GET') {
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .end('{"data":[{"id":"nomic-embed-text"},{"id":"loaded"}]}');
      return;
    }
    const body = await json(request).catch(() => undefined);
    if (!body) return;
    const call = callOf(request, body);
    calls.push(call);
    const reply = await script(call, response);
    if (reply === undefined) return;
    streamText(call, response, reply.slice(0, reply.length / 2));
    streamText(call, response, reply.slice(reply.length / 2), 'stop');
  });
  // Many games share this process, and one may be slow to notice that an idle connection has been closed.
  server.keepAliveTimeout = 0;
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    calls,
    close: () => server.close().closeAllConnections(),
  };
}
