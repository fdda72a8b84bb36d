import { arcade } from '#arcade';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { fallbacksOf } from '../../../components/elements/core/language.js';
import { PageElement } from '../../scripts/page/page-element.js';

interface Language {
  readonly code: string;
  readonly prefix: string;
  /** "Play in English", in that language. */
  readonly offer: string;
}

/** Browsers list `zh` after `zh-TW` unasked, so a bare code that follows one of its own regions is no further choice. */
const browserLanguages = (): string[] =>
  navigator.languages
    .filter((code, place, all) => !all.slice(0, place).some((earlier) => earlier.startsWith(`${code}-`)))
    .flatMap(fallbacksOf);

/** Offers the first of the browser's languages that the arcade has, unless that is English. */
@customElement('language-offer')
export class LanguageOffer extends PageElement {
  @property({ type: Array }) languages: readonly Language[] = [];

  protected override render(): unknown {
    const [best] = browserLanguages().flatMap((wanted) =>
      this.languages.filter(({ code }) => code.toLowerCase() === wanted),
    );
    if (!best?.prefix) return nothing;
    return html`<a
      class="offer"
      lang=${best.code}
      hreflang=${best.code}
      href=${arcade.url(`${best.prefix}/index.php`)}
      >${best.offer}</a
    >`;
  }
}
