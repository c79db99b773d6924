const TIME_UP = new DOMException('The deadline has passed.', 'TimeoutError');

/** Whether a signal was aborted by its deadline, and not by somebody who stopped waiting. */
export function timedOut(signal: AbortSignal): boolean {
  return signal.reason === TIME_UP;
}

/** `AbortSignal.any` will not do: Node 20 can collect a timeout that only it refers to, which then never fires. */
export async function withDeadline<Result>(
  ms: number,
  cancel: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const abort = (): void => controller.abort(cancel.reason);
  const timer = setTimeout(() => controller.abort(TIME_UP), ms);
  if (cancel.aborted) abort();
  cancel.addEventListener('abort', abort);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    cancel.removeEventListener('abort', abort);
  }
}
