// Which list is on show, as the address says it.
import { queryOf } from '../../../components/client/request.js';
import type { CaseList } from '../../../components/protocol/moderation.js';
import type { ActionName } from './actions.js';

export type ListName = CaseList | 'log';

export interface View {
  readonly list: ListName;
  /** A board's id, or a player's nickname or `#<id>`. */
  readonly of?: string;
}

interface List {
  readonly label: string;
  readonly about: string;
  readonly empty: string;
  readonly actions: readonly ActionName[];
}

export const LISTS: Readonly<Record<ListName, List>> = {
  held: {
    label: 'Held',
    about: 'These games are stored, but not ranked. Release ranks one, and Void keeps it off the boards.',
    empty: 'No games are held.',
    actions: ['release', 'void', 'ban'],
  },
  names: {
    label: 'Names',
    about:
      'Players reported these, or the filter flagged them. The filter is often wrong: Dismiss leaves a name as it is.',
    empty: 'No names are waiting.',
    actions: ['dismiss', 'void', 'rename', 'ban'],
  },
  top: {
    label: 'Top ten',
    about:
      'These games are new in a top ten, and already ranked. Release leaves one there, and takes it off this list.',
    empty: 'There is nothing new in any top ten.',
    actions: ['release', 'void', 'rename', 'ban'],
  },
  board: {
    label: 'Board',
    about: 'A board of all time, best first. When a game is voided, its player’s next best takes its place.',
    empty: 'This board has no scores.',
    actions: ['void', 'rename', 'ban'],
  },
  player: {
    label: 'Player',
    about: 'All of one player’s games, whether ranked, held or voided.',
    empty: 'There is no such player.',
    actions: ['release', 'void', 'rename', 'ban', 'unban'],
  },
  log: {
    label: 'Log',
    about: 'What moderators have done, the latest first.',
    empty: 'Nothing has been done yet.',
    actions: [],
  },
};

export const LIST_NAMES = Object.keys(LISTS) as ListName[];

export function readView(search: string): View {
  const query = new URLSearchParams(search);
  const list = LIST_NAMES.find((name) => name === query.get('list')) ?? 'held';
  return { list, of: query.get('of') || undefined };
}

export const addressOf = ({ list, of }: View): string => `?${queryOf({ list, of })}`;
