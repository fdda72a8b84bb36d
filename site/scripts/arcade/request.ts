// How the served site's pages ask the server, on behalf of whom the page was drawn for.
import { type ArcadeError, createRequest, type Request } from '../../../components/client/request.js';
import { GUEST } from '../../../components/rules/profile.js';
import english from '../../phrases/connection.json' with { type: 'json' };
import { PREFIX, sayFrom } from '../page/say.js';
import { reportIfWrongPlayer } from './arcade.js';

const say = sayFrom('connection', english);
const messages = { offline: say('offline'), unavailable: say('silent') };
const { name, avatar = '', since, id, new: isNew } = document.body.dataset;

export const player = name
  ? { name, avatar, since: Number(since), id: id || undefined, isNew: Boolean(isNew) }
  : undefined;

/** Refused unless that player is the one who is logged in. With an empty id, it is for whoever is. */
export function requestAs(playerId: string): Request {
  // The server words a refusal in the language of the address.
  const send = createRequest({ root: PREFIX, headers: { 'Pairs-Player': playerId }, messages });
  return <Reply>(...args: Parameters<Request>) =>
    send<Reply>(...args).catch((error: ArcadeError) => Promise.reject(reportIfWrongPlayer(error)));
}

/** Has no cookie, so its answer is the same for everyone. */
export const requestAsAnyone = createRequest({ root: PREFIX, credentials: 'omit', messages });

export const request: Request = (...args) => requestAs(player ? (player.id ?? '') : GUEST)(...args);
