import { DEFAULT_FACE, faceCode, readFace } from '../../components/rules/faces/face.js';
import { checkNickname } from '../../components/rules/nickname.js';
import { GAMES } from '../../components/rules/registry.js';
import { MINUTE } from '../limits.js';
import type { GameSettings, Me } from '../protocol.js';
import { Refusal } from '../refusal.js';
import type { Account, Player } from '../store/players.js';
import type { Store } from '../store/store.js';
import { hashNewPassword } from './passwords.js';
import type { Services } from './services.js';

export interface Registration {
  readonly username: string;
  readonly avatar?: string;
  readonly password?: string;
}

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

/** Creates a profile, or edits the one that `current` has. */
export async function register(
  { store, now }: Services,
  form: Registration,
  current?: Player,
): Promise<Player> {
  const nickname = checkNickname(form.username);
  if (!nickname.ok) throw new Refusal('invalid-name', nickname.message);
  const avatar = form.avatar || (current?.avatar ?? faceCode(DEFAULT_FACE));
  if (!readFace(avatar))
    throw new Refusal('invalid-avatar', 'That avatar is not one of ours. Please pick another.');
  if (form.password && current && (await accountOf(store, current)).passwordHash) {
    throw new Refusal('invalid-password', 'You already have a password. Change it on your profile page.');
  }
  const passwordHash = form.password ? await hashNewPassword(form.password) : undefined;
  const fields = { name: nickname.name, key: nickname.key, avatar, passwordHash };
  const claim = (): Promise<Player | undefined> =>
    current ? store.players.update(current.id, fields) : store.players.create(fields, now());
  let player = await claim();
  // A crash between making a player and making their session would otherwise take the name for good.
  if (!player && (await store.players.removeAbandoned(fields.key, now() - MINUTE))) player = await claim();
  if (!player) throw new Refusal('name-taken', 'That nickname is taken – please choose a new name.');
  return player;
}

export async function describePlayer({ store }: Services, player: Player): Promise<Me> {
  const { name, avatar, passwordHash } = await accountOf(store, player);
  const saved = await store.players.settings(player.id);
  const settings = Object.fromEntries(
    saved.map(({ game, settings }) => [game, JSON.parse(settings) as GameSettings]),
  );
  return { name, avatar, hasPassword: passwordHash !== null, settings };
}

export async function saveSettings(
  { store }: Services,
  player: Player,
  game: string,
  settings: GameSettings,
): Promise<void> {
  if (!GAMES.some((rules) => rules.game === game))
    throw new Refusal('unknown-game', 'This arcade has no such game.');
  await store.players.saveSettings(player.id, game, JSON.stringify(settings));
}

export function removePlayer({ store }: Pick<Services, 'store'>, player: Player): Promise<void> {
  return store.players.remove(player.id);
}
