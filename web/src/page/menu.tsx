import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Page, Screen, View } from "../../generated/hoshi";
import { ButtonBar, IconButton } from "./buttons";
import { Groups } from "./rows";

/** Going back finds a page where it was left. Going home forgets them all. */
const scrolled = new Map<Screen, number>();

export function Menu({ view, page }: { view: View; page: Page }): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (view.back === null) scrolled.clear();
    scroller.current?.scrollTo(0, scrolled.get(view.screen) ?? 0);
  }, []);

  // It is as wide as the window, so that a wheel scrolls it from anywhere.
  const { x, y, width, height } = page.frame;
  const style = {
    top: `${y}px`,
    height: `${height}px`,
    "--left": `${x}px`,
    "--width": `${width}px`,
  };
  return (
    <div class="menu" style={style}>
      <header>
        {view.back && <IconButton control={view.back} />}
        <h1 tabIndex={-1} data-first>
          {view.title}
        </h1>
      </header>
      <div
        class="scroller"
        ref={scroller}
        role="group"
        aria-label={view.title}
        tabIndex={0}
        onScroll={({ currentTarget }) => scrolled.set(view.screen, currentTarget.scrollTop)}
      >
        <Groups groups={page.groups} />
      </div>
      {page.footer.length > 0 && <ButtonBar controls={page.footer} />}
    </div>
  );
}
