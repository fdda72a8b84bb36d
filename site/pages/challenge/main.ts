import { arcade } from '#arcade';
import '../../../components/elements/emoji-face/define.js';
import '../../../components/elements/pairs-progress/define.js';
import type { PairsProgress } from '../../../components/elements/pairs-progress/pairs-progress.js';
import '../../../components/elements/score-table/define.js';
import type { ScoreRow } from '../../../components/elements/score-table/score-table.js';
import type { GameElement } from '../../../components/kit/index.js';
import { formatTime, sortKey } from '../../../components/rules/boards.js';
import { mediaOf } from '../../../components/rules/deck.js';
import type { Board, Recording, Rules } from '../../../components/rules/game.js';
import { readRecording } from '../../../components/rules/recording.js';
import { findRules } from '../../../components/rules/registry.js';
import { offerExtras } from '../../scripts/play/after-game.js';
import { readChallenge } from '../../scripts/challenge/link.js';
import { Run } from './race.js';
import { dare, say, verdict } from './words.js';
import { find } from '../../scripts/page/dom.js';
import '../../scripts/page/every-page.js';
import { showFault } from '../../scripts/page/fault.js';
import { LANGUAGE } from '../../scripts/page/say.js';
import { keepForOwner } from '../../scripts/players/game-owner.js';

const GHOST_STEP_MS = 100;

const element = find<GameElement>('.game');
const [myBar, ghostBar] = [find<PairsProgress>('#mine'), find<PairsProgress>('#ghost')];

function showResult(rules: Rules, mine: Run, theirs: Run, name?: string): void {
  const board = rules.boards[0] as Board;
  const [myScore = 0, theirScore = 0] = [mine, theirs].map(({ state }) => rules.outcome(state).score);
  const lead = sortKey(board, theirScore) - sortKey(board, myScore);
  const isTimed = board.unit !== 'points';
  const row = (player: string, run: Run, score: number): ScoreRow => ({
    player,
    points: score,
    time: formatTime(isTimed ? score : run.raceTime, isTimed, LANGUAGE),
    attempts: run.progress().attempts,
  });
  const figures = [
    ...(isTimed ? [] : (['points'] as const)),
    'time' as const,
    ...(mine.progress().attempts === undefined ? [] : (['attempts'] as const)),
  ];
  find('#verdict').textContent = verdict(lead, name);
  Object.assign(find('#result'), {
    columns: (['player', ...figures] as const).map((key) => ({ key, label: say(key) })),
    rows: [row(say('you'), mine, myScore), row(name ?? say('friend'), theirs, theirScore)],
  });
}

function race(rules: Rules, recording: Recording, theirs: Run, name?: string): void {
  const newRun = (): Run => new Run(rules, { ...recording, moves: [] });
  let mine = newRun();
  let timer: number | undefined;

  function draw(): void {
    clearTimeout(timer);
    if (element.state === 'idle') mine = newRun();
    myBar.value = mine.progress().share;
    const hasBegun = element.state !== 'idle' && mine.startedAt !== undefined;
    ghostBar.value = hasBegun ? theirs.progress(element.playTime - (mine.startedAt ?? 0)).share : 0;
    if (element.state === 'playing') timer = window.setTimeout(draw, GHOST_STEP_MS);
  }

  new MutationObserver(draw).observe(element, { attributeFilter: ['state'] });
  element.addEventListener('pairs-start', () => (mine = newRun()));
  element.addEventListener('pairs-move', ({ detail }) => {
    mine = new Run(rules, detail, rules.outcome(theirs.state).score);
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
  const rules = findRules(element.dataset.game ?? '', version);
  const recording = rules && readRecording(rules, challenge?.recording);
  if (!rules || typeof recording !== 'object' || rules.phase(new Run(rules, recording).state) !== 'over') {
    return showFault(say('damaged'));
  }
  const { seed, deck } = recording;
  // The static build stores no pictures or sounds, and has no policy to stop a link from calling on a stranger's server.
  if (deck && !arcade.online && mediaOf(deck).length) return showFault(say('damaged'));
  const theirs = new Run(rules, recording);
  const { name, avatar } = challenge?.from ?? {};
  find('#challenger').textContent = ghostBar.label = name ?? say('friend');
  if (avatar) find<HTMLImageElement>('.race img').src = arcade.avatarUrl(avatar);
  keepForOwner(element);
  // The seed makes it unranked. Practice would have other cards than the ghost's.
  Object.assign(element, { seed, deck, preset: recording, noPractice: true, inert: false });
  element.wording = {
    tagline: dare(rules.boards[0] as Board, rules.outcome(theirs.state).score, name),
    whyFixedDeal: say('whyUnranked'),
    // Clearing every level is not yet winning the race.
    won: say('allClear'),
  };
  race(rules, recording, theirs, name);
  element.focus({ preventScroll: true });
}

addEventListener('hashchange', () => location.reload());
void open();
