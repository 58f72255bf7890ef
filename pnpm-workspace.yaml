packages:
  - packages/*
  - apps/*
  - e2e

catalog:
  lit: ^3.3.3

# The manifest analyzer's command line uses it; we call only its `create`.
allowBuilds:
  rs-module-lexer: false
