import { expect, test } from 'vitest';
import { readJsonFile } from './text-files.ts';

const text = '{\r\n  "name": "Zoë 星"\r\n}';
const utf16 = (value: string) => Buffer.from(value, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
  ['UTF-16 from PowerShell', utf16(`\uFEFF${text}`)],
  ['UTF-16 with no mark', utf16(text)],
  ['big-endian UTF-16', utf16(`\uFEFF${text}`).swap16()],
])('JSON saved as %s reads the same', (_name, bytes) => {
  expect(readJsonFile(bytes, 'The file')).toEqual({ name: 'Zoë 星' });
});

test.each([
  [Buffer.alloc(0), 'The file is empty.'],
  [Buffer.from('{"a": '), /^The file is not valid JSON/],
  [Buffer.from('{\r\n"a": 1,\r\n}'), /^The file is not valid JSON at line 3: /],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'The file is not UTF-8 or UTF-16 text.'],
])('anything else gets one sentence', (bytes, message) => {
  expect(() => readJsonFile(bytes, 'The file')).toThrow(message);
});
