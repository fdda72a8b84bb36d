import type { Catalogue } from '../../../components/rules/catalogue.js';
import type { Deck } from '../../../components/rules/deck.js';
import type { Rules } from '../../../components/rules/game.js';
import { fitOptions, hasScore } from '../../../components/rules/options.js';
import { OPTIONS_BYTES } from '../../limits.js';
import type { NewRoom } from '../../../components/protocol/rooms.js';
import { ProgramError, type Refusal } from '../../refusal.js';
import type { Schema } from '../../store/schema.js';
import { rulesFor } from '../verification.js';

const unsuitable = (message: string): Refusal =>
  new ProgramError('invalid-options', message, { cause: 'room' });

/** Where a game has a board for each of its options, as Match-up has, its outcome says which from the start. */
function boardFor(rules: Rules, options: unknown, deck?: Deck): string {
  const ids = rules.boards.filter(({ isLevel }) => !isLevel).map(({ id }) => id);
  try {
    return rules.outcome(rules.start('any seed', options, deck)).board;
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
  const { options, problem } = fitOptions(rules, given ?? {}, deck);
  if (problem !== undefined) throw unsuitable(problem);
  // A game of a deck may have a mark where it has no score.
  if (!hasScore(rules, options) && !rules.takesDeck)
    throw unsuitable(`Those are not the options of a game of ${rules.title} that a room can rank.`);
  return {
    game,
    rules: rules.version,
    board: boardFor(rules, options, deck),
    options: JSON.stringify(options),
  };
}
