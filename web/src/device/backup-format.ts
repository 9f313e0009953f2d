/** The file that holds everything on a device, and the checks that an imported one must pass. */
import * as v from 'valibot';
import { BackendError } from '../backend/error';
import { isDeviceTable } from './logs';
import { LANGUAGES, PACES, THEMES } from './settings.svelte';

export const KIND = 'alkort-device';
export const FORMAT = 1;
const LIMIT_MEBIBYTES = 64;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const rules = v.looseObject({ game: v.string(), rules: v.record(v.string(), v.unknown()) });

/** The fields that no screen could be drawn without. Others pass, since each reader has its defaults. */
const settings = v.partial(
  v.looseObject({
    language: v.picklist(LANGUAGES),
    theme: v.picklist(THEMES),
    speed: v.picklist(Object.keys(PACES)),
    name: v.string(),
    level: v.string(),
    rules: v.object({ alkort: rules, treikort: rules }),
  }),
);

const Backup = v.object({
  /** What `storage.ts` holds, by key: settings, progress, seats and the list of matches. */
  storage: v.objectWithRest(
    { settings: v.optional(settings) },
    v.looseObject({ updated: v.optional(count) }),
  ),
  /** What `items.ts` holds, by key: judged hands and mistakes to practise. */
  items: v.optional(v.record(v.string(), v.looseObject({ updated: count })), {}),
  /** The logs of the matches that were played on the device, by their tables' ids. */
  logs: v.record(
    v.pipe(v.string(), v.regex(/^[\w-]+$/), v.check(isDeviceTable)),
    v.pipe(v.array(v.object({ seq: count, at: count, changes: v.string() })), v.nonEmpty()),
  ),
});

export type Backup = v.InferOutput<typeof Backup>;

const Heading = v.object({ kind: v.literal(KIND), format: count });

export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > LIMIT_MEBIBYTES * 2 ** 20) {
    throw new BackendError('backup-too-large', 'too large', { mebibytes: LIMIT_MEBIBYTES });
  }
  const text = await file.text();
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) throw new BackendError(text.includes(KIND) ? 'backup-cut-short' : 'not-a-backup');
  if (!v.is(Heading, json.output)) throw new BackendError('not-a-backup');
  if (json.output.format > FORMAT) throw new BackendError('backup-newer');
  const backup = v.safeParse(Backup, json.output, { abortEarly: true });
  if (backup.success) return backup.output;
  throw new BackendError('backup-damaged', 'damaged', { part: v.getDotPath(backup.issues[0])?.slice(0, 80) });
}
