import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Calendar } from '../../server/calendar.js';
import { DAY, HOUR, SECOND } from '../../server/limits.js';
import { clearExpired } from '../../server/use-cases/housekeeping.js';
import { engines, startArcade } from '../support/arcade.js';

const PERIODS = ['all', 'day', 'previous-day', 'week', 'previous-week'];

/** Who is on each period's board, in order. */
async function names(arcade) {
  const boards = await Promise.all(PERIODS.map((period) => arcade.guest().board(`period=${period}`)));
  return boards.map(({ rows }) => rows.map(({ name }) => name).join(' '));
}

test('a day is as long as the clocks make it', () => {
  for (const [zone, at, hours, startsAt] of [
    ['UTC', '2027-03-28T12:00Z', 24, '2027-03-28T00:00Z'],
    ['Europe/London', '2027-03-28T12:00Z', 23, '2027-03-28T00:00Z'],
    ['Europe/London', '2027-10-31T12:00Z', 25, '2027-10-30T23:00Z'],
    // The clocks skip midnight itself.
    ['America/Havana', '2027-03-14T12:00Z', 23, '2027-03-14T05:00Z'],
    ['Pacific/Kiritimati', '2027-01-01T12:00Z', 24, '2027-01-01T10:00Z'],
  ]) {
    const { day } = new Calendar(zone).at(Date.parse(at));
    assert.deepEqual([day.startsAt, (day.endsAt - day.startsAt) / HOUR], [Date.parse(startsAt), hours], zone);
  }
});

for (const [engine, options] of engines()) {
  describe(`periods on ${engine}`, options, () => {
    test('boards turn with the day, the week and the clocks', async (t) => {
      // A Saturday's last second. The clocks go forward that night.
      const started = Date.parse('2027-03-27T23:59:59+01:00');
      const arcade = await startArcade(t, { engine, started, timeZone: 'Europe/Paris' });
      const [ada, max] = [await arcade.player('Ada'), await arcade.player('Max')];
      const ranks = async (player, levels) => {
        const { rank, rankToday } = (await player.playPairs({ levels })).data;
        return [rank, rankToday];
      };
      const endOf = async (period) => new Date((await ada.board(`period=${period}`)).endsAt).toISOString();

      assert.deepEqual(await ranks(ada, 3), [1, 1]);
      assert.deepEqual(await names(arcade), ['Ada', 'Ada', '', 'Ada', '']);
      assert.equal((await ada.board()).endsAt, undefined);

      arcade.advance(SECOND);
      assert.deepEqual(await ranks(max, 2), [2, 1]);
      assert.deepEqual(await ranks(ada, 1), [1, 2]);
      assert.deepEqual(await names(arcade), ['Ada Max', 'Max Ada', 'Ada', 'Ada Max', '']);
      assert.equal(await endOf('day'), '2027-03-28T22:00:00.000Z');
      assert.equal(await endOf('previous-day'), '2027-03-27T23:00:00.000Z');
      assert.equal(await endOf('week'), '2027-03-28T22:00:00.000Z');

      arcade.advance(23 * HOUR);
      assert.deepEqual(await names(arcade), ['Ada Max', '', 'Max Ada', '', 'Ada Max']);
      assert.equal((await max.board('period=previous-week')).me.rank, 2);

      arcade.advance(8 * DAY);
      assert.deepEqual(await names(arcade), ['Ada Max', '', '', '', '']);
      assert.equal(await arcade.store.boards.total('pairs@week-2027-03-22'), 2);
      await clearExpired(arcade.services);
      assert.deepEqual(await arcade.store.boards.page('pairs@week-2027-03-22', 5), []);
      assert.equal((await names(arcade))[0], 'Ada Max');
    });

    test('a new time zone moves recent games to its own days', async (t) => {
      const started = Date.parse('2027-01-06T20:00Z');
      const arcade = await startArcade(t, { engine, started });
      await (await arcade.player('Ada')).playPairs();
      const later = { location: arcade.location, started: started + 6 * HOUR };
      assert.deepEqual(await names(await startArcade(t, later)), ['Ada', '', 'Ada', 'Ada', '']);
      const tokyo = await startArcade(t, { ...later, timeZone: 'Asia/Tokyo' });
      assert.deepEqual(await names(tokyo), ['Ada', 'Ada', '', 'Ada', '']);
    });
  });
}

test('a level has no dated boards, and a period must be known', async (t) => {
  const guest = (await startArcade(t)).guest();
  assert.equal((await guest.get('/api/leaderboard?board=pairs-level-1&period=day')).code, 'unknown-board');
  assert.equal((await guest.get('/api/leaderboard?period=year')).code, 'malformed-request');
});
