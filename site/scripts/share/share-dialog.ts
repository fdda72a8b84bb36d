import { Task, TaskStatus } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import '../../../components/elements/pairs-tabs/define.js';
import type { PairsTabEvent } from '../../../components/index.js';
import { mediaOf } from '../../../components/rules/deck.js';
import { copyText } from '../page/copy.js';
import { download, fileName } from '../page/download.js';
import { PageDialog } from '../page/page-dialog.js';
import { LANGUAGE } from '../page/say.js';
import { inLanguage, IS_THIS_COMPUTER, languages } from './addresses.js';
import { oneFile } from './one-file.js';
import { LONGEST_QR_LINK, qrCode, qrPicture } from './qr-code.js';
import { say } from './say.js';
import { shareDialogStyles } from './share-dialog.styles.js';
import type { Shared } from './shared.js';
import { frameSnippet, portableContents, scriptSnippet } from './snippets.js';

/** Some chat and mail programs cut a link that is longer. */
const SAFE_LINK_LENGTH = 2000;
const WAYS = ['link', 'qr', 'frame', 'script', 'file', 'scorm'] as const;

type Way = (typeof WAYS)[number];

/** These need no server, so a room has neither. */
const isDownload = (way: Way): boolean => way === 'file' || way === 'scorm';

/** One way to share: what it says and gives, what can be done with that, and how it looks to a player. */
interface Panel {
  readonly content: unknown;
  readonly buttons?: unknown;
  readonly preview?: unknown;
}

const hint = (text: string, isShown = true): unknown =>
  isShown ? html`<p class="hint">${text}</p>` : nothing;

document.adoptedStyleSheets.push(shareDialogStyles.styleSheet as CSSStyleSheet);

/** Gives a game, a deck or a room as a link, a QR code, an iframe, a script tag, a file or a SCORM package, in any of the arcade's languages. */
@customElement('share-dialog')
export class ShareDialog extends PageDialog {
  @state() private way: Way;
  @state() private language = LANGUAGE;
  /** Of one of the player's brands, in place of the look that it has. */
  @state() private brandId = '';
  @state() private status = '';
  @query('.copied') private readonly copied!: HTMLElement;

  private readonly brands = new Task(this, { args: () => [], task: () => this.shared.ownBrands?.() });
  private readonly contents = new Task(this, {
    args: () => [this.brandId || (this.shared.brandId ?? '')],
    task: ([brandId]) => portableContents(this.shared, brandId),
  });

  constructor(private readonly shared: Shared) {
    super(say('share'));
    this.way = shared.link ? 'link' : 'script';
  }

  private get embed(): string {
    const url = new URL(inLanguage(this.shared.embed, this.language));
    if (this.brandId) url.searchParams.set('brand', this.brandId);
    return url.href;
  }

  private get isOnlyHere(): boolean {
    const isLink = this.way === 'link' || this.way === 'qr';
    return IS_THIS_COMPUTER && !isDownload(this.way) && !(isLink && this.shared.origin);
  }

  private choose(key: 'way' | 'language' | 'brandId', value: string): void {
    Object.assign(this, { [key]: value, status: '' });
    this.action.error = '';
  }

  /** The work gives what to say once it is done. */
  private button(label: string, work: () => Promise<string>, isMain = true): unknown {
    const run = async (): Promise<void> => {
      this.status = '';
      this.status = await work();
    };
    return html`<button
      class=${isMain ? 'button primary' : 'button'}
      aria-disabled=${this.action.isBusy}
      @click=${() => this.action.run(run)}
    >
      ${label}
    </button>`;
  }

  private readonly copy = async (): Promise<string> =>
    say((await copyText(this.copied)) ? 'copied' : 'copyYourself');

  private async save(ending: string, file: Promise<Blob>): Promise<string> {
    const name = fileName(this.shared.title, ending);
    download(name, await file);
    return say('downloaded', { name });
  }

  private embedPreview(): unknown {
    // Keyed, since a new address in the same frame would add to the page's history.
    return keyed(
      this.embed,
      html`<iframe title=${say('preview')} sandbox="allow-scripts" src=${this.embed}></iframe>`,
    );
  }

  /** It runs the snippet. The page's policy allows no sound in a `data:` address, so the deck's media stay where they are. */
  private scriptPreview(): unknown {
    const page = `<!doctype html>${scriptSnippet(this.shared, this.language, { deck: this.shared.deck })}`;
    return keyed(page, html`<iframe title=${say('preview')} .srcdoc=${page} @load=${fitInMargins}></iframe>`);
  }

  private code(id: string, code: string): unknown {
    return html`<pre
      id=${id}
      class="copied"
      tabindex="0"
      dir="ltr"
      translate="no"
      role="group"
      aria-label=${say('codeLabel')}
      .textContent=${code}
    ></pre>`;
  }

  private linkPanel(link: string): Panel {
    // The link is hidden from screen readers, since it may run to hundreds of letters.
    return {
      content: html`${hint(say(this.shared.room ? 'roomLinkHelp' : 'linkHelp'))}
        <p id="link" class="copied" dir="ltr" translate="no" aria-hidden="true" .textContent=${link}></p>
        ${hint(say('longLink'), link.length > SAFE_LINK_LENGTH)}`,
      buttons: html`${this.button(say('copyLink'), this.copy)}
        <a id="open-link" href=${link} target="_blank">${say('openLink')}</a>`,
      preview: this.embedPreview(),
    };
  }

