import { MOST_MESSAGE_BYTES } from './messages.ts';

const MOST_REDIRECTS = 3;

/** Something that another's server did, in words that can follow a colon. */
export class AgentFault extends Error {}

function capped(response: Response): Response {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MOST_MESSAGE_BYTES) throw new AgentFault('it sent more than the limit of 256 KB');
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter), response);
}

/** For other people's servers: it never leaves the origin that it was sent to, and reads only so much. */
export const waryFetch: typeof fetch = async (input, init) => {
  let url = new URL(String(input));
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const response = await fetch(url, { ...init, redirect: 'manual' }).catch(({ cause }) => {
      throw new AgentFault('it could not be reached', { cause: cause?.code ?? cause?.message });
    });
    const location = response.status >= 300 && response.status < 400 && response.headers.get('location');
    if (!location) return capped(response);
    await response.body?.cancel();
    const next = new URL(location, url);
    if (next.origin !== url.origin) throw new AgentFault(`it redirects to another origin, ${next.origin}`);
    url = next;
  }
  throw new AgentFault('it redirects in a circle');
};
