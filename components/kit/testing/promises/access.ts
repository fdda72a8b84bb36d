import type { LitElement } from 'lit';
import { focusedElement } from '../../../elements/core/focus-detour.js';
import { describe, inside, isUsable, nameOf } from '../dom.js';
import { expect } from '../expect.js';
import type { Check } from '../rehearsal.js';
import type { Session } from '../session.js';

const CONTROLS = 'button, [role=button], a[href], input, select, textarea';
const REDUCED_MOTION = /\(prefers-reduced-motion(:\s*reduce)?\)/;
const MOVING = /^(transform|translate|rotate|scale|offset[A-Z]|inset|top|right|bottom|left|margin)/;

function expectUsable(session: Session): void {
  const when = `while it is ${session.game.state}`;
  const nameless = session.controls(CONTROLS).find((control) => !nameOf(control) && isUsable(control));
  expect(!nameless, `${when}, ${nameless && describe(nameless)} has no name`);
  expect(session.game.shadowRoot?.activeElement && isUsable(focusedElement()), `${when}, the focus is lost`);
}

export const screenReader: Check = async ({ mount, player, sandbox }, { recording, middle }) => {
  const session = await mount();
  const { game } = session;
  const look = (): void => expectUsable(session);
  const heard = (): string => session.find('.announcer')?.textContent ?? '';
  const steps: (() => void | Promise<void>)[] = [
    () => game.focus({ preventScroll: true }),
    () => session.start(),
    () => game.pause(),
    () => game.resume(),
    () => player.play(session, { look, until: () => session.moves.length > middle }),
  ];
  for (const step of steps) {
    await step();
    await session.settle();
    look();
  }

  // A game may go by what it has kept of the last one.
  sandbox.storage.clear();
  await session.start();
  const last = recording.moves.length - 1;
  await session.follow({ ...recording, moves: recording.moves.slice(0, last) });
  await session.wait(Math.max(0, (recording.moves[last]?.t ?? 0) - game.playTime - 1));
  const before = heard();
  await session.follow(recording);
  look();
  // An open dialog speaks for itself.
  expect(session.dialog || (heard().trim() && heard() !== before), 'the ending is not announced');
};

/** A page cannot ask for reduced motion. It can only say so to scripts, and read the styles. */
export const motion: Check = async ({ start, player, sandbox }, { recording, middle }) => {
  const [ask, { animate }] = [matchMedia.bind(window), Element.prototype];
  const moved = new Set<string>();
  sandbox.set(window, 'matchMedia', (query: string) =>
    ask(query.includes('prefers-reduced-motion') ? (REDUCED_MOTION.test(query) ? 'all' : 'not all') : query),
  );
  sandbox.set(
    Element.prototype,
    'animate',
    function (this: Element, ...args: Parameters<Element['animate']>) {
      const properties = [args[0] ?? []].flat().flatMap((frame) => Object.keys(frame));
      for (const property of properties) if (MOVING.test(property)) moved.add(property);
      return animate.apply(this, args);
    },
  );

  const session = await start();
  await player.play(session, { until: () => session.moves.length > middle });
  expect(
    !inside(session.stage).some((each) => each instanceof SVGAnimationElement),
    'its SVG animates itself',
  );
  await session.follow(recording);
  expect(!moved.size, `it animates ${[...moved].join(' and ')} by script, though motion is reduced`);
  const { elementStyles } = session.game.constructor as typeof LitElement;
  expect(
    elementStyles.some((style) => 'cssText' in style && REDUCED_MOTION.test(style.cssText)),
    'its styles leave out GameElement.styles, which stop CSS animations',
  );
};
