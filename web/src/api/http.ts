export type Args = Record<string, unknown>;

/** A refusal from the server, or `offline` when there was no answer. `code` names its message. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string = code,
    readonly args: Args = {},
  ) {
    super(message);
  }
}

interface Options {
  body?: unknown;
  token?: string | null;
}

const PATIENCE_MS = 15_000;

export async function request(
  method: string,
  path: string,
  { body, token }: Options = {},
): Promise<Response> {
  const response = await fetch(`api/${path}`, {
    method,
    headers: {
      ...(body !== undefined && { 'Content-Type': 'application/json' }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  if (response?.ok) return response;
  // A proxy in front of a stopped server answers with a page of its own.
  const refusal: { error?: { code: string; message: string; args?: Args } } | undefined = await response
    ?.json()
    .catch(() => undefined);
  const error = refusal?.error;
  throw error ? new ApiError(error.code, error.message, error.args) : new ApiError('offline');
}

export async function call<Answer>(method: string, path: string, options?: Options): Promise<Answer> {
  return (await request(method, path, options)).json();
}
