import { arcade } from '#arcade';
import { customElement } from 'lit/decorators/custom-element.js';
import type { GameElement } from '../../../components/kit/index.js';
import english from '../../phrases/connection.json' with { type: 'json' };
import { ownBrands } from '../../scripts/brands/stored.js';
import { Action } from '../../scripts/page/action.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { sayFrom } from '../../scripts/page/say.js';
import type { ShareDialog } from '../../scripts/share/share-dialog.js';

/** Has the button inside it open the Share dialog. That is a script of its own, at `src`, so the game waits for none of it. */
@customElement('share-game')
export class ShareGame extends PageElement {
  private readonly opening = new Action();

  protected override firstUpdated(): void {
    this.querySelector('button')?.addEventListener(
      'click',
      () => void this.opening.runWithNotice('share', () => this.open()),
    );
  }

  private async open(): Promise<void> {
    const { game = '', title = '' } = this.dataset;
    const element = document.querySelector('.game') as GameElement;
    element.pause();
    await import(new URL(this.getAttribute('src') ?? '', location.href).href).catch(() => {
      throw new Error(sayFrom('connection', english)('offline'));
    });
    const Dialog = customElements.get('share-dialog') as typeof ShareDialog;
    const [link, embed] = [location.pathname, arcade.url(`/embed/${game}/`)];
    await new Dialog({
      title,
      tag: element.localName,
      link,
      embed,
      ownBrands: arcade.online && ownBrands,
    }).show();
  }
}
