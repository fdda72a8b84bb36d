import { html, nothing, type ReactiveElement } from 'lit';
import type { Difficulty, MatchUpState } from '../../rules/match-up/rules.js';
import { button } from './buttons.js';
import { dialog, type DialogContent, type DialogName } from './dialog-frame.js';
import { Leaderboard, myTimes } from './leaderboard.js';
import { Result } from './result.js';
import { difficultyChoice, help } from './screens.js';
import { Times, withBests } from './times.js';
import type { Words } from './phrases.js';

type Host = ReactiveElement & {
  readonly player?: string;
  readonly playerId?: string;
  readonly seed?: string;
  readonly storagePrefix: string;
  readonly bests: Readonly<Record<string, number>>;
};

/** What the dialogs can ask of their game. */
interface Controls {
  storageKey(name: string): string;
  difficulty(): Difficulty;
  play(difficulty: Difficulty): void;
  quit(): void;
}

/** The game's dialogs. One shows at a time: Back returns to the one that led to it, and Close leaves them all. */
export class Dialogs {
  /** The menu gives the focus back to this one's button. */
  lastOpened: DialogName = 'play';

  private trail: readonly DialogName[] = [];
  private result?: Result;
  private readonly leaderboard: Leaderboard;

  constructor(
    private readonly host: Host,
    private readonly controls: Controls,
  ) {
    this.leaderboard = new Leaderboard(host);
  }

  open(name: DialogName): void {
    if (name === 'leaderboard') void this.leaderboard.show(this.controls.difficulty());
    if (!this.trail.length) this.lastOpened = name;
    this.follow([...this.trail, name]);
  }

  /** Keeps a finished game's time, and opens the closing dialog. */
  finish(game: MatchUpState): void {
    const { host } = this;
    const guests = { ranking: this.namedTimes(game.difficulty), nameKey: this.controls.storageKey('name') };
    const lists = { own: this.ownTimes(), bests: host.bests, guests: host.player ? undefined : guests };
    this.result = new Result(game, host.seed ? undefined : lists, () => host.requestUpdate());
    this.follow(['cleared']);
  }

  reset(): void {
    this.result = undefined;
    this.lastOpened = 'play';
    this.follow([]);
  }

  view(words: Words): unknown {
    const name = this.trail.at(-1);
    return name ? dialog(name, this.content(name, words), () => this.follow([]), words) : nothing;
  }

  private follow(trail: readonly DialogName[]): void {
    this.trail = trail;
    this.host.requestUpdate();
  }

  private ownTimes(): Times {
    // An id already keeps players apart, and outlasts a rename.
    const { playerId, player } = this.host;
    return new Times(this.controls.storageKey(`times:${playerId ? '' : (player ?? '')}`));
  }

  /** This list is the browser's, whoever is playing. */
  private namedTimes(difficulty: Difficulty): Times {
    return new Times(`${this.host.storagePrefix}match-up:ranking:${difficulty}`);
  }

  private content(name: DialogName, words: Words): DialogContent {
    const { controls, leaderboard } = this;
    const { say } = words;
    const back = button(say('back'), () => this.follow(this.trail.slice(0, -1)));
    const linkTo = (next: DialogName): unknown => button(say(next), () => this.open(next));
    switch (name) {
      case 'play':
        return { body: difficultyChoice(controls.difficulty(), controls.play, say), buttons: [back] };
      case 'help':
        return { body: help(say), buttons: [back] };
      case 'leaderboard':
        return {
          body: leaderboard.view(this.namedTimes(leaderboard.difficulty), words, this.host.player),
          buttons: [back, linkTo('myTimes')],
        };
      case 'myTimes':
        return { body: myTimes(withBests(this.ownTimes().all(), this.host.bests), words), buttons: [back] };
      case 'cleared':
        return {
          body: html`${this.result?.view(say)}<slot name="actions"></slot>`,
          buttons: [
            button(say('playAgain'), () => controls.play(controls.difficulty())),
            button(say('menu'), controls.quit),
            linkTo('leaderboard'),
          ],
        };
    }
  }
}
