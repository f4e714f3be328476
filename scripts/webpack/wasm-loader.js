import { deflateRawSync } from "node:zlib";

export const raw = true;

/** Base64 hides repeats from a server's gzip, so the bytes are deflated first. @param {Buffer} bytes */
export default function wasmLoader(bytes) {
  return deflateRawSync(bytes, { level: 9 }).toString("base64");
}
