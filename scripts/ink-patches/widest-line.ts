import widestLine from 'widest-line';
import { remembered } from './remembered.ts';

export default remembered(widestLine);
