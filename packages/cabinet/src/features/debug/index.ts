import { nothing } from 'lit';
import type { Feature } from '../../feature.js';
import type { CabinetHost } from '../../host/properties.js';
import type { DebugSetup } from './setup.js';

/** The debug mode's place among the features. */
export function debugMode(
  _host: CabinetHost,
  _setup: DebugSetup,
): Feature & { notice: () => unknown } {
  return { notice: () => nothing };
}
