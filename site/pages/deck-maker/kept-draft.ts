import { store, storedRecord } from '../../../components/elements/core/storage.js';
import { LatestRequest } from '../../scripts/page/latest-request.js';
import { ownKey } from '../../scripts/players/belongings.js';
import { DRAFT, dropUnnamedMedia, keepMedia, loadMedia, mediaIds } from '../../scripts/decks/kept-media.js';
import { draftAsJson, draftFromJson } from './draft-format.js';
import { BLANK, type Draft, isEmpty, mediaInUse } from './draft.js';
import type { Editor } from './editor.js';
import { type Medium, mediumOf } from './medium.js';

/** The draft of the page's player. `known` spares loading media again. */
export async function loadDraft(known: readonly Medium[] = []): Promise<Draft> {
  const raw = storedRecord(ownKey(DRAFT));
  const ids = mediaIds(raw);
  const blobs = ids.length ? await loadMedia(ids.map(([, id]) => id)).catch(() => []) : [];
  const media = new Map<string, Medium>();
  for (const [index, [name, id]] of ids.entries()) {
    const blob = blobs[index];
    const medium = known.find((each) => each.id === id) ?? (blob && mediumOf(blob, id));
    if (medium) media.set(name, medium);
  }
  return { ...(draftFromJson(raw) ?? BLANK), media };
}

const keptForm = (draft: Draft): object => ({
  ...draftAsJson(draft),
  media: Object.fromEntries(mediaInUse(draft).map(([name, { id }]) => [name, id])),
});

const isKeptAlike = (one: Draft, other: Draft): boolean =>
  JSON.stringify(keptForm(one)) === JSON.stringify(keptForm(other));

/** False if the browser would not keep all of it. The text is kept at once, so a reload loses no keystroke. */
async function saveDraft(draft: Draft): Promise<boolean> {
  const used = mediaInUse(draft);
  const isKept = store(ownKey(DRAFT), isEmpty(draft) && !draft.title ? undefined : keptForm(draft));
  if (!isKept || !used.length) return isKept;
  return keepMedia(used.map(([, medium]) => medium)).then(
    () => true,
    () => false,
  );
}

/** Keeps each change, and takes up those made in other tabs, so that neither tab undoes the other's work. */
export function keepDraft(editor: Editor, onKept: (isKept: boolean) => void): void {
  const otherTabs = new BroadcastChannel(ownKey(DRAFT));
  const loading = new LatestRequest();
  let isFollowing = false;
  let isBehind = false;
  editor.watch((draft, before) => {
    if (!before || isFollowing) return;
    void saveDraft(draft).then((isKept) => {
      isBehind = !isKept;
      onKept(isKept);
      if (isKept) otherTabs.postMessage(null);
    });
  });

  async function follow(): Promise<void> {
    const own = editor.draft;
    const theirs = await loading.answer(loadDraft([...own.media.values()]));
    if (!theirs || isBehind || editor.draft !== own || isKeptAlike(theirs, own)) return;
    isFollowing = true;
    editor.change(theirs);
    isFollowing = false;
  }
  otherTabs.onmessage = follow;
  // Another process's `localStorage` can arrive after its message, and a page in the back/forward cache hears neither.
  addEventListener('storage', ({ key }) => void (key === ownKey(DRAFT) && follow()));
  addEventListener('pageshow', ({ persisted }) => void (persisted && follow()));
  void dropUnnamedMedia();
}
