export const loadWording = (): Promise<typeof import('./receipt-wording.js') | undefined> =>
  import('./receipt-wording.js').catch(() => undefined);
