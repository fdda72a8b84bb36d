// The second half of a double tap was aimed at whatever was there before it. So a control that has just appeared
// under a finger ignores it, while a pad pressed twice, or two neighbouring cards, still count.
import type { Cancel } from '../../platform/clock.js';

const DOUBLE_TAP_MS = 500;
/** How far apart, in pixels, the halves of a double tap can land. */
const REACH = { finger: 24, mouse: 4 };
const CONTROLS = 'button, a, label, input, select, textarea';

interface Tap {
  readonly control: Element;
  readonly name: string;
  readonly dialog?: Element;
  readonly event: MouseEvent;
  readonly time: number;
}

const guarded = new Set<EventTarget>();
let byMouse = true;
let last: Tap | undefined;
/** Whether the press under way is stray. Its click is then ignored too. */
let isPressStray: boolean | undefined;

function readTap(event: MouseEvent): Tap {
  const path = event.composedPath().filter((node) => node instanceof Element);
  const control = path.find((node) => node.matches(CONTROLS)) ?? path[0] ?? document.body;
  // The text of a <pairs-button> is in its host.
  const root = control.getRootNode();
  const host = root instanceof ShadowRoot ? root.host : control;
  const name = control.getAttribute('aria-label') ?? (control.textContent.trim() || host.textContent);
  const dialog = path.find((node) => node.localName === 'dialog');
  return { control, name, dialog, event, time: event.timeStamp };
}

const isNear = (one: MouseEvent, other: MouseEvent): boolean =>
  Math.hypot(one.x - other.x, one.y - other.y) <= REACH[byMouse ? 'mouse' : 'finger'];

/** Browsers count the clicks of a mouse, but not every one counts taps. */
const isCloseBehind = ({ event, time }: Tap, first: Tap): boolean =>
  isNear(event, first.event) && time - first.time < DOUBLE_TAP_MS;

function isStray(tap: Tap): boolean {
  const { control, event } = tap;
  const isCounted = event.detail > 1;
  if (!last) return isCounted;
  if (!isCounted && !isCloseBehind(tap, last)) return false;
  const { x, y } = last.event;
  if (control === last.control) {
    // A card is renamed as it turns, and is still the same card.
    return tap.name !== last.name && (isCounted || !byMouse) && !control.part.contains('card');
  }
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const hasTakenItsPlace = x > left && x < right && y > top && y < bottom;
  return hasTakenItsPlace || tap.dialog !== last.dialog || !last.control.getClientRects().length;
}

function judge(event: MouseEvent): void {
  const tap = readTap(event);
  let verdict: boolean;
  if (event.type === 'mousedown') {
    verdict = isPressStray = isStray(tap);
    if (!verdict) last = tap;
  } else {
    // A click with no count is from a keyboard or a screen reader.
    verdict = event.detail > 0 && (isPressStray ?? (event.detail > 1 && isStray(tap)));
    isPressStray = undefined;
  }
  if (!verdict || !event.composedPath().some((node) => guarded.has(node))) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Whether a press was a tap, and surely a first one, which can be acted on with no wait for its click. Notes it if so. */
export function takeFirstTap(down: PointerEvent, up: PointerEvent): boolean {
  const tap = readTap(up);
  const isFirst = isNear(down, up) && !(last && isCloseBehind(tap, last));
  if (isFirst) last = tap;
  return isFirst;
}

const notePointer = (event: PointerEvent): unknown => (byMouse = event.pointerType === 'mouse');

/** Ignores stray taps on all that is inside `root`. The first tap may be anywhere on the page. */
export function ignoreStrayTaps(root: EventTarget): Cancel {
  guarded.add(root);
  addEventListener('pointerdown', notePointer, true);
  addEventListener('mousedown', judge, true);
  addEventListener('click', judge, true);
  return () => {
    guarded.delete(root);
    if (guarded.size) return;
    last = isPressStray = undefined;
    removeEventListener('pointerdown', notePointer, true);
    removeEventListener('mousedown', judge, true);
    removeEventListener('click', judge, true);
  };
}
