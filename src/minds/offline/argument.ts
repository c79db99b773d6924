import type { Claim } from '../../engine/claims.ts';
import type { Id } from '../../engine/id.ts';
import type { Argument } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import { echoOf } from '../../language/gist.ts';
import { claimPhrase } from '../../language/phrases.ts';
import { leverageOver } from '../../rules/talk/pleas.ts';

/** With no model to tell a good argument from a poor one, any that comes to the point is a fair one. */
const FAIR = 2;

/** The leverage that the words of a plea bring up, by a secret's name or by the substance of it. */
export function argumentIn(line: string, view: View, target: Id): Argument | undefined {
  const raises = (claim: Claim): boolean => {
    const { words, share } = echoOf(claimPhrase(claim, { stage: view.stage, you: target }), line);
    return claim.kind === 'secret' ? words >= 2 || echoOf(claim.secret.name, line).share === 1 : share === 1;
  };
  const claim = leverageOver(view, target).find(raises);
  return claim && { claim, bonus: FAIR };
}
