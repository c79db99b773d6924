import { dialFromNode } from '../../protocols/join/dial.ts';
import type { Invitation } from '../../protocols/join/host-link.ts';
import { doorAt } from '../../protocols/join/host-link.ts';
import { DOZING, JoinedSeat } from '../../protocols/join/joined-seat.ts';
import type { Context } from '../context.ts';
import { UsageError } from '../errors.ts';
import { preferencesIn } from '../settings/preferences.ts';

/** As it may be pasted: with spaces, quotes or angle brackets round it. No message repeats it, since it holds a token. */
export function invitationIn(typed: string): Invitation {
  const url = URL.parse(typed.replace(/^[\s"'<]+|[\s"'>.]+$/g, ''));
  const token = url?.searchParams.get('token');
  if (!url || !/^(http|ws)s?:$/.test(url.protocol) || !token || !/^\w+$/.test(token))
    throw new UsageError(
      'That is not a whole invitation. It looks like "http://127.0.0.1:7450/join?token=…", and "tipsy-gnome invite" gives it.',
    );
  return { url: doorAt(url), token };
}

export async function join(context: Context, url: string, flags: { plain?: boolean }): Promise<void> {
  const invitation = invitationIn(url);
  const preferences = preferencesIn(context.settings);
  const seat = await JoinedSeat.join(invitation, dialFromNode);
  try {
    if (flags.plain || !context.hasScreen)
      await (await import('../../ui/plain.ts')).playPlainAtTable(seat, context.io);
    else context.exitCode = await (await import('../../ui/table-screen.tsx')).playAtTable(seat, preferences);
    context.print(DOZING);
  } finally {
    await seat.close();
  }
}
