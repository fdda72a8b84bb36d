import { write, writeSync } from 'node:fs';
import { type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';

const STANDARD_OUTPUT = 1;
const GATHER_MS = 100;
const MOST_WAITING_CHARACTERS = 4_000_000;

/**
 * Gathers lines, so that a busy server is not a write a request, and drops those that cannot be written. Pino's own
 * destination retries for ever as the process exits, so a full disk would hang it.
 */
function lossyOutput(): DestinationStream {
  let waiting = '';
  let isWriting = false;

  function send(bytes: Buffer): void {
    isWriting = bytes.length > 0;
    if (!isWriting) return;
    write(STANDARD_OUTPUT, bytes, (error, written) => {
      // A pipe whose reader is behind.
      if (error?.code === 'EAGAIN') setTimeout(send, GATHER_MS, bytes).unref();
      else send(bytes.subarray(error ? bytes.length : written));
    });
  }

  setInterval(() => {
    if (isWriting) return;
    send(Buffer.from(waiting));
    waiting = '';
  }, GATHER_MS).unref();

  process.on('exit', () => {
    try {
      writeSync(STANDARD_OUTPUT, waiting);
    } catch {
      // There is nowhere left to say so.
    }
  });

  return {
    write(line) {
      if (waiting.length < MOST_WAITING_CHARACTERS) waiting += line;
    },
  };
}

/** JSON lines on standard output. */
export function createLog(): Logger {
  return pino(
    { base: undefined, timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    lossyOutput(),
  );
}
