import { html, nothing, type ReactiveElement } from 'lit';
import { formatTime } from '../rules/boards.js';
import { boardOf, DIFFICULTIES, type Difficulty } from '../rules/match-up/rules.js';
import type { ScoreColumn, ScoreRow } from '../score-table/model.js';
import { button } from './buttons.js';
import { type MatchUpLeader, PairsMatchUpLeaderboardEvent } from './leaderboard-event.js';
import type { Times } from './times.js';
import type { MatchUpPhrase, MatchUpSay, Words } from './wording.js';

const columns = (keys: readonly MatchUpPhrase[], say: MatchUpSay): ScoreColumn[] =>
  keys.map((key) => ({ key, label: say(key), rowHeader: key === 'name' }));

function ranking(
  title: MatchUpPhrase,
  leaders: readonly MatchUpLeader[] | undefined,
  words: Words,
  marked?: string,
): unknown {
  const { say, wording } = words;
  const rows = leaders?.map(({ rank, name, score }): ScoreRow => ({
    rank,
    name,
    time: formatTime(score, true),
  }));
  return html`<h3>${say(title)}</h3>
    <score-table
      compact
      part="scores"
      label=${say(title)}
      row-key=${marked ? 'name' : 'rank'}
      ?loading=${!rows}
      .marked=${marked}
      .columns=${columns(['rank', 'name', 'time'], say)}
      .rows=${rows}
      .wording=${wording}
    ></score-table>`;
}

/** The player's past times, newest first. */
export function myTimes(times: Times, { say, wording }: Words): unknown {
  const rows = times.all().map(({ difficulty, milliseconds, date }) => ({
    date: new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium' }),
    difficulty: say(difficulty),
    time: formatTime(milliseconds, true),
  }));
  if (!rows.length) return html`<p class="notice">${say('noTimes')}</p>`;
  return html`<score-table
    compact
    part="scores"
    label=${say('myTimes')}
    .columns=${columns(['date', 'difficulty', 'time'], say)}
    .rows=${rows}
    .wording=${wording}
  ></score-table>`;
}

/** One difficulty's times: the shared board, if the page supplies one, and this browser's ranked list. */
export class Leaderboard {
  difficulty: Difficulty = 'easy';

  private shared?: readonly MatchUpLeader[] | 'loading' | 'failed';
  private latestRequest?: Promise<unknown>;

  constructor(private readonly host: ReactiveElement) {}

  async show(difficulty: Difficulty): Promise<void> {
    const event = new PairsMatchUpLeaderboardEvent(boardOf(difficulty));
    this.host.dispatchEvent(event);
    const { response } = event;
    this.difficulty = difficulty;
    this.latestRequest = response;
    this.shared = response && 'loading';
    this.host.requestUpdate();
    const answer = await response?.catch(() => 'failed' as const);
    if (response !== this.latestRequest) return;
    this.shared = answer;
    this.host.requestUpdate();
  }

  view(named: Times, words: Words, player?: string): unknown {
    const local = named
      .all()
      .map(({ name = '', milliseconds }, index) => ({ rank: index + 1, name, score: milliseconds }));
    const choice = (difficulty: Difficulty): unknown =>
      html`<label>
        <input
          type="radio"
          name="difficulty"
          .checked=${difficulty === this.difficulty}
          ?data-focus=${difficulty === this.difficulty}
          ?autofocus=${difficulty === this.difficulty}
          @change=${() => this.show(difficulty)}
        />${words.say(difficulty)}
      </label>`;
    return html`<div class="tabs" role="radiogroup" aria-label=${words.say('difficulty')}>
        ${DIFFICULTIES.map(choice)}
      </div>
      ${this.sharedBoard(words, player)}
      ${player && this.shared && !local.length ? nothing : ranking('thisBrowser', local, words)}`;
  }

  private sharedBoard(words: Words, player?: string): unknown {
    const { shared } = this;
    if (!shared) return nothing;
    if (shared !== 'failed')
      return ranking('everyone', shared === 'loading' ? undefined : shared, words, player);
    return html`<div class="notice">
      <p role="alert">${words.say('boardFailed')}</p>
      ${button(words.say('retry'), () => this.show(this.difficulty))}
    </div>`;
  }
}
