// What a player is told of a saved game.
import { arcade } from '#arcade';
import { formatScore, sortKey } from '../../../components/rules/boards.js';
import type { Board } from '../../../components/rules/game.js';
import type { Receipt } from '../../../components/protocol/arcade.js';
import english from '../../phrases/receipts.json' with { type: 'json' };
import type { NoticeAction } from '../page/notice.js';
import { LANGUAGE, sayFrom } from '../page/say.js';
import { leaderboardUrl } from './leaderboard-url.js';

export const say = sayFrom('receipts', english);

/** A game's score, beside its player's best and rank. */
export interface Standing {
  readonly board: Board;
  readonly score: number;
  /** The player's best from before this game. */
  readonly best?: number;
  /** Known once the game is saved. */
  readonly receipt?: Receipt;
}

const WHY_HELD = { luck: 'heldLuck', pace: 'heldPace', banned: 'heldBanned' } as const;

/** With no server, a board has only the player's own games. */
const RANKS = arcade.online ? (['rank', 'rankToday'] as const) : (['ownRank', 'ownRankToday'] as const);

/** Where a game stands, or why it stands nowhere yet. */
function describeRanks({ rank, rankToday, held }: Receipt): string[] {
  if (held) return [say(WHY_HELD[held.reason])];
  const [always, today] = RANKS;
  return [...(rank ? [say(always, { rank })] : []), ...(rankToday ? [say(today, { rank: rankToday })] : [])];
}

/** What became of a game that has been saved. `opening` takes the place of "Saved." */
export function describeSaved({ board, score, best, receipt }: Standing, opening = say('saved')): string {
  const bestStands =
    !receipt?.held && best !== undefined && sortKey(board, best) <= sortKey(board, score)
      ? [say('bestStands', { score: formatScore(board, best, LANGUAGE) })]
      : [];
  return [opening, ...bestStands, ...(receipt ? describeRanks(receipt) : [])].join(' ');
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
    ...describeRanks(told),
  ];
  return [sentences.join(' '), { label: say('seeBoard'), href: leaderboardUrl(told.board) }];
}
