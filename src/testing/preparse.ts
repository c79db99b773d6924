import { preparse } from '../../scripts/preparse.ts';
import { PREPARSED } from '../content/preparsed.ts';

// As the build does, so that each run of the program in a test does not parse the shipped files again.
if (Object.keys(PREPARSED).length === 0) Object.assign(PREPARSED, preparse());
