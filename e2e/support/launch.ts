import { ensureChromium, type ChromiumNeeds } from '@lilypad-arcade/playwright';

const DISABLED_FEATURES = [
  // Each new window would load these, which costs more than most tests do.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Chromium reads only the last such list, so these are what matters of Playwright's own.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

export const launchOptions = (needs?: ChromiumNeeds) => ({
  executablePath: ensureChromium(needs),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-quic',
    `--disable-features=${DISABLED_FEATURES.join()}`,
  ],
});
