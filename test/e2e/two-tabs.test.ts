// Two players and a guest do things in any order in two tabs, and what the arcade holds is compared with a model.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { CRASH } from '../../components/games/crash/game.js';
import { expectThemes, start, survive } from './crash-player.js';
import { logIn, newTab, openCrash, PASSWORD, recordOf, sharedBrowser } from './shared-browser.js';
import { button, link, waitForState } from './support.js';

const newOwner = (name?) => ({ name, scores: [], theme: 0 });
const landed = (page) => page.getByRole('heading', { name: 'Welcome to Pairs' }).waitFor();
const refused = (page) => page.getByText(/nothing was changed/i).waitFor();
/** An idle page that is drawing itself afresh interrupts the first try. */
const leavePage = (page) => page.goto('about:blank').catch(() => page.goto('about:blank'));

class Browser {
  guest = newOwner();
  /** Whoever is logged in, or the guest. */
  here = this.guest;
  /** By the name that each person registers with. */
  profiles = new Map();
  /** What each tab was opened to do, and has yet to. */
  unfinished = new Map();
  count = 0;

  constructor(
    public arcade,
    public context,
  ) {}

  async arrive(owner) {
    this.here = owner;
    if (owner === this.guest || !this.guest.scores.length) return;
    owner.scores.push(...this.guest.scores.splice(0));
    // Somebody who has logged in is asked about the guest's games, and here always says yes.
    const tab = await this.context.newPage();
    await tab.goto('/index.php', { waitUntil: 'networkidle' });
    if (await button(tab, 'Yes, mine').count()) {
      await button(tab, 'Yes, mine').click();
      await tab.getByText(/saved\./).waitFor();
    }
    await tab.close();
  }

  /** Opens a page for a task, and gives the function that finishes it. */
  async open(page, task, person) {
    const owner = this.here;
    const isStale = () => this.here !== owner;
    await leavePage(page);
    if (task === 'play') return this.openGame(page, owner);
    if (task === 'logIn' && this.profiles.has(person)) {
      await logIn(page, this.profiles.get(person).name);
      await this.arrive(this.profiles.get(person));
    } else if (owner === this.guest && !this.profiles.has(person)) {
      await page.goto('/registration.php');
      return () => this.register(page, person, isStale());
    } else if (owner !== this.guest) {
      await page.goto(task === 'rename' ? '/registration.php' : '/profile/');
      if (task === 'rename') return () => this.rename(page, owner, isStale());
      return () => this.leave(page, owner, task === 'delete', isStale());
    }
  }

  async openGame(page, owner) {
    await openCrash(page);
    await page.waitForLoadState('networkidle');
    const theme = CRASH.settings.playerTheme[owner.theme];
    await expectThemes(page, theme, 'coral');
    owner.theme = (owner.theme + 1) % CRASH.settings.playerTheme.length;
    await page.keyboard.press('ArrowRight');
    await start(page);
    await button(page, 'Pause').press('Enter');
    return async () => {
      // No two games have the same score, so each can be traced.
      const points = ++this.count;
      await button(page, 'Resume').press('Enter');
      await waitForState(page, 'playing');
      await survive(page, this.arcade, points);
      await page.getByText(/^Saved|waits here/).waitFor();
      owner.scores.push(points);
      await this.arrive(this.here);
    };
  }

  async register(page, person, isStale) {
    await page.getByLabel('Nickname').fill(person);
    await page.getByLabel('Password').fill(PASSWORD);
    if (this.profiles.has(person) && !isStale) return;
    await button(page, 'Register').click();
    if (isStale) return refused(page);
    await landed(page);
    const profile = { ...newOwner(person), theme: this.guest.theme };
    this.guest.theme = 0;
    this.profiles.set(person, profile);
    await this.arrive(profile);
  }

  async rename(page, owner, isStale) {
    const name = `${owner.name}x`;
    await page.getByLabel('Nickname').fill(name);
    await button(page, 'Save').click();
    if (isStale) return refused(page);
    await landed(page);
    owner.name = name;
  }

  async leave(page, owner, isForGood, isStale) {
    for (const name of isForGood ? ['Delete my profile', 'Delete everything'] : ['Log out'])
      await button(page, name).click();
    if (isStale) return refused(page);
    await link(page, 'Register now').waitFor();
    this.here = this.guest;
    for (const [person, profile] of this.profiles)
      if (isForGood && profile === owner) this.profiles.delete(person);
  }

  async step(page, { task, person, isLeftOpen }) {
    const finish = this.unfinished.get(page) ?? (await this.open(page, task, person));
    if (isLeftOpen && !this.unfinished.has(page)) return void (finish && this.unfinished.set(page, finish));
    this.unfinished.delete(page);
    await finish?.();
  }

  /** Every submitted score is its player's. */
  async expectNothingAstray() {
    for (const { name, scores } of this.profiles.values()) {
      const strays = (await recordOf(this.arcade, name)).scores.filter((score) => !scores.includes(score));
      assert.deepEqual(strays, [], `${name} has another’s scores`);
    }
  }

  async expectNothingLost(page) {
    await leavePage(page);
    for (const profile of this.profiles.values()) {
      await logIn(page, profile.name);
      await this.arrive(profile);
      await page.waitForLoadState('networkidle');
      await openCrash(page);
      await expectThemes(page, CRASH.settings.playerTheme[profile.theme], 'coral');
      const { scores } = await recordOf(this.arcade, profile.name);
      assert.deepEqual(scores.toSorted(), profile.scores.toSorted());
    }
  }
}

const step = fc.record({
  tab: fc.constantFrom(0, 1),
  task: fc.constantFrom('play', 'play', 'logIn', 'rename', 'logOut', 'delete'),
  person: fc.constantFrom('Ada', 'Ben'),
  isLeftOpen: fc.boolean(),
});
const { SEED = 11, RUNS = 2 } = process.env;
const stories = fc.sample(fc.array(step, { minLength: 20, maxLength: 20 }), {
  seed: Number(SEED),
  numRuns: Number(RUNS),
});

for (const [index, steps] of stories.entries()) {
  test(`nobody’s data reaches another, and none is lost: story ${index + 1} of seed ${SEED}`, async (t) => {
    const { arcade, page } = await sharedBrowser(t);
    const tabs = [page, await newTab(page)];
    const browser = new Browser(arcade, page.context());
    for (const [number, each] of steps.entries()) {
      await browser.step(tabs[each.tab], each).catch((cause) => {
        throw new Error(JSON.stringify(steps.slice(0, number + 1)), { cause });
      });
      await browser.expectNothingAstray();
    }
    await browser.expectNothingLost(page);
  });
}
