import { storedRecord } from '../../elements/core/storage.js';
import {
  type ChameleonOptions,
  chameleonRules,
  type ChameleonState,
  levelOf,
} from '../../rules/chameleon/rules.js';
import { isRecord, type Recording, replay } from '../../rules/game.js';
import { readRecording } from '../../rules/recording.js';
import { CHAMELEON_ENGLISH, type ChameleonPhrase, type ChameleonSay } from './phrases.js';

/** What a page was given along with a ranked game's seed. */
export interface ChameleonRound {
  readonly id: string;
  readonly seed: string;
  /** When it stops counting, in milliseconds since 1970. */
  readonly expiresAt: number;
}

export interface Save {
  readonly recording: Recording<ChameleonOptions>;
  readonly round?: ChameleonRound;
  /** Why it is unranked. A ranked game has no reason. */
  readonly why?: ChameleonPhrase;
  /** Whether any of the current level has been shown. */
  readonly shown: boolean;
}

export interface SavedGame extends Save {
  readonly level: number;
  /** Whether continuing is ranked, or why not, as the phrase that says so. */
  readonly standing: 'savedRanked' | 'savedShown' | 'savedExpired' | 'savedUnranked';
}

const isRound = (raw: unknown): raw is ChameleonRound =>
  isRecord(raw) &&
  typeof raw.id === 'string' &&
  typeof raw.seed === 'string' &&
  typeof raw.expiresAt === 'number';

const isReason = (raw: unknown): raw is ChameleonPhrase =>
  typeof raw === 'string' && raw.startsWith('why') && raw in CHAMELEON_ENGLISH;

/** Why the rules give a game no entry, if they give it none. */
export function whyNoEntry(game: ChameleonState, { options, moves }: Save['recording']): Save['why'] {
  if (game.isRankable) return undefined;
  return options.strict && !moves.some(({ type }) => type === 'strict') ? 'whyShown' : 'whyNotStrict';
}

function standingOf({ why, shown, round }: Save): SavedGame['standing'] {
  if (why) return 'savedUnranked';
  if (round && Date.now() >= round.expiresAt) return 'savedExpired';
  return shown ? 'savedShown' : 'savedRanked';
}

/** Why a saved game would be unranked once continued. */
export function whyUnrankedIfContinued({ standing, why }: SavedGame): Save['why'] {
  if (standing === 'savedExpired') return 'whyExpired';
  return standing === 'savedShown' ? 'whyShown' : why;
}

/** The sentence that says whether continuing is ranked, and if not, why. */
export const describeStanding = ({ standing, why }: SavedGame, say: ChameleonSay): string =>
  say(standing, why && { reason: say(why) });

/** The game that is saved under a key, if it is sound and unfinished. */
export function readSave(key: string): SavedGame | undefined {
  const raw = storedRecord(key);
  const recording = readRecording(chameleonRules, raw.recording);
  if (typeof recording === 'string') return undefined;
  const game = replay(chameleonRules, recording) as ChameleonState;
  if (game.ending) return undefined;
  // An older save says only whether it is ranked.
  const why = whyNoEntry(game, recording) ?? (raw.ranked === true ? undefined : 'whySavedUnranked');
  const save = {
    recording,
    round: isRound(raw.round) ? raw.round : undefined,
    why: why && isReason(raw.why) ? raw.why : why,
    shown: raw.shown !== false,
  };
  return { ...save, level: levelOf(game), standing: standingOf(save) };
}
