import { freshSeed } from '../internal/seed.js';
import { store, storedRecord } from '../internal/storage.js';
import {
  type ChameleonOptions,
  chameleonRules,
  type ChameleonState,
  levelOf,
} from '../rules/chameleon/rules.js';
import { isRecord, type Move, type Recording, replay } from '../rules/game.js';
import { readRecording } from '../rules/recording.js';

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
  readonly ranked: boolean;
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

function standingOf({ ranked, shown, round }: Save): SavedGame['standing'] {
  if (!ranked) return 'savedUnranked';
  if (round && Date.now() >= round.expiresAt) return 'savedExpired';
  return shown ? 'savedShown' : 'savedRanked';
}

/** The game that is saved under a key, if it is sound and unfinished. */
export function readSave(key: string): SavedGame | undefined {
  const raw = storedRecord(key);
  const recording = readRecording(chameleonRules, raw.recording);
  if (typeof recording === 'string') return undefined;
  const game = replay(chameleonRules, recording) as ChameleonState;
  if (game.ending) return undefined;
  const save = {
    recording,
    round: isRound(raw.round) ? raw.round : undefined,
    ranked: raw.ranked === true && game.isRankable,
    shown: raw.shown !== false,
  };
  return { ...save, level: levelOf(game), standing: standingOf(save) };
}

/**
 * Keeps one game in the browser's one save as it is played. Every write is signed, so that a game that is open in two
 * tabs, where one could show a level for the other, loses its rank.
 */
export class SaveSlot {
  private readonly signature = freshSeed();
  private isWritten = false;

  /** Takes the slot from whatever game was in it. */
  constructor(
    private readonly key: string,
    public save: Save,
  ) {
    store(key, undefined);
    if (save.recording.moves.length) this.write();
  }

  /** Notes the game as it stands at `time`, after `move` if one was played. */
  follow(game: ChameleonState, time: number, move?: Move): void {
    const { recording, ranked } = this.save;
    const inSlot = storedRecord(this.key);
    const wasTaken = this.isWritten && inSlot.signature !== this.signature;
    this.save = {
      ...this.save,
      recording: move ? { ...recording, moves: [...recording.moves, move] } : recording,
      ranked: ranked && game.isRankable && !wasTaken,
      shown: time >= game.sequence.showAt,
    };
    const holdsAnotherGame = isRecord(inSlot.recording) && inSlot.recording.seed !== recording.seed;
    if (holdsAnotherGame) return;
    if (game.ending) store(this.key, undefined);
    else if (this.isWritten || levelOf(game) > 1) this.write();
  }

  /** False if this browser cannot keep it. */
  write(): boolean {
    this.isWritten = store(this.key, { ...this.save, signature: this.signature });
    // An older save would say that a level had not been shown.
    if (!this.isWritten) store(this.key, undefined);
    return this.isWritten;
  }
}
