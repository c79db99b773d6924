import type { Id } from '../../engine/id.ts';
import type { Stage } from '../../engine/stage.ts';
import type { Agents } from '../../match/agents/agents.ts';
import { Approvals } from '../../match/agents/approvals.ts';
import type { Repertoire } from '../../stories/character.ts';
import type { Setup } from '../../stories/setup.ts';
import type { Context } from '../context.ts';
import { type Assembly, assemble } from './assemble.ts';
import { agentIdsIn, personaIn } from './booking.ts';
import { catalogueOf } from './catalogue.ts';
import type { Minds } from './minds.ts';
import { NO_ATTACHMENTS } from './wiring.ts';

/** A table's agents, which change as its story does. */
export class TableCast implements Agents {
  readonly voices: Record<Id, Repertoire> = {};
  private assembly?: Assembly;
  private story?: Id;

  constructor(
    private readonly context: Context,
    private readonly minds: Minds,
    private readonly stage: () => Stage,
  ) {}

  get roster(): Agents['roster'] {
    return this.assembly?.agents.roster ?? [];
  }

  ask: Agents['ask'] = (...asked) => (this.assembly as Assembly).agents.ask(...asked);

  /** Starts the agents of a night, unless those of the last will do. */
  async fetchFor(setup: Setup): Promise<void> {
    if (this.story === setup.scenario.id && !setup.week) return;
    const { context, minds, stage } = this;
    const known = catalogueOf(context).charactersIn(setup.scenario).personaIds();
    const personas = agentIdsIn(setup)
      .sort()
      .flatMap((id) => (known.includes(id) ? personaIn(context, setup, id) : []));
    // The last stay until the next are there. On the same ports, these would be called over the others' dead connections.
    const last = this.assembly;
    this.assembly = await assemble(
      context,
      { setup, personas },
      {
        stage,
        minds,
        flags: NO_ATTACHMENTS,
        approvals: new Approvals(false),
        tap() {},
        offers: [],
        contexts: {},
      },
    );
    this.story = setup.scenario.id;
    for (const persona of personas) this.voices[persona.id] = persona;
    await last?.close();
  }

  async close(): Promise<void> {
    await this.assembly?.close();
  }
}
