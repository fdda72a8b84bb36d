import { arcade } from '#arcade';
import { html, noChange, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { ArcadeError } from '../../../../components/client/request.js';
import '../../../../components/elements/pairs-field/define.js';
import { Action, FieldError } from '../../../scripts/page/action.js';
import { confirmAction } from '../../../scripts/page/confirm.js';
import { showNotice } from '../../../scripts/page/notice.js';
import { DATE_LANGUAGE } from '../../../scripts/page/say.js';
import { checkbox } from '../../../scripts/rooms/parts.js';
import { sayOfRooms } from '../../../scripts/rooms/say.js';
import { hasElement, HostElement, titleOf } from '../hosted-room.js';
import { activityPicker } from '../parts.js';
import { say } from '../say.js';

const dates = new Intl.DateTimeFormat(DATE_LANGUAGE, { dateStyle: 'long' });

type Switch = 'generatesNames' | 'hidesLeaderboard' | 'isClosed';

@customElement('room-settings')
export class RoomSettingsForm extends HostElement {
  private readonly saving = {
    title: new Action(),
    link: new Action(),
    generatesNames: new Action(this),
    hidesLeaderboard: new Action(this),
    isClosed: new Action(this),
  };

  private readonly retitle = async (data: FormData): Promise<void> => {
    await this.hosted.apply(this.hosted.routes.change({ title: data.get('title') as string }));
    showNotice('room', say('saved'));
  };

  private readonly relink = async (data: FormData): Promise<void> => {
    const link = (data.get('link') as string).trim();
    await this.hosted.apply(this.hosted.routes.change({ link })).catch((error: ArcadeError) => {
      throw error.code === 'malformed-request' ? new FieldError(say('gameLinkWrong'), 'link') : error;
    });
    showNotice('room', say('saved'));
  };

  private confirm(
    action: 'afresh' | 'endYear' | 'delete' | 'makeUp',
    warning: string,
    work: () => unknown,
  ): Promise<boolean> {
    const no = say(action === 'makeUp' ? 'makeUpNo' : 'cancel');
    return confirmAction({ heading: say(`${action}Ask`), warning, yes: say(`${action}Yes`), no }, work);
  }

  private async startAfresh(): Promise<void> {
    const { routes, apply, activity, activities } = this.hosted;
    const warning = say(activities.length > 1 ? 'afreshActivityWarning' : 'afreshWarning', {
      title: titleOf(activity),
    });
    if (await this.confirm('afresh', warning, () => apply(routes.startAfresh(activity.id))))
      showNotice('room', say('afreshDone'));
  }

  private async endYear(): Promise<void> {
    const { routes, apply } = this.hosted;
    if (await this.confirm('endYear', say('endYearWarning'), () => apply(routes.endYear())))
      showNotice('room', say('endYearDone'));
  }

  private async deleteRoom(): Promise<void> {
    const { routes, room } = this.hosted;
    if (await this.confirm('delete', say('deleteWarning', { title: room.title }), routes.delete))
      location.replace(arcade.url('/rooms/'));
  }

  private async offerMadeUpNames(): Promise<void> {
    const { routes, apply, room, counts } = this.hosted;
    if (!room.generatesNames || !counts.typedNames) return;
    const warning = say('makeUpWarning', { count: counts.typedNames });
    if (await this.confirm('makeUp', warning, () => apply(routes.makeUpNames())))
      showNotice('room', say('makeUpDone'));
  }

  /** While it is being saved it stays as it was ticked. Then it shows what the server has. */
  private setting(name: Switch, label: string, hint: string): unknown {
    const { room, routes, apply } = this.hosted;
    const onChange = async ({ target }: Event): Promise<void> => {
      const save = async (): Promise<void> =>
        void (await apply(routes.change({ [name]: (target as HTMLInputElement).checked })));
      const isSaved = await this.saving[name].runWithNotice('room', save);
      await this.updateComplete;
      if (isSaved && name === 'generatesNames') await this.offerMadeUpNames();
    };
    return checkbox(name, label, hint, {
      checked: this.saving[name].isBusy ? noChange : live(room[name]),
      onChange,
    });
  }

  private titleForm(): TemplateResult {
    return html`<form
      class="stack"
      novalidate
      @submit=${(event: SubmitEvent) => this.saving.title.submit(event, this.retitle, 'title')}
    >
      <pairs-field>
        <label for="title">${sayOfRooms('titleLabel')}</label>
        <input id="title" name="title" dir="auto" autocomplete="off" .value=${this.hosted.room.title} />
      </pairs-field>
      <div><button>${say('saveTitle')}</button></div>
    </form>`;
  }

  /** For a game that the arcade cannot show itself. */
  private linkForm(): TemplateResult {
    return html`<form
      class="stack"
      novalidate
      @submit=${(event: SubmitEvent) => this.saving.link.submit(event, this.relink, 'link')}
    >
      <pairs-field>
        <label for="game-link">${say('gameLink')}</label>
        <input id="game-link" name="link" type="url" dir="ltr" .value=${this.hosted.room.link ?? ''} />
        <p slot="hint" class="hint">${say('gameLinkHint')}</p>
      </pairs-field>
      <div><button>${say('saveGameLink')}</button></div>
    </form>`;
  }

  protected override render(): TemplateResult {
    const { isTakenDown, hasLostDecks, expiresAt } = this.hosted.room;
    return html`<div class="stack">
        ${this.setting('generatesNames', sayOfRooms('generateNames'), sayOfRooms('generateNamesHint'))}
        ${this.setting('hidesLeaderboard', say('hideBoard'), say('hideBoardHint'))}
        ${isTakenDown || hasLostDecks ? '' : this.setting('isClosed', say('close'), say('closeHint'))}
        ${hasLostDecks && !isTakenDown ? html`<p class="error">${say('lostDecksHelp')}</p>` : ''}
        <p class="hint">${say('keptUntil', { date: dates.format(expiresAt) })}</p>
        <div class="row">
          ${activityPicker(this.hosted)}
          <button @click=${this.startAfresh}>${say('afresh')}</button>
        </div>
        <div class="row">
          <button @click=${this.endYear}>${say('endYear')}</button>
          <button class="danger" @click=${this.deleteRoom}>
            <pairs-icon name="bin"></pairs-icon>${say('delete')}
          </button>
        </div>
      </div>
      ${isTakenDown ? html`<p class="error">${say('takenDownHelp')}</p>` : this.titleForm()}
      ${isTakenDown || this.hosted.activities.every(hasElement) ? '' : this.linkForm()}`;
  }
}
