import { css } from '../../styles/css.js';

export const pairsDialogStyles = css`
  :host {
    display: contents;
  }
  dialog {
    inline-size: 30rem;
    max-inline-size: calc(100% - var(--pairs-space-5));
    max-block-size: calc(100% - var(--pairs-space-5));
    padding: 0;
    border: var(--pairs-size-border) solid var(--pairs-color-border);
    border-radius: var(--pairs-radius-l);
    color: inherit;
    background: var(--pairs-color-surface);
    box-shadow: var(--pairs-shadow-sheet);
  }
  dialog[open]:focus-visible {
    box-shadow: var(--pairs-shadow-sheet);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    animation: rise var(--pairs-duration-medium) var(--pairs-easing-spring);
  }
  :host([contained][open]) {
    position: absolute;
    inset: 0;
    z-index: 3;
    display: block;
    border-radius: var(--pairs-radius-l);
    background: var(--pairs-color-backdrop);
  }
  :host([contained]) dialog {
    inset: 0;
    max-inline-size: calc(100% - var(--pairs-space-2));
    max-block-size: calc(100% - var(--pairs-space-2));
  }
  ::backdrop {
    background: var(--pairs-color-backdrop);
  }
  .header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--pairs-space-3);
    padding: var(--pairs-space-3) var(--pairs-space-4);
  }
  .body {
    flex: auto;
    overflow: auto;
    padding: var(--pairs-space-1) var(--pairs-space-4) var(--pairs-space-4);
    outline-offset: calc(-1 * var(--pairs-space-2));
  }
  [name='footer'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--pairs-space-2);
    padding-inline: var(--pairs-space-4);
  }
  /* The space is the buttons' own, so that an empty footer takes none. Only an important rule outranks a reset. */
  [name='footer']::slotted(*) {
    flex: auto;
    margin-block: var(--pairs-space-1) var(--pairs-space-3) !important;
  }
  @keyframes rise {
    from {
      scale: 0.9;
    }
  }
`;

/** In a layer, so that any rule of the page's own outranks it. */
export const linkStyles = css`
  @layer pairs {
    pairs-dialog a {
      color: var(--pairs-color-text-highlight);
    }
  }
`;
