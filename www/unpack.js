// Unpacks the element's wasm. With LZMA, the gzipped script is 6 KB smaller than with deflate and a library
// for that; the LZMA libraries would cost more. The build checks that this gives back what was packed.

/** Chances are out of 2048. These are where each family of them starts; the literals' come last. */
const [IS_MATCH, IS_REPEAT, IS_LATEST, IS_SECOND, IS_THIRD, IS_LONG] = [0, 256, 272, 288, 304, 320];
const [SLOT, NEAR, ALIGN, MATCH_LENGTH, REPEAT_LENGTH, LITERAL] = [576, 832, 960, 1024, 1600, 2304];

/** @param {Uint8Array} packed an .lzma file that states its size, with no literal position bits */
export function unpack(packed) {
  const [contextBits, positionMask] = [packed[0] % 9, (1 << (packed[0] / 45)) - 1];
  const header = new DataView(packed.buffer, packed.byteOffset);
  const out = new Uint8Array(header.getUint32(5, true));
  const chances = new Uint16Array(LITERAL + (768 << contextBits)).fill(1024);
  // The range, the code within it, and the next byte to read. Engines keep these unboxed in a typed array.
  const coder = new Uint32Array([-1, header.getUint32(14), 18]);

  /** With no chance, the bit is as likely to be 1 as 0. @param {number} at */
  function bit(at) {
    if (coder[0] < 1 << 24) {
      coder[0] <<= 8;
      coder[1] = (coder[1] << 8) | packed[coder[2]++];
    }
    const bound = at < 0 ? coder[0] >>> 1 : (coder[0] >>> 11) * chances[at];
    if (coder[1] < bound) {
      coder[0] = bound;
      if (at >= 0) chances[at] += (2048 - chances[at]) >> 5;
      return 0;
    }
    coder[0] = at < 0 ? bound : coder[0] - bound;
    coder[1] -= bound;
    if (at >= 0) chances[at] -= chances[at] >> 5;
    return 1;
  }

  /** A number whose bits each depend on those before. @param {number} at @param {number} bits */
  function tree(at, bits, lowestFirst = false) {
    let [node, reversed] = [1, 0];
    for (let nth = 0; nth < bits; nth++) {
      node = 2 * node + bit(at < 0 ? at : at + node);
      reversed |= (node & 1) << nth;
    }
    return lowestFirst ? reversed : node - (1 << bits);
  }

  /** @param {number} at @param {number} position */
  function length(at, position) {
    if (!bit(at)) return 2 + tree(at + 8 + 8 * position, 3);
    return bit(at + 1) ? 18 + tree(at + 264, 8) : 10 + tree(at + 136 + 8 * position, 3);
  }

  /** @param {number} count the match's length */
  function distance(count) {
    const slot = tree(SLOT + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + tree(NEAR + base - slot, bits, true);
    return base + 16 * tree(-1, bits - 4) + tree(ALIGN, 4, true);
  }

  /** The last four distances, latest first, each less one. */
  const recent = [0, 0, 0, 0];
  /** What the last few items were. From 7 up, the last was a copy. */
  let state = 0;
  let written = 0;
  while (written < out.length) {
    const position = written & positionMask;
    if (!bit(IS_MATCH + 16 * state + position)) {
      const at = LITERAL + 768 * ((written && out[written - 1]) >> (8 - contextBits));
      // After a copy, the byte that would have come next is a guide for as long as the bits agree.
      let guide = state < 7 ? -1 : out[written - recent[0] - 1];
      let node = 1;
      for (let shift = 7; shift >= 0; shift--) {
        const expected = (guide >> shift) & 1;
        node = 2 * node + bit(at + node + (guide < 0 ? 0 : 256 << expected));
        if ((node & 1) !== expected) guide = -1;
      }
      out[written++] = node;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let count = 1;
    if (!bit(IS_REPEAT + state)) {
      count = length(MATCH_LENGTH, position);
      recent.unshift(distance(count));
      recent.pop();
      state = state < 7 ? 7 : 10;
    } else {
      const nth = bit(IS_LATEST + state) && (bit(IS_SECOND + state) ? 2 + bit(IS_THIRD + state) : 1);
      if (nth) recent.unshift(...recent.splice(nth, 1));
      if (nth || bit(IS_LONG + 16 * state + position)) count = length(REPEAT_LENGTH, position);
      state = state < 7 ? (count > 1 ? 8 : 9) : 11;
    }
    for (const end = written + count; written < end; written++) out[written] = out[written - recent[0] - 1];
  }
  return out;
}
