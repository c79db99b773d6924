import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

/** Gives what the agent says, or answers for itself and gives nothing. */
export type Manner = (
  heard: string,
  response: ServerResponse,
) => string | undefined | Promise<string | undefined>;

export interface OtherAgentOptions {
  version?: '1.0' | '0.3';
  /** Laid over its card. */
  card?: object;
  port?: number;
}

export interface OtherAgent {
  url: string;
  port: number;
  heard: { text: string; contextId?: string; authorization?: string }[];
  close(): Promise<unknown>;
}

function cardFor(url: string, version: string): object {
  const common = {
    name: 'Weather Agent',
    description: 'Reports the weather.',
    skills: [],
    defaultInputModes: ['text/plain'],
  };
  return version === '1.0'
    ? { ...common, supportedInterfaces: [{ url, protocolBinding: 'JSONRPC', protocolVersion: version }] }
    : { ...common, url, protocolVersion: '0.3.0' };
}

/** In 1.0 it answers with a finished task, and in 0.3 with a message. */
function resultFor(text: string, method: string): object {
  const contextId = 'its-own-context';
  if (method === 'message/send')
    return { kind: 'message', messageId: 'm', role: 'agent', contextId, parts: [{ kind: 'text', text }] };
  return {
    task: {
      id: 't',
      contextId,
      status: { state: 'TASK_STATE_COMPLETED' },
      artifacts: [{ artifactId: 'a', parts: [{ text }] }],
    },
  };
}

/** An A2A agent that knows nothing of the game, written against the wire and not the SDK. */
export async function serveOtherAgent(
  manner: Manner,
  { version = '1.0', card, port = 0 }: OtherAgentOptions = {},
): Promise<OtherAgent> {
  const heard: OtherAgent['heard'] = [];
  const server = createServer(async (request, response) => {
    const send = (body: object): unknown =>
      response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
    const cardPath = version === '1.0' ? 'agent-card.json' : 'agent.json';
    if (request.method === 'GET')
      return request.url === `/.well-known/${cardPath}`
        ? send({ ...cardFor(`http://${request.headers.host}`, version), ...card })
        : response.writeHead(404).end();
    // biome-ignore lint/suspicious/noExplicitAny: a body is whatever JSON the SDK sent
    const { id, method, params }: any = await json(request).catch(() => ({}));
    if (method !== (version === '1.0' ? 'SendMessage' : 'message/send')) return response.writeHead(400).end();
    const [{ text }] = params.message.parts;
    heard.push({ text, contextId: params.message.contextId, authorization: request.headers.authorization });
    const said = await manner(text, response);
    return said === undefined ? undefined : send({ jsonrpc: '2.0', id, result: resultFor(said, method) });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const bound = (server.address() as AddressInfo).port;
  return {
    url: `http://127.0.0.1:${bound}`,
    port: bound,
    heard,
    close() {
      server.close().closeAllConnections();
      return once(server, 'close');
    },
  };
}
