import which from 'which';

/** What the suite needs of a browser. Playwright drives only its own builds of these engines. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Calls a function in the page. Its arguments and its result must be plain JSON. */
  evaluate<Args extends unknown[], Result>(
    call: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>;
  keyDown(key: Key): Promise<unknown>;
  keyUp(key: Key): Promise<unknown>;
  close(): Promise<unknown>;
}

/** A character, or the name of a key as in `KeyboardEvent.key`. */
export type Key = string;

/** Finds a program by its variable or on `PATH`. It throws rather than let a test be skipped. */
export function findProgram(variable: string, names: string[], debianPackage: string): string {
  const chosen = process.env[variable];
  const path = (chosen ? [chosen] : names)
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean);
  if (path) return path;
  throw new Error(
    `There is no ${chosen || names[0]}. On Debian, run "apt-get install ${debianPackage}". Or set $${variable} to its path.`,
  );
}
