/** What may part cells. The comma is last, since a spreadsheet that uses the others may write it in numbers. */
export const DELIMITERS: readonly string[] = ['\t', ';', '|', ','];

/** Starts a line that is a comment. A spreadsheet's own errors, such as `#REF!`, are not comments. */
export const COMMENT: RegExp = /^#(?![A-Z/0]+[!?]?$)/;
