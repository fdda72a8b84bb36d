import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

export const TEA_ROOM_FILE = 'test/fixtures/brands/version-1.json';
export const TEA_ROOM = JSON.parse(readFileSync(TEA_ROOM_FILE, 'utf8'));

export const brandWith = (more) => ({ format: 'pairs-brand', version: 1, ...more });

/** Gives the brand's id. */
export async function storeBrand(account, json = TEA_ROOM) {
  const { data, text } = await account.post('/api/brands', { json });
  assert.ok(data.id, text);
  return data.id;
}
