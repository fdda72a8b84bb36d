import { css } from './tokens.generated.js';

/**
 * The console's shape and its five themes. All sizes are in `--_unit`, so that it scales as one object.
 * Its corners scale with it, as far as the radius tokens let them.
 */
export const crashGameStyles = css`
  .desk {
    --_unit: clamp(var(--pairs-space-1), min(2.35cqi, 1.4cqb), var(--pairs-space-5));
    --_dark: var(--pairs-crash-dark);
    --_light: var(--pairs-crash-on-dark);
    --_shade: color-mix(in srgb, var(--_dark) 22%, transparent);
    --_shine: color-mix(in srgb, var(--_light) 30%, transparent);
    display: grid;
    place-items: center;
    block-size: 100%;
    /* Left and right are the game itself, so the console is never mirrored. */
    direction: ltr;
  }
  /* Its words still run their own way. */
  p,
  h2,
  h3,
  button {
    unicode-bidi: plaintext;
  }
  .console {
    display: grid;
    grid-template:
      'screen screen screen screen' minmax(0, 1fr)
      'o system system p' auto
      'arrows arrows letters letters' auto
      'figures figures figures account' auto
      / auto 1fr 1fr auto;
    gap: var(--_unit);
    inline-size: min(100cqi, 80cqb);
    block-size: min(100cqb, 200cqi);
    padding: calc(1.25 * var(--_unit)) calc(1.25 * var(--_unit)) calc(1.75 * var(--_unit));
    border: var(--pairs-size-border) solid var(--_dark);
    border-radius: min(2.5 * var(--_unit), 3 * var(--pairs-radius-l));
    color: var(--_dark);
    background: var(--_pattern, none) var(--_casing);
    box-shadow:
      inset 0 calc(-0.75 * var(--_unit)) var(--_shade),
      inset 0 calc(0.5 * var(--_unit)) var(--_shine),
      var(--pairs-shadow-sheet);
    transition: background-color var(--pairs-duration-medium);
  }
  /* With no arrows, the other buttons share their room. */
  .plain .letters {
    grid-column: 1 / -1;
    grid-template-columns: repeat(4, auto);
  }
  @container stage (aspect-ratio > 1.15) {
    .plain .letters {
      grid-column: letters;
      grid-template-columns: auto min-content;
    }
    .plain .jump.left {
      margin-inline: calc(2 * var(--_unit));
    }
    .desk {
      --_unit: clamp(var(--pairs-space-1), min(1.3cqi, 2.7cqb), var(--pairs-space-5));
    }
    .console {
      grid-template:
        'arrows screen screen screen letters' minmax(0, 1fr)
        'o screen screen screen p' minmax(0, 0.8fr)
        'figures figures system system account' auto
        / auto 1fr auto auto auto;
      inline-size: min(100cqi, 230cqb);
      block-size: min(100cqb, 56cqi);
    }
  }
  .console.replay {
    grid-template: 'screen' minmax(0, 1fr) / minmax(0, 1fr);
    inline-size: min(100cqi, 170cqb);
    block-size: min(100cqb, 90cqi);
  }
  .coral {
    --_casing: var(--pairs-crash-coral);
  }
  .mint {
    --_casing: var(--pairs-crash-mint);
    --_pattern: repeating-linear-gradient(135deg, var(--_shine) 0 1em, transparent 0 2em);
  }
  .lemon {
    --_casing: var(--pairs-crash-lemon);
    --_pattern: radial-gradient(var(--_shine) 35%, transparent 38%) 0 0 / 1.5em 1.5em;
  }
  .lilac {
    --_casing: var(--pairs-crash-lilac);
    --_pattern: repeating-conic-gradient(var(--_shine) 0 25%, transparent 0 50%) 0 0 / 3em 3em;
  }
  .retro {
    --_casing: var(--pairs-crash-retro);
    border-radius: min(var(--_unit), 2 * var(--pairs-radius-m));
    border-bottom-right-radius: min(4 * var(--_unit), 5 * var(--pairs-radius-l));
  }
  /* The display font is very wide. */
  pairs-dialog::part(dialog-heading) {
    font-size: min(var(--pairs-font-size-l), 7vw);
  }
  pairs-button::part(button) {
    font-size: min(var(--pairs-font-size-s), 6vw);
  }
  :is(p, h2, h3, dt, button, span) {
    unicode-bidi: plaintext;
  }
`;
