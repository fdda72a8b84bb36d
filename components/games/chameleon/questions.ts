// What the game asks before it drops a game, a save or a rank.
import type { Question } from '../../kit/index.js';
import type { ChameleonPhrase } from './game.js';

export const QUESTIONS = {
  restart: { heading: 'restartQuestion', warning: 'restartLoses', yes: 'restart' },
  restartRanked: { heading: 'restartQuestion', warning: 'restartLosesRank', yes: 'restart' },
  end: { heading: 'askEnd', warning: 'endLoses', yes: 'end' },
  endRanked: { heading: 'askEnd', warning: 'endKeepsRank', yes: 'end' },
  anew: { heading: 'askAnew', warning: 'anewLoses', yes: 'anew', no: 'keepSave' },
  anewRanked: { heading: 'askAnew', warning: 'anewLosesRank', yes: 'anew', no: 'keepSave' },
  leave: { heading: 'askLeave', warning: 'leaveLosesRank', yes: 'leave' },
  replace: { heading: 'askReplace', warning: 'replaceLoses', yes: 'replace' },
  lenient: { heading: 'askLenient', warning: 'lenientLosesRank', yes: 'turnOff', no: 'stayStrict' },
} satisfies Record<string, Question<ChameleonPhrase>>;
