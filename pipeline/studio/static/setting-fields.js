// Every setting of a manifest, in plain words.

import { LANGUAGES, LOOKS, PRINTERS, TRIMS } from "./choices.js";

/**
 * @typedef {object} Setting
 * @property {string} key  With a dot if it is under a heading, as in "cover.blurb".
 * @property {string} label
 * @property {"line" | "code" | "text" | "list" | "number" | "switch" | "choice" | "look" | "colour" | "file"} sort
 *   A "code" is a line that is saved after a longer pause, since half of one is wrong.
 * @property {import("./choices.js").Choices} [choices]  The first is what it is unless given.
 * @property {string} [accept]  The endings of a file.
 * @property {string} [usual]  What it is unless given.
 * @property {string} [help]
 * @property {boolean} [needsSteps]  It is hidden if none of the book's kinds has steps.
 */

const PICTURES = ".png,.jpg,.jpeg,.gif,.webp,.tif,.tiff,.bmp";
const MARKDOWN = "*Stars* make italic, **two** make bold, and - starts a list.";

/** @type {Record<string, Setting[]>} The first group is always open. */
export const BOOK = {
  "": [
    { key: "title", label: "Title", sort: "line" },
    { key: "subtitle", label: "Subtitle", sort: "line" },
    { key: "author", label: "Author", sort: "line" },
    { key: "trim", label: "Page size", sort: "choice", choices: TRIMS, usual: "6x9" },
    {
      key: "printer",
      label: "Printer",
      sort: "choice",
      choices: PRINTERS,
      help: "Margins and spine are set for you.",
    },
    { key: "look", label: "Look", sort: "look", choices: LOOKS },
    { key: "language", label: "Language", sort: "choice", choices: LANGUAGES },
    { key: "hints", label: "Hints before the answers", sort: "switch", needsSteps: true },
    { key: "large_print", label: "Large print", sort: "switch" },
  ],
  Cover: [
    {
      key: "cover.layout",
      label: "Design",
      sort: "choice",
      choices: [
        ["cards", "Puzzles on cards"],
        ["hero", "One big puzzle"],
        ["mosaic", "A mosaic of answers"],
        ["pattern", "A pattern and a panel"],
      ],
    },
    {
      key: "cover.palette",
      label: "Colours",
      sort: "choice",
      choices: [
        ["", "To suit the design"],
        ["signal", "Yellow and black"],
        ["lagoon", "Sky blue"],
        ["midnight", "Midnight blue"],
        ["grape", "Purple"],
        ["indigo", "Indigo and gold"],
        ["library", "Green and gold"],
      ],
    },
    {
      key: "cover.badges",
      label: "Badges, one to a line",
      sort: "list",
      help: "Such as Volume 2.",
    },
    { key: "cover.blurb", label: "Words on the back", sort: "text" },
    { key: "cover.background", label: "My own background colour", sort: "colour" },
    { key: "cover.accent", label: "My own accent colour", sort: "colour" },
    { key: "cover.text", label: "My own colour for the words", sort: "colour" },
    { key: "cover.puzzle", label: "Number of the puzzle to show", sort: "number" },
    {
      key: "cover.image",
      label: "A picture in place of the puzzles",
      sort: "file",
      accept: PICTURES,
    },
    {
      key: "cover.crop",
      label: "Crop that picture to a band",
      sort: "choice",
      choices: [
        ["", "Unless it is a logo"],
        ["true", "Yes"],
        ["false", "No"],
      ],
    },
    {
      key: "cover.art",
      label: "A picture that fills the front",
      sort: "file",
      accept: PICTURES,
      help: "The title is set over it.",
    },
    { key: "cover.front", label: "My finished front", sort: "file", accept: `${PICTURES},.pdf` },
    {
      key: "cover.wrap",
      label: "My finished back, spine and front",
      sort: "file",
      accept: `${PICTURES},.pdf`,
    },
    {
      key: "cover.spine",
      label: "Width of the spine, in inches",
      sort: "number",
      help: "For IngramSpark only. Their cover template gives it, for your page size and count.",
    },
  ],
  "Help on the phone": [
    {
      key: "web.address",
      label: "Address of the book's site",
      sort: "code",
      help: "Such as example.org/puzzles. To try the site, or to get its files, press Download PDFs.",
    },
    { key: "web.codes", label: "Print a code beside each puzzle", sort: "switch", usual: "on" },
  ],
  "Inside the book": [
    { key: "introduction", label: "Introduction", sort: "text" },
    {
      key: "rules",
      label: "Rules",
      sort: "choice",
      choices: [
        ["full", "In full"],
        ["simple", "Short, for children"],
      ],
    },
    {
      key: "openers",
      label: "Each section opens with",
      sort: "choice",
      choices: [
        ["page", "A page of its own"],
        ["heading", "A heading above its puzzles"],
      ],
    },
    {
      key: "techniques",
      label: "Lessons on techniques",
      sort: "switch",
      usual: "on",
      needsSteps: true,
    },
    { key: "reminders", label: "A line of rules for each puzzle", sort: "switch" },
    { key: "contents", label: "Table of contents", sort: "switch", usual: "on" },
    { key: "labels", label: "Labels on rows and columns", sort: "switch" },
    { key: "certificate", label: "A certificate at the end", sort: "switch" },
    { key: "answers_per_page", label: "Most answers on a page", sort: "number", usual: "6" },
    { key: "colour", label: "Print the inside in colour", sort: "switch" },
  ],
  "Publisher, ISBN and paper": [
    { key: "publisher", label: "Publisher", sort: "line" },
    { key: "logo", label: "Logo", sort: "file", accept: PICTURES },
    { key: "copyright", label: "Copyright notice", sort: "text" },
    { key: "isbn", label: "ISBN", sort: "code", help: "The cover then has its barcode." },
    {
      key: "paper",
      label: "Paper",
      sort: "choice",
      choices: [
        ["white", "White"],
        ["cream", "Cream"],
      ],
    },
    {
      key: "ink",
      label: "KDP’s colour printing",
      sort: "choice",
      choices: [
        ["", "Premium"],
        ["standard", "Standard"],
      ],
    },
    { key: "trim", label: "Another page size", sort: "code", help: "Such as 7x9, or 170x240mm." },
  ],
  "My own fonts and phrases": [
    { key: "fonts.heading", label: "Font for headings", sort: "file", accept: ".ttf" },
    { key: "fonts.text", label: "Font for the text", sort: "file", accept: ".ttf" },
    { key: "fonts.text_bold", label: "Font for bold text", sort: "file", accept: ".ttf" },
    { key: "fonts.text_italic", label: "Font for italic text", sort: "file", accept: ".ttf" },
    { key: "font", label: "Font for letters that the others lack", sort: "file", accept: ".ttf" },
    { key: "words", label: "File of my own phrases", sort: "file", accept: ".toml" },
  ],
};

