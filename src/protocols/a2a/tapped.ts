import type { WireEntry, WireTap } from '../../match/agents/wire.ts';

/** Makes a call, and tells the tap how it went. */
export async function tapped<Result>(
  tap: WireTap | undefined,
  entry: Pick<WireEntry, 'protocol' | 'peer' | 'method' | 'request'>,
  call: () => Promise<Result>,
): Promise<Result> {
  const started = performance.now();
  const report = (response: unknown, failed: boolean): void =>
    tap?.({ ...entry, response, failed, ms: performance.now() - started });
  try {
    const response = await call();
    report(response, false);
    return response;
  } catch (error) {
    report((error as Error).message, true);
    throw error;
  }
}
