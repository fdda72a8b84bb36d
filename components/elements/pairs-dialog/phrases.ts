export const DIALOG_ENGLISH = { close: 'Close' };
