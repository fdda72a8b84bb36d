import type { Action, CaseQuery, Cases, Log, LogEntry } from '../../../server/protocol/moderation.js';
import { request } from '../arcade/request.js';

/** As many as one action takes, so that a whole page can be selected. */
const PAGE_SIZE = 500;

function search(fields: Readonly<Record<string, string | undefined>>): string {
  const given = Object.entries(fields).filter((field): field is [string, string] => Boolean(field[1]));
  return new URLSearchParams(given).toString();
}

export const fetchCases = ({ list, of, after, limit = PAGE_SIZE }: CaseQuery): Promise<Cases> =>
  request('GET', `/api/moderation/cases?${search({ list, of, after, limit: String(limit) })}`);

export const fetchLog = (after?: string): Promise<Log> =>
  request('GET', `/api/moderation/log?${search({ after })}`);

export const act = (action: Action): Promise<LogEntry> => request('POST', '/api/moderation/actions', action);

export const undo = ({ id }: LogEntry): Promise<LogEntry> =>
  request('POST', `/api/moderation/log/${id}/undo`);
