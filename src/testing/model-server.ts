import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** A request to a model. */
export interface Call {
  url: string;
  key: string;
  system: string;
  user: string;
  /** The fields asked for, with their choices. */
  fields: Record<string, { enum?: string[] }>;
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

export function streamEvent(response: ServerResponse, event: object): void {
  if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.write(`data: ${JSON.stringify(event)}\r\n\r\n`);
}

function geminiChunk(words: string, finishReason?: string): object {
  return {
    candidates: [{ content: { role: 'model', parts: [{ text: words }] }, finishReason }],
    usageMetadata: { totalTokenCount: 100 },
  };
}

/** A model that makes its first listed move, tells what it may, and numbers its lines. */
export function obliging(): Script {
  let count = 0;
  return ({ fields }) =>
    JSON.stringify(
      Object.fromEntries(
        Object.entries(fields).map(([name, field]) => [
          name,
          field.enum?.[0] ?? `Line ${++count} from the model.`,
        ]),
      ),
    );
}

/** A local server that speaks Gemini's wire format. */
export async function serveModel(script: Script): Promise<ModelServer> {
  const calls: Call[] = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || '{}');
    const call: Call = {
      url: request.url ?? '',
      key: String(request.headers['x-goog-api-key']),
      system: body.systemInstruction.parts[0].text,
      user: body.contents[0].parts[0].text,
      fields: body.generationConfig.responseSchema.properties,
    };
    calls.push(call);
    const reply = await script(call, response);
    if (reply === undefined) return;
    const [first, second] = [reply.slice(0, reply.length / 2), reply.slice(reply.length / 2)];
    streamEvent(response, geminiChunk(first));
    streamEvent(response, geminiChunk(second, 'STOP'));
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    calls,
    close: () => server.close().closeAllConnections(),
  };
}
