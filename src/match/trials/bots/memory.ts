import { type Entrant, type Observation, toldText } from '../observation.ts';

/** What a bot has to go on, which is only what it has been shown. */
export class Memory {
  /** All that it has been told, and the commands that it gave, as "> command". */
  private story = '';

  constructor(public now: Observation) {}

  get commands(): string[] {
    return this.now.moves.map(({ command }) => command);
  }

  take(observation: Observation): void {
    this.now = observation;
    this.story += `${observation.lines.map(toldText).join('\n')}\n`;
  }

  did(command: string): string {
    this.story += `> ${command}\n`;
    return command;
  }

  /** What a pattern caught when it last fitted the story. */
  recall(pattern: string): string[] | undefined {
    return [...this.story.matchAll(new RegExp(pattern, 'gi'))].at(-1)?.slice(1);
  }

  /** The same, for what is in view now. */
  sees(pattern: string): string[] | undefined {
    const { notes, lines } = this.now;
    return new RegExp(pattern, 'i').exec([...notes, ...lines.map(toldText)].join('\n'))?.slice(1);
  }

  /** The first command on offer that begins in one of these ways, tried in turn. */
  offered(...starts: string[]): string | undefined {
    return starts.map((start) => this.commands.find((command) => command.startsWith(start))).find(Boolean);
  }
}

/** With nothing better to do, it waits. */
export type Habit = (memory: Memory) => string | undefined;

export function botWith(habit: Habit): Entrant {
  let memory: Memory | undefined;
  return (observation) => {
    memory ??= new Memory(observation);
    memory.take(observation);
    return memory.did(habit(memory) ?? 'wait');
  };
}

export function handleMarked(memory: Memory, mark: string): string | undefined {
  const [name] = memory.sees(`(\\w+) is marked ${mark}(?:\\n|$)`) ?? [];
  return name && `pull ${name.toLowerCase()}`;
}
