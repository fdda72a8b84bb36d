import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { SOURCES } from '../../server/setup/fresh.js';

for (const [part, entry] of [
  ['site', 'site/build/served.ts'],
  ['server', 'server/cli.ts'],
]) {
  test(`the ${part} is built again after an edit to any file that ${entry} imports`, () => {
    const { metafile } = buildSync({
      entryPoints: [entry],
      bundle: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      metafile: true,
      write: false,
    });
    const isWatched = (file) => SOURCES[part].some((path) => file === path || file.startsWith(`${path}/`));
    const files = Object.keys(metafile.inputs).map((input) => input.replace(/ with \{.*/, ''));
    assert.deepEqual(
      files.filter((file) => !isWatched(file)),
      [],
    );
  });
}
