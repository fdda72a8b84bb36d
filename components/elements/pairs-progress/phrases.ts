export const PROGRESS_ENGLISH = { progress: 'Progress' };
