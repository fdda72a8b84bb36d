import { queryOf } from '../../../components/client/request.js';
import { SafeStorage } from '../../../components/platform/storage.js';
import type { LeaderboardQuery, RecoveryCode } from '../../../components/protocol/arcade.js';
import { PREFIX } from '../page/say.js';
import type { Arcade, Credentials } from './arcade.js';
import { player, request, requestAs, requestAsAnyone } from './request.js';

const postForm = (url: string, fields: Partial<Credentials>): Promise<void> =>
  request('POST', url, new URLSearchParams({ ...fields }));

/** A player's address is not the shared one, in case a cache pays no heed to `Vary`. */
const boardUrl = ({ board, period = 'all', limit, after }: LeaderboardQuery, player?: string): string =>
  `/api/leaderboard?${queryOf({ board, period, limit, after, player })}`;

export const arcade: Arcade = {
  player,
  storage: new SafeStorage('pairs-arcade:'),
  url: (route) => PREFIX + route,
  avatarUrl: (code) => `/avatars/${code}.svg`,
  presence: () => requestAs('')('GET', '/api/session'),
  register: (credentials) => postForm('/registration.php', credentials),
  startRound: (round) => request('POST', '/api/rounds', round),
  submit: ({ round, moves }, playerId) =>
    (playerId ? requestAs(playerId) : request)('POST', '/leaderboard.php', { round, moves }),
  leaderboard: (query) => request('GET', boardUrl(query, player?.id)),
  game: (id) => request('GET', `/api/games/${encodeURIComponent(id)}`),
  statistics: () => request('GET', '/api/me/statistics'),
  personalData: () => request('GET', '/api/me/data'),
  deleteProfile: () => request('DELETE', '/api/me'),
  online: {
    logIn: (credentials) => postForm('/login/', credentials),
    logOut: () => request('POST', '/logout/'),
    me: () => request('GET', '/api/me'),
    sharedLeaderboard: (query) => requestAsAnyone('GET', boardUrl(query)),
    changePassword: (current, password) => request('PUT', '/api/me/password', { current, password }),
    newRecoveryCode: async (password) =>
      (await request<RecoveryCode>('POST', '/api/me/recovery-code', { password })).recoveryCode,
    dismissRenameNotice: () => request('DELETE', '/api/me/rename-notice'),
    changeSettings: (game, changes) => request('PATCH', `/api/me/settings/${game}`, changes),
    sendFeedback: (message) => request('POST', '/api/feedback', { message }),
    report: (gameId) => request('POST', '/api/reports', { gameId }),
  },
};
