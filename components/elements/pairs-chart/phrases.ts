export const CHART_ENGLISH = {
  chart: 'Scores',
  summary: '{label}: {figures}',
  empty: 'Nothing to chart yet.',
  figures: 'Show the figures',
  when: 'When',
  score: 'Score',
  best: 'Best',
};
