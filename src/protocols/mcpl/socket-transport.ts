import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { ErrorCode, JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js';
import { rpcError } from '../a2a/guards.ts';
import { CLOSE_CODES } from '../web/close-codes.ts';
import type { GuardedSocket } from '../web/guarded-socket.ts';

/** One JSON-RPC message to a frame. The SDK has a WebSocket transport only for clients. */
export function transportOver(socket: GuardedSocket): Transport {
  const transport: Transport = {
    async start() {
      socket.onClose(() => transport.onclose?.());
      socket.onMessage = (message) => {
        const { data } = JSONRPCMessageSchema.safeParse(message);
        if (data) transport.onmessage?.(data);
        else if (message === undefined)
          socket.send(rpcError(ErrorCode.ParseError, 'The frame is not valid JSON.'));
        else
          socket.send(
            rpcError(ErrorCode.InvalidRequest, 'The frame is not a JSON-RPC 2.0 message.', idIn(message)),
          );
      };
    },
    send: async (message) => socket.send(message, 'method' in message),
    close: async () => socket.close(CLOSE_CODES.misbehaved, 'A request went unanswered.'),
  };
  return transport;
}

function idIn(message: unknown): unknown {
  const id = (message as { id?: unknown } | null)?.id;
  return typeof id === 'number' || typeof id === 'string' ? id : null;
}
