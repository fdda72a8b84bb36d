const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

/** Moves the focus round the buttons of the group that it listens on. */
export function followArrows(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const group = event.currentTarget as HTMLElement;
  const buttons = [...group.querySelectorAll('button')];
  const isMirrored = /Left|Right/.test(event.key) && getComputedStyle(group).direction === 'rtl';
  const place = buttons.indexOf(event.target as HTMLButtonElement);
  buttons.at(place < 0 ? 0 : (place + (isMirrored ? -step : step)) % buttons.length)?.focus();
}
