name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: .ci/run
        env:
          # Ubuntu's Chromium is a snap, and the runner has Chrome already.
          CHROMIUM_PATH: /usr/bin/google-chrome
      - name: Install from the git URL, and play there
        run: TURNWRIGHT_PACKAGE="git+file://$PWD" npx jest test/package
      - name: Attach the two files for Google, and the package
        run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/Code.js dist/appsscript.json "$(npm pack --silent)"
        env:
          GH_TOKEN: ${{ github.token }}
