// What the panel itself says. The server writes in each locale's `widget` section.

export const WORDS = HANDRAIL_WORDS;

export const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);
