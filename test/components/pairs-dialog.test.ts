import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../components/elements/pairs-dialog/define.js';
import { button, click, deep, expectAccessible, focused, mount, press, settled } from './support.js';

describe('<pairs-dialog>', () => {
  it('takes the focus itself, to be read out, and still scrolls by key', async () => {
    const dialog = await mount(
      '<pairs-dialog open heading="Hello"><p style="height: 300vh">Long</p></pairs-dialog>',
    );
    expect([focused().localName, focused().getAttribute('aria-label')]).to.deep.equal(['dialog', 'Hello']);
    await press('PageDown');
    const body = deep(dialog, '.body');
    while (!body.scrollTop) await new Promise(requestAnimationFrame);
    expect(focused()).to.equal(body);
  });

  it('holds the focus for a moment before its first control has it, when opened by key', async () => {
    const opener = await mount(
      '<button>Open</button><pairs-dialog heading="Hello"><input aria-label="Name" autofocus></pairs-dialog>',
    );
    const dialog = opener.nextElementSibling;
    opener.focus();
    await press('Shift', 'a');
    dialog.open = true;
    dialog.performUpdate();
    expect(focused().localName).to.equal('dialog');
    await press('b');
    expect(focused().value).to.equal('b');
  });

  it('keeps its footer in view, and colours the links in its text', async () => {
    const dialog = await mount(
      '<pairs-dialog open heading="Hello"><p style="height: 300vh"><a href="#top">Top</a></p><button slot="footer" autofocus>Done</button></pairs-dialog>',
    );
    expect(focused().textContent).to.equal('Done');
    expect(focused().getBoundingClientRect().bottom).to.be.below(innerHeight);
    expect(getComputedStyle(deep(dialog, 'a')).color).to.equal(getComputedStyle(deep(dialog, 'h2')).color);
  });

  it('stays open while the page says so, however often Escape is pressed', async () => {
    const dialog = await mount('<pairs-dialog open heading="Hello">Unsaved</pairs-dialog>');
    dialog.addEventListener('pairs-before-close', (event) => event.preventDefault());
    await click(button(dialog, 'Close'));
    await press('Escape', 'Escape', 'Escape');
    while (!deep(dialog, 'dialog').open) await new Promise(requestAnimationFrame);
    expect(dialog.open).to.equal(true);
  });

  for (const [how, close] of [
    ['its button', (dialog) => click(button(dialog, 'Close'))],
    ['Escape', () => press('Escape')],
    ['a click outside', () => sendMouse({ type: 'click', position: [3, 3] })],
  ]) {
    it(`closes by ${how}, says so once, and gives the focus back`, async () => {
      const opener = await mount(
        '<button>Open</button><pairs-dialog heading="Hello"><input aria-label="Name" autofocus></pairs-dialog>',
      );
      const dialog = opener.nextElementSibling;
      let closes = 0;
      dialog.addEventListener('pairs-close', () => closes++);
      await click(opener);
      dialog.open = true;
      await settled();
      expect([deep(dialog, 'dialog').matches(':modal'), focused().localName]).to.deep.equal([true, 'input']);
      await expectAccessible(dialog);
      await close(dialog);
      await settled();
      expect([dialog.open, closes, focused()]).to.deep.equal([false, 1, opener]);
    });
  }
});
