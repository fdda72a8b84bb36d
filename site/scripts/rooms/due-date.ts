// An activity is due at the end of a day, in its owner's time zone, which is the browser's.
import { html, type TemplateResult } from 'lit';
import '../../../components/elements/pairs-field/define.js';
import { FieldError } from '../page/action.js';
import { DATE_LANGUAGE } from '../page/say.js';
import { sayOfActivities as say } from './say.js';

const days = new Intl.DateTimeFormat(DATE_LANGUAGE, { dateStyle: 'medium' });
const moments = new Intl.DateTimeFormat(DATE_LANGUAGE, { dateStyle: 'medium', timeStyle: 'short' });

/** As a date field has it. */
function dayOf(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offsetMs).toISOString().slice(0, 10);
}

const endOf = (day: string): number => new Date(`${day}T23:59:59.999`).getTime();

/** With its time, if it was set by a program or in another time zone. */
export const sayDue = (dueAt: number | null): string =>
  dueAt === null ? '' : say('due', { date: (dueAt === endOf(dayOf(dueAt)) ? days : moments).format(dueAt) });

export const dueField = (dueAt: number | null = null): TemplateResult =>
  html`<pairs-field>
    <label for="due">${say('dueLabel')}</label>
    <input
      id="due"
      name="due"
      type="date"
      min="2000-01-01"
      max="2999-12-31"
      .value=${dueAt === null ? '' : dayOf(dueAt)}
    />
    <p slot="hint" class="hint">${say('dueHint')}</p>
  </pairs-field>`;

/** A day that was not changed keeps the time that it had. */
export function readDue(form: ParentNode, before: number | null = null): number | null {
  const { value, validity } = form.querySelector('#due') as HTMLInputElement;
  if (!validity.valid) throw new FieldError(say('badDue'), 'due');
  if (!value) return null;
  return before !== null && value === dayOf(before) ? before : endOf(value);
}
