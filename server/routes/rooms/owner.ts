import { Readable } from 'node:stream';
import type { Router, RouterContext } from '@koa/router';
import { z } from 'zod';
import type { Allowances } from '../../http/allowances.js';
import { isRoutine } from '../../http/errors.js';
import { isLight } from '../../http/fairness.js';
import { body, jsonIfAny, read } from '../../http/input.js';
import { languageOf } from '../../http/languages.js';
import { addressOf } from '../../http/network.js';
import { playersOnly } from '../../http/players-only.js';
import { currentPlayer, requirePlayer } from '../../http/session.js';
import { DECK_BYTES, LARGE_BODY_BYTES, ROOM_LIMITS } from '../../limits.js';
import { toCsv } from '../../spreadsheet.js';
import type { RoomAccess } from '../../use-cases/rooms/access.js';
import { hostedGames, hosting, releaseGame, startAfresh } from '../../use-cases/rooms/hosting.js';
import { madeUpNames } from '../../use-cases/rooms/made-up-names.js';
import { removeMember, removeMembers, renameMember } from '../../use-cases/rooms/members.js';
import { mostMissed } from '../../use-cases/rooms/missed.js';
import { watchHostedGame } from '../../use-cases/rooms/play.js';
import { dropRace, finishRace, startRace } from '../../use-cases/rooms/race.js';
import { resultsOf } from '../../use-cases/rooms/results.js';
import { changeRoom, makeRoom, ownRooms, removeRoom } from '../../use-cases/rooms/rooms.js';
import { standings } from '../../use-cases/rooms/standings.js';
import type { Services } from '../../use-cases/services.js';
import { makersOnly } from '../decks.js';
import { callerOf, idOf, ROOM } from './caller.js';

const HOST = `${ROOM}/host`;

const newRoom = z.strictObject({
  title: z.string().default(''),
  game: z.string(),
  options: z.unknown().optional(),
  deck: z.unknown().optional(),
  generatesNames: z.boolean().optional(),
  brand: z.string().nullish(),
});

const LINK_LENGTH = 500;

/** Players are sent there, so it can only be a web page, with no user name to pass for its host. */
const link = z
  .url({ protocol: /^https?$/, normalize: true, abort: true, error: 'Expected an http or https address' })
  .max(LINK_LENGTH)
  .regex(/^https?:\/\/[^/@]+\//, 'Expected an address with no user name or password');

const settings = z
  .strictObject({
    title: z.string(),
    link: z.literal('').or(link),
    isLocked: z.boolean(),
    generatesNames: z.boolean(),
    isClosed: z.boolean(),
    brand: z.string().nullable(),
  })
  .partial();

const renaming = z.strictObject({ name: z.string().optional() });
const removal = z.strictObject({ ids: z.array(z.int()).min(1).max(ROOM_LIMITS.members).optional() });
const page = z.object({ after: z.coerce.number().int().optional() });

type Room = Awaited<ReturnType<RoomAccess['ownRoom']>>;

/** On the session. */
export function ownerRoutes(
  router: Router,
  services: Services,
  access: RoomAccess,
  { uploads }: Allowances,
): void {
  /** Answers with what `act` gives, or with 204. */
  const asOwner =
    (act: (services: Services, room: Room, ctx: RouterContext) => Promise<unknown>) =>
    async (ctx: RouterContext): Promise<void> => {
      ctx.body = (await act(services, await access.ownRoom(callerOf(ctx), requirePlayer(ctx)), ctx)) ?? null;
    };

  router.post('/api/rooms', makersOnly(services), body('json', DECK_BYTES, uploads), async (ctx) => {
    const room = await makeRoom(services, requirePlayer(ctx), read(newRoom, ctx.request.body));
    access.noteKnown(addressOf(ctx), room.code);
    ctx.body = room;
  });

  router.get('/api/rooms', async (ctx) => {
    ctx.body = await ownRooms(services, currentPlayer(ctx));
  });

  router.patch(ROOM, body('json'), async (ctx) => {
    const player = requirePlayer(ctx);
    const room = await access.room(callerOf(ctx), player);
    ctx.body = await changeRoom(services, room, player, read(settings, ctx.request.body));
  });

  router.delete(ROOM, asOwner(removeRoom));
  router.get(HOST, isRoutine, isLight, asOwner(hosting));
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
    `${HOST}/members`,
    playersOnly,
    jsonIfAny(LARGE_BODY_BYTES),
    asOwner((_, room, ctx) => removeMembers(services, room, read(removal, ctx.request.body ?? {}).ids)),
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
    asOwner((_, room, ctx) => watchHostedGame(services, room, idOf(ctx))),
  );
  router.post(
    `${HOST}/games/:id/release`,
    asOwner((_, room, ctx) => releaseGame(services, room, idOf(ctx))),
  );
  router.delete(`${HOST}/games`, asOwner(startAfresh));

  router.get(`${HOST}/race`, isRoutine, isLight, asOwner(standings));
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
