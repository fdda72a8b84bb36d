import { fetchPhrases } from '../page/fetch-phrases.js';

/** A script that words receipts, once their phrases are here too. Undefined if the script cannot be fetched. */
export async function withReceipts<Script>(loading: Promise<Script>): Promise<Script | undefined> {
  const [script] = await Promise.all([loading.catch(() => undefined), fetchPhrases('receipts')]);
  return script;
}

export const loadWording = (): Promise<typeof import('./receipt-wording.js') | undefined> =>
  withReceipts(import('./receipt-wording.js'));
