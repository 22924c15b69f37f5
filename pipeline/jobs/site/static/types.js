// The data that Python writes into each page. Lengths are in squares, unless said otherwise.

/** @typedef {Record<string, string | string[]>} Phrases A list has a singular and a plural. */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{svg: string, box: number[]}} Picture The box is x, y, width and height. */
/** @typedef {{svg: string, text: string}[]} Legend */
/** @typedef {Record<string, number[]>} Marks For each value, the numbers of some spots. */

/**
 * @typedef {object} Value
 * @property {string} symbol
 * @property {string} name
 * @property {string[]} svgs One picture for all the spots, or one for each.
 */

/**
 * @typedef {object} Hint
 * @property {number[]} says The numbers of its three sentences.
 * @property {number[][]} [shaded] Rectangles.
 * @property {number[][]} [shadedLater]
 * @property {number[][]} [clues] Rectangles round the clues that it speaks of.
 * @property {Marks} [marks]
 * @property {number[]} [ringed] If they are not just the marked spots.
 * @property {Marks} [candidates]
 * @property {Marks} [struck]
 */

/**
 * @typedef {object} PuzzleData
 * @property {Phrases} words
 * @property {string} book
 * @property {string} id
 * @property {string} next
 * @property {number} number
 * @property {string} kind
 * @property {string} title
 * @property {boolean} isTitleSecret
 * @property {number} grade
 * @property {string} gradeName
 * @property {string} credit
 * @property {string[]} rules
 * @property {string} reminder
 * @property {Legend} notes What must be known about this puzzle.
 * @property {Legend} legend
 * @property {string} letters Outlines that the pictures share.
 * @property {Picture} figure
 * @property {Picture} solved
 * @property {"digits" | "shading" | "lines" | "words"} input
 * @property {number[]} size
 * @property {number[][]} spots In halves of a square: a square's middle, or a line's two ends.
 * @property {string} answer A value for each spot.
 * @property {number[]} given
 * @property {Value[]} values
 * @property {number[]} candidateRoom
 * @property {number} thickness
 * @property {number} inset
 * @property {number} mostLines
 * @property {string[]} labels
 * @property {Hint[]} hints
 * @property {string[]} sentences
 */

/**
 * @typedef {object} IndexData
 * @property {Phrases} words
 * @property {string} book
 * @property {{title: string, puzzles: {number: number, id: string}[]}[]} sections
 */

/**
 * What a board shows.
 * @typedef {object} View
 * @property {string[]} values One for each spot, or "".
 * @property {string[]} [notes] The player's pencil marks.
 * @property {Hint} [hint]
 * @property {number} [stage] Of the hint, from 0.
 * @property {number[]} [wrong]
 * @property {number} [selected]
 * @property {Point} [cursor]
 * @property {Point[]} [trace] A line that is being drawn.
 */

/**
 * How a board is played.
 * @typedef {object} Input
 * @property {(at: Point) => void} [tap]
 * @property {(from: Point, to: Point, isFirst: boolean) => void} [drag] Without it, a drag pans.
 * @property {() => void} [release]
 * @property {(event: KeyboardEvent) => boolean} [key] True if the key was used.
 * @property {() => Partial<View>} [view]
 * @property {HTMLElement} [controls]
 */

export {};
