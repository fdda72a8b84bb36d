import { readFile } from '@web/test-runner-commands';
import { expect } from 'chai';
import { replay } from '../../components/rules/game.js';
import { findRules } from '../../components/rules/registry.js';

describe('pinned games', () => {
  for (const game of ['pairs', 'match-up', 'simon', 'chameleon', 'crash', 'recall']) {
    it(`${game} replays in this browser to the outcome that the server stored`, async () => {
      const { recording, outcome } = JSON.parse(
        await readFile({ path: `../fixtures/recordings/${game}.json` }),
      );
      const rules = findRules(game, recording.rules);
      expect(JSON.parse(JSON.stringify(rules.outcome(replay(rules, recording))))).to.deep.equal(outcome);
    });
  }
});
