import { type Args, BackendError } from '../../engine/error';
import { has, t, type Variables } from '.';

/** Puts a `kind` and its arguments into words. Seats are named by `nameOf`, or by the compass. */
export function faultText(
  kind: string,
  args: Args,
  nameOf: (seat: string) => string = (seat) => t(`seat-${seat}`),
): string {
  const variables: Variables = {};
  for (const [key, value] of Object.entries(args)) {
    const isSeat = typeof value === 'string' && ['seat', 'to', 'dealer', 'expected'].includes(key);
    variables[key] = isSeat ? nameOf(value) : typeof value === 'number' ? value : String(value);
  }
  const cause = t(`error-${kind}`, variables);
  const place = args['move'] ? 'move' : args['hand'] ? 'hand' : null;
  return place ? t(`fault-at-${place}`, { ...variables, cause }) : cause;
}

export function errorText(error: unknown): string {
  if (!(error instanceof BackendError)) return t('error-unexpected', { detail: String(error) });
  // A server newer than this page may refuse for a reason that the page has no words for.
  if (!has(`error-${error.code}`)) return t('error-unexpected', { detail: error.message });
  return faultText(error.code, error.args);
}
