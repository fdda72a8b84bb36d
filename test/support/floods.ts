// What one client can do to a server of the test's own, and a class at the same address that must not notice.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { gzipSync } from 'node:zlib';
import pLimit from 'p-limit';
import { Client } from './client.js';
import { playStop } from './extra-games.js';
import { PASSWORD } from './media.js';
import { accountAt, makeRoom } from './rooms.js';

const AT_ONCE = 50;

/** Gives the answers. */
export const many = (length, act) => pLimit(AT_ONCE).map(Array.from({ length }), (_, index) => act(index));

/** A few kilobytes that inflate past every limit. */
export const BOMB = {
  body: gzipSync(Buffer.alloc(3e6)),
  headers: { 'content-type': 'application/json', 'content-encoding': 'gzip' },
};

/** Just under 2 MB as JSON. */
export const LARGEST_DECK = Array.from({ length: 1000 }, (_, entry) => ({
  faces: [0, 1, 2].map((face) => ({
    text: `${entry} ${face} `.padEnd(200, 'x'),
    description: 'd'.repeat(200),
  })),
  note: 'n'.repeat(500),
}));

/** Asks for a path so many times on one connection, and reads nothing. */
export async function askWithoutReading(url, path, times) {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname).on('error', () => undefined);
  await once(socket, 'connect');
  socket.pause().write(`GET ${path} HTTP/1.1\r\nHost: ${hostname}\r\n\r\n`.repeat(times));
  return socket;
}

/** A teacher with a room of the game in `extra-games.ts`, and a pupil with a profile who is in it. */
export async function lessonAt(url) {
  const teacher = await accountAt(url, 'Teacher');
  const host = await makeRoom(teacher, { game: 'stop' });
  const [pupil, member] = [await accountAt(url, 'Pupil'), await host.join('Pupil')];
  let lessons = 0;

  const steps = {
    'a member’s game': () => member.score(++lessons),
    'the host’s Start': () => host.post('/host/race'),
    'the host’s Finish': () => host.post('/host/race/finish'),
    'the host’s Lock': () => host.request('PATCH', '', { isLocked: false }),
    'a player’s game': () => playStop(pupil, lessons),
    'a guest’s round': () => new Client(url).post('/api/rounds', { json: { game: 'stop', rules: 1 } }),
    'a new room': () =>
      teacher.post('/api/rooms', { json: { title: 'More', game: 'stop' } }).then(removeRoom),
    'a small deck': () => teacher.post('/api/decks', { json: { deck: ['a', 'b'] } }),
    'a logout': () => pupil.post('/logout/'),
    'a login': () => pupil.logIn('Pupil', PASSWORD),
  };

  const removeRoom = (made) => (made.code ? made : teacher.request('DELETE', `/api/rooms/${made.data.code}`));

  return {
    teacher,
    host,
    async expectToGoOn(during) {
      for (const [name, step] of Object.entries(steps)) {
        const { status, text } = await step();
        assert.ok(status < 400, `During ${during}, ${name} got ${status}: ${text}`);
      }
    },
  };
}
