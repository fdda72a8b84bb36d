import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

// The server is bundled with the rules, so that it runs on Node and its dependencies alone.
await rm('dist/server', { recursive: true, force: true });
await build({
  entryPoints: {
    cli: 'server/cli.ts',
    'sound-worker': 'server/media/sound-worker.js',
    'sqlite-worker': 'server/store/sqlite-worker.js',
  },
  outdir: 'dist/server',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
});
