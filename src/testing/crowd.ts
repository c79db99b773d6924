import { setTimeout as sleep } from 'node:timers/promises';
import { invitationIn } from '../cli/commands/join.ts';
import { dialFromNode } from '../protocols/join/dial.ts';
import { HostLink } from '../protocols/join/host-link.ts';
import type { Host, McplClient } from './table.ts';

/** A seat that talks, and comes back whenever its host does. */
export interface Talker {
  name: string;
  /** What it has been told by the tavern, and by nobody in it. */
  told?: string[];
  /** Resolves true once the words are acknowledged, and false if that will never be known. */
  say(words: string): Promise<boolean>;
  leave(): void;
}

/** `id` is the same each time that one message is delivered. */
export type OnHeard = (listener: string, words: string, id: string) => void;

export function namesOf(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `Guest${index + 1}`);
}

/** Through the line that `join` uses. */
export async function joiner(host: Host, name: string, onHeard: OnHeard): Promise<Talker> {
  const link = new HostLink(invitationIn(`${host.url}/join?token=${host.invite(name)}`), dialFromNode);
  const told: string[] = [];
  link.on('news', ({ messages }) => {
    told.push(...messages.flatMap(({ notices = [] }) => notices));
    for (const { lines = [], own, number } of messages)
      for (const { speaker, text } of own ? [] : lines) if (speaker) onHeard(name, text, String(number));
    const last = messages.at(-1);
    if (last) link.markRead(last.number);
  });
  await new Promise((resolve) => link.once('news', resolve));
  return {
    name,
    told,
    say: async (words) => (await link.command(`say ${words}`)).accepted,
    leave: () => link.close(),
  };
}

export async function agent(host: Host, name: string, onHeard: OnHeard): Promise<Talker> {
  const token = host.invite(name);
  let client: McplClient | undefined;
  let isStaying = true;
  const told: string[] = [];
  async function connect(): Promise<void> {
    client = await host.seat(token).catch(() => undefined);
    const take = (): void => {
      for (const { author, content, messageId } of client?.messages.splice(0) ?? [])
        if (author.id === 'tavern') told.push(content[0]?.text ?? '');
        else onHeard(name, content[0]?.text ?? '', messageId);
    };
    client?.on('channels/incoming', take);
    take();
    void Promise.race([client?.closed ?? sleep(100)]).then(() => (isStaying ? connect() : undefined));
  }
  await connect();
  return {
    name,
    told,
    say: async (words) => (await client?.publish(words))?.result?.delivered === true,
    leave() {
      isStaying = false;
      client?.socket.terminate();
    },
  };
}
