import { showFormError } from '../page/form-errors.js';

/** What is wrong with one of a form's controls. */
export class FieldError extends Error {
  constructor(
    message: string,
    readonly control: HTMLElement,
  ) {
    super(message);
  }
}

/** Runs a form's work one submission at a time. A failure shows at its own control, or else at `usualControl`. */
export function onSubmit(
  form: HTMLFormElement,
  work: (event: SubmitEvent) => Promise<unknown>,
  usualControl?: HTMLElement,
): void {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (form.hasAttribute('aria-busy')) return;
    form.setAttribute('aria-busy', 'true');
    showFormError(form, '');
    work(event)
      .catch((error: Error) =>
        showFormError(form, error.message, error instanceof FieldError ? error.control : usualControl),
      )
      .finally(() => form.removeAttribute('aria-busy'));
  });
}
