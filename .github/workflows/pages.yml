# Publishes the static site. In the repository's settings, choose Pages → Source → GitHub Actions.
# The repository variable ALKORT_SERVER, if set, is where online play leads. A fork must first enable its workflows.
# This workflow is checked with actionlint, but has not yet run on GitHub.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --no-self-update
      - name: Write the site
        env:
          SERVER: ${{ vars.ALKORT_SERVER }}
        run: cargo +stable run --locked --package alkort -- site "$RUNNER_TEMP/site" ${SERVER:+--server "$SERVER"}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
