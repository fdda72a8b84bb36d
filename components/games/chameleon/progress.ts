import type { Action, Play, SaveSlot } from '../../kit/index.js';
import {
  type ChameleonOptions,
  type ChameleonState,
  levelOf,
  levelsCleared,
} from '../../rules/chameleon/rules.js';
import type { ChameleonPhrase, ChameleonScene } from './game.js';
import { QUESTIONS } from './questions.js';
import { describeRanking, type SavedGame, whyNoEntry } from './saved-game.js';

/** What it needs of its game. */
interface Game {
  readonly play: Play<ChameleonState, ChameleonOptions, ChameleonPhrase>;
  readonly slot: SaveSlot<ChameleonState, ChameleonOptions>;
  readonly scene: () => ChameleonScene;
  readonly readSave: () => SavedGame | undefined;
  readonly announce: (...sentences: string[]) => void;
}

/** Saves every level, offers the save back, and asks before anything that would lose it or its rank. */
export class Progress {
  /** The saved game that the player is being offered. */
  offered?: SavedGame;
  notice?: 'saved' | 'notSaved' | 'movedTab';

  constructor(private readonly game: Game) {}

  /** False for a game that the page saves itself, which leaves the player's save as it is. */
  get usesSlot(): boolean {
    return !this.game.play.round?.isSavedByPage;
  }

  began(): void {
    const { play, slot } = this.game;
    this.offered = this.notice = undefined;
    if (!this.usesSlot) return;
    slot.take();
    if (play.recording?.moves.length) this.write();
  }

  /** Saves the game as it stands, unless another tab has taken the slot, which costs it its rank. */
  keep(): void {
    const { play, slot } = this.game;
    const { state, recording } = play;
    const { holds } = slot;
    if (!state || !recording || !this.usesSlot) return;
    play.whyUnranked ??= slot.isWritten && holds !== 'own' ? 'whyOtherTab' : whyNoEntry(state, recording);
    if (holds && holds !== 'own') return;
    if (state.ending) slot.clear();
    else if (slot.isWritten || levelOf(state) > 1) this.write();
  }

  /** Drops this tab's copy of a game that another tab has continued, and says whether it did. */
  stopIfMoved(): boolean {
    const { play, slot, scene, readSave } = this.game;
    if (!play.isUnderWay || !this.usesSlot || slot.holds !== 'continued') return false;
    scene().quit();
    this.offered = readSave();
    this.tell('movedTab');
    return true;
  }

  /** Catches up with what other tabs have done. False if no game is under way in this one. */
  check(): boolean {
    if (!this.game.play.isUnderWay || this.stopIfMoved()) return false;
    this.keep();
    return true;
  }

  /** Starts a game, unless there is a saved one to offer first. */
  readonly start = (): void => {
    const scene = this.game.scene();
    scene.quit();
    this.notice = undefined;
    this.offered = this.game.readSave();
    if (!this.offered) return scene.start();
    this.game.announce(
      scene.say('savedAt', { level: this.offered.level }),
      describeRanking(this.offered, scene),
    );
  };

  /** Plays a move on the saved game: `continue`, or `end` to take its score as it stands. */
  playSaved(move: 'continue' | 'end'): void {
    this.withOffered(({ recording, round, why }) => {
      this.game.play.begin(recording, move === 'end' ? undefined : why, round);
      this.game.play.move(move);
    });
  }

  readonly beginAnew = (): void =>
    this.withOffered(({ level, ranking }) => {
      const canRank = ranking === 'savedRanked' || ranking === 'savedShown';
      this.ask(level > 1 && (canRank ? 'anewRanked' : 'anew'), () =>
        this.withOffered(this.game.scene().start),
      );
    });

  readonly resume = (): void => {
    const { dialogs, resume } = this.game.scene();
    this.notice = undefined;
    dialogs.close();
    if (this.check()) resume();
  };

  readonly restart = (): void => {
    if (this.game.play.isUnderWay && !this.check()) return;
    this.askIfLosing('restart', () => {
      // The player's own save outlasts a race, and is offered again after it.
      if (this.usesSlot) this.game.slot.clear();
      else if (this.game.play.isUnderWay) return this.game.scene().start();
      this.start();
    });
  };

  readonly end = (): unknown => this.check() && this.askIfLosing('end', () => this.game.play.move('end'));

  readonly setStrict = (strict: boolean): void => {
    const { play, scene } = this.game;
    const isUnderWay = this.check();
    this.ask(isUnderWay && !strict && play.isRanked && 'lenient', () => {
      scene().choose({ strict });
      play.move('strict', Number(strict));
    });
  };

  readonly leave = (): void => {
    const { play, slot, scene } = this.game;
    const saveAndLeave = (): void => {
      play.pause();
      if (!this.check()) return;
      const isSaved = this.write();
      if (isSaved) scene().quit();
      this.tell(isSaved ? 'saved' : 'notSaved');
    };
    if (this.check())
      this.ask(play.isRanked && this.isShown && 'leave', () =>
        this.ask(slot.holds === 'another' && 'replace', saveAndLeave),
      );
  };

  /** Whether any of the current level has been shown. */
  private get isShown(): boolean {
    const { play } = this.game;
    return play.now() >= (play.state?.sequence.showAt ?? 0);
  }

  private write(): boolean {
    const { play, scene } = this.game;
    // A page that says nothing of ranks now says nothing when it offers the save.
    const why = play.whyUnranked && (scene().unranked ? play.whyUnranked : 'whyNoBoard');
    return this.game.slot.write({ why, ranked: !why, shown: this.isShown });
  }

  private tell(notice: NonNullable<Progress['notice']>): void {
    this.notice = notice;
    this.game.announce(this.game.scene().say(notice));
  }

  private ask(question: keyof typeof QUESTIONS | false, action: Action): void {
    this.game.scene().dialogs.ask(question && QUESTIONS[question], () => this.stopIfMoved() || action());
  }

  private askIfLosing(way: 'restart' | 'end', action: Action): void {
    const { isUnderWay, isRanked, state } = this.game.play;
    this.ask(
      Boolean(isUnderWay && state && levelsCleared(state)) && (isRanked ? `${way}Ranked` : way),
      action,
    );
  }

  /** Acts on the save, unless it has expired or been played in another tab since it was offered. */
  private withOffered(action: (saved: SavedGame) => void): void {
    const saved = this.game.readSave();
    const summaryOf = (of?: SavedGame): string => [of?.recording.seed, of?.level, of?.ranking].join();
    if (saved && summaryOf(saved) === summaryOf(this.offered)) action(saved);
    else this.start();
  }
}
