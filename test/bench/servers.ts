import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import { freePort, scratchFolder } from '../support/scratch.js';
import { environmentFor } from '../support/server-process.js';

export const SECRET = 'a secret for the benchmark';

const running = new Set();
process.on('exit', () => running.forEach((child) => child.kill()));

/** Runs `arcade-server` or `bare-server` bundled, as the product is, with its log going to a file. */
export async function launch(name, location) {
  const outfile = `dist/bench/${name}.js`;
  await build({
    entryPoints: { [name]: `test/bench/${name}.ts`, 'sqlite-worker': 'server/store/sqlite-worker.js' },
    outdir: 'dist/bench',
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  const port = await freePort();
  const env = environmentFor(location, { PORT: port, SESSION_SECRET: SECRET });
  const flags = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];
  const child = spawn(process.execPath, [...flags, outfile], {
    env,
    stdio: ['ignore', openSync(`${scratchFolder()}/log`, 'w'), 'inherit'],
  });
  const exited = once(child, 'exit');
  const url = `http://127.0.0.1:${port}`;
  running.add(child);
  while (!(await fetch(`${url}/healthz`).catch(() => undefined))) {
    if (child.exitCode !== null) throw new Error(`${name} stopped.`);
    await sleep(50);
  }
  return { url, pid: child.pid, stop: () => (child.kill(), exited) };
}

/** Has the baseline send these bytes at a path. */
export const teach = (bare, path, type, body) =>
  fetch(bare.url + path, { method: 'PUT', headers: { 'content-type': type }, body });
