/** The languages on offer for a column. A deck from a file or a link may have any other. */
export const CARD_LANGUAGES =
  `af am ar az be bg bn bo br bs ca cs cy da de el en en-GB en-US eo es es-MX et eu fa fi fil fo fr
  fr-CA ga gd gl grc gu ha haw he hi hr ht hu hy id ig is it ja ka kk km kn ko ku ky la lb lo lt lv mi mk ml mn mr ms mt my nb
  ne nl nn pa pl ps pt pt-BR ro ru rw sa si sk sl sm so sq sr sv sw ta te th ti tr uk ur uz vi xh yi yo yue zh zh-Hant zu`.split(
    /\s+/,
  );

/** Names languages in one language, by default the browser's. */
export function languageNamer(language?: string): (code: string) => string {
  const names = new Intl.DisplayNames(language ?? [], { type: 'language' });
  return (code) => {
    try {
      return names.of(code) ?? code;
    } catch {
      return code;
    }
  };
}

/** Besides its own and the browser's, a language is known by its name in each of these. */
const NAMING_LANGUAGES = 'en ar de es fr it ja ko nl pl pt ru tr zh'.split(' ');
let codesByName: Map<string, string> | undefined;

function listNames(): Map<string, string> {
  const namers = [...NAMING_LANGUAGES, undefined].map(languageNamer);
  const named = CARD_LANGUAGES.flatMap((code) =>
    [...namers, languageNamer(code)].map((nameOf) => [nameOf(code).toLowerCase(), code] as const),
  );
  return new Map(named.filter(([name, code]) => name !== code));
}

/** The language that a heading such as `Japanese`, `日本語` or `French word` names. */
export function languageNamed(heading: string): string | undefined {
  const names = (codesByName ??= listNames());
  const words = heading.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  const phrases = [heading.toLowerCase(), ...(words.length <= 3 ? words : [])];
  return phrases.map((phrase) => names.get(phrase)).find(Boolean);
}
