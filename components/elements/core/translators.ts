/**
 * A page translator swaps each text node for a `<font>`. Lit goes on writing to that as if it were the text, which
 * shows nothing, so whatever was written becomes a text node again.
 */
export function restoreChangedText(root: ParentNode): void {
  for (const translated of root.querySelectorAll('font'))
    if ('data' in translated) translated.replaceWith(String(translated.data));
}
