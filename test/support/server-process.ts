import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const CLI = resolve('dist/server/cli.js');

export const environmentFor = ({ dataDir, databaseUrl }, extra = {}) => ({
  PATH: process.env.PATH,
  PORT: '0',
  DATA_DIR: dataDir,
  DATABASE_URL: databaseUrl ?? '',
  ...extra,
});

/** Runs a server as an operator would, and resolves once it has printed its address. */
export async function spawnServer(env, [command, ...args] = [process.execPath, CLI], options = {}) {
  const child = spawn(command, args, { env, ...options });
  const exited = once(child, 'close');
  let output = '';
  const url = await new Promise((found, fail) => {
    child.stderr.on('data', (chunk) => (output += chunk));
    child.stdout.on('data', (chunk) => {
      // The benchmark's servers log far more than is worth keeping.
      if (output.length < 1e6) output += chunk;
      const address = /running at (\S+)\n/.exec(String(chunk));
      if (address) found(address[1]);
    });
    exited.then(() => fail(new Error(`The server stopped: ${output}`)));
  });
  return {
    url,
    pid: child.pid,
    output: () => output,
    /** Resolves to its exit code. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** The built server, until the test ends. */
export async function startServer(test, location, extra?) {
  const server = await spawnServer(environmentFor(location, extra));
  test.after(() => server.stop('SIGKILL'));
  return server;
}

/** Runs `pairs-arcade` with some arguments. */
export function runCommand(location, args, extra?) {
  return new Promise((done) => {
    execFile(
      process.execPath,
      [CLI, ...args],
      { env: environmentFor(location, extra) },
      (error, stdout, stderr) => done({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}
