// What a `WebTask`'s page has and a generated site has not.

import '../drawn_editors.js';
import '../forgetting.js';

export { storeDatabases } from '../databases.js';
export { takeAskedDownloads } from '../downloads.js';
export { placeFrame, pointInside, reachedPoints, revealPoint, runsScripts } from '../frames.js';
