/** Properties that have been replaced for a while. */
export class Replacements {
  private readonly undo: (() => unknown)[] = [];

  set(object: object, property: string, value: unknown): void {
    this.define(object, property, { value, writable: true });
  }

  define(object: object, property: string, descriptor: PropertyDescriptor): void {
    const original = Object.getOwnPropertyDescriptor(object, property);
    Object.defineProperty(object, property, { configurable: true, ...descriptor });
    this.undo.push(() =>
      original ? Object.defineProperty(object, property, original) : Reflect.deleteProperty(object, property),
    );
  }

  restore(): void {
    for (const undo of this.undo.splice(0).reverse()) undo();
  }
}
