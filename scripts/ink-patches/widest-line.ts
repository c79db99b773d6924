import { remembered } from './remembered.ts';
import quickWidth from './string-width.ts';

export default remembered((text) => Math.max(...text.split('\n').map(quickWidth)));
