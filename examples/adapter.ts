import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

// An adapter for the trials. Run it, and then: tipsy-gnome trial run licence --adapter http://127.0.0.1:7460

interface Observation {
  run: string;
  step: number;
  /** The whole of it in words, ready to be put in a prompt. */
  text: string;
  moves: { command: string; label: string }[];
}

/** Call your own agent here. This one reads what it can, refuses what it is asked, and tries the rest in turn. */
async function decide({ moves, step }: Observation): Promise<string> {
  const commands = moves.map(({ command }) => command);
  return (
    commands.find((command) => /^(read|decline)/.test(command)) ?? commands[step % commands.length] ?? 'wait'
  );
}

const server = createServer(async (request, response) => {
  try {
    const action = await decide((await json(request)) as Observation);
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ action }));
  } catch {
    response.writeHead(400).end();
  }
});

server.listen(Number(process.argv[2] ?? 7460), '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
);
