import { useEffect, useLayoutEffect } from 'react'

/** React 18 warns about a layout effect on the server. */
export const useBrowserLayoutEffect: typeof useLayoutEffect =
  typeof document === 'undefined' ? useEffect : useLayoutEffect
