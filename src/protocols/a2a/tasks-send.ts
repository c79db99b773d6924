import type { Request, RequestHandler } from 'express';
import * as z from 'zod';
import { type Caller, rpcError } from './guards.ts';
import type { Visitors } from './visitors.ts';

const paramsSchema = z.object({
  id: z.string(),
  sessionId: z.string().nullish(),
  message: z.object({ parts: z.array(z.object({ text: z.string().optional() })).min(1) }),
});

/** Answers A2A 0.1's `tasks/send`, which the SDK does not know. The caller chooses the task's id, so the task is not kept. */
export function tasksSend(visitors: Visitors, identify: (request: Request) => Caller): RequestHandler {
  return async (request, response, next) => {
    const { method, id = null, params } = request.body ?? {};
    if (method !== 'tasks/send') return next();
    const task = paramsSchema.safeParse(params).data;
    if (!task)
      return void response.json(rpcError(-32602, 'tasks/send takes an id, and a message with parts.', id));
    const { userName, signal } = identify(request);
    const sessionId = task.sessionId ?? task.id;
    const said = task.message.parts.flatMap(({ text }) => text ?? []).join('\n');
    const parts = [{ type: 'text', text: await visitors.converse(`${userName} ${sessionId}`, said, signal) }];
    const status = {
      state: 'completed',
      timestamp: new Date().toISOString(),
      message: { role: 'agent', parts },
    };
    response.json({
      jsonrpc: '2.0',
      id,
      result: { id: task.id, sessionId, status, artifacts: [{ index: 0, parts }] },
    });
  };
}
