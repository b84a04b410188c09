packages:
  # Listed so that Changesets gives the umbrella its version.
  - .
  - packages/*
  - apps/*

engineStrict: true

allowBuilds:
  esbuild: true

overrides:
  # Only planck's test bed draws with it, and its newest release asks for Node 24.
  planck>stage-js: '-'
