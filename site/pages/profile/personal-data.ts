import { arcade } from '#arcade';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { deleteUnusedMedia } from '../../scripts/decks/draft-media.js';
import { Action, leaveFor } from '../../scripts/page/action.js';
import { confirmAction } from '../../scripts/page/confirm.js';
import { download } from '../../scripts/page/download.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { forgetPlayer } from '../../scripts/players/player-storage.js';
import { say } from './say.js';

async function downloadData(): Promise<void> {
  const json = JSON.stringify(await arcade.personalData());
  download('pairs-arcade-data.json', new Blob([json], { type: 'application/json' }));
}

async function deleteProfile(): Promise<void> {
  await arcade.deleteProfile();
  forgetPlayer();
  await deleteUnusedMedia();
  await leaveFor(arcade.url('/index.php'));
}

function askToDelete(): Promise<boolean> {
  const warning = [
    say('deleteWarning', { name: arcade.player?.name ?? '' }),
    arcade.online && say('deleteAlso'),
  ]
    .filter(Boolean)
    .join(' ');
  return confirmAction(
    { heading: say('askDelete'), warning, yes: say('deleteAll'), no: say('keep') },
    deleteProfile,
  );
}

/** Wraps the form that downloads the player's data, and adds the button that deletes it. */
@customElement('personal-data')
export class PersonalData extends PageElement {
  private readonly downloading = new Action();

  constructor() {
    super();
    this.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.downloading.runWithNotice('download', downloadData);
    });
  }

  protected override render(): TemplateResult {
    return html`<button id="delete" class="button quiet" @click=${askToDelete}>${say('delete')}</button>`;
  }
}
