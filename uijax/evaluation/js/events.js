// What happened in a step besides its action, as sentences.

/**
 * @typedef {object} Events
 * @property {string[]} [dialogs]
 * @property {string[]} [notices]
 * @property {string[]} [downloads]
 * @property {string[]} [blocked]
 */

/**
 * @param {Events} events
 * @returns {string[]}
 */
export function sentences({ dialogs = [], notices = [], downloads = [], blocked = [] }) {
  const origins = blocked.join(', ');
  const remedy = `To allow that, add it to the task's allowed_origins, or to --allowed_origins of uijax run.`;
  return [
    ...dialogs.map((text) => `A dialog said: ${text}`),
    ...notices.map((text) => `A notice said: ${text}`),
    ...downloads.map((name) => `A file was downloaded: ${name}`),
    ...(origins ? [`The page was kept from ${origins}. ${remedy}`] : []),
  ];
}
