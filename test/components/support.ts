import { executeServerCommand, sendKeys as sendThroughRunner, sendMouse } from '@web/test-runner-commands';
import 'axe-core/axe.min.js';
import { expect } from 'chai';
import { FocusDetour } from '../../components/elements/core/focus-detour.js';
import { FakeClock } from '../../components/kit/testing/fake-clock.js';

export const isChrome = navigator.userAgent.includes('Chrome');
const isWebKit = !isChrome && !navigator.userAgent.includes('Firefox');

export const sendKeys = (keys) =>
  isWebKit ? executeServerCommand('webkit-keys', keys) : sendThroughRunner(keys);

// The focus pauses on its way so that a screen reader can keep up. None listens here, and the pauses would double the tests' time.
const { travel } = FocusDetour.prototype;
FocusDetour.prototype.travel = function (...stops) {
  this.milliseconds = 0;
  travel.apply(this, stops);
};

const undo = [];

/** Runs something when the current test ends. */
export const afterTest = (callback) => undo.push(callback);

let wasClicked = false;
addEventListener('pointerdown', ({ isTrusted }) => (wasClicked ||= isTrusted), true);

afterEach(async () => {
  for (const callback of undo.splice(0).reverse()) await callback();
  localStorage.clear();
  // WebKit counts two quick clicks on one spot as a double click, even if they are two tests'. One elsewhere parts them.
  if (isWebKit && wasClicked) await sendMouse({ type: 'click', position: [1, 100] });
  wasClicked = false;
});

/** Every element under a root that matches, through shadow roots. */
export function deepAll(root, selector) {
  const inside = [...(root.shadowRoot?.querySelectorAll('*') ?? []), ...root.querySelectorAll('*')];
  return inside.flatMap((element) => [
    ...(element.matches(selector) ? [element] : []),
    ...(element.shadowRoot ? deepAll(element.shadowRoot, selector) : []),
  ]);
}

export const deep = (root, selector) => deepAll(root, selector)[0];

/** Resolves when every element on the page has rendered. */
export async function settled() {
  do await Promise.all(deepAll(document, '*').map((element) => element.updateComplete));
  while (deepAll(document, '*').some((element) => element.isUpdatePending && element.isConnected));
}

/** Puts HTML on the page until the test ends, and gives its first element. */
export async function mount(markup) {
  const box = document.body.appendChild(document.createElement('main'));
  afterTest(() => box.remove());
  box.setHTMLUnsafe(markup);
  await settled();
  return box.firstElementChild;
}

/** A game on a clock of the test's own, with a log of its events. */
export async function mountGame(markup, clock = new FakeClock()) {
  const game = await mount(markup);
  const events = { start: [], move: [], over: [], settings: [] };
  game.clock = clock;
  for (const [name, log] of Object.entries(events))
    game.addEventListener(`pairs-${name}`, (event) => log.push(event));
  const advance = (milliseconds) => {
    clock.advance(milliseconds);
    return settled();
  };
  return { game, clock, events, advance };
}

export function focused() {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

export const nameOf = (element) =>
  element.getAttribute('aria-label') ??
  (element.textContent.trim() || element.getRootNode().host?.textContent.trim());

/** The visible button with a name. */
export const button = (root, name) =>
  deepAll(root, 'button').find(
    (candidate) => nameOf(candidate) === name && candidate.checkVisibility({ visibilityProperty: true }),
  );

/** All the text in an element, through shadow roots. */
export const textOf = (root) =>
  [root, ...deepAll(root, '*')]
    .flatMap((element) => [...element.childNodes, ...(element.shadowRoot?.childNodes ?? [])])
    .filter((node) => node.nodeType === Node.TEXT_NODE)
    .map((node) => node.data)
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();

/** What a game last told screen readers. */
export const announced = (game) => game.shadowRoot.querySelector('.unseen[role=status]').textContent.trim();

export function finishAnimations() {
  for (const animation of deepAll(document, '*').flatMap((element) => element.getAnimations())) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}

/** Presses real keys, one after another. */
export async function press(...keys) {
  for (const key of keys) {
    await sendKeys({ press: key === 'Space' ? ' ' : key });
    await settled();
  }
}

/** Holds a real key down while it repeats. */
export async function hold(key, repeats = 4) {
  for (let count = 0; count <= repeats; count++) await sendKeys({ down: key });
  await sendKeys({ up: key });
  await settled();
}

/** Clicks with the real mouse. */
export async function click(element) {
  finishAnimations();
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  await sendMouse({ type: 'click', position: [Math.round(x + width / 2), Math.round(y + height / 2)] });
  await settled();
}

/** Replaces a property, such as `document.hidden` or a browser's class, until the test ends. */
export function replace(object, property, descriptor) {
  const original = Object.getOwnPropertyDescriptor(object, property);
  Object.defineProperty(object, property, { configurable: true, ...descriptor });
  afterTest(() => (original ? Object.defineProperty(object, property, original) : delete object[property]));
}

export async function setTabHidden(hidden) {
  replace(document, 'hidden', { value: hidden });
  document.dispatchEvent(new Event('visibilitychange'));
  await settled();
}

export async function expectAccessible(element) {
  finishAnimations();
  const { violations } = await window.axe.run(element, { resultTypes: ['violations'] });
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join()}`)).to.deep.equal(
    [],
  );
}
