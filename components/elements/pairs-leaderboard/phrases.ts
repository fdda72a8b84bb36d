export const LEADERBOARD_ENGLISH = {
  leaderboard: 'Leaderboard',
  previous: 'Previous',
  next: 'Next',
  standing: 'You are ranked {rank} of {total}',
  total: '{total, plural, one {# player} other {# players}}',
  loading: 'Loading…',
  failed: 'The scores could not be loaded.',
  empty: 'No scores yet.',
  marked: 'You',
  sortBy: 'Rank by {column}',
};
