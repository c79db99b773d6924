import { Role } from '@a2a-js/sdk';
import { AgentEvent, type AgentExecutor } from '@a2a-js/sdk/server';
import type { Mind, Prompt } from '../minds/mind.ts';
import type { Caller } from './guards.ts';
import { dataIn, messageOf, textIn } from './messages.ts';
import type { Parlour } from './parlour.ts';

/** The game's own calls carry a prompt and get a mind's answer. Anybody else's words go to the parlour. */
export function executorFor(mind: Mind, parlour: Parlour): AgentExecutor {
  return {
    async execute({ userMessage, contextId, context }, bus) {
      const { signal, isAuthenticated } = context.user as Caller;
      const prompt = isAuthenticated ? (dataIn(userMessage) as Prompt | undefined) : undefined;
      const content = prompt
        ? ({ $case: 'data', value: await mind.answer(prompt, signal) } as const)
        : ({ $case: 'text', value: await parlour.converse(contextId, textIn(userMessage), signal) } as const);
      bus.publish(AgentEvent.message(messageOf(Role.ROLE_AGENT, content, contextId)));
      bus.finished();
    },
    async cancelTask() {},
  };
}
