import type { CabinetProps } from '@lilypad-arcade/cabinet/react';
// React sets a prop as a property only on an element whose tag is already registered.
import { FroggerClassicElement } from './define.js';

export { FroggerClassicElement };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'arcade-frogger-classic': CabinetProps<FroggerClassicElement>;
    }
  }
}
