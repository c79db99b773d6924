import type { Invitation } from '../../protocols/join/host-link.ts';
import { JoinedSeat } from '../../protocols/join/joined-seat.ts';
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
  const base = url.pathname.replace(/\/(join|mcpl?)?\/?$/, '');
  return { url: new URL(`${url.protocol.replace('http', 'ws')}//${url.host}${base}/join`), token };
}

export async function join(context: Context, url: string, flags: { plain?: boolean }): Promise<void> {
  const invitation = invitationIn(url);
  const preferences = preferencesIn(context.settings);
  const seat = await JoinedSeat.join(invitation);
  try {
    if (flags.plain || !context.hasScreen)
      await (await import('../../ui/plain.ts')).playPlainAtTable(seat, context.io);
    else context.exitCode = await (await import('../../ui/table-screen.tsx')).playAtTable(seat, preferences);
    context.print('You doze in your chair. Join again with the same invitation to hear what you missed.');
  } finally {
    await seat.close();
  }
}
