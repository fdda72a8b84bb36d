// A teacher's way from a first list to a term's markbook.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { recallRules } from '../../components/rules/recall/rules.js';
import { startArcade } from '../support/arcade.js';
import { HOST_NAME } from '../support/browsers.js';
import { PASSWORD } from '../support/media.js';
import { card } from './pairs-player.js';
import { downloadCsv, expectQrCode, openAsOwner, sendForm, tab } from './room-host.js';
import { join, see } from './room-member.js';
import { button, expectAccessible, link, openPage, SCREENS } from './support.js';

const DAY = 86_400_000;
const TIME_ZONE = 'America/New_York';
const REGISTER =
  'Class 4B\nNo.\tSurname\tFirst name\n1\tByron\tAda\n2\tO’Brien\tBen\n\n3\tRoy\tCy\n4\tLee\tDi\n5\tRoy\tCy';

const tidy = (text) => text.replace(/\s+/g, ' ').trim();
const cellsOf = async (rows) =>
  Promise.all(
    (await rows.all()).map(async (row) => (await row.locator('th, td').allTextContents()).map(tidy)),
  );

/** A whole game of typed answers, with no browser. `wrong` are the questions that are missed at first. */
async function answerFor(arcade, member, { wrong = [], ...request }) {
  const round = await member.round(request);
  const { deck } = await member.read(`?activity=${round.activity}`);
  const moves = [];
  let state = recallRules.start(round.seed, round.options, deck);
  while (!state.isOver) {
    const [question, answer] = deck[state.question.entry];
    const text = wrong.includes(question) && !state.question.isRepeat ? 'no idea' : answer;
    moves.push({
      t: (moves.length + 1) * 1000,
      ...(state.verdict ? { type: 'next' } : { type: 'type', text }),
    });
    state = recallRules.play(state, moves.at(-1));
  }
  arcade.advance(moves.at(-1).t);
  const { status, text } = await member.submit(round, moves);
  assert.equal(status, 200, text);
}

