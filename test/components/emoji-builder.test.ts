import { expect } from 'chai';
import '../../components/elements/emoji-builder/define.js';
import { readFace } from '../../components/rules/faces/face.js';
import { button, click, deep, deepAll, expectAccessible, mount, press, settled, textOf } from './support.js';

const START = 'v1-red-angry-fangs';

async function mountForm() {
  const form = await mount(
    `<form><fieldset><label for="face">Face</label><emoji-builder id="face" name="avatar" value="${START}"></emoji-builder></fieldset></form>`,
  );
  const builder = form.elements.avatar;
  return {
    form,
    builder,
    sent: () => new FormData(form).get('avatar'),
    option: (label) => deep(builder, `[aria-label="${label}"]`),
  };
}

describe('<emoji-builder>', () => {
  it('has a default, and parts to choose from', async () => {
    const builder = await mount('<emoji-builder></emoji-builder>');
    const count = (name) => deepAll(builder, `input[name=${name}]`).length;
    expect([
      builder.value,
      ...['colour', 'eyes', 'mouth', 'accessory', 'readyMade'].map(count),
    ]).to.deep.equal(['v1-yellow-round-smile', 8, 8, 8, 8, 8]);
    await expectAccessible(builder);
  });

  it('announces a shuffled face, but not a chosen one, which names itself', async () => {
    const { builder, option } = await mountForm();
    const said = () => textOf(deep(builder, '[role=status]'));
    await click(button(builder, 'Shuffle'));
    expect(said()).to.match(/ face with /);
    await click(option(builder.value.endsWith('crown') ? 'a cap' : 'a crown'));
    expect(said()).to.equal('');
  });

  it('submits what is chosen, previews it, and fires input and change once each', async () => {
    const { form, builder, sent, option } = await mountForm();
    const events = [];
    for (const type of ['input', 'change'])
      form.addEventListener(type, ({ target }) => events.push([type, target.value]));
    await click(option('a crown'));
    expect(sent()).to.equal(`${START}-crown`);
    expect(events).to.deep.equal([
      ['input', sent()],
      ['change', sent()],
    ]);
    expect(deep(builder, '[part=preview]').getAttribute('aria-label')).to.equal(
      'red face with angry eyes and fangs, wearing a crown',
    );
    expect([builder.form, builder.labels.length]).to.deep.equal([form, 1]);
  });

  it('works by keyboard', async () => {
    const { builder, sent } = await mountForm();
    deep(builder, '[name=colour]:checked').focus();
    await press('ArrowRight', 'Tab', 'ArrowLeft', 'Tab', 'ArrowRight');
    expect(sent()).to.equal('v1-pink-sleepy-zigzag');
  });

  it('shuffles to other faces', async () => {
    const { builder, sent } = await mountForm();
    const faces = new Set();
    for (let count = 0; count < 8; count++) {
      button(builder, 'Shuffle').click();
      faces.add(sent());
    }
    expect(faces.size).to.be.above(3);
    expect([...faces].every(readFace)).to.equal(true);
  });

  it('takes a value at once, and resets to its attribute', async () => {
    const { form, builder, sent, option } = await mountForm();
    builder.value = 'v1-blue-happy-grin';
    expect([sent(), builder.getAttribute('value')]).to.deep.equal(['v1-blue-happy-grin', START]);
    form.reset();
    await settled();
    expect([sent(), option('red').checked]).to.deep.equal([START, true]);
  });

  it('is disabled by itself or by its fieldset', async () => {
    const { form, builder, sent, option } = await mountForm();
    for (const control of [builder, form.firstElementChild]) {
      control.disabled = true;
      await settled();
      expect([
        sent(),
        option('blue').matches(':disabled'),
        button(builder, 'Shuffle').disabled,
      ]).to.deep.equal([null, true, true]);
      control.disabled = false;
      await settled();
      expect([sent(), option('blue').matches(':disabled')]).to.deep.equal([START, false]);
    }
  });

  it('takes a value that was set before it upgraded', async () => {
    const form = await mount('<form></form>');
    const early = new DOMParser().parseFromString(
      '<emoji-builder name="avatar"></emoji-builder>',
      'text/html',
    ).body.firstChild;
    early.value = START;
    form.append(early);
    await settled();
    await click(deep(early, '[aria-label=blue]'));
    expect(new FormData(form).get('avatar')).to.equal('v1-blue-angry-fangs');
  });

  it('names a value that is no face', async () => {
    expect(textOf(await mount('<emoji-builder value="smiley"></emoji-builder>'))).to.include(
      '"smiley" is not a face',
    );
  });
});
