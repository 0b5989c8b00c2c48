// Loaded on demand. Importing `virtua` itself that way would bring the parts of it that are not used.
export { Virtualizer } from 'virtua'
