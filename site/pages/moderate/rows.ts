// One case, or one entry of the log, as a row of the list.
import { arcade } from '#arcade';
import { html, nothing, type TemplateResult } from 'lit';
import { formatScore } from '../../../components/rules/boards.js';
import type { Case, CaseGame, LogEntry } from '../../../components/protocol/moderation.js';
import { listedGames } from '../../scripts/page/listed-games.js';
import { DATE_LANGUAGE } from '../../scripts/page/say.js';
import { describeAction, describeFailures } from './actions.js';
import { addressOf } from './view.js';

const WHEN = new Intl.DateTimeFormat(DATE_LANGUAGE, { dateStyle: 'medium', timeStyle: 'short' });
const REASONS = { luck: 'too lucky', pace: 'too fast', banned: 'its player was off the boards' };

const games = listedGames();

function tagsOf({ game, isBanned, isFlagged, reports }: Case): string[] {
  const reason = game?.reason && REASONS[game.reason];
  const states = {
    held: reason ? `Held: ${reason}` : 'Held',
    voided: 'Voided',
    ranked: reason && `Released, though ${reason}`,
  };
  return [
    game && states[game.state],
    isBanned && 'Off the boards',
    reports > 0 && (reports === 1 ? '1 report' : `${reports} reports`),
    isFlagged && 'Name flagged',
  ].filter((tag) => typeof tag === 'string');
}

/** A game may be of rules that this server no longer has. */
function describeGame({ game: id, board: boardId, score, playedAt }: CaseGame): string {
  const game = games.find((each) => each.game === id);
  const board = game?.boards.find((each) => each.id === boardId);
  const result =
    game && board ? `${game.title}, ${board.label}: ${formatScore(board, score)}` : `${boardId}: ${score}`;
  return `${result} · ${WHEN.format(playedAt)}`;
}

/** In a tab of its own, so that the list keeps its selection. A game with no page here has only its recording. */
function replayLink({ id, game, board }: CaseGame, name: string): TemplateResult {
  const hasPage = games.some((each) => each.game === game && each.hasElement);
  const [text, href] = hasPage
    ? ['Replay', `/watch/${game}/?game=${id}&board=${board}`]
    : ['Moves', `/api/games/${id}`];
  return html`<a href=${href} target="_blank" aria-label="${text} of game ${id} by ${name}, in a new tab"
    >${text}</a
  >`;
}

export function caseRow(found: Case, checkbox: TemplateResult): TemplateResult {
  const { name, avatar, game } = found;
  const id = `#${found.playerId}`;
  return html`<li>
    <label>
      ${checkbox}
      <img loading="lazy" src=${arcade.avatarUrl(avatar)} alt="" />
      <span>
        <b><bdi>${name}</bdi></b>
        ${tagsOf(found).map((tag) => html`<span class="tag">${tag}</span> `)}
        <span class="hint">${game ? describeGame(game) : 'No games'}</span>
      </span>
    </label>
    <span class="links">
      ${game ? replayLink(game, name) : nothing}
      <a href=${addressOf({ list: 'player', of: id })} aria-label="${id}: all games of ${name}">${id}</a>
    </span>
  </li>`;
}

const signature = (start: string, { moderator, at }: Pick<LogEntry, 'moderator' | 'at'>): TemplateResult =>
  html`<span class="hint"
    >${start} <bdi>${moderator || 'a moderator who has left'}</bdi> · ${WHEN.format(at)}</span
  >`;

export function logRow(entry: LogEntry, onUndo: () => unknown): TemplateResult {
  const { id, names, undone } = entry;
  const failures = describeFailures(entry);
  return html`<li class=${undone && !failures ? 'undone' : nothing}>
    <p id="entry-${id}">
      <b>${describeAction(entry)}</b
      >${names.map((name, index) => html`${index ? ', ' : ': '}<bdi>${name}</bdi>`)} ${signature('By', entry)}
      ${undone && signature(failures ? 'Undo tried by' : 'Undone by', undone)}
      ${failures && html`<span class="hint">${failures}</span>`}
    </p>
    ${undone ? nothing : html`<button aria-describedby="entry-${id}" @click=${onUndo}>Undo</button>`}
  </li>`;
}
