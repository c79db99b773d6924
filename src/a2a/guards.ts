import { createHash, timingSafeEqual } from 'node:crypto';
import type { User } from '@a2a-js/sdk/server';
import type { ErrorRequestHandler, Request, RequestHandler } from 'express';

export const MAX_MESSAGE = '256kb';
const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];

export interface Caller extends User {
  /** Aborted when the caller hangs up, which the SDK does not tell an executor. */
  signal: AbortSignal;
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

export function identify(request: Request, token: string): Caller {
  const isAuthenticated = timingSafeEqual(
    digest(request.header('authorization') ?? ''),
    digest(`Bearer ${token}`),
  );
  const hangUp = new AbortController();
  request.res?.once('close', () => hangUp.abort());
  return { isAuthenticated, userName: isAuthenticated ? 'game' : 'guest', signal: hangUp.signal };
}

function rpcError(code: number, message: string): object {
  return { jsonrpc: '2.0', id: null, error: { code, message } };
}

/** Keeps web pages out: they cannot forge Origin, and a rebound name shows in Host. */
export const loopbackOnly: RequestHandler = (request, response, next) => {
  const origin = request.header('origin');
  const hosts = [request.hostname, ...(origin ? [URL.parse(origin)?.hostname] : [])];
  if (hosts.every((host) => host && LOOPBACK.includes(host))) next();
  else response.status(403).json(rpcError(-32600, 'This agent answers only to callers on the same machine.'));
};

export const reportBadBody: ErrorRequestHandler = (error: { type?: string }, _request, response, _next) => {
  if (error.type === 'entity.too.large')
    response.status(413).json(rpcError(-32600, 'A message may be at most 256 KB.'));
  else response.status(400).json(rpcError(-32700, 'The request is not valid JSON.'));
};
