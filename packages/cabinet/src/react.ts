import type { LitElement } from 'lit';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ArcadeCabinet } from './element.js';
import type { ArcadeEventMap } from './host/events.js';

/** The properties that a page may set. */
type Setting = Exclude<
  keyof ArcadeCabinet,
  keyof LitElement | 'game' | 'locale' | 'phase' | 'run' | 'start' | 'pause' | 'resume'
>;

/**
 * The props of a cabinet's tag in React 19: its properties, `fresh`, `ref`, and its events, such as
 * `onarcade-over`. Give it the element's class.
 */
export type CabinetProps<Element extends HTMLElement & Record<Setting, unknown>> =
  DetailedHTMLProps<HTMLAttributes<Element>, Element> &
    Partial<Pick<Element, Setting>> & {
      [Name in keyof ArcadeEventMap as `on${Name}`]?: (event: ArcadeEventMap[Name]) => void;
    } & {
      /** Opens at the start screen even if there is a saved run. */
      fresh?: boolean;
    };
