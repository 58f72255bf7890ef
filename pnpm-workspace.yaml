packages:
  - packages/*
  - apps/*
  - e2e

catalog:
  lit: ^3.3.3
