import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { User } from '@a2a-js/sdk/server';
import type { ErrorRequestHandler, Request, RequestHandler } from 'express';

import { SEAT_EXTENSION } from './card.ts';

export const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];
export const ANONYMOUS = 'anonymous';

export interface Caller extends User {
  /** Whether it is a game, with a prompt for the character's mind. */
  isSeatCall: boolean;
  isStreaming: boolean;
  /** Aborted when the caller hangs up, which the SDK does not tell an executor. */
  signal: AbortSignal;
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

/**
 * Tells callers apart by whatever credentials they choose to send. A `free` agent takes prompts from
 * any game, which is safe since a mind knows only the view that comes with the prompt.
 */
export function identify(request: Request, token: string, free: boolean): Caller {
  const credentials = request.header('authorization');
  const isAuthenticated = timingSafeEqual(digest(credentials ?? ''), digest(`Bearer ${token}`));
  const hangUp = new AbortController();
  request.res?.once('close', () => hangUp.abort());
  return {
    isAuthenticated,
    userName: credentials ? digest(credentials).toString('hex') : ANONYMOUS,
    isSeatCall:
      isAuthenticated || (free && request.header('a2a-extensions')?.includes(SEAT_EXTENSION) === true),
    isStreaming: ['SendStreamingMessage', 'message/stream'].includes(request.body?.method),
    signal: hangUp.signal,
  };
}

export function rpcError(code: number, message: string, id: unknown = null): object {
  return { jsonrpc: '2.0', id, error: { code, message } };
}

/** Keeps web pages out: they cannot forge Origin, and a rebound name shows in Host. */
export function isAddressedTo(names: string[], { host = '', origin }: IncomingHttpHeaders): boolean {
  return [`http://${host}`, ...(origin ? [origin] : [])].every((url) =>
    names.includes(URL.parse(url)?.hostname ?? ''),
  );
}

export const loopbackOnly: RequestHandler = (request, response, next) => {
  if (isAddressedTo(LOOPBACK, request.headers)) next();
  else response.status(403).json(rpcError(-32600, 'This agent answers only to callers on the same machine.'));
};

/** Express would answer with a stack trace. */
export const reportFailure: ErrorRequestHandler = (error: { type?: string }, request, response, _next) => {
  if (error.type === 'entity.too.large')
    response.status(413).json(rpcError(-32600, 'A message may be at most 256 KB.'));
  else if (error.type) response.status(400).json(rpcError(-32700, 'The request is not valid JSON.'));
  else response.status(500).json(rpcError(-32603, 'That could not be answered.', request.body?.id));
};
