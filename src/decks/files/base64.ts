// Written here because `atob` and `Buffer` each exist on only some platforms.
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** Reads the standard and the URL-safe alphabet, with or without padding. */
export function fromBase64(text: string): Uint8Array | undefined {
  const digits = /^([\w+/-]*)={0,2}$/.exec(text)?.[1]?.replaceAll('-', '+').replaceAll('_', '/');
  if (digits === undefined || digits.length % 4 === 1) return undefined;
  return Uint8Array.from({ length: Math.floor((digits.length * 3) / 4) }, (_, i) => {
    const at = Math.floor((i * 4) / 3);
    const bits = (ALPHABET.indexOf(digits[at]!) << 6) | ALPHABET.indexOf(digits[at + 1]!);
    return bits >> (4 - 2 * (i % 3));
  });
}

export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let i = 0; i < bytes.length; i += 3) {
    const bits = (bytes[i]! << 16) | ((bytes[i + 1] ?? 0) << 8) | (bytes[i + 2] ?? 0);
    for (let digit = 0; digit < 4; digit++)
      text += i + digit > bytes.length ? '=' : ALPHABET[(bits >> (18 - 6 * digit)) & 63]!;
  }
  return text;
}

/** Both kinds of code store passcodes as little-endian 32-bit numbers. */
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
