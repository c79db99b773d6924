import { PANE_CHROME } from '../pane.tsx';
import { MENU_ROWS } from './menu.ts';

/** Longer lines are hard to read. */
const LONGEST_LINE = 100;
const MARGIN_FROM = 160;

export interface Layout {
  paneHeight: number;
  storyWidth: number;
  textWidth: number;
  sideWidth: number;
  /** Zero where there is no room for a third column. */
  marginWidth: number;
}

export function layoutOf(width: number, height: number): Layout {
  const sideWidth = Math.max(31, Math.min(width < 200 ? 44 : 56, Math.round(width * 0.33)));
  const marginWidth =
    width < MARGIN_FROM ? 0 : Math.max(44, width - sideWidth - LONGEST_LINE - PANE_CHROME.width);
  const storyWidth = width - sideWidth - marginWidth;
  // The header and the line of keys take a row each.
  const paneHeight = height - MENU_ROWS - 2;
  return {
    paneHeight,
    storyWidth,
    sideWidth,
    marginWidth,
    textWidth: Math.min(LONGEST_LINE, storyWidth - PANE_CHROME.width),
  };
}
