import { named, type DroppedFile } from "@/ui/dropped";

/** Spreadsheets put cells on the clipboard as tab-separated text, quoted where need be. */
export function rowsAsFile(text: string): DroppedFile {
  // One column has no tabs, and its commas must not be taken for separators.
  const file = new File([text.includes("\t") ? "" : "sep=\t\n", text], "Pasted rows.tsv");
  // The server drops what follows a NUL. It keeps these from replacing rows pasted before.
  return { file, path: `${file.name}\0${crypto.randomUUID()}` };
}

const areRows = (text: string) => /[\t\n]/.test(text.trim());

/** Excel offers a picture of the cells too, so text comes first. */
export function pastedFiles(data: DataTransfer): DroppedFile[] {
  const text = data.getData("text/plain");
  const areCells = areRows(text) && (text.includes("\t") || data.types.includes("text/html"));
  if (areCells || (areRows(text) && !data.files.length)) return [rowsAsFile(text)];
  return [...data.files].map(named);
}
