import { adoptStyles } from '../styles/adopt.js';
import { hallStyles } from '../styles/hall.js';
import { scoresStyles } from '../styles/scores.js';
import { siteStyles } from '../styles/site.js';
import { editorPage } from './editor.js';
import { menuPage } from './menu.js';
import { scoresPage } from './scores.js';
import { unknownPage } from './unknown.js';

adoptStyles(siteStyles, hallStyles, scoresStyles);

/** The pages around the games. They are small, so they load together. */
export const PAGES = {
  menu: menuPage,
  scores: scoresPage,
  editor: editorPage,
  unknown: unknownPage,
};
