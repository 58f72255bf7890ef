interface DocumentWithPolicy {
  featurePolicy?: { allowsFeature(feature: string): boolean };
}

/** Whether a frame may use a feature. Only Chromium tells, and only it logs an error for trying. */
export function isAllowed(feature: 'screen-wake-lock' | 'clipboard-write'): boolean {
  return (document as DocumentWithPolicy).featurePolicy?.allowsFeature(feature) ?? true;
}
