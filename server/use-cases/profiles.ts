import { randomBytes } from 'node:crypto';
import { boardIds } from '../../components/rules/catalogue.js';
import { DEFAULT_FACE, faceCode, readFace } from '../../components/rules/faces/face.js';
import { checkNickname } from '../../components/rules/nickname.js';
import { DAY, INVITE_DAYS, MINUTE } from '../limits.js';
import type { GameSettings, Me, Presence } from '../../components/protocol/arcade.js';
import { Refusal } from '../refusal.js';
import type { Account, Player, ProfileFields } from '../store/players.js';
import type { Store } from '../store/store.js';
import { readName, reviewNewName } from './names.js';
import { hashNewPassword } from './passwords.js';
import type { Services } from './services.js';

export interface Registration {
  readonly username?: string;
  readonly avatar?: string;
  readonly password?: string;
  readonly invite?: string;
}

/** What pages and browsers know a player by. The number alone could come round again after a restore. */
export const lastingId = ({ id, createdAt }: Player): string => `${id}-${createdAt.toString(36)}`;

export const notRegistered = (): Refusal => new Refusal('not-registered');

export async function accountOf(store: Store, { id }: Player): Promise<Account> {
  const account = await store.players.find({ id });
  if (!account) throw notRegistered();
  return account;
}

export async function findByName(store: Store, typed: string): Promise<Account | undefined> {
  const nickname = checkNickname(typed);
  return nickname.ok ? store.players.find({ name_key: nickname.key }) : undefined;
}

/** Those with a password who answer to a nickname: its holder, and then any whom a moderator took it from. */
export async function accountsNamed(store: Store, typed: string): Promise<Account[]> {
  const nickname = checkNickname(typed);
  if (!nickname.ok) return [];
  const holder = await store.players.find({ name_key: nickname.key });
  const formerIds = (await store.formerNames.holders(nickname.key)).filter((id) => id !== holder?.id);
  const former = await Promise.all(formerIds.map((id) => store.players.find({ id })));
  return [holder, ...former].filter((account): account is Account => Boolean(account?.passwordHash));
}

/** With none, the default. */
export function readAvatar(code?: string): string {
  if (!code) return faceCode(DEFAULT_FACE);
  if (readFace(code)) return code;
  throw new Refusal('invalid-avatar');
}

async function claimName(
  { store, now }: Services,
  key: string | undefined,
  claim: () => Promise<Player | undefined>,
): Promise<Player> {
  let player = await claim();
  // A crash between making a player and making their session would otherwise take the name for good.
  if (!player && key && (await store.players.removeAbandoned(key, now() - MINUTE))) player = await claim();
  if (!player) throw new Refusal('name-taken');
  return player;
}

export async function register(services: Services, form: Registration): Promise<Player> {
  const { store, registration, now } = services;
  const invite = registration === 'closed' ? (form.invite ?? '') : undefined;
  if (invite === '') throw new Refusal('registration-closed');
  const fields = {
    ...readName(form.username ?? ''),
    avatar: readAvatar(form.avatar),
    passwordHash: form.password ? await hashNewPassword(form.password) : undefined,
  };
  const player = await claimName(services, fields.key, async () => {
    const made = await (invite
      ? store.players.createInvited(fields, invite, now())
      : store.players.create(fields, now()));
    if (made === 'no-invite') throw new Refusal('registration-closed', { cause: 'invite' });
    return made;
  });
  await reviewNewName(store, player, fields.key);
  return player;
}

/** Gives what lets one person register while registration is closed. */
export async function invite({ store, now }: Pick<Services, 'store' | 'now'>): Promise<string> {
  const token = randomBytes(16).toString('base64url');
  await store.invites.add(token, now() + INVITE_DAYS * DAY);
  return token;
}

/** Changes only what the form has, so that a page left open cannot bring back an old nickname. */
export async function editProfile(services: Services, form: Registration, player: Player): Promise<Player> {
  const { store } = services;
  const changes: Partial<ProfileFields> = {
    ...(form.username !== undefined && readName(form.username)),
    ...(form.avatar && { avatar: readAvatar(form.avatar) }),
  };
  if (form.password && (await accountOf(store, player)).passwordHash) {
    throw new Refusal('invalid-password', { cause: 'has-one' });
  }
  const passwordHash = form.password ? await hashNewPassword(form.password, player) : undefined;
  if (!passwordHash && !Object.keys(changes).length) return player;
  const edited = await claimName(services, changes.key, () =>
    store.players.update(player.id, { ...changes, passwordHash }),
  );
  if (changes.key && edited.name !== player.name) {
    await store.formerNames.markTold(player.id);
    await reviewNewName(store, edited, changes.key);
  }
  return edited;
}

async function settingsOf(store: Store, { id }: Player): Promise<Me['settings']> {
  const saved = await store.players.settings(id);
  return Object.fromEntries(saved.map(({ game, settings }) => [game, JSON.parse(settings) as GameSettings]));
}

export async function describePlayer({ store }: Services, player: Player): Promise<Me> {
  const { name, avatar, passwordHash, recoveryHash, isModerator } = await accountOf(store, player);
  return {
    name,
    avatar,
    hasPassword: passwordHash !== null,
    ...(passwordHash && { hasRecoveryCode: recoveryHash !== null }),
    ...(isModerator && { isModerator: true }),
    settings: await settingsOf(store, player),
  };
}

/** What a page catches up with as it loads. */
export async function describeSession(
  { store, catalogue }: Services,
  player: Player,
): Promise<Omit<Presence, 'player'>> {
  return {
    settings: await settingsOf(store, player),
    bests: await store.boards.bestsOf(player.id, catalogue.games.flatMap(boardIds)),
    renamedFrom: await store.formerNames.untold(player.id),
  };
}

export const dismissRenameNotice = ({ store }: Services, player: Player): Promise<void> =>
  store.formerNames.markTold(player.id);

/** Gives the game's settings as they then stand. */
export async function changeSettings(
  { store, catalogue }: Services,
  player: Player,
  game: string,
  change: (before: GameSettings) => GameSettings,
): Promise<GameSettings> {
  if (!catalogue.findGame(game)) throw new Refusal('unknown-game');
  const json = await store.players.changeSettings(player.id, game, (before) =>
    JSON.stringify(change(JSON.parse(before) as GameSettings)),
  );
  return JSON.parse(json) as GameSettings;
}

export function removePlayer({ store }: Pick<Services, 'store'>, player: Player): Promise<void> {
  return store.players.remove(player.id);
}
