import { GameError, type TextInput } from '@recreo/core';
import { MAX_TEXT_LENGTH, toBytes } from '@recreo/core/authoring';
import { bytesAfterMbf, identify, wrongFormat } from '../other-formats';
import { isAvf, readAvf } from './avf-file';
import { isEvf, readEvf } from './evf-file';
import { isMvf, readMvf } from './mvf-file';
import { playRecording } from './play';
import { isRawvf, readRawvf } from './rawvf-file';
import { isRmv, readRmv } from './rmv-file';
import type { Video, VideoFormat } from './types';

/** Those with a signature come first. */
const BINARY_FORMATS = {
  RMV: { matches: isRmv, read: readRmv },
  MVF: { matches: isMvf, read: readMvf },
  EVF: { matches: isEvf, read: readEvf },
  AVF: { matches: isAvf, read: readAvf },
};

/** Whether a file means to be a recording, even one that is damaged or of an unknown version. */
export const isVideo = (input: TextInput): boolean => formatOf(input) !== undefined;

/**
 * Reads a recording in AVF, EVF, MVF, RAWVF or RMV, whichever its content shows, and plays its
 * clicks by our rules. It does not check the checksum that a program signs its files with.
 *
 * @throws `invalid-file` if it is cut short, damaged or no recording, `unsupported` for an unknown
 * version or other rules, and `too-large` past 64 MiB, 2,000,000 mouse events or 200,000 clicks.
 */
export function parseVideo(input: TextInput): Video {
  const { length } = typeof input === 'string' ? input : toBytes(input);
  if (length > MAX_TEXT_LENGTH) {
    const message = `The file has ${length} bytes; the limit is ${MAX_TEXT_LENGTH}.`;
    throw new GameError('too-large', message);
  }
  const format = formatOf(input);
  if (format === 'RAWVF') return playRecording(format, readRawvf(input));
  if (format) return playRecording(format, BINARY_FORMATS[format].read(toBytes(input)));

  const other = identify(input);
  // It names our formats by fewer signs than their readers need, so those are only guesses.
  if (other && !/AVF|EVF|MVF|RAWVF/.test(other)) throw wrongFormat(other, 'a recording');
  const message = 'This is not a recording in AVF, EVF, MVF, RAWVF or RMV, or it is cut short.';
  throw new GameError('invalid-file', message);
}

function formatOf(input: TextInput): VideoFormat | undefined {
  // An MBF has no signature, and starts as an early MVF does.
  if (typeof input !== 'string' && bytesAfterMbf(toBytes(input)) !== 0) {
    const formats = Object.keys(BINARY_FORMATS) as (keyof typeof BINARY_FORMATS)[];
    const found = formats.find((format) => BINARY_FORMATS[format].matches(toBytes(input)));
    if (found) return found;
  }
  return isRawvf(input) ? 'RAWVF' : undefined;
}
