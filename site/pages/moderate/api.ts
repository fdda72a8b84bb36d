import { queryOf } from '../../../components/client/request.js';
import type { Action, CaseQuery, Cases, Log, LogEntry } from '../../../components/protocol/moderation.js';
import { request } from '../../scripts/arcade/request.js';

/** As many as one action takes, so that a whole page can be selected. */
const PAGE_SIZE = 500;

export const fetchCases = ({ list, of, after, limit = PAGE_SIZE }: CaseQuery): Promise<Cases> =>
  request('GET', `/api/moderation/cases?${queryOf({ list, of, after, limit })}`);

export const fetchLog = (after?: string): Promise<Log> =>
  request('GET', `/api/moderation/log?${queryOf({ after })}`);

export const act = (action: Action): Promise<LogEntry> => request('POST', '/api/moderation/actions', action);

export const undo = ({ id }: LogEntry): Promise<LogEntry> =>
  request('POST', `/api/moderation/log/${id}/undo`);
