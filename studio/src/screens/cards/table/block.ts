/** A block of cells as text, in the form that Excel, LibreOffice and Google Sheets copy and paste. */

/** They put quotes only round a cell that needs them. Any other quote belongs to the text. */
const CELL = /"((?:[^"]|"")*)"(?=[\t\n]|$)|[^\t\n]*/y;
const PLAIN_CELL = /[^\t\n]*/y;
const NEEDS_QUOTES = /[\t\n]|^"/;
/** Another spreadsheet would run it, so it travels with an apostrophe in front. */
const LIKE_A_FORMULA = /^(?![-+]\d+([.,]\d+)?$)'*[=+@-]/;

export function parseBlock(pasted: string): string[][] {
  const text = pasted.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const rows: string[][] = [];
  let row: string[] = [];
  for (let at = 0; at <= text.length; at++) {
    CELL.lastIndex = PLAIN_CELL.lastIndex = at;
    const [whole = "", inside] = CELL.exec(text) ?? [];
    const isQuoted = inside !== undefined && NEEDS_QUOTES.test(inside);
    const written = isQuoted ? whole : (PLAIN_CELL.exec(text)?.[0] ?? "");
    const cell = isQuoted ? inside.replaceAll('""', '"') : written;
    row.push(cell.startsWith("'") && LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell);
    at += written.length;
    if (text[at] === "\t") continue;
    rows.push(row);
    row = [];
  }
  return rows;
}

function written(cell: string): string {
  const text = LIKE_A_FORMULA.test(cell) ? `'${cell}` : cell;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const blockText = (rows: string[][]) =>
  rows.map((row) => row.map(written).join("\t")).join("\n");
