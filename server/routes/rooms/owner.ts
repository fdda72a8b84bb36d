import { Readable } from 'node:stream';
import type { Router, RouterContext } from '@koa/router';
import { z } from 'zod';
import { isRoutine } from '../../http/errors.js';
import { body, read } from '../../http/input.js';
import { languageOf } from '../../http/languages.js';
import { currentPlayer, requirePlayer } from '../../http/session.js';
import { DECK_BYTES } from '../../limits.js';
import { toCsv } from '../../spreadsheet.js';
import type { Doors } from '../../use-cases/rooms/doors.js';
import { hostedGames, hosting, releaseGame, startAfresh } from '../../use-cases/rooms/hosting.js';
import { madeUpNames } from '../../use-cases/rooms/made-up-names.js';
import { removeMember, renameMember } from '../../use-cases/rooms/members.js';
import { mostMissed } from '../../use-cases/rooms/missed.js';
import { findRoomGame } from '../../use-cases/rooms/play.js';
import { dropRace, finishRace, startRace } from '../../use-cases/rooms/race.js';
import { resultsOf } from '../../use-cases/rooms/results.js';
import { changeRoom, makeRoom, ownRooms, removeRoom } from '../../use-cases/rooms/rooms.js';
import { standings } from '../../use-cases/rooms/standings.js';
import { asStoredGame } from '../../use-cases/scores.js';
import type { Services } from '../../use-cases/services.js';
import { makersOnly, uploadMeter } from '../decks.js';
import { callerOf, idOf, ROOM } from './caller.js';

const HOST = `${ROOM}/host`;

const newRoom = z.strictObject({
  title: z.string().default(''),
  game: z.string(),
  options: z.unknown().optional(),
  deck: z.unknown().optional(),
  generatesNames: z.boolean().optional(),
});

const settings = z
  .strictObject({
    title: z.string(),
    isLocked: z.boolean(),
    generatesNames: z.boolean(),
    isClosed: z.boolean(),
  })
  .partial();

const renaming = z.strictObject({ name: z.string().optional() });
const page = z.object({ after: z.coerce.number().int().optional() });

type Room = Awaited<ReturnType<Doors['ownRoom']>>;

/** On the session. */
export function ownerRoutes(router: Router, services: Services, doors: Doors): void {
  /** Answers with what `act` gives, or with 204. */
  const asOwner =
    (act: (services: Services, room: Room, ctx: RouterContext) => Promise<unknown>) =>
    async (ctx: RouterContext): Promise<void> => {
      ctx.body = (await act(services, await doors.ownRoom(callerOf(ctx), requirePlayer(ctx)), ctx)) ?? null;
    };

  router.post(
    '/api/rooms',
    makersOnly(services),
    body('json', DECK_BYTES, uploadMeter(services)),
    async (ctx) => {
      ctx.body = await makeRoom(services, requirePlayer(ctx), read(newRoom, ctx.request.body));
    },
  );

  router.get('/api/rooms', async (ctx) => {
    ctx.body = await ownRooms(services, currentPlayer(ctx));
  });

  router.patch(ROOM, body('json'), async (ctx) => {
    const player = requirePlayer(ctx);
    const room = await doors.room(callerOf(ctx), player);
    ctx.body = await changeRoom(services, room, player, read(settings, ctx.request.body));
  });

  router.delete(ROOM, asOwner(removeRoom));
  router.get(HOST, isRoutine, asOwner(hosting));
  router.get(`${HOST}/missed`, asOwner(mostMissed));

  router.patch(
    `${HOST}/members/:id`,
    body('json'),
    asOwner((_, room, ctx) => {
      const { name } = read(renaming, ctx.request.body);
      const names = name === undefined ? madeUpNames(languageOf(ctx)?.['made-up']?.names) : [name];
      return renameMember(services, room, idOf(ctx), names);
    }),
  );
  router.delete(
    `${HOST}/members/:id`,
    asOwner((_, room, ctx) => removeMember(services, room, idOf(ctx))),
  );

  router.get(
    `${HOST}/games`,
    asOwner((_, room, ctx) => hostedGames(services, room, read(page, ctx.query).after)),
  );
  router.get(
    `${HOST}/games/:id`,
    asOwner((_, room, ctx) => findRoomGame(services, room, idOf(ctx)).then(asStoredGame)),
  );
  router.post(
    `${HOST}/games/:id/release`,
    asOwner((_, room, ctx) => releaseGame(services, room, idOf(ctx))),
  );
  router.delete(`${HOST}/games`, asOwner(startAfresh));

  router.get(`${HOST}/race`, isRoutine, asOwner(standings));
  router.post(`${HOST}/race`, asOwner(startRace));
  router.post(`${HOST}/race/finish`, asOwner(finishRace));
  router.delete(`${HOST}/race`, asOwner(dropRace));

  router.get(
    `${ROOM}/results.csv`,
    asOwner(async (_, room, ctx) => {
      const { columns, rows } = await resultsOf(services, room);
      ctx.attachment(`room-${room.code}.csv`);
      return Readable.from(rows).pipe(toCsv(columns));
    }),
  );
}
