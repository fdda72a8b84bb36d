import { arcade } from '#arcade';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import '../../../components/elements/emoji-builder/define.js';
import { Action } from '../../scripts/page/action.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { say } from './say.js';

async function save(data: FormData): Promise<string> {
  const avatar = data.get('avatar') as string;
  await arcade.register({ avatar });
  for (const image of document.querySelectorAll<HTMLImageElement>('img[data-avatar]'))
    image.src = arcade.avatarUrl(avatar);
  return say('avatarSaved');
}

@customElement('avatar-form')
export class AvatarForm extends PageElement {
  private readonly saving = new Action(this);

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    void this.saving.runWithNotice('avatar', () => save(new FormData(event.target as HTMLFormElement)));
  }

  protected override render(): TemplateResult {
    return html`<form id="avatar-form" class="stack" @submit=${this.submit}>
      <h2>${say('avatar')}</h2>
      <emoji-builder name="avatar" .defaultValue=${arcade.player?.avatar}></emoji-builder>
      <button class="button" aria-disabled=${this.saving.isBusy}>${say('saveAvatar')}</button>
    </form>`;
  }
}
