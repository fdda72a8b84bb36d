import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { startArcade } from '../support/arcade.js';
import { accountAt, InRoom, makeRoom } from '../support/rooms.js';

const TITLE = 'Bees & <b>"wasps"</b>';
const DECK = ['bee', 'wasp', 'ant'];

const unescape = (html) => html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const tagOf = ({ text }, name) => unescape(RegExp(`property="og:${name}" content="([^"]*)"`).exec(text)[1]);
const mayBeFramed = ({ headers }) => !headers.get('content-security-policy').includes('frame-ancestors');
const askedFor = (destination) => ({ headers: { 'sec-fetch-dest': destination } });

async function start(t, settings?) {
  const arcade = await startArcade(t, settings);
  const account = await accountAt(arcade.url);
  const owner = await makeRoom(account, { title: TITLE, game: 'match-up', deck: DECK });
  const deck = (await account.post('/api/decks', { json: { title: 'Insects', deck: DECK } })).data;
  const oEmbed = (path, more = '') =>
    arcade.guest().get(`/oembed?url=${encodeURIComponent(new URL(path, arcade.url).href)}${more}`);
  return { arcade, account, owner, room: `/room/${owner.code}`, deckId: deck.id, oEmbed };
}

test('an embed is the same for everyone, sets no cookie, and may be framed', async (t) => {
  const { arcade, account, room, deckId } = await start(t);
  for (const path of ['/embed/simon/', `/ja/embed/pairs/?deck=${deckId}`, `/embed${room}`]) {
    const [guest, player] = [await arcade.guest().get(path), await account.get(path)];
    assert.equal(player.text, guest.text);
    assert.deepEqual([guest.status, guest.cookies, player.cookies, mayBeFramed(player)], [200, [], [], true]);
    assert.ok(guest.headers.get('content-security-policy').includes(`script-src 'self' ${arcade.url}`));
    assert.equal(guest.headers.get('x-robots-tag'), 'noindex');
    assert.doesNotMatch(guest.text, /<pairs-navbar|@@/);
  }
  assert.equal((await account.get('/embed/nothing/')).status, 404);
});

test('a frame is sent from a room’s or a deck’s link to its embed, and no page of a session may be framed', async (t) => {
  const { arcade, account, room, deckId } = await start(t);
  for (const [path, embed] of [
    [`/fr${room}`, `/fr/embed${room}`],
    [`/decks/play/?deck=${deckId}&game=match-up`, `/embed/match-up/?deck=${deckId}`],
    ['/decks/play/?game=../x', '/embed/pairs/'],
  ]) {
    const [frame, page] = [
      await account.get(path, askedFor('iframe')),
      await arcade.guest().get(path, askedFor('document')),
    ];
    assert.deepEqual([frame.headers.get('location'), frame.cookies], [embed, []]);
    for (const { headers } of [frame, page]) assert.match(headers.get('vary'), /Sec-Fetch-Dest/);
    assert.deepEqual([page, await account.get(path), await arcade.guest().get(path)].map(mayBeFramed), [
      false,
      false,
      true,
    ]);
  }
  for (const path of ['/', '/pairs.php', '/profile/', '/decks/', '/rooms/', `${room}/host`])
    for (const client of [account, arcade.guest()])
      assert.ok(!mayBeFramed(await client.get(path, askedFor('iframe'))), path);
});

