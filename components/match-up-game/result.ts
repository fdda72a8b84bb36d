import { html, nothing } from 'lit';
import { formatTime } from '../rules/boards.js';
import { type MatchUpState, timerAt } from '../rules/match-up/rules.js';
import { checkNickname, type NicknameFault } from '../rules/nickname.js';
import { creatureOf } from './art/creatures.js';
import { button } from './buttons.js';
import { mascot } from './screens.js';
import type { Time, Times } from './times.js';
import type { MatchUpPhrase, MatchUpSay } from './wording.js';

const FAULTS: Readonly<Record<NicknameFault, MatchUpPhrase>> = {
  empty: 'nameEmpty',
  'too-long': 'nameTooLong',
  invisible: 'nameInvalid',
  'invalid-character': 'nameInvalid',
};

/** The lists that a finished game can join. */
export interface Lists {
  readonly own: Times;
  /** The browser's ranked list, which is for guests alone. */
  readonly named?: Times;
}

/** A finished game as its closing dialog shows it: the time, the rank, and a guest's name for the ranked list. */
export class Result {
  private readonly time: Time;
  private readonly rank?: number;
  private name = '';
  private outcome?: MatchUpPhrase;

  /** Adds the time to the player's own. With no lists, the game is unranked. */
  constructor(
    private readonly game: MatchUpState,
    private readonly lists: Lists | undefined,
    private readonly onChange: () => void,
  ) {
    const milliseconds = timerAt(game, game.table.turnedAt);
    this.time = { difficulty: game.difficulty, milliseconds, date: Date.now() };
    this.rank = (lists?.named ?? lists?.own)?.rankOf(this.time);
    lists?.own.addAsLatest(this.time);
  }

  view(say: MatchUpSay): unknown {
    const { rank, lists } = this;
    const { table, difficulty } = this.game;
    const lastFound = creatureOf(table.cards[table.matched.at(-1) ?? 0] ?? 0);
    // eslint-disable-next-line lit-a11y/no-autofocus -- A dialog must focus something, and its result comes first.
    return html`<div class="verdict" tabindex="-1" data-focus autofocus>
        ${mascot(lastFound)}
        <div>
          <p class="final-time">${formatTime(this.time.milliseconds, true)}</p>
          <p class="hint">${say('summary', { difficulty: say(difficulty), attempts: table.attempts })}</p>
          <p>${rank ? say(lists?.named ? 'browserRank' : 'ownRank', { rank }) : say('fixedDeal')}</p>
        </div>
      </div>
      ${lists?.named ? this.nameForm(say) : nothing}`;
  }

  private nameForm(say: MatchUpSay): unknown {
    const { outcome, name } = this;
    const isSaved = outcome === 'saved';
    const field = html`<label for="name">${say('yourName')}</label>
      <input
        id="name"
        autocomplete="nickname"
        enterkeyhint="done"
        spellcheck="false"
        aria-describedby="name-status"
        aria-invalid=${Object.values(FAULTS).some((fault) => fault === outcome)}
        .value=${name}
        @input=${(event: Event) => (this.name = (event.target as HTMLInputElement).value)}
      />
      ${button(say('save'), () => this.save())}`;
    const submit = (event: Event): void => {
      event.preventDefault();
      this.save();
    };
    return html`<form @submit=${submit}>
      ${isSaved ? nothing : field}
      <p id="name-status" class=${isSaved ? '' : 'fault'} role="status">
        ${outcome && say(outcome, { name })}
      </p>
    </form>`;
  }

  private save(): void {
    if (this.outcome === 'saved') return;
    const check = checkNickname(this.name);
    if (check.ok) {
      this.name = check.name;
      this.outcome = this.lists?.named?.addInOrder({ ...this.time, name: check.name }) ? 'saved' : 'notSaved';
    } else {
      this.outcome = FAULTS[check.fault];
    }
    this.onChange();
  }
}
