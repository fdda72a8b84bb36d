// The last step: a link, a snippet and a file.
import { mapMedia, mediaOf } from '../../../components/rules/deck.js';
import { copyText } from '../../scripts/page/copy.js';
import { openDialog } from '../../scripts/page/dialog.js';
import { create, find, setUnavailable } from '../../scripts/page/dom.js';
import { LatestRequest } from '../../scripts/page/latest-request.js';
import { writeLink } from '../../scripts/decks/link.js';
import { Unusable } from '../../scripts/decks/remark.js';
import { say } from '../../scripts/decks/say.js';
import { MB, megabytes } from '../../scripts/decks/sizes.js';
import { writeDeckFile } from './deck-file.js';
import { isEmpty } from './draft.js';
import type { Editor } from './editor.js';
import { bytesOf, dataUrl, moveMedia, playedIn } from './medium.js';
import { onOutput, playable } from './output.js';
import { writeSnippet } from './snippet.js';

/** Some chat and mail programs cut a link that is longer. */
const SAFE_LINK_LENGTH = 2000;
/** Of pictures and sounds written into a snippet. Few sites' editors would take more. */
const MOST_SNIPPET_BYTES = MB;

/** From this script's own address, which is the same in every language and under any path. */
const ELEMENTS = new URL('../../elements/pairs-elements.js', import.meta.url).href;

const copied = async (source: HTMLElement): Promise<string> =>
  say((await copyText(source)) ? 'copied' : 'copyYourself');

function connectLink(editor: Editor): void {
  const [shown, open, hint] = [find('#link'), find<HTMLAnchorElement>('#open-link'), find('#link-hint')];
  const writing = new LatestRequest();
  let written: Promise<void> | undefined;
  const needsStoring = (): boolean => !editor.draft.stored && mediaOf(editor.made.deck).length > 0;

  async function write(): Promise<void> {
    const { deck, draft } = editor;
    const { title, game, stored } = draft;
    const hasLink = deck && !needsStoring();
    const link = await writing.answer(
      hasLink ? writeLink({ id: stored?.id, title, game, deck }) : Promise.resolve(''),
    );
    if (link === undefined) return;
    open.href = shown.textContent = link;
    open.hidden = shown.hidden = !link;
    setUnavailable(find('#copy-link'), !link);
    find('#link-needs-storing').hidden = !needsStoring();
    hint.hidden = link.length <= SAFE_LINK_LENGTH;
  }
  editor.watch(() => void (written = write()));
  onOutput(editor, '#copy-link', async () => {
    playable(editor);
    await written;
    return needsStoring() ? say('noLinkYet') : copied(shown);
  });
}

async function snippetOf(editor: Editor): Promise<string> {
  const { game, stored, media } = editor.draft;
  if (stored)
    return writeSnippet(
      ELEMENTS,
      game,
      mapMedia(stored.deck, (address) => new URL(address, location.href).href),
    );
  const deck = playable(editor);
  const played = playedIn(deck, media.values());
  if (bytesOf(played) > MOST_SNIPPET_BYTES)
    throw new Unusable({ phrase: 'snippetTooLarge', values: { limit: megabytes(MOST_SNIPPET_BYTES) } });
  return writeSnippet(ELEMENTS, game, await moveMedia(deck, played, ({ blob }) => dataUrl(blob)));
}

async function showSnippet(editor: Editor): Promise<void> {
  const { stored } = editor.draft;
  const code = create(
    'pre',
    { id: 'snippet', tabIndex: 0, dir: 'ltr', translate: false, role: 'group' },
    await snippetOf(editor),
  );
  code.setAttribute('aria-label', say('snippetLabel'));
  const status = create('p', { role: 'status' });
  const copy = async (): Promise<void> => void (status.textContent = await copied(code));
  openDialog(
    say('pageHeading'),
    create('p', {}, say('snippetHelp')),
    ...(stored && mediaOf(stored.deck).length
      ? [create('p', { className: 'hint' }, say('snippetNeedsStored'))]
      : []),
    code,
    create('button', { className: 'primary', autofocus: true, onclick: copy }, say('copySnippet')),
    status,
  );
}

async function download({ draft }: Editor): Promise<string> {
  if (isEmpty(draft)) throw new Unusable({ phrase: 'nothingYet' });
  const file = await writeDeckFile(draft);
  create('a', { href: URL.createObjectURL(file), download: file.name }).click();
  return say('downloaded', { name: file.name });
}

export function connectOutputs(editor: Editor): void {
  connectLink(editor);
  onOutput(editor, '#get-snippet', () => showSnippet(editor));
  onOutput(editor, '#download', () => download(editor));
  editor.watch((draft) => {
    setUnavailable(find('#get-snippet'), !editor.deck);
    setUnavailable(find('#download'), isEmpty(draft));
  });
}
