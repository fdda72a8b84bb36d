/** Copies an element's text. It is left selected, so that a person can copy it if the browser will not. */
export async function copyText(source: HTMLElement): Promise<boolean> {
  getSelection()?.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, and only the old way works.
    return document.execCommand('copy');
  }
}
