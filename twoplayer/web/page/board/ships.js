// The ships' pictures, as seen from above, with the bow to the right. A cell is 40 units long.

const SVG = "http://www.w3.org/2000/svg";

/** @import { ShipView } from "../data/types.js" */

// Each of these functions returns a piece of an SVG path. The ship's middle line is at y = 20.

/** @type {(x: number, r: number) => string} A disc of radius r. */
const disc = (x, r) => `M${x - r} 20a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
/** @type {(x: number, length: number, width: number) => string} */
const box = (x, length, width) => `M${x} ${20 - width / 2}h${length}v${width}h${-length}z`;
/** @type {(x: number, length: number) => string} The two barrels of a gun. */
const barrels = (x, length) => `M${x} 17.8h${length}M${x} 22.2h${length}`;
/** @type {(x: number, y: number) => string} */
const plane = (x, y) => `M${x} ${y}l-9-5 2 4h-5v2h5l-2 4z`;

/**
 * Return a hull with a round stern and a sharp bow.
 * @param {number} length
 * @param {number} width
 */
function hull(length, width) {
  const top = 20 - width / 2;
  const bottom = 20 + width / 2;
  const tip = length - 3;
  const bow = `Q${tip - 14} ${top} ${tip} 20Q${tip - 14} ${bottom} ${tip - 40} ${bottom}`;
  const stern = `Q4 ${bottom} 4 20T16 ${top}`;
  return `M16 ${top}H${tip - 40}${bow}H16${stern}z`;
}

/** @type {Record<string, Record<string, string>>} Each layer is a path that board.css colours. */
const SHAPES = {
  Carrier: {
    hull: "M5 9l14-4h140l12 4h18l8 6v10l-8 6h-18l-12 4H19L5 31z",
    deck: "M9 12l11-3h138l12 4h18l5 4v6l-5 4h-18l-12 4H20L9 28z",
    lines: "M16 20h12m8 0h12m8 0h12m8 0h12m8 0h12m8 0h12m8 0h12m8 0h12m8 0h10",
    house: `M104 26h34v9h-34z${plane(44, 14)}${plane(66, 14)}${plane(88, 26)}`,
    guns: "M112 30.5h6m5 0h8",
  },
  Battleship: {
    hull: hull(160, 29),
    deck: "M17 9H116Q138 9 150 20Q138 31 116 31H17Q8 31 8 20T17 9z",
    house: box(48, 42, 15) + disc(32, 7) + disc(102, 7) + disc(126, 6),
    guns: barrels(30, -17) + barrels(104, 14) + barrels(128, 14),
    funnel: disc(58, 4) + disc(70, 4) + box(80, 5, 10),
  },
  Cruiser: {
    hull: hull(120, 25),
    deck: "M17 11H76Q98 11 110 20Q98 29 76 29H17Q8 29 8 20T17 11z",
    house: box(40, 32, 12) + disc(27, 6) + disc(85, 6),
    guns: barrels(25, -13) + barrels(87, 14),
    funnel: disc(49, 3.5) + box(62, 5, 8),
  },
  Submarine: {
    hull: "M5 11h6l4 7q18-8 40-8h44q18 1 18 10t-18 10H55q-22 0-40-8l-4 7H5z",
    deck: "M26 20q14-5 30-5h42q12 1 12 5t-12 5H56q-16 0-30-5z",
    house: `${box(75, 5, 28)}M62 20q4-6 16-6 9 0 9 6t-9 6q-12 0-16-6z`,
    funnel: disc(79, 2.5) + disc(42, 1.6) + disc(49, 1.6) + disc(56, 1.6) + disc(99, 1.6),
  },
  Destroyer: {
    hull: hull(80, 21),
    deck: "M17 13H38Q58 13 69 20Q58 27 38 27H17Q8 27 8 20T17 13z",
    house: box(17, 23, 9) + disc(50, 4.5),
    guns: "M51 20h13",
    funnel: disc(24, 2.8) + box(33, 4, 6),
  },
};

const ONE_CELL_SUBMARINE = {
  hull: "M3 13h4l3 4q5-5 13-5h5q10 1 10 8t-10 8h-5q-8 0-13-5l-3 4H3z",
  house: `${box(24, 3, 22)}M16 20q3-4.5 9-4.5 6 0 6 4.5t-6 4.5q-6 0-9-4.5z`,
  funnel: disc(25.5, 2),
};

/**
 * Return a ship's shape. It goes by the size, since a kind's size differs between fleets.
 * @param {string} kind
 * @param {number} size
 */
function shapeOf(kind, size) {
  if (size === 1) return ONE_CELL_SUBMARINE;
  if (size === 2) return SHAPES.Destroyer;
  if (size === 3) return kind === "Submarine" ? SHAPES.Submarine : SHAPES.Cruiser;
  return size === 4 ? SHAPES.Battleship : SHAPES.Carrier;
}

/** @param {ShipView} ship */
export function drawShip({ kind, size }) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", `0 0 ${40 * size} 40`);
  picture.setAttribute("aria-hidden", "true");
  picture.style.setProperty("--size", String(size));
  const bow = `M${40 * size - 14} 11l13 9-13 9 3-9z`; // shown on a ship that sails
  for (const [layer, outline] of Object.entries({ ...shapeOf(kind, size), bow })) {
    const path = picture.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", layer);
    path.setAttribute("d", outline);
  }
  return picture;
}
