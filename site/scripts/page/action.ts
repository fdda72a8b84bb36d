import type { ReactiveControllerHost } from 'lit';
import { showFormError } from './form-errors.js';
import { clearNotice, showNotice } from './notice.js';

/** What is wrong with one field of a form, by the `name` of its control. */
export class FieldError extends Error {
  constructor(
    message: string,
    readonly field: string,
  ) {
    super(message);
  }
}

/** Runs one piece of work at a time, and has its host drawn again as that starts and ends. */
export class Action {
  isBusy = false;
  /** Why the last run failed, or empty. */
  error = '';

  constructor(private readonly host?: Pick<ReactiveControllerHost, 'requestUpdate'>) {}

  /** Resolves to whether the work was done: not if it failed, nor if other work was under way. */
  async run(work: () => unknown, onError?: (error: Error) => void): Promise<boolean> {
    if (this.isBusy) return false;
    this.isBusy = true;
    this.error = '';
    this.host?.requestUpdate();
    try {
      await work();
      return true;
    } catch (error) {
      this.error = (error as Error).message;
      onError?.(error as Error);
      return false;
    } finally {
      this.isBusy = false;
      this.host?.requestUpdate();
    }
  }

  /** For a control with no line for errors. A failure is shown as a notice, and so is any text that the work returns. */
  runWithNotice(topic: string, work: () => Promise<string | void>): Promise<boolean> {
    return this.run(
      async () => {
        clearNotice(topic);
        const outcome = await work();
        if (outcome) showNotice(topic, outcome);
      },
      ({ message }) => showNotice(topic, message),
    );
  }

  /** Handles a form's `submit`. A `FieldError` is shown at its field; any other at `usualField`, or else on the form's own line. */
  submit(event: SubmitEvent, work: (data: FormData) => unknown, usualField = ''): Promise<boolean> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    return this.run(
      async () => {
        showFormError(form, '');
        form.setAttribute('aria-busy', 'true');
        try {
          await work(new FormData(form));
        } finally {
          form.removeAttribute('aria-busy');
        }
      },
      (error) => {
        const name = error instanceof FieldError ? error.field : usualField;
        showFormError(form, error.message, form.querySelector<HTMLElement>(`[name="${name}"]`));
      },
    );
  }
}

/** Goes to another page. The promise stays pending, so an action that awaits it ignores a second press, until Back. */
export function leaveFor(address: string): Promise<unknown> {
  location.assign(address);
  return new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
}
