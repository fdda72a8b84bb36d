/** Submits a form as a native button would, with its name and value. That takes a native button, so a temporary one is used. */
export function submitAs(form: HTMLFormElement, name = '', value = ''): void {
  const standIn = Object.assign(document.createElement('button'), { name, value, hidden: true });
  form.append(standIn);
  form.requestSubmit(standIn);
  standIn.remove();
}

/** The button that Enter in one of a form's fields presses. */
export const defaultButton = (form: HTMLFormElement): Element | undefined =>
  [...form.elements].find((control) => (control as HTMLButtonElement).type === 'submit');

export const isEnterInField = ({ key, target, isComposing, defaultPrevented }: KeyboardEvent): boolean =>
  key === 'Enter' &&
  !isComposing &&
  !defaultPrevented &&
  target instanceof HTMLInputElement &&
  !/button|reset|file|color/.test(target.type);