test('a pasted link shows its own title and game, by Open Graph and by oEmbed', async (t) => {
  const { arcade, room, deckId, oEmbed } = await start(t);
  const guest = arcade.guest();
  for (const [path, embed, title, description] of [
    ['/games/simon/', '/embed/simon/', 'Simon', /\w/],
    ['/embed/pairs/?counters=time', '/embed/pairs/?counters=time', 'Pairs', /\w/],
    [room, `/embed${room}`, TITLE, /^Play Match-up$/],
    [`/embed${room}`, `/embed${room}`, TITLE, /^Play Match-up$/],
    [`/de/decks/play/?deck=${deckId}`, `/de/embed/pairs/?deck=${deckId}`, 'Insects', /Pairs spielen/],
  ]) {
    const page = await guest.get(path);
    assert.equal(tagOf(page, 'title'), title);
    assert.match(tagOf(page, 'description'), description);
    assert.equal((await fetch(tagOf(page, 'image'))).headers.get('content-type'), 'image/png');
    const found = await (await fetch(unescape(/json\+oembed" href="([^"]+)/.exec(page.text)[1]))).json();
    const [, src, name] = /^<iframe src="([^"<]+)" title="([^"<]+)"[^<]+<\/iframe>$/.exec(found.html);
    assert.deepEqual(
      [found.type, found.title, unescape(name), unescape(src)],
      ['rich', title, title, arcade.url + embed],
    );
  }
  const hash = `#1.${deflateSync(JSON.stringify({ title: 'Carried', deck: DECK })).toString('base64url')}`;
  const { data } = await oEmbed(`/decks/play/${hash}`, '&maxwidth=400');
  assert.deepEqual(
    [data.title, data.width, data.html.includes(`/embed/pairs/${hash}"`)],
    ['Carried', 400, true],
  );
});

test('oEmbed refuses what it cannot show', async (t) => {
  const { arcade, oEmbed } = await start(t);
  for (const path of [
    '/profile/',
    '/room/ABCD2345',
    '/decks/play/',
    '/decks/play/#1.damaged',
    '/decks/play/?deck=x',
    'https://other.example/pairs.php',
  ])
    assert.equal((await oEmbed(path)).status, 404, path);
  assert.equal((await oEmbed('/pairs.php', '&format=xml')).status, 501);
  assert.equal((await arcade.guest().get('/oembed?url=nothing')).code, 'malformed-request');
});

test('a link tells nothing of a room’s members, nor the title of one that a moderator closed, and is not logged', async (t) => {
  const { arcade, owner, room, oEmbed } = await start(t);
  await owner.join('Secretive');
  await owner.request('PATCH', '', { isLocked: true });
  const told = async () =>
    [await arcade.guest().get(room), await arcade.guest().get(`/embed${room}`), await oEmbed(room)].map(
      ({ text }) => [text.includes('Bees'), text.includes('Secretive')],
    );
  assert.deepEqual(await told(), Array(3).fill([true, false]));
  const moderator = await arcade.player('Mod');
  await arcade.store.players.setModerator((await arcade.store.players.find({ name: 'Mod' })).id, 1);
  await new InRoom(moderator, owner.code).request('PATCH', '', { isClosed: true });
  assert.deepEqual(await told(), Array(3).fill([false, false]));
  assert.equal((await oEmbed(room)).headers.get('x-robots-tag'), 'noindex');
  assert.ok(!JSON.stringify(arcade.logs).includes(owner.code));
});

test('wrong codes count through pages and oEmbed, and then a right one tells nothing', async (t) => {
  const limits = { wrongCodesByAddress: { count: 3, windowMs: 60_000 } };
  const { arcade, room, oEmbed } = await start(t, { limits, trustProxy: 1 });
  const from = (path) => arcade.guest().get(path, { headers: { 'x-forwarded-for': '192.0.2.1' } });
  const asOEmbed = (path) => `/oembed?url=${arcade.url}${path}`;
  for (const path of ['/room/BCDF2345', '/embed/room/BCDF2346', asOEmbed('/room/BCDF2347')]) await from(path);
  assert.equal((await from(asOEmbed(room))).status, 429);
  for (const path of [room, `/embed${room}`])
    assert.doesNotMatch((await from(path)).text, /Bees|Play Match-up/);
  assert.equal((await oEmbed(room)).data.title, TITLE);
});

test('a room’s page is served while the store is down', async (t) => {
  const { arcade, room } = await start(t);
  await arcade.store.close();
  assert.equal((await arcade.guest().get(`/embed${room}`)).status, 200);
});
