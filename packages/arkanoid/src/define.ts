import { defineCabinet } from '@lilypad-arcade/cabinet';
import { ArkanoidElement } from './index.js';

defineCabinet('arcade-arkanoid', ArkanoidElement);

// Exported so that importing this module also brings the tag's type.
export { ArkanoidElement };
