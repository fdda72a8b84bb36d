/** An event that bubbles out of shadow roots. */
export class PairsEvent<Detail> extends CustomEvent<Detail> {
  constructor(type: keyof HTMLElementEventMap, detail: Detail) {
    super(type, { detail, bubbles: true, composed: true });
  }
}
