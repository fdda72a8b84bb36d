import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Activity } from '../../../../components/protocol/activities.js';
import { Action } from '../../../scripts/page/action.js';
import { confirmAction } from '../../../scripts/page/confirm.js';
import { showNotice } from '../../../scripts/page/notice.js';
import { sayDue } from '../../../scripts/rooms/due-date.js';
import { gameTitleOf, HostElement, isRacing, titleOf } from '../hosted-room.js';
import { say } from '../say.js';
import { ActivityDialog } from './activity-dialog.js';

/** The room's activities, to add, put on the screen, change and delete. */
@customElement('activity-list')
export class ActivityList extends HostElement {
  private readonly showing = new Action();

  /** A podium is put away, since it would stay on the screen. Its places are kept. */
  private async show({ id }: Activity): Promise<void> {
    const { routes, apply, choose, race } = this.hosted;
    choose(id);
    if (race) await apply(routes.dropRace());
    document.querySelector<HTMLElement>('race-controls .primary')?.focus();
  }

  private async delete(activity: Activity): Promise<void> {
    const { routes, apply } = this.hosted;
    const title = titleOf(activity);
    const question = {
      heading: say('deleteActivityAsk'),
      warning: say('deleteActivityWarning', { title }),
      yes: say('deleteActivityYes'),
      no: say('cancel'),
    };
    if (!(await confirmAction(question, () => apply(routes.deleteActivity(activity.id))))) return;
    this.focus({ preventScroll: true });
    showNotice('room', say('activityDeleted', { title }));
  }

  private readonly row = (activity: Activity): TemplateResult => {
    const { hosted } = this;
    const title = titleOf(activity);
    const facts = [activity.title && gameTitleOf(activity), sayDue(activity.dueAt)].filter(Boolean);
    const isOnly = hosted.activities.length < 2;
    return html`<li aria-current=${!isOnly && activity.id === hosted.activity.id ? 'true' : nothing}>
      <div>
        <bdi>${title}</bdi>
        <p class="hint">${facts.join(' · ')}</p>
        ${activity.hasLostDeck ? html`<p class="hint error">${say('lostDeck')}</p>` : nothing}
      </div>
      <button
        class="quiet"
        ?hidden=${isOnly || isRacing(hosted.race)}
        aria-label=${say('showOf', { title })}
        @click=${() => this.showing.runWithNotice('room', () => this.show(activity))}
      >
        ${say('show')}
      </button>
      <button
        class="quiet"
        aria-label=${say('editOf', { title })}
        @click=${() => new ActivityDialog(hosted, activity).show()}
      >
        ${say('edit')}
      </button>
      <button
        class="quiet push"
        ?hidden=${isOnly}
        aria-label=${say('deleteOf', { title })}
        @click=${() => this.delete(activity)}
      >
        <pairs-icon name="bin"></pairs-icon>
      </button>
    </li>`;
  };

  protected override render(): TemplateResult {
    return html`<div>
        <button @click=${() => new ActivityDialog(this.hosted).show()}>
          <pairs-icon name="plus"></pairs-icon>${say('addActivity')}
        </button>
      </div>
      <ul class="rows">
        ${repeat(this.hosted.activities, ({ id }) => id, this.row)}
      </ul>`;
  }
}
