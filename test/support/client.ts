import { CookieJar } from 'tough-cookie';
import { perfectPairs } from './pairs-moves.js';

/** One browser's worth of cookies, over real HTTP. */
export class Client {
  constructor(
    public url,
    public jar = new CookieJar(),
  ) {}

  /** Another client that holds a copy of this one's cookies. */
  copy(url = this.url) {
    return new Client(url, this.jar.cloneSync());
  }

  async request(method, path, { json, form, body, headers } = {}) {
    const cookie = this.jar.getCookieStringSync(this.url);
    const response = await fetch(this.url + path, {
      method,
      redirect: 'manual',
      headers: {
        ...(cookie && { cookie }),
        ...(json !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: json === undefined ? (form ? new URLSearchParams(form) : body) : JSON.stringify(json),
    });
    const cookies = response.headers.getSetCookie();
    for (const header of cookies) this.jar.setCookieSync(header, this.url);
    const text = await response.text();
    const data =
      text && response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
    return {
      status: response.status,
      headers: response.headers,
      cookies,
      text,
      data,
      code: data?.error?.code,
    };
  }

  get(path, options?) {
    return this.request('GET', path, options);
  }

  post(path, options?) {
    return this.request('POST', path, options);
  }

  register(username, fields = {}) {
    return this.post('/registration.php', { form: { username, ...fields } });
  }

  logIn(username, password) {
    return this.post('/login/', { form: { username, password }, headers: { accept: 'application/json' } });
  }

  async startRound(game = 'pairs', options = {}) {
    return (await this.post('/api/rounds', { json: { game, rules: 1, options } })).data;
  }

  submit(round, moves) {
    return this.post('/leaderboard.php', { json: { round: round.id, moves } });
  }

  /** Starts, plays and submits a game of Pairs. */
  async playPairs(style?) {
    const round = await this.startRound();
    return this.submit(round, perfectPairs(round.seed, style));
  }

  async board(query = 'board=pairs') {
    return (await this.get(`/api/leaderboard?${query}`)).data;
  }
}

export async function registeredClient(url, name, fields?) {
  const client = new Client(url);
  const { status } = await client.register(name, fields);
  if (status !== 303) throw new Error(`Registering ${name} answered ${status}.`);
  return client;
}
