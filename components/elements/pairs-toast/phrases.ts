export const TOAST_ENGLISH = { dismiss: 'Dismiss' };
