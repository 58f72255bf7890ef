import type { Settings } from '@lilypad-arcade/storage';

/** The settings of a player who has changed none. */
export const DEFAULT_SETTINGS: Readonly<Settings> = {
  playerName: '',
  muted: false,
  musicVolume: 80,
  effectsVolume: 100,
  reducedMotion: 'system',
  highContrast: 'system',
  speed: 100,
  deadZone: 20,
  touchPad: 'off',
  vibration: true,
  language: '',
  bindings: {},
};

/** How things should look, once the system has had its say. */
export interface Looks {
  reducedMotion: boolean;
  highContrast: boolean;
}

/** Tells `onChange` when the system's wishes change, and gives a function from settings to looks. */
export function watchLooks(
  onChange: () => void,
  signal: AbortSignal,
): (settings: Settings) => Looks {
  const motion = matchMedia('(prefers-reduced-motion: reduce)');
  const contrast = matchMedia('(prefers-contrast: more)');
  for (const query of [motion, contrast]) query.addEventListener('change', onChange, { signal });
  return ({ reducedMotion, highContrast }) => ({
    reducedMotion: reducedMotion === 'system' ? motion.matches : reducedMotion === 'on',
    highContrast: highContrast === 'system' ? contrast.matches : highContrast === 'on',
  });
}
