import { create, find } from '../../scripts/page/dom.js';
import { showCode } from './listings.js';

const MOST_LOG_LINES = 30;
const MOST_DETAIL_CHARACTERS = 300;

/** Lets the controls change the attributes of an example's element, and of its code. */
export function connectControls(controls: HTMLFormElement): void {
  const tag = controls.dataset.tag ?? '';
  const example = [...document.querySelectorAll('.example')].find((each) => each.querySelector(tag));
  if (!example) return;
  const [element, code] = [find(tag, example), find('code', find('pre', example))];
  const source = create('template', { innerHTML: code.textContent });
  example.after(controls);

  for (const field of controls.querySelectorAll<HTMLInputElement>('[name]')) {
    const isSwitch = field.type === 'checkbox';
    const read = (): void => {
      if (isSwitch) field.checked = element.hasAttribute(field.name);
      else field.value = element.getAttribute(field.name) ?? '';
    };
    read();
    new MutationObserver(read).observe(element, { attributeFilter: [field.name] });
    field.addEventListener('input', () => {
      for (const target of [element, find(tag, source.content)]) {
        if (isSwitch || !field.value) target.toggleAttribute(field.name, isSwitch && field.checked);
        else target.setAttribute(field.name, field.value);
      }
      // JSON reads better in single quotes than with each of its own escaped.
      const html = source.innerHTML.replace(
        /="([^"']*&quot;[^"']*)"/g,
        (_, json: string) => `='${json.replaceAll('&quot;', '"')}'`,
      );
      showCode(code, html);
    });
  }
  controls.addEventListener('submit', (event) => event.preventDefault());
}

/** Lists the events of every example on the page, the newest first. */
export function connectEventLog(log: HTMLElement): void {
  const note = (event: Event): void => {
    const detail: unknown =
      event instanceof CustomEvent ? event.detail : (event.target as HTMLInputElement).value;
    log.prepend(
      create(
        'li',
        {},
        create('strong', {}, event.type),
        ` ${JSON.stringify(detail)?.slice(0, MOST_DETAIL_CHARACTERS)}`,
      ),
    );
    log.children[MOST_LOG_LINES]?.remove();
  };
  for (const demo of document.querySelectorAll('.demo')) {
    for (const type of log.dataset.events?.split(' ') ?? []) demo.addEventListener(type, note);
  }
}
