import { GUEST } from '../../../components/rules/profile.js';
import type { ErrorReply, Me } from '../../../server/protocol.js';
import { type Arcade, ArcadeError, type Credentials } from './arcade.js';

const PATIENCE_MS = 20_000;

const { name, avatar = '', since, id, new: isNew } = document.body.dataset;
const player = name
  ? { name, avatar, since: Number(since), id: id || undefined, isNew: Boolean(isNew) }
  : undefined;

async function request<Reply>(
  method: string,
  url: string,
  body?: object,
  drawnFor = player ? (player.id ?? '') : GUEST,
): Promise<Reply> {
  const isJson = body && !(body instanceof URLSearchParams);
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(url, {
      method,
      headers: {
        Accept: 'application/json',
        'Pairs-Player': drawnFor,
        ...(isJson && { 'Content-Type': 'application/json' }),
      },
      body: isJson ? JSON.stringify(body) : body,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    reply = response.status === 204 ? undefined : await response.json();
  } catch {
    throw new ArcadeError('offline', 'The arcade cannot be reached.', true);
  }
  if (response.ok) return reply as Reply;
  const { code = 'unavailable', message = 'The arcade is not answering.' } =
    (reply as Partial<ErrorReply>).error ?? {};
  throw new ArcadeError(code, message, response.status >= 500 || response.status === 429);
}

const postForm = (url: string, fields: Partial<Credentials>): Promise<void> =>
  request('POST', url, new URLSearchParams({ ...fields }));

export const arcade: Arcade = {
  player,
  storagePrefix: 'pairs-arcade:',
  url: (route) => route,
  avatarUrl: (code) => `/avatars/${code}.svg`,
  presence: () => request('GET', '/api/session', undefined, ''),
  register: (credentials) => postForm('/registration.php', credentials),
  startRound: (round) => request('POST', '/api/rounds', round),
  submit: (submission, playerId) => request('POST', '/leaderboard.php', submission, playerId),
  leaderboard: ({ board, limit, after }) =>
    request('GET', `/api/leaderboard?board=${board}&limit=${limit}${after ? `&after=${after}` : ''}`),
  game: (id) => request('GET', `/api/games/${encodeURIComponent(id)}`),
  statistics: () => request('GET', '/api/me/statistics'),
  personalData: () => request('GET', '/api/me/data'),
  deleteProfile: () => request('DELETE', '/api/me'),
  online: {
    logIn: (credentials) => postForm('/login/', credentials),
    logOut: () => request('POST', '/logout/'),
    hasPassword: async () => (await request<Me>('GET', '/api/me')).hasPassword,
    changePassword: (current, password) => request('PUT', '/api/me/password', { current, password }),
    changeSettings: (game, changes) => request('PATCH', `/api/me/settings/${game}`, changes),
    sendFeedback: (message) => request('POST', '/api/feedback', { message }),
  },
};
