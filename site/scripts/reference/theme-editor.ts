import { find } from '../page/dom.js';

/** Lets a designer edit tokens on a live preview, and keeps the CSS for their theme up to date. */
export function connectThemeEditor(editor: HTMLFormElement): void {
  const [preview, code] = [find('#preview'), find('#theme-css code')];
  const themeChoice = find<HTMLSelectElement>('#base-theme');
  const fields = [...editor.querySelectorAll<HTMLInputElement>('input[type=text]')];
  const pickerOf = (field: HTMLInputElement): HTMLInputElement | null =>
    editor.querySelector(`[data-for="${field.name}"]`);

  function apply(): void {
    const lines: string[] = [];
    for (const field of fields) {
      const { name, value, defaultValue, dataset } = field;
      const isValid = CSS.supports(dataset.property ?? '', value);
      const picker = pickerOf(field);
      field.setAttribute('aria-invalid', String(!isValid));
      preview.style.setProperty(name, isValid ? value : defaultValue);
      if (picker && /^#[\da-f]{6}/i.test(value)) picker.value = value.slice(0, 7);
      if (!isValid) lines.push(`  /* ${name} needs a valid ${dataset.property}. */\n`);
      else if (value !== defaultValue) lines.push(`  ${name}: ${value};\n`);
    }
    code.textContent = `.my-theme {\n${lines.join('') || '  /* Change a token, or start from another theme. */\n'}}`;
  }

  themeChoice.addEventListener('change', () => {
    preview.removeAttribute('style');
    preview.dataset.pairsTheme = themeChoice.value;
    const theme = getComputedStyle(preview);
    for (const field of fields) field.value = theme.getPropertyValue(field.name) || field.defaultValue;
    apply();
  });

  editor.addEventListener('input', ({ target }) => {
    const { dataset, value } = target as HTMLInputElement;
    const field = fields.find(({ name }) => name === dataset.for);
    if (field) field.value = value;
    apply();
  });
  editor.addEventListener('submit', (event) => event.preventDefault());
  apply();
}
