import { Task } from '@lit/task';
import type { ReactiveControllerHost } from 'lit';
import { isRecord } from '../../../components/rules/game.js';
import { GUEST } from '../../../components/rules/profile.js';
import { deleteUnusedMedia, DRAFT, loadMedia, mediaIds, saveMedia } from '../../scripts/decks/draft-media.js';
import { ownerId, playerStorage, storageOf } from '../../scripts/players/player-storage.js';
import { draftAsJson, draftFromJson } from './draft-format.js';
import { BLANK, type Draft, isEmpty, mediaInUse, type StoredAs } from './draft.js';
import { type Medium, mediumOf } from './medium.js';

function readStoredAs(raw: unknown): StoredAs | undefined {
  const { id, revision, isEdited } = isRecord(raw) ? raw : {};
  if (typeof id !== 'string' || typeof revision !== 'number') return undefined;
  return { id, revision, isEdited: isEdited === true || undefined };
}

/** `known` spares loading media again. */
async function fromStored(raw: Record<string, unknown>, known: readonly Medium[] = []): Promise<Draft> {
  const ids = mediaIds(raw);
  const blobs = ids.length ? await loadMedia(ids.map(([, id]) => id)).catch(() => []) : [];
  const media = new Map<string, Medium>();
  for (const [index, [name, id]] of ids.entries()) {
    const blob = blobs[index];
    const medium = known.find((each) => each.id === id) ?? (blob && mediumOf(blob, id));
    if (medium) media.set(name, medium);
  }
  return { ...(draftFromJson(raw) ?? BLANK), media, stored: readStoredAs(raw.stored) };
}

const toStored = (draft: Draft): object => ({
  ...draftAsJson(draft),
  stored: draft.stored,
  media: Object.fromEntries(mediaInUse(draft).map(([name, { id }]) => [name, id])),
});

/** Loads the player's draft, and again whenever another tab saves it, so that neither tab undoes the other's work. */
export class DraftStorage {
  /** False while the browser refuses to store all of the draft. */
  isSaved = true;
  /** As it was last loaded or saved. */
  private draft?: Draft;
  private readonly otherTabs = new BroadcastChannel(playerStorage.prefix + DRAFT);

  constructor(
    private readonly host: ReactiveControllerHost,
    onLoad: (draft: Draft) => void,
  ) {
    const loading = new Task(host, {
      args: () => [],
      task: async () => {
        const before = this.draft;
        return {
          before,
          loaded: await fromStored(playerStorage.record(DRAFT), [...(before?.media.values() ?? [])]),
        };
      },
      onComplete: ({ before, loaded }) => {
        const isSame = before && JSON.stringify(toStored(before)) === JSON.stringify(toStored(loaded));
        if (!isSame && this.isSaved && this.draft === before) onLoad((this.draft = loaded));
      },
    });
    const reload = (): void => void loading.run();
    this.otherTabs.onmessage = reload;
    // Another process's `localStorage` can arrive after its message, and a page in the back/forward cache gets neither.
    addEventListener('storage', ({ key }) => key === this.otherTabs.name && reload());
    addEventListener('pageshow', ({ persisted }) => persisted && reload());
    void deleteUnusedMedia();
  }

  /** The text is stored at once, so a reload loses no keystroke. Resolves to `isSaved`. */
  async save(draft: Draft): Promise<boolean> {
    this.draft = draft;
    const media = mediaInUse(draft).map(([, medium]) => medium);
    const isBlank = isEmpty(draft) && !draft.title;
    if (isBlank) playerStorage.delete(DRAFT);
    const hasText = isBlank || playerStorage.set(DRAFT, toStored(draft));
    this.isSaved = hasText && (!media.length || (await saveMedia(media)));
    if (this.isSaved) this.otherTabs.postMessage(null);
    this.host.requestUpdate();
    return this.isSaved;
  }
}

const guestStorage = storageOf(GUEST);

/** The players who have said that the guest's draft is not theirs. The guest's next edit empties this. */
const declinedBy = (): unknown[] => [guestStorage.record(DRAFT).declinedBy ?? []].flat();

/** The draft that a guest left in this browser, unless this player has declined it. */
export async function loadGuestDraft(): Promise<Draft | undefined> {
  const draft = await fromStored(guestStorage.record(DRAFT));
  return isEmpty(draft) || declinedBy().includes(ownerId()) ? undefined : draft;
}

export const declineGuestDraft = (): boolean =>
  guestStorage.set(DRAFT, { ...guestStorage.record(DRAFT), declinedBy: [...declinedBy(), ownerId()] });

export const deleteGuestDraft = (): boolean => guestStorage.delete(DRAFT);
