import type { CabinetProps } from '@lilypad-arcade/cabinet/react';
// React sets a prop as a property only on an element whose tag is already registered.
import { ArkanoidElement } from './define.js';

export { ArkanoidElement };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'arcade-arkanoid': CabinetProps<ArkanoidElement>;
    }
  }
}
