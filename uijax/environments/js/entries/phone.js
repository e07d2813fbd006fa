// The simulated phone. Each of these modules adds its screens to `phone.screens`.

import '../phone/apps.js';
import '../phone/browser.js';
import '../phone/hazards.js';
import '../phone/launcher.js';
import '../phone/shops.js';

export { start, step } from '../phone/episode.js';
