// Making elements in a script.

export const made = (tag, properties) => Object.assign(document.createElement(tag), properties);
