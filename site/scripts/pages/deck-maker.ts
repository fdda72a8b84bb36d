import { arcade } from '#arcade';
import '../../../components/elements/emoji-face/define.js';
import '../../../components/elements/pairs-dialog/define.js';
import '../../../components/elements/pairs-field/define.js';
import '../../../components/elements/pairs-icon/define.js';
import '../../../components/elements/pairs-progress/define.js';
import '../../../components/elements/pairs-tabs/define.js';
import '../page/every-page.js';
import { explain } from '../decks/explain.js';
import { readLink } from '../decks/link.js';
import { isEmpty } from '../decks/maker/draft.js';
import { Editor } from '../decks/maker/editor.js';
import { keepDraft, loadDraft } from '../decks/maker/kept-draft.js';
import { draftOfDeck } from '../decks/maker/open.js';
import { connectOutputs } from '../decks/maker/outputs.js';
import { connectPreview } from '../decks/maker/preview.js';
import { connectReport } from '../decks/maker/report.js';
import { connectRoomOutput } from '../decks/maker/room.js';
import { Shelf } from '../decks/maker/shelf.js';
import { Source } from '../decks/maker/source.js';
import { Table } from '../decks/maker/table.js';
import { sayShared } from '../decks/say-shared.js';
import { say } from '../decks/say.js';
import { askThen } from '../page/ask.js';
import { find } from '../page/dom.js';
import { showNotice } from '../page/notice.js';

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
  await (isEmpty(editor.draft) ? open() : askThen(question, open, explain));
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
