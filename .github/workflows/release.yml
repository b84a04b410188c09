name: Release

# With changesets waiting, this opens a pull request that raises the versions. With none, it
# publishes each version that npm does not have yet, as a trusted publisher.
on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write
  id-token: write

jobs:
  release:
    if: github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
      # Trusted publishing needs Node 22.14 and npm 11.5.1 or later, and Node 24 comes with npm 11.
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          check-latest: true
      - run: npm run setup
      # Its version 2 is for Changesets 3, which does not run on Node 20.
      - uses: changesets/action@v1.9.0
        with:
          version: npm run release:version
          publish: npm run release:publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          RECREO_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
