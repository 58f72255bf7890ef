export { str } from '@lit/localize/internal/str-tag.js';
export { formatNumber } from './localization/format-number.js';
export { formatDate, formatList, formatPercent } from './localization/formats.js';
export { activeLocale, useLocale, type Locale, type Message } from './localization/locale.js';
export type { Catalog, Messages, MessageSource } from './localization/messages.js';
export { defineMessage, inEnglish, msg, richMsg, translate } from './localization/msg.js';
export { resolveLocale } from './localization/resolve-locale.js';
