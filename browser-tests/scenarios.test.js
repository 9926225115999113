// The page's model passes the files in scenarios/, as the terminal's does.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { asExpected, run, scenariosIn } from './support/scenario.js';

for (const folder of ['.', 'recorded']) {
  for (const scenario of scenariosIn(folder)) {
    test(scenario.name, () => {
      for (const { step, place, tasks, verdicts } of run(scenario)) {
        assert.equal(verdicts.at(-1)?.word, step.verdict, `${place}: ${JSON.stringify(verdicts)}`);
        if (step.out) assert.deepEqual(asExpected(tasks, step.out), step.out, `${place}: ${JSON.stringify(asExpected(tasks, []))}`);
      }
    });
  }
}
