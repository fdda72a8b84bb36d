export const TABLE_ENGLISH = {
  scores: 'Scores',
  empty: 'No scores yet.',
  loading: 'Loading…',
  marked: 'You',
  sortBy: 'Rank by {column}',
};
