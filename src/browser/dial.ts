import type { Dial } from '../protocols/join/line.ts';

/** A browser sends no headers with a WebSocket, and is not told why one was refused. */
export const dialFromBrowser: Dial = (url, token, { opened, heard, refused, closed }) => {
  const socket = new WebSocket(`${url}&token=${encodeURIComponent(token)}`);
  let hasOpened = false;
  async function askWhy(): Promise<void> {
    const response = await fetch('join/admission', { headers: { authorization: `Bearer ${token}` } });
    if (!response.ok) refused(response.status, await response.text());
  }
  socket.onopen = () => {
    hasOpened = true;
    opened();
  };
  socket.onmessage = ({ data }) => heard(String(data));
  socket.onclose = async ({ code, reason }) => {
    if (!hasOpened) await askWhy().catch(() => {});
    closed(code, reason);
  };
  return {
    send: (json) => socket.readyState === WebSocket.OPEN && socket.send(json),
    close: () => socket.close(),
  };
};
