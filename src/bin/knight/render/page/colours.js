// The colours, as 0xRRGGBB. Black text can be read on all but the wall.

// Blue and orange differ for every kind of colour vision. Each runs from few moves to many.
export const BLUES = [0xb3d4f5, 0x2f78c8];
export const ORANGES = [0xfbc97a, 0xd06c0a];
export const [WALL, FLOOR, ACTIVE, EARLIER] = [0x2b2d33, 0xffffff, 0x3ddc84, 0xcfcfcf];
export const [PATH, END] = [0xd81b3c, 0x6a1fc2];

/** @type {(first: number, last: number, share: number) => number} */
export function mix(first, last, share) {
  /** @type {(mask: number) => number} */
  const channel = (mask) => Math.round((first & mask) + ((last & mask) - (first & mask)) * share) & mask;
  return channel(0xff0000) | channel(0xff00) | channel(0xff);
}

/**
 * A colour for each number up to `most`. The lightest lie farthest apart, being the hardest to tell.
 * @type {(ramp: number[], most: number) => Uint32Array}
 */
export const shades = ([first, last], most) => new Uint32Array(most + 1).map((_, part) => mix(first, last, (part / (most || 1)) ** 0.75));

/** @type {(colour: number) => string} */
export const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;
