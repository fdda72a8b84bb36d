import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { StoredGame } from '../../../components/protocol/arcade.js';
import { formatScore } from '../../../components/rules/boards.js';
import { type Board, replay } from '../../../components/rules/game.js';
import { DATE_LANGUAGE, LANGUAGE, sayFrom } from '../../scripts/page/say.js';
import { LinkedGame } from '../../scripts/play/linked-game.js';
import { codeIn, hostUrl } from '../../scripts/rooms/addresses.js';
import { RoomRoutes } from '../../scripts/rooms/api.js';
import english from './phrases.json' with { type: 'json' };

const say = sayFrom('watch', english);
const query = new URLSearchParams(location.search);
const room = arcade.online && codeIn(query.get('room') ?? '');

type Replay = Omit<StoredGame, 'board'> & { readonly board: Board };

async function fetchGame(): Promise<StoredGame> {
  const id = query.get('game') ?? '';
  if (!/^\d+$/.test(id)) throw new Error(say('noRecording'));
  return room ? new RoomRoutes(room).game(id) : arcade.game(id);
}

/** Replays the stored game that the address names, under a caption that says whose it is. */
@customElement('game-replay')
export class GameReplay extends LinkedGame<Replay> {
  /** The game's boards, with their labels in the page's language. */
  @property({ type: Array }) boards: readonly Board[] = [];

  protected readonly linked = new Task(this, {
    task: async () => this.asReplay(await fetchGame()),
    args: (): [] => [],
    onComplete: (loaded) => this.play(loaded),
  });

  /** It is shown for the board that the link came from, if it has an entry there, and else for its own. */
  private asReplay(stored: StoredGame): Replay {
    const valid = this.read(stored.recording);
    const entries = valid?.rules.outcome(replay(valid.rules, valid.recording)).entries ?? {};
    const asked = this.boards.find(({ id }) => id === query.get('board') && id in entries);
    const board = asked ?? this.boards.find(({ id }) => id === stored.board);
    if (!board) throw new Error(say('otherGame'));
    return { ...stored, board, score: (asked && entries[asked.id]) ?? stored.score };
  }

  private play({ recording, board }: Replay): void {
    const { game } = this;
    Object.assign(game, { recording, inert: false });
    const level = Number(/-level-(\d+)$/.exec(board.id)?.[1]);
    if (level) game.showLevel(level);
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) game.resume();
  }

  protected strip(loaded?: Replay): unknown {
    const summary = ({ board, score, playedAt }: Replay): string =>
      say('summary', {
        board: board.label,
        score: formatScore(board, score, LANGUAGE),
        date: new Date(playedAt).toLocaleDateString(DATE_LANGUAGE, { dateStyle: 'medium' }),
      });
    const board = loaded?.board ?? this.boards[0];
    const back = room ? `${hostUrl(room)}#manage` : arcade.url(`/leaderboard.php?board=${board?.id}`);
    return html`<div class="box strip caption">
      ${loaded ? html`<img src=${arcade.avatarUrl(loaded.avatar)} width="28" height="28" alt="" />` : nothing}
      <p>
        <strong><bdi id="player">${loaded?.name ?? say('loading')}</bdi></strong>
        <span id="summary" class="hint">${loaded && summary(loaded)}</span>
      </p>
      <a href=${back}>${say(room ? 'backToRoom' : 'allScores')}</a>
    </div>`;
  }
}
