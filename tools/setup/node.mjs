/** The check of Node's version. It is plain JavaScript, because it runs before TypeScript can be loaded. */

/**
 * What to tell the user, unless `version` is in `range`.
 * @param {string} version such as "20.19.0"
 * @param {string} range alternatives of the forms "^20.19" and ">=22.13", joined by "||"
 * @returns {string | undefined}
 */
export function nodeProblem(version, range) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const choices = range.split("||").map((choice) => {
    const [leastMajor = 0, leastMinor = 0] = choice
      .replace(/[^\d.]/g, "")
      .split(".")
      .map(Number);
    const laterMajors = choice.includes(">=");
    return {
      fits: major === leastMajor ? minor >= leastMinor : laterMajors && major > leastMajor,
      text: `${leastMajor}.${leastMinor} or ${laterMajors ? "later" : `a later ${leastMajor}`}`,
    };
  });
  if (choices.some(({ fits }) => fits)) return undefined;
  const wanted = choices.map(({ text }) => text).join(", or ");
  return `This is Node.js ${version}, and Tilewise needs ${wanted}. Install one from https://nodejs.org, then run this again.`;
}
