// A blind player: keys go in through Orca, and nothing comes back but speech.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startArcade } from '../support/arcade.js';
import { openDesktop } from './desktop.js';

const PATIENCE_MS = 40_000;
/** A silence this long means that Orca has no more to say. */
const SILENCE_MS = 1200;
const TAB_MS = 1000;

class Player {
  /** Where in the speech the latest key was pressed. */
  mark = 0;

  constructor({ speech, xdotool }) {
    Object.assign(this, { speech, xdotool });
  }

  get sinceKey() {
    return this.speech.utterances.slice(this.mark);
  }

  /** What has been said in full since the latest key. */
  get heard() {
    return this.sinceKey.flatMap(({ text, endedAt }) => (endedAt ? [text] : [])).join('\n');
  }

  async until(check, what) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(10)) {
      const found = check();
      if (found) return found;
    }
    assert.fail(`Waited in vain for ${what}. Since the last key, Orca said:\n${this.heard}`);
  }

  /** Like any key, it cuts Orca short. */
  async press(key) {
    this.mark = this.speech.utterances.length;
    this.pressedAt = performance.now();
    await this.xdotool('key', key);
  }

  async type(text) {
    this.mark = this.speech.utterances.length;
    await this.xdotool('type', '--delay', '200', text);
  }

  /** Waits until something has been said to its end, and gives the match. */
  hear(pattern) {
    return this.until(() => pattern.exec(this.heard), pattern);
  }

  /** Listens to only the first `milliseconds` of something, as one does when hurrying past. */
  async catch(pattern, milliseconds) {
    const begun = () => this.sinceKey.find(({ text, beganAt }) => beganAt && pattern.test(text));
    const { text, beganAt } = await this.until(begun, pattern);
    await sleep(Math.max(0, beganAt + milliseconds - performance.now()));
    return pattern.exec(text);
  }

  /** Lets Orca finish, and gives all that it said. */
  async listen() {
    let spokeAt = performance.now();
    await this.until(() => {
      if (this.speech.isSpeaking) spokeAt = performance.now();
      return performance.now() - spokeAt > SILENCE_MS;
    }, 'silence');
    return this.heard;
  }

  /** Lets Orca finish, and checks that it said each thing exactly once. */
  async hearOnce(...patterns) {
    for (const pattern of patterns) await this.hear(pattern);
    const heard = await this.listen();
    for (const { source, flags } of patterns)
      assert.equal(heard.match(new RegExp(source, `${flags}g`)).length, 1, `${source} in:\n${heard}`);
  }

  async tabTo(pattern, key = 'Tab') {
    for (let stops = 0; stops < 20; stops++) {
      await this.press(key);
      // Like a practised user, it does not hear each stop out.
      await sleep(TAB_MS);
      if (this.sinceKey.some(({ text }) => pattern.test(text))) return;
    }
    assert.fail(`Tab never reached ${pattern}.`);
  }

  /** Waits for a page to be announced, and stops Orca from reading it all. */
  async arrive(title) {
    await this.until(() => this.sinceKey.some(({ text }) => title.test(text)), title);
    await sleep(3000);
    await this.press('Control_L');
    await this.listen();
  }
}

/** A guest on a page of an arcade, by default a new one. `ORCA_TRANSCRIPT` prints all that Orca said. */
export async function visit(test, path, arcade?) {
  const { url } = arcade ?? (await startArcade(test, { realTime: true }));
  const player = new Player(await openDesktop(test, url + path));
  if (process.env.ORCA_TRANSCRIPT) test.after(() => console.log(player.speech.transcript()));
  await player.arrive(/Pairs Arcade/);
  return player;
}
