import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { checkNickname } from '../../components/rules/nickname.js';
import { Refusal } from '../refusal.js';
import { FILTER } from '../store/moderation/reports.js';
import type { Player, ProfileFields } from '../store/players.js';
import type { Store } from '../store/store.js';

const rudeWords = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

export function readName(typed: string, check = checkNickname): Pick<ProfileFields, 'name' | 'key'> {
  const nickname = check(typed);
  // The English is the rule's own, which pages show as a name is typed.
  if (!nickname.ok) throw Object.assign(new Refusal('invalid-name', nickname), { message: nickname.message });
  return { name: nickname.name, key: nickname.key };
}

/** Shows a name to the moderators if it may be rude. The filter also flags real names, so it never refuses one. */
export async function flagIfRude(store: Store, { id, name }: Pick<Player, 'id' | 'name'>): Promise<boolean> {
  if (!rudeWords.hasMatch(name)) return false;
  await store.reports.add({ playerId: id, name, reporterId: FILTER });
  return true;
}

/** The same for a name that a player has just chosen, and also if a moderator has taken it from anyone before. */
export async function reviewNewName(store: Store, { id, name }: Player, key: string): Promise<void> {
  if (!(await store.formerNames.holders(key)).length) return void (await flagIfRude(store, { id, name }));
  await store.reports.add({ playerId: id, name, reporterId: FILTER });
  await store.reports.reopen(id, name);
}
