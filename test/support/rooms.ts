import assert from 'node:assert/strict';
import { Client, registeredClient } from './client.js';
import { gameModule, stopAt } from './extra-games.js';
import { PASSWORD } from './media.js';

/** Somebody's requests to one room. */
export class InRoom {
  constructor(
    public client,
    public code,
    public token?,
  ) {}

  request(method, path = '', json?) {
    const headers = this.token && { authorization: `Bearer ${this.token}`, origin: 'https://school.example' };
    return this.client.request(method, `/api/rooms/${this.code}${path}`, { json, headers });
  }

  post(path, json?) {
    return this.request('POST', path, json);
  }

  /** The answer's data, which must be there. */
  async read(path = '') {
    const { status, data, text } = await this.request('GET', path);
    assert.equal(status, 200, text);
    return data ?? text;
  }

  /** The same person, whose requests reach another server. */
  at(url) {
    return new InRoom(this.client.copy(url), this.code, this.token);
  }

  /** Somebody with the code, and nothing else. */
  get stranger() {
    return new InRoom(new Client(this.client.url), this.code);
  }

  join(name) {
    return this.#enter({ name });
  }

  /** From a device that has nothing but the pass. */
  comeBack(pass) {
    return this.#enter({ pass });
  }

  async #enter(request) {
    const { data, text } = await this.stranger.post('/members', request);
    assert.ok(data.token, text);
    return Object.assign(this.stranger, { token: data.token, id: data.id, name: data.name, pass: data.pass });
  }

  /** As the owner. Gives its id. */
  async addActivity(fields) {
    const { data, text } = await this.post('/activities', fields);
    assert.ok(data.id, text);
    return data.id;
  }

  async round(request = {}) {
    return (await this.post('/rounds', request)).data;
  }

  submit(round, moves) {
    return this.post('/games', { round: round.id, moves });
  }

  /** Plays the game of `extra-games.ts`, in a race if one is named. */
  async score(points, race?) {
    return this.submit(await this.round({ race }), stopAt(points));
  }
}

/** `stop`, and `quiz`, which asks for the second face of each entry in turn, and can be given up. */
export const roomGames = () =>
  gameModule(`[stop(), named('quiz', {
    takesDeck: true,
    hasScore: ({ learn }) => !learn,
    start: (_, options, deck = [['a', 'b']]) => ({ options, deck, answers: [] }),
    play(state, { type, text }) {
      if (type === 'end') return { ...state, isQuit: true };
      const entry = state.answers.length;
      return { ...state, answers: [...state.answers, { entry, isRight: text === state.deck[entry][1] }] };
    },
    phase: ({ deck, answers, isQuit }) => (isQuit || answers.length === deck.length ? 'over' : 'playing'),
    outcome({ options, deck, answers }) {
      const score = answers.filter(({ isRight }) => isRight).length;
      const entries = score && !options.learn ? { quiz: score } : {};
      return { score, board: 'quiz', entries, mark: options.isUnmarked ? undefined : score / deck.length, answers };
    },
  })]`);

/** Moves of `quiz`, a second apart. A null gives it up. */
export const answering = (...texts) =>
  texts.map((text, index) => ({
    t: index * 1000,
    ...(text === null ? { type: 'end' } : { type: 'say', text }),
  }));

export const accountAt = (url, name = 'Owner') => registeredClient(url, name, { password: PASSWORD });

/** Gives the new room's owner. */
export async function makeRoom(account, fields) {
  const { data, text } = await account.post('/api/rooms', { json: { title: 'Class 4', ...fields } });
  assert.ok(data.code, text);
  return new InRoom(account, data.code);
}
