// A room's downloads, each as rows under a row of headings.
import { Temporal } from 'temporal-polyfill';
import { formatMessage } from '../../../components/elements/core/message.js';
import type { Activity } from '../../../components/protocol/activities.js';
import { facesOf } from '../../../components/rules/deck.js';
import { ROOM_LIMITS } from '../../limits.js';
import { boardKey } from '../../store/entries.js';
import { scopeOf } from '../../store/rooms/contents.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import type { Services } from '../services.js';
import { describeActivity, findActivity } from './activities.js';
import { markbookOf, readAttainments } from './markbook.js';
import type { SHEET_ENGLISH } from './sheet-phrases.js';
import { everyRace, racersOf } from './standings.js';
import { unknownWords } from './words.js';

type Row = (string | number | null | undefined)[];

export interface SheetRequest {
  readonly words: typeof SHEET_ENGLISH;
  readonly timeZone: string;
  readonly activity?: number;
}

export type Sheet = (services: Services, room: RoomRecord, request: SheetRequest) => Promise<Row[]>;

const unitOf = ({ board }: Activity): 'points' | 'milliseconds' => board?.unit ?? 'points';

/** Those that would read the same are told apart by their numbers. */
function titlesOf(activities: readonly Activity[]): Map<number, string> {
  const titles = activities.map(({ title, gameTitle }) => title || gameTitle);
  const isShared = (title: string): boolean => titles.indexOf(title) !== titles.lastIndexOf(title);
  return new Map(
    activities.map(({ id }, index) => {
      const title = titles[index] as string;
      return [id, isShared(title) ? `${title} (${id})` : title];
    }),
  );
}

/** As every spreadsheet reads it, whatever its language. */
const dateOf = (time: number, timeZone: string): string =>
  Temporal.Instant.fromEpochMilliseconds(time)
    .toZonedDateTimeISO(timeZone)
    .toPlainDateTime()
    .toString({ smallestUnit: 'minute' })
    .replace('T', ' ');

/** A row a member. An activity has a column for marks once anybody has one, or if it has no score. */
const markbook: Sheet = async (services, room, { words }) => {
  const { activities, members } = await markbookOf(services, room);
  const titles = titlesOf(activities);
  const columns = activities.flatMap((activity, index): Row[] => {
    const cells = members.flatMap((member) => member.cells[index] ?? []);
    const headed = (heading: string, values: Row): Row => [
      formatMessage(words['of-activity'], { activity: titles.get(activity.id) ?? '', heading }, 'en'),
      ...values,
    ];
    const marks = cells.map(({ mark }) => (mark === null ? null : Math.round(mark * 100)));
    const hasMarks = !activity.hasScore || marks.some((mark) => mark !== null);
    return [
      headed(
        words.status,
        cells.map(({ status }) => words[status]),
      ),
      ...(hasMarks ? [headed(words.mark, marks)] : []),
      ...(activity.hasScore
        ? [
            headed(
              words[unitOf(activity)],
              cells.map(({ score }) => score),
            ),
          ]
        : []),
    ];
  });
  return [words.name, ...members.map(({ name }) => name)].map((name, row) => [
    name,
    ...columns.map((column) => column[row]),
  ]);
};

/** One activity with its latest race. Those on its board come in that order, and then the rest in order of joining. */
const results: Sheet = async (services, room, { words, activity: id }) => {
  const { store } = services;
  const activity = await findActivity(services, room, id);
  const [members, entries, [race], attained] = await Promise.all([
    store.members.list(room.code),
    store.boards.page(boardKey(activity.board, undefined, scopeOf(activity)), ROOM_LIMITS.members),
    store.races.list(room.code, { activity: activity.id, limit: 1 }),
    readAttainments(services, room, [activity]),
  ]);
  const racers = race ? await racersOf(services, race) : [];
  const ranks = new Map(entries.map(({ playerId, rank }) => [playerId, rank]));
  const raced = new Map(racers.filter(({ place }) => place).map((racer) => [racer.id, racer]));
  const rankOf = (member: { readonly id: number }): number => ranks.get(member.id) ?? entries.length + 1;
  const unit = unitOf(describeActivity(services, activity));
  return [
    [words.rank, words.name, words[unit], words.games, words['race-place'], words[`race-${unit}`]],
    ...members
      .toSorted((one, other) => rankOf(one) - rankOf(other))
      .map((member) => {
        const [{ score, finished }, racer] = [attained(member.id, activity), raced.get(member.id)];
        return [ranks.get(member.id), member.name, score, finished, racer?.place, racer?.score];
      }),
  ];
};

/** A row for each racer of each race, the latest race first. Only a verified score is given. */
const races: Sheet = async (services, room, { words, timeZone, activity }) => {
  const activities = (await services.store.activities.of(room.code)).map((each) =>
    describeActivity(services, each),
  );
  const titles = titlesOf(activities);
  const timed = new Set(activities.filter((each) => unitOf(each) === 'milliseconds').map(({ id }) => id));
  const rows: Row[] = [
    [words.race, words.date, words.activity, words.place, words.name, words.points, words.milliseconds],
  ];
  for await (const race of everyRace(services, room, activity)) {
    const ofRace = [race.number, dateOf(race.startsAt, timeZone), titles.get(race.activity)];
    for (const { place, name, score } of race.racers) {
      const result = place && score;
      rows.push([...ofRace, place, name, ...(timed.has(race.activity) ? [null, result] : [result, null])]);
    }
  }
  return rows;
};

const unknown: Sheet = async (services, room, { words, activity }) => {
  const [found, members] = await Promise.all([
    unknownWords(services, room, activity),
    services.store.members.list(room.code),
  ]);
  const names = new Map(members.map(({ id, name }) => [id, name]));
  return [
    [words.word, words.asked, words.unknown, words.names],
    ...found.words.map(({ word, asked, members: ids }) => [
      facesOf(word)
        .map(({ text, description }) => text ?? description)
        .join(' – '),
      asked,
      ids.length,
      // A name may have a comma, as a register's do, but no semicolon.
      ids.map((id) => names.get(id)).join('; '),
    ]),
  ];
};

/** By the names of their files. */
export const SHEETS = { markbook, results, races, words: unknown };
