// Why rooms poll: what becomes of the shipped Apache when each screen holds a stream of server-sent events open instead.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { get } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { row } from './report.js';

/** A full room, and a few more. */
const SCREENS = 2100;
/** Apache adds workers by the second, and has long had all of them by then. */
const SETTLE_MS = 15_000;
const PAGE_WAIT_MS = 5000;

/** `behindApache` takes a server's address, and gives that of an Apache in front of it. */
export async function streamRows(behindApache) {
  const bare = createServer((request, response) => {
    if (request.url !== '/events') return response.end('A page');
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: hello\n\n');
  });
  await once(bare.listen(0, '127.0.0.1'), 'listening');
  const url = await behindApache(`http://127.0.0.1:${bare.address().port}`);
  const requests = [];
  const answered = { '/events': 0, '/': 0 };
  const ask = (path) =>
    requests.push(
      get(url + path, { agent: false, rejectUnauthorized: false }, ({ statusCode }) => {
        if (statusCode === 200) answered[path]++;
      }).on('error', () => undefined),
    );
  for (let screen = 0; screen < SCREENS; screen++) ask('/events');
  await sleep(SETTLE_MS);
  for (let visitor = 0; visitor < 10; visitor++) ask('/');
  await sleep(PAGE_WAIT_MS);
  row(`With event streams instead: streams that open, of ${SCREENS}`, { value: answered['/events'] });
  row('With event streams instead: pages that come within 5 s, of 10', { value: answered['/'] });
  for (const request of requests) request.destroy();
  bare.close().closeAllConnections();
}
