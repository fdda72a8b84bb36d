/** Hands a file to the browser to save. */
export function download(name: string, file: Blob): void {
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: name }).click();
}
