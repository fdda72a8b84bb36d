import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import '../../../components/elements/score-table/define.js';
import type { ScoreRow } from '../../../components/elements/score-table/score-table.js';
import { formatTime, sortKey } from '../../../components/rules/boards.js';
import type { DeckReference } from '../../scripts/challenge/link.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { LANGUAGE } from '../../scripts/page/say.js';
import '../../scripts/play/game-extras.js';
import type { Timeline } from './timeline.js';
import { say, verdict } from './words.js';

/** Who won a challenge, and both games side by side. It goes in the game's `actions` slot. */
@customElement('challenge-result')
export class ChallengeResult extends PageElement {
  @property({ attribute: false }) race?: { mine: Timeline; theirs: Timeline; name?: string };
  @property({ attribute: false }) storedDeck?: DeckReference;

  protected override render(): unknown {
    if (!this.race) return nothing;
    const { mine, theirs, name } = this.race;
    const { board } = theirs;
    const isTimed = board.unit !== 'points';
    const row = (player: string, timeline: Timeline): ScoreRow => ({
      player,
      points: timeline.score,
      time: formatTime(isTimed ? timeline.score : timeline.raceTime, isTimed, LANGUAGE),
      attempts: timeline.progress().attempts,
    });
    const isShown = {
      player: true,
      points: !isTimed,
      time: true,
      attempts: mine.progress().attempts !== undefined,
    };
    const columns = (['player', 'points', 'time', 'attempts'] as const)
      .filter((key) => isShown[key])
      .map((key) => ({ key, label: say(key) }));
    const rows = [row(say('you'), mine), row(name ?? say('friend'), theirs)];
    const winner = verdict(sortKey(board, theirs.score) - sortKey(board, mine.score), name);
    return html`<p id="verdict" role="status">${winner}</p>
      <score-table
        id="result"
        label=${say('sideBySide')}
        compact
        .columns=${columns}
        .rows=${rows}
      ></score-table>
      <game-extras class="extras" .recording=${mine.recording} .storedDeck=${this.storedDeck}></game-extras>`;
  }
}
