import { arcade } from '#arcade';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators/custom-element.js';
import '../../../../components/elements/score-table/define.js';
import { faceCode } from '../../../../components/rules/faces/face.js';
import type { Recording } from '../../../../components/rules/game.js';
import { isCount } from '../../../../components/rules/pairs/levels.js';
import { type LevelReview, review, type Slip } from '../../../../components/rules/pairs/review.js';
import type { PairsOptions, PairsState } from '../../../../components/rules/pairs/rules.js';
import english from '../../../phrases/pairs-page.json' with { type: 'json' };
import { PageDialog } from '../../page/page-dialog.js';
import { LANGUAGE, sayFrom } from '../../page/say.js';
import { reviews } from '../../play/game-extras.js';

const say = sayFrom('pairs-page', english);

/** The columns that a level had when it was played. If the board could not keep that, the likeliest for this screen. */
function columnsSeen({ seed, finished, table }: PairsState): number {
  const kept = arcade.storage.record('pairs:layout');
  const columns = kept[finished.length + 1];
  if (kept.seed === seed && isCount(columns, 1)) return columns;
  const { length } = table.cards;
  let short = Math.floor(Math.sqrt(length));
  while (length % short) short--;
  return innerHeight > innerWidth ? short : length / short;
}

/** The table, with only the cards of one attempt face up. */
function slipItem({ faces, table }: PairsState, { attempt, cards }: Slip, columns: number): TemplateResult {
  const seen = cards.at(-1) ?? 0;
  // A screen reader named the cards by number during the game.
  const place = (card: number): string =>
    say('place', { card: card + 1, row: Math.floor(card / columns) + 1, column: (card % columns) + 1 });
  const label = say('slip', {
    cards: new Intl.ListFormat(LANGUAGE).format(cards.slice(0, -1).map(place)),
    seen: place(seen),
  });
  const pictures = table.cards.map((index, card) => {
    const face = cards.includes(card) && faces[index];
    return face
      ? html`<img
          class=${card === seen ? 'seen' : nothing}
          alt=""
          loading="lazy"
          src=${arcade.avatarUrl(faceCode(face))}
        />`
      : html`<span></span>`;
  });
  return html`<li>
    ${say('attemptNumber', { attempt })}
    <div class="slip" role="img" aria-label=${label}>${pictures}</div>
  </li>`;
}

function levelSlips({ state, slips }: LevelReview): unknown {
  if (!slips.length) return nothing;
  const columns = columnsSeen(state);
  return html`<h3>${say('levelNumber', { level: state.finished.length + 1 })}</h3>
    <ul class="slips" .style=${`--columns: ${columns}`}>
      ${slips.map((slip) => slipItem(state, slip, columns))}
    </ul>`;
}

/** Which misses were on cards already seen, and what a perfect memory would have needed. */
function reviewContent(levels: readonly LevelReview[]): TemplateResult {
  const sum = (figure: (level: LevelReview) => number): number =>
    levels.reduce((total, level) => total + figure(level), 0);
  const [misses, slips] = [sum(({ state }) => state.table.misses), sum((level) => level.slips.length)];
  const rows = levels.map(({ state: { table }, slips: { length }, perfectAttempts }, index) => ({
    level: index + 1,
    attempts: table.attempts,
    perfect: perfectAttempts,
    seen: say('share', { slips: length, misses: table.misses }),
  }));
  const columns = (['level', 'attempts', 'perfect', 'seen'] as const).map((key) => ({
    key,
    label: say(key),
  }));
  const attempts = sum((level) => level.perfectAttempts);
  const needed = say(levels.length > 1 ? 'neededForMany' : 'neededForOne', { attempts });
  return html`<div class="stack">
    <p>${misses ? say('slips', { slips, misses }) : say('noMisses')} ${needed}</p>
    <score-table label=${say('byLevel')} compact .columns=${columns} .rows=${rows}></score-table>
    ${slips ? html`<p class="hint">${say('ringed')}</p>` : nothing} ${levels.map(levelSlips)}
  </div>`;
}

@customElement('review-dialog')
class ReviewDialog extends PageDialog {
  constructor(private readonly recording: Recording<PairsOptions>) {
    super(say('review'));
  }

  protected content(): TemplateResult {
    return reviewContent(review(this.recording));
  }
}

reviews.set('pairs', (recording) => new ReviewDialog(recording as Recording<PairsOptions>).show());
