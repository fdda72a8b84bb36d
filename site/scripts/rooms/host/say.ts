import { formatScore } from '../../../../components/rules/boards.js';
import type { Room } from '../../../../components/protocol/rooms.js';
import english from '../../../phrases/room-host.json' with { type: 'json' };
import { LANGUAGE, sayFrom } from '../../page/say.js';

export const say = sayFrom('room-host', english);

export const sayScore = ({ board }: Room, score: number): string => formatScore(board, score, LANGUAGE);
