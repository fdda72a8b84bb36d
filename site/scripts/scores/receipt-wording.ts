// What a player is told of a saved game. A page loads this only when it has one to submit.
import { arcade } from '#arcade';
import { formatScore, sortKey } from '../../../components/rules/boards.js';
import type { Receipt } from '../../../components/protocol/arcade.js';
import english from '../../phrases/receipts.json' with { type: 'json' };
import type { NoticeAction } from '../page/notice.js';
import { LANGUAGE, sayFrom } from '../page/say.js';
import type { FinishedGame } from './finished-game.js';
import { leaderboardUrl } from './leaderboard-url.js';

export const say = sayFrom('receipts', english);

const WHY_HELD = { luck: 'heldLuck', pace: 'heldPace', banned: 'heldBanned' } as const;

/** With no server, a board has only the player's own games. */
const RANKS = arcade.online ? (['rank', 'rankToday'] as const) : (['ownRank', 'ownRankToday'] as const);

/** Where a game stands, or why it stands nowhere yet. */
function verdict({ rank, rankToday, held }: Receipt): string[] {
  if (held) return [say(WHY_HELD[held.reason])];
  const [always, today] = RANKS;
  return [...(rank ? [say(always, { rank })] : []), ...(rankToday ? [say(today, { rank: rankToday })] : [])];
}

/** For a game that is ranked or held. */
export function describeReceipt(receipt: Receipt, { boards, bests }: FinishedGame): string {
  const board = boards.find(({ id }) => id === receipt.board);
  const best = bests[receipt.board];
  const bestStands =
    receipt.rank && board && best !== undefined && sortKey(board, best) <= sortKey(board, receipt.score)
      ? [say('bestStands', { score: formatScore(board, best, LANGUAGE) })]
      : [];
  return [say('saved'), ...bestStands, ...verdict(receipt)].join(' ');
}

/** A notice of games that had been waiting, unless none had points. It gives the rank of the last to have one. */
export function describeEarlier(receipts: readonly Receipt[]): [string, NoticeAction] | undefined {
  const ranked = receipts.filter(({ rank }) => rank);
  const held = receipts.filter((receipt) => receipt.held);
  const told = ranked.at(-1) ?? held.at(-1);
  if (!told) return undefined;
  const sentences = [
    say('savedEarlier', { count: ranked.length + held.length }),
    ...(ranked.length && held.length ? [say('heldAmong', { count: held.length })] : []),
    ...verdict(told),
  ];
  return [sentences.join(' '), { label: say('seeBoard'), href: leaderboardUrl(told.board) }];
}
