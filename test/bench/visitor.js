// Asks for each of some paths in turn until told to stop, and then reports each wait. It has a thread of its own,
// so that the work of making the load is not taken for the server's.
import http from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { parentPort, workerData } from 'node:worker_threads';

const { url, paths, everyMs } = workerData;
const { Agent, get } = url.startsWith('https') ? https : http;
const agent = new Agent({ keepAlive: true, rejectUnauthorized: false });
const options = { agent, headers: { 'accept-encoding': 'br' } };

async function timeVisit(path) {
  const began = performance.now();
  await new Promise((resolve) => get(url + path, options, (reply) => resolve(buffer(reply))));
  return performance.now() - began;
}

await Promise.all(paths.map(timeVisit));
const waits = [];
const timer = setInterval(() => waits.push(timeVisit(paths[waits.length % paths.length])), everyMs);
parentPort.on('message', async () => {
  clearInterval(timer);
  parentPort.postMessage(await Promise.all(waits));
});
parentPort.postMessage('ready');
