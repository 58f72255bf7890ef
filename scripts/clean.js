import { rmSync } from 'node:fs';

// The compiler leaves the output of deleted sources behind, and it would be packed.
rmSync('dist', { recursive: true, force: true });
