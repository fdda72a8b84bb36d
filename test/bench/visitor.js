// Asks for a page or a script every 10 ms until told to stop, and then reports each wait. It has a thread of its own,
// so that the work of making the load is not taken for the server's.
import { Agent, get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { parentPort, workerData as url } from 'node:worker_threads';

const PATHS = ['/pairs.php', '/elements/pairs-elements.js'];
const options = { agent: new Agent({ keepAlive: true }), headers: { 'accept-encoding': 'br' } };

async function timeVisit(path) {
  const began = performance.now();
  await new Promise((resolve) => get(url + path, options, (reply) => resolve(buffer(reply))));
  return performance.now() - began;
}

await Promise.all(PATHS.map(timeVisit));
const waits = [];
const timer = setInterval(() => waits.push(timeVisit(PATHS[waits.length % PATHS.length])), 10);
parentPort.on('message', async () => {
  clearInterval(timer);
  parentPort.postMessage(await Promise.all(waits));
});
parentPort.postMessage('ready');
