import { expect } from 'chai';
import { html } from 'lit';
import '../../components/elements.generated.js';
import { cabinetStyles } from '../../components/kit/index.js';
import { checkGame } from '../../components/kit/testing/index.js';
import { mount } from './support.js';
import { defineTap, tapRules } from './tap-game.js';

const verdict = (tag, options?) => checkGame(tag, options).catch(({ message }) => message);

const withRules = (changes) => ({ game: { versions: [{ ...tapRules, ...changes }] } });
const on = (wanted, action) => ({
  react(change, scene) {
    if (change.type === wanted) action.call(this, change, scene);
  },
});
const withPad = (pad) => ({
  pad(value, _, { move }) {
    return pad.call(this, () => move('tap', value));
  },
});
const withCounter = (read) => ({
  counters(_, scene) {
    return [['Figure', read.call(this, scene)]];
  },
});
/** Listens for keys by itself, and tidily. */
const withKeys = (listener) => ({
  firstUpdated() {
    this.addEventListener('keydown', (event) => listener(event, () => this.scene.move('tap', 0)));
  },
});
const isTyping = (event) => event.composedPath()[0].localName === 'input';

/** Each game's one fault, and the line that must name it. */
const BROKEN = [
  [
    /pure rules: they call Math.random/,
    withRules({ start: (seed) => ({ ...tapRules.start(seed), lit: Math.floor(Math.random() * 3) }) }),
  ],
  [
    /pure rules: “tap” changed the state/,
    withRules({
      play: (state, move) => Object.assign(state, tapRules.play(state, move)),
    }),
  ],
  [/pure rules: 0.5 is no score/, withRules({ outcome: () => ({ score: 0.5, board: 'tap', entries: {} }) })],
  [/replay: its recording is refused.*options/, withRules({ readOptions: () => undefined })],
  [
    /replay: the replay draws another picture/,
    {
      ...withPad(function (tap) {
        return html`<button @click=${() => ((this.mark = 'Tapped'), tap())}>${this.mark ?? 'Pad'}</button>`;
      }),
      ...on('begin', function () {
        this.mark = undefined;
      }),
    },
  ],
  [
    /one clock: it calls setInterval[^]*removal: it leaves a setInterval/,
    on('begin', () => setInterval(() => {}, 100)),
  ],
  [/removal: it leaves a requestAnimationFrame/, on('move', () => requestAnimationFrame(() => {}))],
  [/removal: it leaves a listener for resize/, on('begin', () => addEventListener('resize', () => {}))],
  [/removal: it leaves an open AudioContext/, on('move', () => new AudioContext())],
  [
    /ending: it shows the time as -1 s/,
    { ...withCounter(({ time }) => `${2 - Math.ceil(time / 1000)} s`), nextChange: () => 'frame' },
  ],
  [
    /ending: it fired pairs-over 2 times/,
    on('move', function ({ state }) {
      if (state.isOver) this.dispatchEvent(new CustomEvent('pairs-over'));
    }),
  ],
  [
    /hidden tab: the board is still shown/,
    {
      stage(scene) {
        return scene.state && this.board(scene.state, scene);
      },
    },
  ],
  [
    /frame rate: at 30 frames a second/,
    {
      nextChange: () => 'frame',
      react({ type }, { move }) {
        if (type === 'begin') this.frames = 0;
        if (type === 'time' && ++this.frames === 100) move('tap', 0);
      },
    },
  ],
  [
    /restart: .* still drawn[^]*play again: .* still drawn/,
    {
      ...withCounter(function () {
        return this.taps ?? 0;
      }),
      ...on('move', function () {
        this.taps = (this.taps ?? 0) + 1;
      }),
    },
  ],
  [
    /presses: one press played .* twice/,
    withPad((tap) => html`<button @pointerdown=${tap} @click=${tap}>Pad</button>`),
  ],
  [
    /keys: x acts again while it is held/,
    withKeys((event, tap) => event.key === 'x' && !isTyping(event) && tap()),
  ],
  [/keys: it takes x from a field/, withKeys((event, tap) => event.key === 'x' && !event.repeat && tap())],
  [
    /keys: ArrowUp .* scrolls/,
    withKeys((event, tap) => event.key === 'ArrowUp' && !event.repeat && !isTyping(event) && tap()),
  ],
  [
    /keys: a held Enter presses “Pad”/,
    withPad((tap) => html`<button @click=${tap} @keydown=${(event) => event.stopPropagation()}>Pad</button>`),
  ],
  [/sound: it threw SecurityError/, on('move', () => new AudioContext().close())],
  [/storage: it threw SecurityError/, on('move', () => localStorage.setItem('taps', '1'))],
  [
    /storage: when storage holds .*, it shows NaN/,
    withCounter(function () {
      return this.records.own('best', (raw) => Number(raw ?? 0)).value;
    }),
  ],
  [/screen reader: .*<button> has no name/, withPad((tap) => html`<button @click=${tap}></button>`)],
  [
    /screen reader: .* the focus is lost/,
    withPad((tap) => html`<button @click=${({ target }) => (target.blur(), tap())}>Pad</button>`),
  ],
  [/screen reader: the ending is not announced/, { react: () => ({ announce: '' }) }],
  [
    /motion: it animates rotate/,
    on('move', function () {
      this.animate({ rotate: ['0deg', '5deg'] }, 100);
    }),
  ],
  [/motion: its styles leave out GameElement.styles/, { styles: [cabinetStyles] }],
  [
    /could not be played: five minutes of play did not end/,
    { ...withRules({ deadline: undefined }), stage: () => '' },
  ],
];

