import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import type { Run } from '@lilypad-arcade/engine';
import type { Locator } from '@playwright/test';

/** Reads a cabinet in its page. Throws where the element is none, or has no run. */
export async function readRun<Value>(
  element: Locator,
  read: (cabinet: ArcadeCabinet & { run: Run }) => Value,
): Promise<Value> {
  try {
    return await element.evaluate(read);
  } catch (cause) {
    const hasNoRun = await element
      .evaluateAll(([cabinet]: ArcadeCabinet[]) => cabinet !== undefined && !cabinet.run)
      .catch(() => false);
    if (!hasNoRun) throw cause;
    throw new Error(
      `${String(element)} has no run: it is not a cabinet, has not loaded, or has a bad option.`,
      { cause },
    );
  }
}
