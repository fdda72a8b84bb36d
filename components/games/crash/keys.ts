import { hasModifier } from '../../elements/core/keys.js';

/** What a key or a button of the console asks for. */
export type Command =
  | 'jumpLeft'
  | 'jumpRight'
  | 'startOrResume'
  | 'start'
  | 'togglePause'
  | 'toggleSound'
  | 'showBoard'
  | 'goBack'
  | 'account'
  | 'previousPlayerTheme'
  | 'nextPlayerTheme'
  | 'previousDeviceTheme'
  | 'nextDeviceTheme';

const COMMANDS: Readonly<Record<string, Command>> = {
  o: 'jumpLeft',
  p: 'jumpRight',
  l: 'showBoard',
  b: 'goBack',
  ' ': 'startOrResume',
  escape: 'togglePause',
  arrowleft: 'previousPlayerTheme',
  arrowright: 'nextPlayerTheme',
  arrowup: 'previousDeviceTheme',
  arrowdown: 'nextDeviceTheme',
};

/** The letter on the key, or on a layout with no Latin letter there, the one that QWERTY has in its place. */
function nameOf({ key, code }: KeyboardEvent): string {
  const byPlace = code.startsWith('Key') && !/^[a-z]$/i.test(key);
  return (byPlace ? code.slice('Key'.length) : key).toLowerCase();
}

/** Nothing for a key that belongs to the browser, a field, or the button that has the focus. */
export function commandFor(event: KeyboardEvent): Command | undefined {
  const [target] = event.composedPath();
  if (hasModifier(event) || !(target instanceof HTMLElement)) return undefined;
  if (target.isContentEditable || target.matches('input, textarea, select')) return undefined;
  return event.key === ' ' && target.matches('button') ? undefined : COMMANDS[nameOf(event)];
}
