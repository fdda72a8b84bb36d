import { expect } from 'chai';
import { figures, mountCrash, screenText, SEED, squares } from './crash-support.js';
import {
  announced,
  button,
  click,
  deep,
  deepAll,
  expectAccessible,
  focused,
  press,
  replace,
  settled,
  textOf,
} from './support.js';

const rows = (game) => deepAll(game, 'tbody tr').map((row) => [...row.cells].map(textOf).join(' '));

describe('the figures of <crash-game>', () => {
  it('count every start, even an abandoned one, and are kept in this browser', async () => {
    const { game, score } = await mountCrash();
    await press('Space');
    expect(figures(game)).to.deep.equal(['0', '1', '0.00000']);
    await score(2);
    await score(0);
    expect(figures(game)).to.deep.equal(['2', '3', '0.66667']);
    const later = await mountCrash();
    await press('l');
    expect([figures(later.game), rows(later.game)]).to.deep.equal([['2', '3', '0.66667'], ['1 You 2']]);
  });

  it('are each player’s own, as are the settings, and are redrawn when the player changes', async () => {
    const { game, score } = await mountCrash('player-id="7"');
    const shown = () => [
      figures(game),
      rows(game),
      game.settings.deviceTheme,
      Boolean(button(game, 'Unmute')),
    ];
    await score(2);
    await click(button(game, 'Mute'));
    await press('ArrowDown');
    for (const [id, expected] of [
      ['guest', [['0', '0', '0.00000'], [], 'coral', false]],
      ['7', [['2', '1', '2.00000'], ['1 You 2'], 'mint', true]],
    ]) {
      game.playerId = id;
      await settled();
      await press('l');
      expect(shown()).to.deep.equal(expected);
      expect(deep(game, '.console').classList.contains(expected[2])).to.equal(true);
    }
  });

  it('come from the page when it has them, and nothing is then stored', async () => {
    const { game, score } = await mountCrash();
    game.figures = null;
    await score(1);
    expect([figures(game), localStorage.length]).to.deep.equal([['-', '-', '-'], 0]);
    game.figures = { highScore: 12, played: 7, average: 3.14286 };
    await settled();
    expect(figures(game)).to.deep.equal(['12', '7', '3.14286']);
  });

  it('start from defaults when storage holds rubbish', async () => {
    const value = { played: -1, sum: 'x', bests: [null, {}], playerTheme: 'ghosts' };
    for (const key of [`records:${SEED}`, 'settings'])
      localStorage.setItem(`pairs-arcade:crash:${key}`, JSON.stringify({ version: 1, value }));
    const { game } = await mountCrash();
    expect([figures(game), game.settings.playerTheme]).to.deep.equal([['0', '0', '0.00000'], 'jellies']);
  });

  it('last for the visit when storage throws', async () => {
    for (const method of ['getItem', 'setItem'])
      replace(Storage.prototype, method, { value: () => expect.fail() });
    const { game, score } = await mountCrash();
    await score(1);
    await score(0);
    expect(figures(game)).to.deep.equal(['1', '2', '0.50000']);
  });
});

