import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

/** Apps Script has no TextEncoder, and fflate's stand-in is slow, both to load and to run. */
export function utf8(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length * 3);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) ?? 0;
    if (code > 0xffff) at++;
    const extra = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    bytes[length++] = extra ? ((0xff80 >> extra) & 0xff) | (code >> (6 * extra)) : code;
    for (let shift = 6 * (extra - 1); shift >= 0; shift -= 6) {
      bytes[length++] = 0x80 | ((code >> shift) & 0x3f);
    }
  }
  return bytes.subarray(0, length);
}

/** SHA-256 of a text's UTF-8, in hexadecimal. */
export function hashOf(text: string): string {
  return bytesToHex(sha256(utf8(text)));
}

export function keyedBytes(key: string, message: string): Uint8Array {
  return hmac(sha256, utf8(key), utf8(message));
}

/** HMAC-SHA256, in hexadecimal. */
export function keyedHash(key: string, message: string): string {
  return bytesToHex(keyedBytes(key, message));
}
