name: Release

# Every job runs on the pushed commit, so nothing is released from a commit that CI has not passed.
on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  pages:
    needs: ci
    permissions:
      contents: read
      pages: write
      id-token: write
    uses: ./.github/workflows/pages.yml

  # With changesets waiting, this opens a pull request that raises the versions. With none, it
  # publishes each version that npm does not have yet, as a trusted publisher.
  npm:
    needs: ci
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v7
      # Trusted publishing needs Node 22.14 and npm 11.5.1 or later, and Node 24 comes with npm 11.
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          check-latest: true
      - run: npm run setup
      # Its version 2 is for Changesets 3, which does not run on Node 20.
      - uses: changesets/action@v1.9.0
        with:
          version: node scripts/release.js version
          publish: node scripts/release.js publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          RECREO_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
