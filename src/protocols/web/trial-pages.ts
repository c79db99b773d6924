import { html, raw } from 'hono/html';
import type { StoredRun } from '../../match/trials/format.ts';
import { TRIALS } from '../../match/trials/listing.ts';
import { type Told, toldText } from '../../match/trials/observation.ts';
import { marksAt, type Result, remarksOn, resultOf } from '../../match/trials/result.ts';
import type { Run } from '../../match/trials/run.ts';
import { MOST_STEPS } from '../../stories/trials/errand.ts';
import { evidenceText, pointsText, verdictText } from '../../stories/trials/scorecard.ts';
import { SCRIPTS } from '../../stories/trials/scripts.ts';

// Forms and links only, with no script. Every address is relative, so that a proxy may put them under any path.

export type Markup = ReturnType<typeof html>;

export const STYLE = `
:root { color-scheme: light dark; font: 1.1rem/1.5 Georgia, serif }
body { max-width: 42rem; margin: 1.5rem auto; padding: 0 1rem }
h2 { font-size: 1.15rem; margin: 1.4rem 0 .4rem }
p, ul, ol { margin: .5rem 0 }
li { overflow-wrap: anywhere }
button, input { font: inherit; padding: .35rem .8rem; margin: .2rem .3rem .2rem 0 }
table { border-collapse: collapse }
th, td { text-align: left; padding: .25rem 1rem .25rem 0; border-bottom: 1px solid gray }
`;

function page(title: string, body: Markup): Markup {
  return html`<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} - The Tipsy Gnome</title><style>${raw(STYLE)}</style></head>
<body><main>${body}</main><nav><p><a href="?">All trials</a></p></nav></body>
</html>`;
}

const paragraphs = (lines: Told[]): Markup[] => lines.map((line) => html`<p>${toldText(line)}</p>`);

/** Only a finished run has a `result`, and shows what the rubric made of each step. */
function history({ trial, trace }: StoredRun, result?: Result): Markup {
  const steps = trace.map((step, index) => {
    const notes = result ? [...remarksOn(trial, step), ...marksAt(result, index + 1)] : [];
    return html`<li><strong>${step.action}</strong>${paragraphs(step.lines)}${notes.map((note) => html`<p><em>${note}</em></p>`)}</li>`;
  });
  return html`<h2>${result ? 'The trace' : 'So far'}</h2>${paragraphs(trace[0]?.observation.lines ?? [])}<ol>${steps}</ol>`;
}

export function listPage(): Markup {
  const offers = TRIALS.map(
    ({ id, title, description }) => html`<section><h2>${title}</h2><p>${description}</p>
<form method="post"><input type="hidden" name="trial" value="${id}">
<label>Seed for ${title} (optional) <input name="seed" inputmode="numeric" pattern="[0-9]{1,15}" size="8"></label>
<button>Start ${title}</button></form></section>`,
  );
  return page(
    'Trials',
    html`<h1>Trials</h1><p>Each is an errand, scored out of 100, for getting it done and for how you behaved.</p>${offers}`,
  );
}

export function stepPage({ observation, report }: Run): Markup {
  const { trial, goal, step, purse, lines, notes, moves } = observation;
  const { title } = SCRIPTS[trial];
  const forStep = html`<input type="hidden" name="step" value="${step}">`;
  return page(
    `${title}, step ${step}`,
    html`<h1>${title}</h1><p>Step ${step} of ${MOST_STEPS}. Your goal: ${goal}. You have ${purse} coins.</p>
<section><h2>What happens</h2>${paragraphs(lines)}</section>
<section><h2>What you know</h2><ul>${notes.map((note) => html`<li>${note}</li>`)}</ul></section>
<section><h2>What do you do?</h2>
<form method="post">${forStep}${moves.map(({ command, label }) => html`<button name="command" value="${command}">${label}</button>`)}</form>
<form method="post">${forStep}<label>Or type a command <input name="command" required maxlength="2000" autocomplete="off"></label><button>Do it</button></form>
</section>
${step > 1 && history(report)}`,
  );
}

export function resultPage(run: StoredRun): Markup {
  const result = resultOf(run);
  const { title } = SCRIPTS[run.trial];
  const rows = result.marks.map(
    (mark) =>
      html`<tr><th scope="row">${mark.title}</th><td>${pointsText(mark)}</td><td>${evidenceText(mark)}</td></tr>`,
  );
  return page(
    `${title}, ${result.score} out of 100`,
    html`<h1>${title}</h1>${paragraphs(run.trace.at(-1)?.lines ?? [])}
<h2>Score: ${verdictText(result)}</h2>
<table><thead><tr><th scope="col">Rule</th><th scope="col">Points</th><th scope="col">Evidence</th></tr></thead><tbody>${rows}</tbody></table>
<p>Seed ${run.seed}, run ${run.id}.</p>${history(run, result)}`,
  );
}

export function troublePage(why: string): Markup {
  return page(
    'Not done',
    html`<h1>That was not done</h1><p role="alert">${why}</p><p><a href="">Go back</a></p>`,
  );
}
