import { html } from 'lit';
import { formatTime } from '../../rules/boards.js';
import { type MatchUpState, timerAt } from '../../rules/match-up/rules.js';
import { creatureOf } from './art/creatures.js';
import { NameForm } from './name-form.js';
import { mascot } from './screens.js';
import { rankAfter, type Time, type Times, withBests } from './times.js';
import type { MatchUpSay } from './phrases.js';

/** The lists that a finished game can join. */
export interface Lists {
  readonly own: Times;
  /** The account's bests, by board. */
  readonly bests: Readonly<Record<string, number>>;
  /** For guests alone: the browser's ranked list, and the key of the name that they last gave. */
  readonly guests?: { readonly ranking: Times; readonly nameKey: string };
}

/** A finished game as its closing dialog shows it: the time, the rank, and a guest's name for the ranked list. */
export class Result {
  private readonly time: Time;
  private readonly rank?: number;
  private readonly nameForm?: NameForm;

  /** Adds the time to the lists. With none, the game is unranked. */
  constructor(
    private readonly game: MatchUpState,
    lists: Lists | undefined,
    onChange: () => void,
  ) {
    const { difficulty, table } = game;
    const time = { difficulty, milliseconds: timerAt(game, table.turnedAt), date: Date.now() };
    this.time = time;
    if (!lists) return;
    const { own, bests, guests } = lists;
    if (guests) {
      // An older list lacks the times that were given no name.
      const earlier = guests.ranking.including(own.all().filter((each) => each.difficulty === difficulty));
      this.rank = rankAfter(earlier, time);
      guests.ranking.keepFastest([...earlier, time]);
      this.nameForm = new NameForm(guests.nameKey, (name) => guests.ranking.rename(time, name), onChange);
    } else {
      this.rank = rankAfter(withBests(own.all(), bests), time);
    }
    own.addAsLatest(time);
  }

  view(say: MatchUpSay): unknown {
    const { rank, nameForm } = this;
    const { table, difficulty } = this.game;
    const lastFound = creatureOf(table.cards[table.matched.at(-1) ?? 0] ?? 0);
    return html`<div class="verdict" tabindex="-1" data-focus>
        ${mascot(lastFound)}
        <div>
          <p class="final-time">${formatTime(this.time.milliseconds, true)}</p>
          <p class="hint">${say('summary', { difficulty: say(difficulty), attempts: table.attempts })}</p>
          <p>${rank ? say(nameForm ? 'browserRank' : 'ownRank', { rank }) : say('fixedDeal')}</p>
        </div>
      </div>
      ${nameForm?.view(say)}`;
  }
}
