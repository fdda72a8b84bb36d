import './prepare.js';

// In this process, so that a signal to `npm start` reaches the server.
await import(new URL('../../dist/server/cli.js', import.meta.url).href);
