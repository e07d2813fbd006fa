// The buttons with which a person switches between the task's tabs, and closes the one in front.

/**
 * @param {{url: string, title: string, is_active: boolean}[]} tabs
 * @param {(button: HTMLButtonElement, action: object) => void} bind Has a button send an action.
 * @returns {HTMLButtonElement[]}
 */
export function tabButtons(tabs, bind) {
  /** @type {(text: string, action: object) => HTMLButtonElement} */
  const button = (text, action) => {
    const made = Object.assign(document.createElement('button'), {
      textContent: text,
      title: text,
    });
    bind(made, action);
    return made;
  };
  const switches = tabs.map(({ url, title, is_active: isActive }, field) => {
    const made = button(`Tab: ${title || url}`, { type: 'FOCUS_TAB', field });
    return Object.assign(made, { disabled: isActive, ariaCurrent: `${isActive}` });
  });
  return tabs.length ? [...switches, button('Close this tab', { type: 'CLOSE_TAB' })] : [];
}
