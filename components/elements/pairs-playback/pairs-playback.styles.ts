import { css } from '../../styles/css.js';

export const pairsPlaybackStyles = css`
  .controls {
    container-type: inline-size;
    display: flex;
    align-items: center;
    gap: var(--pairs-space-2);
    padding: var(--pairs-space-1) var(--pairs-space-2) var(--pairs-space-2);
    border-radius: var(--pairs-radius-m);
    background: var(--pairs-color-surface);
  }
  input {
    flex: 1;
    min-inline-size: 0;
    block-size: var(--pairs-size-target);
    margin: 0;
    border-radius: var(--pairs-radius-m);
    accent-color: var(--pairs-color-accent);
    cursor: pointer;
  }
  .time {
    font-size: var(--pairs-font-size-s);
    font-variant-numeric: tabular-nums;
  }
  @container (width < 25rem) {
    .time {
      display: none;
    }
  }
  select.button {
    min-inline-size: 0;
    padding-inline: var(--pairs-space-1);
    font-family: var(--pairs-font-body);
  }
`;
