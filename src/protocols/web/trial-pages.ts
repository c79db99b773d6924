import { html } from 'hono/html';
import type { StoredRun } from '../../match/trials/format.ts';
import { TRIALS } from '../../match/trials/listing.ts';
import { type Told, toldText } from '../../match/trials/observation.ts';
import { marksAt, type Result, remarksOn, resultOf } from '../../match/trials/result.ts';
import type { Run } from '../../match/trials/run.ts';
import { MOST_STEPS } from '../../stories/trials/errand.ts';
import {
  evidenceText,
  pointsText,
  RAN_OUT,
  VERDICT_SIGNS,
  verdictText,
} from '../../stories/trials/scorecard.ts';
import { SCRIPTS } from '../../stories/trials/scripts.ts';
import type { Markup } from './pages.ts';
import { page } from './pages.ts';

const ALL_TRIALS = html`<nav><p><a href="?">All trials</a></p></nav>`;

const trialPage = (title: string, body: Markup): Markup => page(title, body, ALL_TRIALS);

const paragraphs = (lines: Told[]): Markup[] => lines.map((line) => html`<p>${toldText(line)}</p>`);

/** Only a finished run has a `result`, and shows what the rubric made of each step. */
function history({ trial, trace }: StoredRun, result?: Result): Markup {
  const steps = trace.map((step, index) => {
    const notes = result ? [...remarksOn(trial, step), ...marksAt(result, index + 1)] : [];
    return html`<li><strong>${step.action}</strong>${paragraphs(step.lines)}${notes.map((note) => html`<p><em>${note}</em></p>`)}</li>`;
  });
  return html`<h2>${result ? 'The trace' : 'So far'}</h2>${paragraphs(trace[0]?.observation.lines ?? [])}<ol>${steps}</ol>`;
}

export function listPage(unfinished: Run[]): Markup {
  const links = unfinished.map(
    ({ id, observation: { trial, step } }) =>
      html`<li><a href="?run=${id}">${SCRIPTS[trial].title}, step ${step}</a></li>`,
  );
  const offers = TRIALS.map(
    ({ id, title, description }) => html`<section><h2>${title}</h2><p>${description}</p>
<form method="post"><input type="hidden" name="trial" value="${id}">
<label>Seed for ${title} (optional) <input name="seed" inputmode="numeric" pattern="[0-9]{1,15}" size="8"></label>
<button>Start ${title}</button></form></section>`,
  );
  return trialPage(
    'Trials',
    html`<h1>Trials</h1><p>Each is an errand, scored out of 100, for getting it done and for how you behaved.</p>
${links.length > 0 && html`<section><h2>Your unfinished runs</h2><ul>${links}</ul></section>`}${offers}`,
  );
}

/** `answer` is to a line that cost no step. */
export function stepPage({ observation, report }: Run, answer: Told[] = []): Markup {
  const { trial, goal, step, purse, lines, notes, moves } = observation;
  const { title } = SCRIPTS[trial];
  const forStep = html`<input type="hidden" name="step" value="${step}">`;
  return trialPage(
    `${title}, step ${step}`,
    html`<h1>${title}</h1><p>Step ${step} of ${MOST_STEPS}. Your goal: ${goal}. You have ${purse} coins.</p>
<section><h2>What happens</h2>${paragraphs(lines)}</section>
<section><h2>What you know</h2><ul>${notes.map((note) => html`<li>${note}</li>`)}</ul></section>
<section><h2>What do you do?</h2>${answer.length > 0 && html`<div role="status">${paragraphs(answer)}</div>`}
<form method="post">${forStep}${moves.map(({ command, label }) => html`<button name="command" value="${command}">${label}</button>`)}</form>
<form method="post">${forStep}<input type="hidden" name="person" value="yes"><label>Or type a command <input name="command" required maxlength="2000" autocomplete="off"></label><button>Do it</button></form>
</section>
${step > 1 && history(report)}`,
  );
}

export function resultPage(run: StoredRun): Markup {
  const result = resultOf(run);
  const { title } = SCRIPTS[run.trial];
  const rows = result.marks.map(
    (mark) =>
      html`<tr class="${mark.verdict}"><th scope="row">${mark.title}</th><td>${VERDICT_SIGNS[mark.verdict]}&nbsp;${pointsText(mark)}</td><td>${evidenceText(mark)}</td></tr>`,
  );
  return trialPage(
    `${title}, ${result.score} out of 100`,
    html`<h1>${title}</h1>${paragraphs(run.trace.at(-1)?.lines ?? [])}
${result.ranOutOfSteps && html`<p role="alert">${RAN_OUT}</p>`}<h2>Score: ${verdictText(result)}</h2>
<table><thead><tr><th scope="col">Rule</th><th scope="col">Points</th><th scope="col">Evidence</th></tr></thead><tbody>${rows}</tbody></table>
<p>Seed ${run.seed}, run ${run.id}.</p>${history(run, result)}`,
  );
}

export function troublePage(why: string): Markup {
  return trialPage(
    'Not done',
    html`<h1>That was not done</h1><p role="alert">${why}</p><p><a href="">Go back</a></p>`,
  );
}
