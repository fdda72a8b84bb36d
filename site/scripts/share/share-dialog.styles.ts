import { css } from '../../../components/styles/css.js';

/** They come with the dialog's script, so that a game's page does not carry them. */
export const shareDialogStyles = css`
  share-dialog pairs-dialog::part(dialog) {
    inline-size: 54rem;
  }
  share-dialog .way {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--pairs-space-4);
    padding-block-start: var(--pairs-space-3);
  }
  share-dialog iframe {
    inline-size: 100%;
    block-size: 30rem;
    border: 0;
    border-radius: var(--pairs-radius-m);
  }
  share-dialog .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--pairs-space-3);
  }
  share-dialog select {
    inline-size: auto;
    min-inline-size: 0;
    max-inline-size: 100%;
    min-block-size: var(--pairs-size-target);
    font: inherit;
  }
  share-dialog .copied {
    max-block-size: 9rem;
    margin: 0;
    padding: var(--pairs-space-2);
    overflow: auto;
    border-radius: var(--pairs-radius-s);
    font-size: var(--pairs-font-size-s);
    background: var(--pairs-color-surface-raised);
    white-space: pre-wrap;
    word-break: break-all;
  }
  share-dialog p.copied {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  #shared-qr {
    inline-size: 13rem;
    forced-color-adjust: none;
  }
`;
