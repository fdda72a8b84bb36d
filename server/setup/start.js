import './prepare.js';

// In this process, so that stopping `npm start` stops the server.
await import(new URL('../../dist/server/cli.js', import.meta.url).href);
