import { expect, test } from 'vitest';
import { setupAfter, sharedSetup } from '../../cli/wiring/shared-setup.ts';
import { refusalOf, takesTime } from '../../engine/moves.ts';
import { SHIPPED } from '../../testing/context.ts';
import { howMany, seeds } from '../../testing/nights.ts';
import { shippedWeekStage } from '../../testing/weeks.ts';
import { BOTS } from '../forecast/bots.ts';
import { answerSilently } from '../forecast/play-offline.ts';
import { Match } from '../match.ts';
import { linesIn } from '../queue.ts';

const stage = await shippedWeekStage();
const CALLINGS = ['rogue', 'guard', 'seer', 'charlatan'];

function settle(match) {
  for (const [step, { request }] of match.state.paused) {
    match.enter({ kind: 'answer', step, to: request.kind, answer: answerSilently(match.night, request) });
    return settle(match);
  }
}

function playRound(match, bot) {
  for (const seat of Object.keys(match.state.seats)) {
    const view = match.viewOf(seat);
    const intent = view.self.gone ? undefined : bot(view);
    if (!intent || refusalOf(view, intent)) continue;
    match.enter(
      takesTime(view, intent)
        ? { kind: 'choose', seat, move: { intent, label: '' } }
        : { kind: 'aside', seat, intent },
    );
    settle(match);
  }
  match.enter({ kind: 'round' });
  settle(match);
}

test.each(seeds(howMany(1, 20)))(
  'week %i at a table that plays at random, and that people come late to, is told whole',
  (seed) => {
    const first = () => sharedSetup(SHIPPED, 'week', seed);
    const match = Match.begin(stage.open(first()), { personas: [], driver: 'table' });
    const told = [];
    const finales = [];
    match.on('stored', (entries) => {
      for (const { to, message } of entries.flatMap(({ posts }) => posts)) {
        told.push(...linesIn(message, to[0]).map(({ text }) => text));
        if (to.includes('guest0') && message.finale) finales.push(message.finale);
      }
    });
    for (let chapter = 0; chapter < 14; chapter++) {
      const bot = BOTS.random();
      const arrive = (number) =>
        match.enter({
          kind: 'arrive',
          seat: `guest${number}`,
          from: 0,
          as: { name: `Guest${number}`, part: CALLINGS[number % 4] },
        });
      if (chapter === 0) arrive(0);
      if (match.night.setup.week.isMorning)
        match.enter({ kind: 'foresee', omen: { burns: false, burning: [] } });
      if (chapter % 4 === 0) arrive(chapter + 1);
      playRound(match, bot);
      if (chapter % 4 === 3) arrive(chapter + 1);
      while (!match.night.world.verdicts) playRound(match, bot);
      match.enter({ kind: 'end' });
      match.store();
      match.turnTo(stage.open(setupAfter(SHIPPED, match.night, first)));
    }
    expect(finales.map(({ week }) => week !== undefined)).toEqual([...Array(6).fill(false), true]);
    expect(told.filter((text) => /[{}]|undefined|(?<!(a|ach|other) )\bplayer\b|guest\d/.test(text))).toEqual(
      [],
    );
  },
);
