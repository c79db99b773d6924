import { once } from 'node:events';
import PQueue from 'p-queue';
import { clean } from '../../language/clean.ts';
import type { Tool } from '../../minds/tool.ts';
import type { Question } from '../connection.ts';

/** Has the player approve each tool for each character, before its first use in a night. */
export class Approvals {
  /** What the player is being asked. */
  question?: Question;
  private readonly queue = new PQueue({ concurrency: 1 });
  private settle?: (allowed: boolean) => void;
  private onChange = (): void => {};
  private notify = (_notice: string): void => {};

  /** `canAsk` is false where nobody could answer, as in a pipe. */
  constructor(private readonly canAsk: boolean) {}

  reportTo(onChange: () => void, notify: (notice: string) => void): void {
    this.onChange = onChange;
    this.notify = notify;
  }

  answer(allowed: boolean): void {
    this.settle?.(allowed);
  }

  /** The same tool, which does nothing until it has been allowed. `origin` says whose it is. */
  guard(tool: Tool, user: string, origin: string): Tool {
    let allowed: boolean | undefined;
    const decide = async (input: object, signal: AbortSignal): Promise<void> => {
      const question = {
        text: `May ${user} use ${tool.name}, ${origin}, tonight?`,
        detail: clean(JSON.stringify(input)),
      };
      if (this.canAsk) allowed ??= await this.ask(question, signal);
      else
        this.notify(
          `${user} was not let use ${tool.name}, as nobody is here to ask. "--allow-tool ${tool.name}" allows it.`,
        );
    };
    return {
      ...tool,
      call: async (input, signal) => {
        await this.queue.add(() => decide(input, signal));
        if (!allowed) throw new Error('the player has not allowed it.');
        return tool.call(input, signal);
      },
    };
  }

  /** Undefined if the turn moves on with no answer, so that it is asked again next time. */
  private async ask(question: Question, signal: AbortSignal): Promise<boolean | undefined> {
    if (signal.aborted) return undefined;
    const answered = new Promise<boolean>((resolve) => {
      this.settle = resolve;
    });
    this.question = question;
    this.onChange();
    const allowed = await Promise.race([answered, once(signal, 'abort').then(() => undefined)]);
    this.question = undefined;
    this.onChange();
    return allowed;
  }
}
