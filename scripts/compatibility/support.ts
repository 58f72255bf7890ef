import type { CompatStatement, Identifier } from '@mdn/browser-compat-data';
import data from '@mdn/browser-compat-data/forLegacyNode';

/** MDN's entry for a feature such as `api.AbortSignal.any_static`, with those below it. */
export function entryOf(feature: string): Identifier | undefined {
  return feature
    .split('.')
    .reduce<Identifier | undefined>(
      (entry, name) => (entry && Object.hasOwn(entry, name) ? entry[name] : undefined),
      data as unknown as Identifier,
    );
}

/** Whether a browser has a feature. A prefixed form counts if `used` has it under that name too. */
export function supports(
  [browser, version]: [string, string],
  feature: string,
  used: ReadonlySet<string>,
): boolean {
  const reached = (other: unknown): boolean =>
    typeof other === 'string' &&
    other.replace('≤', '').localeCompare(version, 'en', { numeric: true }) <= 0;
  const statements =
    entryOf(feature)?.__compat?.support[browser as keyof CompatStatement['support']];
  return [statements ?? []]
    .flat()
    .some(
      ({ version_added, version_removed, flags, alternative_name, prefix = '' }) =>
        reached(version_added) &&
        !reached(version_removed) &&
        !flags &&
        !alternative_name &&
        used.has(feature.replace(/[^.]+$/, `${prefix}$&`)),
    );
}
