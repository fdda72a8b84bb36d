import { css } from './tokens.generated.js';

/** The game's daylight colours, which the buttons, dialogs and slotted actions inside it take too. */
export const paletteStyles = css`
  /* The page's tokens are read here, before the next rule replaces them. Where it has set none, some stay unset. */
  :host {
    --_ground: var(--pairs-chameleon-ground);
    --_paper: var(--pairs-chameleon-paper);
    --_text: var(--pairs-chameleon-on-ground);
    --_ink: var(--pairs-chameleon-ink);
    --_marking: var(--pairs-chameleon-marking);
    --_skin: var(--pairs-chameleon-skin);
    --_cheek: var(--pairs-chameleon-cheek);
    --_faded: var(--pairs-color-card, var(--_ground));
    --_highlight: var(--pairs-color-text-highlight, var(--_text));
    --_border: var(--pairs-color-border, var(--_text));
    --_on-accent: var(--pairs-color-on-accent, var(--_ink));
    --_accent: var(--pairs-color-accent, var(--_unset));
    --_brand: var(--pairs-color-brand, var(--_unset));
    --_title-shadow: var(--pairs-color-panel, var(--_unset));
    --_backdrop: var(--pairs-color-backdrop);
    --_raised: var(--pairs-shadow-raised);
    --_sheet: var(--pairs-shadow-sheet);
    --_panel: var(--pairs-shadow-panel);
  }
  .panel,
  pairs-dialog,
  .slow-start {
    --pairs-color-surface: var(--_ground);
    --pairs-color-surface-raised: var(--_paper);
    --pairs-color-text: var(--_text);
    --pairs-color-text-highlight: var(--_highlight);
    --pairs-color-border: var(--_border);
    --pairs-color-outline: var(--_text);
    --pairs-color-focus: var(--_paper);
    --pairs-color-accent: var(--_accent, var(--_theme));
    --pairs-color-on-accent: var(--_on-accent);
    --pairs-color-backdrop: var(--_backdrop);
    --pairs-shadow-raised: var(--_raised);
    --pairs-shadow-sheet: var(--_sheet);
    --pairs-shadow-panel: var(--_panel);
    --_line: var(--pairs-size-border) solid var(--_text);
    color: var(--_text);
    color-scheme: light;
  }
  .warm,
  .stage ~ * {
    --_theme: var(--pairs-chameleon-warm);
  }
  /* stylelint-disable-next-line plugin/browser-compat -- Otherwise dialogs stay warm. */
  :is(.cool, .stage:has(> .cool) ~ *) {
    --_theme: var(--pairs-chameleon-cool);
  }
  /* stylelint-disable-next-line plugin/browser-compat -- Otherwise dialogs stay warm. */
  :is(.pastel, .stage:has(> .pastel) ~ *) {
    --_theme: var(--pairs-chameleon-pastel);
  }
`;
