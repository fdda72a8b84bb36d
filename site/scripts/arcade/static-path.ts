/** Where a route's file is in the static build, from its root: `/pairs.php?x` is `pairs.html?x`. */
export function staticPath(route: string): string {
  return route
    .replace(/\.php(?=$|[?#])/, '.html')
    .replace(/^([^?#]*\/)(?=$|[?#])/, '$1index.html')
    .slice(1);
}
