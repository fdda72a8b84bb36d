// One client does its worst, at default settings, while a class at the same address has its lesson.
import { setTimeout as sleep } from 'node:timers/promises';
import { DECK_STORAGE, ROOM_LIMITS } from '../../server/limits.js';
import { emptyLocation } from '../support/arcade.js';
import { Client } from '../support/client.js';
import { gameModule } from '../support/extra-games.js';
import { askWithoutReading, BOMB, LARGEST_DECK, lessonAt, many } from '../support/floods.js';
import { sound, upload } from '../support/media.js';
import { accountAt } from '../support/rooms.js';
import { environmentFor, spawnServer } from '../support/server-process.js';
import { MOST_MEGABYTES, peakMegabytes } from './memory-rows.js';
import { figure, median } from './report.js';

async function readNothing(url, connections, requests) {
  const { id } = (await (await accountAt(url, 'Pest')).post('/api/decks', { json: { deck: LARGEST_DECK } }))
    .data;
  const sockets = await many(connections, () => askWithoutReading(url, `/api/decks/${id}`, requests));
  await sleep(8000);
  for (const socket of sockets) socket.destroy();
}

async function fillQuotas(url, count) {
  const accounts = await many(count, (index) => accountAt(url, `Pest ${index}`));
  let sent = 0;
  const uploadAnother = (account) => upload(account, sound(DECK_STORAGE.mediumBytes - 2 * ++sent));
  await many(count, async (index) => {
    for (let file = 0; file < 55; file++) await uploadAnother(accounts[index]);
  });
  return () => uploadAnother(accounts[0]);
}

/** Each may give one more request like those of its flood, which should by then be refused. */
const FLOODS = {
  '200 requests for a 2 MB deck on one connection, unread': ({ url }) => readNothing(url, 1, 200),
  'The same on each of 500 connections': ({ url }) => readNothing(url, 500, 200),
  async '53 members post 25 gzip bombs each'({ host }) {
    const members = await many(53, (index) => host.join(`Pest ${index}`));
    const bomb = ({ client, token }) =>
      client.post(`/api/rooms/${host.code}/games`, {
        ...BOMB,
        headers: { ...BOMB.headers, authorization: `Bearer ${token}` },
      });
    await many(53 * 25, (index) => bomb(members[index % 53]));
    return () => bomb(members[0]);
  },
  async '6,500 posts to an unknown address'({ url }) {
    const post = () => new Client(url).post('/api/nowhere');
    await many(6500, post);
    return post;
  },
  async '20 wrong passwords for the pupil, and 400 unknown names'({ url }) {
    await many(420, (index) => new Client(url).logIn(index < 20 ? 'Pupil' : `Nobody ${index}`, 'wrong'));
    return () => new Client(url).logIn('Pupil', 'wrong');
  },
  async '2,100 joins of the room'({ host }) {
    const join = (index) => host.stranger.post('/members', { name: `Pest ${index}` });
    await many(ROOM_LIMITS.members + 100, join);
    return () => join('again');
  },
  'Three accounts upload past their quotas': ({ url }) => fillQuotas(url, 3),
  'Twelve do, which fills the storage': ({ url }) => fillQuotas(url, 12),
};

async function timeRefusal(request) {
  const times = [];
  let reply;
  for (let turn = 0; turn < 9; turn++) {
    const began = performance.now();
    reply = await request();
    times.push(performance.now() - began);
  }
  return `${figure(median(times))} ms, \`${reply.code}\``;
}

export async function floodRows(engine) {
  console.log(`\n### One client against a class, on ${engine}\n`);
  console.log(
    `| Flood | Peak memory (≤ ${MOST_MEGABYTES} MB) | Lessons that went through | Slowest | A refusal |\n|---|---|---|---|---|`,
  );
  for (const [name, flood] of Object.entries(FLOODS)) {
    const server = await spawnServer(
      environmentFor(await emptyLocation(engine), { EXTRA_GAMES: gameModule() }),
    );
    try {
      const lesson = await lessonAt(server.url);
      const [times, failures] = [[], []];
      async function haveLesson() {
        const began = performance.now();
        await lesson.expectToGoOn(name).catch(({ message }) => failures.push(message));
        times.push(performance.now() - began);
        await sleep(500);
      }
      let isOver = false;
      const flooding = flood({ url: server.url, ...lesson }).finally(() => (isOver = true));
      while (!isOver) await haveLesson();
      const again = await flooding;
      await haveLesson();
      const peak = peakMegabytes(server.pid);
      const missed = (isMissed) => (isMissed ? ', **missed**' : '');
      const cells = [
        name,
        `${figure(peak)} MB${missed(peak > MOST_MEGABYTES)}`,
        `${times.length - failures.length} of ${times.length}${missed(failures.length)}`,
        `${figure(Math.max(...times))} ms`,
        again ? await timeRefusal(again) : '',
      ];
      console.log(`| ${cells.join(' | ')} |`);
      if (failures.length) console.error(failures[0]);
    } finally {
      await server.stop('SIGKILL');
    }
  }
}
