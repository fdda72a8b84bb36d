import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { listProblem } from '../core/input.js';
import { PairsElement } from '../core/pairs-element.js';
import { Phrases, type Wording } from '../core/phrases.js';
import { formatTime } from '../../rules/boards.js';
import { wideStyles } from '../../styles/wide.styles.js';
import { pairsChartStyles } from './pairs-chart.styles.js';
import { CHART_ENGLISH } from './phrases.js';
import { plot } from './plot.js';
import { ticksFor } from './scale.js';

export interface ChartPoint {
  /** When it was, such as a date. */
  readonly label: string;
  readonly value: number;
}

/**
 * A small line chart of scores, with the best one marked. Its figures are also in its name, and in a table under it.
 *
 * @tag pairs-chart
 * @slot empty - What to show when there are no points.
 * @csspart picture - The chart and its axes.
 * @csspart line - The line.
 * @csspart point - Each dot.
 * @csspart best - The dot of the best score.
 * @csspart figures - The disclosure that holds the table.
 * @csspart note - The message while it is empty.
 */
export class PairsChart extends PairsElement {
  static override styles = [PairsElement.styles, wideStyles, pairsChartStyles];

  /** `{label, value}` for each point, oldest first. JSON as an attribute. */
  @property({ type: Object }) points?: readonly ChartPoint[] | null;

  /** Most points are best, or fewest milliseconds, which are shown as a time. */
  @property() unit: 'points' | 'milliseconds' = 'points';

  /** What it shows, for screen readers. */
  @property() label?: string;

  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. */
  @property({ type: Object }) wording?: Wording<keyof typeof CHART_ENGLISH>;

  protected readonly phrases = new Phrases(this, { 'pairs-chart': CHART_ENGLISH });

  private get isTimed(): boolean {
    return this.unit === 'milliseconds';
  }

  protected override problem(): string | undefined {
    const problem = super.problem() ?? listProblem('points', this.points ?? [], ['label']);
    if (problem) return problem;
    const faulty = this.points?.findIndex(({ value }) => !Number.isFinite(value)) ?? -1;
    return faulty < 0 ? undefined : `Item ${faulty + 1} of the points must have a number as its value.`;
  }

  private format(value: number, isExact = true): string {
    return this.isTimed ? formatTime(value, isExact, this.phrases.language) : this.phrases.number(value);
  }

  private picture(points: readonly ChartPoint[], label: string): unknown {
    const { say } = this.phrases;
    const values = points.map(({ value }) => value);
    const best = this.isTimed ? Math.min(...values) : Math.max(...values);
    const ticks = ticksFor(values, this.isTimed ? 1000 : 1);
    const list = new Intl.ListFormat(this.phrases.language, { type: 'unit', style: 'short' });
    const figures = list.format(values.map((value) => this.format(value)));
    return html`<div
      class="picture"
      part="picture"
      role="img"
      aria-label=${say('summary', { label, figures })}
    >
      <div class="key">${say('best')} <b>${this.format(best)}</b></div>
      <div class="ticks">${ticks.map((tick) => html`<span>${this.format(tick, false)}</span>`)}</div>
      ${plot(values, ticks, values.indexOf(best))}
      <div class="ends">
        <bdi>${points[0]?.label}</bdi
        >${points.length > 1 ? html`<bdi>${points.at(-1)?.label}</bdi>` : nothing}
      </div>
    </div>`;
  }

  protected view(): unknown {
    const { say } = this.phrases;
    const { points } = this;
    if (!points?.length)
      return html`<div class="note" part="note"><slot name="empty">${say('empty')}</slot></div>`;
    const label = this.label || say('chart');
    const columns = [
      { key: 'when', label: say('when'), rowHeader: true, align: 'start' },
      { key: 'score', label: say('score'), align: 'end' },
    ];
    const rows = points.map((point) => ({ when: point.label, score: this.format(point.value) }));
    return html`<div class="chart">
      ${this.picture(points, label)}
      <details part="figures">
        <summary>${say('figures')}</summary>
        <score-table compact label=${label} .columns=${columns} .rows=${rows}></score-table>
      </details>
    </div>`;
  }
}
