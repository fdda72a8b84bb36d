import { html, nothing } from 'lit';
import { leaderTable, radios, type SharedBoard } from '../../kit/index.js';
import { formatTime } from '../../rules/index.js';
import { boardOf, DIFFICULTIES, type Difficulty } from '../../rules/match-up/rules.js';
import type { MatchUpScene } from './game.js';
import { rankAmong, type Time, type Timing } from './times.js';

/** It has a year only if that is not this one, which leaves room on a phone. */
function shortDate(time: number, language: string): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  // The browser knows the region, which a page's language seldom says.
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  return date.toLocaleDateString(locale, { day: 'numeric', month: 'short', year });
}

/** The player's past times, newest first, each with its rank in its difficulty. */
export function myTimes({ say, wording, language }: MatchUpScene, times: readonly Timing[]): unknown {
  if (!times.length) return html`<p class="notice">${say('noTimes')}</p>`;
  const keys = ['date', 'difficulty', 'time', 'rank'] as const;
  const rows = times.map((time) => ({
    date: time.date === undefined ? undefined : shortDate(time.date, language),
    difficulty: say(time.difficulty),
    time: formatTime(time.milliseconds, true, language),
    rank: time.isHeld ? say('unranked') : rankAmong(times, time),
  }));
  return html`<score-table
    compact
    part="scores"
    label=${say('myTimes')}
    row-key="rank"
    marked="1"
    .columns=${keys.map((key) => ({ key, label: say(key), rowHeader: key === 'rank' }))}
    .rows=${rows}
    .wording=${{ ...wording, marked: say('best') }}
  ></score-table>`;
}

/** One difficulty's times: the shared board, if the page supplies one, and this browser's ranked list. */
export function leaderboard(
  scene: MatchUpScene,
  shared: SharedBoard,
  ranking: (of: Difficulty) => readonly Time[],
  isGuest: boolean,
): unknown {
  const { say } = scene;
  const chosen = DIFFICULTIES.find((difficulty) => boardOf(difficulty) === shared.board) ?? 'easy';
  const local = ranking(chosen).map(({ name, milliseconds }, index) => ({
    rank: index + 1,
    name: name || say('noName'),
    score: milliseconds,
  }));
  const tabs = radios({
    legend: say('difficulty'),
    values: DIFFICULTIES,
    chosen,
    label: (difficulty) => say(difficulty),
    choose: (difficulty) => shared.load(boardOf(difficulty)),
    leads: true,
  });
  return html`<div class="content">
    ${tabs} ${shared.view(scene, say('everyone'))}
    ${isGuest || !shared.leaders || local.length ? leaderTable(scene, say('thisBrowser'), boardOf(chosen), local) : nothing}
  </div>`;
}
