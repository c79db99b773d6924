import type { Id } from '../../engine/id.ts';
import { viewOf } from '../../engine/view.ts';
import { personOf, type World } from '../../engine/world.ts';
import { slotsOf } from '../../language/narration/sentence.ts';
import { claimPhrase } from '../../language/phrases.ts';
import { capitalise, fill, listOf } from '../../language/template.ts';
import type { AgentProfile } from '../../match/agents/agent-profile.ts';
import { withDeadline } from '../../minds/deadline.ts';
import { Connection } from './connection.ts';
import { discover } from './discovery.ts';

const DEADLINE_MS = 3000;

/** Where another agent may be. The token goes only with those that this process serves. */
export interface Neighbour {
  url: string;
  token?: string;
}

async function thoughtsOf(
  id: Id,
  profile: AgentProfile,
  token: string | undefined,
  world: World,
  signal: AbortSignal,
): Promise<string> {
  const self = personOf(world, id);
  // Few wants are astir as the doors open, so the mind is read as it will be halfway through.
  const round = Math.ceil(world.stage.rounds / 2);
  const view = viewOf(
    { ...world, round, people: { ...world.people, [id]: { ...self, place: self.place ?? self.haunt } } },
    id,
  );
  const { response } = await new Connection(id, profile.endpoint, { token }).ask(
    { kind: 'think', view },
    signal,
  );
  const perspective = { stage: world.stage };
  const slots = slotsOf(
    { kind: 'read-mind', actor: id, client: id, target: id, thought: response },
    perspective,
  );
  const beliefs = response.claims
    .slice(0, 1)
    .map((claim) => `${capitalise(claimPhrase(claim, perspective))}.`);
  return [fill('{target} [mean] to {intent}, {reason}.', slots, perspective), ...beliefs].join(' ');
}

/** Finds the other agents by their cards, and asks each over A2A what it is thinking in an idle tavern. */
export async function readNeighbours(
  neighbours: Neighbour[],
  world: World,
  only: Id | undefined,
  hangUp: AbortSignal,
): Promise<string> {
  const readings = await withDeadline(DEADLINE_MS, hangUp, (signal) =>
    Promise.allSettled(
      neighbours.map(async ({ url, token }) => {
        const profile = await discover(url, signal);
        const id = profile.seat?.id;
        // Only a character is read, and only where its card was found.
        if (
          !id ||
          !(id in world.people) ||
          (only ?? id) !== id ||
          new URL(profile.endpoint.url).origin !== url
        )
          return [];
        const thoughts = await thoughtsOf(id, profile, token, world, signal).catch(
          () => 'That mind is shut to me.',
        );
        return [
          {
            name: profile.name,
            text: `${profile.name} (${url}): ${profile.description} Skills: ${listOf(profile.skills.map(({ name }) => name))}. ${thoughts}`,
          },
        ];
      }),
    ),
  );
  const found = readings.flatMap((reading) => (reading.status === 'fulfilled' ? reading.value : []));
  if (found.length === 0) return 'I find no such mind awake. Start the other agents, and ask me again.';
  return [
    `By their cards I find ${listOf(found.map(({ name }) => name))}.`,
    ...found.map(({ text }) => text),
  ].join('\n');
}
