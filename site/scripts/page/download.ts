/** Hands a file to the browser to save. */
export function download(name: string, file: Blob): void {
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: name }).click();
}

/** A title without what a file's name cannot have. */
export const fileName = (title: string, ending: string): string =>
  `${title.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim() || 'cards'}.${ending}`;
