// Typed names are compared without their case, and whichever apostrophe the keyboard gives.

export const caseless = (text) => text.trim().toLocaleLowerCase("fi").replace(/[’‘ʼ´`′]/g, "'");
