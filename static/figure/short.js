import { format } from "d3-format";

/**
 * A number in few characters.
 * @param {number} value
 * @param {number} [digits]
 */
export function short(value, digits = 6) {
  const size = Math.abs(value);
  if (size === 0 || (size > 0.00099 && size < 1e5)) return format(`,.${digits}~r`)(value);
  const [mantissa, power] = format(`.${digits - 1}~e`)(value).split("e");
  const raised = power.replace("+", "").replace(/[-−]/, "⁻").replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+digit]);
  return `${mantissa === "1" ? "" : mantissa + "×"}10${raised}`;
}
