import { toUint8Array } from 'js-base64';

/** Reads the standard and the URL-safe alphabet, with or without padding. */
export function fromBase64(text: string): Uint8Array | undefined {
  // Check the text first: js-base64 throws on invalid characters, or in older versions skips them and gives a wrong deck.
  const digits = /^([\w+/-]*)={0,2}$/.exec(text)?.[1];
  if (digits === undefined || digits.length % 4 === 1) return undefined;
  // Later versions of the library throw on text that mixes the two alphabets.
  return toUint8Array(digits.replaceAll('-', '+').replaceAll('_', '/'));
}

/** Both ydke links and Omega codes store passcodes as little-endian 32-bit numbers. */
export function readPasscodes(bytes: Uint8Array, offset: number, count: number): number[] {
  const data = new DataView(bytes.buffer, bytes.byteOffset);
  return Array.from({ length: count }, (_, i) => data.getUint32(offset + 4 * i, true));
}

export function writePasscodes(passcodes: readonly number[]): Uint8Array {
  const data = new DataView(new ArrayBuffer(4 * passcodes.length));
  passcodes.forEach((passcode, i) => {
    data.setUint32(4 * i, passcode, true);
  });
  return new Uint8Array(data.buffer);
}
