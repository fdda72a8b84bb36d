import { boardIds } from '../../components/rules/catalogue.js';
import { DEFAULT_FACE, faceCode, readFace } from '../../components/rules/faces/face.js';
import { checkNickname } from '../../components/rules/nickname.js';
import { MINUTE } from '../limits.js';
import type { GameSettings, Me, Presence } from '../../components/protocol/arcade.js';
import { Refusal } from '../refusal.js';
import type { Account, Player, ProfileFields } from '../store/players.js';
import type { Store } from '../store/store.js';
import { flagIfRude, readName } from './names.js';
import { hashNewPassword } from './passwords.js';
import type { Services } from './services.js';

export interface Registration {
  readonly username?: string;
  readonly avatar?: string;
  readonly password?: string;
}

/** What pages and browsers know a player by. The number alone could come round again after a restore. */
export const lastingId = ({ id, createdAt }: Player): string => `${id}-${createdAt.toString(36)}`;

export const notRegistered = (): Refusal => new Refusal('not-registered', 'Please register or log in first.');

export async function accountOf(store: Store, { id }: Player): Promise<Account> {
  const account = await store.players.find({ id });
  if (!account) throw notRegistered();
  return account;
}

export async function findByName(store: Store, typed: string): Promise<Account | undefined> {
  const nickname = checkNickname(typed);
  return nickname.ok ? store.players.find({ name_key: nickname.key }) : undefined;
}

/** With none, the default. */
export function readAvatar(code?: string): string {
  if (!code) return faceCode(DEFAULT_FACE);
  if (readFace(code)) return code;
  throw new Refusal('invalid-avatar', 'That avatar is not one of ours. Please pick another.');
}

async function claimName(
  { store, now }: Services,
  key: string | undefined,
  claim: () => Promise<Player | undefined>,
): Promise<Player> {
  let player = await claim();
  // A crash between making a player and making their session would otherwise take the name for good.
  if (!player && key && (await store.players.removeAbandoned(key, now() - MINUTE))) player = await claim();
  if (!player) throw new Refusal('name-taken', 'That nickname is taken – please choose a new name.');
  if (key) await flagIfRude(store, player);
  return player;
}

export async function register(services: Services, form: Registration): Promise<Player> {
  const fields = {
    ...readName(form.username ?? ''),
    avatar: readAvatar(form.avatar),
    passwordHash: form.password ? await hashNewPassword(form.password) : undefined,
  };
  return claimName(services, fields.key, () => services.store.players.create(fields, services.now()));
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
  const passwordHash = form.password ? await hashNewPassword(form.password) : undefined;
  if (!passwordHash && !Object.keys(changes).length) return player;
  return claimName(services, changes.key, () =>
    store.players.update(player.id, { ...changes, passwordHash }),
  );
}

async function settingsOf(store: Store, { id }: Player): Promise<Me['settings']> {
  const saved = await store.players.settings(id);
  return Object.fromEntries(saved.map(({ game, settings }) => [game, JSON.parse(settings) as GameSettings]));
}

export async function describePlayer({ store }: Services, player: Player): Promise<Me> {
  const { name, avatar, passwordHash, isModerator } = await accountOf(store, player);
  return {
    name,
    avatar,
    hasPassword: passwordHash !== null,
    ...(isModerator && { isModerator: true }),
    settings: await settingsOf(store, player),
  };
}

export async function settingsAndBests(
  { store, catalogue }: Services,
  player: Player,
): Promise<Omit<Presence, 'player'>> {
  return {
    settings: await settingsOf(store, player),
    bests: await store.boards.bestsOf(player.id, catalogue.games.flatMap(boardIds)),
  };
}

/** Gives the game's settings as they then stand. */
export async function changeSettings(
  { store, catalogue }: Services,
  player: Player,
  game: string,
  change: (before: GameSettings) => GameSettings,
): Promise<GameSettings> {
  if (!catalogue.findGame(game)) throw new Refusal('unknown-game', 'This arcade has no such game.');
  const json = await store.players.changeSettings(player.id, game, (before) =>
    JSON.stringify(change(JSON.parse(before) as GameSettings)),
  );
  return JSON.parse(json) as GameSettings;
}

export function removePlayer({ store }: Pick<Services, 'store'>, player: Player): Promise<void> {
  return store.players.remove(player.id);
}
