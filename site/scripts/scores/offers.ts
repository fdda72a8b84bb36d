// A game of Pairs is submitted only when its player says so. One that beats a best is kept until they do, or decline.
import type { Bests } from '../../../components/protocol/arcade.js';
import { clearNotice, type NoticeAction, showQuestion } from '../page/notice.js';
import { say } from './say.js';
import { submitAll } from './submit-waiting.js';
import { keepWaiting, stopWaiting, type WaitingScore, waitingScores } from './waiting-scores.js';

/** The game whose result is on show has a Submit button of its own. */
let roundOnShow: string | undefined;

const offers = (): WaitingScore[] => waitingScores().filter(({ offer }) => offer);

export const beatsABest = (entries: Bests, bests: Bests): boolean =>
  Object.entries(entries).some(([board, points]) => points > (bests[board] ?? 0));

export function showOffers(): void {
  const games = offers().filter(({ round }) => round !== roundOnShow);
  const [first] = games;
  if (!first) return clearNotice('offer');
  const answer = (label: string, settle: (game: WaitingScore) => unknown): NoticeAction => ({
    label,
    run() {
      games.forEach(settle);
      showOffers();
      void submitAll();
    },
  });
  const values = { count: games.length, score: Number(first.offer?.score) };
  showQuestion(
    'offer',
    say('offer', values),
    answer(say('accept', values), ({ round, moves }) => keepWaiting({ round, moves })),
    answer(say('discard'), ({ round }) => stopWaiting(round)),
  );
}

/** Says which game's result is on show, if any. */
export function showOffersBeside(round?: string): void {
  roundOnShow = round;
  showOffers();
}

/** Withdraws the offers that a submitted game has overtaken on every board. */
export function withdrawBeaten(bests: Bests): void {
  for (const { round, offer } of offers()) if (!beatsABest(offer?.entries ?? {}, bests)) stopWaiting(round);
  showOffers();
}
