import { formatScore } from '../../../components/rules/boards.js';
import type { Room } from '../../../components/protocol/rooms.js';
import english from './phrases.json' with { type: 'json' };
import { LANGUAGE, sayFrom } from '../../scripts/page/say.js';

export const say = sayFrom('room-host', english);

export const sayScore = ({ board }: Room, score: number): string => formatScore(board, score, LANGUAGE);
