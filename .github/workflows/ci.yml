# Runs every check on the lowest supported Node, and on the two newest long-term lines.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    name: Node ${{ matrix.node }}
    strategy:
      fail-fast: false
      matrix:
        node: ['20.19', '24', '26']
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # .ci/run installs Chromium and Postgres by their Debian names, and Ubuntu ships Chromium only as a snap.
    container:
      image: node:${{ matrix.node }}-bookworm
      # The tests start browsers and servers, and an init process reaps them when they end.
      options: --init
    steps:
      - uses: actions/checkout@v5
        with:
          # check:install has npm clone this checkout, so it must be a whole repository.
          fetch-depth: 0
          persist-credentials: false
      # The container runs as root, and git refuses to clone a repository that another user owns.
      - run: chown -R root:root .
      - run: .ci/run
