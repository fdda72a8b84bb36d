// What a brand may give each type of token. Each grammar is a small part of CSS, with no room for anything else.

/** The types of the Design Tokens format that the tokens have. */
export type TokenType = 'color' | 'dimension' | 'fontFamily' | 'shadow' | 'duration' | 'cubicBezier';

const COLOUR_NAMES =
  `aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet brown
  burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan darkblue darkcyan
  darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange darkorchid
  darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey darkturquoise darkviolet
  deeppink deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro
  ghostwhite gold goldenrod gray green greenyellow grey honeydew hotpink indianred indigo ivory khaki
  lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow
  lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen lightskyblue lightslategray
  lightslategrey lightsteelblue lightyellow lime limegreen linen magenta maroon mediumaquamarine
  mediumblue mediumorchid mediumpurple mediumseagreen mediumslateblue mediumspringgreen mediumturquoise
  mediumvioletred midnightblue mintcream mistyrose moccasin navajowhite navy oldlace olive olivedrab
  orange orangered orchid palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru
  pink plum powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown seagreen
  seashell sienna silver skyblue slateblue slategray slategrey snow springgreen steelblue tan teal thistle
  tomato transparent turquoise violet wheat white whitesmoke yellow yellowgreen`.split(/\s+/);

const LONGEST_VALUE = 200;

const NUMBER = String.raw`(?:\d{1,4}(?:\.\d+)?|\.\d+)`;
const CHANNEL = `-?${NUMBER}(?:%|deg)?`;
const COLOUR = [
  String.raw`#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})`,
  String.raw`(?:rgb|hsl)a?\( *${CHANNEL}(?: *, *${CHANNEL}){2,3} *\)`,
  String.raw`(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\( *${CHANNEL}(?: +${CHANNEL}){2}(?: */ *${CHANNEL})? *\)`,
  ...COLOUR_NAMES,
].join('|');
const LENGTH = `0|${NUMBER}(?:px|r?em)`;

/** Takes a text that is the pattern from its start to its end. */
function matching(pattern: string): (text: string) => string | undefined {
  const whole = new RegExp(`^(?:${pattern})$`, 'i');
  return (text) => whole.exec(text)?.[0];
}

const length = matching(LENGTH);
const genericFont = matching('(?:ui-)?(?:serif|sans-serif|monospace)|ui-rounded|system-ui|cursive|fantasy');
const FONT_NAME = /^ *(["']?)([\p{L}\p{N}-][\p{L}\p{M}\p{N} ._-]*?)\1 *$/u;

/** Names are written in quotes, so that none can be read as a keyword such as `inherit`. */
function fonts(text: string): string | undefined {
  const names = text.split(',').map((each) => FONT_NAME.exec(each)?.[2]);
  return names.every((name) => name !== undefined)
    ? names.map((name) => genericFont(name) ?? `"${name}"`).join(', ')
    : undefined;
}

const READERS: Readonly<Record<TokenType, (text: string) => string | undefined>> = {
  color: matching(COLOUR),
  // In `calc()`, a bare 0 is not a length.
  dimension: (text) => (text === '0' ? '0px' : length(text)),
  fontFamily: fonts,
  shadow: matching(`none|(?:-?(?:${LENGTH}) +){2,4}(?:${COLOUR})`),
  duration: matching(`${NUMBER}m?s`),
  cubicBezier: matching(
    String.raw`linear|ease(?:-in)?(?:-out)?|cubic-bezier\(-?${NUMBER}(?:, *-?${NUMBER}){3}\)`,
  ),
};

/** A value as CSS, or undefined if it is not of the type. */
export const cssValue = (type: TokenType, value: unknown): string | undefined =>
  typeof value === 'string' && value.length <= LONGEST_VALUE ? READERS[type](value.trim()) : undefined;
