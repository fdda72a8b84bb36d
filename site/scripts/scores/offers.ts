// Where a game is submitted only when its player says so, one that beats a best is kept until they do, or decline.
import type { WaitingGame } from '../../../components/client/waiting-games.js';
import type { Bests } from '../../../components/protocol/arcade.js';
import type { Outcome } from '../../../components/rules/game.js';
import type { Round } from '../../../components/rules/round.js';
import { clearNotice, type NoticeAction, showQuestion } from '../page/notice.js';
import { isOnShow, outbox, submitWithNotice } from './outbox.js';
import { say } from './say.js';

const offers = (): WaitingGame[] => outbox.games().filter(({ offer }) => offer);

const beatsAny = (entries: Bests, bests: Bests): boolean =>
  Object.entries(entries).some(([board, points]) => points > (bests[board] ?? 0));

/** Whether a game would raise its player on any board, of all time or of today. */
export function isWorthOffering(
  { entries, board, score }: Outcome,
  { bests = {}, bestsToday }: Round,
): boolean {
  return beatsAny(entries, bests) || beatsAny({ [board]: score }, bestsToday ?? bests);
}

/** The game whose result is on show has a Submit button of its own. */
export function showOffers(): void {
  const games = offers().filter(({ round }) => !isOnShow(round));
  const [first] = games;
  if (!first) return clearNotice('offer');
  const answer = (label: string, settle: (game: WaitingGame) => void): NoticeAction => ({
    label,
    run() {
      games.forEach(settle);
      showOffers();
    },
  });
  const values = { count: games.length, score: Number(first.offer?.score) };
  showQuestion(
    'offer',
    say('offer', values),
    answer(say('accept', values), submitWithNotice),
    answer(say('discard'), ({ round }) => outbox.discard(round)),
  );
}

/** Withdraws the offers that a submitted game has overtaken on every board. */
export function withdrawBeaten(entries: Bests): void {
  for (const { round, offer } of offers())
    if (!beatsAny(offer?.entries ?? {}, entries)) outbox.discard(round);
  showOffers();
}
