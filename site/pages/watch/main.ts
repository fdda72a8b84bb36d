import { arcade } from '#arcade';
import '../../../components/elements/emoji-face/define.js';
import type { GameElement } from '../../../components/kit/index.js';
import { formatScore } from '../../../components/rules/boards.js';
import { type Board, type Recording, replay } from '../../../components/rules/game.js';
import { readRecording } from '../../../components/rules/recording.js';
import { BUILT_IN, findRules } from '../../../components/rules/registry.js';
import type { StoredGame } from '../../../components/protocol/arcade.js';
import english from './phrases.json' with { type: 'json' };
import type { ArcadeError } from '../../scripts/arcade/arcade.js';
import { find } from '../../scripts/page/dom.js';
import '../../scripts/page/every-page.js';
import { showFault } from '../../scripts/page/fault.js';
import { DATE_LANGUAGE, LANGUAGE, sayFrom } from '../../scripts/page/say.js';
import { keepForOwner } from '../../scripts/players/game-owner.js';
import { codeIn, hostUrl } from '../../scripts/rooms/addresses.js';
import { RoomRoutes } from '../../scripts/rooms/api.js';

const say = sayFrom('watch', english);
const summary = find('#summary');
const element = find<GameElement>('.game');
const query = new URLSearchParams(location.search);
const id = query.get('game') ?? '';

/** The board that the link came from, with the game's score there. If it has none there, the game's own. */
function entry(stored: StoredGame, board: string | null): Pick<StoredGame, 'board' | 'score'> {
  const rules = findRules(element.dataset.game ?? '', (stored.recording as Recording).rules);
  const recording = rules && readRecording(rules, stored.recording);
  if (!board || !rules || typeof recording !== 'object' || !BUILT_IN.findBoard(board)) return stored;
  const score = rules.outcome(replay(rules, recording)).entries[board];
  return score === undefined ? stored : { board, score };
}

function show(stored: StoredGame): void {
  const { name, avatar, playedAt, recording } = stored;
  const { board: boardId, score } = entry(stored, query.get('board'));
  const board = (JSON.parse(summary.dataset.boards ?? '') as Board[]).find(({ id }) => id === boardId);
  if (!board) return showFault(say('otherGame'));
  const date = new Date(playedAt).toLocaleDateString(DATE_LANGUAGE, { dateStyle: 'medium' });
  find<HTMLImageElement>('.caption img').src = arcade.avatarUrl(avatar);
  find('#player').textContent = name;
  summary.textContent = say('summary', {
    board: board.label,
    score: formatScore(board, score, LANGUAGE),
    date,
  });
  find<HTMLAnchorElement>('.caption a').href = arcade.url(`/leaderboard.php?board=${board.id}`);
  keepForOwner(element);
  Object.assign(element, { recording: recording as Recording, inert: false });
  const level = Number(/-level-(\d+)$/.exec(board.id)?.[1]);
  if (level) element.showLevel(level);
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) element.resume();
}

/** For a room's owner. The server keeps the deck once, and not with each game. */
async function showFromRoom(code: string): Promise<void> {
  const routes = new RoomRoutes(code);
  const [stored, { deck }] = await Promise.all([routes.game(id), routes.room()]);
  show({ ...stored, recording: { ...(stored.recording as Recording), ...(deck && { deck }) } });
  Object.assign(find('.caption a'), { href: `${hostUrl(code)}#desk`, textContent: say('backToRoom') });
}

const room = arcade.online && codeIn(query.get('room') ?? '');
if (/^\d+$/.test(id))
  (room ? showFromRoom(room) : arcade.game(id).then(show)).catch(({ message }: ArcadeError) =>
    showFault(message),
  );
else showFault(say('noRecording'));
