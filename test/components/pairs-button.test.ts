import { expect } from 'chai';
import '../../components/elements/pairs-button/define.js';
import { click, deep, expectAccessible, hold, mount, press, settled } from './support.js';

describe('<pairs-button>', () => {
  for (const [attributes, expected] of [
    ['', 3],
    ['disabled', 0],
  ]) {
    it(`is pressed once each by mouse, Space and a held Enter, unless disabled (${expected})`, async () => {
      const button = await mount(`<pairs-button ${attributes}>Go</pairs-button>`);
      let presses = 0;
      button.addEventListener('click', () => presses++);
      await click(button);
      button.focus();
      await press('Space');
      await hold('Enter');
      expect(presses).to.equal(expected);
    });
  }

  for (const [how, markup, act, expected] of [
    ['a click', '', (form) => click(deep(form, 'pairs-button')), ['a=1&b=&go=now']],
    ['Enter in a field', '', (form) => (form.elements.a.focus(), press('Enter')), ['a=1&b=&go=now']],
    ['nothing while a field is invalid', '<input required>', (form) => click(deep(form, 'pairs-button')), []],
    [
      'nothing once its click is prevented',
      '',
      (form) => ((form.onclick = () => false), click(deep(form, 'pairs-button'))),
      [],
    ],
  ]) {
    it(`submits its form by ${how}`, async () => {
      const form = await mount(
        `<form><input name="a" value="1"><input name="b">${markup}<pairs-button type="submit" name="go" value="now">Go</pairs-button></form>`,
      );
      const sent = [];
      form.addEventListener('submit', (event) => {
        event.preventDefault();
        sent.push(String(new URLSearchParams(new FormData(form, event.submitter))));
      });
      await act(form);
      await new Promise((resolve) => setTimeout(resolve));
      expect(sent).to.deep.equal(expected);
    });
  }

  it('follows a disabled fieldset, and resets its form', async () => {
    const form = await mount(
      '<form><input name="a"><fieldset disabled><pairs-button type="reset">Clear</pairs-button></fieldset></form>',
    );
    expect(deep(form, 'button').disabled).to.equal(true);
    form.elements.a.value = 'typed';
    form.querySelector('fieldset').disabled = false;
    await settled();
    await click(deep(form, 'button'));
    await new Promise((resolve) => setTimeout(resolve));
    expect(form.elements.a.value).to.equal('');
  });

  it('hands a link its target and its download', async () => {
    const link = deep(
      await mount('<pairs-button href="a.txt" target="_blank" download>Get</pairs-button>'),
      'a',
    );
    expect([link.target, link.hasAttribute('download')]).to.deep.equal(['_blank', true]);
  });

  it('can be a link, named by its label', async () => {
    const button = await mount('<pairs-button variant="primary" href="#top" label="Top">↑</pairs-button>');
    expect([deep(button, 'a').hash, deep(button, 'a').ariaLabel]).to.deep.equal(['#top', 'Top']);
    await expectAccessible(button);
  });
});
