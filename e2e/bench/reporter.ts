import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter';

/** Prints only the figures, and whatever went wrong. */
// oxlint-disable-next-line import/no-default-export -- Playwright loads a reporter's default export.
export default class Figures implements Reporter {
  onTestEnd({ title }: TestCase, { annotations, errors }: TestResult) {
    for (const { description } of annotations) console.log(`${title.padEnd(44)} ${description}`);
    for (const { message } of errors) console.error(`${title} failed: ${message}`);
  }

  onError({ message }: { message?: string }) {
    console.error(message);
  }
}
