// The ways in which files reach the page.

type Taker = (files: File[]) => unknown;

export function onFilesChosen(field: HTMLInputElement, take: Taker): void {
  function hand(): void {
    const files = Array.from(field.files ?? []);
    // Emptied, it takes the same file again after that has been mended.
    field.value = '';
    if (files.length) take(files);
  }
  field.addEventListener('change', hand);
  hand();
}

/** Takes files that are dropped anywhere, since a browser would leave the page for them. `surface` shows that it will. */
export function onFilesDropped(surface: HTMLElement, take: Taker): void {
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
