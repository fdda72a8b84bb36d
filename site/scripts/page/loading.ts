// How a page shows what it loads with a `Task`, and that it is loading, has nothing, or has failed.
import { type Task, TaskStatus } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import '../../../components/elements/emoji-face/define.js';
import '../../../components/elements/pairs-progress/define.js';
import english from '../../phrases/loading.json' with { type: 'json' };
import { sayFrom } from './say.js';

const say = sayFrom('loading', english);

export const loadingState = (): TemplateResult =>
  html`<div class="stack state"><pairs-progress label=${say('loading')}></pairs-progress></div>`;

export const emptyState = (text: string, action?: TemplateResult): TemplateResult =>
  html`<div class="stack state">
    <emoji-face code="v1-blue-sleepy-gasp"></emoji-face>
    <p>${text}</p>
    ${action}
  </div>`;

export const errorState = (message: string, action?: TemplateResult): TemplateResult =>
  html`<div class="stack state">
    <emoji-face code="v1-purple-dizzy-zigzag"></emoji-face>
    <p role="alert">${message}</p>
    ${action}
  </div>`;

/**
 * Draws a task's value, or else its loading state, or its error with a button that tries again. With `keepLast`, the last
 * value stays while the task runs again, and so does the focus.
 */
export function whenLoaded<Args extends readonly unknown[], Value>(
  task: Task<Args, Value>,
  draw: (value: Value) => unknown,
  { keepLast = false } = {},
): unknown {
  if (task.status === TaskStatus.ERROR) {
    const retry = html`<button class="button" type="button" @click=${() => task.run()}>
      ${say('retry')}
    </button>`;
    return errorState((task.error as Error).message, retry);
  }
  const isShown = task.status === TaskStatus.COMPLETE || (keepLast && task.value !== undefined);
  return isShown ? draw(task.value as Value) : loadingState();
}
