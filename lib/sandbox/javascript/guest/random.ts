const BATCH = 256;

let words = new Uint32Array(0);
let used = 0;

/** The built-in generator keeps its seed in the memory image, so every run would draw the same numbers. */
export function random(): number {
  if (used === words.length) {
    words = crypto.getRandomValues(new Uint32Array(BATCH));
    used = 0;
  }
  const high = (words[used++] ?? 0) >>> 5;
  const low = (words[used++] ?? 0) >>> 6;
  return (high * 2 ** 26 + low) / 2 ** 53;
}
