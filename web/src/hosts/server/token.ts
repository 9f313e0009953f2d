/** A secret that proves a seat. The page makes it up, so that a request for a seat is safe to repeat. */
export const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
