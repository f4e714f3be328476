name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # The tests install their browsers by Debian's names for them.
    container:
      image: rust:1-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
        with:
          # One test clones this checkout.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - name: Trust the checkout, which the container's user does not own
        run: git config --global --add safe.directory '*'
      - run: .ci/run
