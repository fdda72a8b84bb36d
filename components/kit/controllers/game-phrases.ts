import type { ReactiveElement } from 'lit';
import { Phrases, type Wording } from '../../elements/core/phrases.js';
import { CARD_ENGLISH } from '../../elements/pairs-card/phrases.js';
import { DIALOG_ENGLISH } from '../../elements/pairs-dialog/phrases.js';
import type { PLAYBACK_ENGLISH } from '../../elements/pairs-playback/phrases.js';
import { TABLE_ENGLISH } from '../../elements/score-table/phrases.js';
import { pickVersion } from '../../rules/recording.js';
import type { Game } from '../game.js';
import type { DECK_ENGLISH } from '../deck-play/phrases.js';
import { KIT_ENGLISH } from '../phrases.js';
import type { SPEECH_ENGLISH } from '../speech/phrases.js';
import type { InputModality } from './input-modality.js';

/** A game hands its `wording` on to the elements inside it. */
const INNER = { 'pairs-card': CARD_ENGLISH, 'pairs-dialog': DIALOG_ENGLISH, 'score-table': TABLE_ENGLISH };

export type InnerPhrase = keyof (typeof CARD_ENGLISH &
  typeof DECK_ENGLISH &
  typeof DIALOG_ENGLISH &
  typeof SPEECH_ENGLISH &
  typeof TABLE_ENGLISH &
  typeof PLAYBACK_ENGLISH);

/** A game's phrases over the kit's, each in the form that fits what the player is playing with. */
export function gamePhrases(
  host: ReactiveElement & { readonly wording?: Wording<string> },
  { versions, phrases, borrowed, byHands }: Game,
  modality: InputModality,
): Phrases<string> {
  const { game, title } = pickVersion(versions);
  const books = { ...INNER, ...borrowed, kit: KIT_ENGLISH, [game]: { title, ...phrases } };
  return new Phrases<string>(host, books, (key) => {
    const fitting = byHands?.[key]?.[modality.using] ?? key;
    // A page that has reworded only the plain phrase keeps its own words, rather than falling back to English.
    return host.wording?.[key] !== undefined && host.wording[fitting] === undefined ? key : fitting;
  });
}
