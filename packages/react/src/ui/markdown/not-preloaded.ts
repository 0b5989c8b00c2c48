// What `#markdown` is in a browser's bundle, where the renderer loads once the chat has mounted.
export const preloaded: undefined = undefined
