import { css } from '../../styles/css.js';

export const pairsTabsStyles = css`
  :host {
    color: inherit;
  }
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    gap: var(--pairs-space-1);
    padding-block-end: var(--pairs-space-4);
    color: var(--pairs-color-text-muted);
  }
  button {
    min-inline-size: var(--pairs-size-target);
    min-block-size: var(--pairs-size-target);
    padding: 0 var(--pairs-space-3);
    border: var(--pairs-size-border) solid transparent;
    color: inherit;
    background: var(--pairs-color-surface);
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  button:hover {
    color: var(--pairs-color-text);
  }
  .line button {
    flex: auto;
    border-block-end: var(--pairs-size-focus) solid var(--pairs-color-surface-raised);
    border-radius: var(--pairs-radius-s) var(--pairs-radius-s) 0 0;
    font: var(--pairs-font-size-l) / 1.1 var(--pairs-font-display);
  }
  .line [aria-selected='true'] {
    border-block-end-color: currentColor;
    color: var(--pairs-color-text-highlight);
    background: var(--pairs-color-surface-raised);
  }
  .pills[role] {
    gap: 0;
    padding-block-end: var(--pairs-space-2);
  }
  .pills button {
    padding-inline: clamp(var(--pairs-space-2), 2vw, var(--pairs-space-3));
    border-radius: var(--pairs-radius-round);
    font: bold var(--pairs-font-size-s) var(--pairs-font-body);
  }
  .pills [aria-selected='true'] {
    border-color: var(--pairs-color-border);
    color: var(--pairs-color-text);
    background: var(--pairs-color-surface-raised);
  }
  #panel {
    border-radius: var(--pairs-radius-s);
  }
  @media print, (forced-colors: active) {
    [aria-selected='true'] {
      text-decoration: underline var(--pairs-size-focus);
    }
  }
`;
