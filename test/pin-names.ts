// At a release: `npx tsx test/pin-names.ts` pins the names that its user docs show.
import { writeFileSync } from 'node:fs';
import { documented } from './support/documented-names.js';
import { installElements } from './support/package.js';
import { scratchFolder } from './support/scratch.js';
import { publicSurface } from './support/surface.js';

const names = documented(await publicSurface(installElements(scratchFolder())));
writeFileSync('test/fixtures/documented-names.txt', `${names.join('\n')}\n`);
