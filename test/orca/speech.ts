// What Orca says, and when: overheard between it and Speech Dispatcher, which reports each start, end and cut.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createInterface } from 'node:readline';

const EVENTS = { 701: 'beganAt', 702: 'endedAt', 703: 'cutAt' };

const plain = (ssml) =>
  ssml
    .replace(/<[^>]*>/g, '')
    .replace(/&(lt|gt|amp);/g, (_, name) => ({ lt: '<', gt: '>', amp: '&' })[name])
    .replace(/\s+/g, ' ')
    .trim();

export class Speech {
  /** `{text, isKey, queuedAt, beganAt, endedAt, cutAt}`, in order. Only one that has ended was heard in full. */
  utterances = [];
  server = createServer();

  get isSpeaking() {
    return this.utterances.slice(-50).some(({ endedAt, cutAt }) => !endedAt && !cutAt);
  }

  async relay(from, to) {
    this.server.on('connection', (orca) => {
      const voice = connect(to);
      orca.pipe(voice).pipe(orca);
      for (const socket of [orca, voice]) socket.on('error', () => [orca.destroy(), voice.destroy()]);
      this.overhear(orca, voice);
    });
    await once(this.server.listen(from), 'listening');
  }

  /** The protocol is SSIP. Orca waits for the number of each message before it sends the next. */
  overhear(orca, voice) {
    const byId = new Map();
    const withId = (id) => byId.get(id) ?? byId.set(id, {}).get(id);
    const lines = (input, listener) =>
      createInterface({ input })
        .on('line', listener)
        .on('error', () => {});
    let body, latest, firstValue;
    lines(orca, (line) => {
      if (body && line === '.') [latest, body] = [{ text: plain(body.join(' ')) }, undefined];
      else if (body) body.push(line);
      else if (line === 'SPEAK') body = [];
      else if (/^(CHAR|KEY) /.test(line)) latest = { text: line.replace(/^\w+ /, ''), isKey: true };
    });
    lines(voice, (line) => {
      const code = line.slice(0, 3);
      if (line[3] === '-') return void (firstValue ??= line.slice(4));
      const now = performance.now();
      if (code === '225') this.utterances.push(Object.assign(withId(firstValue), latest, { queuedAt: now }));
      else if (EVENTS[code]) withId(firstValue)[EVENTS[code]] = now;
      firstValue = undefined;
    });
  }

  /** Everything so far, with seconds from the first word. */
  transcript() {
    const seconds = (time) => (time ? ((time - this.utterances[0].queuedAt) / 1000).toFixed(2) : '-');
    return this.utterances
      .map(({ text, queuedAt, beganAt, endedAt }) => {
        const times = [queuedAt, beganAt, endedAt].map((time) => seconds(time).padStart(7)).join('');
        return `${times}  ${text}${endedAt ? '' : ' [cut off]'}`;
      })
      .join('\n');
  }

  close() {
    this.server.close();
  }
}
