/** One field. Numbers stay numbers, and text stays text. */
export type Field = string | number;

/** A spreadsheet runs a field that starts with one of these, even after spaces and inside quotes. */
const FORMULA = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/;

/** RFC 4180 text, with the byte order mark that tells Excel it is UTF-8. */
export function toCsv(rows: readonly (readonly Field[])[]): string {
  return `\uFEFF${rows.map((row) => `${row.map(quote).join(',')}\r\n`).join('')}`;
}

function quote(field: Field): string {
  if (typeof field === 'number') return `${field}`;
  // Where fields end at a semicolon, Excel starts a new cell at one, whatever the quotes say.
  const text = (FORMULA.test(field) ? `'${field}` : field).replace(/([;\r\n])(?=[ "]*(?:[=+@]|-))/g, "$1'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
