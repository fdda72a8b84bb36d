/** Runs a classic script, which unlike a module needs no CORS. Rejects if it cannot be fetched. */
export function addScript(src: string, nonce?: string): Promise<unknown> {
  const script = Object.assign(document.createElement('script'), { src, nonce });
  return new Promise((resolve, reject) => {
    script.addEventListener('load', resolve);
    script.addEventListener('error', () => reject(new Error(`${src} could not be loaded.`)));
    document.head.append(script);
  });
}
