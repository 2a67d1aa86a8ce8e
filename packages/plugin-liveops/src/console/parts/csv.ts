import Papa from 'papaparse';

/** One field. Numbers stay numbers, and text stays text. */
export type Field = string | number;

/** A spreadsheet runs a field that starts with one of these, even after spaces and inside quotes. */
const FORMULA = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/;
/** Where fields end at a semicolon, Excel starts a new cell at one, whatever the quotes say. */
const BEFORE_INNER_FORMULA = /[;\r\n](?=[ "]*[=+@-])/g;

/** RFC 4180 text, with the byte order mark that tells Excel it is UTF-8. */
export function toCsv(rows: readonly (readonly Field[])[]): string {
  const guard = (field: Field): Field =>
    typeof field === 'number' ? field : field.replace(BEFORE_INNER_FORMULA, "$&'");
  const quotes = (field: Field): boolean => /[;\t]/.test(`${field}`);
  return `\uFEFF${Papa.unparse(
    rows.map((row) => row.map(guard)),
    { escapeFormulae: FORMULA, quotes },
  )}\r\n`;
}
