import type { Round, Saved } from '../../kit/index.js';
import type { Recording } from '../../rules/index.js';
import { type ChameleonOptions, type ChameleonState, levelOf } from '../../rules/chameleon/rules.js';
import type { ChameleonPhrase, ChameleonScene } from './game.js';

export interface SavedGame {
  readonly recording: Recording<ChameleonOptions>;
  readonly level: number;
  readonly round?: Round;
  /** Whether continuing is ranked, as the phrase that says so. */
  readonly ranking: 'savedRanked' | 'savedShown' | 'savedExpired' | 'savedUnranked';
  /** Why it would not be. */
  readonly why?: ChameleonPhrase;
}

/** Why the rules give a game no entry, if they give it none. */
export function whyNoEntry(
  state: ChameleonState,
  { options, moves }: SavedGame['recording'],
): SavedGame['why'] {
  if (state.isRankable) return undefined;
  return options.strict && !moves.some(({ type }) => type === 'strict') ? 'whyShown' : 'whyNotStrict';
}

export function judge(
  { recording, round, state, notes }: Saved<ChameleonState, ChameleonOptions>,
  phrases: object,
): SavedGame {
  const game = { recording, round, level: levelOf(state) };
  // An older save says only whether it is ranked.
  const why = whyNoEntry(state, recording) ?? (notes.ranked === true ? undefined : 'whySavedUnranked');
  const noted = String(notes.why);
  if (why)
    return {
      ...game,
      ranking: 'savedUnranked',
      why: noted.startsWith('why') && noted in phrases ? (noted as ChameleonPhrase) : why,
    };
  if (Date.now() >= (round?.expiresAt ?? Infinity))
    return { ...game, ranking: 'savedExpired', why: 'whyExpired' };
  return notes.shown === false
    ? { ...game, ranking: 'savedRanked' }
    : { ...game, ranking: 'savedShown', why: 'whyShown' };
}

/** The sentence that says whether continuing is ranked, and if not, why. */
export const describeRanking = ({ ranking, why }: SavedGame, { say }: ChameleonScene): string =>
  why === 'whyNoBoard' ? '' : say(ranking, why && { reason: say(why) });
