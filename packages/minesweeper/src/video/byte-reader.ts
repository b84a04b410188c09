import { decodeText } from '@recreo/core';
import { cutShort } from './recording';
import type { VideoFormat } from './types';

/** Reads a binary recording from front to back. Reading past its end is an error that says so. */
export class ByteReader {
  offset = 0;

  constructor(
    private readonly format: VideoFormat,
    private readonly bytes: Uint8Array,
  ) {}

  skip(length: number): void {
    this.offset += length;
    if (this.offset > this.bytes.length) throw cutShort(this.format);
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.bytes.subarray(this.offset - length, this.offset);
  }

  /** An unsigned integer of so many bytes, the highest first. */
  uint(length = 1): number {
    this.skip(length);
    let value = 0;
    for (let at = this.offset - length; at < this.offset; at++) {
      value = value * 256 + this.bytes[at]!;
    }
    return value;
  }

  int16(): number {
    return (this.uint(2) << 16) >> 16;
  }

  /** The bytes that follow a byte with their number. */
  counted(): Uint8Array {
    return this.take(this.uint());
  }

  /** The bytes before the next `end`, which is passed too. */
  until(end: string): Uint8Array {
    const found = this.bytes.indexOf(end.charCodeAt(0), this.offset);
    if (found < 0) throw cutShort(this.format);
    return this.take(found + 1 - this.offset).subarray(0, -1);
  }

  /** Goes past the next place that spells `text`. */
  skipPast(text: string): void {
    while (!spells(this.bytes, this.offset, text)) this.skip(1);
    this.skip(text.length);
  }
}

/** Whether the bytes from `offset` on are the characters of `text`. */
export function spells(bytes: Uint8Array, offset: number, text: string): boolean {
  for (let i = 0; i < text.length; i++) if (bytes[offset + i] !== text.charCodeAt(i)) return false;
  return true;
}

/** Whether a file starts with `signature`, or was cut short within it. */
export const hasSignature = (bytes: Uint8Array, signature: string): boolean =>
  bytes.length > 0 && spells(bytes, 0, signature.slice(0, bytes.length));

/** A field of text, without its padding. */
export const textOf = (field: Uint8Array): string => decodeText(field).trim();

/** A program's name and version, without the notice of copyright after them. */
export const programOf = (banner: string): string => banner.split(/\.? (?:Copyright|\(c\))/i)[0]!;
