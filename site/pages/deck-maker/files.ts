// The ways in which files reach the page.

/** Takes the files out of a field. Emptied, it accepts the same file again after that has been corrected. */
export function takeFiles(field: EventTarget | null): File[] {
  const input = field as HTMLInputElement;
  const files = Array.from(input.files ?? []);
  input.value = '';
  return files;
}

/** Takes files that are dropped anywhere, since a browser would leave the page for them. `surface` shows that it will. */
export function onFilesDropped(surface: HTMLElement, take: (files: File[]) => unknown): void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => Boolean(dataTransfer?.types.includes('Files'));
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    surface.classList.add('receiving');
  });
  addEventListener('dragleave', () => surface.classList.remove('receiving'));
  addEventListener('drop', (event) => {
    surface.classList.remove('receiving');
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    take(Array.from(event.dataTransfer?.files ?? []));
  });
}
