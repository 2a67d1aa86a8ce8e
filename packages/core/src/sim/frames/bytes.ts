import { FourshipError } from '../errors.ts';

/** Builds a run of bytes. */
export class ByteWriter {
  private buffer = new Uint8Array(64);
  private length = 0;

  private reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.buffer);
    this.buffer = larger;
  }

  /** Writes the low eight bits of `value`. */
  byte(value: number): this {
    this.reserve(1);
    this.buffer[this.length++] = value;
    return this;
  }

  /** Writes an unsigned 32-bit number, seven bits a byte, low bits first. */
  varint(value: number): this {
    let rest = value >>> 0;
    for (; rest >= 0x80; rest >>>= 7) this.byte(rest | 0x80);
    return this.byte(rest);
  }

  /** Writes bytes as they are, with no length. */
  bytes(values: Uint8Array): this {
    this.reserve(values.length);
    this.buffer.set(values, this.length);
    this.length += values.length;
    return this;
  }

  /** Writes a length, then JSON escaped to ASCII, because some engines have no `TextEncoder`. */
  json(value: unknown): this {
    const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    const text = JSON.stringify(value).replace(/[\u0080-\uffff]/g, escape);
    this.varint(text.length);
    for (let i = 0; i < text.length; i++) this.byte(text.charCodeAt(i));
    return this;
  }

  /** A copy of what has been written. */
  finish(): Uint8Array<ArrayBuffer> {
    return this.buffer.slice(0, this.length);
  }
}

/** Reads what a `ByteWriter` wrote. Anything else throws a `FourshipError` that names `what`. */
export class ByteReader {
  private readonly source: Uint8Array;
  private readonly what: string;
  private offset = 0;

  constructor(source: Uint8Array, what: string) {
    this.source = source;
    this.what = what;
  }

  /** Bytes not yet read. */
  get remaining(): number {
    return this.source.length - this.offset;
  }

  /** Throws this reader's kind of error. */
  fail(cause: string): never {
    throw new FourshipError(`${this.what} is damaged: ${cause}.`, {
      code: 'damaged-bytes',
      values: { what: this.what },
    });
  }

  /** Reads one byte. */
  byte(): number {
    if (this.remaining < 1) this.fail('it ends too soon');
    return this.source[this.offset++];
  }

  /** Reads an unsigned 32-bit number. */
  varint(): number {
    let value = 0;
    for (let shift = 0; shift < 35; shift += 7) {
      const byte = this.byte();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value >>> 0;
    }
    return this.fail('a number is too long');
  }

  /** A view of the next `count` bytes. */
  bytes(count: number): Uint8Array {
    if (this.remaining < count) this.fail('it ends too soon');
    return this.source.subarray(this.offset, (this.offset += count));
  }

  /** Reads one JSON value. */
  json(): unknown {
    const bytes = this.bytes(this.varint());
    let text = '';
    for (let at = 0; at < bytes.length; at += 4096) text += String.fromCharCode(...bytes.subarray(at, at + 4096));
    try {
      return JSON.parse(text);
    } catch {
      return this.fail('it holds broken JSON');
    }
  }
}
