const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

/** A tag as Intl spells it, such as `pt-BR` for `pt_br`. Other text gives none. */
export function canonical(tag: string): string[] {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'));
  } catch {
    return [];
  }
}

/** `de` and then `de-CH`, for `de-CH`. */
export function lineageOf(tag: string): string[] {
  return tag.split('-').map((_, index, parts) => parts.slice(0, index + 1).join('-'));
}

/** The first of the wanted tags that is offered, itself or as another region writes it. */
export function chooseTag(
  wanted: readonly string[],
  offered: readonly string[],
): string | undefined {
  for (const tag of wanted.flatMap(canonical)) {
    if (lineageOf(tag).some((key) => offered.includes(key))) return tag;
    const kin = offered.find((key) => writingOf(key) === writingOf(tag));
    if (kin) return kin;
  }
  return undefined;
}

export function directionOf(tag: string): 'ltr' | 'rtl' {
  const { script = '' } = new Intl.Locale(tag).maximize();
  return RIGHT_TO_LEFT_SCRIPTS.includes(script) ? 'rtl' : 'ltr';
}

/** The language and its script, which `zh-TW` shares with `zh-Hant` but not with `zh-CN`. */
function writingOf(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language}-${script}`;
}
