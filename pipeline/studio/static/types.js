/**
 * What the server sends.
 *
 * @typedef {{code: string, severity: string, where: string, message: string, file: string, setting: string}} Problem
 *
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} label
 * @property {string} summary
 * @property {number} usual  Its usual side.
 * @property {number[]} sides
 * @property {boolean} square
 * @property {string[]} themes
 * @property {string[]} options  What only some kinds take, such as "list_" for a list of words.
 * @property {boolean} steps  It has steps, hints and a worked example.
 * @property {boolean} traces  A picture can become one.
 * @property {boolean} suits  It can choose its own size.
 *
 * @typedef {{folder: string, kinds: Kind[], mixes: Record<string, Record<string, number>>}} About
 * @typedef {Record<string, any>} Table  A puzzle as its file has it, or a table of the manifest.
 *
 * @typedef {object} Entry  A puzzle in a book.
 * @property {number} number
 * @property {string} file  From the studio's folder.
 * @property {string} listed  From the manifest's folder.
 * @property {string} title
 * @property {string | null} kind
 * @property {string} size
 * @property {number} side  The longer one.
 * @property {number} grade  From 1 to 5, or 0.
 * @property {boolean} bad
 * @property {number | null} page
 * @property {string} stamp
 *
 * @typedef {object} BookState
 * @property {string} version  Of the manifest.
 * @property {string} stamp  Of all the book's files.
 * @property {Table | null} settings  Null if the manifest cannot be read.
 * @property {Entry[][]} sections
 * @property {{table: string, place: number, title: string, page: number}[]} parts
 * @property {number} pages
 * @property {number} shape  A page's width over its height.
 * @property {Problem[]} problems
 *
 * @typedef {(string | number)[]} Place  The way to a value in the manifest.
 * @typedef {{action: "set" | "insert" | "move", place: Place, value?: unknown}} Change
 *
 * @typedef {object} Outcome  Of a long job.
 * @property {number} task
 * @property {{name: string, pages: number}[]} files
 * @property {Problem[]} problems
 * @property {Table} result
 *
 * @typedef {{row: number, column: number}} Square
 *
 * @typedef {object} Shown  A puzzle in the editor.
 * @property {Table} puzzle
 * @property {string} picture  SVG.
 * @property {number} width
 * @property {number} height
 * @property {number[]} margins  Left, top, right and bottom, in squares.
 * @property {string[][]} squares  What is in each, in words.
 * @property {string} keys  The keys after which the cursor moves on.
 * @property {{name: string, sign: string, help: string}[]} tools
 * @property {{label: string, text: string, edge: string, line: number, long: boolean}[]} fields
 *
 * @typedef {{file: string, version: string}} Source  A puzzle's file, as it was last seen.
 *
 * @typedef {object} Draft  Unsaved work in the editor.
 * @property {string} name
 * @property {string} version
 * @property {{puzzle: Table, source: Source | null, saved: string, typed: Record<string, string>}} work
 *
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {() => void} [opened]  Called once it is on the page.
 * @property {() => void} [close]
 */

export {};
