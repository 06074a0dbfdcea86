import { count, upper } from "../model/format";
import type { Review } from "../model/protocol";
import { CopyButton } from "../ui/controls";
import { Tiles } from "../ui/tiles";

/** Answers left at the start and after each guess, on a logarithmic scale. */
function Chart({ rows }: Pick<Review, "rows">) {
  const left = [rows[0]?.before ?? 0, ...rows.map((row) => row.after)];
  const top = Math.log1p(Math.max(1, ...left));
  return (
    <div class="chart" role="img" aria-label={`Answers left after each guess: ${left.join(", ")}`}>
      {left.map((value, i) => (
        <span key={i}>
          {left.length <= 8 && <small>{count(value)}</small>}
          <i style={{ height: 2 + (40 * Math.log1p(value)) / top }} />
        </span>
      ))}
    </div>
  );
}

export function GameReview({ review }: { review: Review }) {
  const { rows, replay, skill, luck, summary } = review;
  return (
    <section class="review" aria-label="Review">
      <p>
        Skill <strong>{skill}</strong>
        {luck !== undefined && (
          <>
            {" "}
            · luck <strong>{luck}</strong>
          </>
        )}{" "}
        <span class="quiet">out of 100</span>
      </p>
      <Chart rows={rows} />
      <ol>
        {rows.map((row, i) => (
          <li key={i}>
            <p>
              <strong>{upper(row.guess)}</strong>
              <span>
                {count(row.before)} → {count(row.after)}
              </span>
              <span>
                skill {row.skill}
                {row.luck !== undefined && ` · luck ${row.luck}`}
              </span>
            </p>
            <p class="quiet">{row.comment}</p>
          </li>
        ))}
      </ol>
      {replay.length > 0 && (
        <div class="replay">
          <p>Tilewise would have played:</p>
          {replay.map(({ guess, colours }, i) => (
            <Tiles
              key={i}
              word={guess}
              colours={colours.length === 1 ? colours[0] : colours.find((board) => /^g+$/.test(board ?? ""))}
              small
            />
          ))}
        </div>
      )}
      <CopyButton label="Copy the summary" text={summary} />
    </section>
  );
}
