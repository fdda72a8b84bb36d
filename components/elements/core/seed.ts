/** A seed of the browser's own. (`crypto.randomUUID` is missing on plain HTTP.) */
export function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join('');
}