  private qrPanel(link: string): Panel {
    if (link.length > LONGEST_QR_LINK) return { content: html`<p>${say('qrTooLong')}</p>` };
    const copy = async (): Promise<string> => {
      try {
        // eslint-disable-next-line tscompat/tscompat -- Where it is missing this throws, and the picture can be downloaded.
        await navigator.clipboard.write([new ClipboardItem({ 'image/png': qrPicture(link) })]);
        return say('copied');
      } catch {
        throw new Error(say('pictureNotCopied'));
      }
    };
    return {
      content: qrCode(link, say('qrLabel'), 'shared-qr'),
      buttons: [
        this.button(say('copyPicture'), copy),
        this.button(say('download'), () => this.save('png', qrPicture(link)), false),
      ],
      preview: this.embedPreview(),
    };
  }

  private framePanel(): Panel {
    return {
      content: [hint(say('frameHelp')), this.code('iframe', frameSnippet(this.embed, this.shared))],
      buttons: this.button(say('copyCode'), this.copy),
      preview: this.embedPreview(),
    };
  }

  private scriptPanel(): Panel {
    const { shared, language } = this;
    const isStored = Boolean(shared.link && shared.deck && mediaOf(shared.deck).length);
    const { status, value, error } = this.contents;
    if (status === TaskStatus.ERROR)
      return { content: html`<p class="error" role="alert">${(error as Error).message}</p>` };
    if (status !== TaskStatus.COMPLETE || !value) return { content: nothing };
    return {
      content: [
        hint(say('scriptHelp')),
        this.code('snippet', scriptSnippet(shared, language, value)),
        hint(say('needsStored'), isStored),
      ],
      buttons: this.button(say('copyCode'), this.copy),
      // The policy allows no `style` attribute either, and the embed looks the same.
      preview: value.style && shared.link ? this.embedPreview() : this.scriptPreview(),
    };
  }

  private downloadPanel(hints: string[], ending: string, make: () => Promise<Blob>): Panel {
    return {
      content: hints.map((text) => hint(text)),
      buttons: this.button(say('download'), () => this.save(ending, make())),
      preview: this.shared.link ? this.embedPreview() : this.scriptPreview(),
    };
  }

  private async scormPackage(): Promise<Blob> {
    const page = await oneFile(this.shared, this.embed, { isScorm: true });
    return (await import('./scorm-package.js')).scormPackage(this.shared.title, page);
  }

  private panel(): Panel {
    const { way, shared, language } = this;
    if (way === 'script') return this.scriptPanel();
    if (way === 'file')
      return this.downloadPanel([say('fileHelp')], 'html', () => oneFile(shared, this.embed));
    if (way === 'scorm')
      return this.downloadPanel([say('scormHelp'), say('scormReports')], 'zip', () => this.scormPackage());
    if (!shared.link) return { content: html`<p>${shared.whyNoLink}</p>` };
    if (way === 'frame') return this.framePanel();
    // Only an embed takes a brand from its address.
    const link = this.brandId ? this.embed : inLanguage(shared.link, language);
    return this[`${way}Panel`](link.replace(location.origin, shared.origin ?? location.origin));
  }

  private choices(): unknown {
    const select = (key: 'language' | 'brandId', label: string, options: unknown): unknown =>
      html`<div class="buttons">
        <label for="shared-${key}">${label}</label>
        <select
          id="shared-${key}"
          @change=${({ target }: Event) => this.choose(key, (target as HTMLSelectElement).value)}
        >
          ${options}
        </select>
      </div>`;
    const brands = this.brands.value?.brands ?? [];
    const languageOptions = languages().map(
      ({ code, name }) =>
        html`<option value=${code} lang=${code} ?selected=${code === LANGUAGE}>${name}</option>`,
    );
    const brandOptions = [{ id: '', name: say('ownLook') }, ...brands].map(
      ({ id, name }) => html`<option value=${id}>${name || say('unnamed')}</option>`,
    );
    return [
      select('language', say('language'), languageOptions),
      brands.length ? select('brandId', say('brand'), brandOptions) : nothing,
    ];
  }

  protected content(): unknown {
    const { content, buttons, preview } = this.panel();
    const tabs = WAYS.filter((id) => !isDownload(id) || !this.shared.room).map((id) => ({
      id,
      label: say(id),
    }));
    return html`<pairs-tabs
      label=${say('share')}
      .tabs=${tabs}
      .selected=${this.way}
      @pairs-tab=${({ detail }: PairsTabEvent) => this.choose('way', detail.id)}
    >
      <div class="way">
        <div class="stack">
          ${content}
          <div class="buttons">${buttons}</div>
          <p role="status" class=${this.action.error ? 'error' : nothing}>
            ${this.action.error || this.status}
          </p>
          ${this.choices()} ${hint(say('onlyHere'), this.isOnlyHere)}
        </div>
        ${preview}
      </div>
    </pairs-tabs>`;
  }
}

function fitInMargins({ target }: Event): void {
  (target as HTMLIFrameElement).contentDocument?.body.style.setProperty(
    '--pairs-size-game',
    'calc(100vh - 1rem)',
  );
}
