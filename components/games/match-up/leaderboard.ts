import { html, nothing, type ReactiveElement } from 'lit';
import { formatTime } from '../../rules/boards.js';
import { boardOf, DIFFICULTIES, type Difficulty } from '../../rules/match-up/rules.js';
import type { ScoreColumn, ScoreRow } from '../../elements/score-table/model.js';
import { button } from './buttons.js';
import { type MatchUpLeader, PairsMatchUpLeaderboardEvent } from './leaderboard-event.js';
import { rankAmong, type Times, type Timing } from './times.js';
import type { MatchUpPhrase, MatchUpSay, Words } from './phrases.js';

const columns = (keys: readonly MatchUpPhrase[], header: MatchUpPhrase, say: MatchUpSay): ScoreColumn[] =>
  keys.map((key) => ({ key, label: say(key), rowHeader: key === header }));

/** It has a year only if that is not this one, which leaves room on a phone. */
function shortDate(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(undefined, { day: 'numeric', month: 'short', year });
}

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
      .columns=${columns(['rank', 'name', 'time'], 'name', say)}
      .rows=${rows}
      .wording=${wording}
    ></score-table>`;
}

/** The player's past times, newest first, each with its rank in its difficulty. */
export function myTimes(times: readonly Timing[], { say, wording }: Words): unknown {
  const rows = times.map((time) => ({
    date: time.date === undefined ? undefined : shortDate(time.date),
    difficulty: say(time.difficulty),
    time: formatTime(time.milliseconds, true),
    rank: rankAmong(times, time),
  }));
  if (!rows.length) return html`<p class="notice">${say('noTimes')}</p>`;
  return html`<score-table
    compact
    part="scores"
    label=${say('myTimes')}
    row-key="rank"
    marked="1"
    .columns=${columns(['date', 'difficulty', 'time', 'rank'], 'rank', say)}
    .rows=${rows}
    .wording=${{ ...wording, marked: say('best') }}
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
    const local = named.all().map(({ name, milliseconds }, index) => ({
      rank: index + 1,
      name: name || words.say('noName'),
      score: milliseconds,
    }));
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
