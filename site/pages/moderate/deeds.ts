import type { LogEntry } from '../../../components/protocol/moderation.js';
import type { ArcadeError } from '../../scripts/arcade/arcade.js';
import { clearNotice, showNotice } from '../../scripts/page/notice.js';
import { describeDeed } from './actions.js';
import { undo } from './api.js';

/** Makes one change at a time, says what it did, and offers to undo it. */
export class Deeds {
  private isBusy = false;

  /** `refresh` draws the list again. */
  constructor(private readonly refresh: () => Promise<void>) {}

  /** `onRefusal` may show an error in a better place, and then answers true. */
  async perform(
    change: () => Promise<LogEntry>,
    onRefusal: (error: ArcadeError) => boolean = () => false,
  ): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    showNotice('moderation', 'Working…');
    const answer = await change().catch((error: ArcadeError) => error);
    // Even after an error: the change may have been made and its answer lost, or another moderator came first.
    await this.refresh();
    this.isBusy = false;
    if (!(answer instanceof Error)) this.tell(answer);
    else if (onRefusal(answer)) clearNotice('moderation');
    else showNotice('moderation', answer.message);
  }

  undo(entry: LogEntry): Promise<void> {
    return this.perform(() => undo(entry));
  }

  private tell(entry: LogEntry): void {
    if (entry.undone) showNotice('moderation', `Undone: ${describeDeed(entry)}.`);
    else if (!entry.ids.length) showNotice('moderation', 'There was nothing to change.');
    else showNotice('moderation', `${describeDeed(entry)}.`, { label: 'Undo', run: () => this.undo(entry) });
  }
}
