import { randomInt } from 'node:crypto';
import type { Action, CaseQuery, Cases, Log, LogEntry } from '../../components/protocol/moderation.js';
import { ProgramError, Refusal } from '../refusal.js';
import type { Position } from '../store/boards.js';
import type { Subject } from '../store/moderation/cases.js';
import type { GameState, PlayerState } from '../store/moderation/changes.js';
import type { Player } from '../store/players.js';
import { readCursor, writeCursor } from './cursor.js';
import { readName } from './names.js';
import { findByName } from './profiles.js';
import { findVisibleGame } from './scores.js';
import type { Services } from './services.js';
import { throttle } from './throttle.js';

const LOG_PAGE = 50;

type Listed = Subject & { readonly position: Position };

/** Lists other than boards go by one id, which their cursors carry where a board's has the game's. */
const byId = (subjects: readonly Subject[], id: keyof Subject): Listed[] =>
  subjects.map((subject) => ({ ...subject, position: { sortKey: 0, gameId: subject[id] ?? 0 } }));

async function subjects(
  { store, catalogue }: Services,
  { list, of = '' }: CaseQuery,
  limit: number,
  after?: Position,
): Promise<Listed[]> {
  const page = { limit, after: after?.gameId ?? 0 };
  switch (list) {
    case 'held':
    case 'top':
      return byId(await store.cases.inReview(list, page), 'gameId');
    case 'names':
      return byId(await store.cases.reported(page), 'playerId');
    case 'board':
      if (!catalogue.findBoard(of)) throw new Refusal('unknown-board');
      return (await store.boards.page(of, limit, after)).map((entry) => ({ ...entry, position: entry }));
    case 'player': {
      const id = /^#(\d{1,15})$/.exec(of.trim())?.[1];
      const player = await (id ? store.players.find({ id: Number(id) }) : findByName(store, of));
      if (!player) return [];
      const games = await store.cases.gamesOf(player.id, page);
      return byId(games.length || after ? games : [{ playerId: player.id, gameId: null }], 'gameId');
    }
  }
}

export async function listCases(
  services: Services,
  query: CaseQuery & { readonly limit: number },
): Promise<Cases> {
  const { limit, after } = query;
  const found = await subjects(
    services,
    query,
    limit + 1,
    after === undefined ? undefined : readCursor(after),
  );
  const last = found.length > limit ? found[limit - 1] : undefined;
  return {
    cases: await services.store.cases.describe(found.slice(0, limit)),
    next: last ? writeCursor(last.position) : null,
    waiting: await services.store.cases.waiting(),
  };
}

/** Digits, which are of no language. Random, so that nobody can take it beforehand to keep their own. */
const neutralName = (): string => `${randomInt(1e3, 1e4)}-${randomInt(1e4, 1e5)}`;

async function chosenName(
  { store }: Services,
  { action, ids, name }: Action,
): Promise<Partial<PlayerState> | undefined> {
  if (name === undefined) return undefined;
  if (action !== 'rename' || ids.length > 1)
    throw new ProgramError('malformed-request', 'name: is only for renaming one player.');
  const chosen = readName(name);
  const holder = await store.players.find({ name_key: chosen.key });
  if (holder && holder.id !== ids[0]) throw new Refusal('name-taken');
  return chosen;
}

export async function moderate(services: Services, action: Action, moderator: Player): Promise<LogEntry> {
  const chosen = await chosenName(services, action);
  const decisions: Record<Action['action'], () => Partial<GameState & PlayerState>> = {
    release: () => ({ review: 'released' }),
    void: () => ({ review: 'voided' }),
    rename: () => ({ ...(chosen ?? readName(neutralName())), reporters: [] }),
    ban: () => ({ isBanned: 1, reporters: [] }),
    unban: () => ({ isBanned: 0 }),
    dismiss: () => ({ reporters: [] }),
  };
  const signature = { moderator, now: services.now() };
  return services.store.moderationLog.act(action, decisions[action.action], signature);
}

export async function undo({ store, now }: Services, id: number, moderator: Player): Promise<LogEntry> {
  const entry = await store.moderationLog.undo(id, { moderator, now: now() });
  if (!entry) throw new Refusal('not-found', { cause: 'entry' });
  return entry;
}

export async function readLog({ store }: Services, after?: number): Promise<Log> {
  const found = await store.moderationLog.list(LOG_PAGE + 1, after);
  const entries = found.slice(0, LOG_PAGE);
  return { entries, next: found.length > LOG_PAGE ? String(entries.at(-1)?.id) : null };
}

/** Puts the player of a board's row in front of the moderators. */
export async function report(services: Services, gameId: number, reporter: Player): Promise<void> {
  await throttle(services, 'reportsByPlayer', `report ${reporter.id}`);
  const { playerId, name } = await findVisibleGame(services, gameId, reporter);
  await services.store.reports.add({ playerId, name, gameId, reporterId: reporter.id });
}
