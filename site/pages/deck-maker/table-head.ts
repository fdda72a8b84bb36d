import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { LANGUAGE } from '../../scripts/page/say.js';
import { languageNamer, CARD_LANGUAGES } from '../../scripts/decks/languages.js';
import { hasRoomForCards, withColumn } from '../../scripts/decks/list/edits.js';
import { type Column, COLUMN_USES, type List } from '../../scripts/decks/list/list.js';
import { quoted } from '../../scripts/decks/remark.js';
import type { DraftElement } from './draft-element.js';
import { say } from './say.js';

const USE_PHRASES = { card: 'useCard', note: 'useNote', nothing: 'useNothing' } as const;

const nameOf = languageNamer(LANGUAGE);
const collator = new Intl.Collator(LANGUAGE);
const BY_NAME = CARD_LANGUAGES.map((code) => ({ code, name: nameOf(code) })).sort((one, other) =>
  collator.compare(one.name, other.name),
);

export function columnName({ rows, hasHeadings }: List, place: number): string {
  return quoted((hasHeadings && rows[0]?.cells[place]) || '') || say('column', { number: place + 1 });
}

const option = (value: string, text: string, chosen = '', isOffered = true): unknown =>
  html`<option value=${value} .selected=${live(value === chosen)} ?disabled=${!isOffered}>${text}</option>`;

/** A column's heading, with what it is for and its language. */
export function columnHead(editor: DraftElement, { use, lang }: Column, place: number): unknown {
  const { list } = editor.draft;
  const name = columnName(list, place);
  const choose = (key: keyof Column) => (event: Event) => {
    const value = (event.target as HTMLSelectElement).value || undefined;
    editor.change({ list: withColumn(editor.draft.list, place, { [key]: value }) });
  };
  const mayBe = (wanted: Column['use']): boolean =>
    wanted !== 'card' || use === 'card' || hasRoomForCards(list);
  return html`<div class="column">
    <bdi>${name}</bdi>
    <select aria-label=${say('useOf', { column: name })} @change=${choose('use')}>
      ${COLUMN_USES.map((each) => option(each, say(USE_PHRASES[each]), use, mayBe(each)))}
    </select>
    <select
      aria-label=${say('languageOf', { column: name })}
      ?hidden=${use !== 'card'}
      @change=${choose('lang')}
    >
      ${option('', say('noLanguage'), lang)}
      ${lang && !CARD_LANGUAGES.includes(lang) ? option(lang, nameOf(lang), lang) : nothing}
      ${BY_NAME.map((each) => option(each.code, each.name, lang))}
    </select>
  </div>`;
}
