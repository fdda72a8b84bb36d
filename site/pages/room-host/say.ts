import { formatScore } from '../../../components/rules/boards.js';
import type { Board } from '../../../components/rules/game.js';
import { LANGUAGE, sayFrom } from '../../scripts/page/say.js';
import english from './phrases.json' with { type: 'json' };

export const say = sayFrom('room-host', english);

export const sayScore = (board: Board, score: number): string => formatScore(board, score, LANGUAGE);
