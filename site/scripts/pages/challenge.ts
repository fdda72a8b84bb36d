import { arcade } from '#arcade';
import '../../../components/index.js';
import type { PairsBoard } from '../../../components/games/pairs/pairs-board.js';
import { formatScore, formatTime, sortKey } from '../../../components/rules/boards.js';
import type { Board, Recording } from '../../../components/rules/game.js';
import { readRecording } from '../../../components/rules/recording.js';
import { findRules } from '../../../components/rules/registry.js';
import { offerExtras } from '../play/after-game.js';
import { readChallenge } from '../challenge/link.js';
import { type CardRules, Run } from '../challenge/race.js';
import { dare, NAMELESS, verdict } from '../challenge/words.js';
import { find } from '../page/dom.js';
import '../page/every-page.js';
import { showFault } from '../page/fault.js';
import { keepForOwner } from '../players/game-owner.js';

const GHOST_STEP_MS = 100;

const element = find<PairsBoard>('.game');
const [myBar, ghostBar] = [find<HTMLProgressElement>('#mine'), find<HTMLProgressElement>('#ghost')];

function showResult(rules: CardRules, mine: Run, theirs: Run, name?: string): void {
  const board = rules.boards[0] as Board;
  const [myScore = 0, theirScore = 0] = [mine, theirs].map(({ state }) => rules.outcome(state).score);
  const lead = sortKey(board, theirScore) - sortKey(board, myScore);
  const row = (
    player: string,
    { attempts, raceTime }: Run,
    score: number,
  ): Record<string, string | number> => ({
    Player: player,
    ...(board.unit === 'points'
      ? { Points: score, Time: formatTime(raceTime) }
      : { Time: formatScore(board, score) }),
    Attempts: attempts,
  });
  find('#verdict').textContent = verdict(lead, name);
  find<HTMLElementTagNameMap['score-table']>('#result').rows = [
    row('You', mine, myScore),
    row(name ?? NAMELESS, theirs, theirScore),
  ];
}

function race(rules: CardRules, recording: Recording, theirs: Run, name?: string): void {
  const newRun = (): Run => new Run(rules, { ...recording, moves: [] });
  let mine = newRun();
  let timer: number | undefined;

  function draw(): void {
    clearTimeout(timer);
    if (element.state === 'idle') mine = newRun();
    myBar.value = mine.progress();
    const hasBegun = element.state !== 'idle' && mine.startedAt !== undefined;
    ghostBar.value = hasBegun ? theirs.progress(element.playTime - (mine.startedAt ?? 0)) : 0;
    if (element.state === 'playing') timer = window.setTimeout(draw, GHOST_STEP_MS);
  }

  new MutationObserver(draw).observe(element, { attributeFilter: ['state'] });
  element.addEventListener('pairs-start', () => (mine = newRun()));
  element.addEventListener('pairs-move', ({ detail }) => {
    mine = new Run(rules, detail);
    draw();
  });
  element.addEventListener('pairs-over', ({ detail }) => {
    showResult(rules, mine, theirs, name);
    offerExtras(detail);
  });
}

async function open(): Promise<void> {
  const challenge = await readChallenge(location.hash.slice(1));
  const version = (challenge?.recording as Partial<Recording> | undefined)?.rules ?? 0;
  const rules = findRules(element.dataset.game ?? '', version) as CardRules | undefined;
  const recording = rules && readRecording(rules, challenge?.recording);
  if (!rules || typeof recording !== 'object' || rules.phase(new Run(rules, recording).state) !== 'over') {
    return showFault('This link is damaged, or was cut short. Please ask your friend to send it again.');
  }
  const theirs = new Run(rules, recording);
  const { name, avatar } = challenge?.from ?? {};
  find('#challenger').textContent = name ?? NAMELESS;
  if (avatar) find<HTMLImageElement>('.race img').src = arcade.avatarUrl(avatar);
  keepForOwner(element);
  // A game's options have the names of its element's properties. The seed makes it unranked.
  Object.assign(element, recording.options, {
    seed: recording.seed,
    inert: false,
  });
  element.wording = {
    tagline: dare(rules.boards[0] as Board, rules.outcome(theirs.state).score, name),
    whyFixedDeal: 'this is a challenge',
    // Clearing every level is not yet winning the race.
    won: 'All clear!',
  };
  race(rules, recording, theirs, name);
  element.focus({ preventScroll: true });
}

addEventListener('hashchange', () => location.reload());
void open();
