import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import '../../../../components/elements/pairs-field/define.js';
import type { Activity } from '../../../../components/protocol/activities.js';
import { ownDecks } from '../../../scripts/decks/stored-decks.js';
import { whenLoaded } from '../../../scripts/page/loading.js';
import { showNotice } from '../../../scripts/page/notice.js';
import { PageDialog } from '../../../scripts/page/page-dialog.js';
import '../../../scripts/rooms/activity-fields.js';
import { type ActivityFields, blameTitle } from '../../../scripts/rooms/activity-fields.js';
import { dueField, readDue } from '../../../scripts/rooms/due-date.js';
import type { HostedRoom } from '../hosted-room.js';
import { say } from '../say.js';

/** Adds an activity, or changes the title and the due date of one. */
@customElement('activity-dialog')
export class ActivityDialog extends PageDialog {
  @query('activity-fields') private readonly fields!: ActivityFields;
  private readonly decks = new Task(this, {
    args: () => [],
    task: async () => (this.activity ? [] : (await ownDecks()).decks),
  });

  constructor(
    private readonly hosted: HostedRoom,
    private readonly activity?: Activity,
  ) {
    super(say(activity ? 'editActivity' : 'addActivity'));
  }

  private async add(title: string): Promise<void> {
    const { routes, apply, choose } = this.hosted;
    const activity = await this.fields.read();
    choose((await apply(routes.addActivity(title.trim() ? { ...activity, title } : activity))).id);
  }

  private async save(event: SubmitEvent): Promise<void> {
    const { activity, hosted } = this;
    const form = event.target as HTMLFormElement;
    const work = async (data: FormData): Promise<void> => {
      const title = data.get('title') as string;
      if (!activity) return this.add(title);
      await hosted.apply(
        hosted.routes.changeActivity(activity.id, { title, dueAt: readDue(form, activity.dueAt) }),
      );
    };
    if (await this.closeAfter(this.action.submit(event, (data) => work(data).catch(blameTitle))))
      showNotice('room', say(activity ? 'saved' : 'activityAdded'));
  }

  /** A new activity starts with the game of the one on the screen. */
  private otherFields(): unknown {
    if (this.activity) return dueField(this.activity.dueAt);
    const draft = { game: this.hosted.activity.game };
    return whenLoaded(
      this.decks,
      (decks) => html`<activity-fields class="stack" .decks=${decks} .initial=${draft}></activity-fields>`,
    );
  }

  protected content(): TemplateResult {
    return html`<form id="activity" class="stack" novalidate @submit=${this.save}>
        <pairs-field>
          <label for="activity-title">${say('activityTitle')}</label>
          <input
            id="activity-title"
            name="title"
            dir="auto"
            autocomplete="off"
            autofocus
            .value=${this.activity?.title ?? ''}
          />
        </pairs-field>
        ${this.otherFields()}
        <pairs-field class="form-error"></pairs-field>
      </form>
      <button slot="footer" class="primary" form="activity" ?disabled=${!this.decks.value}>
        ${say(this.activity ? 'saveActivity' : 'addActivityYes')}
      </button>`;
  }
}
