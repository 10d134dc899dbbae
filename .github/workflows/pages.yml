# Publishes the game on GitHub Pages. See docs/hosting.md.
name: Pages

on:
  push:
    branches: [main]
  # To publish again after changing the variable RELAYS.
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - id: pages
        uses: actions/configure-pages@v5
      - name: Keep the tools and the compiled dependencies
        uses: actions/cache@v5
        with:
          path: |
            ~/.cache/battleship
            ~/.cargo/registry
            target
          key: build-${{ runner.os }}-${{ hashFiles('run', 'Cargo.lock') }}
          restore-keys: build-${{ runner.os }}-
      - run: ./run build
        env:
          RELAYS: ${{ vars.RELAYS }}
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5
