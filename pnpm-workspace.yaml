packages:
  - packages/*
  - apps/*
  - test
  - test/backends
allowBuilds:
  better-sqlite3: false
  esbuild: false
  msw: false
