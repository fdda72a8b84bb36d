import { buildIfNeeded, installIfNeeded } from './fresh.js';

// npm's own `prepare` step passes the flag: it has just installed, and installing again would never end.
if (!process.argv.includes('--installed')) installIfNeeded();
if (!process.argv.includes('--no-build')) buildIfNeeded();
