/** The text of the React package's styles.css. The build fills it in. */
declare const COMPONENT_STYLES: string

// A page's rules reach the host, and all that it inherits reaches the container, which therefore resets it.
const HOST_STYLES = `
  :host { display: block; height: 100%; }
  :host([launcher]) { display: contents; }
  :host([hidden]) { display: none; }
  #container { all: initial; display: contents; visibility: inherit; -webkit-locale: inherit; }`

const ROOT_FONT_PIXELS = 16

function adapt(css: string): string {
  return (
    css
      // A default on the host would hide the value that a page sets on `:root`, so it becomes a fallback.
      .replace(/--hp-([\w-]+):/g, '--hp-default-$1:')
      .replace(/var\(--hp-([\w-]+)\)/g, 'var(--hp-$1, var(--hp-default-$1))')
      // A rem follows the page's root, and many pages set that to 10px.
      .replace(/([\d.]+)rem\b/g, (_, count: string) => `${Number(count) * ROOT_FONT_PIXELS}px`)
  )
}

let sheet: CSSStyleSheet | undefined

/** One sheet for every element in the page. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet()
    sheet.replaceSync(HOST_STYLES + adapt(COMPONENT_STYLES))
  }
  return sheet
}
