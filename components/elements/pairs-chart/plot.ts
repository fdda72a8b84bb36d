import { html, svg } from 'lit';

/**
 * A line through the values, over a rule for each tick. Places are percentages, so it fills any box while its dots
 * stay round, and needs no inline styles.
 */
export function plot(values: readonly number[], ticks: readonly number[], best: number): unknown {
  const [top = 1, bottom = 0] = [ticks[0], ticks.at(-1)];
  const x = (index: number): number => (values.length > 1 ? (100 * index) / (values.length - 1) : 50);
  const y = (value: number): number => (100 * (top - value)) / (top - bottom);
  const line = values.map((value, index) => `${x(index)},${y(value)}`).join(' ');
  const dot = (value: number, index: number): unknown =>
    svg`<circle part=${index === best ? 'point best' : 'point'} cx="${x(index)}%" cy="${y(value)}%" r=${index === best ? 7 : 4} />`;
  return html`<svg class="plot" aria-hidden="true">
    ${ticks.map((tick) => svg`<line x2="100%" y1="${y(tick)}%" y2="${y(tick)}%" />`)}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <polygon points="${x(0)},${y(0)} ${line} ${x(values.length - 1)},${y(0)}" />
      <polyline part="line" points=${line} />
    </svg>
    ${values.map(dot)}
  </svg>`;
}
