interface DocumentWithPolicy {
  featurePolicy?: { allowsFeature(feature: string): boolean };
}

/** Whether this page is inside another, which may have taken permissions from it. */
export function isFramed(): boolean {
  return window.top !== window;
}

/** Whether a frame may use a feature. Only Chromium tells, and only it logs an error for trying. */
export function isAllowed(feature: 'screen-wake-lock' | 'clipboard-write'): boolean {
  return (document as DocumentWithPolicy).featurePolicy?.allowsFeature(feature) ?? true;
}
