import { hash } from 'node:crypto';

/** Session ids, tokens, invites and recovery codes are stored only as this, so a copy of the database opens nothing. */
export const hashSecret = (secret: string): string => hash('sha256', secret, 'base64url');
