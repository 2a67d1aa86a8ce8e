import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../sim/messages.ts';

/** A large panel with a row of pages. */
export interface PagedPanelProps<Page> {
  readonly title: string;
  /** What a screen reader calls the row. */
  readonly label: string;
  /** Each `name` is marked with `msg`. */
  readonly pages: readonly Page[];
  readonly page: Page;
  readonly turnTo: (page: Page) => void;
  /** At the end of the header, such as a count. */
  readonly aside: ComponentChildren;
  /** The footer says `about`, unless there is `news` of what the player has just done. */
  readonly about: string;
  readonly news?: string;
  readonly close: () => void;
  readonly class?: string;
  /** The page. Give the part that scrolls the class `paged-body`. */
  readonly children: ComponentChildren;
}

/** The header and footer stay put, and only the page scrolls. */
export function PagedPanel<Page extends { readonly name: string }>(props: PagedPanelProps<Page>): JSX.Element {
  const { title, label, pages, page, turnTo, aside, about, news, close, children } = props;
  return (
    <div class={`panel paged ${props.class ?? ''}`}>
      <header>
        <h1>{title}</h1>
        <nav aria-label={label}>
          {pages.map((other) => (
            <button
              key={other.name}
              data-autofocus={other === page || undefined}
              aria-current={other === page ? 'page' : undefined}
              onClick={() => turnTo(other)}
            >
              {t(other.name)}
            </button>
          ))}
        </nav>
        {aside}
      </header>
      {children}
      <footer>
        <p role="status" class={news === undefined ? 'muted' : undefined}>
          {news ?? about}
        </p>
        <button onClick={close}>{t('Back')}</button>
      </footer>
    </div>
  );
}

/** The page that is open, and the news in its footer. */
export interface Paging<Page> extends Pick<PagedPanelProps<Page>, 'pages' | 'page' | 'turnTo' | 'about' | 'news'> {
  readonly say: (news: string) => void;
}

/** State to spread into a `PagedPanel`, for pages whose `about` is marked with `msg`. Turning the page drops the news. */
export function usePaging<Page extends { readonly name: string; readonly about: string }>(
  pages: readonly Page[],
  first?: string,
): Paging<Page> {
  const [{ page, news }, set] = useState<{ page: Page; news?: string }>({
    page: pages.find(({ name }) => name === first) ?? pages[0],
  });
  return {
    pages,
    page,
    news,
    about: t(page.about),
    turnTo: (other) => set({ page: other }),
    say: (words) => set((now) => ({ ...now, news: words })),
  };
}
