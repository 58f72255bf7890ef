import { html, nothing } from 'lit';
import { adoptStyles, type Feature } from '../../feature.js';
import type { CabinetHost } from '../../host/properties.js';
import { msg } from '../../localize.js';
import { warningNote } from '../../ui/warning.js';
import type { DebugSetup } from './setup.js';

/** Fetches the debug tools once the host asks for them. Its `notice` goes beside the run's marks. */
export function debugMode(
  host: CabinetHost,
  setup: DebugSetup,
): Feature & { notice: () => unknown } {
  const { runs } = setup;
  let tools: Feature | undefined;
  let loading: Promise<void> | undefined;
  let failed = false;

  async function load(): Promise<void> {
    const loaded = await import('./debug-tools.js').catch(console.warn);
    failed = !loaded;
    tools = loaded?.debugTools(host, setup);
    adoptStyles(host, tools);
    host.requestUpdate();
  }
  host.addController({ hostUpdate: () => runs.config.debug && (loading ??= load()) });

  const failure = (className: string): unknown =>
    failed && runs.config.debug
      ? html`<p class=${className} role="status">
          ${msg('The debug tools did not load. Reload the page to try again.')}
        </p>`
      : nothing;

  return {
    details: () =>
      runs.phase === 'ready' && runs.config.debug
        ? [warningNote(msg('Debug mode: runs are not ranked or saved.')), failure('note warning')]
        : nothing,
    notice: () => failure('marks'),
    layer: () => (runs.config.debug ? tools?.layer?.() : nothing),
    intercept: (intent) => tools?.intercept?.(intent) ?? false,
  };
}