describe('the top five of <crash-game>', () => {
  it('show on L, which asks for fresh ones, and go on B, which is below it', async () => {
    const { game } = await mountCrash();
    let requests = 0;
    game.addEventListener('pairs-leaderboard', (event) => {
      requests++;
      event.respondWith(
        [...'FEDCBA'].map((name, at) => ({ rank: at + 1, name: `<${name}>`, score: 9 - at })),
      );
    });
    const [show, back] = [button(game, 'L: top five'), button(game, 'B: back')];
    await click(show);
    expect(rows(game)).to.deep.equal(['1 <F> 9', '2 <E> 8', '3 <D> 7', '4 <C> 6', '5 <B> 5']);
    expect(announced(game)).to.contain('1: <F>, 9. 2: <E>, 8.');
    await expectAccessible(game);
    await click(back);
    expect([rows(game), requests]).to.deep.equal([[], 1]);
    expect(back.getBoundingClientRect().top).to.be.above(show.getBoundingClientRect().bottom);
  });

  for (const [answer, text] of [
    [() => [], 'No scores yet'],
    [() => new Promise(() => {}), 'Loading…'],
    [() => Promise.reject(new Error('Offline')), 'cannot be reached'],
  ]) {
    it(`can say "${text}"`, async () => {
      const { game } = await mountCrash();
      game.addEventListener('pairs-leaderboard', (event) => event.respondWith(answer()));
      await press('l');
      expect(screenText(game)).to.contain(text);
    });
  }

  it('are the player’s own, as they were stored, while nobody is on the page’s board', async () => {
    const value = { played: 3, sum: 9, bests: [6, 3] };
    localStorage.setItem(`pairs-arcade:crash:records:${SEED}`, JSON.stringify({ version: 1, value }));
    const { game } = await mountCrash();
    game.addEventListener('pairs-leaderboard', (event) => event.respondWith([]));
    await press('l');
    expect([figures(game)[0], rows(game)]).to.deep.equal(['6', ['1 You 6', '2 You 3']]);
    game.figures = { highScore: 12, played: 7, average: 3 };
    await settled();
    expect(rows(game)).to.deep.equal(['1 You 12', '2 You 6', '3 You 3']);
  });

  it('close for the next player', async () => {
    const { game } = await mountCrash('player-id="1"');
    const before = screenText(game);
    game.addEventListener('pairs-leaderboard', (event) =>
      event.respondWith([{ rank: 1, name: 'Ada', score: 5 }]),
    );
    await press('l');
    expect(rows(game)).to.deep.equal(['1 Ada 5']);
    game.playerId = '2';
    await settled();
    expect(screenText(game)).to.equal(before);
  });

  it('are out of reach during a game, as is Log out', async () => {
    const { game, advance } = await mountCrash('account="player"');
    const disabled = () => ['L: top five', 'Log out'].map((name) => button(game, name).disabled);
    await press('l', 'Space', 'l');
    expect([disabled(), squares(game).length]).to.deep.equal([[true, true], 2]);
    await press('Escape');
    expect(disabled()).to.deep.equal([true, true]);
    await press('Escape');
    await advance(1000);
    expect(disabled()).to.deep.equal([false, false]);
  });

  it('keep the focus in the game when they hide the page’s actions', async () => {
    const { game, score } = await mountCrash();
    game.innerHTML = '<button slot="actions">Try again</button>';
    await score(0);
    game.firstElementChild.focus();
    await press('l');
    expect(focused().role).to.equal('toolbar');
  });
});

describe('the console of <crash-game>', () => {
  const squareLook = (game) => deep(game, '.square').innerHTML;
  const casingLook = (game) => getComputedStyle(deep(game, '.console')).getPropertyValue('--_casing');

  for (const [name, forward, back, changing, constant, last] of [
    ['player', 'ArrowRight', 'ArrowLeft', squareLook, casingLook, 'Player theme: Dice.'],
    ['device', 'ArrowDown', 'ArrowUp', casingLook, squareLook, 'Device theme: Retro.'],
  ]) {
    it(`goes round five ${name} themes, and remembers`, async () => {
      const { game } = await mountCrash();
      const seen = [new Set(), new Set()];
      for (let count = 0; count < 10; count++) {
        await press(forward);
        [changing, constant].forEach((look, index) => seen[index].add(look(game)));
      }
      expect(seen.map(({ size }) => size)).to.deep.equal([5, 1]);
      await press(back);
      expect(announced(game)).to.equal(last);
      expect(changing((await mountCrash()).game)).to.equal(changing(game));
    });
  }

  it('has no account button on a bare page', async () => {
    const { game } = await mountCrash();
    expect(textOf(game)).not.to.match(/Log (in|out)/);
  });

  it('shows the page’s cover in place of the game, which waits', async () => {
    const { game } = await mountCrash();
    game.innerHTML = '<a slot="cover" href="#">Log in</a>';
    await press('Space');
    game.covered = true;
    await settled();
    game.firstElementChild.focus();
    await press('Escape', 'l');
    expect([game.state, focused().textContent]).to.deep.equal(['paused', 'Log in']);
    expect(deepAll(game, 'button:enabled')).to.deep.equal([]);
  });

  it('fits 320 px, and keeps left on the left in a right-to-left page', async () => {
    const { game } = await mountCrash('account="player" dir="rtl"');
    game.style.width = '320px';
    const box = game.getBoundingClientRect();
    const buttons = deepAll(game, 'button').map((each) => each.getBoundingClientRect());
    expect(
      buttons.filter(({ left, right, width }) => left < box.left || right > box.right || width < 24),
    ).to.deep.equal([]);
    const [left, right] = deepAll(game, '.jump').map((each) => each.getBoundingClientRect().x);
    expect(left).to.be.below(right);
  });

  it('keeps a page’s own prompt for a finger, unless the page has one for touch too', async () => {
    const { game } = await mountCrash(`wording='{"startPrompt": "Leertaste"}'`);
    game.dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' }));
    await settled();
    expect(screenText(game)).to.contain('Leertaste');
    game.wording = { ...game.wording, startPromptTouch: 'Tippen' };
    await settled();
    expect(screenText(game)).to.contain('Tippen');
  });

  it('takes its words from `wording`', async () => {
    const { game } = await mountCrash(`wording='{"start": "Los", "startPrompt": "Leertaste"}'`);
    expect(screenText(game)).to.contain('Leertaste');
    await click(button(game, 'Los'));
    expect(game.state).to.equal('playing');
  });
});
