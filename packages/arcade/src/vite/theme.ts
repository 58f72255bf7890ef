import { contrast, hex, mix, type Rgb } from './colour.js';
import { ConfigError } from './config-error.js';

/** The colours that the styles fall back on. */
const NIGHT: Rgb = [0x0b, 0x0f, 0x1e];
const PANEL: Rgb = [0x15, 0x1b, 0x33];
const TEXT: Rgb = [0xf2, 0xf5, 0xff];
const ACCENT: Rgb = [0x8c, 0xf0, 0x6a];
const DARK_AMBER: Rgb = [0x7a, 0x4a, 0x00];
/** WCAG's minimum for ordinary text. */
const MIN_CONTRAST = 4.5;
const MIN_HEADING_CONTRAST = 3;

type Colours = Partial<Record<'accent' | 'background' | 'panel' | 'text', Rgb>>;

/** A theme with its gaps filled. */
export interface Palette {
  background: string;
  panel: string;
  scheme: 'dark' | 'light';
  /** The style sheet that applies it. The default theme needs none. */
  css: string;
}

/** An accent lies behind a button's dark text, and is itself text on the light colours given. */
function readableAccent(wanted: Rgb, behind: readonly Rgb[]): Rgb {
  if (contrast(wanted, NIGHT) < MIN_CONTRAST) {
    throw new ConfigError(
      `theme.accent (${hex(wanted)}) is too dark for the dark text of a button. Choose a brighter one.`,
    );
  }
  let accent = wanted;
  while (behind.some((colour) => contrast(accent, colour) < MIN_HEADING_CONTRAST)) {
    const darker = mix(accent, NIGHT, 0.02);
    if (contrast(darker, NIGHT) < MIN_CONTRAST) break;
    accent = darker;
  }
  return accent;
}

export function paletteOf({ font, ...given }: Colours & { font?: string }): Palette {
  const { background = NIGHT } = given;
  const isLight = contrast(background, NIGHT) > contrast(background, TEXT);
  const { text = isLight ? NIGHT : TEXT } = given;
  const { panel = given.background ? mix(background, text, 0.06) : PANEL } = given;
  const accent = readableAccent(given.accent ?? ACCENT, isLight ? [background, panel] : []);
  for (const [name, behind] of Object.entries({ background, panel })) {
    if (contrast(text, behind) >= MIN_CONTRAST) continue;
    throw new ConfigError(
      `theme.text (${hex(text)}) is hard to read on theme.${name} (${hex(behind)}). Their contrast must be at least ${MIN_CONTRAST} to 1.`,
    );
  }

  const machine = isLight ? mix(NIGHT, accent, 0.1) : panel;
  const colours = {
    background,
    '--arcade-background': background,
    '--arcade-panel': panel,
    '--arcade-text': text,
    // A game's own accent is made for a dark page.
    ...(isLight && { '--arcade-accent': accent, '--arcade-warning': DARK_AMBER }),
    '--site-accent': accent,
    '--site-second': mix(accent, text, 0.6),
    '--site-haze': mix(background, accent, 0.18),
    '--site-floor': mix(background, accent, 0.1),
    '--site-grid': mix(background, accent, 0.4),
    '--site-raised': mix(panel, text, 0.14),
    '--site-machine': machine,
    '--site-deck': mix(machine, TEXT, 0.14),
    ...(isLight && { '--site-dark': NIGHT, '--site-light': TEXT, '--site-card': accent }),
  };
  const declarations = [
    ...(Object.values(given).some(Boolean) ? Object.entries(colours) : []).map(
      ([name, colour]) => `${name}:${hex(colour)}`,
    ),
    ...(font ? [`--arcade-font:${font}`] : []),
  ];
  const rules = [
    declarations.length > 0 ? `:root{${declarations.join(';')}}` : '',
    // Each cabinet and panel declares itself dark, which only a rule from outside it overrides.
    isLight ? ':root:not(.contrast),:root:not(.contrast) *{color-scheme:light}' : '',
    // High contrast is white on black in any theme.
    isLight ? '.contrast body{--site-second:white;--site-raised:#333}' : '',
  ];
  return {
    background: hex(background),
    panel: hex(panel),
    scheme: isLight ? 'light' : 'dark',
    css: rules.join(''),
  };
}
