import { defineCabinet } from '@lilypad-arcade/cabinet';
import { FroggerSimpleElement } from './index.js';

defineCabinet('arcade-frogger-simple', FroggerSimpleElement);

// Exported so that importing this module also brings the tag's type.
export { FroggerSimpleElement };
