import '../../components/pairs-navbar/define.js';
import { waitingScores } from './waiting-scores.js';

// If this fails to load, the scores wait for the next page.
if (waitingScores().length)
  import('./submit-waiting.js').then(
    ({ submitAll }) => submitAll(),
    () => undefined,
  );
