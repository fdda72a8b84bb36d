import { css } from '../../../styles/css.js';

export const activitiesStyles = css`
  .activities {
    justify-content: start;
    text-align: start;
  }
  .activities > * {
    inline-size: min(100%, 40rem);
  }
  .activities ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pairs-space-2);
    margin: 0 0 var(--pairs-space-3);
    padding: 0;
    list-style: none;
  }
  [part='activity'] {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--pairs-space-3);
    inline-size: 100%;
    min-block-size: calc(var(--pairs-size-target) + var(--pairs-space-4));
    padding: var(--pairs-space-2) var(--pairs-space-3);
    border: var(--pairs-size-border) solid var(--pairs-color-border);
    border-radius: var(--pairs-radius-m);
    font: inherit;
    color: inherit;
    background: var(--pairs-color-surface-raised);
    text-align: start;
    cursor: pointer;
  }
  [part='activity']:hover {
    border-color: var(--pairs-color-text-highlight);
  }
  [part='activity']:disabled {
    border-color: transparent;
    cursor: default;
  }
  .about,
  .attainment {
    display: grid;
    justify-items: start;
    font-size: var(--pairs-font-size-s);
  }
  .about bdi {
    font-size: var(--pairs-font-size-m);
    font-weight: bold;
    overflow-wrap: anywhere;
  }
  .overdue {
    font-weight: bold;
    color: var(--pairs-color-text-danger);
  }
  .attainment {
    flex: none;
    justify-items: end;
    max-inline-size: 45%;
    text-align: end;
  }
  .attainment .icon {
    vertical-align: text-bottom;
    color: var(--pairs-color-text-highlight);
  }
`;
