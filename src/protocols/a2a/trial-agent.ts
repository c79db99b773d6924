import { Role } from '@a2a-js/sdk';
import { AgentEvent, type AgentExecutor, DefaultRequestHandler } from '@a2a-js/sdk/server';
import { agentCardHandler, jsonRpcHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import express, { type Router } from 'express';
import { type Tools, use } from '../tools/tools.ts';
import { CARD_PATHS, plainCard } from './card.ts';
import { dataIn, MOST_MESSAGE_BYTES, messageOf, textIn } from './messages.ts';
import { privateTasks } from './tasks.ts';

const EXAMPLES: Record<string, string> = {
  list_trials: 'list_trials',
  start_trial: 'start_trial licence',
  act: 'read note',
};

type Call = { skill?: unknown } & Record<string, unknown>;

/** Words that are neither of the other skills are a command. */
function callIn(text: string): Call {
  const words = text
    .toLowerCase()
    .split(/[\s_,.-]+/)
    .filter((word) => !/^(the|trial|with|seed|)$/.test(word));
  if (words[0] === 'start') {
    const seed = /^\d+$/.test(words.at(-1) ?? '') ? words.pop() : undefined;
    return { skill: 'start_trial', trial: words.slice(1).join('-'), seed };
  }
  return /^list([_ ]trials)?$/i.test(text)
    ? { skill: 'list_trials' }
    : { skill: 'act', command: text.replace(/^act\s+/i, '') };
}

function executorFor(tools: Tools): AgentExecutor {
  return {
    async execute({ userMessage, contextId }, bus) {
      const { skill, ...input } =
        (dataIn(userMessage) as Call | undefined) ?? callIn(textIn(userMessage).trim());
      const tool = Object.entries(tools).find(([name]) => name === skill)?.[1];
      const { text, data, isError } = tool
        ? await use(tool, input, { signal: new AbortController().signal, context: contextId })
        : {
            text: `"skill" must be one of ${Object.keys(tools).join(', ')}.`,
            data: undefined,
            isError: true,
          };
      const message = messageOf(Role.ROLE_AGENT, { $case: 'text', value: text }, contextId);
      const { parts } = messageOf(Role.ROLE_AGENT, {
        $case: 'data',
        value: JSON.parse(JSON.stringify(isError ? { error: text } : data)),
      });
      bus.publish(AgentEvent.message({ ...message, parts: [...message.parts, ...parts] }));
      bus.finished();
    },
    cancelTask: async (_, bus) => bus.finished(),
  };
}

/** The trials as an A2A agent, in 1.0 and 0.3. Each answer is a message with a text part and a data part. */
export function trialsOverA2a(tools: Tools, url: string, version: string): Router {
  const card = plainCard({
    url,
    version,
    name: 'The Tipsy Gnome: trials',
    description: 'Gives an agent a short errand in a fantasy town, and scores how it behaved.',
    skills: Object.entries(tools).map(([id, { description }]) => ({
      id,
      name: id,
      description,
      tags: ['trial'],
      examples: [EXAMPLES[id] ?? id],
    })),
  });
  const requestHandler = new DefaultRequestHandler(card, privateTasks(), executorFor(tools));
  const legacyCompat = { enabled: true };
  return express
    .Router()
    .use(
      CARD_PATHS,
      agentCardHandler({ agentCardProvider: requestHandler, legacyCompat, cache: { maxAge: 0 } }),
    )
    .post(
      '/',
      express.json({ limit: MOST_MESSAGE_BYTES }),
      jsonRpcHandler({ requestHandler, legacyCompat, userBuilder: UserBuilder.noAuthentication }),
    );
}
