import type { CabinetProps } from '@lilypad-arcade/cabinet/react';
// React sets a prop as a property only on an element whose tag is already registered.
import { FroggerSimpleElement } from './define.js';

export { FroggerSimpleElement };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'arcade-frogger-simple': CabinetProps<FroggerSimpleElement>;
    }
  }
}
