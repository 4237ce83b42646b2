import { toast } from "./toasts.svelte";

export interface DroppedFile {
  file: File;
  /** Its name, after those of the dropped folders that it is in. */
  path: string;
}

async function filesUnder(entry: FileSystemEntry): Promise<DroppedFile[]> {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((give, fail) =>
      (entry as FileSystemFileEntry).file(give, fail),
    );
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: DroppedFile[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((give, fail) =>
      reader.readEntries(give, fail),
    );
    if (!batch.length) return found;
    found.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

export const named = (file: File): DroppedFile => ({
  file,
  path: file.webkitRelativePath || file.name,
});

/** Call it within the drop event: the browser takes the items away afterwards. */
export async function droppedFiles(data: DataTransfer): Promise<DroppedFile[]> {
  const found = [...data.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : file ? [named(file)] : [];
  });
  const files = (await Promise.all(found)).flat();
  if (!files.length) toast("There are no files in what you dropped.", { isError: true });
  return files;
}
