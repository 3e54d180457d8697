name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - name: Check that the command line works alone on a fresh clone
        run: npx turnwright --version
      - run: .ci/run
        env:
          # Ubuntu's Chromium is a snap, and the runner has Chrome already.
          CHROMIUM_PATH: /usr/bin/google-chrome
