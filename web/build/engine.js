// Builds crates/device into src/backend/device/built: `npm run engine`.
// With `--quick` it skips the slow optimisations, and builds one engine of the three. Never commit a client built that way.
import { execFileSync } from 'node:child_process';
import { copyFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');
const OUT = join(ROOT, 'web/src/backend/device/built');
const TARGET = 'wasm32-unknown-unknown';
const isQuick = process.argv.includes('--quick');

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

function writeBindings(compiled) {
  const tool = ['--manifest-path', 'web/build/bindings/Cargo.toml', '--example', 'write'];
  const folder = join(metadata.target_directory, 'bindings');
  run('cargo', ['run', '--locked', ...tool, '--target-dir', folder, '--', compiled, OUT]);
}

/** Panic messages name source files. Without this machine's folders, every machine builds the same bytes. */
const REMAPPED_PATHS = [
  `--remap-path-prefix=${dirname(dirname(bindgen.manifest_path))}=dependencies`,
  `--remap-path-prefix=${run('rustc', ['--print', 'sysroot']).trim()}=rust`,
];

function build(variant, { hasSimd = false, isWhole = true }) {
  const profile = isQuick ? 'wasm-quick' : isWhole ? 'wasm' : 'wasm-starter';
  const folder = join(metadata.target_directory, hasSimd ? 'engine-simd' : 'engine-plain');
  const flags = hasSimd ? ['-Ctarget-feature=+simd128'] : [];
  const features = isWhole ? [] : ['--no-default-features'];
  const what = ['--package', 'alkort-device', '--crate-type', 'cdylib', '--target', TARGET];
  const how = ['--config', 'crates/device/profiles.toml', '--profile', profile, '--target-dir', folder];
  run('cargo', ['rustc', '--locked', ...what, ...features, ...how], {
    CARGO_ENCODED_RUSTFLAGS: [...REMAPPED_PATHS, ...flags].join('\x1f'),
  });
  writeBindings(join(folder, TARGET, profile, 'alkort_device.wasm'));
  renameSync(join(OUT, 'engine_bg.wasm'), join(OUT, `engine-${variant}.wasm`));
}

run('rustup', ['target', 'add', TARGET]);
if (isQuick) {
  build('simd', { hasSimd: true });
  for (const variant of ['plain', 'starter']) {
    copyFileSync(join(OUT, 'engine-simd.wasm'), join(OUT, `engine-${variant}.wasm`));
  }
} else {
  // All three have the same exports, so they share one script.
  build('starter', { isWhole: false });
  build('plain', {});
  build('simd', { hasSimd: true });
}

// A progress bar needs a file's size before compression, which no response header gives.
const sizeOf = (path) => statSync(path).size;
const sizes = {
  simd: sizeOf(join(OUT, 'engine-simd.wasm')),
  plain: sizeOf(join(OUT, 'engine-plain.wasm')),
  starter: sizeOf(join(OUT, 'engine-starter.wasm')),
  network: sizeOf(join(ROOT, 'crates/bots/src/expert/weights/alkort.bin')),
};
writeFileSync(join(OUT, 'sizes.json'), JSON.stringify(sizes));
