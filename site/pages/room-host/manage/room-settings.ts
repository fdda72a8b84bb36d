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
import { hasElement, HostElement } from '../hosted-room.js';
import { say } from '../say.js';

const dates = new Intl.DateTimeFormat(DATE_LANGUAGE, { dateStyle: 'long' });

@customElement('room-settings')
export class RoomSettingsForm extends HostElement {
  private readonly saving = {
    title: new Action(),
    link: new Action(),
    generatesNames: new Action(this),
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

  private confirm(action: 'afresh' | 'delete', work: () => unknown): Promise<boolean> {
    const warning = say(`${action}Warning`, { title: this.hosted.room.title });
    return confirmAction(
      { heading: say(`${action}Ask`), warning, yes: say(`${action}Yes`), no: say('cancel') },
      work,
    );
  }

  private async startAfresh(): Promise<void> {
    const { routes, apply } = this.hosted;
    if (await this.confirm('afresh', () => apply(routes.startAfresh())))
      showNotice('room', say('afreshDone'));
  }

  private async deleteRoom(): Promise<void> {
    if (await this.confirm('delete', this.hosted.routes.delete)) location.replace(arcade.url('/rooms/'));
  }

  /** While it is being saved it stays as it was ticked. Then it shows what the server has. */
  private setting(name: 'generatesNames' | 'isClosed', label: string, hint: string): unknown {
    const { room, routes, apply } = this.hosted;
    const onChange = ({ target }: Event): unknown =>
      this.saving[name].runWithNotice(
        'room',
        async () => void (await apply(routes.change({ [name]: (target as HTMLInputElement).checked }))),
      );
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
    const { isTakenDown, expiresAt } = this.hosted.room;
    return html`<div class="stack">
        ${this.setting('generatesNames', sayOfRooms('generateNames'), sayOfRooms('generateNamesHint'))}
        ${isTakenDown ? '' : this.setting('isClosed', say('close'), say('closeHint'))}
        <p class="hint">${say('keptUntil', { date: dates.format(expiresAt) })}</p>
        <div class="row">
          <button @click=${this.startAfresh}>${say('afresh')}</button>
          <button class="danger" @click=${this.deleteRoom}>
            <pairs-icon name="bin"></pairs-icon>${say('delete')}
          </button>
        </div>
      </div>
      ${isTakenDown ? html`<p class="error">${say('takenDownHelp')}</p>` : this.titleForm()}
      ${isTakenDown || hasElement(this.hosted) ? '' : this.linkForm()}`;
  }
}
