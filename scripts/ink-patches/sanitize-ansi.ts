import sanitizeAnsi from '../../node_modules/ink/build/sanitize-ansi.js';
import { remembered } from './remembered.ts';

export default remembered(sanitizeAnsi);
