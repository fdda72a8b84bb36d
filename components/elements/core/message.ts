// Phrases are written in a subset of ICU MessageFormat, which translators' tools read.

export type Values = Readonly<Record<string, string | number>>;

export const PLACEHOLDER = /{(\w+)(?:,\s*(number|plural)(?:,((?:\s*=?\w+\s*{(?:[^{}]|{\w+})*})+))?\s*)?}/g;
export const PLURAL_FORM = /(=?\w+)\s*{((?:[^{}]|{\w+})*)}/g;
const PLAIN: Intl.NumberFormatOptions = { useGrouping: false };

/** Making one takes far longer than using it. */
const formats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number, language: string, options = PLAIN): string {
  // The first use of Intl takes a phone a tenth of a second, and English whole numbers can do without it.
  if (language === 'en' && options === PLAIN && Number.isInteger(value)) return String(value);
  const key = language + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(language, options);
  formats.set(key, format);
  return format.format(value);
}

function pluralForm(forms: string, count: number, language: string): string {
  const byName = new Map(Array.from(forms.matchAll(PLURAL_FORM), ([, name, form]) => [name, form]));
  const category = new Intl.PluralRules(language).select(count);
  return byName.get(`=${count}`) ?? byName.get(category) ?? byName.get('other') ?? '';
}

/**
 * Fills in `{name}`, `{name, number}`, which groups thousands, and `{name, plural, one {# card} other {# cards}}`.
 * A value is never read as a phrase itself.
 */
export function formatMessage(message: string, values: Values, language: string): string {
  return message.replace(PLACEHOLDER, (placeholder, name: string, kind?: string, forms?: string) => {
    const value = values[name];
    if (value === undefined) return placeholder;
    if (!forms) return typeof value === 'number' ? formatNumber(value, language, kind ? {} : PLAIN) : value;
    const form = pluralForm(forms, Number(value), language);
    return formatMessage(form.replaceAll('#', `{${name}}`), values, language);
  });
}
