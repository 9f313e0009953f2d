import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { seededEngine } from './engine';

export const ROOT = join(import.meta.dirname, '../../..');
export const BINARY = process.env['ALKORT_BINARY'] ?? join(ROOT, 'target/debug/alkort');

export const sampleRecord = (name: string) =>
  readFileSync(join(ROOT, 'crates/rules/tests/cases/legal', `${name}.toml`), 'utf8');

/** The real binary on a loopback port, with a database of its own. */
export class Server {
  port = 0;
  /** If set, practice tables are made for a browser's own storage, and their logs are kept here. */
  deviceLogs?: Map<string, object>;
  #folder = mkdtempSync(join(tmpdir(), 'alkort-'));
  #process?: ChildProcess;

  constructor(private flags: string[] = []) {}

  get url() {
    return `http://alkort.test:${this.port}/`;
  }

  async start(flags = this.flags) {
    this.flags = flags;
    const database = join(this.#folder, 'tables.sqlite');
    const args = [
      'serve',
      '--listen',
      `127.0.0.1:${this.port}`,
      '--database',
      database,
      '--no-rate-limit',
      // With a proxy, even an unused one, a server on loopback answers to the name alkort.test.
      '--trusted-proxy=::1',
      ...flags,
    ];
    const child = (this.#process = spawn(BINARY, args, { stdio: ['ignore', 'pipe', 'ignore'] }));
    const [line] = await once(createInterface(child.stdout), 'line');
    this.port = Number(line.split(':').at(-1));
    return this;
  }

  async kill() {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  /** Gives a function that puts the backup in the database's place, while the server is down. */
  backUp() {
    const [database, copy] = ['tables', 'copy'].map((name) => join(this.#folder, `${name}.sqlite`));
    execFileSync(BINARY, ['backup', '--database', database, copy]);
    return () => {
      for (const ending of ['-wal', '-shm']) rmSync(database + ending, { force: true });
      renameSync(copy, database);
    };
  }

  async dispose() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }

  async api(method: string, path: string, body?: object, token?: string) {
    const response = await fetch(`http://127.0.0.1:${this.port}/api/${path}`, {
      method,
      headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.status === 204 ? null : response.json();
  }

  /** The personal link of a practice table that starts where a record stops, or at `from`. */
  async practice(record: string, seat: string, from?: { hand: number; moves: number }) {
    const seats = Object.fromEntries(
      [...record.matchAll(/^([NESW]) = /gm)].map(([, each]) => [each, each === seat ? 'human' : 'regular']),
    );
    const table = { name: '', record, from, seats };
    if (this.deviceLogs) {
      const id = `solo-${this.deviceLogs.size}`;
      this.deviceLogs.set(id, (await seededEngine(randomInt(2 ** 32)))('createTable', table).entry);
      return `${this.url}#/t/${id}`;
    }
    const { id, token } = await this.api('POST', 'tables', table);
    return `${this.url}#/t/${id}/seat/${token}`;
  }
}
