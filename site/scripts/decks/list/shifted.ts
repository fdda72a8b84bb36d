const PLAIN = '0123456789+-−=()aehiklmnoprstx';
const SHIFTED = {
  sup: { letters: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵉʰⁱᵏˡᵐⁿᵒᵖʳˢᵗˣ', sign: '^' },
  sub: { letters: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢₖₗₘₙₒₚᵣₛₜₓ', sign: '_' },
};

/** Raised (`superscript`, `sup`) or lowered text as plain characters, so that 10² does not become 102. */
export function shifted(text: string, position = ''): string {
  const kind = position.slice(0, 3);
  if ((kind !== 'sup' && kind !== 'sub') || !/[\p{L}\p{N}+−-]/u.test(text)) return text;
  const { letters, sign } = SHIFTED[kind];
  const characters = Array.from(text, (each) => (each === ' ' ? each : letters[PLAIN.indexOf(each)]));
  if (characters.every(Boolean)) return characters.join('');
  return text.length > 1 ? `${sign}(${text})` : sign + text;
}
