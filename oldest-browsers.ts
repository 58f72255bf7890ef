// The list is kept in the arcade's plugin, which has to take it along to other projects.
export { BUILD_TARGET, OLDEST_BROWSERS } from './packages/arcade/src/vite/oldest-browsers.js';
