packages:
  # Listed so that Changesets gives the umbrella its version.
  - .
  - packages/*
  - apps/*
  - scripts

# An install from a git URL fetches every development dependency of the root, so that lists only
# what builds the umbrella. The other tools are in scripts/package.json, and are linked at the root.
publicHoistPattern:
  - '@arethetypeswrong/cli'
  - '@axe-core/playwright'
  - '@changesets/cli'
  - '@eslint/js'
  - '@microsoft/api-extractor'
  - '@playwright/test'
  - '@stryker-mutator/core'
  - '@stryker-mutator/vitest-runner'
  - '@vitest/coverage-v8'
  - eslint
  - fast-check
  - globals
  - marked
  - prettier
  - publint
  - semver
  - tinyglobby
  - typedoc
  - typescript-eslint
  - vite
  - vite-plugin-singlefile
  - vitest

engineStrict: true

allowBuilds:
  esbuild: true
  # Colyseus, in an example, works without this native part.
  msgpackr-extract: false

overrides:
  # Only planck's test bed draws with it, and its newest release asks for Node 24.
  planck>stage-js: '-'
  # It only colours an error message, and asks for Node 22.
  rollup-plugin-dts>@babel/code-frame: '-'
