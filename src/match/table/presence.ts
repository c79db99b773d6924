import type { Id } from '../../engine/id.ts';
import type { Match } from '../match.ts';
import type { Guest, GuestList } from './guest-list.ts';

/** Time to reconnect before anybody else is told, or a round closes without them. */
const LINGER_MS = 3000;

export type Dismissal = 'replaced' | 'revoked' | 'closing';

/** A connection, of whatever kind. */
export interface Link {
  /** How long its player may be silent before they nod off. */
  patienceMs: number;
  /** Hears that something has been stored, and so may be passed on. */
  nudge?(): void;
  dismiss(why: Dismissal): void;
}

/** Which connection each character has, and whether they are awake. */
export class Presence {
  private readonly links = new Map<Id, { link: Link; guest: Guest }>();
  private readonly nods = new Map<Id, NodeJS.Timeout>();
  private isClosed = false;

  constructor(
    private readonly match: Match,
    private readonly guests: GuestList,
    private readonly onChange: () => void,
  ) {
    for (const id of Object.keys(match.state.seats)) this.dozeIn(id, LINGER_MS);
    match.on('stored', () => {
      for (const { link } of this.links.values()) link.nudge?.();
    });
  }

  linkOf(id: Id): Link | undefined {
    return this.links.get(id)?.link;
  }

  connect(guest: Guest, link: Link): void {
    if (this.linkOf(guest.id) !== link) this.dismiss(guest.id, 'replaced');
    this.links.set(guest.id, { link, guest });
    this.touch(guest.id);
  }

  disconnect(id: Id, link: Link): void {
    if (this.linkOf(id) !== link) return;
    this.links.delete(id);
    this.dozeIn(id, LINGER_MS);
  }

  dismiss(id: Id, why: Dismissal): void {
    const link = this.linkOf(id);
    if (link) this.disconnect(id, link);
    link?.dismiss(why);
  }

  /** Notes a sign of life. False when the player no longer has a connection that counts. */
  touch(id: Id): boolean {
    this.turnOutRevoked([id]);
    const link = this.linkOf(id);
    if (!link) return false;
    this.setDozing(id, false);
    this.dozeIn(id, link.patienceMs);
    return true;
  }

  turnOutRevoked(ids: Id[] = [...this.links.keys()]): void {
    for (const id of ids) {
      const guest = this.links.get(id)?.guest;
      if (guest && !this.guests.admits(guest)) this.dismiss(id, 'revoked');
    }
  }

  /** Nobody is put to sleep, so that after a restart they have time to come back. */
  close(): void {
    this.isClosed = true;
    for (const id of this.links.keys()) this.dismiss(id, 'closing');
    for (const nod of this.nods.values()) clearTimeout(nod);
  }

  private dozeIn(id: Id, ms: number): void {
    clearTimeout(this.nods.get(id));
    if (!this.isClosed)
      this.nods.set(
        id,
        setTimeout(() => this.setDozing(id, true), ms),
      );
  }

  private setDozing(seat: Id, dozing: boolean): void {
    if (this.match.state.seats[seat]?.dozing !== !dozing) return;
    this.match.enter({ kind: 'doze', seat, dozing });
    this.onChange();
  }
}
