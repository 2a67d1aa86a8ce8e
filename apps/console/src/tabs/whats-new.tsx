import type { ComponentChildren, VNode } from 'preact';
import releases from 'virtual:fourship-releases';

/** The changes in this build, unreleased ones first. */
export default function WhatsNewTab(): VNode {
  if (releases.length === 0) return <p class="muted">This build has no changesets or changelogs.</p>;
  return (
    <div class="releases">
      {releases.map(({ version, date, news }) => (
        <section key={[version, date].join()}>
          <h2>
            {version === undefined ? 'Not yet released' : `Version ${version}`}
            {date && (
              <>
                , <time dateTime={date}>{date}</time>
              </>
            )}
          </h2>
          <ul>
            {news.map(({ paragraphs, where, packages }, index) => (
              <li key={index}>
                <div>
                  {paragraphs.map((paragraph, at) => (
                    <p key={at}>{inline(paragraph)}</p>
                  ))}
                  {where && (
                    <p class="muted">
                      <strong>Where:</strong> {inline(where)}
                    </p>
                  )}
                </div>
                <p class="packages">
                  {packages.map((name) => (
                    <span key={name} class="tag">
                      {name.replace(/^@fourship\/(plugin-)?/, '')}
                    </span>
                  ))}
                </p>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

/** Code and bold are kept, a link gives its words, and everything else stays text. */
function inline(markdown: string): ComponentChildren {
  return markdown.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part, index) => {
    if (index % 2 === 0) return part.replace(/\[([^\]]+)\]\([^)]*\)/g, '$1');
    if (part.startsWith('`')) return <code key={index}>{part.slice(1, -1)}</code>;
    return <strong key={index}>{part.slice(2, -2)}</strong>;
  });
}
