packages:
  - packages/*
  - apps/*
  - test
  - test/backends
allowBuilds:
  '@scarf/scarf': false
  better-sqlite3: false
  esbuild: false
  msw: false
