import type { Catalogue } from '../../../components/rules/catalogue.js';
import type { Deck } from '../../../components/rules/deck.js';
import type { Rules } from '../../../components/rules/game.js';
import { fitOptions, hasScore } from '../../../components/rules/options.js';
import { OPTIONS_BYTES } from '../../limits.js';
import type { NewActivity } from '../../../components/protocol/activities.js';
import { ProgramError, Refusal } from '../../refusal.js';
import type { ActivityRecord } from '../../store/rooms/activities.js';
import type { Schema } from '../../store/schema.js';
import { deckAt, type DeckRevision } from '../decks/revisions.js';
import type { Services } from '../services.js';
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

/** What a new activity will play for the rest of its life, under the newest version of the rules. */
export function chooseGame(
  catalogue: Catalogue,
  { game, options: given }: Pick<NewActivity, 'game' | 'options'>,
  deck?: Deck,
): Pick<Schema['activities'], 'game' | 'rules' | 'board' | 'has_score' | 'wanted' | 'options'> {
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
    has_score: hasScore(rules, options) ? 1 : 0,
    wanted: JSON.stringify(given ?? {}),
    options: JSON.stringify(options),
  };
}

/** What a round is dealt from. */
export interface Setup {
  readonly options: unknown;
  readonly cards?: DeckRevision;
}

/**
 * An activity's options and cards at a revision of its deck, by default the latest. Where a correction leaves a deck that
 * does not suit what the owner asked for, the game's defaults stand in, and failing those the deck as it first was.
 */
export async function setupOf(
  services: Services,
  activity: ActivityRecord,
  revision = activity.deck_revision,
): Promise<Setup> {
  const { deck_id, first_revision } = activity;
  const stored = await services.store.activities.optionsOf(activity);
  if (!stored) throw new Refusal('unknown-activity');
  const first = { options: JSON.parse(stored.options) as unknown };
  if (deck_id === null) return first;
  const cards = await deckAt(services, deck_id, revision ?? undefined);
  if (cards.revision === first_revision) return { ...first, cards };
  const rules = rulesFor(services.catalogue, activity);
  for (const wanted of [JSON.parse(stored.wanted) as unknown, {}]) {
    const { options } = fitOptions(rules, wanted, cards.deck);
    const isAlike =
      options !== undefined &&
      hasScore(rules, options) === Boolean(activity.has_score) &&
      boardFor(rules, options, cards.deck) === activity.board;
    if (isAlike) return { options, cards };
  }
  return setupOf(services, activity, first_revision);
}
