import { VERSUS_MODE } from '@lilypad-arcade/engine';
import { modeOf } from '@lilypad-arcade/runs';
import { adoptStyles } from '../../feature.js';
import type { CabinetHost } from '../../host/properties.js';
import type { VersusFeature, VersusSetup } from './setup.js';

/** Fetches the code for two players once a match is chosen or watched. */
export function versusMode(host: CabinetHost, setup: VersusSetup): VersusFeature {
  const { runs, renderer } = setup;
  const isWanted = (): boolean =>
    runs.mode === VERSUS_MODE || modeOf(runs.rules, renderer.run?.options) === VERSUS_MODE;
  let feature: VersusFeature | undefined;
  let asked = false;

  async function load(): Promise<void> {
    asked = true;
    try {
      feature = (await import('./matches.js')).matches(host, setup);
      adoptStyles(host, feature);
      host.requestUpdate();
    } catch (cause) {
      asked = false;
      if (isWanted()) runs.fail({ code: 'not-loaded', cause });
    }
  }
  host.addController({ hostUpdate: () => !asked && !runs.error && isWanted() && load() });

  return {
    get loading() {
      return !feature && isWanted();
    },
    details: () => feature?.details?.(),
    layer: () => feature?.layer?.(),
    replace: (piece) => feature?.replace?.(piece),
    intercept: (intent) => feature?.intercept?.(intent) ?? false,
    claim: (button, pad) => feature?.claim(button, pad) ?? false,
  };
}
