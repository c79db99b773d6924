import { EventEmitter } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { Context, type Environment, type Io } from '../cli/context.ts';
import { setupFor } from '../cli/wiring/booking.ts';
import { catalogueOf } from '../cli/wiring/catalogue.ts';
import type { Setup } from '../stories/setup.ts';
import type { Booking } from '../ui/lobby/lobby.ts';

/** A process that is only streams and signals. */
export class FakeProcess extends EventEmitter implements Io {
  readonly stdin = new PassThrough();
  readonly stdout = new PassThrough();
  readonly stderr = new PassThrough();

  constructor(private readonly folder: string = process.cwd()) {
    super();
  }

  cwd(): string {
    return this.folder;
  }
}

export function contextFor(env: Environment): Context {
  return new Context(env, new FakeProcess());
}

/** With a home that no test writes characters or scenarios to. */
export const SHIPPED = contextFor({ TIPSY_GNOME_HOME: join(tmpdir(), 'tipsy-gnome-no-home') });

export const { library, personaIds, scenario, persona } = catalogueOf(SHIPPED);

export function shippedSetup(booking: Booking): Setup {
  return setupFor(SHIPPED, booking);
}
