/** How long after its start a game can be submitted. */
export const ROUND_LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;
