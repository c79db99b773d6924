import type { Invitation } from '../table/remote/host-link.ts';
import { JoinedSeat } from '../table/remote/joined-seat.ts';
import { canAsk } from './ask.ts';
import { UsageError } from './errors.ts';
import { preferencesIn } from './preferences.ts';
import { Settings } from './settings.ts';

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

export async function join(url: string, flags: { plain?: boolean }): Promise<void> {
  const invitation = invitationIn(url);
  const preferences = preferencesIn(new Settings());
  const seat = await JoinedSeat.join(invitation);
  try {
    if (flags.plain || !canAsk()) await (await import('../ui/plain.ts')).playPlainAtTable(seat);
    else await (await import('../ui/table-screen.tsx')).playAtTable(seat, preferences);
    console.log('You doze in your chair. Join again with the same invitation to hear what you missed.');
  } finally {
    await seat.close();
  }
}
