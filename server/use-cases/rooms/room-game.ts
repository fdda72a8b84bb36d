import type { Catalogue } from '../../../components/rules/catalogue.js';
import type { Deck } from '../../../components/rules/deck.js';
import { findDeckRules } from '../../../components/rules/decks/games.js';
import { isRecord, type Rules } from '../../../components/rules/game.js';
import { OPTIONS_BYTES } from '../../limits.js';
import type { NewRoom } from '../../../components/protocol/rooms.js';
import { ProgramError, type Refusal } from '../../refusal.js';
import type { Schema } from '../../store/schema.js';
import { rulesFor } from '../verification.js';

/** For the arcade's games whose rules have no default. */
const DEFAULTS = new Map<string, object>([
  ['match-up', { difficulty: 'easy' }],
  ['chameleon', { strict: true }],
]);

const unsuitable = (message: string): Refusal =>
  new ProgramError('invalid-options', message, { cause: 'room' });

function suitDeck({ game, title }: Rules, deck: Deck, wanted: Record<string, unknown>): unknown {
  const deckRules = findDeckRules(game);
  if (!deckRules) throw unsuitable(`${title} is not played with a deck.`);
  const options = deckRules.options(deck, wanted);
  if (typeof options === 'string') throw unsuitable(options);
  return options;
}

/** A room ranks any options, but a game of Chameleon that forgives mistakes has no score to rank. */
const canScore = (rules: Rules, options: unknown): boolean =>
  rules.game !== 'chameleon' || rules.isRanked(options);

/** Where a game has a board for each of its options, as Match-up has, its outcome says which from the start. */
function boardFor(rules: Rules, options: unknown): string {
  const ids = rules.boards.filter(({ isLevel }) => !isLevel).map(({ id }) => id);
  try {
    return rules.outcome(rules.start('any seed', options)).board;
  } catch {
    // Somebody else's rules need have no outcome until a game ends.
    return ids[0] ?? (rules.boards[0]?.id as string);
  }
}

/** What a new room will play for the rest of its life, under the newest version of the rules. */
export function chooseGame(
  catalogue: Catalogue,
  { game, options: given }: Pick<NewRoom, 'game' | 'options'>,
  deck?: Deck,
): Pick<Schema['rooms'], 'game' | 'rules' | 'board' | 'options'> {
  const rules = rulesFor(catalogue, { game, rules: catalogue.newestVersion(game) ?? 0 });
  if (JSON.stringify(given ?? {}).length > OPTIONS_BYTES)
    throw unsuitable(`A room’s options can take at most ${OPTIONS_BYTES} bytes.`);
  const asked = given ?? {};
  const wanted = isRecord(asked) ? { ...DEFAULTS.get(game), ...asked } : asked;
  const options = rules.readOptions(deck ? isRecord(wanted) && suitDeck(rules, deck, wanted) : wanted);
  if (options === undefined || !canScore(rules, options))
    throw unsuitable(`Those are not the options of a game of ${rules.title} that a room can rank.`);
  return { game, rules: rules.version, board: boardFor(rules, options), options: JSON.stringify(options) };
}
