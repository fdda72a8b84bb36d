import { freshSeed } from '../../../components/elements/core/seed.js';
import { ownPrefix, SafeStorage } from '../../../components/platform/storage.js';
import { faceSvg } from '../../../components/rules/faces/art.js';
import { DEFAULT_FACE, faceCode, readFace } from '../../../components/rules/faces/face.js';
import { checkNickname } from '../../../components/rules/nickname.js';
import { GUEST } from '../../../components/rules/profile.js';
import { BUILT_IN } from '../../../components/rules/registry.js';
import type { Leaderboard, LeaderboardQuery, StoredGame } from '../../../components/protocol/arcade.js';
import { PREFIX } from '../page/say.js';
import { whyRefused } from '../players/nickname.js';
import { personalise } from '../players/personalise.js';
import { ArcadeError } from '../../../components/client/request.js';
import { type Arcade, type Credentials, reportIfWrongPlayer, WRONG_PLAYER } from './arcade.js';
import { LocalGames } from './local-games.js';
import { say } from './local-phrases.js';
import { spanOf } from './local-periods.js';
import { BASE, readProfile, writeProfile } from './local-profile.js';
import { staticPath } from './static-path.js';

const player = readProfile();
// Storage belongs to the whole host, which may have other arcades.
const storage = new SafeStorage(`pairs-arcade:${BASE.pathname}:`);
const ownerId = player?.id ?? GUEST;
const gamesOf = (id: string): LocalGames => new LocalGames(storage.within(ownPrefix('', id)));
const games = gamesOf(ownerId);
const { name = say('guest'), avatar = faceCode(DEFAULT_FACE) } = player ?? {};

/** Gives work that is done at once the shape of a request, which is refused if the player has changed. */
async function answer<Reply>(work: () => Reply, drawnFor = ownerId): Promise<Reply> {
  const now = await Promise.resolve(readProfile());
  if ((now?.id ?? GUEST) === drawnFor) return work();
  const message = now ? say('otherPlayer', { name: now.name }) : say('deleted');
  throw reportIfWrongPlayer(new ArcadeError(WRONG_PLAYER, message));
}

function register(changes: Partial<Credentials>): void {
  const before = readProfile() ?? { name: '', avatar, since: Date.now(), id: freshSeed(), isNew: true };
  const nickname = checkNickname(changes.username ?? before.name);
  if (!nickname.ok) throw new ArcadeError('invalid-name', whyRefused(nickname));
  writeProfile({ ...before, name: nickname.name, avatar: changes.avatar ?? before.avatar });
  if (!readProfile()) throw new ArcadeError('unavailable', say('noCookies'));
}

function leaderboard({ board, period = 'all', limit, after }: LeaderboardQuery): Leaderboard {
  const span = spanOf(period, Date.now());
  const rows = games.ranked(board, span).map(({ id, entries }, index) => ({
    rank: index + 1,
    name,
    avatar,
    score: entries[board] ?? 0,
    gameId: id,
    bests: entries,
  }));
  const start = Number(after ?? 0);
  return {
    board,
    endsAt: span?.endsAt,
    total: rows.length,
    rows: rows.slice(start, start + limit),
    next: start + limit < rows.length ? String(start + limit) : null,
    // Every row is the player's own, so there is none to point out.
    me: null,
  };
}

function findGame(id: string): StoredGame {
  const game = games.all().find((each) => String(each.id) === id);
  if (!game) throw new ArcadeError('not-found', say('noRecording'));
  return { name, avatar, ...game };
}

export const arcade: Arcade = {
  player,
  storage,
  url: (route) => new URL(staticPath(PREFIX + route), BASE).href,
  avatarUrl: (code) => `data:image/svg+xml,${encodeURIComponent(faceSvg(readFace(code) ?? DEFAULT_FACE))}`,
  presence: () => Promise.resolve({ player: readProfile() ?? null, settings: {}, bests: games.bestScores() }),
  register: (credentials) => answer(() => register(credentials)),
  startRound: (request) => answer(() => games.startRound(request)),
  submit: (submission, playerId = ownerId) => answer(() => gamesOf(playerId).submit(submission), playerId),
  leaderboard: (query) => answer(() => leaderboard(query)),
  game: (id) => answer(() => findGame(id)),
  statistics: () => answer(() => BUILT_IN.games.map((game) => games.statistics(game))),
  personalData: () => answer(() => ({ version: 1, name, avatar, games: games.all() })),
  // The games are in storage, which the profile page clears.
  deleteProfile: () => answer(() => writeProfile()),
};

// Written again, so that the cookie lasts for as long as its player comes back.
if (player) writeProfile(player);
personalise(player, arcade.avatarUrl);
