import { defineCabinet } from '@lilypad-arcade/cabinet';
import { FroggerClassicElement } from './index.js';

defineCabinet('arcade-frogger-classic', FroggerClassicElement);

// Exported so that importing this module also brings the tag's type.
export { FroggerClassicElement };
