name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    # `.ci/run` installs Debian's browsers and PostgreSQL.
    container:
      image: node:20.19-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v4
      # The runner's user owns the checkout and the default home. Git and Firefox refuse those to root.
      - run: |
          export HOME=/root
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: playwright-traces
          path: e2e/test-results
