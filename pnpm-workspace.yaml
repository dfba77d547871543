packages:
  - packages/*
  - simulator

# Lets `npx pnpm start` and `npx pnpm test` work straight after a clone.
verifyDepsBeforeRun: install

# Both ship their binaries in packages of their own, so no install script has to run.
allowBuilds:
  esbuild: false
  pnpm: false