/** @type {Setting[]} */
export const SECTION = [
  { key: "title", label: "Title of the section", sort: "line" },
  { key: "note", label: "Words on its opening page", sort: "text" },
  { key: "image", label: "Picture on its opening page", sort: "file", accept: PICTURES },
  { key: "per_page", label: "Most puzzles on a page", sort: "number", usual: "1" },
  {
    key: "alone",
    label: "Kinds that have a page each",
    sort: "list",
    help: "By the names in their files. The other kinds share their pages.",
  },
  {
    key: "symbols",
    label: "Grids of 4 or 6 digits are played with",
    sort: "choice",
    choices: [
      ["digits", "Digits"],
      ["shapes", "Shapes"],
    ],
  },
  {
    key: "order",
    label: "Order of the puzzles",
    sort: "choice",
    choices: [
      ["listed", "As I put them"],
      ["difficulty", "Easiest first"],
      ["shuffled", "Shuffled"],
    ],
  },
];

/** @type {Setting[]} */
export const OWN_PAGE = [
  {
    key: "title",
    label: "Heading",
    sort: "line",
    help: "A page with a heading is listed in the contents.",
  },
  { key: "text", label: "Words", sort: "text", help: MARKDOWN },
  {
    key: "file",
    label: "Picture, PDF or Markdown file",
    sort: "file",
    accept: `${PICTURES},.pdf,.md,.txt`,
  },
  {
    key: "style",
    label: "Style",
    sort: "choice",
    choices: [
      ["page", "An ordinary page"],
      ["dedication", "A dedication"],
    ],
  },
];

/** @param {import("./types.js").Place} place */
export function settingAt(place) {
  const isListed = typeof place[1] === "number";
  const listed = place[0] === "section" ? SECTION : OWN_PAGE;
  const key = place.slice(isListed ? 2 : 0).join(".");
  return (isListed ? listed : Object.values(BOOK).flat()).find((own) => own.key === key);
}

/** A value in the words of its control. @param {Setting | undefined} setting @param {unknown} value */
export function shownValue(setting, value) {
  if (setting?.sort === "switch") return (value ?? setting.usual) ? "On" : "Off";
  const text = [value ?? ""].flat().join("\n");
  return setting?.choices?.find(([own]) => own === text)?.[1] ?? (text || "(empty)");
}
