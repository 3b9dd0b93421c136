/** Hands text to the user as a file. */
export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  // Some browsers read the blob only after the user has chosen where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Reads a file as UTF-8, or as UTF-16 if its byte order mark says so. `file.text()` would always assume UTF-8. */
export function readTextFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('The file could not be read.', { cause: reader.error }));
    reader.readAsText(file);
  });
}
