import { createHash } from 'node:crypto';
import type { Id } from '../../engine/id.ts';
import { describeFileError } from '../../language/file-error.ts';
import { idFrom, literal } from '../../language/naming.ts';
import { isSmallWord, wordsOf } from '../../language/reading/words.ts';
import type { Guest, GuestList } from '../../match/table/guest-list.ts';
import { idsTakenIn } from '../../stories/guests.ts';
import { callingsIn, MOST_PLAYERS } from '../../stories/newcomer.ts';
import type { Setup } from '../../stories/setup.ts';
import type { Context } from '../context.ts';
import { oneOf, UsageError } from '../errors.ts';
import { nightsOf, sharedSetup } from '../wiring/shared-setup.ts';
import { guestList, readSign } from '../wiring/table-home.ts';

function idFor(name: string): Id {
  return idFrom(name) ?? `guest-${createHash('sha256').update(name.toLowerCase()).digest('hex').slice(0, 6)}`;
}

/** Players will type the name in their commands, where it must mean nothing else. */
function checkName({ id, name }: Pick<Guest, 'id' | 'name'>, { scenario, cast }: Setup): void {
  const { places, items } = scenario.setting;
  const props = Object.values(items).filter(({ kind }) => kind !== 'clue');
  const typed = [id, name.toLowerCase()];
  const namesake = [...Object.values(cast), ...Object.values(places), ...props].find((thing) =>
    [thing.name, ...thing.aliases].some((meaning) => typed.includes(meaning.toLowerCase())),
  );
  const words = wordsOf(name);
  if (words.length === 0) throw new UsageError('A name needs at least one letter.');
  if (namesake || idsTakenIn(scenario).includes(id) || words.every(isSmallWord))
    throw new UsageError(
      `"${name}" already means ${namesake?.name ?? 'something else'} in the story. Choose another name, or add to it.`,
    );
}

function revoke(context: Context, guests: GuestList, id: Id, name: string): void {
  const guest = guests.invited.find((each) => each.id === id);
  const names = guests.invited.map((each) => each.name).join(', ') || 'nobody';
  if (!guest) throw new Error(`Nobody called "${name}" is invited. Invited: ${names}.`);
  guests.revoke(guest);
  context.print(`${guest.name}'s token no longer works. Inviting them again gives a new one.`);
}

/** Only the URL goes to standard output, so that a script can take it. */
function issue(context: Context, guests: GuestList, id: Id, name: string, wish: string | undefined): void {
  const { url, scenario } = readSign(context);
  const setup = sharedSetup(context, scenario);
  const earlier = guests.all.find((guest) => guest.id === id);
  if (!earlier) for (const night of nightsOf(context, setup)) checkName({ id, name }, night);
  if (!earlier?.sha256 && guests.invited.length >= MOST_PLAYERS)
    throw new Error(
      `A table has room for ${MOST_PLAYERS} players. Free a seat with "tipsy-gnome invite NAME --revoke".`,
    );
  const calling = wish ? oneOf('calling', wish, callingsIn(setup.scenario)) : earlier?.calling;
  context.print(`${url}/join?token=${guests.invite({ id, name, calling })}`);
  context.warn(
    [
      `That is ${name}'s invitation, and it is shown only once.${earlier?.sha256 ? ' Their last one no longer works.' : ''}`,
      'A person opens it in a browser, or runs: npx tipsy-gnome join "THAT-URL"',
      `An agent takes the same token to ${url}/mcp, or to ${url.replace(/^http/, 'ws')}/mcpl.`,
    ].join('\n'),
  );
}

export function invite(context: Context, typed: string, flags: { revoke?: boolean; as?: string }): void {
  const name = literal(typed);
  try {
    (flags.revoke ? revoke : issue)(context, guestList(context), idFor(name), name, flags.as);
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall
      ? new Error(`The guest list could not be saved, and is as it was: ${describeFileError(error)}`)
      : error;
  }
}
