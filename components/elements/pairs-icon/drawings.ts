import { CLOSE, HELP, PAUSE, PLAY, SHUFFLE, SOUND_OFF, SOUND_ON } from '../core/icons.js';

/** Strokes on a canvas of 24 by 24. */
export const DRAWINGS = {
  trophy: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H3q0 6 5 6M17 6h4q0 6-5 6M12 14v6M8 20h8',
  crown: 'M5 19L3 7l5.5 4L12 5l3.5 6L21 7l-2 12z',
  podium: 'M3 20v-9h6V5h6v9h6v6zM9 11v9M15 14v6',
  up: 'M12 20V5M6 11l6-6 6 6',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  download: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  warning: 'M12 3l10 18H2zM12 10v4M12 17.5v.1',
  plus: 'M12 5v14M5 12h14',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  picture: 'M3 5h18v14H3zM3 17l6-6 5 5 2-2 5 5M16 9v.1',
  play: PLAY,
  pause: PAUSE,
  close: CLOSE,
  help: HELP,
  shuffle: SHUFFLE,
  'sound-on': SOUND_ON,
  'sound-off': SOUND_OFF,
};

export type IconName = keyof typeof DRAWINGS;
