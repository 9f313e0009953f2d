#!/usr/bin/env bash
# Lints the Python package, installs it outside the checkout from a wheel and from a git URL, and tests it.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
export CARGO_TARGET_DIR=$root/target/wheel

outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
python3 -m venv "$outside/venv"
PATH=$outside/venv/bin:$PATH
pip install --quiet --no-compile --requirement python/tests/requirements.txt

cd python
cargo fmt --check
# In the wheel's profile, so that macros and build scripts are compiled only once.
cargo clippy --locked --release -- -D warnings
MYPYPATH=package mypy --cache-dir "$CARGO_TARGET_DIR/mypy" package benches examples
maturin build --release --out "$outside"

cd "$outside"
pip install --quiet ./alkort-*.whl
python -m mypy.stubtest alkort._native --mypy-config-file "$root/python/pyproject.toml"
pytest --quiet -p no:cacheprovider "$root/python/tests"

pip uninstall --quiet --yes alkort
pip install --quiet --no-cache-dir "git+file://$root@$(git -C "$root" rev-parse HEAD)#subdirectory=python"
pytest --quiet -p no:cacheprovider "$root/python/tests/test_match.py"
