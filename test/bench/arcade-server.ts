// The real server with its log, but with no limit by address: all of the load comes from one.
import { serve } from '../../server/commands/serve.js';
import { readConfig } from '../../server/config.js';
import { LIMITS } from '../../server/limits.js';

const unlimited = { count: 1e9, windowMs: 60_000 };

await serve(readConfig(process.env), 'dist/site', {
  ...LIMITS,
  writesByPlayer: unlimited,
  registrationsByAddress: unlimited,
  submittedBytesByAddress: unlimited,
});
