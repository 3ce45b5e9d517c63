// Files in by drag and drop, and out as downloads.

export function onDrop(take: (file: File, target: EventTarget | null) => Promise<void>): void {
  addEventListener('dragover', (event) => {
    event.preventDefault();
    document.body.classList.add('dragging');
  });
  addEventListener('dragleave', () => document.body.classList.remove('dragging'));
  addEventListener('drop', (event) => {
    event.preventDefault();
    document.body.classList.remove('dragging');
    const file = event.dataTransfer?.files[0];
    if (file) void take(file, event.target);
  });
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Kite reads more than JSON.parse does, such as comments, so a good preset may show no notes. */
export function notesOf(preset: ArrayBuffer): string {
  try {
    const { notes } = JSON.parse(new TextDecoder().decode(preset)) as { notes?: unknown };
    return typeof notes === 'string' ? notes : '';
  } catch {
    return '';
  }
}
