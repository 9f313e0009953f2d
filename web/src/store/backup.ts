/** The file that holds everything on a device: writing it, and reading every format that it has had. */
import * as v from 'valibot';
import { BackendError } from '../engine/error';
import type { Kept } from '../engine/types';
import { type Converted, fromItems, fromStorage } from './format-1';
import { isDeviceEvening, isDeviceTable } from './ids';
import { readItems } from './items';
import { count, MERGED_KINDS, type MergedKind, namesOf } from './kinds';
import { readJson } from './storage';

const KIND = 'alkort-device';
const FORMAT = 2;
/** No browser makes a longer text, so nothing larger can have been exported. */
const LIMIT_MEBIBYTES = 512;

export interface Backup {
  kept: Kept;
  settings: unknown;
}

export function emptyKept(): Kept {
  return Object.fromEntries(['logs', ...namesOf(MERGED_KINDS)].map((kind) => [kind, {}])) as Kept;
}

const isMerged = (kind: string): kind is MergedKind => kind in MERGED_KINDS;

export function keptFrom(converted: Converted[]): Kept {
  const kept = emptyKept();
  for (const { kind, id, value } of converted) if (isMerged(kind)) Object.assign(kept[kind], { [id]: value });
  return kept;
}

/** Everything but the logs, which are read a few at a time. */
export async function readKept(): Promise<Kept> {
  const kept = emptyKept();
  for (const kind of namesOf(MERGED_KINDS))
    Object.assign(kept[kind], Object.fromEntries(await readItems(kind)));
  return kept;
}

export function backupText(kept: Kept): string {
  const matches = Object.fromEntries(Object.entries(kept.matches).filter(([id]) => !isDeviceTable(id)));
  return JSON.stringify({ kind: KIND, format: FORMAT, settings: readJson('settings'), ...kept, matches });
}

const damagedAt = (part: string | null): BackendError =>
  new BackendError('backup-damaged', 'damaged', { part: part?.slice(0, 80) });

function parsed<Output>(schema: v.GenericSchema<unknown, Output>, json: unknown): Output {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  throw damagedAt(v.getDotPath(result.issues[0]));
}

const logs = v.record(
  v.pipe(
    v.string(),
    v.regex(/^[\w-]+$/),
    v.check((id) => isDeviceTable(id) || isDeviceEvening(id)),
  ),
  v.pipe(v.array(v.object({ seq: count, at: count, changes: v.string() })), v.nonEmpty()),
);

function readFormat1(json: unknown): Backup {
  const byKey = v.record(v.string(), v.unknown());
  const file = parsed(v.object({ storage: byKey, items: v.optional(byKey, {}), logs }), json);
  const converted = Object.entries(file.storage).flatMap(([key, stored]) => {
    try {
      return fromStorage(key, stored) ?? [];
    } catch {
      throw damagedAt(`storage.${key}`);
    }
  });
  const hands = fromItems(Object.entries(file.items), (key) => {
    throw damagedAt(`items.${key}`);
  });
  const kept = { ...keptFrom([...converted, ...hands]), logs: file.logs };
  // The copies of one match share their marks of help.
  for (const { kind, id, value } of converted) {
    const shared = kept.earlier_help[id];
    if (kind === 'earlier_help' && shared) shared.tricks = [...new Set([...shared.tricks, ...value.tricks])];
  }
  return { kept, settings: file.storage['settings'] };
}

function readFormat2(json: unknown): Backup {
  const kinds = namesOf(MERGED_KINDS).map((kind) => [kind, v.record(v.string(), MERGED_KINDS[kind])]);
  const File = v.object({ settings: v.optional(v.unknown()), logs, ...Object.fromEntries(kinds) });
  const { settings, ...kept } = parsed(File, json);
  return { kept: kept as Kept, settings };
}

/** Guessing at another encoding could change a name without anyone noticing. */
async function textOf(file: Blob): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new BackendError('backup-not-utf-8');
  }
}

export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > LIMIT_MEBIBYTES * 2 ** 20) {
    throw new BackendError('backup-too-large', 'too large', { mebibytes: LIMIT_MEBIBYTES });
  }
  const text = await textOf(file);
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) throw new BackendError(text.includes(KIND) ? 'backup-cut-short' : 'not-a-backup');
  if (!v.is(v.object({ kind: v.literal(KIND), format: count }), json.output))
    throw new BackendError('not-a-backup');
  if (json.output.format > FORMAT) throw new BackendError('backup-newer');
  return json.output.format === FORMAT ? readFormat2(json.output) : readFormat1(json.output);
}
