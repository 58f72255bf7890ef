import type { LocaleModule } from '@lit/localize';

/**
 * The translations into one language: a module that `lit-localize build` has written, or a table
 * from English to the translation, in which `{0}` stands for a message's first value. A message
 * with an `id` is found by that too.
 */
export type Catalog = LocaleModule | Readonly<Record<string, string>>;

/** Catalogs by language tag. A function is called only if its language is shown. */
export type Messages = Readonly<Record<string, Catalog | (() => Promise<Catalog>)>>;

/** Messages, or a function that loads them when a language other than English is first asked for. */
export type MessageSource = Messages | (() => Promise<{ messages: Messages }>);
