// What the form asks about each game, and the options that the answer gives. The server has the defaults.
import { html, nothing } from 'lit';
import '../../../components/elements/pairs-field/define.js';
import type { Deck } from '../../../components/rules/deck.js';
import { optionsFor } from '../../../components/rules/pairs/deck.js';
import { type Level, LEVELS } from '../../../components/rules/pairs/levels.js';
import { storedDeck } from '../../scripts/decks/stored-decks.js';
import { FieldError } from '../../scripts/page/action.js';
import type { ListedGame } from '../../scripts/page/listed-games.js';
import { say } from './say.js';

interface Choice {
  readonly name: 'levels' | 'difficulty' | 'level';
  readonly values: readonly (readonly [value: string | number, label: string])[];
  toOptions(value: string, deck?: string | Deck): unknown;
}

async function usualLevels(deck?: string | Deck): Promise<readonly Level[]> {
  if (!deck) return LEVELS;
  const options = optionsFor(typeof deck === 'string' ? (await storedDeck(deck)).deck : deck, {});
  if (typeof options === 'string') throw new Error(options);
  return options.levels ?? LEVELS;
}

const CHOICES: Readonly<Partial<Record<string, Choice>>> = {
  pairs: {
    name: 'levels',
    values: [
      ['', say('allLevels')],
      [1, say('firstLevel')],
      ...[2, 3].map((last) => [last, say('firstLevels', { last })] as const),
    ],
    toOptions: async (last, deck) =>
      last ? { levels: (await usualLevels(deck)).slice(0, Number(last)) } : undefined,
  },
  'match-up': {
    name: 'difficulty',
    values: (['easy', 'medium', 'hard'] as const).map((difficulty) => [difficulty, say(difficulty)]),
    toOptions: (difficulty) => ({ difficulty }),
  },
  simon: {
    name: 'level',
    values: [1, 2, 3].map((level) => [level, say('levelNumber', { level })]),
    toOptions: (level) => ({ level: Number(level) }),
  },
};

/** Only its own rules know what options somebody else's game has, so they are typed as JSON. */
export function optionsField({ game, isExtra }: ListedGame): unknown {
  if (isExtra)
    return html`<pairs-field>
      <label for="options">${say('options')}</label>
      <input id="options" name="options" dir="ltr" spellcheck="false" autocapitalize="off" placeholder="{}" />
      <p slot="hint" class="hint">${say('optionsHint')}</p>
    </pairs-field>`;
  const choice = CHOICES[game];
  if (!choice) return nothing;
  return html`<pairs-field>
    <label for=${choice.name}>${say(choice.name)}</label>
    <select id=${choice.name} name=${choice.name}>
      ${choice.values.map(([value, label]) => html`<option value=${value}>${label}</option>`)}
    </select>
  </pairs-field>`;
}

export function readOptions({ game, isExtra }: ListedGame, data: FormData, deck?: string | Deck): unknown {
  const choice = CHOICES[game];
  if (!isExtra) return choice?.toOptions(data.get(choice.name) as string, deck);
  try {
    return JSON.parse((data.get('options') as string).trim() || '{}');
  } catch {
    throw new FieldError(say('badOptions'), 'options');
  }
}
