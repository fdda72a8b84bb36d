// How the served site's pages ask the server, on behalf of whom the page was drawn for.
import { GUEST } from '../../../components/rules/profile.js';
import type { ErrorReply } from '../../../components/protocol/arcade.js';
import english from '../../phrases/connection.json' with { type: 'json' };
import { PREFIX, sayFrom } from '../page/say.js';
import { ArcadeError } from './arcade.js';

const PATIENCE_MS = 20_000;
const UPLOAD_PATIENCE_MS = 180_000;

const say = sayFrom('connection', english);
const { name, avatar = '', since, id, new: isNew } = document.body.dataset;
export const player = name
  ? { name, avatar, since: Number(since), id: id || undefined, isNew: Boolean(isNew) }
  : undefined;

export async function request<Reply>(
  method: string,
  url: string,
  body?: object,
  drawnFor = player ? (player.id ?? '') : GUEST,
): Promise<Reply> {
  const isJson = body && !(body instanceof URLSearchParams || body instanceof Blob);
  let response: Response;
  let reply: unknown;
  try {
    // The server words a refusal in the language of the address.
    response = await fetch(PREFIX + url, {
      method,
      headers: {
        Accept: 'application/json',
        'Pairs-Player': drawnFor,
        ...(isJson && { 'Content-Type': 'application/json' }),
      },
      body: isJson ? JSON.stringify(body) : body,
      signal: AbortSignal.timeout(body instanceof Blob ? UPLOAD_PATIENCE_MS : PATIENCE_MS),
    });
    reply = response.status === 204 ? undefined : await response.json();
  } catch {
    throw new ArcadeError('offline', say('offline'), true);
  }
  if (response.ok) return reply as Reply;
  const { code = 'unavailable', message = say('silent') } = (reply as Partial<ErrorReply>).error ?? {};
  throw new ArcadeError(code, message, response.status >= 500 || response.status === 429);
}
