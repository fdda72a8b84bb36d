import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { say } from './say.js';

@customElement('moderator-link')
export class ModeratorLink extends PageElement {
  private readonly me = new Task(this, { task: async () => arcade.online?.me(), args: () => [] });

  protected override render(): unknown {
    return this.me.value?.isModerator
      ? html`<a href=${arcade.url('/moderate/')}>${say('moderate')}</a>`
      : nothing;
  }
}
