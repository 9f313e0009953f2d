/** A module with one function, which only a browser with SIMD accepts. */
const PROBE = new Uint8Array(
  [
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // WebAssembly, version 1
    [1, 4, 1, 0x60, 0, 0], // one type: no arguments, no result
    [3, 2, 1, 0], // one function of that type
    [10, 9, 1, 7, 0, 0x41, 0, 0xfd, 0x0f, 0x1a, 0x0b], // i32.const 0, i8x16.splat, drop, end
  ].flat(),
);

/** The engine needs WebAssembly with SIMD, which Lockdown Mode and some old processors lack. */
export const canRunEngine: boolean = typeof WebAssembly === 'object' && WebAssembly.validate(PROBE);
