import { OptionError } from '@lilypad-arcade/engine';
import type { RunManager } from '@lilypad-arcade/runs';
import type { CabinetHost } from '../host/properties.js';

const EXPECTED = 'a property (in React, import the game before rendering its tag)';

/**
 * React sets `options` as an attribute, "[object Object]", on a tag that is not defined yet. The game
 * that the page asked for is then unknown, so none is played until the property is set.
 */
export function refuseOptionsAttribute(
  host: Pick<CabinetHost, 'options' | 'getAttribute'>,
  runs: RunManager,
): void {
  function check(): void {
    const text = host.getAttribute('options');
    if (text === null || host.options) return;
    if (runs.phase !== 'ready') runs.discard();
    runs.fail({ code: 'bad-option', cause: new OptionError('options', EXPECTED, text) });
  }
  runs.subscribe(({ type }) => (type === 'prepare' || type === 'restore') && check());
  check();
}
