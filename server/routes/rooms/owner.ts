import { Readable } from 'node:stream';
import type { Router, RouterContext } from '@koa/router';
import type { z } from 'zod';
import type { Allowances } from '../../http/allowances.js';
import { isRoutine } from '../../http/errors.js';
import { isLight } from '../../http/fairness.js';
import { body, jsonIfAny, read } from '../../http/input.js';
import { languageOf, type Languages, languageTagged } from '../../http/languages.js';
import { addressOf } from '../../http/network.js';
import { playersOnly } from '../../http/players-only.js';
import { currentPlayer, requirePlayer } from '../../http/session.js';
import { DECK_BYTES, LARGE_BODY_BYTES, ROSTER_BYTES } from '../../limits.js';
import { toCsv } from '../../spreadsheet.js';
import type { RoomAccess } from '../../use-cases/rooms/access.js';
import {
  addActivity,
  changeActivity,
  removeActivity,
  startAfresh,
} from '../../use-cases/rooms/activities.js';
import { hostedGames, hostedMembers, hosting, releaseGame } from '../../use-cases/rooms/hosting.js';
import { madeUpNames } from '../../use-cases/rooms/made-up-names.js';
import { markbookOf } from '../../use-cases/rooms/markbook.js';
import {
  addRoster,
  makeUpNames,
  removeMember,
  removeMembers,
  renameMember,
  replacePass,
} from '../../use-cases/rooms/members.js';
import { dropRace, finishRace, startRace } from '../../use-cases/rooms/race.js';
import {
  changeRoom,
  endYear,
  keepRoom,
  makeRoom,
  ownRooms,
  removeRoom,
} from '../../use-cases/rooms/rooms.js';
import { SHEET_ENGLISH } from '../../use-cases/rooms/sheet-phrases.js';
import { SHEETS } from '../../use-cases/rooms/sheets.js';
import { pastRaces, standings } from '../../use-cases/rooms/standings.js';
import { watchHostedGame } from '../../use-cases/rooms/watch.js';
import { mostMissed, unknownWords } from '../../use-cases/rooms/words.js';
import type { Services } from '../../use-cases/services.js';
import { makersOnly } from '../decks.js';
import { activityOf, callerOf, idOf, ROOM } from './caller.js';
import * as requests from './owner-requests.js';

const HOST = `${ROOM}/host`;

type Room = Awaited<ReturnType<RoomAccess['ownRoom']>>;

interface Dependencies {
  readonly access: RoomAccess;
  readonly allowances: Allowances;
  readonly languages: Languages;
  /** The address to hand out in place of the one that a request came to, if there is a better one. */
  readonly lanOriginFor: (ctx: RouterContext) => string | undefined;
}

const listQueryOf = (ctx: RouterContext): z.infer<typeof requests.listQuery> =>
  read(requests.listQuery, ctx.query);
const idsOf = (ctx: RouterContext): number[] | undefined =>
  read(requests.selection, ctx.request.body ?? {}).ids;
const madeUpFor = (ctx: RouterContext) => (): Iterable<string> =>
  madeUpNames(languageOf(ctx)?.['made-up']?.names);