describe('checkGame', () => {
  for (const tag of [
    'pairs-board',
    'match-up-game',
    'simon-game',
    'chameleon-game',
    'crash-game',
    'recall-game',
  ])
    it(`passes <${tag}>`, () => checkGame(tag));

  for (const [line, fault] of BROKEN)
    it(`reports ${line.source}`, async () => expect(await verdict(defineTap(fault))).to.match(line));

  it('names only the promise that is broken', async () => {
    const tag = defineTap({ react: () => ({ announce: '' }) });
    expect(await verdict(tag)).to.equal(
      `<${tag}> breaks 1 of the kit's promises:\n- screen reader: the ending is not announced`,
    );
  });

  it('asks for `play` when it finds no control, and then plays by it', async () => {
    const tag = defineTap(withPad((tap) => html`<canvas width="9" height="9" @click=${tap}></canvas>`));
    expect(await verdict(tag)).to.contain('no button or key made a move');
    await checkGame(tag, {
      play: (game, { lit }) => game.shadowRoot.querySelectorAll('canvas')[lit].click(),
    });
  });

  it('sets the properties that it is given, and refuses what is no game', async () => {
    expect(await verdict(defineTap(), { properties: { preset: { rules: 9 } } })).to.contain('left it idle');
    expect(await verdict('pairs-card')).to.contain('is not a game');
  });

  it('leaves the page, its storage and its listeners as they were, even when it fails', async () => {
    const field = await mount('<input /><crash-game></crash-game>');
    const objects = [
      window,
      document,
      EventTarget.prototype,
      Element.prototype,
      Math,
      Date,
      performance,
      crypto,
    ];
    const state = () => ({
      ...Object.fromEntries(
        objects.flatMap((object, index) =>
          Object.entries(Object.getOwnPropertyDescriptors(object)).map(([name, { value, get }]) => [
            `${index}.${name}`,
            get ?? value,
          ]),
        ),
      ),
      stored: JSON.stringify({ ...localStorage }),
      children: document.body.childElementCount,
      focus: document.activeElement,
    });
    const heard = [];
    const listening = new AbortController();
    document.addEventListener('pairs-over', (event) => heard.push(event.type), { signal: listening.signal });
    localStorage.setItem('pairs-arcade:crash:records', 'mine');
    field.focus();
    const before = state();
    await checkGame('crash-game');
    await verdict(defineTap(BROKEN[0][1]));
    listening.abort();
    const after = state();
    expect(
      Object.keys({ ...before, ...after }).filter((name) => !Object.is(before[name], after[name])),
    ).to.deep.equal([]);
    expect(heard).to.deep.equal([]);
  });
});
