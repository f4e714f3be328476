import { deflateAsync } from "@gfx/zopfli";

export const raw = true;

/** Base64 hides repeats from a server's gzip, so the bytes are deflated first. @param {Buffer} bytes */
export default async function wasmLoader(bytes) {
  return Buffer.from(await deflateAsync(bytes, { numiterations: 12 })).toString("base64");
}
