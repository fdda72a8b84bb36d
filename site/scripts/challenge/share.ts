import { arcade } from '#arcade';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators/custom-element.js';
import { query } from 'lit/decorators/query.js';
import { state } from 'lit/decorators/state.js';
import type { Recording } from '../../../components/rules/game.js';
import { copyText } from '../page/copy.js';
import { DelayedStatus } from '../page/delayed-status.js';
import { PageDialog } from '../page/page-dialog.js';
import { ARCADE_NAME } from '../page/say.js';
import { say } from '../play/say.js';
import { type DeckReference, writeChallenge } from './link.js';

/** Shows a challenge's link, and copies it. */
@customElement('challenge-dialog')
class ChallengeDialog extends PageDialog {
  @state() private message = '';
  @query('.shared-link') private readonly link!: HTMLElement;

  private readonly status = new DelayedStatus(this);

  constructor(private readonly url: string) {
    super(say('challenge'));
    this.status.delay();
  }

  protected override firstUpdated(): void {
    // Text in a dialog can be selected only once the dialog is showing.
    requestAnimationFrame(() => void this.copy());
  }

  private async copy(): Promise<void> {
    this.message = say((await copyText(this.link)) ? 'copied' : 'notCopied');
  }

  protected content(): TemplateResult {
    // The link runs to hundreds of letters, which nobody wants read out.
    return html`<div class="stack">
      <p>${say('aboutLink')}</p>
      <p class="shared-link" dir="ltr" aria-hidden="true">${this.url}</p>
      ${this.status.render(this.message)}
      <button class="button primary" autofocus @click=${this.copy}>${say('copy')}</button>
    </div>`;
  }
}

/** True unless the browser has no share sheet, or would not show it. */
async function offerShareSheet(url: string): Promise<boolean> {
  try {
    // eslint-disable-next-line tscompat/tscompat -- Where it is missing this throws, and the link is shown.
    await navigator.share({ title: ARCADE_NAME, text: say('invitation'), url });
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}

export async function shareChallenge(recording: Recording, storedDeck?: DeckReference): Promise<void> {
  const code = await writeChallenge({ from: arcade.player, recording, storedDeck });
  const url = new URL(arcade.url(`/challenge/${recording.game}/#${code}`), location.href).href;
  if (!(await offerShareSheet(url))) await new ChallengeDialog(url).show();
}
