name: CI

# release.yml calls this for each push to main.
on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian has the peers, the browser and the JavaScript engines as plain packages.
    container: node:20-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      # The checkout belongs to the runner's user, and the install check clones it as root.
      - run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run
