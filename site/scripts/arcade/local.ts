import { faceSvg } from '../../../components/rules/faces/art.js';
import { DEFAULT_FACE, faceCode, readFace } from '../../../components/rules/faces/face.js';
import { checkNickname } from '../../../components/rules/nickname.js';
import { GAMES } from '../../../components/rules/registry.js';
import type { Leaderboard, LeaderboardQuery, StoredGame } from '../../../server/protocol.js';
import { type Arcade, ArcadeError, type Credentials } from './arcade.js';
import { LocalGames } from './local-games.js';
import { BASE, personalise, readProfile, writeProfile } from './local-profile.js';
import { staticPath } from './static-path.js';

const player = readProfile();
// Storage belongs to the whole host, which may have other arcades.
const storagePrefix = `pairs-arcade:${BASE.pathname}:`;
const games = new LocalGames(storagePrefix);
const { name = 'Guest', avatar = faceCode(DEFAULT_FACE) } = player ?? {};

/** Gives work that is done at once the shape of a request. */
const answer = <Reply>(work: () => Reply): Promise<Reply> => Promise.resolve().then(work);

function register(credentials: Credentials): void {
  const nickname = checkNickname(credentials.username);
  if (!nickname.ok) throw new ArcadeError('invalid-name', nickname.message);
  writeProfile({ name: nickname.name, avatar: credentials.avatar ?? avatar, since: Date.now() });
  if (!readProfile())
    throw new ArcadeError('unavailable', 'This browser blocks cookies, so it cannot keep a profile.');
}

function leaderboard({ board, limit, after }: LeaderboardQuery): Leaderboard {
  const rows = games.ranked(board).map(({ id, entries }, index) => ({
    rank: index + 1,
    name,
    avatar,
    score: entries[board] ?? 0,
    gameId: id,
    bests: entries,
  }));
  const start = Number(after ?? 0);
  const latest = Math.max(...rows.map(({ gameId }) => gameId));
  return {
    board,
    total: rows.length,
    rows: rows.slice(start, start + limit),
    next: start + limit < rows.length ? String(start + limit) : null,
    // Every row is the player's own, so the one to point out is the latest.
    me: rows.find(({ gameId }) => gameId === latest) ?? null,
  };
}

function findGame(id: string): StoredGame {
  const game = games.all().find((each) => String(each.id) === id);
  if (!game) throw new ArcadeError('not-found', 'There is no such recording in this browser.');
  return { name, avatar, ...game };
}

export const arcade: Arcade = {
  player,
  storagePrefix,
  url: (route) => new URL(staticPath(route), BASE).href,
  avatarUrl: (code) => `data:image/svg+xml,${encodeURIComponent(faceSvg(readFace(code) ?? DEFAULT_FACE))}`,
  register: (credentials) => answer(() => register(credentials)),
  startRound: (request) => answer(() => games.startRound(request)),
  submit: (submission) =>
    answer(() => {
      if (!readProfile()) throw new ArcadeError('not-registered', 'Please register first.');
      return games.submit(submission);
    }),
  leaderboard: (query) => answer(() => leaderboard(query)),
  game: (id) => answer(() => findGame(id)),
  statistics: () => answer(() => GAMES.map((rules) => games.statistics(rules))),
  personalData: () => answer(() => ({ version: 1, name, avatar, games: games.all() })),
  // The games are in storage, which the profile page clears.
  deleteProfile: () => answer(() => writeProfile()),
};

personalise(player, arcade.avatarUrl);
