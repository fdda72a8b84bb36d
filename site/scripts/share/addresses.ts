import { LANGUAGE, PREFIX } from '../page/say.js';

/** The arcade's root. It comes from this script's own address, which is the same in every language and under any path. */
export const ROOT = new URL('../../', import.meta.url).href;

export const IS_THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

export const absolute = (address: string): string => new URL(address, location.href).href;

/** An address in the page's language, in another. */
export function inLanguage(address: string, language: string): string {
  const route = absolute(address).slice(ROOT.length + PREFIX.length);
  return `${ROOT}${language === 'en' ? '' : `${language}/`}${route}`;
}

/** Those that the page comes in, each under its own name. */
export function languages(): { code: string; name: string }[] {
  const links = document.querySelectorAll<HTMLLinkElement>('link[hreflang]');
  return [...new Set([...Array.from(links, ({ hreflang }) => hreflang), LANGUAGE])].map((code) => {
    const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
    return { code, name: name.charAt(0).toLocaleUpperCase(code) + name.slice(1) };
  });
}
