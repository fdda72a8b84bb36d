import { execFileSync } from 'node:child_process';
import { findProgram } from './programs.js';
import { scratchFolder } from './scratch.js';

/** The folder of a Node 24, with `bin` and `lib` in it: NODE_24_PREFIX, or else one from conda-forge. */
export function node24() {
  if (process.env.NODE_24_PREFIX) return process.env.NODE_24_PREFIX;
  if (!findProgram('micromamba')) throw new Error('Install micromamba, or set NODE_24_PREFIX to a Node 24.');
  const prefix = `${scratchFolder()}/node`;
  execFileSync('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--channel',
    'conda-forge',
    'nodejs=24',
  ]);
  return prefix;
}
