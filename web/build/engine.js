// Builds crates/device into src/hosts/device/built: `npm run engine`.
// With `--quick` it skips the slow optimisations. Never commit a client built that way.
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { gzipAsync } from '@gfx/zopfli';

const ROOT = resolve(import.meta.dirname, '../..');
const OUT = join(ROOT, 'web/src/hosts/device/built');
const TARGET = 'wasm32-unknown-unknown';
const PROFILE = process.argv.includes('--quick') ? 'wasm-quick' : 'wasm';

const run = (program, args, env = {}) =>
  execFileSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit'],
  });

const metadata = JSON.parse(run('cargo', ['metadata', '--locked', '--format-version=1']));
const bindgen = metadata.packages.find(({ name }) => name === 'wasm-bindgen');

function writeBindings(compiled, out) {
  const tool = ['--manifest-path', 'web/build/bindings/Cargo.toml', '--example', 'write'];
  const folder = join(metadata.target_directory, 'bindings');
  run('cargo', ['run', '--locked', ...tool, '--target-dir', folder, '--', compiled, out]);
}

/** Panic messages name source files. Without this machine's folders, every machine builds the same bytes. */
const REMAPPED_PATHS = [
  `--remap-path-prefix=${dirname(dirname(bindgen.manifest_path))}=dependencies`,
  `--remap-path-prefix=${run('rustc', ['--print', 'sysroot']).trim()}=rust`,
];

function compile(features) {
  const folder = join(metadata.target_directory, 'engine');
  const what = [
    '--package',
    'alkort-device',
    '--no-default-features',
    `--features=${features}`,
    '--crate-type',
    'cdylib',
    '--target',
    TARGET,
  ];
  const how = ['--config', 'crates/device/profiles.toml', '--profile', PROFILE, '--target-dir', folder];
  run('cargo', ['rustc', '--locked', ...what, ...how], {
    CARGO_ENCODED_RUSTFLAGS: [...REMAPPED_PATHS, '-Ctarget-feature=+simd128'].join('\x1f'),
  });
  return join(folder, TARGET, PROFILE, 'alkort_device.wasm');
}

/** Gives the size of the download. */
async function build(features, out) {
  writeBindings(compile(features), out);
  // Many hosts compress only text, and some unpack a file whose name ends in .gz.
  // Zopfli packs tighter than Node's own zlib, and gives the same bytes on every machine.
  const packed = await gzipAsync(readFileSync(join(out, 'engine_bg.wasm')), { numiterations: 5 });
  writeFileSync(join(out, 'engine.gzip'), packed);
  return packed.length;
}

run('rustup', ['target', 'add', TARGET]);
const engine = await build('', OUT);
const extras = await build('extras', join(OUT, 'extras'));

// A progress bar needs a file's size, which no header gives if the host compresses the file.
const network = statSync(join(ROOT, 'crates/bots/src/expert/weights/alkort.bin')).size;
writeFileSync(join(OUT, 'sizes.json'), JSON.stringify({ engine, extras, network }));
