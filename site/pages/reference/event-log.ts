import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { PageElement } from '../../scripts/page/page-element.js';

const MAX_LINES = 30;
const MAX_DETAIL_LENGTH = 300;

/** Lists the `events` of every example on the page, the newest first. */
@customElement('event-log')
export class EventLog extends PageElement {
  @property() events = '';
  @state() private lines: readonly { type: string; detail: string }[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    for (const demo of document.querySelectorAll('.demo'))
      for (const type of this.events.split(' ')) demo.addEventListener(type, this.log);
  }

  private readonly log = (event: Event): void => {
    const value: unknown =
      event instanceof CustomEvent ? event.detail : (event.target as HTMLInputElement).value;
    const detail = JSON.stringify(value)?.slice(0, MAX_DETAIL_LENGTH);
    this.lines = [{ type: event.type, detail }, ...this.lines].slice(0, MAX_LINES);
  };

  protected override render(): TemplateResult {
    const items = this.lines.map(({ type, detail }) => html`<li><strong>${type}</strong> ${detail}</li>`);
    return html`<ol id="event-log" tabindex="0" aria-label="Event log">
      ${items.length ? items : html`<li class="hint">Use an example, and its events appear here.</li>`}
    </ol>`;
  }
}