/** On the session. */
export function ownerRoutes(
  router: Router,
  services: Services,
  { access, allowances: { uploads }, languages, lanOriginFor }: Dependencies,
): void {
  /** Answers with what `act` gives, or with 204. `detailOf` reads whatever else it takes from the request. */
  const asOwner =
    <Detail>(
      act: (services: Services, room: Room, detail: Detail) => Promise<unknown>,
      detailOf: (ctx: RouterContext) => Detail = (ctx) => ctx as Detail,
    ) =>
    async (ctx: RouterContext): Promise<void> => {
      const room = await access.ownRoom(callerOf(ctx), requirePlayer(ctx));
      ctx.body = (await act(services, room, detailOf(ctx))) ?? null;
    };

  router.post('/api/rooms', makersOnly(services), body('json', DECK_BYTES, uploads), async (ctx) => {
    const room = await makeRoom(services, requirePlayer(ctx), read(requests.newRoom, ctx.request.body));
    access.noteKnown(addressOf(ctx), room.code);
    ctx.body = room;
  });

  router.get('/api/rooms', async (ctx) => {
    ctx.body = await ownRooms(services, currentPlayer(ctx));
  });

  router.patch(ROOM, body('json'), async (ctx) => {
    const player = requirePlayer(ctx);
    const room = await access.room(callerOf(ctx), player);
    ctx.body = await changeRoom(services, room, player, read(requests.settings, ctx.request.body));
  });

  router.delete(ROOM, asOwner(removeRoom));
  router.post(`${HOST}/keep`, asOwner(keepRoom));
  router.post(`${HOST}/end-year`, asOwner(endYear));
  router.get(
    HOST,
    isRoutine,
    isLight,
    asOwner(async (_, room, ctx: RouterContext) => ({
      ...(await hosting(services, room, listQueryOf(ctx).members)),
      lanOrigin: lanOriginFor(ctx),
    })),
  );

  router.post(
    `${ROOM}/activities`,
    makersOnly(services),
    body('json', DECK_BYTES, uploads),
    asOwner((_, room, ctx: RouterContext) =>
      addActivity(services, room, requirePlayer(ctx), read(requests.newActivity, ctx.request.body)),
    ),
  );
  router.patch(
    `${ROOM}/activities/:id`,
    body('json'),
    asOwner((_, room, ctx: RouterContext) =>
      changeActivity(services, room, idOf(ctx), read(requests.activityChanges, ctx.request.body)),
    ),
  );
  router.delete(`${ROOM}/activities/:id`, asOwner(removeActivity, idOf));

  router.get(`${ROOM}/markbook`, asOwner(markbookOf));
  router.get(`${HOST}/words`, asOwner(unknownWords, activityOf));
  router.get(`${HOST}/missed`, asOwner(mostMissed, activityOf));

  router.get(`${HOST}/members`, asOwner(hostedMembers));
  router.post(
    `${HOST}/members`,
    playersOnly,
    body('json', ROSTER_BYTES),
    asOwner(addRoster, (ctx) => read(requests.roster, ctx.request.body).names),
  );
  router.delete(`${HOST}/members`, playersOnly, jsonIfAny(LARGE_BODY_BYTES), asOwner(removeMembers, idsOf));
  router.patch(
    `${HOST}/members/:id`,
    body('json'),
    asOwner((_, room, ctx: RouterContext) =>
      renameMember(services, room, idOf(ctx), read(requests.renaming, ctx.request.body).name, madeUpFor(ctx)),
    ),
  );
  router.delete(`${HOST}/members/:id`, asOwner(removeMember, idOf));
  router.post(`${HOST}/members/:id/pass`, asOwner(replacePass, idOf));
  router.post(
    `${HOST}/made-up-names`,
    playersOnly,
    jsonIfAny(LARGE_BODY_BYTES),
    asOwner((_, room, ctx: RouterContext) => makeUpNames(services, room, idsOf(ctx), madeUpFor(ctx))),
  );

  router.get(`${HOST}/games`, asOwner(hostedGames, listQueryOf));
  router.get(`${HOST}/games/:id`, asOwner(watchHostedGame, idOf));
  router.post(`${HOST}/games/:id/release`, asOwner(releaseGame, idOf));
  router.delete(`${HOST}/games`, jsonIfAny(), asOwner(startAfresh, activityOf));

  router.get(`${HOST}/races`, asOwner(pastRaces, listQueryOf));
  router.get(`${HOST}/race`, isRoutine, isLight, asOwner(standings, listQueryOf));
  router.post(`${HOST}/race`, jsonIfAny(), asOwner(startRace, activityOf));
  router.post(`${HOST}/race/finish`, jsonIfAny(), asOwner(finishRace, activityOf));
  router.delete(`${HOST}/race`, jsonIfAny(), asOwner(dropRace, activityOf));

  for (const [name, sheet] of Object.entries(SHEETS)) {
    router.get(
      `${ROOM}/${name}.csv`,
      asOwner(async (_, room, ctx: RouterContext) => {
        const { lang, timeZone = services.store.calendar.timeZone } = read(requests.sheetQuery, ctx.query);
        const language = lang === undefined ? languageOf(ctx) : languageTagged(languages, lang);
        const words = { ...SHEET_ENGLISH, ...language?.sheets };
        const rows = await sheet(services, room, { words, timeZone, activity: activityOf(ctx) });
        ctx.attachment(`${sheet === SHEETS.results ? 'room' : name}-${room.code}.csv`);
        return Readable.from(rows).pipe(toCsv(undefined, language?.code));
      }),
    );
  }
}
