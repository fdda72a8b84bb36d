import { arcade } from '#arcade';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators/custom-element.js';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { keyed } from 'lit/directives/keyed.js';
import '../../../../components/elements/pairs-field/define.js';
import { ArcadeError } from '../../../../components/client/request.js';
import type { CrashGame } from '../../../../components/games/crash/crash-game.js';
import { type Online, WRONG_PLAYER } from '../../../scripts/arcade/arcade.js';
import { Action, FieldError } from '../../../scripts/page/action.js';
import { showFormError } from '../../../scripts/page/form-errors.js';
import { PageElement } from '../../../scripts/page/page-element.js';
import { sendSettings } from '../../../scripts/players/settings.js';
import { say } from './say.js';

type Form = 'logIn' | 'signUp';
type Panel = Form | 'menu' | 'noPassword' | 'failed';

/** The navbar changes too, and password managers take a new page as the sign of success. It never resolves. */
const reload = (): Promise<never> => new Promise(() => location.reload());

/** The page's own screens on the console: a guest's menu and forms, and a player's logging out. */
@customElement('crash-account')
export class CrashAccount extends PageElement {
  @property() heading = '';
  @property() registration: 'open' | 'closed' = 'open';

  @state() private panel?: Panel;

  private readonly action = new Action(this);
  private readonly online = arcade.online as Online;

  private get game(): CrashGame {
    return this.parentElement as CrashGame;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.game.addEventListener(
      'pairs-crash-account',
      () => void (arcade.player ? this.logOut() : this.show('menu')),
    );
    this.game.addEventListener('click', (event) => {
      // With a target it opens a new tab, since a score that could not be stored would not survive a reload.
      if (!(event.target as Element).matches('[data-register]:not([target])')) return;
      event.preventDefault();
      void this.show('signUp');
    });
    if (!arcade.player) void this.show('menu');
  }

  /** With no panel, it gives the screen back to the game. */
  private async show(panel?: Panel, error = ''): Promise<void> {
    // The registration page explains that it is closed, before anything is typed.
    if (panel === 'signUp' && this.registration === 'closed')
      return location.assign(arcade.url('/registration.php'));
    this.panel = panel;
    this.game.covered = Boolean(panel);
    await Promise.all([this.updateComplete, this.game.updateComplete]);
    showFormError(this, error);
    (this.querySelector<HTMLElement>('input, button') ?? this.game).focus({ preventScroll: true });
  }

  private async send(form: Form, data: FormData): Promise<void> {
    const { username = '', password = '' } = Object.fromEntries(data) as Record<string, string>;
    if (!username.trim()) throw new FieldError(say('noNickname'), 'username');
    if (!password) throw new FieldError(say('noPasswordGiven'), 'password');
    try {
      await (form === 'logIn'
        ? this.online.logIn({ username, password })
        : arcade.register({ username, password }));
    } catch (error) {
      if (!(error instanceof ArcadeError) || error.isTemporary || error.code === WRONG_PLAYER) throw error;
      throw new FieldError(error.message, error.code.endsWith('-password') ? 'password' : 'username');
    }
    await reload();
  }

  /** Warns first if the player has no password to come back with. */
  private logOut({ isWarned = false } = {}): Promise<boolean> {
    return this.action.run(
      async () => {
        if (!isWarned && !(await this.online.me()).hasPassword) return this.show('noPassword');
        // The latest change may still be queued, and would arrive after the session had ended.
        await sendSettings();
        await this.online.logOut();
        await reload();
      },
      // The page says by itself that the player has changed.
      (error) => void ((error as ArcadeError).code === WRONG_PLAYER || this.show('failed', error.message)),
    );
  }

  protected override render(): unknown {
    const { panel } = this;
    if (!panel) return nothing;
    const errorLine = html`<pairs-field class="form-error"
      ><p id="cover-error" slot="error" role="alert" aria-live="assertive"></p
    ></pairs-field>`;
    if (panel !== 'logIn' && panel !== 'signUp')
      return keyed(panel, html`${this.choices(panel)} ${errorLine}`);
    const submit = (event: SubmitEvent): unknown =>
      this.action.submit(event, (data) => this.send(panel, data));
    return keyed(
      panel,
      html`<form class="contents" method="post" aria-label=${say(panel)} novalidate @submit=${submit}>
        ${this.fields(panel)} ${errorLine}
      </form>`,
    );
  }

  private fields(form: Form): TemplateResult {
    return html`<div class="panel">
      <h2>${say(form)}</h2>
      <pairs-field error-line="cover-error">
        <label for="username">${say('nickname')}</label>
        <input
          id="username"
          name="username"
          type="text"
          required
          autocomplete="username"
          autocapitalize="off"
          spellcheck="false"
          dir="auto"
        />
      </pairs-field>
      <pairs-field error-line="cover-error">
        <label for="password">${say('password')}</label>
        <input
          id="password"
          name="password"
          type="password"
          autocomplete=${form === 'logIn' ? 'current-password' : 'new-password'}
        />
      </pairs-field>
      <div class="choices">
        <button class="button primary" aria-disabled=${this.action.isBusy}>${say(form)}</button>
        <button class="button" type="button" @click=${() => this.show('menu')}>${say('back')}</button>
      </div>
    </div>`;
  }

  private choices(panel: Exclude<Panel, Form>): TemplateResult {
    const close = (): unknown => this.show();
    if (panel === 'menu')
      return html`<div class="panel menu">
        <h2>${this.heading}</h2>
        <button class="button primary" @click=${() => this.show('logIn')}>${say('logIn')}</button>
        <button class="button" @click=${() => this.show('signUp')}>${say('signUp')}</button>
        <button class="button" @click=${close}>${say('playAsGuest')}</button>
      </div>`;
    if (panel === 'noPassword')
      return html`<div class="panel" role="group" aria-labelledby="no-password">
        <h2>${say('askLogOut')}</h2>
        <p id="no-password">${say('noPassword')}</p>
        <div class="choices">
          <button class="button primary" @click=${close}>${say('stay')}</button>
          <button class="button" @click=${() => this.logOut({ isWarned: true })}>
            ${say('logOutAnyway')}
          </button>
        </div>
        <a href=${arcade.url('/profile/')}>${say('addPassword')}</a>
      </div>`;
    return html`<div class="panel">
      <h2>${say('stillLoggedIn')}</h2>
      <div class="choices">
        <button class="button primary" @click=${() => this.logOut()}>${say('retry')}</button>
        <button class="button" @click=${close}>${say('back')}</button>
      </div>
    </div>`;
  }
}
