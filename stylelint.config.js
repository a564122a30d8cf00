// Stylelint has one job here: it holds the styles to what Safari, Chrome and Firefox all had by the end of 2022.
// Biome does the rest.

// A browser that lacks one of these, or a detail of it, loses only a touch of polish.
const POLISH = ["accent-color", "forced-color-adjust", "outline", "paint-order", "print-color-adjust", "user-select"];
const ignoreProperties = {
  ...Object.fromEntries(POLISH.map((property) => [property, [/./]])),
  "font-family": ["ui-monospace"],
};

export default {
  plugins: ["stylelint-plugin-use-baseline"],
  rules: { "plugin/use-baseline": [true, { available: 2022, ignoreProperties }] },
};
