import { arcade } from '#arcade';
import '../../../components/elements/emoji-face/define.js';
import '../../../components/elements/pairs-dialog/define.js';
import '../../../components/elements/pairs-field/define.js';
import '../../../components/elements/pairs-icon/define.js';
import '../../../components/elements/pairs-progress/define.js';
import '../../../components/elements/pairs-tabs/define.js';
import '../../scripts/page/every-page.js';
import { explain } from '../../scripts/decks/explain.js';
import { readLink } from '../../scripts/decks/link.js';
import { isEmpty } from './draft.js';
import { Editor } from './editor.js';
import { keepDraft, loadDraft } from './kept-draft.js';
import { draftOfDeck } from './open.js';
import { connectOutputs } from './outputs.js';
import { connectPreview } from './preview.js';
import { connectReport } from './report.js';
import { connectRoomOutput } from './room.js';
import { Shelf } from './shelf.js';
import { Source } from './source.js';
import { Table } from './table.js';
import { sayShared } from '../../scripts/decks/say-shared.js';
import { say } from '../../scripts/decks/say.js';
import { confirmAction } from '../../scripts/page/confirm.js';
import { find } from '../../scripts/page/dom.js';
import { showNotice } from '../../scripts/page/notice.js';

/** The page that plays a deck can send it here. A link must not take a draft's place unasked. */
async function openLinked(editor: Editor, source: Source): Promise<void> {
  const linked = await readLink(location);
  if (!linked) return;
  const name = linked.title || sayShared('untitled');
  const open = async (): Promise<void> =>
    source.replace(await draftOfDeck(linked), say('replaced', { name }));
  const question = {
    heading: say('openAsk'),
    warning: say('openWarning', { name }),
    yes: say('openYes'),
    no: say('openNo'),
  };
  await (isEmpty(editor.draft)
    ? open()
    : confirmAction(question, () =>
        open().catch((error: unknown) => Promise.reject(new Error(explain(error)))),
      ));
  history.replaceState(null, '', location.pathname);
}

async function start(): Promise<void> {
  const editor = new Editor(await loadDraft());
  keepDraft(editor, (isKept) => (find('#not-kept').textContent = isKept ? '' : say('notKept')));
  const source = new Source(editor);
  const table = new Table(editor);
  connectReport(editor, (row) => table.goTo(row));
  connectPreview(editor);
  connectOutputs(editor);
  if (arcade.online) {
    new Shelf(editor, source);
    connectRoomOutput(editor);
  }

  const followLink = (): void =>
    void openLinked(editor, source).catch((error) => showNotice('deck', explain(error)));
  addEventListener('hashchange', followLink);
  followLink();
}

void start();
