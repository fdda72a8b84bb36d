// A room's game becomes its first activity, its races are kept, and its members get passes.
import { randomInt } from 'node:crypto';
import { type Kysely, type Migration, sql } from 'kysely';
import type { Deck } from '../../../components/rules/deck.js';
import { checkMemberName } from '../../../components/rules/member-name.js';
import { fitOptions } from '../../../components/rules/options.js';
import { findRules } from '../../../components/rules/registry.js';
import { isFreeFor, memberKey } from '../names.js';
import type { Engine } from '../schema.js';

const MOVED_COLUMNS =
  'game rules board has_deck deck_id options race_seed race_starts_at race_is_over race_shown_after';

function statements(engine: Engine): string[] {
  const isSqlite = engine === 'sqlite';
  const code = isSqlite ? 'text' : 'text collate "C"';
  const byKey = isSqlite ? 'without rowid' : '';
  const member = 'member_id bigint not null references players (id) on delete cascade';
  const [count, flag] = ['bigint not null default 0', 'smallint not null default 0'];
  const sumOfOwn = (figure: string): string =>
    `(select coalesce(sum(${figure}), 0) from room_games where member_id = members.player_id)`;
  return [
    `create table activities (
      room ${code} not null references rooms (code) on delete cascade, id bigint not null, title text not null,
      game ${code} not null, rules bigint not null, board ${code} not null, has_score smallint not null,
      has_deck smallint not null, deck_id ${code} references decks (id) on delete set null, first_revision bigint,
      due_at bigint, created_at bigint not null, wanted text not null, options text not null, primary key (room, id)
    )`,
    'create index activities_by_deck on activities (deck_id)',
    `insert into activities select code, 1, '', game, rules, board, 1, has_deck, deck_id,
      case when has_deck = 1 then 1 end, cast(null as bigint), created_at, options, options from rooms`,

    `create table room_games (
      game_id bigint primary key, ${member}, room ${code} not null, activity bigint not null, race bigint,
      deck_revision bigint, is_whole ${flag}, is_quit smallint not null, mark double precision, has_answers ${flag},
      bytes bigint not null, held_words text
    )`,
    'create index room_games_by_activity on room_games (room, activity, game_id)',
    'create index room_games_by_member on room_games (member_id)',
    // A race's round is "race <code> <number> <member>".
    `insert into room_games (game_id, member_id, room, activity, race, deck_revision, is_quit, bytes)
      select games.id, games.player_id, members.room, 1,
        case when round like 'race %' then cast(replace(substr(round, 15), ' ' || games.player_id, '') as bigint) end,
        first_revision, case when recording like '%"type":"end"}]}' then 1 else 0 end,
        octet_length(recording) + octet_length(details) + 500
      from members join games on games.player_id = members.player_id join activities on activities.room = members.room`,
    'update room_games set is_whole = 1 - is_quit',

    `create table attainments (
      ${member}, activity bigint not null, finished ${count}, quit ${count}, done_at bigint, mark double precision,
      primary key (member_id, activity)
    ) ${byKey}`,
    `insert into attainments (member_id, activity, finished, quit, done_at)
      select member_id, 1, sum(1 - is_quit), sum(is_quit), min(case when is_quit = 0 then played_at end)
      from room_games join games on games.id = game_id group by member_id`,
    `create table member_words (
      ${member}, deck_id ${code} not null, entry_id bigint not null, activity bigint not null, game_id bigint not null,
      is_known smallint not null, primary key (member_id, deck_id, entry_id)
    ) ${byKey}`,

    `create table races (
      room ${code} not null, number bigint not null, activity bigint not null, seed text not null, deck_revision bigint,
      starts_at bigint not null, active_at bigint not null, ended_by ${code}, is_put_away ${flag}, shown_after bigint,
      primary key (room, number), foreign key (room, activity) references activities (room, id) on delete cascade
    ) ${byKey}`,
    `insert into races select code, race, 1, race_seed, case when has_deck = 1 then 1 end, race_starts_at,
      coalesce((select max(seen_at) from racers where room = code and racers.race = rooms.race), race_starts_at),
      case when race_is_over = 1 then 'racers' end, 0, race_shown_after from rooms where race_seed is not null`,
    // Earlier races left only their games, which are enough for their places.
    `insert into races (room, number, activity, seed, deck_revision, starts_at, active_at, ended_by, is_put_away)
      select room, race, 1, '', min(deck_revision), min(played_at), max(played_at), 'racers', 1
      from room_games join games on games.id = game_id where race is not null group by room, race on conflict do nothing`,
    'create table racers_before as select * from racers',
    'drop table racers',
    `create table racers (
      room ${code} not null, race bigint not null, member_id bigint not null, round ${code} not null,
      share double precision, attempts bigint, score bigint, seen_at bigint not null, primary key (room, race, member_id)
    ) ${byKey}`,
    `insert into racers select room, race, member_id, round, share, attempts, score, seen_at from racers_before as earlier
      where exists (select 1 from races where races.room = earlier.room and number = race)`,
    `insert into racers (room, race, member_id, round, seen_at) select room, race, member_id, round, played_at
      from room_games join games on games.id = game_id where race is not null on conflict do nothing`,
    'drop table racers_before',

    'drop index rooms_by_deck',
    ...MOVED_COLUMNS.split(' ').map((column) => `alter table rooms drop column ${column}`),
    'alter table rooms rename column race to last_race',
    ...[`last_activity ${count}`, `revision ${count}`, `hides_leaderboard ${flag}`].map(
      (column) => `alter table rooms add column ${column}`,
    ),
    'update rooms set last_activity = 1',

    ...[
      ...[`pass ${code}`, `pass_token_hash ${code}`, `is_listed ${flag}`, `has_made_up_name ${flag}`],
      ...[`finished ${count}`, `quit ${count}`],
    ].map((column) => `alter table members add column ${column}`),
    `update members set finished = ${sumOfOwn('1 - is_quit')}, quit = ${sumOfOwn('is_quit')}`,
    'create unique index members_by_pass on members (room, pass)',
    'create unique index members_by_pass_token on members (pass_token_hash)',
    'drop index members_by_room',

    `alter table decks add column is_hidden ${flag}`,
  ];
}

