import { css } from '../../styles/css.js';

export const pairsCardGridStyles = css`
  :host {
    block-size: calc(var(--pairs-size-game) / 2);
  }
  .room {
    block-size: 100%;
    container-type: size;
  }
  .grid {
    --_columns: var(--_long, 1);
    --_rows: var(--_short, 1);
    --_gap: clamp(var(--pairs-space-1), 2.2cqmin, var(--pairs-space-4));
    --_room-across: calc((100cqi - var(--_gap) * (var(--_columns) - 1)) / var(--_columns));
    --_room-down: calc((100cqb - var(--_gap) * var(--_rows)) / var(--_rows));
    --_width: min(var(--_room-across), var(--_room-down) * 1.05);
    display: grid;
    grid-template-columns: repeat(var(--_columns), var(--_width));
    grid-auto-rows: min(var(--_room-down), var(--_width) * 1.3);
    gap: var(--_gap);
    place-content: center;
    block-size: 100%;
  }
  @container (orientation: portrait) {
    .grid {
      --_columns: var(--_short, 1);
      --_rows: var(--_long, 1);
    }
  }
  ::slotted(*) {
    inline-size: auto;
    aspect-ratio: auto;
  }
`;
