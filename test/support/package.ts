import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';

/** Packs `pairs-elements`, and puts it in an app's `node_modules` beside links to some of ours. Gives its folder. */
export function installElements(app, ...others) {
  const installed = `${app}/node_modules/pairs-elements`;
  const file = execFileSync('npm', ['pack', '--silent', '--pack-destination', app], {
    cwd: 'components',
    encoding: 'utf8',
  }).trim();
  mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', `${app}/${file}`, '-C', installed, '--strip-components=1']);
  for (const name of ['lit', ...others])
    symlinkSync(resolve('node_modules', name), `${app}/node_modules/${name}`);
  return installed;
}