test('three weeks of a class: a roster, a race, homework, a late pupil, an absent one and a typo', async (t) => {
  const arcade = await startArcade(t);
  const dayIn = (days) =>
    new Date(arcade.services.now() + days * DAY).toLocaleDateString('sv', { timeZone: TIME_ZONE });
  const host = await openAsOwner(t, arcade, { timezoneId: TIME_ZONE, reducedMotion: 'reduce' });
  async function chooseWords(list) {
    await host.getByRole('radio', { name: 'Recall' }).check();
    await host.getByLabel('Questions').selectOption('Type');
    await host.getByLabel('Cards', { exact: true }).selectOption('A word list that I paste');
    await host.locator('[name=list]').fill(list);
  }
  async function addActivity(title, list, due) {
    await tab(host, 'Activities').click();
    await button(host, 'Add an activity').click();
    await host.getByLabel('Name of the activity').fill(title);
    await chooseWords(list);
    await host.getByLabel('Due date').fill(due);
    await expectAccessible(host);
    await button(host, 'Add the activity').click();
    await button(host, `Edit ${title}`).waitFor();
  }

  // The first week: a roster, slips and a race. Di is away all term.
  await host.goto('/rooms/');
  await host.getByLabel('Title').fill('Animals');
  await chooseWords('chien\tdog\nchat\tcat\ncheval\thorse\nvache\tcow');
  const room = await sendForm(host, arcade);
  await button(host, 'Add players').click();
  await host.getByLabel('Names', { exact: true }).and(host.locator(':focus')).fill(REGISTER);
  await see(host, 'added once: Cy Roy');
  await host.getByRole('checkbox', { name: 'Surname', exact: true }).uncheck();
  await expectAccessible(host);
  await button(host, 'Add these names').click();
  await see(host, '4 players were added.');
  await button(host.locator('player-list'), 'Print slips').click();
  await host.locator('.slip').nth(3).waitFor({ state: 'attached' });
  const passes = await host.locator('.slip dd:last-child').allTextContents();
  const slipLink = `${arcade.url}/room/${room.code}#pass=${passes[0].replace('-', '')}`;
  await expectQrCode(host.locator('.slip svg').first(), slipLink);
  const [ada, ben, cy] = await Promise.all(passes.slice(0, 3).map((pass) => room.comeBack(pass)));

  await button(host, 'Start a race').click();
  await host.getByRole('timer').waitFor();
  arcade.advance(5000);
  for (const member of [ada, ben, cy]) await member.round({ race: 1 });
  await answerFor(arcade, ben, { race: 1 });
  await answerFor(arcade, ada, { race: 1, wrong: ['vache'] });
  // Cy has not been heard from for 15 seconds, and so holds nobody up.
  await see(host, '1 result is outstanding');
  await answerFor(arcade, cy, { race: 1, wrong: ['vache', 'chat'] });
  await host.locator('.outstanding').waitFor({ state: 'hidden' });
  await host.getByRole('heading', { name: 'Ben wins!' }).waitFor();

  // The second week: homework, with a typo that Ben trips on and the teacher then corrects.
  arcade.advance(7 * DAY);
  const due = dayIn(3);
  await addActivity('Colours', 'rouge\tred\nvert\tgrean\nbleu\tblue\nnoir\tblack', due);
  const { deckId, deck, activity } = await room.read();
  assert.equal(new Date(activity.dueAt).toLocaleString('sv', { timeZone: TIME_ZONE }), `${due} 23:59:59`);
  await answerFor(arcade, ben, { activity: 2, wrong: ['vert'] });
  const corrected = deck.with(1, ['vert', 'green']);
  await host.request.put(`/api/decks/${deckId}`, { data: { deck: corrected }, failOnStatusCode: true });

  arcade.advance(DAY);
  const home = await openPage(t, arcade.url, { viewport: SCREENS.phone, reducedMotion: 'reduce' });
  await home.goto(slipLink);
  await home.getByRole('button', { name: /^Colours/ }).click();
  await button(home, 'Start').press('Enter');
  for (let asked = 0; asked < corrected.length; asked++) {
    const box = home.locator('recall-game').getByRole('textbox');
    await box.waitFor();
    const prompt = await home.locator('[part~=prompt]').textContent();
    await box.fill(corrected.find(([question]) => prompt.includes(question))[1]);
    arcade.advance(60_000);
    await box.press('Enter');
    await button(home, 'Next').press('Enter', { delay: 120 });
    await button(home, 'Next').waitFor({ state: 'hidden' });
  }
  await see(home, 'Your game is in.');

  // The third week: Cy catches up, and the next list is only begun.
  arcade.advance(6 * DAY);
  await answerFor(arcade, cy, { activity: 2, wrong: ['vert', 'noir'] });
  await addActivity('Numbers', 'un\tone\ndeux\ttwo', dayIn(3));
  await ben.round({ activity: 3 });
  arcade.advance(6 * DAY);

  await host.reload();
  await tab(host, 'Markbook').click();
  const markbook = host.getByRole('table', { name: 'Markbook' });
  await markbook.waitFor();
  const [headings, ...rows] = await cellsOf(markbook.getByRole('row'));
  assert.deepEqual(
    headings.map((heading) => heading.split(' ')[0]),
    ['Name', 'Numbers', 'Colours', 'Recall'],
  );
  assert.deepEqual(rows, [
    ['Ada', 'Not started', 'Done 100%', 'Done 75%'],
    ['Ben', 'Started', 'Done 75%', 'Done 100%'],
    ['Cy', 'Not started', 'Late 50%', 'Done 50%'],
    ['Di', 'Not started', 'Not started', 'Not started'],
    ['Done or late', '0 of 4', '3 of 4', '3 of 4'],
  ]);
  const sheet = await downloadCsv(host, 'Download the markbook (CSV)');
  assert.deepEqual(sheet.map(({ name }) => name).sort(), ['Ada', 'Ben', 'Cy', 'Di']);
  assert.ok(Object.values(sheet.find(({ name }) => name === 'Cy')).some((cell) => /^late$/i.test(cell)));

  const words = host.locator('unknown-words');
  await words.getByLabel('Activity').selectOption('Colours · Recall');
  await see(host, 'Not known by 2 of 3');
  const unknown = async () => (await words.getByRole('listitem').allTextContents()).map(tidy);
  assert.deepEqual(await unknown(), [
    'vert green Not known by 2 of 3: Ben, Cy',
    'noir black Not known by 1 of 3: Cy',
  ]);
  await words.getByLabel('Whose words').selectOption('Ben');
  assert.equal((await unknown()).length, 1);
  await expectAccessible(host);
  await host.setViewportSize(SCREENS.phone);
  assert.equal(await host.evaluate('document.documentElement.scrollWidth'), SCREENS.phone.width);

  await tab(host, 'Races').click();
  await host.locator('race-list table').waitFor();
  const places = await cellsOf(host.locator('race-list tbody tr'));
  assert.deepEqual(
    places.map((cells) => cells.slice(0, 2).join(' ')),
    ['1 Ben', '2 Ada', '3 Cy'],
  );
  await expectAccessible(host);
  assert.equal((await downloadCsv(host, 'Download the races (CSV)')).length, 3);

  await tab(host, 'Activities').click();
  await button(host, 'Show Recall on the screen').click();
  await host.locator('room-lobby').getByRole('rowheader', { name: 'Ben' }).waitFor();
});

test('a newcomer’s pasted list outlasts registering, and a pupil plays it over plain HTTP', async (t) => {
  const arcade = await startArcade(t);
  const url = arcade.url.replace('127.0.0.1', HOST_NAME);
  const page = await openPage(t, url);
  await page.goto('/');
  await link(page, 'Play a list with your class').click();
  await page.locator('[name=list]:focus').waitFor();
  await page.keyboard.insertText('1,lune,moon\n2,ciel,sky');
  await button(page, 'Make the room').click();
  await see(page, 'Answer the question below the list first.');
  await button(page, 'That is right').click();
  await see(page, '2 rows are ready to play.');
  await expectAccessible(page);
  await button(page, 'Make the room').click();
  await page.getByLabel('Nickname').fill('Teacher');
  await page.locator('[type=password]:visible').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.locator('recovery-code code').waitFor();
  const room = await sendForm(page, arcade);
  const { title, deck } = await room.read();
  assert.deepEqual([title, deck[0]], ['My class', ['lune', 'moon']]);
  await expectQrCode(page.locator('#qr'), `${url}/room/${room.code}`);

  const pupil = await openPage(t, url, { viewport: SCREENS.phone });
  await pupil.goto(`/room/${room.code}`);
  await join(pupil, 'Ada');
  await button(page, 'Start a race').click();
  await see(pupil, 'Get ready to race!');
  arcade.advance(5000);
  await card(pupil, 0).waitFor();

  await page.goto('/rooms/');
  assert.equal(await page.getByLabel('Title').inputValue(), '');
});
