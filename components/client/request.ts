import { isRecord } from '../rules/game.js';

const TIMEOUT_MS = 20_000;
const UPLOAD_TIMEOUT_MS = 180_000;

/** A refusal by the arcade; or with the code `offline` or `unavailable`, that it gave no answer. */
export class ArcadeError extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** Whether the same request may succeed later. */
    readonly isTemporary = false,
  ) {
    super(message);
  }
}

/** A body is sent as JSON, unless it is a form's fields or a file. It rejects with an {@link ArcadeError}. */
export type Request = <Reply>(method: string, path: string, body?: object) => Promise<Reply>;

export interface RequestOptions {
  /** What each address starts with. */
  readonly root?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly credentials?: RequestCredentials;
  /** The words for the two errors that do not come from the arcade. */
  readonly messages?: Readonly<Record<'offline' | 'unavailable', string>>;
}

/** The arcade's own refusal. A proxy's error has another shape, and says nothing about the request. */
function readRefusal(status: number, reply: unknown): ArcadeError | undefined {
  const { code, message } =
    isRecord(reply) && isRecord(reply.error) ? reply.error : ({} as Record<string, unknown>);
  if (typeof code !== 'string' || !/^[a-z-]+$/.test(code) || typeof message !== 'string') return undefined;
  return new ArcadeError(code, message, status >= 500 || status === 429);
}

export function createRequest({ root = '', headers, credentials, messages }: RequestOptions): Request {
  const noAnswer = (code: 'offline' | 'unavailable'): ArcadeError =>
    new ArcadeError(code, messages?.[code] ?? code, true);

  return async <Reply>(method: string, path: string, body?: object) => {
    const isJson = body && !(body instanceof URLSearchParams || body instanceof Blob);
    let response: Response;
    let reply: unknown;
    try {
      response = await fetch(root + path, {
        method,
        credentials,
        headers: {
          Accept: 'application/json',
          ...(isJson && { 'Content-Type': 'application/json' }),
          ...headers,
        },
        body: isJson ? JSON.stringify(body) : body,
        signal: AbortSignal.timeout(body instanceof Blob ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS),
      });
      // An error that is not JSON, such as a proxy's page, still shows that the network is there.
      if (!response.ok) reply = await response.json().catch(() => undefined);
      else if (response.status !== 204) reply = await response.json();
    } catch {
      throw noAnswer('offline');
    }
    if (!response.ok) throw readRefusal(response.status, reply) ?? noAnswer('unavailable');
    return reply as Reply;
  };
}

/** An address's query, without the fields that are empty or not given. */
export function queryOf(fields: Readonly<Record<string, string | number | undefined>>): string {
  const given = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return String(new URLSearchParams(given));
}
