/**
 * Shows a form's one error: in the field of a control, which takes the focus, or else in the field that has no
 * control. An empty message clears it. Whoever draws the form imports `<pairs-field>`.
 */
export function showFormError(form: Element, message: string, control?: HTMLElement | null): void {
  const fields = [...form.querySelectorAll('pairs-field')];
  const wanted = fields.find((field) => field.control === (control ?? undefined));
  for (const field of fields) if (field !== wanted) field.report('');
  wanted?.report(message);
}