const newPass = (): string =>
  Array.from({ length: 10 }, () => '0123456789ABCDEFGHJKMNPQRSTVWXYZ'[randomInt(32)]).join('');

/** Of two members whose names only now count as the same, both stay, and one keeps the key that they had. */
async function updateMembers(db: Kysely<unknown>): Promise<void> {
  const members = sql<{ id: number; room: string; name: string; name_key: string }>`
    select id, room, name, name_key from members join players on id = player_id`;
  for (const { id, room, name, name_key } of (await members.execute(db)).rows) {
    await sql`update members set pass = ${newPass()} where player_id = ${id}`.execute(db);
    const checked = checkMemberName(name);
    const key = checked.ok ? memberKey(room, checked.key) : name_key;
    if (key !== name_key)
      await sql`update players set name_key = ${key} where id = ${id} and ${isFreeFor(id, key)}`.execute(db);
  }
}

/**
 * Release 2 kept a room's options, and not what its owner had asked for. Where the deck alone decided them, they must follow
 * its corrections, or words that are added would not all be dealt.
 */
async function findDefaults(db: Kysely<unknown>): Promise<void> {
  const activities = sql<{ room: string; game: string; rules: number; options: string; deck_id: string }>`
    select room, game, rules, options, deck_id from activities where deck_id is not null`;
  for (const { room, game, rules: version, options, deck_id } of (await activities.execute(db)).rows) {
    const rules = findRules(game, version);
    const [stored] = (await sql<{ deck: string }>`select deck from decks where id = ${deck_id}`.execute(db))
      .rows;
    const defaults = rules && stored && fitOptions(rules, {}, JSON.parse(stored.deck) as Deck).options;
    if (JSON.stringify(defaults) === options)
      await sql`update activities set wanted = '{}' where room = ${room}`.execute(db);
  }
}

export function createActivities(engine: Engine): Migration {
  return {
    async up(db) {
      for (const statement of statements(engine)) await sql.raw(statement).execute(db);
      await updateMembers(db);
      await findDefaults(db);
    },
  };
}
