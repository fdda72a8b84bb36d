// A few bytes of a sound's index can ask for gigabytes, so sounds are read in a process with limits of its own. A worker
// thread would not do: one large allocation there ends the whole server.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { FairQueue } from '../fair-queue.js';
import { SECOND } from '../limits.js';
import type { CopiedSound } from './copy-sound.js';

export type CleanedSound =
  { readonly type: string; readonly content: Buffer } | Extract<CopiedSound, { fault: string }>;

/** Both leave room for 2 MB in the smallest packets that encoders make, which takes a second or two. */
const TIME_LIMIT_MS = 15 * SECOND;
const HEAP_MB = 96;
/** The process stays for a deck's next sound, and then gives its memory back. */
const IDLE_MS = 5 * SECOND;

const queue = new FairQueue(1);
let worker: ChildProcess | undefined;
let timer: NodeJS.Timeout | undefined;

/** Undefined if the process ends first. */
async function nextMessage(child: ChildProcess): Promise<unknown> {
  const listening = new AbortController();
  const { signal } = listening;
  try {
    const [message] = (await Promise.race([
      once(child, 'message', { signal }),
      once(child, 'exit', { signal }).then(() => []),
    ])) as unknown[];
    return message;
  } finally {
    listening.abort();
  }
}

async function startWorker(): Promise<ChildProcess> {
  const child = fork(new URL('./sound-worker.js', import.meta.url), {
    execArgv: [`--max-old-space-size=${HEAP_MB}`, '--max-semi-space-size=4'],
    // It needs none of the server's settings, some of which are secret.
    env: {},
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  if (!(await nextMessage(child))) throw new Error('The process that reads sounds did not start.');
  child.channel?.unref();
  return child;
}

function stopWorker(): void {
  worker?.kill('SIGKILL');
}

async function askWorker(file: Buffer): Promise<CleanedSound> {
  clearTimeout(timer);
  if (!worker?.connected || worker.killed) worker = await startWorker();
  worker.ref();
  timer = setTimeout(stopWorker, TIME_LIMIT_MS);
  try {
    worker.send(file);
    return ((await nextMessage(worker)) as CleanedSound | undefined) ?? { fault: 'sound' };
  } finally {
    clearTimeout(timer);
    // While it is idle, it must not keep a command from ending.
    worker.unref();
    timer = setTimeout(stopWorker, IDLE_MS).unref();
  }
}

/** The same sound with no tags, cover or dates. Each `sender` has one place in the queue. */
export const cleanSound = (file: Buffer, sender = ''): Promise<CleanedSound> =>
  queue.run(sender, () => askWorker(file));
