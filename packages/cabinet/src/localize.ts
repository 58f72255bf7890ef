export { str } from '@lit/localize/internal/str-tag.js';
export { formatDate, formatList, formatNumber, formatPercent } from './localization/formats.js';
export { activeLocale, useLocale, type Locale, type Message } from './localization/locale.js';
export type { Catalog, Messages, MessageSource } from './localization/messages.js';
export { defineMessage, inEnglish, msg, richMsg, translate } from './localization/msg.js';
export { resolveLocale } from './localization/resolve-locale.js';
