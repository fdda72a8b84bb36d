import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Say, Wording } from '../../elements/core/phrases.js';
import { focusedElement } from '../../elements/core/focus-detour.js';
import { type Action, button } from '../controls/buttons.js';
import type { KitPhrase } from '../phrases.js';
import type { FocusKeeper } from './focus-keeper.js';
import type { Play } from './play.js';

export interface Dialog<Key extends string> {
  /** The phrase of its heading. It has the class `<name>-dialog`. */
  readonly name: Key;
  /** In place of that phrase. */
  readonly heading?: () => string;
  readonly body: () => unknown;
  /** Buttons that stay in view while the body scrolls. */
  readonly footer?: () => unknown;
  /** Whether a game that it paused goes on when it closes. */
  readonly resumes?: boolean;
  /** What the player's closing it does, besides closing every dialog. */
  readonly onClose?: Action;
}

/** What a game asks before it drops something of the player's. Each is a phrase. */
export interface Question<Key extends string> {
  readonly heading: Key;
  /** What would be lost. */
  readonly warning: Key;
  readonly yes: Key;
  /** By default, `keepPlaying`. */
  readonly no?: Key;
}

export const RESTART: Question<KitPhrase> = {
  heading: 'restartQuestion',
  warning: 'restartWarning',
  yes: 'restart',
};

type Host = ReactiveElement & { readonly state: string; readonly recording?: unknown };
type Layer<Key extends string> = Dialog<Key> & { readonly opener: HTMLElement; readonly openedIn?: string };

/** A game's dialogs, which cover only the game. One shows at a time, with at most a question over it, and no game runs behind them. */
export class Dialogs<Key extends string> implements ReactiveController {
  private trail: readonly Layer<string>[] = [];
  private question?: Layer<string>;

  constructor(
    private readonly host: Host & { readonly wording?: Wording<string> },
    private readonly play: Pick<Play, 'pause' | 'hold' | 'resume' | 'isHeld'>,
    private readonly focus: FocusKeeper,
    private readonly say: Say<string>,
  ) {
    host.addController(this);
  }

  /** The name of the one on top. */
  get current(): string | undefined {
    return this.top?.name;
  }

  private get top(): Layer<string> | undefined {
    return this.question ?? this.trail.at(-1);
  }

  /** Shows a dialog in place of any that is open. A replay shows none. */
  open(dialog: Dialog<Key>): void {
    const { recording, state } = this.host;
    if (!recording) this.follow([...this.trail, { ...dialog, opener: focusedElement(), openedIn: state }]);
  }

  /** Returns to the dialog that led to this one. */
  readonly back = (): void => this.follow(this.trail.slice(0, -1));

  readonly close = (): void => {
    this.question = undefined;
    this.follow([]);
  };

  /** Does something that loses a game, a save or a rank, once the player has said yes. With no question, at once. */
  ask(question: Question<Key> | false | undefined, action: Action): void {
    if (!question) return void action();
    const { say, host } = this;
    const wasOver = host.state === 'over';
    const opener = focusedElement();
    this.play.hold();
    // Time may have run out at that very moment.
    if (!wasOver && host.state === 'over') return;
    const answer = (chosen?: Action): void => {
      this.question = undefined;
      this.focus.returnTo(opener);
      chosen?.();
      this.pauseWhileOpen();
    };
    // The safe answer has the focus, and closing the dialog gives it too.
    const body = (): unknown =>
      html`<p>${say(question.warning)}</p>
        <div class="actions answers">
          ${button(say(question.no ?? 'keepPlaying'), () => answer(), { primary: true, leads: true })}
          ${button(say(question.yes), () => answer(action))}
        </div>`;
    this.question = { name: question.heading, body, resumes: true, onClose: answer, opener };
    host.requestUpdate();
  }

  /** Pauses a game that began while a dialog was open. */
  hostUpdate(): void {
    if (this.top && this.host.state === 'playing') this.pauseWhileOpen();
  }

  view(): unknown {
    const [dialog, question] = [this.trail.at(-1), this.question];
    const leave = (): void => {
      this.close();
      dialog?.onClose?.();
    };
    return html`${dialog ? this.frame(dialog, `${dialog.name}-dialog`, leave) : nothing}
    ${question ? this.frame(question, 'question', () => question.onClose?.()) : nothing}`;
  }

  private follow(trail: readonly Layer<string>[]): void {
    const [first] = this.trail;
    // A game that has since been paused has Resume to offer instead.
    if (!trail.length && first?.openedIn === this.host.state) this.focus.returnTo(first.opener);
    this.trail = trail;
    this.pauseWhileOpen();
  }

  private pauseWhileOpen(): void {
    const { play } = this;
    if (this.top?.resumes) play.hold();
    else if (this.top) play.pause();
    else if (play.isHeld) play.resume();
    this.host.requestUpdate();
  }

  /** Keyed, so that each one opens afresh and is announced by its own heading. */
  private frame(dialog: Layer<string>, kind: string, onClose: Action): unknown {
    const closed = (event: Event): void => {
      event.stopPropagation();
      onClose();
    };
    return keyed(
      dialog,
      html`<pairs-dialog
        open
        contained
        ?inert=${dialog !== this.top}
        class=${kind}
        exportparts="dialog, dialog-heading, dialog-close: button"
        heading=${dialog.heading?.() ?? this.say(dialog.name)}
        .wording=${this.host.wording}
        @pairs-close=${closed}
      >
        ${dialog.body()}
        ${dialog.footer ? html`<div slot="footer" class="actions footer">${dialog.footer()}</div>` : nothing}
      </pairs-dialog>`,
    );
  }
}
