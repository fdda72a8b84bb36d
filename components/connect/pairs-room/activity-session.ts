import { LiveBoard, type LiveBoardOptions } from '../../client/live-board.js';
import type { RoomApi } from '../../client/room-api.js';
import type { Activity } from '../../protocol/activities.js';
import type { Room } from '../../protocol/rooms.js';
import { RoomGame } from './room-game.js';

const BOARD_ROWS = 10;
const BOARD_REFRESH_MS = 3000;

/** The activity that is on show: its game element and its board. */
export class ActivitySession {
  /** As they now are. `room` stays as it was loaded. */
  details: Activity;
  game?: RoomGame;
  /** Undefined while there is none that may be shown. */
  board?: LiveBoard;

  constructor(
    readonly room: Room,
    private readonly arcade: string,
    private readonly storagePrefix: string,
  ) {
    this.details = room.activity;
  }

  get id(): number {
    return this.details.id;
  }

  /** Whether its game was looked for among just these children of `<pairs-room>`. */
  hasGameFor(children: readonly Element[]): boolean {
    const used = this.game?.children;
    return used?.length === children.length && used.every((child, index) => child === children[index]);
  }

  findGame(children: readonly Element[], onSettled: () => void): void {
    this.game?.release();
    this.game = new RoomGame(this.room, this.arcade, this.storagePrefix, children, onSettled);
  }

  /** Shows the board as that reader sees it, or with no reader, none. */
  openBoard(reader: RoomApi | undefined, options: Omit<LiveBoardOptions, 'refreshMs'>): void {
    this.board?.stop();
    this.board = reader && new LiveBoard(reader.of(this.id), { ...options, refreshMs: BOARD_REFRESH_MS });
    this.readBoard();
  }

  /** Any answer that is already on its way is ignored. */
  readBoard(): void {
    this.board?.open({ board: this.room.board.id, limit: BOARD_ROWS }, this.board.cursors);
  }

  end(): void {
    this.board?.stop();
    this.game?.release();
  }
}
